// `teenshark diagnose` on a runaway's log, and on ten times as much.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { binary, casePath, readCase } from "../support/teenshark.mjs";
import { file, LINEAR, medianPair, report } from "./measure.mjs";

/** Every board is right, so each is compared and none ends the work early. */
function used(log) {
  const command = [binary, "diagnose", "--json", casePath("samples/sample-3.in"), log];
  const start = performance.now();
  const { stdout, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", ...command]);
  const milliseconds = performance.now() - start;
  assert.equal(JSON.parse(stdout).finding, null);
  return { milliseconds, mib: Number(stderr) / 1024 };
}

export async function diagnosing() {
  const twelveGrids = readCase("logs/pairs-from-1.txt");
  const usual = file("log", twelveGrids.repeat(834));
  const tenfold = file("longer-log", twelveGrids.repeat(8340));
  const growth = (key) => medianPair(() => [used(tenfold)[key], used(usual)[key]], 5);
  report("`diagnose`, time: 100,000 / 10,000 grids", await growth("milliseconds"), "ms", LINEAR);
  report("`diagnose`, memory: the same", await growth("mib"), "MiB", LINEAR);
}
