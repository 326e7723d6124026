// The playground's English. The viewer's is in narration.js, and errors are the service's own.

/** @import { Choice } from "../element/service.js" */

export const en = {
  labels: {
    title: "teenshark: watch, play and judge Teenage Shark",
    tagline: "BOJ 19236 Teenage Shark · Codetree 술래잡기 체스",
    otherLanguage: "한국어",
    tabs: "What to do",
    watch: "Watch",
    play: "Play",
    judge: "Judge",
    edit: "Edit",
    rules: "Rules",
    board: "Board",
    profile: "Kind of board to generate",
    live: "Playable",
    long: "Long game",
    uniform: "Any",
    generate: "Generate",
    bestGame: "The best game",
    watchHelp:
      "The shark eats a fish and scores its number. Then the fish swim one cell each, smallest " +
      "first, turning counter-clockwise while the edge or the shark is in the way.",
    yourGame: "You are the shark",
    playHelp:
      "Pick a marked fish on the board. The shark jumps any distance along its direction, " +
      "scores the fish's number and takes its direction. Then every fish swims.",
    hints: "Show best final scores",
    undo: "Undo",
    restart: "Start again",
    earlier: "This is an earlier step.",
    resume: "Back to my move",
    pasteTitle: "Paste a board",
    pasteHelp:
      "The judge's input, JSON, or text from a blog, a comment or a spreadsheet. A link from " +
      "this page opens too, and so does a position copied at the end of a round.",
    read: "Read board",
    gridTitle: "Or change its cells",
    rulesTitle: "The puzzle",
    rulesNames:
      "Baekjoon Online Judge set it as problem 19236, 청소년 상어 (Teenage Shark). Codetree's " +
      "술래잡기 체스 tells another story with the same rules.",
    rulesBoard:
      "The board is 4×4, and starts full: every cell has one of the fish 1 to 16, and no number " +
      "comes twice. This page writes a cell as (row, column), from (0, 0) at the top left. " +
      "Every fish points one of eight ways:",
    directions: "Directions",
    rulesRound: "A round",
    rulesMeal:
      "The shark eats one fish, adds its number to the score, and from then on points the way " +
      "that fish did. The first meal is always at (0, 0). For each later one, the shark may pick " +
      "any fish in a straight line ahead of it, however far, and passes over whatever lies " +
      "between. It can't stop on an empty cell, and leaves its old cell empty.",
    rulesSwim:
      "Then every fish that is left gets one move, lowest number first. If the shark or the edge " +
      "is just ahead, the fish turns 45° counter-clockwise (1 to 2, and so on, 8 to 1) until its " +
      "way is free, and stays turned. It goes one cell forward, trading places with any fish " +
      "there. Being traded neither turns that other fish nor uses up its move.",
    rulesEnd:
      "Rounds go on until the shark has no fish ahead of it. Your program must find the largest " +
      "score that any series of choices gives.",
    rulesInput: "Input",
    rulesInputFormat:
      "One line for each of the four rows, top row first. A line describes its four cells from " +
      "the left, with two integers each: the fish (1 to 16), then its direction (1 to 8).",
    rulesOutput: "Output",
    rulesOutputFormat: "A single line with that largest score. Above, the shark eats 7, 15 and 11:",
    rulesLimits: "BOJ allowed a program 1 second and 512 MB.",
    share: "Share",
    copyLink: "Copy link",
    copyCurl: "Copy curl",
    api: "The API behind this page",
  },

  slow: "Waiting for the server…",
  kept: "Nothing you typed is lost.",
  damaged: "This link is damaged.",
  cutOff: "It may have been cut off, so copy the whole link and open it again.",
  gap: "Fill in the marked cell: a starting board has a fish in each.",
  dismiss: "Dismiss",
  noBoard: "No board was found. Paste four rows of eight numbers, as in the puzzle's input.",
  oneBoard: "That is several boards. Paste just one.",
  notApplied: "The viewer still shows the board from before this change.",
  apply: "Apply the cells",
  copiedEarlier: "Copied, but without your change to the cells.",
  /** @type {(fish: number) => string} */
  sharkOnFish: (fish) => `Fish ${fish} is in the shark's cell, which must be empty.`,
  /** @type {(count: number) => string} */
  wrongCount: (count) => `A row needs 8 numbers and a board 32, but here the count is ${count}.`,
  /** @type {(fish: number) => string} */
  withinRound: (fish) =>
    `This position is from the middle of a round: fish ${fish} has yet to swim. Copy one at the ` +
    "end of a round, or use Copy link, which works at any step.",
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}:`,

  oneCase: "This command checks the failing case only.",
  /** @type {(round: number) => string} */
  wholeRound: (round) => `This command returns all of round ${round}: the meal and every swim.`,

  ownBoard: "Custom board",
  /** @type {(number: number) => string} */
  sample: (number) => `Sample ${number}`,
  /** @type {(number: number) => string} */
  suiteBoard: (number) => `Board ${number}`,
  /** @type {(row: number, col: number) => string} */
  fishField: (row, col) => `Fish at row ${row}, column ${col}`,
  /** @type {(row: number, col: number) => string} */
  directionField: (row, col) => `Direction at row ${row}, column ${col}`,

  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  /** @type {(round: number, fish: number) => string} */
  roundOf: (round, fish) => `Round ${round}: fish ${fish}`,
  /** @type {(score: number, best: number) => string} */
  outcome: (score, best) => `You scored ${score} of a possible ${best}`,
  perfect: "No shark does better on this board.",
  /** @type {(round: number, taken: Choice, best: Choice) => string} */
  loss: (round, taken, best) =>
    `The best score was lost in round ${round}. Eating fish ${taken.fish} led to ` +
    `${taken.best_score} at most, and fish ${best.fish} to ${best.best_score}.`,
  /** @type {(round: number) => string} */
  backTo: (round) => `Go back to round ${round}`,
};
