// Saves a picture of the playground in the middle of sample 1. Run by scripts/screenshot.
import { serve } from "../support/teenshark.mjs";
import { launch } from "./chromium.mjs";

const server = await serve();
const browser = await launch();
try {
  const page = await browser.newPage({
    viewport: { width: 1120, height: 848 },
    deviceScaleFactor: 1.5,
    locale: "en-US",
    reducedMotion: "reduce",
  });
  await page.goto(`${server.url}/#at=20`);
  await page.waitForSelector("#caption:not(:empty)");
  // The picture's edge would cut through the sharing card.
  await page.evaluate(() => {
    document.getElementById("share").remove();
    document.getElementById("panels").style.gridRowEnd = "share";
  });
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await server.stop();
}
