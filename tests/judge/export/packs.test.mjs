// `teenshark export` and `teenshark generate`: boards for other tools.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { parse } from "yaml";
import { scratchFolder } from "../../support/command.mjs";
import { runPython } from "../../support/in-process.mjs";
import { run, samples, serve } from "../../support/teenshark.mjs";
import { c } from "../programs.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const exportTo = (folder, format, ...flags) =>
  run(["export", "--format", format, ...flags, folder]);

function exported(format, ...flags) {
  const folder = join(scratchFolder(), "new/shark1");
  const { status, stderr } = exportTo(folder, format, ...flags);
  assert.deepEqual([status, stderr], [0, ""]);
  return folder;
}

/** The [name, input, answer] of each test in a folder. */
function testsIn(folder, extension) {
  const names = readdirSync(folder).flatMap((file) => file.match(/.*(?=\.in$)/) ?? []);
  return names.map((name) => [name, read(folder, `${name}.in`), read(folder, name + extension)]);
}

const server = await serve();
after(server.stop);

async function served(path, request) {
  return (await (await fetch(server.url + path, request)).json()).tests;
}

async function assertIsSuite(tests) {
  const suite = (await served("/tests")).map((t) => [t.name, t.input, `${t.answer}\n`]);
  assert.deepEqual([...tests].sort(), suite.sort());
}

test("the oj pack is the suite, with the answers of an independent program", async () => {
  const tests = testsIn(join(exported("oj"), "test"), ".out");
  for (const [, input, answer] of tests) {
    assert.equal(`${spawnSync(c()[0], { input }).stdout}\n`, answer);
  }
  await assertIsSuite(tests);
});

test("the DMOJ pack lists the suite in init.yml", async () => {
  const folder = exported("dmoj");
  const cases = parse(read(folder, "init.yml")).test_cases;
  assert.ok(cases.every(({ points }) => points === 1));
  await assertIsSuite(
    cases.map((t) => [t.in.replace(".in", ""), read(folder, t.in), read(folder, t.out)]),
  );
});

