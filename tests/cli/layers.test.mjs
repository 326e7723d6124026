// The lint of includes must be able to fail.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/command.mjs";
import { root } from "../support/teenshark.mjs";

for (const [file, header, complaint] of [
  ["judge/verdict.c", '"cli/print.h"', /judge\/verdict.c may not include cli\/print.h/],
  ["api/routes.c", "<cJSON.h>", /api\/routes.c may not include cJSON.h/],
  ["base/unicode.c", '"base/problem.h"', /base\/problem\n.*in a circle/s],
]) {
  test(`${file} may not include ${header}`, () => {
    const copy = scratchFolder();
    cpSync(join(root, "src"), copy, { recursive: true, filter: (path) => !path.endsWith("web") });
    appendFileSync(join(copy, file), `#include ${header}\n`);
    const lint = join(root, "scripts/layers");
    const { status, stderr } = spawnSync(lint, [copy], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  });
}
