// What `cmake --install` gives, used from outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { build, root, run, samples, sanitized, serve } from "../../support/teenshark.mjs";
import { cloneProject } from "../clone.mjs";

const folder = scratchFolder();
const prefix = join(folder, "prefix");
const answer = `${samples[0].answer}\n`;
process.chdir(folder);
cpSync(join(root, "tests/packaging/install/consumer"), "consumer", { recursive: true });

// Moving the tree shows that no installed file depends on where it was put.
must("cmake", ["--install", build, "--prefix", join(folder, "first")]);
renameSync("first", prefix);
const library = must("find", [prefix, "-name", "libteenshark.a"]).trim();

function consumeWithCmake(name, options, env = {}) {
  must("cmake", ["-S", "consumer", "-B", name, ...options], { env: { ...process.env, ...env } });
  must("cmake", ["--build", name]);
  return must(join(folder, name, "consumer"), []);
}

const symbols = (...options) =>
  must("nm", ["--portability", ...options, library]).match(/^\S+(?= )/gm);

test("the installed program serves answers and its embedded files", async (t) => {
  const server = await serve([], { command: [join(prefix, "bin/teenshark")] });
  t.after(server.stop);
  const reply = await fetch(`${server.url}/solve`, { method: "POST", body: samples[0].input });
  assert.deepEqual(await reply.json(), { max_score: samples[0].answer });
  const contract = await fetch(`${server.url}/openapi.yaml`);
  assert.equal(await contract.text(), readFileSync(join(root, "openapi.yaml"), "utf8"));
});

test("it finds its extras with no flag, through a link too, or says that it has none", async () => {
  symlinkSync(join(prefix, "bin/teenshark"), "link");
  const visit = async () => {
    const server = await serve([], { command: [join(folder, "link")] });
    const reply = await fetch(`${server.url}/extras/pyodide/LICENSE`);
    await reply.text();
    await server.stop();
    return [reply.status, server.stderr.includes("no extras are installed")];
  };
  assert.deepEqual(await visit(), [200, false]);
  renameSync(join(prefix, "share/teenshark/extras"), "extras");
  assert.deepEqual(await visit(), [404, true]);
});

describe("the manual page", { skip: sanitized && "a sanitized build makes none" }, () => {
  // The defaults of these two are the number of CPUs, which the page leaves out.
  const wordsOf = (help) => help.replace(/^( +--(threads|jobs) .*) \(.*\)$/gm, "$1").match(/\S+/g);

  for (const [language, page] of [["en", "man1"], ["ko", "ko/man1"]]) {
    test(`has each command's help, word for word, in ${language}`, () => {
      const options = { env: { ...process.env, LC_ALL: "C.UTF-8" }, encoding: "utf8" };
      const file = join(prefix, "share/man", page, "teenshark.1");
      const typeset = spawnSync("groff", ["-man", "-k", "-ww", "-Tutf8", "-P-cbou", file], options);
      assert.equal(typeset.stderr, "");
      const text = typeset.stdout.normalize().replace(/\s+/g, " ");
      const commands = run(["--help"]).stdout.match(/(?<=^ {2})\w+/gm);
      for (const command of commands) {
        const [, ...help] = wordsOf(run([command, "--help", "--lang", language]).stdout);
        assert.ok(text.includes(help.join(" ")), command);
      }
    });
  }
});

describe("the library", { skip: sanitized && "a sanitized library needs its runtime" }, () => {
  for (const compiler of ["cc -std=c11", "c++ -x c++"]) {
    test(`links through pkg-config with ${compiler}`, () => {
      const env = { ...process.env, PKG_CONFIG_PATH: join(dirname(library), "pkgconfig") };
      const flags = "-Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags --libs teenshark)";
      const script = `${compiler} consumer/main.c -o solver ${flags} && ./solver`;
      assert.equal(must("sh", ["-c", script], { env }), answer);
    });
  }

  test("links through find_package", () => {
    assert.equal(consumeWithCmake("found", [`-DCMAKE_PREFIX_PATH=${prefix}`]), answer);
  });

  test("builds through FetchContent, with no other library", () => {
    cloneProject(join(folder, "repository"));
    const nothingToFind = { PKG_CONFIG_LIBDIR: folder, PKG_CONFIG_PATH: "" };
    const options = [`-DREPOSITORY=file://${folder}/repository`];
    assert.equal(consumeWithCmake("fetched", options, nothingToFind), answer);
  });

  test("exports only names with its prefix", () => {
    const exported = symbols("--extern-only", "--defined-only");
    assert.ok(exported.includes("teenshark_solve"));
    assert.deepEqual(exported.filter((name) => !name.startsWith("teenshark_")), []);
  });

  test("calls nothing that allocates or does I/O", () => {
    const harmless = /^(teenshark_|_*mem(cpy|set|cmp)|__stack_chk_|__cpu_|_GLOBAL_OFFSET_TABLE_)/;
    assert.deepEqual(symbols("--undefined-only").filter((name) => !harmless.test(name)), []);
  });

  test("has no mutable data", () => {
    const used = must("size", ["-A", library]).match(/^\.\S+(?= +[1-9])/gm);
    assert.ok(used.includes(".text"));
    assert.deepEqual(used.filter((name) => /^\.t?(data|bss)(?!\.rel\.ro)/.test(name)), []);
  });
});
