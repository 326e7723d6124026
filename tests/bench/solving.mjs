// The search and the command line, against the textbook.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { binary } from "../support/teenshark.mjs";
import { benchProgram, execute, file, FLAT, LINEAR, liveText } from "./measure.mjs";
import { medianPair, report } from "./measure.mjs";

/** Runs a command on one CPU, from a file to a file. */
async function timed(input, ...command) {
  const [output, usage] = [file("output", ""), file("usage", "")];
  const line = 'exec <"$0" >"$1" 2>"$2"; shift 2; exec taskset -c 0 /usr/bin/time -f %M "$@"';
  const start = performance.now();
  await execute("sh", ["-c", line, input, output, usage, ...command]);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, output: readFileSync(output), mib: Number(readFileSync(usage, "utf8")) / 1024 };
}

export async function search() {
  const pair = await medianPair(async () => {
    const { stdout } = await execute("taskset", ["-c", "0", benchProgram("bench_search")]);
    return stdout.split(" ").map(Number);
  });
  report("search: textbook / teenshark", pair, "ns", { least: 5 });
}

export async function solve() {
  const text = liveText(500_000);
  const [usual, tenfold] = [file("boards", text), file("more-boards", text.repeat(10))];
  const pair = await medianPair(async () => {
    const textbook = await timed(usual, benchProgram("textbook_solve"));
    const ours = await timed(usual, binary, "solve");
    assert.ok(ours.output.equals(textbook.output));
    return [textbook.seconds, ours.seconds];
  });
  report("`solve`, 500,000 boards: textbook / teenshark", pair, "s", { least: 4 });

  const used = async (input, key) => (await timed(input, binary, "solve"))[key];
  const growth = (key) =>
    medianPair(async () => [await used(tenfold, key), await used(usual, key)], 3);
  report("`solve`, time: 5,000,000 / 500,000 boards", await growth("seconds"), "s", LINEAR);
  report("`solve`, memory: the same", await growth("mib"), "MiB", FLAT);
}
