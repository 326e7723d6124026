// Prints how long the playground takes from the click to a wrong program's finding on the board.
import { serve } from "../../support/teenshark.mjs";
import { launch } from "../chromium.mjs";
import { useExtras, WRONG } from "./tab.mjs";
import { openTab, shows } from "../playground.mjs";

const RUNS = 9;

async function secondsToFinding() {
  const start = performance.now();
  document.getElementById("judge-run").click();
  const viewer = document.getElementById("viewer").shadowRoot;
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (!document.querySelector("#judge-report mark") || !viewer.querySelector(".differs"));
  return ((performance.now() - start) / 1000).toFixed(2);
}

useExtras();
const server = await serve();
const browser = await launch();
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(server.url);
  await shows(page, "#caption", /./);
  await openTab(page, "judge");
  await page.fill("#judge-source", WRONG);
  console.log(`with Python to load: ${await page.evaluate(secondsToFinding)} s`);
  const times = [];
  while (times.length < RUNS) times.push(await page.evaluate(secondsToFinding));
  times.sort((a, b) => a - b);
  console.log(`once loaded: median ${times[(RUNS - 1) / 2]} s, ${times[0]} to ${times.at(-1)} s`);
} finally {
  await browser.close();
  await server.stop();
}
