// /docs, which shows the contract in the extras' viewer, and both pages behind a proxy.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { serve } from "../../support/teenshark.mjs";
import { RIGHT, useExtras } from "../judge/tab.mjs";
import { newPage, openTab, shows, withBrowser } from "../playground.mjs";

const PREFIX = "/puzzles/shark";

/** Starts a proxy that serves nothing outside the prefix, and returns its address with that. */
async function behindProxy(t, server) {
  const proxy = createServer((request, response) => {
    if (!request.url.startsWith(PREFIX)) return response.writeHead(404).end();
    const { method, headers } = request;
    const url = server.url + request.url.slice(PREFIX.length);
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    request.pipe(forward(url, { method, headers }, relay).on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}${PREFIX}`;
}

/** The red, green and blue of an element's text. */
async function inkOf(page, selector) {
  const color = await page.$eval(selector, (node) => getComputedStyle(node).color);
  return color.match(/\d+/g).slice(0, 3).map(Number);
}

withBrowser("a page that lacks its files says why", async (t, server, browser) => {
  const base = await behindProxy(t, server);
  const page = await newPage(browser);
  await page.goto(`${base}/docs`);
  await page.getByRole("heading", { name: "This server has no API viewer" }).waitFor();
  assert.doesNotMatch(await page.innerText("#missing"), /scripts\/|build\//);

  await page.goto(base);
  assert.match(await page.innerText("body"), /^This page's files didn't load.* slash/);
});

withBrowser("under a path prefix", async (t, _, browser) => {
  useExtras();
  const server = await serve();
  t.after(() => server.stop());
  const base = `${await behindProxy(t, server)}/`;
  const viewport = { width: 360, height: 640 };
  const page = await newPage(browser, { viewport, colorScheme: "dark" });
  const complaints = [];
  page.on("console", (message) => {
    if (message.type() === "error") complaints.push(message.text());
  });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (sent) => {
    if (!sent.url().startsWith(base)) complaints.push(sent.url());
  });

  await t.test("/docs tries a request, on a phone in the dark", async () => {
    await page.goto(`${base}docs`);
    await page.click('.opblock-post [data-path="/solve"]');
    await page.click("button.execute");
    await shows(page, ".live-responses-table", /"max_score": 33/);
    assert.ok(await page.isHidden("#missing"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    for (const label of [".examples-select__section-label", "td.header-col"]) {
      assert.ok(Math.min(...(await inkOf(page, label))) > 160, `${label} is too dark`);
    }
  });

  await t.test("the playground plays, and runs Python", async () => {
    await page.click("nav :text-is('Playground')");
    await shows(page, "#caption", /./);
    assert.ok(await page.isHidden("#unloaded"));
    assert.equal(await page.$eval("[rel=icon]", (link) => link.href), `${base}icon.svg`);
    await page.goto(`${base}#mode=play&moves=22`);
    await shows(page, "#score", "22");
    await shows(page, "#curl", /puzzles\/shark\/step/);

    await openTab(page, "judge");
    await page.fill("#judge-source", RIGHT);
    await page.click("#judge-run");
    await page.getByRole("heading", { name: "Accepted" }).waitFor();
  });
  assert.deepEqual(complaints, []);
});
