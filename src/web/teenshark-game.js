// The documented address of <teenshark-game>.
export * from "./element/teenshark-game.js";
