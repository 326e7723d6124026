// The manual's links lead to files and headings that exist.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../support/teenshark.mjs";

const prose = (path) => readFileSync(path, "utf8").replace(/^ *```.*?^ *```/gms, "");
const anchorOf = (heading) =>
  heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-");
const anchorsIn = (path) => prose(path).match(/(?<=^#+ ).*/gm).map(anchorOf);

function isBroken(page, link) {
  const [file, anchor] = link.split("#");
  const target = file === "" ? page : join(dirname(page), file);
  if (!existsSync(target)) return true;
  return anchor !== undefined && !anchorsIn(target).includes(anchor);
}

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
for (const name of ["README.md", ...docs.map((each) => `docs/${each}`)]) {
  test(name, () => {
    const page = join(root, name);
    const links = prose(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
    assert.deepEqual(links.filter((link) => isBroken(page, link)), []);
  });
}
