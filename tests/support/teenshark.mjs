// Starts the built program for tests. TEENSHARK_BUILD names the build folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.TEENSHARK_BUILD ?? join(root, "build");
export const binary = join(build, "teenshark");
export const sanitized = Boolean(process.env.SANITIZERS);

export const casePath = (name) => join(root, "tests/cases", name);
export const readCase = (name) => readFileSync(casePath(name), "utf8");

/** The statement's samples, each as the judge's text, as JSON pairs, and with its answer. */
export const samples = [1, 2, 3, 4].map((n) => {
  const input = readCase(`samples/sample-${n}.in`);
  const rows = input.trim().split("\n");
  const board = rows.map((row) => row.match(/\d+ \d+/g).map((pair) => pair.split(" ").map(Number)));
  return { input, board, answer: Number(readCase(`samples/sample-${n}.out`)) };
});

/** Runs the command to its end, and returns its status, stdout and stderr. */
export function run(args, options = {}) {
  const limits = { timeout: 300_000, maxBuffer: 1 << 28 };
  return spawnSync(binary, args, { encoding: "utf8", ...limits, ...options });
}

/** Waits until the function returns something true, and returns that. */
export async function until(condition, seconds = 30) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(20)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`still false after ${seconds} s: ${condition}`);
}

/**
 * Serves on a free loopback port. `command` replaces the program, and may wrap it.
 * `stop()` sends SIGTERM and fails unless the exit status is 0, which also reports what a
 * sanitizer found.
 */
export async function serve(flags = [], { env = {}, command = [binary] } = {}) {
  const args = [...command.slice(1), "serve", "--port", "0", ...flags];
  const child = spawn(command[0], args, { env: { ...process.env, ...env } });
  const server = { child, stdout: "", stderr: "", exited: once(child, "close") };
  child.stdout.on("data", (text) => (server.stdout += text));
  child.stderr.on("data", (text) => (server.stderr += text));
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  child.on("close", () => process.off("exit", kill));

  const [, url, port] = await until(() => {
    if (child.exitCode !== null) throw new Error(`the server did not start: ${server.stderr}`);
    return server.stderr.match(/listening on (http:\S+:(\d+))\n/);
  });
  server.url = url;
  server.port = Number(port);
  server.stop = async () => {
    if (!child.killed) child.kill("SIGTERM");
    const [status, signal] = await server.exited;
    if (status !== 0) throw new Error(`the server ended (${status ?? signal}): ${server.stderr}`);
  };
  return server;
}
