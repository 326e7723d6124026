import assert from "node:assert/strict";
import { test } from "node:test";
import { must } from "../../support/command.mjs";
import { samples, serve } from "../../support/teenshark.mjs";

test("promtool accepts the metrics of a server that has been used", async (t) => {
  const server = await serve();
  t.after(server.stop);
  for (const path of ["/solve", "/solve/batch", "/step", "/healthz", "/nowhere"]) {
    for (const body of [samples[0].input, "{"]) {
      await (await fetch(server.url + path, { method: "POST", body })).text();
    }
  }
  const input = await (await fetch(`${server.url}/metrics`)).text();
  assert.match(input, /^# TYPE \w+ histogram$/m); // promtool also accepts an empty page
  must("promtool", ["check", "metrics"], { input });
});
