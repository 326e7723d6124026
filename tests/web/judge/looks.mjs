// Checks the judge tab as it stands: on a phone in the light, and on a desktop in the dark.
import assert from "node:assert/strict";
import axe from "axe-core";

export async function assertLooksRight(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [colorScheme, width] of [["light", 360], ["dark", 1280]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { faults, used } = await page.evaluate(async () => {
      const { violations } = await window.axe.run("#judge", { resultTypes: ["violations"] });
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
      return { faults, used: document.documentElement.scrollWidth };
    });
    assert.deepEqual(faults, [], colorScheme);
    assert.ok(used <= width, `${used} of ${width} pixels`);
  }
}
