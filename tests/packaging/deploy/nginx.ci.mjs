// Runs deploy/nginx.conf inside a site whose own rules would break the playground.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { freePort } from "../../support/port.mjs";
import { root, samples, serve, until } from "../../support/teenshark.mjs";

const SITE_POLICY = "default-src 'self'";

async function startSite(t, server) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755); // the workers are not root
  const port = await freePort();
  const recipe = readFileSync(join(root, "deploy/nginx.conf"), "utf8");
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "site.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${kinds.map((kind) => `${kind}_temp_path ${kind};`).join("\n")}
      server {
        listen 127.0.0.1:${port};
        add_header Content-Security-Policy "${SITE_POLICY}" always;
        location ~ \\.m?js$ { return 404; }
        ${recipe.replace("http://127.0.0.1:8080", server.url)}
      }
    }`,
  );
  const args = ["-p", `${folder}/`, "-c", "site.conf", "-e", "stderr"];
  const nginx = spawn("nginx", args, { stdio: "inherit" });
  t.after(() => nginx.kill());
  const site = `http://127.0.0.1:${port}`;
  await until(() => {
    assert.equal(nginx.exitCode, null);
    return fetch(`${site}/site.js`).catch(() => false);
  });
  return site;
}

test("teenshark under a path prefix", async (t) => {
  const server = await serve(["--extras", join(root, "build/extras")]);
  t.after(server.stop);
  const site = await startSite(t, server);

  await t.test("the prefix without its slash leads to the playground", async () => {
    const { status, headers } = await fetch(`${site}/shark?lang=ko`, { redirect: "manual" });
    assert.deepEqual([status, headers.get("location")], [301, "/shark/?lang=ko"]);
  });

  await t.test("pages and Python come whole, with the service's policy alone", async () => {
    const bytes = async (reply) => Buffer.from(await reply.arrayBuffer());
    const policy = (reply) => reply.headers.get("content-security-policy");
    assert.equal(policy(await fetch(`${site}/site.js`)), SITE_POLICY);
    const python = ["judge/worker.js", "extras/pyodide/pyodide.asm.wasm"];
    for (const path of ["", "docs", "teenshark-game.js", ...python]) {
      const asBrowser = { headers: { accept: "text/html" } };
      const direct = await fetch(`${server.url}/${path}`, asBrowser);
      const proxied = await fetch(`${site}/shark/${path}`, asBrowser);
      assert.equal(proxied.status, 200, path);
      assert.equal(policy(proxied), policy(direct), path);
      assert.ok((await bytes(proxied)).equals(await bytes(direct)), path);
    }
  });

  await t.test("a body over nginx's default limit is solved", async () => {
    const boards = Array(9000).fill(samples[0].input);
    const body = JSON.stringify({ boards }).padEnd(3 << 20);
    const reply = await fetch(`${site}/shark/solve/batch`, { method: "POST", body });
    assert.equal(reply.status, 200, await reply.text());
  });

  await t.test("the metrics are not public", async () => {
    for (const path of ["metrics", "%6detrics", "/metrics", "metrics?x", "metrics%3F"]) {
      assert.equal((await fetch(`${site}/shark/${path}`)).status, 404, path);
    }
  });
});
