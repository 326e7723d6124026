// `teenshark judge FILE` takes source files as learners really save them. A verdict costs 64 runs,
// so each program has several habits.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, run } from "../../support/teenshark.mjs";
import {
  asOnWindows,
  assertAccepted,
  assertCompileError,
  cWith,
  edited,
  learner,
  lineOf,
  pythonWith,
  refusalOf,
  reportOnFile,
} from "../sources.mjs";

const COLOURFUL = { FORCE_COLOR: "1", PYTHON_COLORS: "1", LANGUAGE: "ko_KR:ko" };

/** Right on the first board, and past this limit on the second, where judging stops. */
const BRIEFLY = ["judge", "--json", "--jobs=1", "--output-limit=16"];
const firstVerdict = ({ stdout }) => JSON.parse(stdout).results[0].verdict;

test("Python: a coding line, modules beside it, and paths from its own folder", () => {
  const start = String.raw`import os, sys, solution
상어 = {"↑": solution.UP, "↓": 1}
assert 상어["\u2191"] == -1
sys.stdin = open(os.path.join(os.path.dirname(__file__), "input", "상어" + ".txt"))
open("C:\\Users\\me\\in.txt").close()`;
  const text = asOnWindows(`# -*- coding: cp949 -*-\n${pythonWith(start)}`);
  const beside = { "solution.py": "UP = -1", "copy.py": "raise SystemExit('another solution')" };
  const setting = { env: { ...COLOURFUL, PYTHONOPTIMIZE: "1", PYTHONINSPECT: "1" }, beside };
  assertAccepted("청소년 상어.PY", text, setting, ["input/상어.txt", "C:\\Users\\me\\in.txt"]);
});

test("C: as older compilers took it, with the user's flags", () => {
  const old = cWith("int *p = (long)STEP; helper();", ["#include <string.h>", ""]);
  const text = `\ufeff${old}\nhelper() { return; }`;
  assertAccepted("a.c", text, { env: { CFLAGS: "-static -DSTEP='(1 + 1)'" } });
});

test("C: the stack is no larger than the memory limit", () => {
  const text = cWith("volatile char frame[40 << 20]; frame[0] = frame[sizeof frame - 1] = 1;");
  assert.equal(reportOnFile("a.c", text, ["--memory-limit=32M"]).verdict, "runtime_error");
});

test("C++14 in a file that is called .c, in UTF-16", () => {
  const start = "#include <iterator> // 상어\nusing namespace std;\nint size;\n";
  assertAccepted("상어 (2).c", Buffer.from(`\ufeff${start}${cWith("size = 4;")}`, "utf16le"));
});

test("C++20 with CP949 comments, a header beside it, and a stream from a file", () => {
  const text = edited(
    "shark.c",
    ["#include <stdio.h>", '#include "mine.h" // 상어\ntemplate <class T> concept Any = true;'],
    ['scanf("%d %d", &fish, &d);', "in >> fish >> d;"],
  );
  const beside = { "mine.h": '#include <bits/stdc++.h>\nstd::ifstream in("data.txt");' };
  assertAccepted("$(b).cpp", asOnWindows(text), { env: COLOURFUL, beside }, ["data.txt"]);
});

test("a slip in C++20 is shown without the errors of C++17", () => {
  const text = "template <class T> concept Any = true;\nint main() { return oops; }";
  const { message } = refusalOf("a.cc", text);
  assert.match(message, /a\.cc:2:.*oops/);
  assert.doesNotMatch(message, /concept/);
});

test("Java: a package's folder, with a class in CP949 beside the file", () => {
  const folder = join(scratchFolder(), "shark");
  mkdirSync(folder);
  const uses = ["public class Main {", "public class Main { static Util unused;"];
  writeFileSync(join(folder, "Main.java"), `package shark;\n${edited("Main.java", uses)}`);
  writeFileSync(join(folder, "Util.java"), asOnWindows("package shark;\nclass Util {} // 상어"));
  const judged = run(["judge", "--json", "--stress=0", join(folder, "Main.java")]);
  assert.equal(JSON.parse(judged.stdout).verdict, "accepted");
});

