// `teenshark judge FILE` takes source files as learners really save them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, run, until } from "../../support/teenshark.mjs";
import { edited, judgeFile, learner, lineOf, reportOnFile } from "../sources.mjs";

/** As Korean Windows saves it: CRLF, and CP949 for the only Korean word in these programs. */
const asOnWindows = (text) =>
  Buffer.from(text.replaceAll("\n", "\r\n").replaceAll("상어", "\xbb\xf3\xbe\xee"), "latin1");

const python = (before) => edited("shark.py", ["rows = [", `${before}\nrows = [`]);
const cMain = (start) => edited("shark.c", ["int main(void) {", `int main(void) { ${start}`]);
const JAVA_MAIN = "throws IOException {\n        StreamTokenizer in";
const javaMain = (start) => [JAVA_MAIN, JAVA_MAIN.replace("{", `{ ${start}`)];

// Each row is a file's name, its content, and the input files that it opens.
const RIGHT = [
  ["청소년 상어.py", asOnWindows(`# 상어\n${python("상어 = 1")}`), []],
  ["copy.py", asOnWindows(`# -*- coding: cp949 -*-\n# 상어\n${python("")}`), []],
  [
    "19236.PY",
    `\ufeff${python(String.raw`import os, sys
sys.stdin = open(os.path.join(os.path.dirname(__file__), "input", "상어" + ".txt"))
open("C:\\Users\\me\\in.txt").close()`)}`,
    ["input/상어.txt", String.raw`C:\Users\me\in.txt`],
  ],
  ["a.c", cMain('freopen("../input.txt", "r", stdin); /* fopen("x", "r"); */'), ["../input.txt"]],
  ["really C++.c", `#include <cstdio>\n${cMain("")}`, []],
  ["상어 (2).cc", Buffer.from(`\ufeff// 상어\n${cMain("")}`, "utf16le"), []],
  [
    "$(b).cpp",
    asOnWindows(
      edited(
        "shark.c",
        ["#include <stdio.h>", '#include <bits/stdc++.h> // 상어\nstd::ifstream in("data.txt");'],
        ['scanf("%d %d", &fish, &d);', "in >> fish >> d;"],
      ),
    ),
    ["data.txt"],
  ],
  [
    "(check) 19236.java",
    edited(
      "Main.java",
      ["import java.io.*;", "package week32.상어;\nimport java.io.*;\nclass Fish {} // class Main"],
      ["public class Main", "public class BOJ_청소년상어"],
      javaMain('System.setIn(new FileInputStream("./input/상어.txt"));'),
    ),
    ["./input/상어.txt"],
  ],
  ["Main.java", asOnWindows(edited("Main.java", ["public class Main", "class 상어"])), []],
  ["상어.js", edited("shark.js", ['"/dev/stdin"', '__dirname + "/input.txt"']), ["input.txt"]],
];
for (const [name, content, inputFiles] of RIGHT) {
  test(`${name} is accepted unedited`, () => {
    const { verdict, passed, finding, input_files } = reportOnFile(name, content);
    assert.deepEqual([verdict, passed, finding, input_files], ["accepted", 64, null, inputFiles]);
  });
}

test("a right file is run on the generated boards too, and told of its input file", () => {
  const text = cMain('freopen("input.txt", "r", stdin);');
  const { stdout, prose } = judgeFile("a.c", text, ["--stress=7"]);
  assert.match(stdout, /^Accepted: all 71 boards/);
  assert.match(prose, /opens input\.txt, .* standard input/);
});

test("a file that fails the suite is spared the generated boards", () => {
  const wrong = edited("shark.c", ["prey + best", "prey * 3 + best"]);
  assert.equal(reportOnFile("a.c", wrong, ["--stress=200"]).results.length, 64);
});

test("jobs don't share the files that they write", () => {
  const copying = `FILE *f = fopen("copy", "w");
    for (int c; (c = getchar()) != EOF;) fputc(c, f);
    fclose(f); usleep(5000); freopen("copy", "r", stdin);`;
  const text = `#include <unistd.h>\n${cMain(copying)}`;
  assert.equal(reportOnFile("a.c", text).verdict, "accepted");
});

