// The playground for everyone: themes, small screens, keyboards, screen readers and languages.
import assert from "node:assert/strict";
import axe from "axe-core";
import { samples } from "../support/teenshark.mjs";
import { judge, openTab, paste, playground, press, shows } from "./playground.mjs";

/** Each tab at its fullest. */
const SCENES = {
  watch: (page) => page.click("#next-round"),
  async targets(page) {
    await openTab(page, "play");
    await page.check("#hints");
  },
  async outcome(page) {
    await page.locator(".target").last().click();
    await shows(page, "#outcome", /./);
  },
  async report(page) {
    await judge(page, "33 31 28 39");
    await shows(page, "#best", /43|76/);
  },
  async error(page) {
    await paste(page, samples[0].input.replace("14", "l4"));
    await shows(page, "#paste-problem", /l4/);
  },
};

async function seriousFindings(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

async function tabTo(page, selector) {
  for (let stops = 0; stops < 40; stops++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

playground("looks", async (visit) => {
  for (const [colorScheme, locale, width] of [
    ["light", "en-US", 360],
    ["dark", "ko-KR", 360],
    ["light", "ko-KR", 1280],
    ["dark", "en-US", 1280],
  ]) {
    const options = { colorScheme, locale, viewport: { width, height: 800 }, failing: true };
    const name = `${colorScheme}, ${locale}, ${width} px: no serious finding, no sideways scroll`;
    await visit(name, options, async (page) => {
      await page.evaluate(axe.source);
      for (const [scene, reach] of Object.entries(SCENES)) {
        await reach(page);
        assert.deepEqual(await seriousFindings(page), [], scene);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, scene);
      }
    });
  }

  await visit("the board never covers the sharing card", { hash: "#mode=judge" }, async (page) => {
    await page.locator("footer").scrollIntoViewIfNeeded();
    const viewer = await page.locator("#viewer").boundingBox();
    const share = await page.locator("#share").boundingBox();
    assert.ok(viewer.x + viewer.width <= share.x || viewer.y + viewer.height <= share.y);
  });

  const phone = { viewport: { width: 360, height: 640 } };
  await visit("on a phone, what changes the board brings it into view", phone, async (page) => {
    const inView = async () => {
      const { y, height } = await page.locator("#viewer").boundingBox();
      assert.ok(y > -1 && y + height < 641, `the viewer is at ${y}`);
    };
    await page.locator("#story button:visible").last().click();
    await inView();
    await paste(page, samples[2].input);
    await shows(page, "#best", "76");
    await inView();
  });

  for (const reducedMotion of ["no-preference", "reduce"]) {
    await visit(`motion with ${reducedMotion}`, { reducedMotion, hash: "#at=2" }, async (page) => {
      const moving = await page.evaluate(() => {
        for (const animation of document.getAnimations()) animation.finish();
        document.getElementById("next-fish").click();
        return document.getAnimations().map((animation) => animation.transitionProperty);
      });
      // Fish 2 turns, and swaps with fish 3.
      const expected = reducedMotion === "reduce" ? [] : ["rotate", "translate", "translate"];
      assert.deepEqual(moving.filter((name) => /rotate|translate/.test(name)).sort(), expected);
    });
  }
});

playground("without a mouse or a screen", async (visit) => {
  await visit("the keyboard steps through a game, and plays one", async (page) => {
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "#caption", /^Fish 15 /);
    await tabTo(page, "[name=mode]");
    await page.keyboard.press("ArrowRight");
    await tabTo(page, '[aria-label="Eat fish 12"]');
    await page.keyboard.press("Enter");
    await shows(page, "#score", "19");
    assert.equal(await focused(page), "Eat fish 6");
    await page.keyboard.press("Space");
    await shows(page, "#outcome:focus", /25 of a possible 33/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), "Eat fish 12");
  });

  await visit("the arrows still step after a click on a tab or a list", async (page) => {
    await openTab(page, "edit");
    await openTab(page, "watch");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#caption", /^The shark enters/);
    await page.focus("#picker");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#caption", /^Fish 1 /);
    await shows(page, "#picker :checked", "Sample 1");
  });

  await visit("the board is a table of words", { hash: "#at=1" }, async (page) => {
    const row = page.getByRole("table").getByRole("row").first();
    assert.deepEqual(await row.getByRole("cell").allTextContents(), [
      "shark facing down-right",
      "fish 2 facing left",
      "fish 15 facing down-right",
      "fish 9 facing up-right",
    ]);
  });
});

playground("languages", async (visit) => {
  const options = { locale: "ko-KR", hash: "#at=3", failing: true };
  await visit("the browser chooses, and the switch is remembered", options, async (page) => {
    await shows(page, "#caption", "2번 물고기가 상어에 막혀 45° 회전한 뒤 3번과 자리를 바꿉니다.");
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    await judge(page, "30 73 60 78");
    await shows(page, "#report", /틀렸습니다.*반시계 방향/s);
    await judge(page, "best 33");
    await shows(page, "#report", /디버그 출력/);
    await shows(page, "#picker", /meals-01-.: 첫 물고기가 왼쪽 방향의 벽을 향함/);
    for (const [text, message] of [
      [samples[0].input.replace("7 6", "7 0"), /\(0, 0\) 칸의 방향이 0입니다.*1을 더하세요/],
      [samples[0].input.replace("7 6", "7 9"), /방향이 9입니다[^더]*$/],
      ['{"state":1}', /객체 형식이어야 하는데 숫자 형식/],
    ]) {
      await paste(page, text);
      await shows(page, "#paste-problem", message);
    }
    await paste(page, samples[0].input.replace("12", "7"));
    await shows(page, "#paste-problem", /^4번째 줄 14번째 글자: 7번 물고기가 두 번.*12번/);

    await press(page, "English");
    await shows(page, "#paste-problem", /^Line 4, column 14: /);
    await page.reload();
    await shows(page, "#language", "한국어");
  });
});
