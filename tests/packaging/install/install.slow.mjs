// What `cmake --install` gives, used from outside the checkout.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { build, root, samples, sanitized, serve } from "../../support/teenshark.mjs";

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
    // A repository of its own, so that this tests the files as they are now, committed or not.
    mkdirSync("repository");
    for (const name of ["CMakeLists.txt", "include", "src"]) {
      cpSync(join(root, name), join("repository", name), { recursive: true });
    }
    const script = `git init -qb main && git add . &&
      git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test`;
    must("sh", ["-c", script], { cwd: "repository" });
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
