// <teenshark-game>: a game with its controls, for any page. docs/integrating.md is its reference.
import { Board } from "./board.js";
import { comparison } from "./comparison.js";
import { Controls } from "./controls.js";
import { element, styled } from "./dom.js";
import { narration, sentence } from "./narration.js";
import { follow, replayOf, solve, stepOfFinding } from "./replay.js";
import { asRequest, badInput, causeOf, connect, GIVE_UP_MS, Refusal } from "./service.js";
import { styles } from "./styles.js";

/** @import { Replay } from "./replay.js" */
/** @import { Board as Grid, Finding, Position } from "./service.js" */

export class TeensharkGame extends HTMLElement {
  static observedAttributes = ["board", "moves", "step", "lang"];

  /** @type {Replay | null} */
  #replay = null;
  /** @type {Finding | null} */
  #finding = null;
  #step = 0;
  /** @type {number | null} A step that was asked for before its game had loaded. */
  #wantedStep = null;
  /** Whether the board, the moves or the finding have changed since the last load ended. */
  #outdated = false;
  #loading = new AbortController();

  #board = new Board((choice) => this.#fire("choose", choice));
  #controls = new Controls(
    (step) => this.#goTo(step),
    (speed) => styled(this.#board.node, { speed }),
  );
  #problem = element("div", { id: "problem", role: "alert" });
  #comparison = element("div", { id: "finding" });
  #frame = element("div", { id: "frame", role: "group" });

