// Runs deploy/haproxy.cfg, as it is, over two real replicas on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { must, scratchFolder } from "../../support/command.mjs";
import { freePort } from "../../support/port.mjs";
import { root, samples, serve, until } from "../../support/teenshark.mjs";

/** One request. Unlike fetch, it never tries again by itself, which would hide a failure. */
function post(url, body, options = {}) {
  return new Promise((resolve, reject) => {
    const client = url.startsWith("https") ? https : http;
    const request = client.request(url, { method: "POST", agent: false, ...options }, (reply) => {
      const { statusCode: status, headers } = reply;
      text(reply).then((body) => resolve({ status, headers, body }), reject);
    });
    request.on("error", reject).end(body);
  });
}

/** Asks from an address of its own, so as not to count against the test's client. */
async function accepts(port) {
  const socket = connect({ host: "127.0.0.1", port, localAddress: "127.0.0.9" });
  return once(socket, "connect").then(() => socket.destroy(), () => false);
}

/** `wrapper` is a command that runs HAProxy, and `host` what it calls the replicas. */
async function deploy(t, settings, { flags = [], wrapper = [], host = "127.0.0.1" } = {}) {
  const replicas = [await serve(flags), await serve(flags)];
  const port = await freePort();
  const env = {
    PATH: `${process.env.PATH}:/usr/sbin`,
    BIND: `127.0.0.1:${port}`,
    REPLICA_1: `${host}:${replicas[0].port}`,
    REPLICA_2: `${host}:${replicas[1].port}`,
    ...settings,
  };
  const [program, ...args] = [...wrapper, "haproxy", "-db", "-f", join(root, "deploy/haproxy.cfg")];
  const proxy = spawn(program, args, { env, stdio: ["ignore", "inherit", "pipe"] });
  let messages = "";
  proxy.stderr.on("data", (part) => (messages += part));
  t.after(() => {
    proxy.kill("SIGKILL");
    for (const { child } of replicas) child.kill("SIGKILL");
  });
  await until(() => (assert.equal(proxy.exitCode, null, messages), accepts(port)));
  return { port, url: `http://127.0.0.1:${port}`, replicas, messages: () => messages };
}

/** Solves the samples over 32 keep-alive connections until stopped, for a minute at most. */
function startLoad(url) {
  const agent = new http.Agent({ keepAlive: true });
  const load = { answered: 0, failures: [] };
  let deadline = Date.now() + 60_000;
  const clients = Array.from({ length: 32 }, async (_, client) => {
    const { input, answer } = samples[client % samples.length];
    while (Date.now() < deadline && load.failures.length < 10) {
      const reply = await post(`${url}/solve`, input, { agent }).catch((error) => error);
      if (reply.body === `{"max_score":${answer}}\n`) load.answered++;
      else load.failures.push(reply);
    }
  });
  load.stop = () => ((deadline = 0), Promise.all(clients).then(() => agent.destroy()));
  return load;
}

async function solvedBy(replica) {
  const metrics = await (await fetch(`${replica.url}/metrics`)).text();
  return Number(metrics.match(/_total\{route="\/solve",.*"200"\} (\d+)/)?.[1] ?? 0);
}

test("no request fails while each replica restarts and then one is killed", async (t) => {
  const flags = ["--drain-delay", "3"];
  const { url, replicas } = await deploy(t, { CLIENT_REQUESTS: "100000000" }, { flags });
  const load = startLoad(url);
  t.after(load.stop);
  const isBusy = async (replica) => {
    const before = await solvedBy(replica);
    await until(async () => load.failures.length || (await solvedBy(replica)) > before + 500);
  };

  for (const [index, replica] of [...replicas.entries()]) {
    await isBusy(replica);
    await replica.stop();
    replicas[index] = await serve([...flags, "--port", `${replica.port}`]);
    await isBusy(replicas[index]);
  }
  // Frozen first, so that it is sure to die with requests in hand.
  replicas[0].child.kill("SIGSTOP");
  await sleep(100);
  replicas[0].child.kill("SIGKILL");
  await replicas[0].exited;
  await isBusy(replicas[1]);

  await load.stop();
  assert.deepEqual(load.failures, []);
  t.diagnostic(`${load.answered} requests`);
});

async function statuses(count, url, options) {
  const seen = [];
  while (seen.length < count) seen.push((await post(url, samples[0].input, options)).status);
  return seen;
}

test("a client over its rate gets a 429, and another client doesn't", async (t) => {
  const { url } = await deploy(t, { CLIENT_REQUESTS: "3" });
  assert.deepEqual(await statuses(4, `${url}/solve`), [200, 200, 200, 429]);
  const { headers, body } = await post(`${url}/solve`, samples[0].input);
  assert.equal(headers["retry-after"], "10");
  assert.equal(headers["content-type"], "application/problem+json");
  assert.equal(JSON.parse(body).code, "rate_limited");
  assert.deepEqual(await statuses(1, `${url}/solve`, { localAddress: "127.0.0.2" }), [200]);
});

