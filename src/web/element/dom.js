// Small helpers for the document. Strings become text nodes, never markup.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`#${id} is missing`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * A paragraph in which no line ends within a cell's place, such as (2, 3).
 * @param {string} text
 */
export function prose(text) {
  const parts = text.split(/(\(\d, \d\))/).map((part, n) => {
    if (n % 2 === 0) return part;
    const place = element("span", {}, part);
    place.style.whiteSpace = "nowrap";
    return place;
  });
  return element("p", {}, ...parts);
}

/**
 * Sets the variables that place, turn and colour things in the style sheets.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {Record<string, number>} variables
 */
export function styled(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value));
  }
  return target;
}

/**
 * Puts text on the clipboard, and returns whether the browser allowed that.
 * @param {string} text
 * @param {HTMLElement} button the one that was pressed
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers withhold the clipboard API from pages served over plain HTTP.
    const field = element("textarea", { className: "unseen", value: text });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}
