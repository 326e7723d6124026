// Builds the released commit from git, once for each build folder.
import { existsSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { must } from "../../support/command.mjs";
import { build, root } from "../../support/teenshark.mjs";

const COMMIT = "0fae771";

export const releasedSource = join(build, `release-${COMMIT}`);
export const releasedBuild = join(releasedSource, "build");
export const releasedBinary = join(releasedBuild, "teenshark");

if (!existsSync(releasedBinary)) {
  mkdirSync(releasedSource, { recursive: true });
  const archive = join(releasedSource, "source.tar");
  must("git", ["-C", root, "archive", "--output", archive, COMMIT]);
  must("tar", ["-xf", archive, "-C", releasedSource]);
  must("cmake", ["-S", releasedSource, "-B", releasedBuild]);
  must("cmake", ["--build", releasedBuild, "--parallel", String(availableParallelism())]);
}
