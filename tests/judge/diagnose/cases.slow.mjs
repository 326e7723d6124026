// The programs of tests/cases/findings, whose table says what is true of each, and others whose
// boards could be taken for another bug's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { casePath, run } from "../../support/teenshark.mjs";
import { edited, reportOnFile } from "../sources.mjs";

/** What the report must say, and the pattern's code. */
const TRUTHS = {
  "two-line-swap.py": [/should swim ↑ from \(3, 3\) to \(2, 3\)\. .* to \(2, 2\)/, "turns_past_8"],
  "no-break.py": [/until fish 1 has swum\. .* swapped fish 7 and 14/, "second_swim"],
  "shark-ignored.py": [/moved fish 2 to the shark's cell/, "blocked_by_shark"],
  "eaten-fish-swims.py": [/has been eaten by now and doesn't swim/, "after_eaten_fish"],
  "swims-before-eating.py": [/has been eaten by now and doesn't swim/, undefined],
  "reads-by-size.py": [/moved fish 9 to/, "fish"],
};

for (const [file, [words, code]] of Object.entries(TRUTHS)) {
  test(file, () => {
    const report = JSON.parse(run(["judge", "--json", casePath(`findings/${file}`)]).stdout);
    const { finding } = report.clearer_step ?? report;
    assert.equal(finding.code, "wrong_swim");
    assert.match(finding.explanation, words);
    assert.doesNotMatch(finding.explanation, /not on that board|restore/);
    assert.equal(report.pattern?.code, code);
  });
}

test("a shark that enters an empty cell is not said to have eaten a fish", () => {
  const report = reportOnFile("a.py", edited("shark.py", [" and board[nr][nc][0] > 0", ""]));
  const { code, explanation } = (report.clearer_step ?? report).finding;
  assert.equal(code, "illegal_move");
  assert.match(explanation, /which has no fish/);
});

test("directions that the program doesn't go by are not blamed", () => {
  const text = edited(
    "shark.py",
    ["[fish, d]\n", "[fish, board[r][c][1], d]\n"],
    ["(board[r][c][1] + turn)", "(board[r][c][-1] + turn)"],
    ["fish, d = board[r][c]", "fish, *_, d = board[r][c]"],
    ["print(", "print(1 + "],
  );
  const report = reportOnFile("a.py", text);
  assert.equal((report.clearer_step ?? report).finding.code, "wrong_score");
});
