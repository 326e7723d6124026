// Builds the Dockerfile with buildah and runs it with podman, as root. The base image is
// bootstrapped from the Debian mirror that apt uses, so no image registry is needed.
// TEENSHARK_IMAGES may name a folder that keeps the base and the layers from one run to the next.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { must, scratchFolder } from "../../support/command.mjs";
import { cloneProject } from "../clone.mjs";

const store = process.env.TEENSHARK_IMAGES ?? scratchFolder();
export const words = (text) => text.trim().split(/\s+/);
const storage = [
  ...["--root", join(store, "root"), "--runroot", join(store, "run")],
  ...words("--storage-driver overlay --cgroup-manager cgroupfs"),
  ...words("--storage-opt overlay.skip_mount_home=true"), // or the store can't be removed
];
const engine = [...storage, ...words("--runtime runc --events-backend file")];

export const podman = (args, options) => must("podman", [...engine, ...args], options);
export const tryPodman = (args) => spawnSync("podman", [...engine, ...args], { encoding: "utf8" });

/** What every `podman run` needs here: its own default limits may be above this machine's. */
export const runnable = words("--pull never --ulimit nofile=4096:4096 --ulimit nproc=4096:4096");

/** A shell function that stands in for Docker, to run the commands of the docs as they are. */
export const dockerFunction = `docker() { verb=$1; shift
  podman ${engine.join(" ")} "$verb" ${runnable.join(" ")} "$@"; }`;

export const base = "localhost/base";
export const clone = cloneProject(join(scratchFolder(), "teenshark"));

// npm in the build must trust the certificates that npm on this machine does.
const trusted = process.env.NODE_EXTRA_CA_CERTS;

function bootstrap() {
  const [, release] = readFileSync(join(clone, "Dockerfile"), "utf8").match(/BASE=debian:(\w+)/);
  const mirrors = must("apt-get", ["indextargets", "--format", "$(REPO_URI)", "Label: Debian"]);
  const mirror = mirrors.match(/^\S+/) ?? [];
  const tarball = join(scratchFolder(), "base.tar");
  // Like Debian's own images, this one doesn't wait for the disk after each file.
  must("mmdebstrap", ["--variant=apt", "--dpkgopt=force-unsafe-io", release, tarball, ...mirror]);
  const variable = trusted ? ["--change", "ENV=NODE_EXTRA_CA_CERTS=/trusted.pem"] : [];
  podman(["import", ...variable, tarball, base]);
}

/** Builds the clone's Dockerfile. Stages that were built before are not built again. */
export function buildImage(tag, ...options) {
  const always = words(`--layers --force-rm --jobs 3 --isolation chroot --pull-never --format docker
    --build-arg BASE=${base} --build-arg REVISION=abc123`);
  const volume = trusted ? ["--volume", `${trusted}:/trusted.pem:ro`] : [];
  must("buildah", [...storage, "bud", ...always, ...volume, ...options, "--tag", tag, clone]);
  return tag;
}

/** Returns the folder where the image's files can be read until the test ends. */
export function mountImage(t, image) {
  t.after(() => podman(["image", "unmount", image]));
  return podman(["image", "mount", image]).trim();
}

if (tryPodman(["image", "exists", base]).status !== 0) bootstrap();
// This comes first because it needs the three slow stages, which can then be built at once.
export const judgeImage = buildImage("teenshark-judge", "--target", "judge");
