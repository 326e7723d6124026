// The page's English. Errors and mistakes are told in the service's own sentences.

/** @import { Choice, Meal, Mistake, Problem, Result, Swim, Test } from "./api.js" */

export const DIRECTIONS = "up,up-left,left,down-left,down,down-right,right,up-right".split(",");
const TIMES = "once,twice,three times,four times,five times,six times,seven times".split(",");

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });
/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  labels: {
    title: "teenshark: watch, play and judge Teenage Shark",
    tagline: "Teenage Shark, BOJ 19236",
    otherLanguage: "한국어",
    tabs: "What to do",
    watch: "Watch",
    play: "Play",
    judge: "Judge",
    edit: "Edit",
    board: "Board",
    profile: "Kind of board to generate",
    live: "Playable",
    long: "Long game",
    uniform: "Any",
    generate: "Generate",
    viewer: "Viewer",
    round: "Round",
    score: "Score",
    best: "Best",
    timeline: "Position in the game",
    previousRound: "Previous round (Shift+←)",
    previousFish: "Previous fish (←)",
    nextFish: "Next fish (→)",
    nextRound: "Next round (Shift+→)",
    speed: "Speed",
    copyPosition: "Copy position as text",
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
    judgeTitle: "Judge your program",
    oneStep: "With teenshark on your machine, it takes one command:",
    byHand: "Without it, three steps. Your code never leaves your machine.",
    stepInputs: "Get the suite's inputs",
    download: "Download inputs.txt",
    copyInputs: "Copy inputs",
    stepRun: "Run your program on each board",
    loopHelp: "For a POSIX shell, such as bash or zsh. On Windows, use WSL or Git Bash.",
    copyLoop: "Copy this loop",
    stepOutputs: "Paste its outputs, one a line",
    outputsHelp: "In the order of the inputs. Write crash for a run that crashed.",
    check: "Judge outputs",
    pasteTitle: "Paste a board",
    pasteHelp:
      "The judge's input, JSON, or text from a blog, a comment or a spreadsheet. A position " +
      "copied from this page opens as the shark's turn.",
    read: "Read board",
    gridTitle: "Or change its cells",
    share: "Share",
    copyLink: "Copy link",
    copyCurl: "Copy curl",
    oneCase: "This command checks the failing case only.",
    api: "The API behind this page",
  },

  run: "Run",
  pause: "Pause",
  copied: "Copied",
  notCopied: "The browser refused to copy.",
  slow: "Waiting for the server…",
  unreachable: "The server didn't answer. Nothing you typed is lost.",
  damaged: "This link is damaged.",
  gap: "Fill in the marked cell: a starting board has a fish in each.",
  retry: "Try again",
  dismiss: "Dismiss",
  /** @type {(problem: Problem) => string} */
  problem({ detail, pointer, line, column }) {
    const cause = detail.replace(/;[^;]*\/solve\/batch[^;]*$/, "; paste just one board");
    const place = line ? `Line ${line}, column ${column}` : pointer && `At ${pointer}`;
    const placed = line && /\blines? \d/.test(cause);
    return place && !placed ? `${place}: ${cause}` : cause[0].toUpperCase() + cause.slice(1);
  },

  ownBoard: "Custom board",
  /** @type {(name: string) => string} */
  testName: (name) => name.replace(/^sample-/, "Sample "),
  /** @type {(test: Test) => string} */
  testTitle: ({ name, covers }) =>
    name.startsWith("sample") ? en.testName(name) : `${name}: ${covers}`,
  /** @type {(row: number, col: number) => string} */
  fishField: (row, col) => `Fish at row ${row}, column ${col}`,
  /** @type {(row: number, col: number) => string} */
  directionField: (row, col) => `Direction at row ${row}, column ${col}`,

  empty: "empty",
  /** @type {(fish: number, direction: number) => string} */
  fish: (fish, direction) => `fish ${fish} facing ${DIRECTIONS[direction - 1]}`,
  /** @type {(direction: number) => string} */
  shark: (direction) => `shark facing ${DIRECTIONS[direction - 1]}`,
  start: "The shark is about to eat. Run the game, or step through it.",
  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  /** @type {(round: number, fish: number) => string} */
  roundOf: (round, fish) => `Round ${round}: fish ${fish}`,
  /** @type {(meal: Meal, first: boolean) => string} */
  meal: ({ row, col, fish, direction }, first) =>
    `The shark ${first ? "enters at" : "jumps to"} (${row},\u00a0${col}), eats ${fish} ` +
    `and faces ${DIRECTIONS[direction - 1]}.`,
  /** @type {(swim: Swim) => string} */
  swim({ fish, blocked_by, swapped_with }) {
    const met = blocked_by.filter((name, turn) => name !== blocked_by[turn - 1]);
    const times = TIMES[blocked_by.length - 1];
    const turn = times ? `faces the ${met.join(", then the ")}, turns ${times}, ` : "";
    const move = swapped_with ? `swaps with ${swapped_with}` : "swims into an empty cell";
    return `Fish ${fish} ${turn}${move}.`;
  },
  /** @type {(score: number) => string} */
  over: (score) => `No fish is left on the shark's line. The game ends at ${score}.`,

  /** @type {(fish: number[]) => string} */
  choose: (fish) => `Your move: the shark can eat ${EITHER.format(fish.map(String))}.`,
  /** @type {(choice: Choice, hint: boolean) => string} */
  eat: ({ fish, best_score }, hint) => `Eat fish ${fish}${hint ? `, at best ${best_score}` : ""}`,
  /** @type {(score: number, best: number) => string} */
  outcome: (score, best) => `You scored ${score} of a possible ${best}`,
  perfect: "No shark does better on this board.",
  /** @type {(move: number, taken: Choice, best: Choice) => string} */
  loss: (move, taken, best) =>
    `The best score was lost at move ${move}. Eating fish ${taken.fish} led to ` +
    `${taken.best_score} at most, and fish ${best.fish} to ${best.best_score}.`,
  /** @type {(move: number) => string} */
  backTo: (move) => `Go back to move ${move}`,

  /** @type {(outputs: number, boards: number) => string} */
  counted: (outputs, boards) =>
    `${some(outputs, "output")} for ${boards} boards` +
    (outputs > boards ? ": too many. Remove any debug prints." : ""),
  verdicts: { accepted: "Accepted", wrong_answer: "Wrong answer", runtime_error: "Runtime error" },
  undecided: "Right so far",
  /** @type {(passed: number, judged: number, left: number) => string} */
  passed: (passed, judged, left) =>
    `Passed ${passed} of ${judged}.${left ? ` No output yet for the other ${left}.` : ""}`,
  /** @type {(name: string, expected: number, got: number | null, crashed: boolean) => string} */
  failure: (name, expected, got, crashed) =>
    `The simplest failing board is ${name}. Its answer is ${expected}, but the program ` +
    `${crashed ? "crashed" : `printed ${got ?? "no number"}`}.`,
  /** @type {(result: Result) => string} */
  hint: ({ hint }) => `Hint: ${hint}`,
  likely: "Likely mistake",
  guess: "A guess",
  /** @type {(mistake: Mistake) => string} The heading already says whether it is a guess. */
  mistake: ({ explanation }) => explanation.replace(/^Only a guess.*?\. /, ""),
  /** @type {(matched: number) => string} */
  matched: (matched) =>
    `This mistake reproduces all your outputs, including ${some(matched, "wrong one")}.`,
  noMistake: "No known mistake gives these outputs. Compare your boards with the right game.",
  watchFailure: "Watch the right game",
};
