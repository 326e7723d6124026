// The programs of tests/cases/findings, whose table says what is true of each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { casePath, run } from "../../support/teenshark.mjs";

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
