// How long a learner waits for `judge FILE`, beside the release.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { python3 } from "../judge/programs.mjs";
import { edited } from "../judge/sources.mjs";
import { binary } from "../support/teenshark.mjs";
import { file, medianPair, report } from "./measure.mjs";

// Both are spared any version manager's wrapper.
const env = { ...process.env, PATH: `${dirname(python3)}${delimiter}${process.env.PATH}` };

function secondsToJudge(program, source, verdict) {
  const start = performance.now();
  const { stdout } = spawnSync(program, ["judge", source], { encoding: "utf8", env });
  assert.ok(stdout.startsWith(verdict), stdout);
  return (performance.now() - start) / 1000;
}

// With the bug, fish 9 turns once too often, which no known mistake explains.
const TURN_NINE = "if (fish == 9) dirs[9] = (dirs[9] + 1) % 8;";
const LANGUAGES = [
  {
    language: "Python",
    name: "shark.py",
    text: (...edits) => edited("shark.py", ...edits),
    bug: ["range(8)", "range(fish == 9, 9)"],
    most: 1.1,
  },
  {
    language: "Java",
    name: "Main.java",
    text: (...edits) => edited("Main.java", ...edits),
    bug: ["if (from == 16) continue;", `if (from == 16) continue;\n${TURN_NINE}`],
    most: 1.1,
  },
  {
    language: "C++",
    name: "shark.cpp",
    text: (...edits) => `#include <iostream>\n#include <vector>\n${edited("shark.c", ...edits)}`,
    bug: ["int to;", "int to;\ndirs[fish] = (dirs[fish] + (fish == 9)) % 8;"],
    most: 3, // for its second build, with the sanitizers
  },
];

export async function judging() {
  const { releasedBinary } = await import("../packaging/release/release.mjs");
  async function compare(what, source, verdict, most) {
    const seconds = (program) => secondsToJudge(program, source, verdict);
    const pair = await medianPair(() => [seconds(binary), seconds(releasedBinary)], 3);
    report(`\`judge FILE\`, ${what}: now / the release`, pair, "s", { most });
  }
  for (const { language, name, text, bug, most } of LANGUAGES) {
    await compare(`a right ${language} program`, file(name, text()), "Accepted", most);
    await compare(`a wrong ${language} program`, file(name, text(bug)), "Wrong answer", 2);
  }
}
