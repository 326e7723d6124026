// A site with its own sandbox, built from the code in docs/integrating.md.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { edited } from "../../judge/sources.mjs";
import { must, scratchFolder } from "../../support/command.mjs";
import { newPage, shows, withBrowser } from "../../web/playground.mjs";
import { asUrl, EARLY_TURN, ownSandbox, showing, swapLine } from "./guide.mjs";

const cwd = scratchFolder();
// Past any version manager, whose start would cost more than the run.
const python = must("python3", ["-c", "import sys; print(sys.executable)"]).trim();

function execute(program, args, input) {
  const options = { cwd, input, encoding: "utf8", maxBuffer: 1 << 26 };
  const { stdout, stderr, status } = spawnSync(program, args, options);
  return { stdout, stderr, crashed: status !== 0 };
}

function sandboxForPython(source) {
  writeFileSync(join(cwd, "main.py"), source);
  const watch = (input) => ({
    ...execute(python, ["-S", "watcher.py", "main.py", "log.txt"], input),
    log: readFileSync(join(cwd, "log.txt"), "utf8"),
  });
  return { run: (input) => execute(python, ["-S", "main.py"], input), watch };
}

/** A C program that prints its board after each swim. */
function sandboxForC(stream, ...edits) {
  const print = `for (int c = 0; c < 16; c++) {
    int fish = board[c / 4][c % 4];
    fprintf(${stream}, "%d,%d%c", fish, dirs[fish], c % 4 == 3 ? '\\n' : ' ');
  }`;
  const source = edited("shark.c", ["int best = 0;", `${print} int best = 0;`], ...edits);
  must("cc", ["-w", "-x", "c", "-o", join(cwd, "main"), "-"], { input: source });
  return { run: (input) => execute("./main", [], input) };
}
const EARLY_TURN_IN_C = ["int to;", "int to; if (fish == 9) dirs[9] = (dirs[9] + 1) % 8;"];

async function host(t, markup) {
  const headers = { "Content-Type": "text/html" };
  const site = createServer((_, response) => response.writeHead(200, headers).end(markup));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}/`;
}

withBrowser("a site with its own sandbox", async (t, server, browser) => {
  const { judge } = await import(asUrl(ownSandbox.replace("http://127.0.0.1:8080", server.url)));
  writeFileSync(join(cwd, "watcher.py"), await (await fetch(`${server.url}/watcher.py`)).text());

  await t.test("shows the step and its line for Python with no prints", async () => {
    const report = await judge(sandboxForPython(edited("shark.py", EARLY_TURN)));
    const { code, fish, source_line } = report.finding;
    assert.deepEqual([code, fish, source_line], ["wrong_swim", 9, swapLine]);
    assert.deepEqual([report.pattern.code, report.pattern.value], ["fish", 9]);

    const page = await newPage(browser);
    const body = `<script type="module" src="${server.url}/teenshark-game.js"></script>
      <p id="said"></p><teenshark-game hidden></teenshark-game>`;
    await page.goto(await host(t, body));
    const display = async ([url, report]) =>
      (await import(url)).show(report, ...globalThis.document.body.children);
    await page.evaluate(display, [asUrl(showing), report]);
    await shows(page, "#said", /^wrong_answer/);
    await shows(page, "#finding", new RegExp(`moved fish 9 [^]*[Ll]ine ${swapLine}\\b`));
  });

  await t.test("finds the step in boards printed to either stream", async () => {
    for (const stream of ["stdout", "stderr"]) {
      const { finding } = await judge(sandboxForC(stream, EARLY_TURN_IN_C));
      assert.equal(finding.code, "wrong_swim", stream);
    }
  });

  await t.test("accepts a right program that prints to stderr", async () => {
    assert.equal((await judge(sandboxForC("stderr"))).verdict, "accepted");
  });

  await t.test("judges a right program that prints megabytes, and blames no step", async () => {
    const noise = 'for (int i = 0; i < 4000; i++) printf("%c🦈 is swimming along\\n", 0);';
    const first = ["int best = 0;", `static int calls; if (!calls++) ${noise} int best = 0;`];
    const report = await judge(sandboxForC("stdout", first));
    assert.deepEqual([report.verdict, report.finding], ["wrong_answer", undefined]);
    assert.ok(report.results.every(({ hint_code }) => hint_code === "extra_output"));
  });
});
