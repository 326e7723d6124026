// Python programs, pasted into the playground and run in its worker.
import assert from "node:assert/strict";
import { samples, until } from "../../support/teenshark.mjs";
import { changed, lineOf, RIGHT, SWAP, useExtras, WRONG } from "./tab.mjs";
import { copied, openTab, playground, press, shows } from "../playground.mjs";

useExtras();

const REPORT = "#judge-report";
const MARKED = "#judge-report mark";
const ACCEPTED = /^AcceptedPassed 64 of 64\./;
const READS = "sys.stdin.readline()";

async function start(page, source) {
  await openTab(page, "judge");
  await page.fill("#judge-source", source);
  await page.click("#judge-run");
}

/** Runs a program until Python is idle again, so that the next click can't mean Stop. */
async function judge(page, source, expected) {
  await start(page, source);
  await page.waitForSelector(`${REPORT} h3`, { timeout: 120_000 });
  await shows(page, REPORT, expected);
  await page.waitForSelector("#judge-progress", { state: "hidden", timeout: 120_000 });
}

playground("Python in the browser", async (visit) => {
  await visit("a wrong program is shown its first wrong step, and stays here", async (page) => {
    const sent = [];
    page.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));
    const source = changed(WRONG, "def swim", "# my_secret\ndef swim");
    await openTab(page, "judge");
    await page.fill("#judge-source", source);
    await page.reload();
    await shows(page, "#caption", /./);
    assert.equal(await page.inputValue("#judge-source"), source);
    await shows(page, "#judge-count", /./);
    assert.deepEqual(sent.filter((request) => /extras|worker/.test(request)), []);

    await page.click("#judge-run");
    await page.waitForSelector(MARKED, { timeout: 120_000 });
    await shows(page, REPORT, /^Wrong answer.*The first wrong step.*fish \d+/is);
    const line = lineOf(source, SWAP);
    await shows(page, MARKED, new RegExp(`^${line} +sea\\[r\\]\\[c\\], sea`));
    await page.locator("#finding .differs").first().waitFor();
    await press(page, `Edit line ${line}`);
    const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd).trim();
    assert.equal(await page.$eval("#judge-source", selected), SWAP);

    await page.click("#language");
    await shows(page, `${REPORT} h4 + p`, /\d+번 물고기/);
    await page.click("#language");

    const leaky = "import traceback\ntry: my_secret\nexcept: traceback.print_stack()\nmy_secret";
    await judge(page, leaky, /^Runtime error.*NameError: name 'my_secret'/s);
    assert.equal(await page.locator("#finding .differs").count(), 0);
    sent.push(page.url(), await copied(page, "#copy-link"), await page.textContent("#curl"));
    assert.ok(sent.some((request) => request.includes("/diagnose")));
    assert.deepEqual(sent.filter((request) => /my_secret|sea\[|swim|hunt/.test(request)), []);
  });

  await visit("programs start and end as they do in a process", async (page) => {
    await judge(page, RIGHT, /^AcceptedPassed 64 of 64\.$/);
    for (const [before, reads] of [
      ["", "input()"],
      ["", "sys.stdin.buffer.readline()"],
      ["import fileinput; lines = fileinput.input()", "next(lines)"],
      ["import os; lines = open(os.path.dirname(__file__) + '/input.txt')", "next(lines)"],
      ["lines = open(0)", "next(lines)"],
      ["lines = open('/dev/stdin', 'rb')", "next(lines)"],
      ["import os; lines = os.read(0, os.fstat(0).st_size).splitlines()", "lines.pop(0)"],
      ["import builtins; builtins.line = input; builtins.input = None", "line()"],
    ]) {
      await judge(page, `${before}\n${changed(RIGHT, READS, reads)}`, ACCEPTED);
    }
    const fromFile = "import sys; sys.stdin = open('./input/상어.txt')";
    await judge(page, `${fromFile}\n${RIGHT}`, /^Accepted.*as \.\/input\/상어\.txt/);

    const inThread = changed(RIGHT, "print(hunt", "main = lambda: print(hunt");
    for (const source of [
      `${RIGHT}exit()\nprint(0)`,
      `${RIGHT}sys.stdout.close()\nsys.exit(0)`,
      `${RIGHT}import os; sys.stdout.flush(); os._exit(0)`,
      `out = open(1, 'w')\n${changed(RIGHT, "0, 0))", "0, 0), file=out)")}`,
      `assert __name__ == '__main__' and 'rows' not in globals()\n${RIGHT}`,
      `import os; assert not os.listdir(); open('notes', 'w').close()\n${RIGHT}`,
      `${inThread}import threading as t; t.stack_size(1 << 26); t.Thread(target=main).start()`,
      `import threading; threading.Thread(target=lambda: 1 / 0).start()\n${RIGHT}`,
      `${inThread}import atexit; atexit.register(main)`,
      `\ufeff${RIGHT}print('thinking', file=sys.stderr)`,
    ]) {
      await judge(page, source, ACCEPTED);
    }
    await judge(page, `${RIGHT}exit(3)`, /^Runtime errorPassed 0 of 64.*SystemExit: 3/s);

    await page.fill("#judge-source", RIGHT);
    await shows(page, REPORT, "");
  });

  await visit("errors point at the visitor's own line", async (page) => {
    const unparsable = changed(RIGHT, "def swim(sea, shark):", "def swim(sea, shark)");
    await judge(page, unparsable, /^Syntax errorSyntaxError: expected ':'/);
    await shows(page, MARKED, `${lineOf(RIGHT, "def swim")}def swim(sea, shark)`);

    await judge(page, RIGHT.replaceAll("    ", "\u00a0".repeat(4)), /^Syntax error.*invisible/s);
    await judge(page, `${RIGHT}import numpy`, /^Missing module.*numpy/);

    const inLibrary = "import json\n\ndef read():\n    return json.loads('[')\n\nread()";
    await judge(page, inLibrary, /^Runtime error.*JSONDecodeError.*line 6 → read, line 4/s);
    await shows(page, MARKED, "4    return json.loads('[')");

    await judge(page, "print('<b>\\0\\ud7ff', 16.0)", /^Wrong answer.*<b>.*16\.0/s);

    const inCp949 = Buffer.from([0xbb, 0xf3, 0xbe, 0xee, ...Buffer.from(" = 1")]);
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Open a file");
    await (await chooser).setFiles({ name: "a.py", mimeType: "text/plain", buffer: inCp949 });
    await shows(page, REPORT, "");
    await page.click("#judge-run");
    await shows(page, REPORT, /^The file isn't UTF-8/);
  });

  await visit("endless programs get a verdict, and the next run works", async (page) => {
    const recursion = "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()";
    await judge(page, recursion, /^Runtime errorPassed 0.*RecursionError/s);
    await shows(page, MARKED, "3def f(): f()");
    await judge(page, "while True: print('fish ' * 99)", /^Output limit exceeded/);
    await judge(page, "a = []\nwhile True: a.append(bytes(1 << 26))", /^Memory limit exceeded/);

    const hangs = `${RIGHT}while rows[0][0] == ${samples[1].board[0][0][0]}: pass`;
    await judge(page, hangs, /^Time limit exceededPassed 1 of 2\..*sample-2/s);
    await shows(page, MARKED, /while rows/);

    await start(page, hangs);
    await shows(page, "#judge-activity", "1 of 64 boards");
    await press(page, "Stop");
    await shows(page, REPORT, /^No verdictYou stopped/);
    await until(() => page.workers().length === 0);
    await judge(page, RIGHT, ACCEPTED);
  });

  await visit("a download that fails can be tried again", { failing: true }, async (page) => {
    await page.context().route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
    await judge(page, RIGHT, /^No verdictPython didn't load/);
    await page.context().unrouteAll();
    await judge(page, RIGHT, ACCEPTED);
  });
});