test("no input file is made outside the scratch folder", () => {
  const outside = join(scratchFolder(), "input.txt");
  for (const path of [outside, `${"../".repeat(6)}input.txt`]) {
    const { input_files } = reportOnFile("a.c", cMain(`if (!fopen("${path}", "r")) return 1;`));
    assert.deepEqual(input_files, []);
  }
  assert.ok(!existsSync(outside));
});

test("a missing file that can't be supplied is the cause, and not what follows from it", () => {
  const { prose } = judgeFile("a.c", cMain('freopen("/no/such/input.txt", "r", stdin);'));
  assert.match(prose, /Your program opens \/no\/such\/input.txt, which isn't there/);
  assert.doesNotMatch(prose, /sanitizer|The right game/);
});

test("the stack is as large as the memory limit", () => {
  const deep = "volatile char frame[40 << 20]; frame[0] = frame[sizeof frame - 1] = 1;";
  assert.equal(reportOnFile("a.c", cMain(deep)).verdict, "accepted");
  assert.equal(reportOnFile("a.c", cMain(deep), ["--memory-limit=32M"]).verdict, "runtime_error");

  // These print the answer to the first board only, and so soon end at the output limit.
  const firstVerdict = (...file) => reportOnFile(...file, ["--output-limit=16"]).results[0].verdict;
  const script = `const f = (n) => n && f(n - 1) + 1;
    const isFirst = require("fs").readFileSync(0, "utf8").startsWith("7 6 2 3");
    console.log(isFirst ? f(100000) - 99967 : "x".repeat(99));`;
  assert.equal(firstVerdict("a.js", script), "accepted");
  const java = `class A {
    static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
    public static void main(String[] a) {
      boolean isFirst = new java.util.Scanner(System.in).nextLine().startsWith("7 6 2 3");
      System.out.println(isFirst ? "" + (f(200000) - 199967) : "x".repeat(99));
    }
  }`;
  assert.equal(firstVerdict("a.java", java), "accepted");
});

for (const [name, program, old] of [
  ["틀린 풀이.py", "shark.py", "best = 0"],
  ["틀린 풀이.c", "shark.c", "int best = 0"],
  ["틀린 풀이.java", "Main.java", "cells[shark] = 0"],
  ["틀린 풀이.js", "shark.js", "cells[shark] = 0"],
]) {
  test(`a compile error in ${name} is shown once, at its line`, () => {
    const text = edited(program, [old, `${old} + ; // oops`]);
    const { status, stdout, stderr } = judgeFile(name, text, ["--json"]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.startsWith(`teenshark: ${name} doesn't compile:\n`), stderr);
    assert.match(stderr, new RegExp(`${name}(:|", line )${lineOf(text, "oops")}\\b`));
    assert.equal(stderr.match(/oops/g).length, 1);
  });

  test(`a missing compiler for ${name} is named`, () => {
    const { status, stdout, stderr } = judgeFile(name, edited(program), [], { PATH: "/nowhere" });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^teenshark: .* needs "(python3|cc|java|node)", which was not found.*\n$/);
  });
}

test("what can't be judged as a file is refused with its cause", () => {
  const { options } = learner("a.py", "");
  writeFileSync(join(options.cwd, "a.kt"), "");
  writeFileSync(join(options.cwd, "huge.py"), "#".repeat(5 << 20));
  for (const [words, message, variables] of [
    [["b.py"], /can't read "b.py": No such file/],
    [["huge.py"], /can't read "huge.py": File too large/],
    [["a.py", "b.py"], /unexpected "b.py"/],
    [["a.kt"], /can't tell the language of "a.kt"/],
    [["a.py", "--fly"], /--fly/],
    [["--", "a.py"], /A source file goes without --/],
    [["a.py"], /temporary folder: No such file.*TMPDIR/, { TMPDIR: "/nowhere" }],
  ]) {
    const env = { ...options.env, ...variables };
    const { status, stdout, stderr } = run(["judge", ...words], { ...options, env });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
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
