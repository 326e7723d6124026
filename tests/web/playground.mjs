// What the browser tests share: one Chromium for a file, a server for each group of tests, and a
// fresh profile for each test.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { serve, until } from "../support/teenshark.mjs";
import { launch } from "./chromium.mjs";

// Chromium logs each failed request by itself, and some tests make requests fail.
const FAILED_REQUEST = /^Failed to load resource/;
/** Only a failing test waits this long, so there is room for a busy machine. */
const PATIENCE_MS = 90_000;
const PROFILE = {
  locale: "en-US",
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
  // The layout is the same, with a sixteenth of the pixels to paint.
  deviceScaleFactor: 0.25,
};

let launching;
let hasGroups = false;

/** Runs `body(t, server, browser)` as one test, and then stops the server and closes the pages. */
export function withBrowser(name, body) {
  if (!hasGroups) after(async () => (await launching)?.close());
  hasGroups = true;
  test(name, async (t) => {
    const server = await serve();
    t.after(() => server.stop());
    launching ??= launch();
    const browser = await launching;
    t.after(() => Promise.all(browser.contexts().map((context) => context.close())));
    await body(t, server, browser);
  });
}

/** Opens a page in a fresh profile. */
export async function newPage(browser, options = {}) {
  const page = await browser.newPage({ ...PROFILE, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

async function runVisit(server, browser, { hash = "", failing = false, ...options }, steps) {
  const page = await newPage(browser, options);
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
}

/**
 * Gives `body` a function `visit(name, [options], steps)`, which runs `steps(page, server)` as a
 * test in a fresh profile, once the page has drawn a board. Any console error fails the test.
 */
export function playground(name, body) {
  withBrowser(name, (t, server, browser) =>
    body((title, ...rest) => {
      const steps = rest.pop();
      const [options = {}] = rest;
      return t.test(title, () => runVisit(server, browser, options, steps));
    }),
  );
}

/** Waits until an element's text is the string, or matches the pattern. */
export async function shows(page, selector, expected) {
  const fits = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  const deadline = Date.now() + PATIENCE_MS;
  // Each look costs CPU, so a long wait takes few.
  for (let pause = 20; ; pause = Math.min(pause * 2, 320)) {
    const text = await page.textContent(selector);
    if (fits(text)) return;
    assert.ok(Date.now() < deadline, `${selector} shows "${text}", not "${expected}"`);
    await sleep(pause);
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const openTab = (page, mode) => page.check(`#tabs [value=${mode}]`);

/** Presses a button, and returns what it copied. */
export async function copied(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(selector);
  return until(() => page.evaluate(() => navigator.clipboard.readText()));
}

/** The position in the viewer, as text. */
export const position = (page) => copied(page, "#copy-position");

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

/** For a reply that should change nothing: a page has seen it once it has read a later one. */
export const caughtUp = (page) => page.evaluate(async () => (await fetch("healthz")).json());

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
    await caughtUp(page);
  };
}