test("the Kattis pack passes its own validator and accepted submission", async () => {
  const folder = exported("kattis");
  const start = (script, inputs) => runPython(join(folder, script), [], inputs);
  const validate = (inputs) => start("input_validators/validate.py", inputs).map((r) => r.status);
  const { name: title, uuid } = parse(read(folder, "problem.yaml"));
  assert.equal(title, "Teenage Shark");
  assert.match(uuid, /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
  assert.match(read(folder, "problem_statement/problem.en.tex"), /^\\problemname\{[^]*\.\n$/);

  const shown = testsIn(join(folder, "data/sample"), ".ans");
  const tests = [...shown, ...testsIn(join(folder, "data/secret"), ".ans")];
  assert.deepEqual(
    shown.map(([, input]) => input),
    samples.map(({ input }) => input),
  );
  const inputs = tests.map(([, input]) => input);
  assert.deepEqual(validate(inputs), Array(64).fill(42));
  assert.deepEqual(
    start("submissions/accepted/solution.py", inputs).map(({ output }) => output),
    tests.map(([, , answer]) => answer),
  );
  const spoilt = [
    [/^7/, "2"],
    [/^7/, "17"],
    [/^7/, "07"],
    [/^7 6/, "7 0"],
    [/^7 6/, "7 9"],
    [" ", "  "],
    ["\n", " "],
    ["\n", " \n"],
    ["\n", "\r\n"],
    [/\n$/, ""],
    [/\n$/, "\n\n"],
  ].map(([from, to]) => samples[0].input.replace(from, to));
  assert.deepEqual(validate(spoilt), Array(spoilt.length).fill(43));
  await assertIsSuite(tests);
});

test("the DOMjudge pack has its limits and the suite where the importer looks", async () => {
  const folder = exported("domjudge");
  assert.equal(read(folder, "domjudge-problem.ini"), "timelimit = 1\n");
  assert.equal(parse(read(folder, "problem.yaml")).limits.memory, 512);
  const groups = ["data/sample", "data/secret"];
  await assertIsSuite(groups.flatMap((group) => testsIn(join(folder, group), ".ans")));
});

const LAYOUTS = {
  oj: ["test", ".out", "statement.en.md", "statement.ko.md"],
  dmoj: ["", ".out", "statement.en.md", "statement.ko.md"],
  kattis: ["data/secret", ".ans", ...["en", "ko"].map((l) => `problem_statement/problem.${l}.tex`)],
  domjudge: ["data/secret", ".ans", "problem.txt"],
};

function privateTests(folder, format = "oj") {
  const [tests, extension] = LAYOUTS[format];
  return testsIn(join(folder, tests), extension).filter(([name]) => name.startsWith("private-"));
}

for (const [format, [, , ...statements]] of Object.entries(LAYOUTS)) {
  test(`the ${format} pack has the statement in both languages, and private boards`, () => {
    const folder = exported(format, "--seed=7", "--count=6");
    const [english, korean] = [statements[0], statements.at(-1)].map((file) => read(folder, file));
    assert.match(english, /How high a score[^]*BOJ 19236[^]*Codetree/);
    assert.match(korean, /최고 몇 점[^]*BOJ 19236[^]*술래잡기 체스/);
    const tests = privateTests(folder, format);
    assert.equal(new Set(tests.map(([, input]) => input)).size, 6);
    for (const [, input, answer] of tests) {
      assert.equal(`${spawnSync(c()[0], { input }).stdout}\n`, answer);
    }
    if (format === "dmoj") {
      const listed = parse(read(folder, "init.yml")).test_cases.map((t) => t.in);
      assert.deepEqual(listed.slice(64), tests.map(([name]) => `${name}.in`));
    }
  });
}

test("the statement is the same in Markdown and in LaTeX", () => {
  const [markdown, latex] = [exported("oj"), exported("kattis")];
  const words = (text) =>
    text
      .replace(/^(## Example|## 예제|\\section\*\{(Source|출처))[^]*/m, "")
      .replace(/\\(begin|end)\{enumerate\}|\\\w+|^\d\. /gm, "")
      .match(/[\p{L}\d]+/gu);
  // LaTeX's default fonts have no Hangul.
  assert.doesNotMatch(read(latex, "problem_statement/problem.en.tex"), /[^\n -~]/);
  for (const language of ["en", "ko"]) {
    assert.deepEqual(
      words(read(markdown, `statement.${language}.md`)),
      words(read(latex, `problem_statement/problem.${language}.tex`)),
    );
  }
});

test("no public route gives the private boards, even for their seed", async () => {
  const shown = await served("/tests");
  for (const profile of ["uniform", "live", "long"]) {
    const body = JSON.stringify({ seed: 7, count: 100, profile });
    shown.push(...(await served("/generate", { method: "POST", body })));
  }
  const inputs = new Set(shown.map(({ input }) => input));
  const tests = privateTests(exported("oj", "--seed=7", "--count=20"));
  assert.equal(tests.filter(([, input]) => !inputs.has(input)).length, 20);
});

test("a seed that export chose gives the same boards again, and the next one others", () => {
  const folder = scratchFolder();
  const seed = Number(exportTo(folder, "oj", "--count=3").stderr.match(/^seed (\d+)\n$/)[1]);
  const from = (other) => privateTests(exported("oj", `--seed=${other}`, "--count=3"));
  assert.deepEqual(from(seed), privateTests(folder));
  assert.notDeepEqual(from(seed + 1), privateTests(folder));
});

test("a folder name that Kattis would refuse gets a warning", () => {
  const { status, stderr } = exportTo(join(scratchFolder(), "My-Shark/"), "kattis");
  assert.equal(status, 0);
  assert.match(stderr, /rename "My-Shark"/);
});

test("one file in the way stops the whole export, unless --force replaces it", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "mine"), "mine");
  symlinkSync("mine", join(folder, "init.yml"));
  const { status, stderr } = exportTo(folder, "dmoj", "--count=1");
  assert.equal(status, 2);
  assert.match(stderr, /init.yml exists, so nothing was written; --force/);
  assert.doesNotMatch(stderr, /^seed/m);
  assert.deepEqual(readdirSync(folder), ["init.yml", "mine"]);

  assert.equal(exportTo(folder, "dmoj", "--force").status, 0);
  assert.match(read(folder, "init.yml"), /^test_cases:/);
  assert.equal(read(folder, "mine"), "mine");
});

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

for (const [format, [tests]] of Object.entries(LAYOUTS)) {
  test(`--force shrinks a ${format} pack to what it says, and keeps other files`, () => {
    const folder = exported(format, "--seed=7", "--count=20");
    const mine = [join(tests, "mine.in"), join(tests, "private-notes.txt")];
    for (const name of mine) writeFileSync(join(folder, name), "mine");
    for (const [flags, count] of [[["--seed=8", "--count=5"], 69], [[], 64]]) {
      const { stdout } = exportTo(folder, format, "--force", ...flags);
      assert.match(stdout, new RegExp(`^Wrote ${count} tests`));
      assert.deepEqual(filesIn(folder), [...filesIn(exported(format, ...flags)), ...mine].sort());
    }
  });
}

for (const [what, change] of Object.entries({
  "was edited": (folder) => writeFileSync(join(folder, "test/private-0003.out"), "1\n"),
  "is the user's": (folder) =>
    writeFileSync(join(folder, "test/private-0004.in"), samples[0].input),
  "has no receipt": (folder) => rmSync(join(folder, "teenshark-export.txt")),
})) {
  test(`a private test that ${what} is neither deleted nor left in a smaller pack`, () => {
    const folder = exported("oj", "--seed=7", "--count=3");
    change(folder);
    const before = [filesIn(folder), read(folder, "test/private-0001.in")];
    const { status, stdout, stderr } = exportTo(folder, "oj", "--force", "--seed=8", "--count=1");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /private-000\d.(in|out) would be an extra test/);
    assert.deepEqual([filesIn(folder), read(folder, "test/private-0001.in")], before);
  });
}

