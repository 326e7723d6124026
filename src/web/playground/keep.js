// Keeps what a visitor has typed over a reload, for as long as the browser's tab is open.

/**
 * Restores a field's value, and saves it at each "input" event.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field one with an id
 */
export function keep(field) {
  const key = `teenshark.${field.id}`;
  try {
    field.value = sessionStorage.getItem(key) ?? field.value;
  } catch {
    return; // Storage is switched off.
  }
  field.addEventListener("input", () => {
    try {
      sessionStorage.setItem(key, field.value);
    } catch {
      sessionStorage.removeItem(key); // It doesn't fit, and older text must not come back instead.
    }
  });
}
