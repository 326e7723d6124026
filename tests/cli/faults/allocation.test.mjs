// Each of our allocations fails in turn. What comes out is the usual result or an error.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { get, open, post } from "../../service/http/wire.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { build, samples, serve } from "../../support/teenshark.mjs";

const faulty = join(build, "tests/cli/faults/teenshark_faulty");
const extras = scratchFolder(); // so that no warning takes the first allocation
const { board, input } = samples[0];
const boards = JSON.stringify({ boards: [board, [], board, board], include_moves: true });

function allocationsIn(stderr) {
  const [, made, held] = stderr.match(/(\d+) allocations, (-?\d+) not freed/);
  assert.equal(held, "0", stderr);
  return Number(made);
}

const requests = [
  post("/solve?include_trace=true", input),
  post("/solve", "nonsense"),
  post("/step", Buffer.from(JSON.stringify(board), "utf16le").toString("latin1")),
  post("/solve/batch", boards.padEnd(5000)),
  post("/generate", '{"seed":1,"count":3}'),
  post("/check", `${input}30\n${input}33\n`),
  post("/diagnose?lang=ko", JSON.stringify({ board, log: input, output: 30 })),
  post("/nowhere", input),
  get("/tests?lang=ko"),
  get("/healthz"),
];

async function converse(failing) {
  const options = { command: [faulty], env: { FAIL_ALLOCATION: failing } };
  const server = await serve(["--threads", "1", "--access-log", "--extras", extras], options);
  const wire = await open(server);
  const replies = [];
  for (const request of requests) replies.push(await wire.ask(request));
  const metrics = await wire.ask(get("/metrics"));
  wire.socket.destroy();
  await server.stop();
  return { replies, metrics, allocations: allocationsIn(server.stderr) };
}

test("the server answers 503 to one request at most, and goes on", async () => {
  const usual = await converse(0);
  await assert.rejects(converse(1), /can't start: Cannot allocate memory\n.*, 0 not freed/);
  const everRefused = new Set();
  for (let failing = 2; failing <= usual.allocations; failing++) {
    const { replies, metrics } = await converse(failing);
    const changed = replies.filter((reply, i) => reply.body !== usual.replies[i].body);
    if (metrics.status !== 200) changed.push(metrics);
    assert.ok(changed.length <= 1, `allocation ${failing}`);
    for (const reply of changed) {
      const { code, detail } = JSON.parse(Buffer.from(reply.body, "latin1"));
      assert.deepEqual([reply.status, code], [503, "overloaded"]);
      const inKorean = String(requests[replies.indexOf(reply)]).includes("lang=ko");
      assert.equal(/[가-힣]/.test(detail), inKorean, `allocation ${failing}: ${detail}`);
      assert.ok(reply.headers.has("retry-after"));
      everRefused.add(replies.indexOf(reply));
    }
  }
  assert.equal(everRefused.size, requests.length + 1);
});

/** The first and the last allocation of each chain of calls. Those between are a loop's repeats. */
function distinctAllocations(stderr) {
  const [first, last] = [new Map(), new Map()];
  for (const [, number, callers] of stderr.matchAll(/^allocation (\d+) by (\w+)$/gm)) {
    if (!first.has(callers)) first.set(callers, number);
    last.set(callers, number);
  }
  return new Set([...first.values(), ...last.values()]);
}

for (const [args, stdin] of [
  [["solve", "--json"], input.repeat(2000)],
  [["solve"], JSON.stringify(Array(20).fill(board))],
  [["trace"], Buffer.from(input, "utf16le")],
  [["generate", "--seed", "1", "--count", "3"]],
  [["judge", "--json", "--stress", "1", "--", "echo", "33"]],
]) {
  test(`teenshark ${args.join(" ")} says that memory ran out`, () => {
    const attempt = (variables) =>
      spawnSync(faulty, args, {
        input: stdin,
        encoding: "utf8",
        env: { ...process.env, ...variables },
      });
    const usual = attempt({ LIST_CALLERS: 1 });
    const doomed = distinctAllocations(usual.stderr);
    assert.ok(doomed.has(String(allocationsIn(usual.stderr))));
    for (const failing of doomed) {
      const { status, stdout, stderr } = attempt({ FAIL_ALLOCATION: failing });
      assert.ok(status === 1 || status === 2, `allocation ${failing}: status ${status}`);
      assert.match(stderr, /memory/);
      const isErrorAsJson = /^\{"verdict":null,.*memory.*\}\n$/.test(stdout);
      const isUsualSoFar = usual.stdout.startsWith(stdout);
      assert.ok(isUsualSoFar || isErrorAsJson, `allocation ${failing} printed ${stdout}`);
      allocationsIn(stderr);
    }
  });
}
