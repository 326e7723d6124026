// Getting, watching, playing and sharing a game in the playground.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readCase, samples, until } from "../../support/teenshark.mjs";
import {
  caughtUp,
  copied,
  openTab,
  paste,
  playground,
  position,
  press,
  shows,
} from "../playground.mjs";

const AFTER_ROUND_1 = `0 0 2 4 9 3 10 1
6 1 12 2 1 8 14 7
16 1 5 2 15 6 13 1
3 4 4 3 11 4 8 7
shark at (0, 0) facing 6, score 7
`;

const numbers = (text) => text.match(/\d+/g).map(Number);
const labels = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.ariaLabel));
const targets = (page) => labels(page, ".target");
const marked = (page) => labels(page, "#grid [aria-invalid=true]");
const shell = (command) => execSync(command, { encoding: "utf8", stdio: "pipe" });

/** The row, column and direction at which a piece is painted. */
function painted(page, selector) {
  return page.locator(selector).evaluate((piece) => {
    const box = piece.getBoundingClientRect();
    const board = piece.parentElement.getBoundingClientRect();
    const size = board.width / 4;
    const cell = (side) => Math.floor((box[side] + box.width / 2 - board[side]) / size);
    const degrees = parseFloat(getComputedStyle(piece.querySelector("svg")).rotate);
    return [cell("top"), cell("left"), ((6 - degrees / 45) & 7) + 1];
  });
}

