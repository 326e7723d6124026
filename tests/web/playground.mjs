// What the browser tests share: one server and one Chromium for a file, and a page for each test.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { serve, until } from "../support/teenshark.mjs";
import { launch } from "./chromium.mjs";

// Chromium logs each failed request by itself, and some tests make requests fail.
const FAILED_REQUEST = /^Failed to load resource/;

/** Runs `body(t, server, browser)` as one test, and stops both afterwards. */
export function withBrowser(name, body) {
  test(name, async (t) => {
    const server = await serve();
    t.after(() => server.stop());
    const browser = await launch();
    t.after(() => browser.close());
    await body(t, server, browser);
  });
}

/**
 * Gives `body` a function `visit(name, [options], steps)`, which runs `steps(page, server)` as a
 * test in a fresh profile, once the page has drawn a board. Any console error fails the test.
 */
export function playground(name, body) {
  withBrowser(name, (t, server, browser) =>
    body((title, ...rest) =>
      t.test(title, async () => {
        const steps = rest.pop();
        const { hash = "", failing = false, ...options } = rest[0] ?? {};
        const permissions = ["clipboard-read", "clipboard-write"];
        const defaults = { locale: "en-US", reducedMotion: "reduce", permissions };
        const page = await browser.newPage({ ...defaults, ...options });
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => {
          const expected = failing && FAILED_REQUEST.test(message.text());
          if (message.type() === "error" && !expected) errors.push(message.text());
        });
        try {
          await page.goto(`${server.url}/${hash}`);
          await shows(page, "#caption", /./);
          await steps(page, server);
        } finally {
          await page.unrouteAll({ behavior: "ignoreErrors" });
          await page.close();
          assert.deepEqual(errors, []);
        }
      }),
    ),
  );
}

/** Waits until an element's text is the string, or matches the pattern. */
export async function shows(page, selector, expected) {
  const text = () => page.textContent(selector);
  const fits = (found) => (expected.test ? expected.test(found) : found === expected);
  await until(async () => fits(await text())).catch(async () => {
    assert.fail(`${selector} shows "${await text()}", not "${expected}"`);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const openTab = (page, mode) => page.check(`#tabs [value=${mode}]`);

/** Presses a button, and returns what it copied. */
export async function copied(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(selector);
  return until(() => page.evaluate(() => navigator.clipboard.readText()));
}

export async function paste(page, text) {
  await openTab(page, "edit");
  await page.fill("#paste", text);
  await page.click("#read");
}

/** What axe-core finds serious or critical on the page. */
export async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

/** Holds back the next request to a route, and returns a function that lets its reply through. */
export async function hold(page, pattern) {
  let caught;
  const held = new Promise((resolve) => (caught = resolve));
  let count = 0;
  // With the option `times`, a route's expiry can let another one's held request go.
  await page.route(pattern, (route) => (count++ ? route.fallback() : caught(route)));
  return async () => {
    const route = await held;
    await route.fulfill({ response: await route.fetch() });
    // Often nothing should happen now, so there is no event to wait for.
    await page.waitForTimeout(300);
  };
}
