// Runs the core's unit tests under qemu-user, for the search paths that an x86-64 host never takes.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../support/command.mjs";
import { build, root } from "../support/teenshark.mjs";

const folder = scratchFolder();
const compiler = "aarch64-linux-gnu-gcc";

/** Unpacks Check for arm64, with package lists of its own so that the system's stay as they are. */
function unpackCheck() {
  mkdirSync(join(folder, "lists/partial"), { recursive: true });
  const options = [
    "APT::Architecture=arm64",
    "APT::Architectures=arm64",
    `Dir::Cache=${folder}`,
    `Dir::State::Lists=${folder}/lists`,
  ].flatMap((option) => ["-o", option]);
  must("apt-get", [...options, "update"]);
  must("apt-get", [...options, "download", "check", "libsubunit-dev"], { cwd: folder });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".deb"))) {
    must("dpkg", ["--extract", name, "."], { cwd: folder });
  }
  return [`-I${folder}/usr/include`, `-L${folder}/usr/lib/aarch64-linux-gnu`];
}

function buildForArm() {
  const core = join(folder, "build");
  const options = ["-DCMAKE_SYSTEM_NAME=Linux", "-DTEENSHARK_CLI=OFF", "-DTEENSHARK_WERROR=ON"];
  must("cmake", ["-S", root, "-B", core, `-DCMAKE_C_COMPILER=${compiler}`, ...options]);
  must("cmake", ["--build", core]);

  const program = join(folder, "test_core");
  const args = [
    ...["-O2", "-static", "-o", program, `-DCASES_DIR="${root}/tests/cases"`],
    ...["-I.", "-I../include", "-I../src", `-L${core}/src/core`, ...unpackCheck()],
    ...["core/library.test.c", "support/unit.c"],
    ...["support/reference/reference.c", "support/reference/boards.c"],
    ...["-lteenshark", "-lcheck_pic", "-lsubunit", "-lm"],
  ];
  must(compiler, args, { cwd: join(root, "tests") });
  return program;
}

const ALL_PASSED = /^100%: Checks: [1-9]/m;

test("on arm64 the search uses NEON, and passes", () => {
  const program = buildForArm();
  assert.match(must("nm", [program]), / teenshark_search_vector$/m);
  assert.match(must("qemu-aarch64", [program]), ALL_PASSED);
});

// This model of CPU has no SSSE3, so one such instruction would end the program with SIGILL.
test("the default build passes on an x86-64 without SSSE3", () => {
  const program = join(build, "tests/test_core_library");
  assert.match(must("qemu-x86_64", ["-cpu", "qemu64", program]), ALL_PASSED);
});
