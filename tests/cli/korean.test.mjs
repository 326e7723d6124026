import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { binary } from "../support/teenshark.mjs";

for (const [command, cause] of [
  ["solve no-such-file", /그런 파일이나 폴더가 없습니다/],
  ["solve /", /파일이 아니라 폴더입니다/],
  ["judge no-such-file.py", /그런 파일이나 폴더가 없습니다/],
  ["judge -- /dev/null", /권한이 없습니다/],
  ["export --format=oj /dev/null/pack", /폴더가 아닌 것/],
]) {
  test(`in Korean, "${command}" gives the system's reason in Korean`, () => {
    const args = ["--lang=ko", ...command.split(" ")];
    const { stderr } = spawnSync(binary, args, { encoding: "utf8" });
    assert.match(stderr, cause);
  });
}
