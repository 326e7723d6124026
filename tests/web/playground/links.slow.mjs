// Links from earlier versions open forever. links.json has what Copy link gave in those commits'
// pages, and what each page showed at that moment. Add to it, and never change an entry.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { playground, position, shows } from "../playground.mjs";

const links = JSON.parse(readFileSync(new URL("links.json", import.meta.url), "utf8"));

playground("old links", async (visit) => {
  await visit("each opens to the same game", { hash: links.at(-1).link }, async (page, { url }) => {
    for (const { link, mode, best, round, position: lines } of links.toReversed()) {
      await page.goto(`${url}/${link}`);
      await shows(page, "#best", `${best}`); // No two in a row have the same.
      await shows(page, "#round", `${round}`);
      assert.deepEqual((await position(page)).split("\n").slice(0, lines.length), lines, link);
      assert.ok(await page.isChecked(`#tabs [value=${mode}]`), link);
      await shows(page, "#failure", "");
    }
  });
});
