// Resident memory, with the default limits.
import assert from "node:assert/strict";
import { board, get, head, metric, open, post } from "../service/http/wire.mjs";
import { serve, until } from "../support/teenshark.mjs";
import { FLAT, liveBoards, liveText, load, report, requestFile, resident } from "./measure.mjs";

/** The requests that take the most memory for their size, or make the largest replies. */
function costlyRequests() {
  const list = (item, count) => `[${Array(count).fill(item)}]`;
  const long = "7 5 8 8 3 2 6 6 4 3 10 7 2 3 9 1 12 2 11 7 13 1 1 6 14 2 15 3 5 2 16 8\n";
  const strings = `{"boards":[${list('""', 65_000)}]}`;
  return [
    post("/solve/batch", strings.padEnd(4 << 20)),
    post("/solve/batch", Buffer.from(`{"boards":${list("0", 749_000)}}`, "utf16le").toString()),
    post("/solve/batch", JSON.stringify({ boards: liveBoards(10_000), include_moves: true })),
    post("/solve/batch?include_moves", long.repeat(10_000)),
    post("/solve/batch", `{"boards":${list("0", 10_000)}}`),
    post("/check", `${long}1\n`.repeat(10_000)),
    post("/generate", '{"count":1000}'),
    post("/solve", list("0", 32_000)),
  ];
}

async function reportMemoryAfterCrowd(server) {
  const wires = [];
  for (let i = 0; i < 3000; i++) {
    wires.push(await open(server));
    await wires[i].ask(post("/solve", board));
  }
  // The newest stays for a while, so that the heap can't simply shrink from its end.
  const newest = wires.pop();
  for (const wire of wires) wire.socket.destroy();
  const metrics = async () => (await newest.ask(get("/metrics"))).body;
  await until(async () => (await metrics()).includes("\nteenshark_connections 1\n"));
  const what = "memory, after 3,000 connections have closed / limit";
  report(what, [resident(server.child.pid), 10], "MiB", { most: 1 });
  newest.socket.destroy();
}

export async function memory() {
  // With the default timeouts, a slow machine would end the first connections before the peak.
  const server = await serve(["--request-timeout=600", "--idle-timeout=600"]);
  const { pid } = server.child;
  report("memory, idle / limit", [resident(pid), 10], "MiB", { most: 1 });
  await reportMemoryAfterCrowd(server);

  // Nearly every connection fills its header space and stalls in a body. Some first fill the
  // budget with bodies of middling size, which leave holes in the heap when they are freed.
  const padding = `X-Padding: ${"x".repeat(17_000)}`;
  const stalled = head("/solve", "Content-Length: 65536", padding) + " ".repeat(4000);
  const wires = [];
  for (let i = 0; i < 4000; i++) {
    const wire = await open(server);
    await wire.ask(get("/healthz"));
    await wire.send(i % 4 ? stalled : post("/solve", " ".repeat(32_000)).slice(0, -1));
    if (i % 4 === 0) wires.push(wire);
  }
  for (const wire of wires) {
    await wire.ask(" ");
    await wire.send(stalled);
  }
  const costly = requestFile("costly", costlyRequests());
  const summary = await load(server.port, costly, { cpu: 1, connections: 90, seconds: 20 });
  assert.ok(summary.refused > 0 && summary.refused < summary.requests);
  assert.ok((await metric(server, "connections")) > 4000);
  report("memory, peak under abuse / limit", [resident(pid, "VmHWM"), 160], "MiB", { most: 1 });
  server.child.kill("SIGKILL");
}

export async function soak() {
  const small = liveBoards(100).flatMap((pairs, i) => [
    post("/solve", JSON.stringify({ board: pairs, include_trace: i % 10 === 0 })),
    post("/step", JSON.stringify(pairs)),
    post("/solve", board, ...(i % 10 === 0 ? ["Connection: close"] : [])),
    post("/solve", board.slice(i % 60, -3)),
    post("/step", JSON.stringify(pairs).slice(0, i)),
    get(["/healthz", "/", "/nowhere", "/metrics", "/solve"][i % 5]),
  ]);
  const large = [
    post("/solve/batch", liveText(1000)),
    post("/check", `${board}30`),
    post("/generate", '{"count":20}'),
    post("/solve", " ".repeat(70_000)),
    get("/tests"),
    get("/openapi.yaml"),
  ];
  const mix = requestFile("mix", [...small, ...large]);
  const server = await serve();
  const readings = [];
  let sent = 0;
  while (sent < 2e6 && readings.length < 600) {
    sent += (await load(server.port, mix, { cpu: 1, connections: 64, seconds: 2 })).requests;
    readings.push(resident(server.child.pid));
  }
  assert.ok(sent >= 2e6);
  const what = `memory, soak of ${(sent / 1e6).toFixed(1)} million requests: end / after 2 s`;
  report(what, [readings.at(-1), readings[0]], "MiB", FLAT);
  await server.stop();
}
