// Right programs in interpreted languages, through `teenshark judge -- COMMAND`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { scratchFolder } from "../../../support/command.mjs";
import { node, python, report, source } from "../../programs.mjs";

function java() {
  const folder = scratchFolder();
  execFileSync("javac", ["-d", folder, source("Main.java")]);
  return ["java", "-cp", folder, "Main"];
}

for (const program of [python, node, java]) {
  test(`a right ${program.name} program is accepted within the default limits`, () => {
    const result = report(program());
    assert.deepEqual(
      [result.verdict, result.failed, result.counterexample, result.likely_mistakes],
      ["accepted", 0, null, []],
    );
  });
}
