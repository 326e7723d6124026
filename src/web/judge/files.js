// Lets a text box take a file, dropped on it or chosen with a button.
import { element } from "../element/dom.js";

const LARGEST_FILE = 8 << 20;
const CODING_LINE = /^[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/m;

/**
 * Sets a field as typing would, so that what listens to it knows.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
export function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input"));
}

/**
 * The encoding that a Python file's coding line names, by the name that a browser knows.
 * @param {File} file
 */
async function encodingOf(file) {
  const start = (await file.slice(0, 1024).text()).split("\n", 2).join("\n");
  const [, name = "utf-8"] = start.match(CODING_LINE) ?? [];
  return name.replaceAll("_", "-").replace(/^(cp949|ms949|uhc|euckr)$/i, "euc-kr");
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {Element} button
 * @param {(reason: "tooLarge" | "unreadable") => void} refuse
 */
export function acceptFiles(box, button, refuse) {
  /** @param {File | undefined} file */
  function read(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return refuse("tooLarge");
    // Unlike File.text, this heeds the mark of UTF-16, which Windows PowerShell's > writes.
    const reader = new FileReader();
    reader.onerror = () => refuse("unreadable");
    reader.onload = () => fill(box, `${reader.result}`);
    encodingOf(file).then((name) => reader.readAsText(file, name), () => refuse("unreadable"));
  }

  button.addEventListener("click", () => {
    const chooser = element("input", { type: "file" });
    chooser.onchange = () => read(chooser.files?.[0]);
    chooser.click();
  });

  // A file that lands beside the box is meant for it too, and would otherwise replace the page.
  const area = box.closest("[data-way], #judge-debug") ?? box;
  for (const type of ["dragover", "dragleave", "drop"]) {
    area.addEventListener(type, (event) => {
      const { dataTransfer } = /** @type {DragEvent} */ (event);
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      box.classList.toggle("judge-target", type === "dragover");
      if (type === "drop") read(dataTransfer.files[0]);
    });
  }
}
