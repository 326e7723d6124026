// The judge tab for programs that run on the visitor's machine.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, samples } from "../../support/teenshark.mjs";
import { copied, hold, openTab, playground, press, shows } from "../playground.mjs";
import { assertLooksRight } from "./looks.mjs";
import { changed, WRONG } from "./tab.mjs";

const REPORT = "#judge-report";
const OUTPUT = ".judge-facts > :nth-child(3) dd";
const PRINTING = changed(WRONG, "    best = 0", "    print(*sea, '', sep='\\n')\n    best = 0");
const PRINTED = samples.map(({ input }) => must("python3", ["-c", PRINTING], { input }).trim());

/** The lines of outputs.txt for a sample, by its index. */
const linesOf = (n, entries) => entries.map((entry, at) => `sample-${n + 1} ${at + 1} ${entry}\n`);

/** An outputs.txt in which the samples print these, and end well. */
function printing(...outputs) {
  const quoted = (output) => `${output}`.split("\n").map((line) => `[${line}]`);
  return outputs.flatMap((output, n) => linesOf(n, [...quoted(output), "exit 0"])).join("");
}

async function openOthers(page) {
  await openTab(page, "judge");
  await page.check("#judge-ways [value=other]");
}

async function judge(page, outputs) {
  await page.fill("#judge-outputs", outputs);
  await page.click("#judge-check");
}

/** Runs the page's command on a shell script, and returns the file that it writes. */
async function runCommand(page, script) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "my program"), script);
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
  await visit("only boards whose lines are all there are judged", async (page) => {
    await openOthers(page);
    const file = await runCommand(page, `'${binary}' solve`);
    await drop(page, "#judge-outputs", Buffer.from(`\ufeff${file}`, "utf16le"));
    await shows(page, "#judge-count", "Outputs for all 64 boards.");
    await page.click("#judge-check");
    await shows(page, REPORT, "AcceptedPassed 64 of 64.");

    await page.fill("#judge-outputs", changed(file, "sample-3 1 [76]\n", ""));
    await shows(page, REPORT, "");
    await shows(page, "#judge-count", /63 of 64 .* sample 3/);
    await page.click("#judge-check");
    await shows(page, REPORT, "Right so farPassed 63 of 63. Not judged: 1 board.");

    await judge(page, samples.map(({ answer }) => answer).join("\n"));
    await shows(page, "#judge-count", /^These are bare numbers/);
    assert.equal(await page.getAttribute("#judge-outputs", "aria-invalid"), "true");
    assert.equal(await page.textContent(REPORT), "");

    await judge(page, linesOf(0, ["{no class Main}", "exit 1"]).join(""));
    await shows(page, REPORT, /^No verdictYour program couldn't be started.*no class Main$/);
  });

  await visit("a failure shows its cause, its board and the real output", async (page) => {
    await openOthers(page);
    await judge(page, printing(30, 73, 60, 78));
    await shows(page, REPORT, /^Wrong answerPassed 0 of 4.*Likely mistakeBlocked fish turn clock/s);
    await page.click("#language");
    await shows(page, REPORT, /^틀렸습니다(?!.*(clockwise|sample)).*시계 방향.*예제 \d/s);
    await page.click("#language");

    for (const output of ["33.0", "<b>33", `${"debug ".repeat(80)}\n33`]) {
      await judge(page, printing(output, 43, 76, 39));
      await shows(page, OUTPUT, output);
    }
    await shows(page, REPORT, /^Wrong answer.*Only the printing.*debug prints/s);
    await judge(page, printing(33) + linesOf(1, ["{no such fish}", "exit 3"]).join(""));
    await shows(page, REPORT, /^Runtime error.*sample 2.*no such fish.*status 3/s);
    await page.click("#judge summary");
    await assertLooksRight(page);

    await judge(page, printing(33, 43, 28, 39));
    await shows(page, "#best", "76");
    assert.equal(await copied(page, "#judge-copy-board"), samples[2].input);
    const reply = JSON.parse(must("sh", [], { input: await copied(page, "#copy-curl") }));
    assert.deepEqual(reply.results, [{ verdict: "wrong_answer", expected: 76, got: 28 }]);
    await press(page, "Watch the right game");
    await page.locator("#tabs [value=watch]:checked").waitFor();
  });

  await visit("debug prints give the first wrong step", async (page) => {
    await openOthers(page);
    await judge(page, printing(...PRINTED));
    await shows(page, REPORT, /^Wrong answer.*first wrong step, on sample \d.*out of place: \d/is);
    await shows(page, `${REPORT} mark`, /^1\[\[/);
    assert.ok(await page.isHidden("#judge-log"));

    await judge(page, printing(...PRINTED.map((text) => text.split("\n").at(-1))));
    await page.fill("#judge-log", "depth 1\ndepth 2");
    await page.click("#judge-diagnose");
    await shows(page, "#judge-log-finding", /print/i);
    const input = await page.textContent("#judge-input");
    await page.fill("#judge-log", PRINTED[samples.findIndex((sample) => sample.input === input)]);
    await shows(page, "#judge-log-finding", "");
    await page.click("#judge-diagnose");
    await shows(page, "#judge-log-finding", /^The first wrong step.*out of place: \d/is);
    await shows(page, "#judge-log-finding mark", /^1\[\[/);
    await page.locator("#finding .differs").first().waitFor();
  });

  await visit("a reload keeps what was typed, and the verdict", async (page) => {
    await openOthers(page);
    await page.fill("#judge-program", "java Main");
    await page.selectOption("#judge-shell", "powershell");
    await judge(page, printing(0, 43));
    await page.fill("#judge-log", "prints of sample 1");
    await page.reload();
    await shows(page, REPORT, /^Wrong answerPassed 1 of 2/);
    await shows(page, "#judge-count", /^Outputs for 2 of 64/);
    assert.equal(await page.inputValue("#judge-outputs"), printing(0, 43));
    assert.match(await copied(page, "#judge-copy"), /Invoke-Expression '.* java Main'/);

    // The prints last as long as their board is the failing one.
    assert.equal(await page.inputValue("#judge-log"), "prints of sample 1");
    await judge(page, printing(33, 0));
    await shows(page, "#best", "43");
    assert.equal(await page.inputValue("#judge-log"), "");
  });

  await visit("a late verdict is dropped, a lost one retried", { failing: true }, async (page) => {
    await openOthers(page);
    const release = await hold(page, "**/check*");
    await judge(page, printing(33));
    await page.fill("#judge-outputs", printing(1));
    await release();
    assert.equal(await page.textContent(REPORT), "");

    await page.route("**/check*", (route) => route.abort());
    await judge(page, printing(33));
    await shows(page, "#failure", /./);
    await page.unrouteAll();
    await press(page, "Try again");
    await shows(page, REPORT, /^Right so far/);
  });
});
