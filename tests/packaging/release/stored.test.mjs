// What users keep still opens. Commit 543eb98 wrote the files of cases/format-1, so never make them
// again with a later build. The playground's tests do the same for links.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, readCase, serve } from "../../support/teenshark.mjs";
import { assertKept } from "./kept.mjs";

const stored = (name) =>
  readCase(`format-1/${name}.jsonl`).trim().split("\n").map((line) => JSON.parse(line));

const server = await serve();
after(server.stop);
const post = async (path, body) =>
  (await fetch(server.url + path, { method: "POST", body: JSON.stringify(body) })).json();

test("a state, or a whole reply of /step, goes on to the same round", async () => {
  const rounds = stored("rounds");
  assert.ok(rounds.length > 2);
  for (const [i, round] of rounds.entries()) {
    const { state, done, legal_moves } = round;
    const max_score = done ? state.score : legal_moves[0].best_score;
    assert.deepEqual(await post("/solve", { state }), { max_score });
    assert.equal(must(binary, ["solve"], { input: JSON.stringify(round) }), `${max_score}\n`);
    assertKept(await post("/step", round), done ? { code: "game_over" } : rounds[i + 1]);
  }
});

for (const { seed, profile, boards } of stored("seeds")) {
  test(`seed ${seed} gives the same ${profile} boards`, async () => {
    const flags = [`--seed=${seed}`, `--profile=${profile}`, "--count=2"];
    assert.equal(must(binary, ["generate", ...flags]), boards);
    const { tests } = await post("/generate", { seed, profile, count: 2 });
    assert.equal(tests.map(({ input }) => input).join("\n"), boards);
  });
}

for (const { format, tests, others } of stored("packs")) {
  test(`the ${format} pack has the same tests to the byte, and loses no other file`, () => {
    const folder = join(scratchFolder(), "shark");
    must(binary, ["export", "--format", format, folder]);
    const files = readdirSync(folder, { recursive: true }).sort();
    const hash = createHash("sha256");
    for (const file of files.filter((name) => /\.(in|out|ans)$/.test(name))) {
      hash.update(`${file}\n${readFileSync(join(folder, file))}`);
    }
    assert.equal(hash.digest("hex"), tests);
    assert.deepEqual(others.filter((file) => !files.includes(file)), []);
  });
}
