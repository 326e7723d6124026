// What the sanitizers find is shown with its line. Set CC and CXX to try other compilers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cWith, edited, judgeFile, lineOf, reportOnFile } from "../sources.mjs";

test("an accepted program is told of a fault, and stays accepted", () => {
  const fault = "volatile int n = 2147483630 + fish + d; /* here */";
  const text = cWith("", ['scanf("%d %d", &fish, &d);', `scanf("%d %d", &fish, &d);\n${fault}\n`]);
  const { verdict, sanitizer } = reportOnFile("a.c", text);
  assert.deepEqual([verdict, sanitizer.source_line], ["accepted", lineOf(text, fault)]);
  assert.match(sanitizer.message, /^signed integer overflow/);

  const { status, stdout, prose } = judgeFile("a.c", text);
  assert.equal(status, 0);
  assert.match(prose, new RegExp(`^Accepted: .* a\\.c line ${lineOf(text, fault)}: signed`));
  assert.ok(stdout.includes(`  | ${fault}\n\n7 6 2 3`), stdout);
});

test("a failing program's report starts with the fault", () => {
  const fault = "dirs[17 - (dirs[0] > 0)] = 0; /* here */";
  const inlined = ["int main(void) {", "inline int same(int n) { return n; }\nint main(void) {"];
  const text = edited("shark.c", ["return prey + best;", `${fault}\nreturn best;`], inlined, [
    "hunt(board, dirs, 0));",
    "same(hunt(board, dirs, 0)));",
  ]);
  const { stdout, prose } = judgeFile("a.c", text);
  assert.match(prose, new RegExp(`^[^.]*\\. [^.]*a\\.c line ${lineOf(text, fault)}: index 17`));
  assert.ok(stdout.includes(`  | ${fault}\n`), stdout);
});

for (const [fault, message] of [
  ["std::vector<int> few(2); std::swap(few[0], few[2]);", "heap-buffer-overflow"],
  ["int *volatile once = new int[2]; delete[] once; delete[] once;", "double-free"],
]) {
  test(`${message} is named, and placed in the learner's file and not in the library`, () => {
    const text = `#include <vector>\nint main() {\n${fault}\n}`;
    assert.deepEqual(reportOnFile("a.cpp", text).sanitizer, { source_line: 3, message });
  });
}
