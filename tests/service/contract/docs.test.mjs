// Runs the ```console blocks of README.md and docs/.
//
// A command starts with "$ ", and goes on after a final backslash, inside single quotes, or to the
// end of a here-document. The lines after it are its output, standard error included, in which "…"
// stands for any text. A page's commands share one shell, so they may set variables and make files.
// A command must succeed, unless the next one is "echo $?", which shows its status.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, root, serve } from "../../support/teenshark.mjs";

function goesOn(command) {
  const lastLine = command.match(/<< ?['"]?(\w+)/)?.[1];
  if (lastLine) return !command.endsWith(`\n${lastLine}`);
  return command.endsWith("\\") || command.replace(/'[^']*'|"[^"]*"/g, "").includes("'");
}

function examplesIn(markdown) {
  const examples = [];
  for (const [, block] of markdown.matchAll(/^```console\n(.*?)\n```$/gms)) {
    assert.ok(block.startsWith("$ "), `a block has no command: ${block}`);
    for (const line of block.split("\n")) {
      const last = examples.at(-1);
      if (last && goesOn(last.command)) last.command += `\n${line}`;
      else if (line.startsWith("$ ")) examples.push({ command: line.slice(2), expected: "" });
      else last.expected += `${line}\n`;
    }
  }
  return examples;
}

/** A folder that looks like the project's root, so that what an example writes stays out of it. */
function rootStandIn() {
  const folder = scratchFolder();
  for (const name of fs.readdirSync(root).filter((name) => !/^(\.|build)/.test(name))) {
    fs.symlinkSync(join(root, name), join(folder, name));
  }
  fs.mkdirSync(join(folder, "build"));
  fs.symlinkSync(binary, join(folder, "build/teenshark"));
  // On a terminal, curl would show no progress meter.
  fs.writeFileSync(join(folder, ".curlrc"), 'silent\nshow-error\nnoproxy = "*"\n');
  return folder;
}

/** Returns each command's output and exit status. */
function runAll(commands, server) {
  const cwd = rootStandIn();
  const PATH = join(cwd, "build") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, CURL_HOME: cwd, TMPDIR: cwd, TEENSHARK_PORT: server.port };
  // The mark between outputs keeps the status, for a command such as "echo $?".
  const mark = "mark() { printf '\\036%s\\036' $1; return $1; }";
  const script = ["exec 2>&1", mark, ...commands.map((command) => `${command}\nmark $?`)];
  const options = { cwd, env, encoding: "utf8", timeout: 300_000 };
  const { error, stdout } = spawnSync("sh", ["-c", script.join("\n")], options);
  assert.ifError(error);
  const parts = stdout.replaceAll("\r\n", "\n").split("\x1e");
  return commands.map((_, i) => ({ output: parts[2 * i] ?? "", status: parts[2 * i + 1] }));
}

function matches(output, expected) {
  const tidy = (text) => text.replace(/ +$/gm, "").trimEnd();
  const pattern = tidy(expected).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${pattern.replaceAll("…", ".*")}$`, "s").test(tidy(output));
}

test("the examples in the docs", async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const docs = fs.readdirSync(join(root, "docs")).map((name) => `docs/${name}`);
  const pages = [...fs.readdirSync(root), ...docs].filter((name) => name.endsWith(".md"));

  let count = 0;
  for (const page of pages) {
    const markdown = fs.readFileSync(join(root, page), "utf8");
    const examples = examplesIn(
      markdown.replace(/(127\.0\.0\.1|localhost):8080/g, `127.0.0.1:${server.port}`),
    );
    const results = runAll(examples.map(({ command }) => command), server);
    for (const [i, { command, expected }] of examples.entries()) {
      count++;
      await t.test(`${page}: ${command.split("\n")[0]}`, () => {
        const { output, status } = results[i];
        assert.ok(matches(output, expected), `expected:\n${expected}but got:\n${output}`);
        const showsStatus = examples[i + 1]?.command === "echo $?";
        if (!showsStatus) assert.equal(status, "0", 'the exit status, which no "echo $?" shows');
      });
    }
  }
  assert.ok(count > 0);
});
