// The panel for programs that run on the visitor's machine: the command, and the box for its file.
import { byId } from "../element/dom.js";
import { copyButton } from "../playground/clipboard.js";
import { on, state } from "../playground/store.js";
import { commands } from "./commands.js";
import { begin, clear, needSuite } from "./current.js";
import { neverStarted, readOutputs } from "./outputs.js";
import { nameOf, words } from "./words.js";

const program = byId("judge-program", HTMLInputElement);
const shell = byId("judge-shell", HTMLSelectElement);
const outputs = byId("judge-outputs", HTMLTextAreaElement);

const pastedRuns = () => readOutputs(outputs.value, state.suite.map(({ name }) => name));

function command() {
  const kind = /** @type {keyof typeof commands} */ (shell.value);
  return commands[kind](program.value.trim() || program.placeholder, state.suite);
}

function drawCommand() {
  program.placeholder = shell.value === "powershell" ? ".\\a.exe" : "./a.out";
  byId("judge-command").textContent = command();
  byId("judge-copy", HTMLButtonElement).disabled = !state.suite.length;
}

function describePaste() {
  const text = outputs.value.trim();
  const boards = state.suite.length;
  if (!text || !boards) return words().paste.empty;
  const runs = pastedRuns();
  const missing = state.suite.filter(({ name }) => !runs.has(name));
  if (!missing.length) return words().paste.whole(boards);
  if (missing.length < boards) {
    return words().paste.partial(boards - missing.length, boards, nameOf(missing[0]));
  }
  const startsWithNumber = /^-?\d+(\s|,|$)/.test(text);
  return startsWithNumber ? words().paste.bare : words().paste.unlabelled;
}

function drawPaste() {
  byId("judge-count").textContent = describePaste();
}

async function judgeOutputs() {
  clear();
  const suite = await needSuite();
  const runs = pastedRuns();
  const cases = suite.flatMap((test) => {
    const run = runs.get(test.name);
    return run ? [{ test, run }] : [];
  });
  outputs.ariaInvalid = `${!cases.length}`;
  if (!cases.length) return outputs.focus();
  const [{ run }] = cases;
  if (neverStarted(runs)) return clear("unstarted", run.stderr || run.stdout);
  await begin({ cases });
}

outputs.addEventListener("input", drawPaste);
program.oninput = shell.oninput = drawCommand;
byId("judge-check").onclick = judgeOutputs;
copyButton("judge-copy", command);
on(["suite", "language"], () => {
  drawCommand();
  drawPaste();
});
