// The lint of includes must be able to fail.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/command.mjs";
import { root } from "../support/teenshark.mjs";

for (const [file, line, complaint] of [
  ["judge/verdict/verdict.c", '#include "cli/input.h"', /verdict.c may not include cli\/input.h/],
  ["service/api/routes.c", '#include "judge/verdict/suite.h"', /routes.c may not include judge/],
  ["service/http/CMakeLists.txt", "link_libraries(teenshark_run)", /may not link teenshark_run/],
  ["service/api/routes.c", "#include <cJSON.h>", /api\/routes.c may not include cJSON.h/],
  ["base/unicode.c", '#include "base/problem.h"', /base\/problem\n.*in a circle/s],
]) {
  test(`${file} may not have ${line}`, () => {
    const copy = scratchFolder();
    cpSync(join(root, "src"), copy, { recursive: true, filter: (path) => !path.endsWith("web") });
    appendFileSync(join(copy, file), `${line}\n`);
    const lint = join(root, "scripts/layers");
    const { status, stderr } = spawnSync(lint, [copy], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  });
}

test("two functions or types may not share a name", () => {
  const copy = scratchFolder();
  cpSync(join(root, "src/base"), copy, { recursive: true });
  appendFileSync(join(copy, "cpus.c"), "static void say(void) {\n}\ntypedef struct {\n} fact;\n");
  const { status, stderr } = spawnSync(join(root, "scripts/names"), [copy], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /defined twice: fact say$/m);
});
