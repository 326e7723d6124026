import assert from "node:assert/strict";
import { test } from "node:test";
import { samples } from "../../support/teenshark.mjs";
import { lineOf } from "../sources.mjs";
import { assertFollowed, boardsIn, program, swimsOf, watchFile } from "./watching.mjs";

const skip = process.platform !== "linux" || process.arch !== "x64";
const boards = samples.map(({ input }) => input);

for (const CXX of [process.env.CXX ?? "g++", "clang++"]) {
  test(`${CXX}: vectors are followed, and std::swap has its caller's line`, { skip }, () => {
    const text = program("vectors.cpp");
    const { runs } = watchFile("a.cpp", text, { boards, env: { CXX } });
    assert.deepEqual(runs.map(({ output }) => output), [33, 43, 76, 39]);
    runs.forEach(({ log }, index) => assertFollowed(log, boards[index]));
    const [first] = swimsOf(boards[0]);
    const { line } = boardsIn(runs[0].log).find(({ cells }) => cells === first);
    assert.equal(line, lineOf(text, "swap(sea"));
  });
}