test("a C compiler in place of a C++ one is the tool's fault", () => {
  const text = '#include <iostream>\nint main() { std::cout << "33"; }';
  const { options } = learner("a.cpp", text, { env: { CXX: "gcc" } });
  assert.equal(JSON.parse(run(["judge", "--json", "a.cpp"], options).stdout).code, "tool_error");
});

test("Java: any names, CP949, a class beside it, a deep stack, and a file", () => {
  const main = "throws IOException {\n        StreamTokenizer in";
  const start = `System.setIn(new FileInputStream("./input.txt")); // 상어
    if (Deep.count(200000) < 0) System.out.println("상어");`;
  const text = edited(
    "Main.java",
    ["public class Main", "class Fish {} // class Main\npublic class BOJ_19236"],
    [main, main.replace("{", `{ ${start}\n`)],
  );
  const deep = `public class Deep {
    static int count(int n) { return n == 0 ? 0 : count(n - 1) + 1; }
    public static void main(String[] arguments) {}
  }`;
  const env = { ...COLOURFUL, JAVA_TOOL_OPTIONS: "-Xlog:gc", CLASSPATH: "/nowhere" };
  const setting = { env, beside: { "Deep.java": deep } };
  assertAccepted("(check) 19236.java", asOnWindows(text), setting, ["./input.txt"]);
});

test("Java: a package, Korean names, a byte-order mark, and an import that only Java 8 has", () => {
  const text = `\ufeffpackage week32.상어; import javax.xml.bind.JAXB;
    public class 청소년상어 { public static void main(String[] a) {
      boolean isFirst = new java.util.Scanner(System.in).nextLine().startsWith("7 6 2 3");
      System.out.println(isFirst ? "33" : "${"x".repeat(99)}");
    } }`;
  const { options } = learner("a.java", text);
  assert.equal(firstVerdict(spawnSync(binary, [...BRIEFLY, "a.java"], options)), "accepted");
});

test("Java: a compile error is shown once, at its line", () =>
  assertCompileError("틀린 풀이.java", "Main.java", "cells[shark] = 0"));

test("JavaScript: CP949 comments, a module beside it, colours, and a path from its folder", () => {
  const from = '(require("./helper"), __dirname + "/input.txt") /* 상어 */';
  const text = asOnWindows(edited("shark.js", ['"/dev/stdin"', from]));
  const setting = { env: COLOURFUL, beside: { "helper.js": "" } };
  assertAccepted("상어.js", text, setting, ["input.txt"]);
});

test("JavaScript is promised a deep stack, but no more than the hard limit gives", () => {
  const text = `const count = (n) => n && count(n - 1) + 1;
    try { count(Infinity); } catch {}
    const isFirst = require("fs").readFileSync(0, "utf8").startsWith("7 6 2 3");
    console.log(isFirst ? count(30000) - 29967 : "x".repeat(99));`;
  const { options } = learner("a.js", text);
  const limited = ["-c", 'ulimit -s 8192 && exec "$@"', "sh", binary, ...BRIEFLY, "a.js"];
  assert.equal(firstVerdict(spawnSync("sh", limited, options)), "accepted");
});

for (const [name, text] of [
  ["a.js", '// 상어\nconst up = "↑";\nfor (;;) console.log(up);'],
  [
    "a.java",
    `class A { // 상어
    public static void main(String[] a) { for (;;) System.out.println("↑"); } }`,
  ],
]) {
  test(`${name} that fails with a literal in CP949 gets no verdict`, () => {
    const { verdict, message } = refusalOf(name, asOnWindows(text));
    assert.equal(verdict, null);
    assert.ok(message.includes(`line ${lineOf(text, "↑")} has text that isn't UTF-8`), message);
  });
}
