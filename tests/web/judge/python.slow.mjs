// Python programs, pasted into the playground. Python is slow to load, so one page serves most of
// these tests in turn, and interpreter.slow.mjs has all that needs no page.
import assert from "node:assert/strict";
import { samples, until } from "../../support/teenshark.mjs";
import { copied, hold, openTab, playground, press, shows } from "../playground.mjs";
import { assertLooksRight } from "./looks.mjs";
import { changed, lineOf, RIGHT, SWAP, useExtras, WRONG } from "./tab.mjs";

useExtras();

const REPORT = "#judge-report";
const MARKED = "#judge-report mark";
const SOURCE = "#judge-source";
const ACCEPTED = /^AcceptedPassed 64 of 64\.$/;

async function start(page, source) {
  await page.fill(SOURCE, source);
  await page.click("#judge-run");
}

/** Waits for a report, and until Python is idle again, so that the next click can't mean Stop. */
async function reported(page, expected) {
  await page.waitForSelector(`${REPORT} h3`);
  await page.waitForSelector("#judge-progress", { state: "hidden" });
  await shows(page, REPORT, expected);
}

async function judge(page, source, expected) {
  await start(page, source);
  await reported(page, expected);
}

async function openFile(page, ...parts) {
  const buffer = Buffer.concat(parts.map((part) => Buffer.from(part)));
  await page.fill(SOURCE, "");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await chooser).setFiles({ name: "a.py", mimeType: "text/plain", buffer });
  await until(() => page.inputValue(SOURCE));
  await page.click("#judge-run");
}

async function downloadThatFails(page) {
  await page.context().route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await judge(page, RIGHT, /^No verdictPython didn't load/);
  await page.context().unrouteAll();
  await judge(page, RIGHT, ACCEPTED);
  await page.fill(SOURCE, WRONG);
  await shows(page, REPORT, "");
}

async function errorsAndTheirLines(page) {
  await judge(page, `pass\nprint(${"1, ".repeat(80)}`, /^Syntax error.*'\(' was never closed/);
  await shows(page, MARKED, /^2print/);
  await assertLooksRight(page);
  await judge(page, "\u00a0pass", /^Syntax error.*invisible/s);
  await judge(page, "import numpy", /^Missing module.*numpy/);

  const inLibrary = "import json\n\ndef read():\n    return json.loads('[')\n\nread()";
  await judge(page, inLibrary, /^Runtime error.*JSONDecodeError.*line 6 → read, line 4/s);
  await shows(page, MARKED, "4    return json.loads('[')");
  await judge(page, "print('<b>\\0\\ud7ff', 16.0)", /^Wrong answer.*<b>.*16\.0/s);
}

async function filesAndEncodings(page) {
  const sharkInCp949 = [0xbb, 0xf3, 0xbe, 0xee];
  const program = ["assert '", sharkInCp949, "' == '\\uc0c1\\uc5b4'\n", RIGHT];
  await openFile(page, "pass\n", ...program);
  await reported(page, /^No verdict.*UTF-8.*Edit line 2$/s);
  const opensInput = "import sys; sys.stdin = open('input.txt')\n";
  await openFile(page, "# -*- coding: cp949 -*-\n", opensInput, ...program);
  await reported(page, /^AcceptedPassed 64 of 64\.Your program opens input\.txt/);
}

async function firstWrongStep(page) {
  const sent = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));
  const leaky = "import traceback\ntry: my_secret\nexcept: traceback.print_stack()\nmy_secret";
  await judge(page, leaky, /^Runtime error.*NameError: name 'my_secret'/s);

  const source = changed(WRONG, "def swim", "# my_secret\ndef swim");
  const release = await hold(page, "**/diagnose*");
  await start(page, source);
  await shows(page, "#judge-activity", /^Looking for the first wrong step: \d+ of 16/);
  await shows(page, REPORT, /^Wrong answer(?!.*first wrong step)/s);
  await release();
  await page.unrouteAll();
  await reported(page, /^Wrong answerPassed \d+ of 64\.The first wrong step.*fish \d+/is);
  await shows(page, REPORT, /What the wrong steps share.*row 0/s);
  assert.doesNotMatch(await page.textContent(REPORT), /print/);
  const line = lineOf(source, SWAP);
  await shows(page, MARKED, new RegExp(`^${line} +sea\\[r\\]\\[c\\], sea`));
  await page.locator("#finding .differs").first().waitFor();
  await press(page, `Edit line ${line}`);
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd).trim();
  assert.equal(await page.$eval(SOURCE, selected), SWAP);

  await page.click("#language");
  await shows(page, `${REPORT} h4 + p`, /\d+번 물고기/);
  const prose = await page.locator(`${REPORT} :is(h3, h4, p, dt, button)`).allTextContents();
  assert.doesNotMatch(prose.join(" "), /[a-z]/i);
  await assertLooksRight(page);
  await page.click("#language");
  await shows(page, `${REPORT} h4 + p`, /fish/);

  sent.push(page.url(), await copied(page, "#copy-link"), await page.textContent("#curl"));
  assert.ok(sent.some((request) => request.includes("/diagnose")));
  assert.deepEqual(sent.filter((request) => /my_secret|sea\[|swim|hunt/.test(request)), []);
}

/** A tab that a page opens starts as that page would after a reload, and leaves it its Python. */
async function reload(page) {
  const [source, report] = [await page.inputValue(SOURCE), await page.textContent(REPORT)];
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void open(location.href));
  const copy = await opening;
  await shows(copy, REPORT, report);
  await copy.locator("#finding .differs").first().waitFor();
  assert.equal(await copy.inputValue(SOURCE), source);
  assert.deepEqual(asked.filter((url) => /extras|worker/.test(url)), []);

  await copy.fill(SOURCE, "edited");
  assert.equal(await copy.locator("#finding .differs").count(), 0);
  await copy.reload();
  await shows(copy, "#caption", /./);
  assert.equal(await copy.textContent(REPORT), "");
  await copy.close();
}

/** Starts a program that is right on the first board, and lets its time on the second run out. */
async function hang(page, how) {
  const loop = `def loop():\n  while board == ${JSON.stringify(samples[1].input)}: pass`;
  await start(page, `board = open(0).read()\n${loop}\n${how}\nprint(${samples[0].answer})`);
  await shows(page, "#judge-activity", "1 of 64 boards");
  await page.clock.fastForward(10_000);
}

async function limits(page) {
  await page.clock.install();
  const raises = changed(WRONG, "    best = 0\n", "    best = 1 // 0\n");
  await judge(page, raises, /^Runtime errorPassed 0.*The first wrong step.*ZeroDivisionError/s);

  await hang(page, "import threading; threading.Thread(target=loop).start()");
  await reported(page, /^No verdictYour program started a thread/);
  await hang(page, "loop()");
  await reported(page, /^Time limit exceededPassed 1 of 2\..*sample 2/s);
  await shows(page, MARKED, /while board/);

  await start(page, "a = []\nwhile True: a.append(bytes(1 << 26))");
  await shows(page, REPORT, /^Memory limit exceeded/);
  await start(page, RIGHT);
  await press(page, "Stop");
  await shows(page, REPORT, /^No verdictYou stopped/);
  await until(() => page.workers().length === 0);
}

playground("Python in the browser", (visit) =>
  visit("on one page", { failing: true }, async (page) => {
    await openTab(page, "judge");
    await downloadThatFails(page);
    await errorsAndTheirLines(page);
    await filesAndEncodings(page);
    await firstWrongStep(page);
    await reload(page);
    await limits(page);
  }),
);
