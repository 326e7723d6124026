// What it means for today's build to agree with the release.
import assert from "node:assert/strict";

const SENTENCES = new Set(["detail", "explanation", "hint", "covers"]);

/**
 * Fails unless `current` holds all that `released` does. Objects may gain fields, sentences may be
 * reworded, and `likely_mistakes` may gain entries, since the catalogue grows.
 */
export function assertKept(current, released, path = "") {
  const field = path.split("/").at(-1);
  if (SENTENCES.has(field)) {
    assert.ok(typeof current === "string" && current !== "", `${path} is no longer a sentence`);
  } else if (field === "likely_mistakes") {
    for (const mistake of released) {
      const name = mistake.codes.join("+");
      const same = current.find(({ codes }) => codes.join("+") === name);
      assertKept(same, mistake, `${path}/${name}`);
    }
  } else if (released === null || typeof released !== "object") {
    assert.equal(current, released, `${path} was ${released}, and is ${current}`);
  } else {
    assert.ok(current !== null && typeof current === "object", `${path} is ${current}`);
    assert.equal(Array.isArray(current), Array.isArray(released), `${path} changed its type`);
    if (Array.isArray(released)) {
      assert.equal(current.length, released.length, `${path} changed its length`);
    }
    for (const [key, value] of Object.entries(released)) {
      assertKept(current[key], value, `${path}/${key}`);
    }
  }
}
