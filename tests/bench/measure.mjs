// What the benchmarks share: inputs, load, and readings from /proc.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../support/command.mjs";
import { build, root, run } from "../support/teenshark.mjs";

export const execute = promisify(execFile);
export const scratch = scratchFolder();

/** The path of a program that this folder builds. */
export const benchProgram = (name) => join(build, "tests/bench", name);

export function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Live boards, as the judge's text. */
export const liveText = (count) => run(["generate", "--seed=1", `--count=${count}`]).stdout;

const groups = (items, size) =>
  Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Live boards, as rows of pairs. */
export const liveBoards = (count) =>
  groups(groups(groups(liveText(count).match(/\d+/g).map(Number), 2), 4), 4);

/** Writes requests as load.lua reads them. */
export const requestFile = (name, requests) =>
  file(name, requests.map((request) => `${Buffer.byteLength(request)}\n${request}`).join(""));

/** Runs wrk on one CPU against a loopback port. No request may be lost. */
export async function load(port, requests, { cpu, connections, seconds }) {
  const script = join(root, "tests/bench/load.lua");
  const options = ["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout=60s", "-s", script];
  const command = ["-c", cpu, "wrk", ...options, `http://127.0.0.1:${port}`, "--", requests];
  const summary = JSON.parse((await execute("taskset", command)).stdout.match(/\{.*\}/)[0]);
  assert.equal(summary.lost, 0);
  return summary;
}

export const threads = (pid) => readdirSync(`/proc/${pid}/task`);

export const cpuSeconds = (pid) =>
  threads(pid)
    .map((id) => parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8")) / 1e9)
    .reduce((sum, seconds) => sum + seconds);

/** MiB resident now (VmRSS), or at the peak (VmHWM). */
export const resident = (pid, field = "VmRSS") =>
  parseInt(readFileSync(`/proc/${pid}/status`, "utf8").split(`${field}:`)[1]) / 1024;

/** Measures a pair several times, and returns the pair whose ratio is the median. */
export async function medianPair(measure, rounds = 7) {
  const pairs = [];
  while (pairs.length < rounds) pairs.push(await measure());
  return pairs.sort(([a, b], [c, d]) => a / b - c / d)[(rounds - 1) / 2];
}

// Targets for growth, with room for noise.
export const LINEAR = { most: 12 };
export const FLAT = { most: 1.2 };

const short = (number) => Number(number.toPrecision(3));

// Against the release, with room for noise.
export const NO_WORSE = { most: 1.05 };

function targetText({ least, most }) {
  if (least !== undefined) return `${least} or more`;
  if (most !== undefined) return `${most} or less`;
  return "none";
}

/** Prints a row: two figures, and the first divided by the second. It may have no target. */
export function report(what, [first, second], unit, target = {}) {
  const ratio = first / second;
  const figures = `${short(first)} / ${short(second)} ${unit}`;
  const met = ratio >= (target.least ?? 0) && ratio <= (target.most ?? Infinity);
  const verdict = targetText(target) + (met ? "" : ": **missed**");
  console.log(`| ${what} | ${figures} | ${ratio.toFixed(2)} | ${verdict} |`);
  if (!met) process.exitCode = 1;
}
