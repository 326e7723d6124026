// Types into real shells on a terminal, presses Tab, and looks at the line that they make.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { build, root } from "../../support/teenshark.mjs";

const cwd = scratchFolder();
writeFileSync(join(cwd, "shark.py"), "");
copyFileSync(join(root, "deploy/package/completion.zsh"), join(cwd, "_teenshark"));
copyFileSync(join(root, "deploy/package/completion.bash"), join(cwd, "completion"));

const SHELLS = {
  "bash --norc": "source completion",
  "zsh -f": "fpath=($PWD $fpath); autoload compinit; compinit -D -u",
};
const LINES = [
  ["ju", "judge"],
  ["--vers", "--version"],
  ["--lang k", "--lang ko"],
  ["--lang ko expo", "--lang ko export"],
  ["judge --js", "judge --json"],
  ["judge --json sha", "judge --json shark.py"],
  ["judge -- --js", "judge -- --js"],
  ["serve --acc", "serve --access-log"],
  ["solve --acc", "solve --acc"],
  ["export --format ka", "export --format kattis"],
  ["generate --profile lo", "generate --profile long"],
];

// zsh's own module gives either shell a terminal. Ctrl-A goes back to put an echo before the line.
const TYPIST = `
  zmodload zsh/zpty
  zpty shell $1
  zpty -w shell "$2; echo RE''ADY"
  zpty -r shell seen '*READY*'
  for typed in "\${@:3}"; do
    zpty -w shell "teenshark $typed"$'\\t E""ND\\C-aecho GO""T '
    zpty -r shell seen '*GOT teenshark*END*'
    print -r -- "$seen"
  done`;

for (const [shell, setup] of Object.entries(SHELLS)) {
  test(`${shell} completes commands, options, values and files`, () => {
    const PATH = build + delimiter + process.env.PATH;
    const env = { PATH, HOME: cwd, TERM: "dumb", LC_ALL: "C.UTF-8", TEENSHARK_LANG: "ko" };
    const args = ["-fc", TYPIST, "zsh", shell, setup, ...LINES.map(([typed]) => typed)];
    const screen = must("zsh", args, { cwd, env, timeout: 120_000 });
    const completed = screen.match(/(?<=GOT teenshark ).*(?= END)/g);
    assert.deepEqual(completed, LINES.map(([, whole]) => whole));
  });
}