test("--force doesn't turn a file into a folder or a folder into a file", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "data"), "");
  mkdirSync(join(folder, "init.yml"));
  assert.equal(exportTo(folder, "kattis", "--force").status, 2);
  assert.equal(exportTo(folder, "dmoj", "--force").status, 2);
  assert.deepEqual(readdirSync(folder), ["data", "init.yml"]);
});

for (const profile of ["uniform", "live", "long", undefined]) {
  test(`generate gives the boards of POST /generate for ${profile ?? "no"} profile`, async () => {
    const request = { seed: 2 ** 32 - 1, count: 20, profile };
    const tests = await served("/generate", { method: "POST", body: JSON.stringify(request) });
    const given = Object.entries(request).filter(([, value]) => value);
    const { stdout, stderr } = run(["generate", ...given.map(([k, value]) => `--${k}=${value}`)]);
    assert.deepEqual([stdout, stderr], [tests.map(({ input }) => input).join("\n"), ""]);
    const answers = tests.map(({ answer }) => `${answer}\n`).join("");
    assert.equal(run(["solve"], { input: stdout }).stdout, answers);
  });
}

test("generate prints one board, and the seed that it chose", () => {
  const { stdout, stderr } = run(["generate"]);
  assert.match(stdout, /^(\d+( \d+){7}\n){4}$/);
  assert.equal(run(["generate", "--seed", stderr.match(/^seed (\d+)\n$/)[1]]).stdout, stdout);
});

test("bad usage is exit status 2, names the cause and writes nothing", () => {
  const cwd = scratchFolder();
  for (const [args, message] of [
    ["generate --profile short", /uniform, live or long, not "short"/],
    ["generate --seed 4294967296", /--seed must be/],
    ["generate --count 0", /--count must be/],
    ["export --format boj out", /oj, kattis, domjudge or dmoj, not "boj"/],
    ["export --format oj --seed 1 out", /--seed needs --count/],
    ["export --format oj --count 10000 out", /--count must be/],
    ["export --format oj", /one folder/],
    ["export --format oj ", /one folder/],
    ["export out", /give a format/],
  ]) {
    const { status, stdout, stderr } = run(args.split(" "), { cwd });
    assert.deepEqual([status, stdout, readdirSync(cwd)], [2, "", []]);
    assert.match(stderr, message);
  }
});
