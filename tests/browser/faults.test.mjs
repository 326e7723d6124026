// The playground when replies are late or fail, and when links and pasted text are not as hoped.
import assert from "node:assert/strict";
import { samples } from "../support/teenshark.mjs";
import { judge, paste, playground, press, shows } from "./playground.mjs";

const failing = true;

/** Holds back the next request to a route, and returns a function that lets its reply through. */
async function hold(page, pattern) {
  let caught;
  const held = new Promise((resolve) => (caught = resolve));
  await page.route(pattern, caught, { times: 1 });
  return async () => {
    const route = await held;
    await route.fulfill({ response: await route.fetch() });
    // Nothing should happen now, so there is no event to wait for.
    await page.waitForTimeout(300);
  };
}

playground("late replies", async (visit) => {
  await visit("a slow board says so, and never replaces a newer one", async (page) => {
    const release = await hold(page, /solve/);
    await page.selectOption("#picker", "Sample 2");
    await shows(page, "#slow", "Waiting for the server…");
    await page.selectOption("#picker", "Sample 3");
    await shows(page, "#best", "76");
    await release();
    assert.equal(await page.textContent("#best"), "76");
    assert.equal(await page.innerText("#toasts"), "");
  });

  await visit("a move's reply is dropped after undo", { hash: "#mode=play" }, async (page) => {
    await press(page, "Eat fish 15");
    await shows(page, "#score", "22");
    const release = await hold(page, /step/);
    await press(page, "Eat fish 11");
    await press(page, "Undo");
    await release();
    assert.equal(await page.textContent("#score"), "7");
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
  for (const [name, fail, message] of [
    ["no connection", (route) => route.abort(), /didn't answer/],
    ["a proxy's page", (route) => route.fulfill({ status: 502, body: "<h1>" }), /didn't answer/],
    ["overload", (route) => route.fulfill({ status: 503, json: overloaded }), /^Too busy/],
  ]) {
    await visit(`${name} loses nothing typed, and can be retried`, { failing }, async (page) => {
      await page.route(/solve|check/, fail);
      await judge(page, "33\n43");
      await shows(page, "#failure", message);
      await press(page, "Dismiss");
      await paste(page, samples[1].input);
      await shows(page, "#failure", message);
      assert.equal(await page.inputValue("#outputs"), "33\n43");
      assert.equal(await page.inputValue("#paste"), samples[1].input);
      await page.unrouteAll();
      await press(page, "Try again");
      await shows(page, "#best", "43");
      await shows(page, "#failure", "");
    });
  }

  await visit("the picker goes back to the board on screen", { failing }, async (page) => {
    await page.route(/solve/, (route) => route.abort());
    await page.selectOption("#picker", "Sample 2");
    await shows(page, "#failure", /didn't answer/);
    await shows(page, "#picker :checked", "Sample 1");
  });

  await visit("a page that opened without a board recovers", { failing }, async (page) => {
    await page.route(/tests$/, (route) => route.abort(), { times: 1 });
    await page.reload();
    await shows(page, "#failure", /didn't answer/);
    for (const button of await page.locator("#controls button").all()) await button.click();
    await press(page, "Try again");
    await shows(page, "#best", "33");
  });
});

playground("odd input and places", async (visit) => {
  for (const [hash, message] of [
    ["#board=1,2,3,4,5", /has 5 numbers/],
    ["#mode=play&moves=01", /can't eat at row 0, column 1/],
    ["#mode=%22]&at=-4&moves=x", /^$/],
    ["#at=999999", /^$/],
  ]) {
    await visit(`the link ${hash} leaves a board on screen`, { hash, failing }, async (page) => {
      await shows(page, "#failure", message);
      await shows(page, "#best", "33");
    });
  }

  for (const locale of ["en-US", "ko-KR"]) {
    await visit(`pasted markup stays text in ${locale}`, { locale, failing }, async (page) => {
      const markup = "<img src=x><u>$&</u>";
      await paste(page, JSON.stringify({ [markup]: 1 }));
      await shows(page, "#paste-problem", /"<img src=x><u>\$&<\/u>"/);
      await paste(page, `7 6 2 3 ${markup} 15 6 9 8`);
      await shows(page, "#paste-problem pre", `7 6 2 3 ${markup} 15 6 9 8`);
      await judge(page, markup);
      await shows(page, "#report", /./);
      assert.equal(await page.locator("main img, main u").count(), 0);
    });
  }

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

  await visit("under a path prefix, the page asks for nothing else", async (page, { url }) => {
    const prefix = `${url}/puzzles/shark/`;
    const strays = [];
    await page.goto("about:blank"); // The first page may still be fetching its icon.
    await page.route("**", async (route) => {
      const asked = route.request().url();
      if (!asked.startsWith(prefix)) strays.push(asked);
      const response = await route.fetch({ url: `${url}/${asked.slice(prefix.length)}` });
      await route.fulfill({ response });
    });
    await page.goto(`${prefix}#mode=play&moves=22`);
    await shows(page, "#score", "22");
    await shows(page, "#curl", /puzzles\/shark\/step/);
    assert.deepEqual(strays, []);
  });
});
