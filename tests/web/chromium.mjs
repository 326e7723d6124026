// Starts the system's Chromium, for the browser tests, the client's test and scripts/screenshot.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Two processes fewer to pass each frame and each request through.
  "--in-process-gpu",
  "--disable-software-rasterizer",
  "--enable-features=NetworkServiceInProcess2",
];

// The shell has no window to draw around each page, and so takes under half the CPU.
const PROGRAMS = ["chromium-headless-shell", "chromium"];

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium on PATH");
  // Chromium refuses to start as root with its sandbox on.
  return chromium.launch({ executablePath, args: FLAGS, chromiumSandbox: process.getuid() !== 0 });
}
