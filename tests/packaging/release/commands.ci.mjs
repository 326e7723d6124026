// Runs the same commands with the release and with today's build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, casePath, samples, serve } from "../../support/teenshark.mjs";
import { assertKept } from "./kept.mjs";
import { releasedBinary, releasedProgram, releasedSource, runEach } from "./release.mjs";
import { formPaths } from "./requests.mjs";

const commands = must(releasedBinary, ["--help"]).match(/(?<=^ {2})\w+/gm);
const input = samples.map((sample) => sample.input).join("\n");
const sample = casePath("samples/sample-1.in");
const log = join(releasedSource, "tests/cases/logs/lists-from-0.txt");

const solver = join(scratchFolder(), "solver");
must("cc", ["-O1", "-o", solver, join(releasedSource, "tests/judge/programs/solver.c")]);

/** Compares exit statuses, and returns today's stdout and the release's. */
function runBoth(args, env = {}) {
  const [now, then] = runEach(args, { input, env });
  assert.equal(now.status, then.status, `${args.join(" ")}: ${now.stderr}`);
  return [now.stdout, then.stdout];
}

const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

const sameOutput = [
  ["solve"],
  ["solve", "-"],
  ["solve", sample, "-", sample],
  ["solve", "--", sample],
  ...formPaths.map((path) => ["solve", path]),
  ["solve", sample, "no-such-file"],
  ["trace", "--plain"],
  ["trace", sample, "--plain", "--fish"],
  ["trace", sample, "--plain", "--moves", "7,12"],
  ["trace", sample, "--moves", "7,1"],
  ["solve", "--lang", "ko"],
  ["generate", "--seed", "7"],
  ["generate", "--seed=4294967295", "--count=3"],
  ...["uniform", "live", "long"].map((profile) =>
    ["generate", "--seed", "0", "--count", "50", "--profile", profile]),

  ["fly"],
  ["solve", "--fly"],
  ["generate", "--seed"],
  ["generate", "--seed", "-1"],
  ["generate", "--profile", "short"],
  ["export", "--format", "zip", "pack"],
  ["export", "--format", "oj"],
  ["judge"],
  ["judge", "--", "./no-such-program"],
  ["judge", "--time-limit", "soon", "--", solver],
  ["serve", "--port", "65536"],
];
for (const args of sameOutput) {
  test(`same output: ${args.join(" ")}`, () => assert.equal(...runBoth(args)));
}

const sameStatus = [
  [],
  ["--help"],
  ["--version"],
  ["trace"],
  ["trace", "--fish"],
  ["generate"],
  ["diagnose", sample, log],
  ["judge", "--stress", "0", "--", solver],
  ["judge", "--stress", "0", "--", solver, "range2"],
];
for (const args of sameStatus) {
  test(`same status: ${args.join(" ")}`, () => {
    const [now, then] = runBoth(args);
    assert.equal(now === "", then === "");
  });
}

for (const command of commands) {
  test(`${command} keeps its flags`, () => {
    const [now, then] = runBoth([command, "--help"]).map((help) => help.match(/(?<=^ +)--\S+/gm));
    assert.deepEqual(then.filter((flag) => !now.includes(flag)), []);
  });
}

test("solve --json", () => assertKept(...runBoth(["solve", "--json"]).map(jsonLines)));

test("diagnose --json", () => {
  assertKept(...runBoth(["diagnose", "--json", "--output", "15", sample, log]).map(jsonLines));
});

test("judge --json runs a right program on the same boards", () => {
  const flags = ["--stress", "9", "--seed", "3", "--jobs", "2", "--time-limit", "30.5"];
  const limits = ["--memory-limit", "1G", "--output-limit", "1K"];
  assertKept(...runBoth(["judge", "--json", ...flags, ...limits, "--", solver]).map(jsonLines));
});

const wrongPrograms = [
  [solver, "clockwise"],
  [solver, "crash_without_move"],
  [solver, "range2", "fish_16_still"],
  [solver, "biggest_swims_first"],
  ["true"],
  ["false"],
  ["yes"],
];
for (const program of wrongPrograms) {
  test(`judge --json -- ${program.join(" ")}`, () => {
    const args = ["judge", "--json", "--stress", "0", "--", ...program];
    assertKept(...runBoth(args).map(jsonLines));
  });
}

test("judge --time-limit", () => {
  const args = ["judge", "--json", "--time-limit", "0.1", "--", "sleep", "10"];
  assertKept(...runBoth(args).map(jsonLines));
});

const READS_A_FILE = 'int main(void) { if (!freopen("input.txt", "r", stdin)) return 1;';
for (const [what, name, ...edits] of [
  ["a wrong step", "shark.py", ["range(8)", "range(fish == 9, 9)"]],
  ["input.txt", "shark.c", ["int main(void) {", READS_A_FILE]],
  ["a sanitizer's report", "shark.c", ["int to;", "int to; int big = 2147483647; big += fish;"],
    ["int best = 0;", "int best = 1;"]],
]) {
  test(`judge --json ${name}, with ${what}`, () => {
    const args = ["judge", "--json", "--stress", "0", releasedProgram(name, ...edits)];
    assertKept(...runBoth(args).map(jsonLines));
  });
}

for (const format of ["oj", "kattis", "domjudge", "dmoj"]) {
  test(`export --format ${format} keeps its files, and its tests to the byte`, () => {
    const [now, then] = [binary, releasedBinary].map((program) => {
      const pack = join(scratchFolder(), "shark");
      const args = ["export", "--format", format, "--count", "3", "--seed", "5", pack];
      must(program, args);
      must(program, [...args, "--force"]);
      const again = spawnSync(program, args);
      return { pack, again, files: readdirSync(pack, { recursive: true }) };
    });
    assert.equal(now.again.status, then.again.status);
    assert.deepEqual(then.files.filter((file) => !now.files.includes(file)), []);
    const tests = then.files.filter((file) => /\.(in|out|ans)$/.test(file));
    assert.equal(tests.length, 2 * (64 + 3));
    for (const file of tests) {
      assert.deepEqual(readFileSync(join(now.pack, file)), readFileSync(join(then.pack, file)));
    }
  });
}

test("serve takes every released flag, and healthcheck finds it", async () => {
  const flags = `--host 127.0.0.1 --threads 2 --workers 2 --max-connections 100 --max-queue 8
    --max-buffered 32M --max-body 8K --max-batch-body 1M --max-boards 50 --max-json-values 9000
    --idle-timeout 5 --request-timeout 7.5 --drain-delay 0 --shutdown-timeout 1
    --cors-origins https://a.example,https://b.example --access-log
    --extras ${scratchFolder()}`;
  const server = await serve(flags.split(/\s+/));
  const port = String(server.port);
  const check = ["healthcheck", "--host", "127.0.0.1", "--port", port, "--timeout", "20"];
  must(binary, check);
  runBoth(check);
  runBoth(["healthcheck"], { TEENSHARK_PORT: port, TEENSHARK_TIMEOUT: "20" });
  runBoth(["healthcheck"], { PORT: port, TEENSHARK_TIMEOUT: "20" });
  await server.stop();
  runBoth(check);
});
