// Makes Tab indent in a text box. Escape and then Tab moves the focus, as in other editors.

const SPACES = "    ";

/**
 * Python refuses a mix of tabs and spaces, so a text that has tabs gets more of them.
 * @param {string} text
 */
const indentOf = (text) => (/^\t/m.test(text) ? "\t" : SPACES);

/** @param {string} text Unlike setRangeText, this can be undone, and fires "input". */
const replaceSelection = (text) => document.execCommand("insertText", false, text);

/**
 * Changes the start of each line that the selection touches, and selects those lines.
 * @param {HTMLTextAreaElement} box
 * @param {(lines: string) => string} change
 */
function changeLines(box, change) {
  const { value, selectionStart, selectionEnd } = box;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const lastSelected = Math.max(selectionStart, selectionEnd - 1);
  const end = `${value}\n`.indexOf("\n", lastSelected);
  const lines = value.slice(start, end);
  const changed = change(lines);
  if (changed === lines) return;
  box.setSelectionRange(start, end);
  replaceSelection(changed);
  if (selectionStart < selectionEnd) {
    box.setSelectionRange(start, start + changed.length);
  } else {
    const caret = Math.max(start, selectionStart + changed.length - lines.length);
    box.setSelectionRange(caret, caret);
  }
}

/** @param {HTMLTextAreaElement} box */
export function indentWithTab(box) {
  // Someone who only tabs through the page must not edit the text on the way.
  let isEditing = false;
  box.addEventListener("pointerdown", () => (isEditing = true));
  box.addEventListener("input", () => (isEditing = true));
  box.addEventListener("select", () => (isEditing = true));
  box.addEventListener("blur", () => (isEditing = false));

  box.addEventListener("keydown", (event) => {
    if (event.key === "Shift" || event.isComposing) return;
    if (event.key !== "Tab") {
      isEditing = event.key !== "Escape";
      return;
    }
    if (!isEditing || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const indent = indentOf(box.value);
    if (event.shiftKey) changeLines(box, (lines) => lines.replace(/^(\t| {1,4})/gm, ""));
    else if (box.selectionStart === box.selectionEnd) replaceSelection(indent);
    else changeLines(box, (lines) => lines.replace(/^(?=.)/gm, indent));
  });
}
