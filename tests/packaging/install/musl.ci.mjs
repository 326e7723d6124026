// Debian has no libmicrohttpd or cJSON built for musl, so the sources are compiled but not linked.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { build, root } from "../../support/teenshark.mjs";

test("every source compiles against musl's headers, with no warning", () => {
  const headers = scratchFolder();
  for (const name of ["microhttpd.h", "cjson"]) {
    cpSync(join("/usr/include", name), join(headers, name), { recursive: true });
  }
  const units = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  const sources = units.filter(({ file }) => file.startsWith(join(root, "src")));
  assert.ok(sources.some(({ file }) => file.endsWith("http/connection.c")));
  for (const { command, directory } of sources) {
    const flags = command.replace(/^\S+/, "").replaceAll("/usr/include", headers);
    const compile = `musl-gcc ${flags} -I${headers} -Werror -fsyntax-only`;
    must("sh", ["-c", compile], { cwd: directory });
  }
});
