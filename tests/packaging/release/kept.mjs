// What it means for today's build to agree with the release.
import assert from "node:assert/strict";

const SENTENCES = new Set(["detail", "explanation", "hint", "covers", "message", "usage"]);

// These keep their type and their fields, but not their values. The diagnosis may read a log
// better, and then say more, or say less where the log doesn't prove it.
const FREE_VALUES = new Set(["version", "grids", "finding"]);

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** The fields of a finding are `null` where the log doesn't show them. */
function assertSameShape(current, released, path) {
  assert.equal(typeOf(current), typeOf(released), `${path} changed its type`);
  if (typeOf(released) !== "object") return;
  for (const [key, value] of Object.entries(released)) {
    assert.ok(key in current, `${path}/${key} is gone`);
    if (value !== null && current[key] !== null) {
      assertSameShape(current[key], value, `${path}/${key}`);
    }
  }
}

/**
 * Fails unless `current` holds all that `released` does. Objects may gain fields, sentences may be
 * reworded, and `likely_mistakes` may gain entries, since the catalogue grows.
 */
export function assertKept(current, released, path = "") {
  const field = path.split("/").at(-1);
  if (SENTENCES.has(field)) {
    assert.ok(typeof current === "string" && current !== "", `${path} is no longer a sentence`);
  } else if (FREE_VALUES.has(field)) {
    assertSameShape(current, released, path);
  } else if (field === "likely_mistakes") {
    for (const mistake of released) {
      const name = mistake.codes.join("+");
      const same = current.find(({ codes }) => codes.join("+") === name);
      assertKept(same, mistake, `${path}/${name}`);
    }
  } else if (released === null || typeof released !== "object") {
    assert.equal(current, released, `${path} was ${released}, and is ${current}`);
  } else {
    assert.equal(typeOf(current), typeOf(released), `${path} changed its type`);
    if (Array.isArray(released)) {
      assert.equal(current.length, released.length, `${path} changed its length`);
    }
    for (const [key, value] of Object.entries(released)) {
      assertKept(current[key], value, `${path}/${key}`);
    }
  }
}
