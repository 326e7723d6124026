// The judge tab's English. Hints, mistakes, symptoms and findings come from the service.
import { MEMORY_BYTES, MIB, TIME_LIMIT_SECONDS } from "./limits.js";

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  labels: {
    judgeTitle: "Judge your program",
    judgeWays: "Your program's language",
    otherLanguages: "C++, Java and others",
    sourceHelp: "Paste your program, or drop its file. It never leaves this browser.",
    sourceKeys: "Tab indents. To leave the box, press Esc and then Tab.",
    openFile: "Open a file",
    progress: "Progress",
    stepProgram: "Type how your program runs",
    programHelp: "Such as ./a.out, java Main or node main.js. Compile it first.",
    stepCommand: "Paste this command into a terminal, in the program's folder",
    shell: "Your shell",
    copyCommand: "Copy the command",
    showCommand: "Show the command. It runs each board, and writes outputs.txt.",
    stepOutputs: "Drop or paste outputs.txt",
    checkOutputs: "Judge outputs",
    debugTitle: "Where does it go wrong?",
    debugHelp:
      "Make your program print its board to stderr each time the fish have swum, in any layout, " +
      "and run the command again. Or run it on the input above, and paste here all that it prints.",
    diagnose: "Check the prints",
    copyBoard: "Copy the input",
  },

  run: "Run and judge",
  stop: "Stop",
  loading: "Loading Python…",
  /** @type {Record<string, (done: number, boards: number) => string>} */
  activities: {
    running: (done, boards) => `${done} of ${boards} boards`,
    watching: (done, boards) => `Looking for the first wrong step: ${done} of ${boards} boards`,
  },

  /** @type {(number: number) => string} */
  sample: (number) => `sample ${number}`,
  /** @type {(number: number) => string} */
  board: (number) => `board ${number}`,

  paste: {
    empty: "The command writes this file in the folder where you run it.",
    /** @type {(boards: number) => string} */
    whole: (boards) => `Outputs for all ${boards} boards.`,
    /** @type {(found: number, boards: number, name: string) => string} */
    partial: (found, boards, name) =>
      `Outputs for ${found} of ${boards} boards. The first whose lines are missing or ` +
      `incomplete is ${name}.`,
    bare:
      "These are bare numbers, and there is no telling which board each belongs to. Run the " +
      "command of step 2, which labels them, and paste its outputs.txt.",
    unlabelled: "No board's lines are here in full. Paste all of the outputs.txt from step 2.",
  },

  noVerdict: "No verdict",
  reasons: {
    unstarted:
      "Your program couldn't be started, or stopped before it looked at a board. Check that it " +
      "is compiled, the command in step 1, and the terminal's folder.",
    stopped: "You stopped the run.",
    missing:
      "This server has no Python for your browser. Its operator can add it: see “The extras” in " +
      "deploying.md. The command under “C++, Java and others” judges Python too.",
    blocked:
      "This site's Content-Security-Policy blocks Python. Its owner must let the page start a " +
      "worker and WebAssembly (worker-src 'self'; script-src 'self' 'wasm-unsafe-eval'). The " +
      "command under “C++, Java and others” judges Python too.",
    unloaded: "Python didn't load. Check your connection, and run the program again.",
    tooLarge: "That file is over 8 MiB, which is more than this page takes.",
    unreadable: "The browser couldn't read that file.",
  },
  unfit: {
    syntax: {
      title: "Syntax error",
      advice: "Nothing was run. If this isn't Python, choose “C++, Java and others”.",
    },
    encoding: {
      title: "No verdict",
      advice:
        "The line below can't be read as UTF-8, or in the encoding that the file's coding line " +
        "names. Open the file in your editor and paste its text here, or save it as UTF-8.",
    },
    invisible: {
      title: "Syntax error",
      advice:
        "This line has an invisible character, as code copied from a web page often does. " +
        "Replace each with a plain space in your editor.",
    },
    module: {
      title: "Missing module",
      advice:
        "Python in the browser has most of the standard library, and nothing else. Remove the " +
        "import, or use the command under “C++, Java and others”.",
    },
    system: {
      title: "No verdict",
      advice:
        "Your program asks the operating system for something that a browser doesn't have. " +
        "Remove that, or use the command under “C++, Java and others”.",
    },
    threads: {
      title: "No verdict",
      advice:
        "Your program started a thread, and didn't finish. A browser runs threads one after " +
        "another, so it may be waiting, or else in an endless loop. Call the thread's function " +
        "directly, or use the command under “C++, Java and others”.",
    },
    broken: {
      title: "No verdict",
      advice:
        "Python in the browser gave out, as it does when some recursions go very deep. A game " +
        "has at most 16 meals, so look for a search that never ends. The command under " +
        "“C++, Java and others” gives a verdict.",
    },
  },

  /** @type {Record<string, string>} */
  verdicts: {
    accepted: "Accepted",
    undecided: "Right so far",
    wrong_answer: "Wrong answer",
    runtime_error: "Runtime error",
    time_limit: "Time limit exceeded",
    memory_limit: "Memory limit exceeded",
    output_limit: "Output limit exceeded",
  },
  /** @type {(passed: number, judged: number, left: number) => string} */
  passed: (passed, judged, left) =>
    `Passed ${passed} of ${judged}.${left ? ` Not judged: ${some(left, "board")}.` : ""}`,
  /** @type {(path: string) => string} */
  opened: (path) =>
    `Your program opens ${path}, so it was run again with each board in that file. An online ` +
    "judge has no such file: read standard input there.",
  onlyTheForm: "The last number of each output is the answer. Only the printing needs fixing.",

  /** @type {(name: string) => string} */
  failingBoard: (name) => `The simplest board that fails: ${name}`,
  input: "Input",
  answer: "Answer",
  output: "Your output",
  noOutput: "None",
  stderr: "Standard error",
  /** @type {(status?: number) => string} */
  crashed: (status) =>
    status
      ? `On this board the program ended with status ${status}. A judge wants 0.`
      : "On this board the program ended with an error.",
  limits: {
    time: `On this board the program was still running after ${TIME_LIMIT_SECONDS} seconds.`,
    memory: `On this board the program asked for more than ${MEMORY_BYTES / MIB} MiB.`,
    output: "On this board the program kept printing.",
  },
  /** @type {(line: number, name: string) => string} */
  call: (line, name) => (name === "<module>" ? `line ${line}` : `${name}, line ${line}`),
  /** @type {(line: number) => string} */
  stoppedAt: (line) => `It was at line ${line} when it was stopped.`,
  /** @type {(line: number) => string} */
  editLine: (line) => `Edit line ${line}`,

  likely: "Likely mistake",
  guess: "A guess",
  /** @type {(matched: number) => string} */
  matched: (matched) => `This fits every output, including ${some(matched, "wrong one")}.`,
  symptoms: "What the outputs show",
  watchRightGame: "Watch the right game",

  /** @type {(name: string) => string} */
  firstWrongStep: (name) => `The first wrong step, on ${name}`,
  seenInPrints: "This is the place in your program's prints:",
  pattern: "What the wrong steps share",
  boardsWereRight: "No wrong step was seen. Compare what your program does with the right game.",
  noBoardSeen:
    "The page couldn't find the board among your program's variables. It can still follow one " +
    "that you print to sys.stderr each time the fish have swum.",
  /** @type {(line: number) => string} */
  faultShowed: (line) => `The board went wrong at line ${line}. The cause may lie before it.`,
  showStep: "Show it on the board",
  /** @type {(grids: number) => string} */
  nothingWrong: (grids) => `Read ${some(grids, "board")} in these prints, and saw no fault there.`,
};
