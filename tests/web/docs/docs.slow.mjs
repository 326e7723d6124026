// /docs, which shows the contract in the extras' viewer.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { test } from "node:test";
import { serve } from "../../support/teenshark.mjs";
import { launch } from "../chromium.mjs";
import { RIGHT, useExtras } from "../judge/tab.mjs";
import { openTab, press, shows } from "../playground.mjs";

const PREFIX = "/puzzles/shark";

/** Opens a page of a new server, through a proxy that serves nothing outside the prefix. */
async function open(t, path) {
  const browser = await launch();
  t.after(() => browser.close());
  const server = await serve();
  t.after(() => server.stop());
  const proxy = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    const { method, headers } = request;
    const url = server.url + request.url.slice(PREFIX.length);
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    request.pipe(forward(url, { method, headers }, relay).on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());

  const base = `http://127.0.0.1:${proxy.address().port}${PREFIX}/`;
  const page = await browser.newPage({ locale: "en-US" });
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (sent) => sent.url().startsWith(base) || complaints.push(sent.url()));
  await page.goto(base + path);
  return { page, complaints };
}

test("without the extras, /docs says what is missing", async (t) => {
  const { page } = await open(t, "docs");
  await page.getByRole("heading", { name: "This server has no API viewer" }).waitFor();
});

test("under a path prefix, /docs tries a request and the playground runs Python", async (t) => {
  useExtras();
  const { page, complaints } = await open(t, "docs");
  await page.click('.opblock-post [data-path="/solve"]');
  await press(page, "Execute");
  await shows(page, ".live-responses-table", /"max_score": 33/);
  assert.ok(await page.isHidden("#missing"));

  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await shows(page, "#caption", /./);
  await openTab(page, "judge");
  await page.fill("#judge-source", RIGHT);
  await page.click("#judge-run");
  await page.getByRole("heading", { name: "Accepted" }).waitFor();
  assert.deepEqual(complaints, []);
});
