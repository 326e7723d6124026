// The judge tab. Python runs in the browser, and other languages by a copied command.
import "./markup.js"; // First, since the panels look for their fields as they load.
import "./pasted.js";
import "./prints.js";
import "./source.js";
import { byId } from "../element/dom.js";
import { keep, store, stored } from "../playground/keep.js";
import { translate } from "../playground/language.js";
import { on } from "../playground/store.js";
import { clear } from "./current.js";
import { acceptFiles } from "./files.js";
import { words } from "./words.js";

const panel = byId("judge");
const source = byId("judge-source", HTMLTextAreaElement);
const program = byId("judge-program", HTMLInputElement);
const shell = byId("judge-shell", HTMLSelectElement);
const outputs = byId("judge-outputs", HTMLTextAreaElement);
const log = byId("judge-log", HTMLTextAreaElement);

let way = stored("judge-way") ?? "python";

function drawWay() {
  for (const part of panel.querySelectorAll("[data-way]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-way") !== way);
  }
}

if (navigator.userAgent.includes("Windows")) shell.value = "powershell";
for (const field of [source, program, shell, outputs, log]) keep(field);

for (const field of [source, program, outputs, log]) {
  // A spelling checker may send the text away, and a phone's keyboard would rewrite it.
  Object.assign(field, { spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  field.setAttribute("autocorrect", "off");
}
for (const button of panel.querySelectorAll("[data-opens]")) {
  acceptFiles(byId(button.getAttribute("data-opens") ?? "", HTMLTextAreaElement), button, clear);
}
for (const choice of byId("judge-ways").querySelectorAll("input")) {
  choice.checked = choice.value === way;
  choice.onchange = () => {
    way = choice.value;
    store("judge-way", way);
    clear();
    drawWay();
  };
}
for (const box of [source, outputs]) {
  box.addEventListener("input", () => {
    box.ariaInvalid = null;
    clear();
  });
}

on(["language"], () => translate(panel, words().labels));
drawWay();
