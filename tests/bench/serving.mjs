// The server's cost and latency. It runs on CPU 0, and the load comes from CPU 1.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { releasedBinary } from "../packaging/release/release.mjs";
import { ask, get, open, post } from "../service/http/wire.mjs";
import { freePort } from "../support/port.mjs";
import { binary, serve, until } from "../support/teenshark.mjs";
import { cpuSeconds, execute, file, liveBoards, load, medianPair, report } from "./measure.mjs";
import { benchProgram, LINEAR, NO_WORSE, requestFile, resident } from "./measure.mjs";
import { scratch, threads } from "./measure.mjs";

const pinned = { command: ["taskset", "-c", "0", binary] };
const batchOf = (boards) => post("/solve/batch", JSON.stringify({ boards }));
const solveRequests = () =>
  requestFile(
    "solve",
    liveBoards(20_000).map((board) => post("/solve", JSON.stringify({ board }))),
  );

async function startYardstick(port, command) {
  const child = spawn("taskset", ["-c", "0", ...command], { stdio: "inherit" });
  process.on("exit", () => child.kill());
  await until(() => ask({ port }, get("/")).catch(() => false));
  return { child, port, stop: () => (child.kill(), once(child, "close")) };
}

async function startBareServer() {
  const port = await freePort();
  return startYardstick(port, [benchProgram("bare_server"), port]);
}

async function startNginx() {
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; keepalive_requests 1000000000; default_type application/json;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server { listen 127.0.0.1:${port}; location / { return 200 '{"max_score":33}\\n'; } }
    }`;
  const command = ["nginx", "-e", "stderr", "-p", scratch, "-c", file("nginx.conf", config)];
  return startYardstick(port, command);
}

export async function cost() {
  const requests = solveRequests();
  async function microseconds({ child, port }) {
    const before = cpuSeconds(child.pid);
    const summary = await load(port, requests, { cpu: 1, connections: 64, seconds: 3 });
    assert.equal(summary.refused, 0);
    return ((cpuSeconds(child.pid) - before) * 1e6) / summary.requests;
  }
  const ours = await serve([], pinned);
  const startRelease = () => serve([], { command: ["taskset", "-c", "0", releasedBinary] });
  for (const [name, start, target] of [
    ["libmicrohttpd and cJSON alone", startBareServer, { most: 1.1 }],
    ["release", startRelease, NO_WORSE],
    ["nginx's fixed reply", startNginx], // this ratio says more about the machine than about us
  ]) {
    const other = await start();
    const both = async () => [await microseconds(ours), await microseconds(other)];
    const pair = await medianPair(both);
    report(`server CPU for a request: \`/solve\` / ${name}`, pair, "µs", target);
    await other.stop();
  }
  await reportLongestStall(ours);
  await ours.stop();
}

/** /solve is answered on a connection thread, so its costliest body is the longest wait there. */
async function reportLongestStall(server) {
  const wire = await open(server);
  const pieces = ["0,", "[],", "1.5e0,", "a ", "x\n", "1\n", "99 ", "-", "&", "가", "{a:"];
  let longest = 0;
  for (const piece of pieces) {
    const filling = piece.repeat(Math.floor(65_000 / Buffer.byteLength(piece)));
    const request = post("/solve", piece.endsWith(",") ? `[${filling}0]` : filling);
    const before = cpuSeconds(server.child.pid);
    for (let i = 0; i < 50; i++) assert.notEqual((await wire.ask(request)).status, 413);
    const milliseconds = ((cpuSeconds(server.child.pid) - before) * 1000) / 50;
    longest = Math.max(longest, milliseconds);
  }
  wire.socket.destroy();
  const what = "server CPU for the costliest 64 KiB of `/solve` / limit";
  report(what, [longest, 10], "ms", { most: 1 });
}

// Here the measuring client shares CPU 0, which leaves CPU 1 to the worker and the batches' client.
export async function latency() {
  const requests = solveRequests();
  const batches = requestFile("batch", [batchOf(liveBoards(10_000))]);
  const server = await serve([], pinned);
  const worker = threads(server.child.pid).sort((a, b) => a - b)[1];
  await execute("taskset", ["-p", "-c", "1", worker]);
  for (const connections of [1, 64]) {
    const p99 = async () =>
      (await load(server.port, requests, { cpu: 0, connections, seconds: 3 })).p99;
    const pair = await medianPair(async () => {
      const running = load(server.port, batches, { cpu: 1, connections: 2, seconds: 4 });
      const busy = await p99();
      const { requests: done, refused } = await running;
      assert.ok(done > 10 && refused === 0);
      return [busy, await p99()];
    }, 5);
    const what = `99th percentile of \`/solve\`, ${connections} at a time: with / without batches`;
    report(what, pair, "µs", { most: 3 });
  }
  await server.stop();
}

export async function batch() {
  const limits = ["--max-boards=100000", "--max-batch-body=40M", "--max-json-values=7500000"];
  const boards = liveBoards(100_000);
  async function measure(count, program = binary) {
    const request = batchOf(boards.slice(0, count));
    const server = await serve(limits, { command: ["taskset", "-c", "0", program] });
    const { pid } = server.child;
    const [cpu, idle] = [cpuSeconds(pid), resident(pid)];
    const wire = await open(server);
    assert.equal((await wire.ask(request)).status, 200);
    const used = { ms: (cpuSeconds(pid) - cpu) * 1000, MiB: resident(pid, "VmHWM") - idle };
    await server.stop();
    return used;
  }
  const growth = (unit) =>
    medianPair(async () => [(await measure(100_000))[unit], (await measure(10_000))[unit]], 5);
  report("JSON batch, CPU: 100,000 / 10,000 boards", await growth("ms"), "ms", LINEAR);
  report("JSON batch, memory: the same", await growth("MiB"), "MiB", LINEAR);

  const cpu = async (program) => (await measure(10_000, program)).ms;
  const pair = await medianPair(async () => [await cpu(binary), await cpu(releasedBinary)]);
  report("JSON batch of 10,000 boards, CPU: now / release", pair, "ms", NO_WORSE);
}
