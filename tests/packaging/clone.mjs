import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { must, scratchFolder } from "../support/command.mjs";
import { root } from "../support/teenshark.mjs";

/**
 * Clones the project from a file:// URL into the folder, and returns that. The repository is made
 * here, so that it has the files as they are now, committed or not, but none that git ignores.
 */
export function cloneProject(folder) {
  const origin = scratchFolder();
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const name of must("git", list, { cwd: root }).split("\0")) {
    if (name && existsSync(join(root, name))) cpSync(join(root, name), join(origin, name));
  }
  const commit = `git init -qb main && git add . &&
    git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test`;
  must("sh", ["-c", commit], { cwd: origin });
  must("git", ["clone", "--quiet", `file://${origin}`, folder]);
  return folder;
}
