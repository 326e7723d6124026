// The viewer's pictures. They are built node by node, as a host page's policy may forbid markup.

/** @typedef {[className: string, path: string][]} Shapes */

/** @type {Shapes} The shark and the fish face right. */
const SHARK = [
  ["fin", "M12-14C7-25-2-34-13-37c3 8 2 16-2 25zM-27-4C-33-13-40-22-50-26c3 10 5 " +
    "18 7 26-2 6-4 12-5 19 9-3 15-9 21-14z"],
  ["back", "M50-1C40-13 24-19 6-19-10-19-24-10-35-3v7C-22 12-8 19 8 19 26 19 42 11 50-1z"],
  ["belly", "M48.5 1C40 12 25 19 8 19-6 19-19 13-29 7.5-12 10 2 8 16 4 28 1 38 0 48.5 1z"],
  ["fin", "M10 9C7 20-1 28-11 31c2-7 3-14 3-22z"],
  ["mouth", "M43 5C36 5 28 6 21 6c3 8 14 8 22-1z"],
  ["teeth", "m23 5.8 2.5 4.5 2.2-4.5 2.5 4.5 2.2-4.8 2.3 4 2-4.3 2 3 2-3.3z"],
  ["gills", "M14-8q-3 5-1 9M9-8q-3 5-1 9M4-8q-3 5-1 9"],
  ["eye", "M30-6v0"],
  ["pupil", "M31-6v0"],
];

/** @type {Shapes} */
const FISH = [
  ["tail", "M-20 0-39-15q5 15 0 30zM2-19-14-27l1 13zM2 19-14 27l1-13z"],
  ["body", "M30 0C23-14 11-21-1-21-14-21-23-11-26 0-23 11-14 21-1 21 11 21 23 14 30 0z"],
  ["eyes", "M20-6.5v0M20 6.5v0"],
  ["arrow", "m31-7.5 15 7.5-15 7.5 4.5-7.5z"],
];

const ICONS = {
  previousRound: "m11 6-6 6 6 6m8-12-6 6 6 6",
  previousFish: "m15 6-6 6 6 6",
  run: "M8 6v12l10-6z",
  pause: "M7 6h2v12H7zm8 0h2v12h-2z",
  nextFish: "m9 6 6 6-6 6",
  nextRound: "m13 6 6 6-6 6M5 6l6 6-6 6",
  copyPosition: "M9 9h11v11H9zM5 15H4V4h11v1",
  arrow: "M4 12h16m-7-7 7 7-7 7",
};

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} kind
 * @param {string} viewBox
 * @param {Shapes} shapes
 */
function picture(kind, viewBox, shapes) {
  const paths = shapes.map(([className, d]) => shape("path", { class: className, d }));
  return shape("svg", { class: kind, viewBox, "aria-hidden": "true" }, shape("g", {}, ...paths));
}

export const sharkPicture = () => picture("shark", "-50 -50 100 100", SHARK);
export const fishPicture = () => picture("", "-50 -50 100 100", FISH);

/** @param {keyof typeof ICONS} name */
export const icon = (name) => picture("icon", "0 0 24 24", [[name, ICONS[name]]]);
