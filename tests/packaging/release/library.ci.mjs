// Builds client.c against the release's library and against today's, and compares what it prints.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { build, root, samples } from "../../support/teenshark.mjs";
import { releasedBinary, releasedBuild } from "./release.mjs";

function install(folder) {
  const prefix = scratchFolder();
  must("cmake", ["--install", folder, "--prefix", prefix]);
  const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig") };
  const ask = (flag) => must("pkg-config", [flag, "teenshark"], { env }).trim().split(" ");
  return { header: ask("--cflags"), library: ask("--libs") };
}

const generated = must(releasedBinary, ["generate", "--seed", "1", "--count", "100"]);
const boards = [...samples.map(({ input }) => input), ...generated.split("\n\n")].map((text) =>
  String.fromCharCode(...text.match(/\d+/g).map((number) => 65 + Number(number))),
);

function runClient(header, library) {
  const client = join(scratchFolder(), "client");
  const source = join(root, "tests/packaging/release/client.c");
  must("cc", ["-std=c11", "-Wall", "-Werror", ...header, source, ...library, "-o", client]);
  return must(client, boards);
}

const current = install(build);
const released = install(releasedBuild);
const expected = runClient(released.header, released.library);

test("the client solves the first sample with the release", () => {
  assert.match(expected, /^score 0 solve 0 33 33$/m);
});

test("a program compiles with today's header, and prints the same", () => {
  assert.equal(runClient(current.header, current.library), expected);
});

test("a program compiled with the released header links to today's library", () => {
  assert.equal(runClient(released.header, current.library), expected);
});
