// The command line without the server, for people who have only a compiler and CMake.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/command.mjs";
import { root } from "../support/teenshark.mjs";
import { c } from "../judge/programs.mjs";

test("a build without libmicrohttpd, cJSON or pkg-config judges a program", () => {
  const folder = scratchFolder();
  // This machine has the libraries, so their headers are hidden behind ones that don't compile.
  mkdirSync(join(folder, "cjson"));
  for (const header of ["microhttpd.h", "cJSON.h", "cjson/cJSON.h"]) {
    writeFileSync(join(folder, header), "#error not installed\n");
  }
  const flags = [
    "-DTEENSHARK_SERVER=OFF",
    "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
    `-DCMAKE_C_FLAGS=-I${folder}`,
  ];
  execFileSync("cmake", ["-S", root, "-B", folder, ...flags]);
  execFileSync("cmake", ["--build", folder, "--parallel", "2"]);

  const alone = (...args) => spawnSync(join(folder, "teenshark"), args, { encoding: "utf8" });
  assert.match(alone("judge", "--", ...c()).stdout, /^Accepted/);
  const { likely_mistakes } = JSON.parse(alone("judge", "--json", "--", ...c("range1")).stdout);
  assert.deepEqual(likely_mistakes[0].codes, ["range1"]);
  assert.equal(alone("serve").status, 2);
});
