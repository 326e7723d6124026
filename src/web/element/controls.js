// The viewer's caption, and the buttons, keys and timer that move through the frames.
import { copy, element } from "./dom.js";
import { icon } from "./drawings.js";
import { asText, endOfRound } from "./frames.js";
import { narration } from "./narration.js";

/** @import { Frame } from "./frames.js" */
/** @import { Words } from "./narration.js" */

const FRAME_MS = 1200;
const NOTE_MS = 1600;
const SPEEDS = { "½×": 0.5, "1×": 1, "2×": 2, "4×": 4 };

/**
 * @param {string} id
 * @param {() => void} onclick
 * @param {Parameters<typeof icon>[0][]} icons
 */
const button = (id, onclick, ...icons) => element("button", { id, onclick }, ...icons.map(icon));

export class Controls {
  /** @type {Frame[]} */
  #frames = [];
  #step = 0;
  #words = narration.en;
  #running = false;
  #timer = 0;
  #goTo;

  #caption = element("p", { id: "caption" });
  #note = element("div", { id: "note", role: "status" });
  #speed = element("select", { id: "speed" });
  #buttons = {
    previousRound: button("previous-round", () => this.#previousRound(), "previousRound"),
    previousFish: button("previous-fish", () => this.seek(this.#step - 1), "previousFish"),
    run: button("run", () => this.#runOrPause(), "run", "pause"),
    nextFish: button("next-fish", () => this.seek(this.#step + 1), "nextFish"),
    nextRound: button("next-round", () => this.#nextRound(), "nextRound"),
    copyPosition: button("copy-position", () => this.#copy(), "copyPosition"),
  };
  timeline = element("input", { id: "timeline", type: "range" });
  node;

  /**
   * @param {(step: number) => void} goTo shows a frame, and calls `draw`
   * @param {(speed: number) => void} setSpeed
   */
  constructor(goTo, setSpeed) {
    this.#goTo = goTo;
    for (const [label, speed] of Object.entries(SPEEDS)) {
      this.#speed.append(new Option(label, `${speed}`, false, speed === 1));
    }
    this.#speed.onchange = () => setSpeed(Number(this.#speed.value));
    this.timeline.oninput = () => this.seek(this.timeline.valueAsNumber);

    const { copyPosition, ...steppers } = this.#buttons;
    const middle = element("div", {}, ...Object.values(steppers));
    const row = element("div", { id: "controls" }, this.#speed, middle, copyPosition);
    const slot = element("slot", { name: "controls" });
    this.node = element("div", { id: "deck" }, this.#caption, this.timeline, row, slot, this.#note);
  }

  stop() {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  /** @param {number} step */
  seek(step) {
    this.stop();
    this.#goTo(step);
  }

  /** @param {KeyboardEvent} event */
  stepByKey(event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const { previousRound, previousFish, nextFish, nextRound } = this.#buttons;
    const pressed = shiftKey
      ? { ArrowLeft: previousRound, ArrowRight: nextRound }[key]
      : { ArrowLeft: previousFish, ArrowRight: nextFish }[key];
    if (!pressed) return;
    event.preventDefault(); // Or a list that was just used would change its choice too.
    pressed.click();
  }

  /**
   * @param {Frame[]} frames
   * @param {number} step
   * @param {string} sentence
   * @param {Words} words
   */
  draw(frames, step, sentence, words) {
    this.#frames = frames;
    this.#step = step;
    this.#words = words;
    // A sentence a second is more than a screen reader can say.
    this.#caption.ariaLive = this.#running ? "off" : "polite";
    this.#caption.textContent = this.timeline.ariaValueText = sentence;
    this.timeline.max = `${Math.max(frames.length - 1, 0)}`;
    this.timeline.value = `${step}`;
    this.timeline.disabled = !frames.length;
    this.timeline.ariaLabel = words.timeline;
    this.#speed.ariaLabel = words.speed;
    this.node.classList.toggle("running", this.#running);
    const labels = { ...words, run: this.#running ? words.pause : words.run };
    for (const [name, each] of Object.entries(this.#buttons)) {
      each.ariaLabel = each.title = labels[/** @type {"run"} */ (name)];
      each.disabled = !frames.length;
    }
  }

  #previousRound() {
    this.seek(endOfRound(this.#frames, this.#frames[this.#step].round - 1));
  }

  #nextRound() {
    this.seek(endOfRound(this.#frames, this.#frames[this.#step + 1]?.round ?? Infinity));
  }

  #runOrPause() {
    if (this.#running) this.seek(this.#step);
    else this.#advance();
  }

  /** Shows the next frame, or after the last the first, and goes on until the end. */
  #advance() {
    const step = (this.#step + 1) % this.#frames.length;
    this.#running = step < this.#frames.length - 1;
    const delay = FRAME_MS / Number(this.#speed.value);
    if (this.#running) this.#timer = setTimeout(() => this.#advance(), delay);
    this.#goTo(step);
  }

  async #copy() {
    const copied = await copy(asText(this.#frames[this.#step]), this.#buttons.copyPosition);
    const note = element("p", {}, copied ? this.#words.copied : this.#words.notCopied);
    this.#note.replaceChildren(note);
    setTimeout(() => note.remove(), NOTE_MS);
  }
}
