// The files that can't read the version from the header have the same one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run } from "../support/teenshark.mjs";

const read = (name) => readFileSync(join(root, name), "utf8");
const [, version] = run(["--version"]).stdout.match(/^teenshark (\S+)\n$/);
const advice = (name) => `${name} has another version: run scripts/version`;

for (const [name, pattern] of [
  ["openapi.yaml", /(?<=version: )\d[\d.]+/g],
  ["src/service/api/openapi.json", /(?<="version":")[\d.]+/g],
  ["Dockerfile", /(?<=image\.version=")[^"]+/g],
  ["deploy/compose.yaml", /(?<=image: teenshark:)\S+/g],
  ["deploy/kubernetes.yaml", /(?<=image: teenshark:)\S+/g],
]) {
  test(`${name} has the program's version`, () => {
    assert.deepEqual(new Set(read(name).match(pattern)), new Set([version]), advice(name));
  });
}

test("the docs name no other tag of the image", () => {
  const docs = readdirSync(join(root, "docs")).map((name) => `docs/${name}`);
  const isCurrent = (name) => name.endsWith(".md") && name !== "docs/changelog.md";
  for (const name of ["README.md", ...docs].filter(isCurrent)) {
    for (const tag of read(name).match(/(?<=teenshark:)\d+\.\d+\.\d+/g) ?? []) {
      assert.equal(tag, version, advice(name));
    }
  }
});
