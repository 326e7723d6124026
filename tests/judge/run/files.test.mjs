// Each run of a source file is what an online judge would do, and an input file is only a favour.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, until } from "../../support/teenshark.mjs";
import { assertAccepted, cWith, judgeFile, learner, reportOnFile } from "../sources.mjs";

const WRONG = ["prey + best", "prey * 3 + best"];
const FROM_FILE = 'freopen("../input.txt", "r", stdin);';
const IF_AT_HOME = `if (fopen("input.txt", "r")) {
  freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }`;

test("a run has an empty folder, a known environment, a large stack, and no favour", () => {
  const start = `${IF_AT_HOME}
    FILE *log = fopen("logs/debug.txt", "w"); if (log) return 1;
    glob_t found; if (glob("*", 0, NULL, &found) != GLOB_NOMATCH || mkdir("debug", 0700)) return 2;
    if (getenv("INHERITED") || !strstr(getenv("TMPDIR"), "/temporary files/")) return 3;
    char input[4096] = ""; readlink("/proc/self/fd/0", input, sizeof input - 1);
    if (!strstr(input, "/temporary files/")) return 4;
    volatile char frame[9 << 20]; frame[0] = frame[sizeof frame - 1] = 1;`;
  const headers = ["glob", "stdlib", "sys/stat", "unistd"].map((name) => `#include <${name}.h>\n`);
  assertAccepted("a.c", headers.join("") + cWith(start), { env: { INHERITED: "1" } });
});

test("a file that is opened is supplied as a copy, on the generated boards too", () => {
  const start = `${FROM_FILE} if (!fopen("logs/debug.txt", "w")) return 1;`;
  const { stdout, prose } = judgeFile("a.c", cWith(start), ["--stress=7"]);
  assert.match(stdout, /^Accepted: all 71 boards/);
  assert.match(prose, /opens \.\.\/input\.txt, .* standard input.* opens logs\/debug\.txt/);
});

test("a wrong program keeps its input file only if needed, and gets no generated boards", () => {
  const needy = reportOnFile("a.c", cWith(FROM_FILE, WRONG), ["--stress=200"]);
  const guarded = reportOnFile("a.c", cWith(IF_AT_HOME, WRONG));
  assert.deepEqual([needy.input_files, guarded.input_files], [["../input.txt"], []]);
  assert.deepEqual(needy.results, guarded.results);
  assert.equal(needy.results.length, 64);
});

test("a file outside the run's folder is not supplied, and is named as the cause", () => {
  const outside = join(scratchFolder(), "input.txt");
  for (const path of [outside, `${"../".repeat(5)}input.txt`]) {
    const { prose } = judgeFile("a.c", cWith(`freopen("${path}", "r", stdin);`));
    assert.ok(prose.includes(`Your program opens ${path}, which isn't there`), prose);
    assert.doesNotMatch(prose, /sanitizer|The right game/);
  }
  assert.ok(!existsSync(outside));
});

test("Ctrl-C leaves no scratch folder", async () => {
  const started = join(scratchFolder(), "started");
  const text = `import time; open("mess", "w"); open("${started}", "w"); time.sleep(60)`;
  const { options, assertNothingLeft } = learner("a.py", text);
  const child = spawn(binary, ["judge", "--time-limit=50", "a.py"], options);
  const exited = once(child, "exit");
  await until(() => existsSync(started));
  child.kill("SIGINT");
  assert.deepEqual(await exited, [null, "SIGINT"]);
  assertNothingLeft();
});

test("a reader that leaves early leaves no scratch folder either", async () => {
  const { options, assertNothingLeft } = learner("a.c", cWith("", WRONG));
  const child = spawn(binary, ["judge", "a.c"], options);
  child.stdout.destroy();
  assert.deepEqual(await once(child, "exit"), [null, "SIGPIPE"]);
  assertNothingLeft();
});
