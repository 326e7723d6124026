// Each difference from the release that is meant, with its reason. Both sides are asserted, so an
// entry can't outlive its difference. What a finding says may change too: kept.mjs allows for that.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, samples, serve } from "../../support/teenshark.mjs";
import { releasedBinary, releasedProgram, runEach } from "./release.mjs";

const servers = await Promise.all([serve(), serve([], { command: [releasedBinary] })]);
after(() => Promise.all(servers.map((server) => server.stop())));

/** What follows the first sample in text for /check. The release accepted each. */
const PASTED_OUTPUTS = [
  {
    reason: "a pasted output is judged as it is in JSON, and as an online judge would",
    outputs: ["033", "33.0"],
    now: "wrong_answer",
  },
  {
    reason: "a label that may mean the right answer doesn't get a program accepted",
    outputs: ["Answer: 33", "Expected: 33", "Result: 33", "score: 33", "답33", "예제 출력 1\n33"],
    now: "invalid_text",
  },
  {
    reason: "a line beside the output may be part of it, and so is not skipped",
    outputs: ["Memory: 2020\n33", "33\nSegmentation fault", "33\nint answer = 0;"],
    now: "invalid_text",
  },
];
for (const { reason, outputs, now } of PASTED_OUTPUTS) {
  test(reason, async () => {
    for (const output of outputs) {
      const request = { method: "POST", body: `${samples[0].input}${output}\n` };
      const ask = async ({ url }) => (await fetch(`${url}/check`, request)).json();
      const replies = await Promise.all(servers.map(ask));
      const outcomes = replies.map(({ verdict, code }) => verdict ?? code);
      assert.deepEqual(outcomes, [now, "accepted"], output);
    }
  });
}

test("headers have less room past 8 KiB, so that a connection takes less memory", async () => {
  const statuses = (size) => {
    const headers = { Cookie: `a=${"x".repeat(size)}` };
    const ask = async ({ url }) => (await fetch(`${url}/healthz`, { headers })).status;
    return Promise.all(servers.map(ask));
  };
  assert.deepEqual(await statuses(7500), [200, 200]);
  assert.deepEqual(await statuses(12_000), [431, 200]);
});

/** Today's report on a file and the release's. One that printed none is `undefined`. */
const reportsOn = (path, env) =>
  runEach(["judge", "--json", "--stress", "0", path], { env }).map(({ stdout }) =>
    stdout ? JSON.parse(stdout) : undefined,
  );

test("--json says why there is no report, so that a site need not read stderr", () => {
  const [now, then] = reportsOn(releasedProgram("shark.c", ["int to;", "int to"]));
  assert.deepEqual([now.verdict, then], ["compile_error", undefined]);
});

test("an accepted program hears of its undefined behaviour, which may fail elsewhere", () => {
  const overflow = ["int to;", "int to; int big = 2147483647; big += fish;"];
  const [now, then] = reportsOn(releasedProgram("shark.c", overflow));
  assert.deepEqual([now.verdict, then.verdict, then.sanitizer], ["accepted", "accepted", null]);
  assert.match(now.sanitizer.message, /overflow/);
});

test("Python reads the file's own bytes, so CP949 needs a coding line, as it does anywhere", () => {
  const endsAtOnce = ["rows = [", 'print("x" * 2**21)  # \xbb\xf3\nrows = ['];
  const [now, then] = reportsOn(releasedProgram("shark.py", endsAtOnce));
  assert.deepEqual([now.code, then.verdict], ["undecodable_source", "output_limit"]);
});

test("a file runs without the user's variables, as it would at an online judge", () => {
  const needsOne = 'char *getenv(const char *); int main(void) { if (!getenv("MINE")) return 1;';
  const program = releasedProgram("shark.c", ["int main(void) {", needsOne]);
  const reports = reportsOn(program, { MINE: "1" });
  assert.deepEqual(reports.map(({ verdict }) => verdict), ["runtime_error", "accepted"]);
});

test("CC and the like choose the tools, as they do elsewhere", () => {
  const [now, then] = reportsOn(releasedProgram("shark.c"), { CC: "false" });
  assert.deepEqual([now.code, then.verdict], ["tool_error", "accepted"]);
});

test("a pack with private boards has a receipt, so that --force can delete just those", () => {
  const [now, then] = [binary, releasedBinary].map((program) => {
    const pack = join(scratchFolder(), "shark");
    must(program, ["export", "--format", "oj", "--count", "1", pack]);
    return readdirSync(pack);
  });
  assert.deepEqual(now.filter((name) => !then.includes(name)), ["teenshark-export.txt"]);
});
