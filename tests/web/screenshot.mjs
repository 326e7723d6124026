// Saves a picture of the playground as it shows a program's fault. Run by scripts/screenshot.
import { serve } from "../support/teenshark.mjs";
import { launch } from "./chromium.mjs";
import { useExtras, WRONG } from "./judge/tab.mjs";
import { openTab, shows } from "./playground.mjs";

useExtras();
const server = await serve();
const browser = await launch();
try {
  const page = await browser.newPage({
    viewport: { width: 1120, height: 870 },
    deviceScaleFactor: 1.5,
    locale: "en-US",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(120_000);
  await page.goto(server.url);
  await shows(page, "#caption", /./);
  await openTab(page, "judge");
  await page.fill("#judge-source", WRONG);
  await page.click("#judge-run");
  await page.locator("#finding .differs").first().waitFor();
  await page.mouse.move(0, 0);
  // The picture's edge would cut through what follows the finding.
  await page.evaluate(() => {
    for (const part of document.querySelectorAll("#judge-report .row ~ *, #share, footer")) {
      part.remove();
    }
    document.body.style.paddingBottom = "1.5rem";
    document.getElementById("panels").style.gridRowEnd = "share";
    document.getElementById("judge-source").rows = 5;
    document.getElementById("judge-source").scrollTo(0, 0);
    scrollTo(0, 0);
  });
  await page.screenshot({ path: process.argv[2], fullPage: true });
} finally {
  await browser.close();
  await server.stop();
}
