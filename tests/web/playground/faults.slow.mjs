// The playground when replies are late or fail, and when links and pasted text are not as hoped.
import assert from "node:assert/strict";
import { samples, until } from "../../support/teenshark.mjs";
import { copied, hold, openTab, paste, playground, press, shows } from "../playground.mjs";

const failing = true;
const CUT_OFF = /^This link is damaged\. It may have been cut off, [a-z ]+\.Dismiss$/;

playground("late replies", async (visit) => {
  await visit("a slow board says so, and never replaces a newer one", async (page) => {
    const release = await hold(page, /solve/);
    await page.selectOption("#picker", "Sample 2");
    await shows(page, "#slow", "Waiting for the server…");
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    await release();
    assert.equal(await page.textContent("#best"), "76");
    await shows(page, "#toasts", /^\s*$/);
  });

  await visit("a late move yields to undo or a board", { hash: "#mode=play" }, async (page) => {
    await press(page, "Eat fish 15");
    await shows(page, "#score", "22");
    const release = await hold(page, /step/);
    await press(page, "Eat fish 11");
    await press(page, "Undo");
    await release();
    assert.equal(await page.textContent("#score"), "7");

    // Nor does a move cancel a new board.
    const board = await hold(page, /solve/);
    await page.selectOption("#picker", "Sample 3");
    await press(page, "Eat fish 15");
    await shows(page, "#score", "22");
    const move = await hold(page, /step/);
    await press(page, "Eat fish 11");
    await board();
    await move();
    await shows(page, "#best", "76");
    await shows(page, "#round", "1");
    await shows(page, "#picker :checked", "Sample 3");
  });

  await visit("a focused grid takes a new board, but keeps its own typing", async (page) => {
    await openTab(page, "edit");
    const cell = page.getByLabel("Fish at row 0, column 0");
    const board = await hold(page, /solve/);
    await page.selectOption("#picker", "Sample 3");
    await cell.focus();
    await board();
    await shows(page, "#best", "76");
    assert.equal(await cell.inputValue(), `${samples[2].board[0][0][0]}`);

    const edit = await hold(page, /solve/);
    await page.getByLabel("Direction at row 0, column 0").selectOption({ index: 0 });
    await cell.fill("1");
    await edit();
    assert.equal(await cell.inputValue(), "1");
  });

  await visit("Copy link waits for an edit, or says it is left out", { failing }, async (page) => {
    await openTab(page, "edit");
    const release = await hold(page, /solve/);
    await page.getByLabel("Direction at row 0, column 0").selectOption({ index: 0 });
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.click("#copy-link");
    await release();
    assert.match(await until(() => page.evaluate(() => navigator.clipboard.readText())), /=7,1,2,/);

    await page.clock.pauseAt(Date.now() + 600_000); // The note stays.
    await page.getByLabel("Fish at row 3, column 3").fill("7");
    await page.keyboard.press("Tab");
    await shows(page, "#grid-problem", /12 is missing/);
    assert.match(await copied(page, "#copy-link"), /,12,2&/);
    await shows(page, "#copied", /without your change/);
  });

  await visit("a reply that never comes is given up", async (page) => {
    await page.clock.install();
    await hold(page, /solve/);
    await paste(page, samples[1].input);
    await page.clock.runFor(30_000);
    await shows(page, "#failure", /didn't answer/);
    await shows(page, "#slow", "");
  });
});

playground("failed requests", async (visit) => {
  const overloaded = { status: 503, code: "overloaded", params: {}, detail: "too busy" };
  const limited = { status: 429, code: "rate_limited", params: {}, detail: "too many" };
  await visit("a failure loses nothing typed, and can be retried", { failing }, async (page) => {
    for (const [fail, message] of [
      [(route) => route.abort(), /didn't answer/],
      [(route) => route.fulfill({ status: 503, json: overloaded }), /^Too busy/],
      [(route) => route.fulfill({ status: 502, body: "<h1>" }), /didn't answer/],
      [(route) => route.fulfill({ status: 429, json: limited }), /^Too many/],
    ]) {
      await page.route(/solve/, fail);
      await paste(page, samples[1].input);
      await shows(page, "#failure", message);
      await shows(page, "#failure button", "Try again");
    }
    assert.equal(await page.inputValue("#paste"), samples[1].input);
    await page.unrouteAll();
    await press(page, "Try again");
    await shows(page, "#best", "43");
    await shows(page, "#failure", "");
  });

  await visit("a rate limit doesn't damage a link", { failing }, async (page) => {
    await page.route(/step/, (route) => route.fulfill({ status: 429, json: limited }));
    await page.goto(new URL("#mode=play&moves=22", page.url()).href);
    await shows(page, "#failure", /^Too many/);
    await page.unrouteAll();
    await press(page, "Try again");
    await shows(page, "#score", "22");
  });

  await visit("a failure leaves focus and picker as they were", { failing }, async (page) => {
    await page.route(/generate/, (route) => route.abort());
    await press(page, "Generate");
    for (const name of ["Try again", "Dismiss"]) {
      await page.getByRole("button", { name }).press("Enter");
      assert.equal(await page.evaluate(() => document.activeElement.id), "generate", name);
    }

    // The picker goes back to the board on screen.
    await page.route(/solve/, (route) => route.abort());
    await page.selectOption("#picker", "Sample 2");
    await shows(page, "#failure", /didn't answer/);
    await shows(page, "#picker :checked", "Sample 1");
  });

  await visit("cells that weren't applied go on saying so", { failing }, async (page) => {
    await openTab(page, "edit");
    await page.route(/solve/, (route) => route.abort());
    await page.getByLabel("Direction at row 0, column 0").selectOption({ index: 0 });
    await press(page, "Dismiss");
    await page.unrouteAll();
    await shows(page, "#grid-problem", /still shows the board from before/);
    await press(page, "Apply the cells");
    await shows(page, "#best", "7");
    await shows(page, "#grid-problem", "");

    await page.getByLabel("Fish at row 3, column 3").fill("7");
    await page.keyboard.press("Tab");
    await shows(page, "#grid-problem", /12 is missing/);
    await paste(page, "no board");
    await shows(page, "#paste-problem", /./);
    await shows(page, "#grid-problem", /12 is missing.*still shows the board from before/);
    assert.equal(await page.locator("#grid [aria-invalid=true]").count(), 2);

    await page.click("#language");
    await shows(page, "#grid-problem", /12번.*고치기 전의 보드/);
    await shows(page, "#paste-problem", /^[^:]*니다/);
    assert.equal(await page.locator("#grid [aria-invalid=true]").count(), 2);
  });

  await visit("Back while offline leaves the earlier entry alone", { failing }, async (page) => {
    await page.click("#next-fish");
    const earlier = page.url();
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    await page.route(/solve/, (route) => route.abort());
    await page.goBack();
    await shows(page, "#failure", /didn't answer/);
    await page.click("#next-round");
    await page.unrouteAll();
    assert.equal(await page.evaluate(() => location.href), earlier);
    await press(page, "Try again");
    await shows(page, "#best", "33");
    await shows(page, "#caption", /^The shark enters/);
  });

  await visit("a page that opened without a board recovers", { failing }, async (page) => {
    await page.route(/tests\?/, (route) => route.abort(), { times: 1 });
    await page.reload();
    await shows(page, "#failure", /didn't answer/);
    assert.ok(await page.isDisabled("#copy-position"));
    assert.ok(await page.isDisabled("#copy-curl"));
    await page.keyboard.press("Shift+ArrowRight");
    await press(page, "Try again");
    await shows(page, "#best", "33");
  });
});

playground("odd input and places", async (visit) => {
  await visit("a pasted word gets no advice about curl", { failing }, async (page, { url }) => {
    await page.goto(`${url}/#mode=edit`);
    for (const text of ["hello", "a=1&b=2"]) {
      await page.fill("#paste", text);
      await page.click("#read");
      await shows(page, "#paste-problem", /^No board was found/);
    }
  });

  await visit("an odd link leaves a board on screen", { failing }, async (page, { url }) => {
    for (const [hash, message] of [
      [`#board=${samples[1].board}`.slice(0, 60), CUT_OFF],
      ["#board=%7B%22state%22%3A%7B%22bo", CUT_OFF],
      ["#mode=play&moves=01", /^This link is damaged.*row 0, column 1/],
      ["#moves=x", CUT_OFF],
      ["#mode=%22]&at=-4", /^$/],
      ["#at=999999", /^$/],
    ]) {
      await page.goto(`${url}/#board=${samples[3].board}`);
      await shows(page, "#best", "39");
      await page.goto(`${url}/${hash}`);
      await shows(page, "#best", "33");
      await shows(page, "#failure", message);
    }

    // A bad move keeps what came before it.
    await page.goto(`${url}/#board=${samples[1].board}&mode=play&moves=02,02,03`);
    await shows(page, "#failure", /^This link is damaged.*row 0, column 2/);
    await shows(page, "#best", "43");
    await shows(page, "#round", "2");
  });

  await visit("pasted markup stays text", { failing }, async (page) => {
    const markup = "<img src=x><u>$&</u>";
    await paste(page, JSON.stringify({ [markup]: 1 }));
    await shows(page, "#paste-problem", /"<img src=x><u>\$&<\/u>"/);
    await paste(page, `7 6 2 3 ${markup} 15 6 9 8`);
    await shows(page, "#paste-problem pre", `7 6 2 3 ${markup} 15 6 9 8`);
    assert.equal(await page.locator("main img, main u").count(), 0);
  });

  await visit("the policy stops inline scripts and other origins", async (page, { url }) => {
    page.removeAllListeners("console");
    const elsewhere = url.replace("127.0.0.1", "localhost");
    const passed = await page.evaluate(async (elsewhere) => {
      const script = document.createElement("script");
      script.text = "window.inline = true";
      document.body.append(script);
      const fetched = await fetch(`${elsewhere}/healthz`).then(Boolean, () => false);
      return { inline: "inline" in window, fetched };
    }, elsewhere);
    assert.deepEqual(passed, { inline: false, fetched: false });
  });
});
