// <teenshark-game> and the pages of docs/integrating.md, on a site of another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { root, samples } from "../../support/teenshark.mjs";
import { newPage, press, seriousFindings, shows, withBrowser } from "../playground.mjs";

const guide = readFileSync(join(root, "docs/integrating.md"), "utf8");
const examples = (kind) => guide.match(new RegExp(`(?<=\`\`\`${kind}\n)[^]*?(?=\n\`\`\`)`, "g"));
const [judgePage, elementExample] = examples("html");
const [privateTests] = examples("js");

const AGGRESSIVE = `
  html { font-size: 40px; direction: rtl; --row: 3; --ink: red; --speed: 0; }
  * { color: lime !important; font: italic 50px/3 serif !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; white-space: pre !important; box-sizing: content-box; }
  div, p, button, svg, table, input, #board, .fish { display: none !important; }`;

/** A solver for the guide's page. `turn` is 1 by the rules, and `debug` prints after each swim. */
const solver = ({ turn = 1, debug = false } = {}) => `
  const numbers = input.trim().split(/\\s+/).map(Number);
  function ahead(cell, way, far) {
    const row = (cell >> 2) + far * [-1, -1, 0, 1, 1, 1, 0, -1][way];
    const col = (cell & 3) + far * [0, -1, -1, -1, 0, 1, 1, 1][way];
    return row >= 0 && row < 4 && col >= 0 && col < 4 ? row * 4 + col : -1;
  }
  function best(before, shark) {
    const board = structuredClone(before);
    const [meal, facing] = board[shark];
    board[shark] = [0, 0];
    for (let fish = 1; fish <= 16; fish++) {
      const from = board.findIndex(([number]) => number === fish);
      if (from < 0) continue;
      let way = board[from][1];
      while ([-1, shark].includes(ahead(from, way, 1))) way = (way + ${turn}) & 7;
      board[from] = board[ahead(from, way, 1)];
      board[ahead(from, way, 1)] = [fish, way];
    }
    if (${debug}) for (const at of [0, 4, 8, 12]) print(board.slice(at, at + 4).join(" "));
    const prey = [1, 2, 3].map((far) => ahead(shark, facing, far)).filter((at) => board[at]?.[0]);
    return meal + Math.max(0, ...prey.map((at) => best(board, at)));
  }
  print(best(Array.from({ length: 16 }, (_, n) => [numbers[2 * n], numbers[2 * n + 1] - 1]), 0));`;

