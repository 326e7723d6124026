import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { binary, casePath } from "../support/teenshark.mjs";

const sample = casePath("samples/sample-1.in");
const TERMINAL = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];

function traced(args, variables = {}, wrapper = []) {
  const [program, ...rest] = [...wrapper, binary, ...args, sample];
  const env = { PATH: process.env.PATH, ...variables };
  return spawnSync(program, rest, { env, encoding: "utf8" });
}
const languageOf = ({ stdout }) => /Best score/.test(stdout) ? "en" : /최고 점수/.test(stdout) && "ko";

test("the flag decides, wherever it stands, and then the variable", () => {
  assert.equal(languageOf(traced(["trace"])), "en");
  assert.equal(languageOf(traced(["trace", "--lang", "ko"])), "ko");
  assert.equal(languageOf(traced(["--lang=ko", "trace"])), "ko");
  assert.equal(languageOf(traced(["trace"], { TEENSHARK_LANG: "ko" })), "ko");
  assert.equal(languageOf(traced(["trace", "--lang=en"], { TEENSHARK_LANG: "ko" })), "en");
  assert.match(traced(["trace", "--help", "--lang=ko"]).stdout, /^사용법/);
});

test("a language may have a region", () => {
  for (const tag of ["ko-KR", "ko_KR", "KO-kr"]) {
    assert.equal(languageOf(traced(["trace", "--lang", tag])), "ko");
  }
  assert.equal(languageOf(traced(["trace", "--lang=en-GB"], { TEENSHARK_LANG: "ko-KR" })), "en");
  assert.equal(traced(["trace", "--lang=kok-IN"]).status, 2);
});

test("the locale decides only on a terminal", () => {
  const korean = { LANG: "ko_KR.UTF-8" };
  assert.equal(languageOf(traced(["trace"], korean)), "en");
  assert.equal(languageOf(traced(["trace"], korean, TERMINAL)), "ko");
  assert.equal(languageOf(traced(["trace"], { ...korean, LC_ALL: "C" }, TERMINAL)), "en");
  assert.equal(languageOf(traced(["trace"], { LANG: "kok_IN" }, TERMINAL)), "en");
});

test("an unknown language is refused, naming where it came from", () => {
  assert.match(traced(["trace", "--lang=fr"]).stderr, /--lang must be en or ko/);
  const { status, stderr } = traced(["trace"], { TEENSHARK_LANG: "fr" });
  assert.equal(status, 2);
  assert.match(stderr, /TEENSHARK_LANG must be en or ko/);
});
