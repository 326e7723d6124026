// Each server here listens on "::" in a network namespace of its own, which has only loopback.
import assert from "node:assert/strict";
import { test } from "node:test";
import { must } from "../../support/command.mjs";
import { binary, serve, until } from "../../support/teenshark.mjs";

async function serveApart(t, setup) {
  const script = `ip link set lo up && ${setup} && exec "$@"`;
  const command = ["unshare", "--net", "sh", "-c", script, "sh", binary];
  const server = await serve(["--host", "::", "--access-log"], { command });
  t.after(server.stop);
  const check = [binary, "healthcheck", "--port", `${server.port}`, "--host"];
  server.check = (host) => must("nsenter", ["--net", "-t", `${server.child.pid}`, ...check, host]);
  return server;
}

test(":: takes both families, and logs each client in its own", async (t) => {
  const server = await serveApart(t, "true");
  server.check("::1");
  server.check("127.0.0.1");
  const clients = () => [...server.stdout.matchAll(/"client":"(.*?)"/g)].map((found) => found[1]);
  await until(() => clients().length === 2);
  assert.deepEqual(clients().sort(), ["127.0.0.1", "::1"]);
});

test("healthcheck finds a server on :: where IPv6 is turned off", async (t) => {
  const server = await serveApart(t, "echo 1 >/proc/sys/net/ipv6/conf/lo/disable_ipv6");
  assert.throws(() => server.check("::1"), /not healthy/);
  server.check("::");
  server.check("0::0");
});
