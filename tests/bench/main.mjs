// Runs the benchmarks named as arguments, or all, and prints the table in docs/performance.md.
import { diagnosing } from "./diagnosing.mjs";
import { judging } from "./judging.mjs";
import { memory, soak } from "./memory.mjs";
import { batch, cost, latency } from "./serving.mjs";
import { search, solve } from "./solving.mjs";

const benchmarks = { search, solve, cost, latency, batch, memory, soak, diagnosing, judging };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
if (!names.every((name) => Object.hasOwn(benchmarks, name))) {
  console.error(`error: the benchmarks are ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}
console.log("| what | figures | ratio | target |\n| --- | --- | --- | --- |");
for (const name of names) await benchmarks[name]();
