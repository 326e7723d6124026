// How long a learner waits for the report on a wrong program, beside the release.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { python3 } from "../judge/programs.mjs";
import { edited } from "../judge/sources.mjs";
import { must } from "../support/command.mjs";
import { binary } from "../support/teenshark.mjs";
import { file, medianPair, report, scratch } from "./measure.mjs";

function secondsToFail(program, args, env) {
  const start = performance.now();
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env });
  assert.equal(status, 1);
  assert.match(stdout, /^Wrong answer/);
  return (performance.now() - start) / 1000;
}

export async function judging() {
  const { releasedBinary } = await import("../packaging/release/release.mjs");

  // Fish 9 turns once too often, which no known mistake explains.
  const python = file("shark.py", edited("shark.py", ["range(8)", "range(fish == 9, 9)"]));
  const turn = "if (from == 16) continue;\nif (fish == 9) dirs[9] = (dirs[9] + 1) % 8;";
  const java = file("Main.java", edited("Main.java", ["if (from == 16) continue;", turn]));

  // The release is spared the compiler, and both are spared any version manager's wrapper.
  must("javac", ["-d", scratch, java]);
  const env = { ...process.env, PATH: `${dirname(python3)}${delimiter}${process.env.PATH}` };
  for (const [language, source, command] of [
    ["Python", python, [python3, python]],
    ["Java", java, ["java", "-cp", scratch, "Main"]],
  ]) {
    const measure = () => [
      secondsToFail(binary, ["judge", source], env),
      secondsToFail(releasedBinary, ["judge", "--", ...command], env),
    ];
    const what = `\`judge\`, a wrong ${language} program: FILE / the release's \`-- COMMAND\``;
    report(what, await medianPair(measure, 3), "s", { most: 0.5 });
  }
}
