// src/service/api/openapi.json is openapi.yaml as JSON.
// It is committed, so that a build needs no Node.
// After editing the contract, run this file to write it again.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

const inProject = (path) => new URL(`../../../${path}`, import.meta.url);
export const asJson = () =>
  `${JSON.stringify(parse(readFileSync(inProject("openapi.yaml"), "utf8")))}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(inProject("src/service/api/openapi.json"), asJson());
}