  constructor() {
    super();
    const game = element("div", { id: "game" }, this.#board.node, this.#controls.node);
    game.onkeydown = (event) => this.stepByKey(event);
    game.tabIndex = -1; // A click on the board gives it the arrow keys.
    this.#frame.append(this.#problem, this.#comparison, game);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
  }

  connectedCallback() {
    // A property that was set before this module ran hides the accessor of the same name.
    for (const name of ["board", "moves", "finding", "step", "theme"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (!early) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early.value);
    }
    this.#drawAll();
    if (this.#outdated) this.#reload();
  }

  disconnectedCallback() {
    this.#controls.stop();
    this.#loading.abort();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (name === "step") this.step = value ?? 0;
    if (name === "step" || old === value) return;
    if (name === "lang") this.#drawAll();
    // Only a new request can put a problem into another language.
    if (name !== "lang" || this.#problem.hasChildNodes()) this.#reload();
  }

  /** @returns {string} */
  get board() {
    return this.getAttribute("board") ?? "";
  }

  /** @param {string | Grid | Position | null} board */
  set board(board) {
    const position = Array.isArray(board) ? { board } : (board ?? "");
    const isText = typeof position === "string";
    this.setAttribute("board", isText ? position : JSON.stringify(asRequest(position)));
  }

  /** @returns {string} */
  get moves() {
    return this.getAttribute("moves") ?? "";
  }

  /** @param {string | number[] | null} moves */
  set moves(moves) {
    this.setAttribute("moves", `${moves ?? ""}`);
  }

  get theme() {
    return this.getAttribute("theme") ?? "";
  }

  set theme(theme) {
    this.setAttribute("theme", theme);
  }

  get finding() {
    return this.#finding;
  }

  set finding(finding) {
    this.#finding = finding ?? null;
    this.#reload();
  }

  /** @returns {number} */
  get step() {
    return this.#step;
  }

  /** @param {number | string} step */
  set step(step) {
    this.#wantedStep = parseStep(step);
    if (!this.#outdated) this.#controls.seek(this.#wantedStep);
    // The same script may go on to set another board, and then the step is meant for that.
    queueMicrotask(() => {
      if (!this.#outdated) this.#wantedStep = null;
    });
  }

  /**
   * Focuses the first marked fish, or else the timeline.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    (this.#board.firstTarget ?? this.#controls.timeline).focus(options);
  }

  /**
   * Steps if the key is an arrow. A page may pass on keys that were pressed outside the element.
   * @param {KeyboardEvent} event
   */
  stepByKey(event) {
    if (!event.defaultPrevented) this.#controls.stepByKey(event);
  }

  /**
   * Shows a replay that is already loaded, as the playground does in place of setting `board`.
   * If it is playable, picking a fish fires "choose".
   * @param {Replay | null} replay
   * @param {number} step
   */
  show(replay, step) {
    this.#controls.stop();
    this.#replay = replay;
    this.#step = this.#within(step);
    this.#drawAll();
    this.#announce();
  }

  get #language() {
    const tag = this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
    return /^ko\b/i.test(tag) ? "ko" : "en";
  }

  get #words() {
    return narration[this.#language];
  }

  get #sentence() {
    return this.#replay ? sentence(this.#replay, this.#step, this.#words) : "";
  }

  /** Loads once for all the changes that a script makes in one go, and drops any earlier load. */
  #reload() {
    this.#outdated = true;
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    queueMicrotask(async () => {
      if (signal.aborted || !this.isConnected) return;
      this.#problem.replaceChildren();
      try {
        await this.#load(AbortSignal.any([signal, AbortSignal.timeout(GIVE_UP_MS)]));
      } catch (error) {
        if (!signal.aborted) this.#fail(error);
      }
    });
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    if (!this.board.trim()) return this.show(null, 0);
    const ask = connect(this.#language, signal);
    const finding = this.#finding;
    const moves = this.moves.match(/[^\s,]+/g) ?? [];
    const game = await solve(ask, this.board);
    const rounds = await follow(ask, game, finding?.meals ?? moves.map(Number));

    const replay = { ...replayOf(game, rounds), finding };
    const first = finding ? stepOfFinding(replay) : parseStep(this.getAttribute("step") ?? 0);
    const step = this.#wantedStep ?? first;
    this.#wantedStep = null;
    this.#outdated = false;
    this.show(replay, step);
    if (finding || rounds.length >= moves.length) return this.#fire("load", null);
    const detail = this.#words.outOfReach(rounds.length + 1, moves[rounds.length]);
    this.#problem.append(element("p", {}, detail));
    this.#fire("error", { code: "illegal_move", detail });
  }

  /** @param {unknown} error */
  #fail(error) {
    const problem = error instanceof Refusal ? error.problem : null;
    this.show(null, 0); // The last game would pass for the one that was asked for.
    this.#problem.append(element("p", {}, problem ? causeOf(problem) : this.#words.unreachable));
    if (!badInput(error)) {
      this.#problem.append(element("button", { onclick: () => this.#reload() }, this.#words.retry));
    }
    this.#fire("error", problem);
  }

  /** @param {number} step */
  #within(step) {
    return Math.max(0, Math.min(step, (this.#replay?.frames.length ?? 0) - 1));
  }

  /** @param {number} step */
  #goTo(step) {
    const before = this.#step;
    this.#step = this.#within(step);
    this.#drawStep();
    if (this.#step !== before) this.#announce();
  }

  #drawAll() {
    this.#frame.lang = this.#language;
    this.#frame.ariaLabel = this.#words.viewer;
    this.#comparison.replaceChildren();
    const replay = this.#replay;
    if (replay?.finding) {
      const goThere = () => this.#controls.seek(stepOfFinding(replay));
      this.#comparison.append(...comparison(replay.finding, this.#words, goThere));
    }
    this.#drawStep();
  }

  #drawStep() {
    const targetHadFocus = this.shadowRoot?.activeElement?.matches(".target");
    this.#board.draw(this.#replay, this.#step, this.#words);
    this.#controls.draw(this.#replay?.frames ?? [], this.#step, this.#sentence, this.#words);
    if (targetHadFocus) this.focus({ preventScroll: true });
  }

  #announce() {
    if (!this.#replay) return;
    const { frames } = this.#replay;
    const { round, score, board, shark } = frames[this.#step];
    const place = shark && { row: shark.row, col: shark.col, direction: shark.direction };
    const position = structuredClone(place ? { board, shark: place, score } : { board });
    const counts = { step: this.#step, steps: frames.length, round, score };
    this.#fire("step", { ...counts, sentence: this.#sentence, position });
  }

  /** @type {(type: string, detail: unknown) => void} */
  #fire(type, detail) {
    // An "error" that bubbled would reach window.onerror.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type === "step" }));
  }
}

/** @param {number | string} step */
function parseStep(step) {
  return step === "end" ? Infinity : Math.trunc(Number(step)) || 0;
}

// A page may load this module under two addresses.
if (!customElements.get("teenshark-game")) customElements.define("teenshark-game", TeensharkGame);
