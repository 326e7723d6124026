// Keeps what a visitor has typed over a reload, for as long as the browser's tab is open.

/** @param {string} name */
export function stored(name) {
  try {
    return sessionStorage.getItem(`teenshark.${name}`);
  } catch {
    return null; // Storage is switched off.
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function store(name, text) {
  const key = `teenshark.${name}`;
  try {
    sessionStorage.removeItem(key); // If the text doesn't fit, older text must not come back.
    sessionStorage.setItem(key, text);
  } catch {
    // Storage is full or switched off, so the text lasts until a reload.
  }
}

/**
 * Restores a field's value, and saves it at each "input" event.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field one with an id
 */
export function keep(field) {
  field.value = stored(field.id) ?? field.value;
  field.addEventListener("input", () => store(field.id, field.value));
}
