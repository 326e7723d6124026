// The client of docs/integrating.md: typed from openapi.yaml, and run by a page on another origin.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { withBrowser } from "../../web/playground.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { root, samples } from "../../support/teenshark.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const packages = join(root, "tests/node_modules");
const client = read(root, "tests/service/client/client.ts");
const guide = read(root, "docs/integrating.md");

/** Runs the guide's commands in a new folder, with client.ts and a copy that misuses the API. */
function compile() {
  const cwd = scratchFolder();
  symlinkSync(packages, join(cwd, "node_modules"));
  symlinkSync(join(root, "openapi.yaml"), join(cwd, "openapi.yaml"));
  writeFileSync(join(cwd, "client.ts"), client);
  writeFileSync(join(cwd, "misspelt.ts"), client.replace("round.done", "round.finished"));

  const env = { ...process.env, PATH: join(packages, ".bin") + delimiter + process.env.PATH };
  const run = (command) => spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  const [generate, check] = guide.match(/(?<=^npx ).*/gm);
  assert.equal(run(generate).status, 0);
  const { stdout } = run(`${check} misspelt.ts`);
  assert.match(stdout, /^misspelt\.ts.*'finished' does not exist.*\n$/);
  return read(cwd, "client.js");
}

/** Serves a page that can import the client, and returns its address. */
async function host(t, script) {
  const files = {
    "/": '<script type="importmap">{"imports":{"openapi-fetch":"/openapi-fetch.js"}}</script>',
    "/openapi-fetch.js": read(packages, "openapi-fetch/dist/index.mjs"),
    "/client.js": script,
  };
  const site = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.end(files[url]);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}/`;
}

withBrowser("the typed client", async (t, server, browser) => {
  await t.test("the guide shows it whole", () => assert.ok(guide.includes(client)));

  const page = await browser.newPage();
  await page.goto(await host(t, compile()));
  const teenshark = await page.evaluateHandle(
    async (url) => (await import("/client.js")).connect(url),
    server.url,
  );

  await t.test("it plays the best game, and a greedy one", async () => {
    const best = (shark, board) => shark.play(board, (fish) => fish[0]);
    const greedy = (shark, board) => shark.play(board, (fish) => Math.max(...fish));
    const game = await teenshark.evaluate(best, samples[0].input);
    assert.deepEqual(game, { eaten: [7, 15, 11], score: 33 });
    assert.equal((await teenshark.evaluate(greedy, samples[2].input)).score, 28);
    await assert.rejects(teenshark.evaluate(best, "1 2 3 4"), /invalid_text: /);
  });

  await t.test("it judges a greedy program, and one that crashes", async () => {
    const report = await teenshark.evaluate((shark) =>
      shark.judge(async (input) => {
        const { score } = await shark.play(input, (fish) => Math.max(...fish));
        return { output: `${score}\n` };
      }),
    );
    assert.equal(report.verdict, "wrong_answer");
    assert.deepEqual(report.likely_mistakes.map(({ codes }) => codes), [["greedy"]]);
    const crashes = (shark) => shark.judge(async () => ({ crashed: true }));
    assert.equal((await teenshark.evaluate(crashes)).verdict, "runtime_error");
  });
});
