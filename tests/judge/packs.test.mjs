// `teenshark export` and `teenshark generate`: boards for other tools.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { scratchFolder } from "../support/command.mjs";
import { run, samples, serve } from "../support/teenshark.mjs";
import { c, python3 } from "./programs.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const exportTo = (folder, format, ...flags) =>
  run(["export", "--format", format, ...flags, folder]);

function exported(format) {
  const folder = join(scratchFolder(), "new/shark1");
  const { status, stderr } = exportTo(folder, format);
  assert.deepEqual([status, stderr], [0, ""]);
  return folder;
}

/** The [name, input, answer] of each test in a folder. */
function testsIn(folder, extension) {
  const names = readdirSync(folder).flatMap((file) => file.match(/.*(?=\.in$)/) ?? []);
  return names.map((name) => [name, read(folder, `${name}.in`), read(folder, name + extension)]);
}

async function served(path, request) {
  const server = await serve();
  const reply = await (await fetch(server.url + path, request)).json();
  await server.stop();
  return reply.tests;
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
  const start = (script, input) => spawnSync(python3, ["-S", join(folder, script)], { input });
  const validate = (input) => start("input_validators/validate.py", input).status;
  assert.equal(parse(read(folder, "problem.yaml")).name, "Teenage Shark");
  assert.match(read(folder, "problem_statement/problem.en.tex"), /^\\problemname\{[^]*\.\n$/);

  const shown = testsIn(join(folder, "data/sample"), ".ans");
  const tests = [...shown, ...testsIn(join(folder, "data/secret"), ".ans")];
  assert.deepEqual(
    shown.map(([, input]) => input),
    samples.map(({ input }) => input),
  );
  for (const [name, input, answer] of tests) {
    assert.equal(validate(input), 42, name);
    assert.equal(String(start("submissions/accepted/solution.py", input).stdout), answer, name);
  }
  for (const [from, to] of [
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
  ]) {
    assert.equal(validate(samples[0].input.replace(from, to)), 43, `${from} to ${to}`);
  }
  await assertIsSuite(tests);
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
  const { status, stderr } = exportTo(folder, "dmoj");
  assert.equal(status, 2);
  assert.match(stderr, /init.yml exists, so nothing was written; --force/);
  assert.deepEqual(readdirSync(folder), ["init.yml", "mine"]);

  assert.equal(exportTo(folder, "dmoj", "--force").status, 0);
  assert.match(read(folder, "init.yml"), /^test_cases:/);
  assert.equal(read(folder, "mine"), "mine");
});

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
    ["export --format boj out", /oj, kattis or dmoj, not "boj"/],
    ["export --format oj", /one folder/],
    ["export --format oj ", /one folder/],
    ["export out", /give a format/],
  ]) {
    const { status, stdout, stderr } = run(args.split(" "), { cwd });
    assert.deepEqual([status, stdout, readdirSync(cwd)], [2, "", []]);
    assert.match(stderr, message);
  }
});
