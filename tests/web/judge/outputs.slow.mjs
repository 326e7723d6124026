// The judge tab for programs that run on the visitor's machine, and on a server with no extras.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, run, samples } from "../../support/teenshark.mjs";
import { changed, RIGHT, WRONG } from "./tab.mjs";
import { copied, hold, openTab, playground, press, shows } from "../playground.mjs";

const REPORT = "#judge-report";
const OUTPUT = ".judge-facts > :last-child dd";

async function openOthers(page) {
  await openTab(page, "judge");
  await page.check("#judge-ways [value=other]");
}

async function judge(page, outputs) {
  await openOthers(page);
  await page.fill("#judge-outputs", outputs);
  await page.click("#judge-check");
}

/** Runs the page's command on a shell script, and returns the file that it writes. */
async function runCommand(page, script) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "my program"), script);
  await openOthers(page);
  await page.fill("#judge-program", "sh 'my program'");
  must("bash", [], { cwd, input: await copied(page, "#judge-copy") });
  return readFileSync(join(cwd, "outputs.txt"), "utf8");
}

async function drop(page, selector, bytes) {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "outputs.txt"));
    return transfer;
  }, [...bytes]);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

playground("outputs from the visitor's machine", async (visit) => {
  await visit("the command's file is accepted, and a lost line costs one board", async (page) => {
    const file = await runCommand(page, `'${binary}' solve`);
    await drop(page, "#judge-outputs", Buffer.from(`\ufeff${file}`, "utf16le"));
    await shows(page, "#judge-count", "Outputs for all 64 boards.");
    await page.click("#judge-check");
    await shows(page, REPORT, "AcceptedPassed 64 of 64.");

    await page.fill("#judge-outputs", changed(file, "sample-3 1 [76]\n", ""));
    await shows(page, REPORT, "");
    await shows(page, "#judge-count", /63 of 64 .* sample-3/);
    await page.click("#judge-check");
    await shows(page, REPORT, "Right so farPassed 63 of 63. Not judged: 1 board.");
  });

  await visit("bare outputs need one for each board, or for each sample", async (page) => {
    await openOthers(page);
    const download = page.waitForEvent("download");
    await page.click("#judge-inputs");
    const input = readFileSync(await (await download).path());
    const answers = run(["solve"], { input }).stdout.trim().split("\n");
    await judge(page, answers.join("\n"));
    await shows(page, REPORT, /^Accepted/);
    await judge(page, samples.map(({ answer }) => answer).join(" "));
    await shows(page, REPORT, /^Right so farPassed 4 of 4/);

    for (const [outputs, explanation] of [
      [answers.filter((_, n) => n !== 3), /^63 outputs for 64 boards\. Some are missing/],
      [["depth 1", ...answers], /^65 outputs for 64 boards\. Debug prints/],
    ]) {
      await judge(page, outputs.join("\n"));
      await shows(page, "#judge-count", explanation);
      assert.equal(await page.getAttribute("#judge-outputs", "aria-invalid"), "true");
      assert.equal(await page.textContent(REPORT), "");
    }
  });

  await visit("a wrong answer names the mistake, and opens its board", async (page) => {
    await judge(page, "30\n73\n60\n78\n");
    await shows(page, REPORT, /^Wrong answerPassed 0 of 4.*Likely mistake clockwise/s);
    await page.click("#language");
    await shows(page, REPORT, /^틀렸습니다.*clockwise.*시계 방향/s);
    await page.click("#language");

    await judge(page, "33 43 28 39");
    await shows(page, "#best", "76");
    assert.equal(await copied(page, "#judge-copy-board"), samples[2].input);
    const reply = JSON.parse(must("sh", [], { input: await copied(page, "#copy-curl") }));
    assert.deepEqual(reply.results, [{ verdict: "wrong_answer", expected: 76, got: 28 }]);
    await press(page, "Watch the right game");
    await page.locator("#tabs [value=watch]:checked").waitFor();
  });

  await visit("the report shows the real output", async (page) => {
    for (const output of ["33.0", "best 33", "<b>33"]) {
      await judge(page, `${output}\n43\n76\n39`);
      await shows(page, OUTPUT, output);
    }
    await judge(page, await runCommand(page, `echo 'depth 1'; '${binary}' solve`));
    await shows(page, REPORT, /^Wrong answerPassed 0 of 64.*debug prints/s);
    await shows(page, OUTPUT, /^depth 1\n\d+$/);
    await judge(page, "33 crash 76 39");
    await shows(page, REPORT, /^Runtime error.*sample-2.*crashed/s);
  });

  await visit("debug prints give the first wrong step", async (page) => {
    const printing = changed(WRONG, "    best = 0", "    print(*sea, '', sep='\\n')\n    best = 0");
    const printed = (input) => must("python3", ["-c", printing], { input });
    const answers = samples.map(({ input }) => printed(input).trim().split("\n").at(-1));
    await judge(page, answers.join(" "));
    await shows(page, REPORT, /^Wrong answer/);

    await page.fill("#judge-log", "depth 1\ndepth 2");
    await page.click("#judge-diagnose");
    await shows(page, "#judge-log-finding", /print/i);
    await page.fill("#judge-log", printed(await page.textContent("#judge-input")));
    await shows(page, "#judge-log-finding", "");
    await page.click("#judge-diagnose");
    await shows(page, "#judge-log-finding", /^The first wrong step.*fish \d+/is);
    await shows(page, "#judge-log-finding mark", /^1\[\[/);
    await page.locator("#finding .differs").first().waitFor();
  });

  await visit("debug prints last as long as their board is the failing one", async (page) => {
    await judge(page, "0 43 76 39");
    await page.fill("#judge-log", "prints of sample 1");
    for (const [outputs, best, prints] of [
      ["1 43 76 39", "33", "prints of sample 1"],
      ["33 0 76 39", "43", ""],
    ]) {
      await page.reload();
      await shows(page, "#caption", /./);
      await judge(page, outputs);
      await shows(page, REPORT, /^Wrong answer/);
      await shows(page, "#best", best);
      assert.equal(await page.inputValue("#judge-log"), prints);
    }
  });

  await visit("a command that never started gets no verdict", async (page) => {
    await judge(page, "sample-1 1 exit 127");
    await shows(page, REPORT, /^No verdictThe shell couldn't start/);
  });

  await visit("a verdict that comes after an edit is dropped", async (page) => {
    const release = await hold(page, "**/check*");
    await judge(page, "33 43 76 39");
    await page.fill("#judge-outputs", "1 2 3 4");
    await release();
    assert.equal(await page.textContent(REPORT), "");
  });

  await visit("judging can be tried again after a failure", { failing: true }, async (page) => {
    await page.route("**/check*", (route) => route.abort());
    await judge(page, "33 43 76 39");
    await shows(page, "#failure", /./);
    await page.unrouteAll();
    await press(page, "Try again");
    await shows(page, REPORT, /^Right so far/);
  });

  await visit("a reload keeps what was typed", async (page) => {
    await judge(page, "33 43");
    await page.fill("#judge-program", "java Main");
    await page.selectOption("#judge-shell", "powershell");
    await page.reload();
    await shows(page, "#caption", /./);
    await openTab(page, "judge");
    await shows(page, "#judge-count", /^2 outputs for 64/);
    assert.equal(await page.inputValue("#judge-outputs"), "33 43");
    assert.match(await copied(page, "#judge-copy"), /\[powershell\].*'& java Main'/s);
  });

  await visit("the page says that the extras are missing", { failing: true }, async (page) => {
    await openTab(page, "judge");
    await page.fill("#judge-source", RIGHT);
    await page.click("#judge-run");
    await shows(page, REPORT, /^No verdict.*Pyodide.*--extras/);
  });
});
