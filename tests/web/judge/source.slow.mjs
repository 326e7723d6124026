// The box for a Python program, as far as it works with no Python.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { serve } from "../../support/teenshark.mjs";
import { newPage, openTab, playground, shows, withBrowser } from "../playground.mjs";
import { EXTRAS } from "./tab.mjs";

async function run(page) {
  await openTab(page, "judge");
  await page.fill("#judge-source", "print(33)");
  await page.click("#judge-run");
}

playground("the source box", async (visit) => {
  await visit("Tab indents, and there is a way out", async (page) => {
    const hasFocus = () => page.$eval("#judge-source", (box) => box === document.activeElement);
    async function after(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      return page.inputValue("#judge-source");
    }
    await openTab(page, "judge");
    await page.fill("#judge-source", "if x:\n");
    assert.equal(await after("Tab", "y"), "if x:\n    y");
    assert.equal(await after("Control+a", "Tab"), "    if x:\n        y");
    assert.equal(await after("Shift+Tab", "Shift+Tab"), "if x:\ny");
    assert.equal(await after("Control+z"), "if x:\n    y");

    assert.equal(await after("Escape", "Tab"), "if x:\n    y");
    assert.ok(!(await hasFocus()));
    await after("Shift+Tab");
    assert.ok(await hasFocus());
    assert.equal(await after("Tab"), "if x:\n    y", "passing through changes nothing");
    assert.ok(!(await hasFocus()));

    await page.fill("#judge-source", "if x:\n\ty\n");
    assert.equal(await after("Tab"), "if x:\n\ty\n\t");
  });

  await visit("the page says that the extras are missing", { failing: true }, async (page) => {
    await run(page);
    await shows(page, "#judge-report", /^No verdictThis server has no Python.*The extras/);
  });
});

withBrowser("a proxy's policy that blocks Python is named", async (t, _, browser) => {
  const server = await serve(["--extras", EXTRAS]);
  t.after(() => server.stop());
  let policy;
  const proxy = createServer((asked, response) => {
    const forward = request(server.url + asked.url, { method: asked.method }, (reply) => {
      const headers = { ...reply.headers, "content-security-policy": policy };
      reply.pipe(response.writeHead(reply.statusCode, headers));
    });
    asked.pipe(forward.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());

  const page = await newPage(browser);
  for (policy of ["default-src 'self' data:", "worker-src 'none'"]) {
    await page.goto(`http://127.0.0.1:${proxy.address().port}`);
    await run(page);
    await shows(page, "#judge-report", /^No verdictThis site's Content-Security-Policy/);
  }
});