async function listen(t, handler) {
  const site = createServer(handler);
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

/** Serves the service under a path prefix, and nowhere else. */
async function underPrefix(t, server) {
  const origin = await listen(t, (asked, response) => {
    const [, path] = asked.url.split("/puzzles/shark");
    if (!path) return response.writeHead(404).end();
    const forward = request(server.url + path, { method: asked.method }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(forward.on("error", () => response.destroy()));
  });
  return `${origin}/puzzles/shark`;
}

withBrowser("a site of another origin", async (t, server, browser) => {
  const service = await underPrefix(t, server);
  const strict =
    `default-src 'none'; script-src ${service}/; connect-src ${service}/; style-src 'self'; ` +
    "require-trusted-types-for 'script'; trusted-types 'none'";
  const page = await newPage(browser);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (note) => /Policy|Trusted/.test(note.text()) && errors.push(note.text()));

  async function open(markup, policy) {
    const site = await listen(t, ({ url }, response) => {
      if (policy) response.setHeader("Content-Security-Policy", policy);
      response.setHeader("Content-Type", url === "/" ? "text/html; charset=utf-8" : "text/css");
      response.end(url === "/" ? markup.replaceAll("http://127.0.0.1:8080", service) : AGGRESSIVE);
    });
    await page.goto(site);
  }
  const change = (id, properties) =>
    page.$eval(id, (game, to) => void Object.assign(game, to), properties);

  await open(
    `<!doctype html><html lang="en"><title>Two games</title><link rel="stylesheet" href="a.css">
    ${elementExample.replace("<teenshark-game", '<teenshark-game id="one"')}
    <teenshark-game id="two" board="${samples[2].input}"></teenshark-game>`,
    strict,
  );

  await t.test("two elements follow their own attributes and keys", async () => {
    await shows(page, "#one #caption", "다음에는 6번을 먹을 수 있습니다.");
    await shows(page, "#one #score", "19");
    await shows(page, "#two #best", "76");
    const steps = await page.evaluateHandle(() => {
      const seen = [];
      addEventListener("step", ({ target, detail }) => seen.push({ id: target.id, ...detail }));
      return seen;
    });
    await page.click("#two #next-fish");
    await page.keyboard.press("ArrowRight");
    const [meal, swim, ...others] = await steps.jsonValue();
    const [fish, direction] = samples[2].board[0][0];
    assert.deepEqual([meal.id, meal.step, meal.round, meal.score], ["two", 1, 1, fish]);
    assert.deepEqual(meal.position.shark, { row: 0, col: 0, direction });
    assert.deepEqual([swim.id, swim.step, others], ["two", 2, []]);
    await shows(page, "#two #caption", swim.sentence);
    await shows(page, "#one #score", "19");
  });

  await t.test("the site's styles change nothing inside them", async () => {
    assert.deepEqual(await seriousFindings(page), []);
    const looks = () =>
      page.$$eval("#frame, #frame *", (all) =>
        all.map((node) => {
          const { color, font, letterSpacing, direction, translate } = getComputedStyle(node);
          const size = [node.clientWidth, node.clientHeight];
          return `${[color, font, letterSpacing, direction, translate, size]}`;
        }),
      );
    const styled = await looks();
    await page.evaluate(() => (document.styleSheets[0].disabled = true));
    assert.deepEqual(await looks(), styled);
    const paper = (id) => page.$eval(`${id} #frame`, (it) => getComputedStyle(it).backgroundColor);
    assert.notEqual(await paper("#one"), await paper("#two"));
  });

  await t.test("properties that are set together take effect together", async () => {
    await change("#two", { step: 1, board: samples[0].board, moves: [7, 8] });
    await shows(page, "#two #best", "33");
    await shows(page, "#two #caption", /^The shark enters/);
    await change("#two", { step: "end", lang: "ko" });
    await shows(page, "#two #caption", /15점으로 끝납니다/);
  });

  await t.test("a bad move, a bad board and a lost request each say so", async () => {
    await change("#two", { lang: "en", moves: "7,15,3" });
    await shows(page, "#two #problem", /before round 3: no "3"/);
    await change("#two", { moves: null, board: samples[0].input.replace("14", "l4") });
    await shows(page, "#two #problem", /"l4"/);
    await shows(page, "#two #best", "–");
    await page.route(/solve/, (route) => route.abort());
    await change("#two", { board: samples[1].input });
    await shows(page, "#two #problem", /didn't answer/);
    await page.unrouteAll();
    await press(page, "Try again");
    await shows(page, "#two #best", "43");
  });

  const captions = () => page.locator("#two caption").allTextContents();

  await t.test("a finding marks the differences, at the step that went wrong", async () => {
    // After round 1 of sample 1, but fish 16, the last to swim, has gone right and not up.
    const top = "0 2 9 10\n6 12 1 14\n3 5 15 13\n";
    const log = `line 30\n${top}16 4 11 8\nline 31\n${top}4 16 11 8\n`;
    const body = JSON.stringify({ board: samples[0].board, log });
    const reply = await fetch(`${server.url}/diagnose`, { method: "POST", body });
    const { finding } = await reply.json();
    await change("#two", { finding, board: samples[0].input });
    await shows(page, "#two #caption", "Fish 16 swaps with 3.");
    await shows(page, "#two #finding p", finding.explanation);
    await shows(page, "#two #source-line", /line 31\./);
    assert.deepEqual(await captions(), ["Last right board", "Should be", "In the program"]);
    const marked = (id) => page.locator(`${id} .differs [aria-hidden]:not(svg)`).allTextContents();
    assert.deepEqual(await marked("#expected"), ["16", "3", "4"]);
    assert.deepEqual(await marked("#got"), ["3", "4", "16"]);
    await page.click("#two #next-round");
    await press(page, "Show this step");
    await shows(page, "#two #caption", /^Fish 16/);
    await change("#one", { finding });
    await shows(page, "#one #got caption", "프로그램의 보드");
    assert.deepEqual(await seriousFindings(page), []);
    // These two boards are of different moments, and fish 9 is out of reach.
    await change("#two", { finding: { ...finding, code: "illegal_move", meals: [7, 9] } });
    await shows(page, "#two #expected caption", "Before the jump");
    assert.deepEqual(await marked("#two #got"), []);
    await shows(page, "#two #problem", "");
    await change("#two", { finding: null });
    await shows(page, "#two #finding", "");
  });

  await t.test("a finding shows whichever of its boards it has", async () => {
    const before = { board: samples[0].board, shark: null, score: 0 };
    const got = structuredClone(before.board);
    got[3][3] = got[0][0];
    const none = { fish: null, log_line: 1, source_line: null, before: null, expected: null };
    for (const [boards, shown, differences] of [
      [{ before, got }, ["Last right board", "In the program"], 2],
      [{ got }, ["In the program"], 0],
      [{ got: null }, [], 0],
    ]) {
      const explanation = `${shown.length} boards`;
      const finding = { code: "wrong_board", meals: [], ...none, ...boards, explanation };
      await change("#two", { finding, board: samples[0].input });
      await shows(page, "#two #finding p", explanation);
      assert.deepEqual(await captions(), shown);
      assert.equal(await page.locator("#two .differs").count(), differences);
    }
  });

  async function submit(program) {
    await page.fill("#source", program);
    await page.click("#submit");
    await page.waitForSelector("#submit:enabled", { timeout: 120_000 });
  }

  await t.test("the judge page explains a wrong program in Korean, and replays it", async () => {
    await open(judgePage);
    await submit(solver({ turn: 7, debug: true }));
    await shows(page, "#verdict", /^틀렸습니다/);
    await shows(page, "#explanation", /시계 방향/);
    await shows(page, "#finding p", /번 물고기/);
    await page.click("#next-round");
    await shows(page, "#caption", /니다\.$/);
  });

  await t.test("a right program with debug prints is told to remove them", async () => {
    await submit(solver({ debug: true }));
    await shows(page, "#explanation", /디버그 출력/);
    await shows(page, "#finding", "");
  });

  await t.test("a program that plays rightly and adds wrongly is told so", async () => {
    await submit(solver({ debug: true }).replace("return meal +", "return 2 * meal +"));
    await shows(page, "#finding p", /점수를 더하고/);
  });

  await t.test("a program that hangs gets time_limit, and no name", async () => {
    await submit("for (;;);");
    await shows(page, "#verdict", "시간 초과 (time_limit, 0개 통과)");
    await shows(page, "#explanation", "");
    await shows(page, "#best", "33");
    await shows(page, "#finding", "");
  });

  await t.test("private tests catch a lookup table", async () => {
    const { tests } = await (await fetch(`${server.url}/tests`)).json();
    const table = Object.fromEntries(tests.map(({ input, answer }) => [input, answer]));
    await open(judgePage.replace('(await ask("tests")).tests', privateTests));
    await submit(`print(${JSON.stringify(table)}[input] ?? 0)`);
    await shows(page, "#verdict", "틀렸습니다 (wrong_answer, 64개 통과)");
  });

  assert.deepEqual(errors, []);
});
