import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../support/teenshark.mjs";

const commands = ["solve", "trace", "judge", "generate", "export", "serve", "healthcheck"];

test("--help lists every command, and each has its own", () => {
  const overview = run(["--help"]).stdout;
  for (const command of commands) {
    assert.match(overview, new RegExp(`^  ${command} `, "m"));
    const { status, stdout } = run([command, "--help"]);
    assert.equal(status, 0);
    assert.ok(stdout.startsWith(`usage: teenshark ${command} `));
  }
  assert.match(run(["--version"]).stdout, /^teenshark \d+\.\d+\.\d+\n$/);
});

test("bad usage is status 2, with the cause on standard error", () => {
  for (const [args, cause] of [
    [[], /^usage/],
    [["slove"], /unknown command "slove"/],
    [["serve", "--port"], /--port needs a value/],
    [["--port", "x"], /--port must be a whole number/], // flags alone are the server's
    [["serve", "8080"], /unexpected "8080"/],
    ...commands.map((command) => [[command, "--oops"], /unknown option "--oops"/]),
  ]) {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
  }
});
