// The judge tab at its fullest, in both themes, languages and sizes.
import assert from "node:assert/strict";
import axe from "axe-core";
import { useExtras, WRONG } from "./tab.mjs";
import { openTab, playground, shows } from "../playground.mjs";

useExtras();

const SCENES = {
  async finding(page) {
    await page.fill("#judge-source", WRONG);
    await page.click("#judge-run");
    await page.locator("#finding .differs").first().waitFor({ timeout: 120_000 });
  },
  async error(page) {
    await page.fill("#judge-source", `print(${"1, ".repeat(80)}`);
    await page.click("#judge-run");
    await shows(page, "#judge-report", /SyntaxError/);
  },
  async outputs(page) {
    await page.check("#judge-ways [value=other]");
    await page.click("#judge summary");
    await page.fill("#judge-outputs", `33\n43\n${"debug ".repeat(80)}76\n39`);
    await page.click("#judge-check");
    await page.locator("#judge-log").waitFor();
  },
};

playground("the judge tab's looks", async (visit) => {
  for (const [colorScheme, locale, width] of [["light", "ko-KR", 360], ["dark", "en-US", 1280]]) {
    const options = { colorScheme, locale, viewport: { width, height: 800 } };
    await visit(`${colorScheme}, ${locale}, ${width} wide`, options, async (page) => {
      await page.evaluate(axe.source);
      await openTab(page, "judge");
      for (const [scene, arrange] of Object.entries(SCENES)) {
        await arrange(page);
        const { violations } = await page.evaluate(() => window.axe.run("#judge"));
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
        assert.deepEqual(found, [], scene);
        const used = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(used <= width, scene);
      }
    });
  }
});
