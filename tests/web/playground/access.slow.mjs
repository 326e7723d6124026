// The playground for everyone: themes, small screens, keyboards, screen readers and languages.
import assert from "node:assert/strict";
import { samples } from "../../support/teenshark.mjs";
import { openTab, paste, playground, press, seriousFindings, shows } from "../playground.mjs";

/** Each tab at its fullest. */
const SCENES = {
  watch: (page) => page.click("#next-round"),
  async targets(page) {
    await openTab(page, "play");
    await page.check("#hints");
  },
  async lookingBack(page) {
    await page.click("#previous-fish");
  },
  async outcome(page) {
    await page.click("#resume");
    await page.locator(".target").last().click();
    await shows(page, "#outcome", /./);
  },
  rules: (page) => openTab(page, "rules"),
  async error(page) {
    await paste(page, samples[0].input.replace("14", "l4"));
    await shows(page, "#paste-problem", /l4/);
  },
};

const focused = (page) => page.getAttribute(".target:focus", "aria-label");

async function tabTo(page, selector) {
  for (let stops = 0; stops < 40; stops++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

async function assertInView(page, selector) {
  const { width, height } = page.viewportSize();
  const box = await page.locator(selector).boundingBox();
  const isInView = box.y > -1 && box.y + box.height < height + 1;
  assert.ok(isInView, `at ${width}×${height}, ${selector} starts at ${box.y}`);
}

playground("looks", async (visit) => {
  for (const [colorScheme, locale, width] of [
    ["dark", "ko-KR", 360],
    ["light", "en-US", 1280],
  ]) {
    const options = { colorScheme, locale, viewport: { width, height: 800 }, failing: true };
    const name = `${colorScheme}, ${locale}, ${width} px: no serious finding, no sideways scroll`;
    await visit(name, options, async (page) => {
      for (const [scene, reach] of Object.entries(SCENES)) {
        await reach(page);
        assert.deepEqual(await seriousFindings(page), [], scene);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, scene);
      }
    });
  }

  await visit("what matters is in view, on a desk or a phone", async (page) => {
    await openTab(page, "judge");
    await page.locator("footer").scrollIntoViewIfNeeded();
    const viewer = await page.locator("#viewer").boundingBox();
    const share = await page.locator("#share").boundingBox();
    const areApart = viewer.x + viewer.width <= share.x || viewer.y + viewer.height <= share.y;
    assert.ok(areApart, "the board covers the sharing card");

    for (const [width, height] of [[360, 640], [640, 360]]) {
      await page.setViewportSize({ width, height });
      await openTab(page, "watch");
      await page.locator("#story button:visible").last().click();
      await assertInView(page, "#viewer");
      await paste(page, samples[2].input);
      await shows(page, "#best", "76");
      await assertInView(page, "#viewer");
      await page.selectOption("#picker", "Sample 1");
      await shows(page, "#best", "33");
      await openTab(page, "play");
      await press(page, "Eat fish 12");
      await shows(page, "#score", "19");
      await assertInView(page, "#viewer");
      await press(page, "Eat fish 6");
      await shows(page, "#outcome", /25 of/);
      await assertInView(page, "#outcome");
      await press(page, "Go back to round 2");
      await assertInView(page, "#viewer");
    }
  });

  await visit("a note that something was copied lets taps through", async (page) => {
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const [button, note] of [["#copy-position", "#note p"], ["#copy-link", "#copied p"]]) {
      await page.click(button);
      const isHit = await page.locator(note).evaluate((node) => {
        const { x, y } = node.getBoundingClientRect();
        return node.getRootNode().elementFromPoint(x + 9, y + 9) === node;
      });
      assert.equal(isHit, false, note);
    }
  });

  await visit("pieces glide, unless motion is reduced", { hash: "#at=2" }, async (page) => {
    for (const [reducedMotion, expected] of [
      ["no-preference", ["rotate", "translate", "translate"]], // Fish 2 turns, and swaps with 3.
      ["reduce", []],
    ]) {
      await page.emulateMedia({ reducedMotion });
      const moving = await page.evaluate(() => {
        const viewer = document.getElementById("viewer");
        const root = viewer.shadowRoot;
        viewer.step = 2;
        for (const animation of root.getAnimations()) animation.finish();
        root.getElementById("next-fish").click();
        return root.getAnimations().map((animation) => animation.transitionProperty);
      });
      assert.deepEqual(moving.filter((name) => /rotate|translate/.test(name)).sort(), expected);
    }
  });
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

  await visit("arrows step after a click elsewhere, and the board is in words", async (page) => {
    await openTab(page, "edit");
    await openTab(page, "watch");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#caption", /^The shark enters/);
    await page.focus("#picker");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#caption", /^Fish 1 /);
    await shows(page, "#picker :checked", "Sample 1");

    await page.keyboard.press("ArrowLeft");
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
    await shows(page, "#picker option:nth-child(6)", /^5번 보드: [가-힣]/);
    await paste(page, samples[0].input.replace("12", "7"));
    await shows(page, "#paste-problem", /7번.*12번.*4번째 줄 14번째 글자/);

    await press(page, "English");
    await shows(page, "#caption", /^The shark is about/);
    await shows(page, "#paste-problem", /12 is missing.*Line 4, column 14/);
    await shows(page, "#picker option:nth-child(6)", /^Board 5: the \w+ fish/);
    await page.reload();
    await shows(page, "#language", "한국어");
  });
});