playground("get a board", async (visit) => {
  await visit("the page opens with sample 1 solved, which the rules show too", async (page) => {
    await shows(page, "#best", "33");
    assert.equal(await page.locator("#picker :checked").textContent(), "Sample 1");
    assert.deepEqual(await page.locator("#meals li").allTextContents(), ["7", "15", "11", "33"]);
    assert.equal(await position(page), samples[0].input);
    // Safari lists the hidden option.
    await page.$eval("#picker", (picker) => {
      picker.selectedIndex = 0;
      picker.dispatchEvent(new Event("change"));
    });
    await shows(page, "#picker :checked", "Sample 1");
    await shows(page, "#failure", "");

    await openTab(page, "rules");
    assert.match(await page.innerText("#rules"), /19236.*술래잡기 체스/);
    await shows(page, "#sample-input", samples[0].input.trim());
    await shows(page, "#sample-output", `${samples[0].answer}`);
    await shows(page, "#directions li:nth-child(4)", "4 down-left");
    const away = await page.$$eval("a[href*='//']:not([href^=blob])", (all) => all.map(String));
    assert.deepEqual(away, [], "the page sends no one to another judge");
  });

  await visit("samples, suite boards and generated boards", async (page, server) => {
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    const { tests } = await (await fetch(`${server.url}/tests`)).json();
    await page.selectOption("#picker", { index: tests.length });
    await until(async () => (await position(page)) === tests.at(-1).input);
    await page.selectOption("#profile", "long");
    await press(page, "Generate");
    await shows(page, "#picker :checked", "Custom board");
    assert.ok((await page.locator("#meals button").count()) >= 12);
  });

  await visit("pasted text, JSON and a game under way", { failing: true }, async (page) => {
    for (const form of ["blog-page.txt", "spreadsheet.csv", "cell-objects.json"]) {
      await page.selectOption("#picker", "Sample 4");
      await shows(page, "#best", "39");
      await paste(page, readCase(`forms/${form}`));
      await shows(page, "#best", "33");
    }
    await paste(page, JSON.stringify({ board: samples[2].board, include_trace: false }));
    await shows(page, "#best", "76");
    const empty = [null, null, null, null];
    const board = [[null, null, null, [5, 1]], empty, empty, empty];
    const shark = { row: 0, col: 0, direction: 7 };
    const request = JSON.stringify({ state: { board, shark, score: 100 } });
    await paste(page, `\`\`\`json\n// a {state}\n${request}\n\`\`\``);
    await shows(page, "#best", "105");
    await page.waitForURL(/state/);
    await page.reload();
    await shows(page, "#score", "100");
    await page.getByLabel("Fish at row 0, column 3").fill("9");
    await page.keyboard.press("Tab");
    await shows(page, "#best", "109");

    await page.getByLabel("Fish at row 0, column 0").fill("3");
    await page.keyboard.press("Tab");
    await shows(page, "#grid-problem p", "Fish 3 is in the shark's cell, which must be empty.");
    assert.deepEqual(await marked(page), ["Fish at row 0, column 0"]);
    await paste(page, AFTER_ROUND_1.replace("0 0", "7 1"));
    await shows(page, "#paste-problem", "Fish 7 is in the shark's cell, which must be empty.");
  });

  await visit("whatever the page copies, it opens", { hash: "#at=4" }, async (page) => {
    const withinRound = await position(page);
    const link = await copied(page, "#copy-link");
    await page.click("#next-round");
    const first = await copied(page, "#copy-curl");
    await page.click("#next-round");
    const second = await copied(page, "#copy-curl");
    const check = `curl 'check' -d '${JSON.stringify({ board: samples[0].board, output: "1" })}'`;
    await paste(page, second.match(/{.*}/)[0]);
    await shows(page, "#score", "7");
    assert.equal(await position(page), AFTER_ROUND_1);
    for (const [text, opened] of [
      [check, samples[0].input],
      [`Round 1\n${AFTER_ROUND_1}`, AFTER_ROUND_1],
      [first.match(/{.*}/)[0], samples[0].input],
      [second, AFTER_ROUND_1],
    ]) {
      await paste(page, text);
      // Each differs from the one before it.
      await shows(page, "#score", opened === AFTER_ROUND_1 ? "7" : "0");
      await shows(page, "#best", "33");
      assert.equal(await position(page), opened);
    }

    await paste(page, withinRound);
    await shows(page, "#paste-problem", /middle of a round: fish 4 has yet to swim/);
    await page.click("#language");
    await shows(page, "#paste-problem", /4번 물고기가 아직/);
    await paste(page, `Look at ${link}.`);
    await shows(page, "#caption", /^3번 물고기/);
    assert.equal(await position(page), withinRound);
  });

  await visit("errors are marked, and cells outlast a reload", { failing: true }, async (page) => {
    await paste(page, samples[0].input.replace("14", "l4"));
    await shows(page, "#paste-problem", /"l4".*Line 2, column 9:/);
    await shows(page, "#paste-problem mark", "l4");
    await paste(page, `${samples[0].board}`.slice(0, 60));
    await shows(page, "#paste-problem p", /^A row needs 8 .* the count is 27\.$/);
    for (const several of [samples[0].input + samples[1].input, '{"boards":[]}']) {
      await paste(page, several);
      await shows(page, "#paste-problem", /Paste just one/);
    }

    await page.getByLabel("Fish at row 0, column 0").fill("");
    await page.keyboard.press("Tab");
    await shows(page, "#grid-problem", /^Fill in the marked cell/);
    await page.getByLabel("Fish at row 0, column 0").fill("7");
    await page.getByLabel("Fish at row 3, column 3").fill("7");
    await page.keyboard.press("Tab");
    await shows(page, "#grid-problem", /fish 12 is missing/);
    const doubled = ["Fish at row 0, column 0", "Fish at row 3, column 3"];
    assert.deepEqual(await marked(page), doubled);

    await page.reload();
    await shows(page, "#grid-problem", /fish 12 is missing/);
    assert.deepEqual(await marked(page), doubled);

    // Fish 12 comes first and faces the edge, which ends the game.
    await page.getByLabel("Fish at row 0, column 0").fill("12");
    await page.getByLabel("Direction at row 0, column 0").selectOption({ index: 0 });
    await shows(page, "#best", "12");
    assert.deepEqual(await marked(page), []);
  });
});