test("a page on another origin gets past the preflight, and can read the 429", async (t) => {
  for (const limit of ["CLIENT_REQUESTS", "CLIENT_LARGE_REQUESTS"]) {
    const url = `${(await deploy(t, { [limit]: "1" })).url}/solve/batch`;
    assert.deepEqual(await statuses(2, url), [200, 429]);
    const preflight = await post(url, "", { method: "OPTIONS" });
    assert.equal(preflight.status, 204);
    assert.equal(preflight.headers["access-control-allow-origin"], "*");
    assert.match(preflight.headers["access-control-allow-headers"], /Content-Type/);
    const { status, headers } = await post(url, samples[0].input);
    assert.deepEqual([status, headers["access-control-allow-origin"]], [429, "*"]);
    assert.equal(headers["access-control-expose-headers"], "Retry-After");
  }
});

test("large jobs have a lower rate of their own", async (t) => {
  const { url } = await deploy(t, { CLIENT_LARGE_REQUESTS: "2" });
  assert.deepEqual(await statuses(3, `${url}/solve/batch`), [200, 200, 429]);
  for (const path of ["/check", "/generate", "/diagnose"]) {
    assert.deepEqual(await statuses(1, url + path), [429], path);
  }
  assert.deepEqual(await statuses(1, `${url}/solve/%62atch`), [404]); // no way round the rule
  assert.deepEqual(await statuses(1, url, { path: "*://x/solve/batch" }), [400]);
  assert.deepEqual(await statuses(1, url, { path: `${url}/solve/batch` }), [429]);
  assert.match((await post(`${url}/solve?include_moves`, samples[0].input)).body, /"moves"/);
  assert.deepEqual(await statuses(1, `${url}/solve`), [200]);
});

test("a client can hold only so many connections", async (t) => {
  const { url } = await deploy(t, { CLIENT_CONNECTIONS: "2" });
  const holdOne = () => statuses(1, `${url}/solve`, { agent: new http.Agent({ keepAlive: true }) });
  assert.deepEqual([await holdOne(), await holdOne()], [[200], [200]]);
  await assert.rejects(holdOne(), { code: /ECONNRESET|EPIPE/ });
});

test("exempt clients meet no limit, and the others still do", async (t) => {
  const limits = { CLIENT_REQUESTS: "2", CLIENT_LARGE_REQUESTS: "1", CLIENT_CONNECTIONS: "2" };
  const { url } = await deploy(t, { ...limits, EXEMPT_CLIENTS: "127.0.0.2 127.0.1.0/24" });
  const batch = `${url}/solve/batch`;
  for (const localAddress of ["127.0.0.2", "127.0.1.7"]) {
    for (let held = 0; held < 4; held++) {
      const agent = new http.Agent({ keepAlive: true });
      assert.deepEqual(await statuses(1, batch, { agent, localAddress }), [200]);
    }
    const metrics = await post(`${url}/metrics`, "", { method: "GET", localAddress });
    assert.equal(metrics.status, 404);
  }
  assert.deepEqual(await statuses(2, batch), [200, 429]);
});

test("an empty EXEMPT_CLIENTS exempts nobody", async (t) => {
  const { url } = await deploy(t, { CLIENT_REQUESTS: "1", EXEMPT_CLIENTS: "" });
  assert.deepEqual(await statuses(2, `${url}/solve`), [200, 429]);
});

test("the metrics are not public", async (t) => {
  const { url } = await deploy(t, {});
  assert.equal((await fetch(`${url}/healthz`)).status, 200);
  assert.equal((await fetch(`${url}/metrics`)).status, 404);
  assert.equal((await fetch(`${url}/%6detrics`)).status, 404);
  for (const path of ["*://x/metrics", `${url}/metrics`, "/metrics?", "//metrics", "metrics"]) {
    assert.match(String((await post(url, "", { method: "GET", path })).status), /400|404/, path);
  }
});

/** A name server on loopback that knows no name. Port 53 needs root. */
async function startEmptyDns(t, address) {
  const dns = createSocket("udp4").on("message", (query, sender) => {
    query.writeUInt16BE(0x8183, 2); // a reply: no such name
    dns.send(query, sender.port, sender.address);
  });
  t.after(() => dns.close());
  await once(dns.bind(53, address), "listening");
}

test("replicas that only /etc/hosts names go on serving when DNS denies them", async (t) => {
  const folder = scratchFolder();
  await startEmptyDns(t, "127.0.53.1");
  writeFileSync(join(folder, "resolv.conf"), "nameserver 127.0.53.1\n");
  writeFileSync(join(folder, "hosts"), "127.0.0.1 replica.test\n");
  const mounts = ["hosts", "resolv.conf"].map((name) => `mount --bind "$0/${name}" /etc/${name}`);
  const wrapper = ["unshare", "--mount", "sh", "-c", `${mounts.join("&&")} && exec "$@"`, folder];
  const { url, messages } = await deploy(t, {}, { wrapper, host: "replica.test" });
  await until(() => messages().match(/going DOWN for maintenance/g)?.length === 2, 60);
  assert.deepEqual(await statuses(2, `${url}/solve`), [200, 200]);
});

test("TLS_PEM turns TLS on", async (t) => {
  const pem = join(scratchFolder(), "site.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
  must("openssl", [...request, "-out", pem, "-keyout", `${pem}.key`]);
  const { port } = await deploy(t, { TLS_PEM: pem });
  const trust = { ca: readFileSync(pem), servername: "localhost" };
  assert.deepEqual(await statuses(1, `https://127.0.0.1:${port}/solve`, trust), [200]);
});
