// The playground's main path in Firefox, driven over WebDriver BiDi.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { must } from "../../support/command.mjs";
import { serve } from "../../support/teenshark.mjs";
import { lineOf, RIGHT, SWAP, useExtras, WRONG } from "./tab.mjs";

useExtras();

test("Firefox judges Python, and shows the first wrong step", async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const executablePath = must("sh", ["-c", "command -v firefox-esr"]).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1200, height: 900 });

  const textOf = async (selector) =>
    (await page.waitForSelector(selector)).evaluate((node) => node.textContent);
  async function judge(source) {
    await page.waitForSelector("#judge-progress[hidden]");
    await page.$eval(
      "#judge-source",
      (box, text) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
      },
      source,
    );
    await page.click("#judge-run");
    return textOf("#judge-report h3");
  }

  await page.goto(server.url);
  await page.waitForSelector("#viewer >>> #caption:not(:empty)");
  await page.click("#tabs [value=judge]");
  assert.equal(await judge("def f(:"), "Syntax error");
  const recursion = "import sys; sys.setrecursionlimit(10**4)\ndef f(): f()\nf()";
  assert.equal(await judge(recursion), "Runtime error");
  assert.equal(await judge("while True: pass"), "Time limit exceeded");
  await page.waitForSelector("#judge-report mark");
  assert.equal(await judge(RIGHT), "Accepted");
  assert.equal(await judge(WRONG), "Wrong answer");
  assert.equal(await textOf("#judge-report mark i"), `${lineOf(WRONG, SWAP)}`);
  await page.waitForSelector("#viewer >>> #finding .differs");
  assert.deepEqual(errors, []);
});