playground("watch", async (visit) => {
  await visit("fish by fish, with a sentence each, and each tab keeps its frame", async (page) => {
    for (const sentence of [
      "The shark enters at (0,\u00a00), eats 7 and faces down-right.",
      "Fish 1 swaps with 15.",
      "Fish 2 faces the shark, turns once, swaps with 3.",
      "Fish 3 faces the edge, then the shark, turns three times, swaps with 2.",
    ]) {
      await page.click("#next-fish");
      await shows(page, "#caption", sentence);
      await shows(page, "#story [aria-current]", sentence);
    }
    await page.click("#previous-fish");
    await shows(page, "#caption", /^Fish 2 /);

    await openTab(page, "edit");
    assert.equal(await position(page), samples[0].input);
    await openTab(page, "watch");
    await shows(page, "#caption", /^Fish 2 /);
  });

  await visit("round by round, with every piece painted in its place", async (page) => {
    await page.click("#next-round");
    assert.equal(await position(page), AFTER_ROUND_1);
    assert.deepEqual(await painted(page, "#shark"), [0, 0, 6]);
    const pairs = numbers(AFTER_ROUND_1);
    for (let cell = 1; cell < 16; cell++) {
      const [fish, direction] = pairs.slice(cell * 2);
      const piece = `.fish:not(.gone):has(:text-is("${fish}"))`;
      assert.deepEqual(await painted(page, piece), [cell >> 2, cell & 3, direction], piece);
    }
    await page.click("#next-round");
    await shows(page, "#score", "22");
    await page.click("#previous-round");
    assert.equal(await position(page), AFTER_ROUND_1);
    await page.click("#previous-round");
    assert.equal(await position(page), samples[0].input);
  });

  await visit("the last swim is shown before the end", { hash: "#at=999" }, async (page) => {
    await shows(page, "#caption", /The game ends at 33/);
    await page.click("#previous-fish");
    await shows(page, "#caption", /^Fish 16 /);
    await shows(page, ".fish.active b", "16");
  });

  await visit("it runs, pauses, and stops at the end", async (page) => {
    await page.clock.install();
    await press(page, "Run");
    await page.clock.runFor(3000);
    await press(page, "Pause");
    const paused = await page.textContent("#caption");
    assert.match(paused, /^Fish /);
    await page.clock.runFor(5000);
    assert.equal(await page.textContent("#caption"), paused);
    await press(page, "Run");
    await page.clock.runFor(60_000);
    await shows(page, "#caption", /The game ends at 33/);
    assert.equal(await page.getAttribute("#run", "aria-label"), "Run");
  });
});

playground("play", async (visit) => {
  await visit("targets, their best scores, undo, and a perfect game", async (page) => {
    await openTab(page, "play");
    assert.deepEqual(await targets(page), ["Eat fish 12", "Eat fish 15", "Eat fish 8"]);
    await page.check("#hints");
    assert.deepEqual(await page.locator(".target").allTextContents(), ["25", "33", "15"]);
    await page.uncheck("#hints");
    await press(page, "Eat fish 12");
    await shows(page, "#score", "19");
    await press(page, "Undo");
    assert.equal(await position(page), AFTER_ROUND_1);
    await press(page, "Eat fish 15");
    await press(page, "Eat fish 11");
    await shows(page, "#outcome", /33 of a possible 33.*No shark does better/);

    // Reading the same board again keeps the moves, and another board drops them.
    await Promise.all([page.waitForResponse(/solve/), paste(page, samples[0].input)]);
    await caughtUp(page);
    await openTab(page, "play");
    await shows(page, "#score", "33");
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#round", "1");
  });

  const hash = "#mode=play&moves=11";
  await visit("a lost game names the round, and Undo stays in place", { hash }, async (page) => {
    await press(page, "Eat fish 6");
    await shows(page, "#outcome", /25 of a possible 33.*round 2\. .* 12 .* 25 .* 15 to 33/);
    await press(page, "Go back to round 2");
    assert.equal((await targets(page)).length, 3);
    await shows(page, "#outcome", "");

    await press(page, "Eat fish 12");
    await press(page, "Eat fish 6");
    await shows(page, "#outcome", /25 of/);
    const { x, y } = await page.locator("#undo").boundingBox();
    await page.mouse.dblclick(x + 9, y + 9);
    await shows(page, "#score", "7");
    assert.equal((await targets(page)).length, 3);
  });

  await visit("a step back offers the way to my move", { hash: "#mode=play" }, async (page) => {
    await page.getByRole("button", { name: "Eat fish 12" }).press("ArrowLeft");
    assert.deepEqual(await targets(page), []);
    assert.equal(await page.locator("#timeline:focus").count(), 1);
    await page.getByRole("button", { name: /earlier step.*Back to my move/ }).press("Enter");
    assert.equal(await page.getAttribute(".target:focus", "aria-label"), "Eat fish 12");
    assert.ok(await page.isHidden("#resume"));
  });

  await visit("a state's first move is the visitor's", { failing: true }, async (page, { url }) => {
    const reply = await fetch(`${url}/step`, { method: "POST", body: samples[0].input });
    const { state } = await reply.json();
    await paste(page, JSON.stringify({ state }));
    await shows(page, "#score", "7");
    assert.deepEqual(await page.locator("#meals li").allTextContents(), ["7", "15", "11", "33"]);
    await openTab(page, "play");
    await page.check("#hints");
    assert.deepEqual(await page.locator(".target").allTextContents(), ["25", "33", "15"]);
    await page.uncheck("#hints");
    await press(page, "Eat fish 12");
    await page.waitForURL(/moves=11&/);
    await page.reload();
    await press(page, "Eat fish 6");
    await press(page, "Go back to round 1");
    assert.equal(await position(page), AFTER_ROUND_1);
  });
});

