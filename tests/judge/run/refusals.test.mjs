// A file that gets no verdict is told why, and trouble with a tool is not laid on its author.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../../support/teenshark.mjs";
import { python3 } from "../programs.mjs";
import { asOnWindows, assertCompileError, cWith, learner, refusalOf } from "../sources.mjs";

for (const [name, program, old] of [
  ["틀린 풀이.py", "shark.py", "best = 0"],
  ["틀린 풀이.c", "shark.c", "int best = 0"],
  ["틀린 풀이.js", "shark.js", "cells[shark] = 0"],
]) {
  test(`a compile error in ${name} is shown once, at its line`, () =>
    assertCompileError(name, program, old));
}

for (const [name, tool, variable] of [
  ["a.py", "python3", "PYTHON"],
  ["a.c", "cc", "CC"],
  ["a.cpp", "c++", "CXX"],
  ["a.java", "java", "JAVA_HOME"],
  ["a.js", "node", "PATH"],
]) {
  test(`a missing ${tool} is named, with ${variable}`, () => {
    const env = { PATH: "/nowhere", PYTHON: "", CC: "", CXX: "", JAVA_HOME: "" };
    const { verdict, code, message } = refusalOf(name, "", { env });
    assert.deepEqual([verdict, code], [null, "tool_error"]);
    assert.ok(message.includes(`needs "${tool}", which was not found`), message);
    assert.ok(message.includes(variable), message);
  });
}

test("JAVA_HOME chooses the JDK", () => {
  const { message } = refusalOf("a.java", "", { env: { JAVA_HOME: "/no such/jdk" } });
  assert.match(message, /needs "\/no such\/jdk\/bin\/java"/);
});

test("a tool that fails on any source is at fault", () => {
  const beside = { "old.sh": "#!/bin/sh\necho too old for $1 >&2; exit 1" };
  for (const [name, env, said] of [
    ["a.py", { PYTHON: "./old.sh 'two words'" }, /too old for two words/],
    ["a.c", { CFLAGS: "-DFINE --no-such-flag" }, /no-such-flag/],
  ]) {
    const { verdict, code, message } = refusalOf(name, "", { env, beside });
    assert.deepEqual([verdict, code], [null, "tool_error"]);
    assert.match(message, /fails even on a program that is right/);
    assert.match(message, said);
  }
});

test("the tool is chosen in the user's folder, as a version manager does it", () => {
  const beside = { "manager.sh": `#!/bin/sh\ntest -f a.py && exec "${python3}" "$@"` };
  const { verdict } = refusalOf("a.py", "(", { env: { PYTHON: "./manager.sh" }, beside });
  assert.equal(verdict, "compile_error");
});

test("Python that isn't in its encoding gets the encoding and the line", () => {
  for (const [text, place] of [
    ["pass\n# 상어\n", /line 2 has text that isn't UTF-8.*# coding: cp949/],
    ["# coding: utf-8\n# 상어\nup = '↑'\n", /line [23] has text that isn't UTF-8/],
    ["# coding: cp949\n# 상어\nup = '\xff'\n", /line 3 has text that isn't CP949/],
  ]) {
    const { verdict, code, message } = refusalOf("a.py", asOnWindows(text));
    assert.deepEqual([verdict, code], [null, "undecodable_source"]);
    assert.match(message, place);
  }
});

test("a name in CP949 is pointed out beside the compiler's error", () => {
  const { message } = refusalOf("a.c", asOnWindows(`int 상어;\n${cWith("")}`));
  assert.match(message, /Its line 1 isn't UTF-8/);
});

test("what can't be judged as a file is refused with its cause, in JSON too", () => {
  const { options } = learner("a.py", "", { beside: { "a.kt": "", "huge.py": "#".repeat(5e6) } });
  for (const [words, message, variables] of [
    [["b.py"], /can't read "b.py": No such file/],
    [["huge.py"], /can't read "huge.py": File too large/],
    [["a.py", "b.py"], /unexpected "b.py"/],
    [["a.kt", "--stress=0"], /can't tell the language of "a.kt"/],
    [["--", "a.py"], /A source file goes without --/],
    [["a.py"], /temporary folder: No such file.*TMPDIR/, { TMPDIR: "/nowhere" }],
    [["--", "true"], /temporary folder: No such file.*TMPDIR/, { TMPDIR: "/nowhere" }],
  ]) {
    const env = { ...options.env, ...variables };
    const { status, stdout, stderr } = run(["judge", "--json", ...words], { ...options, env });
    assert.deepEqual([status, JSON.parse(stdout).verdict], [2, null]);
    assert.match(stderr, message);
    assert.match(JSON.parse(stdout).message, message);
  }
  assert.match(run(["judge", "a.py", "--fly"], options).stderr, /--fly/);
});