playground("share and reuse", async (visit) => {
  await visit("the address holds the board, the moves and the frame", async (page) => {
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    await openTab(page, "play");
    await page.locator(".target").first().click();
    await shows(page, "#round", "2");
    await page.click("#previous-fish");
    const shown = await position(page);
    const link = await copied(page, "#copy-link");
    await page.waitForURL((url) => url.href === link);
    await page.reload();
    await shows(page, "#round", "2");
    assert.equal(await position(page), shown);
    assert.ok(await page.isChecked("#tabs [value=play]"));

    await page.goto(link.replace(/at=\d+/, "at=0"));
    await shows(page, "#round", "0");
    await page.goto(link.replace(/#.*/, `#board=${numbers(samples[1].input)}`));
    await shows(page, "#best", "43");
  });

  await visit("a reload at once keeps the move and the text", async (page) => {
    await openTab(page, "edit");
    await page.fill("#paste", "7 6 2 3");
    await openTab(page, "play");
    await page.clock.pauseAt(Date.now() + 600_000); // No timer can come to the rescue.
    await press(page, "Eat fish 15");
    await shows(page, "#score", "22");
    await page.reload();
    await shows(page, "#score", "22");
    assert.equal(await page.inputValue("#paste"), "7 6 2 3");
  });

  await visit("Back and Forward go from board to board, not frame to frame", async (page) => {
    await page.click("#next-round");
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    await page.click("#next-fish");
    await page.waitForURL(/at=1$/);
    await page.goBack();
    assert.match(page.url(), /#board=/);
    await shows(page, "#best", "33");
    assert.equal(await position(page), AFTER_ROUND_1);
    await page.goForward();
    await shows(page, "#best", "76");
    await shows(page, "#round", "1");
  });

  await visit("each curl command gives what is on screen", async (page) => {
    const reply = async () => JSON.parse(shell(await copied(page, "#copy-curl")));
    assert.equal((await reply()).max_score, 33);
    for (const fish of [7, 15]) {
      await page.click("#next-round");
      assert.equal((await reply()).eaten.fish, fish);
    }
    await page.click("#previous-fish");
    await shows(page, "#curl-note", /all of round 2/);
    await openTab(page, "judge");
    assert.equal((await reply()).tests[0].input, samples[0].input);
  });

  await visit("copying works without the clipboard API", async (page) => {
    await page.evaluate(() => {
      const { clipboard } = navigator;
      const write = clipboard.writeText.bind(clipboard);
      clipboard.writeText = (text) => (text ? Promise.reject(new Error("withheld")) : write(text));
    });
    assert.equal(await position(page), samples[0].input);
  });
});
