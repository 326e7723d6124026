// The judge tab's English. Hints, mistakes, symptoms and findings come from the service.

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  labels: {
    judgeTitle: "Judge your program",
    judgeWays: "Your program's language",
    otherLanguages: "C++, Java and others",
    sourceHelp: "Paste your program, or drop its file. It never leaves this browser.",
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
    downloadInputs: "Download the inputs",
    debugTitle: "Where does it go wrong?",
    debugHelp:
      "Make your program print its board after the fish swim, run it on the input above, and " +
      "paste all that it printed. Any layout will do.",
    diagnose: "Check the prints",
    copyBoard: "Copy the input",
  },

  run: "Run and judge",
  stop: "Stop",
  /** @type {Record<string, (done: number, boards: number) => string>} */
  activities: {
    loading: () => "Loading Python…",
    running: (done, boards) => `${done} of ${boards} boards`,
    watching: () => "Looking for the first wrong step…",
  },

  /** @type {(boards: number, missing: string[]) => string} */
  labelled(boards, missing) {
    if (!missing.length) return `Outputs for all ${boards} boards.`;
    return (
      `Outputs for ${boards - missing.length} of ${boards} boards. The first whose lines are ` +
      `missing or incomplete is ${missing[0]}.`
    );
  },
  /** @type {(outputs: number, placed: number, boards: number) => string} */
  bare(outputs, placed, boards) {
    if (!outputs) return "Bare outputs work too: one a line, in order, with crash for a crash.";
    if (placed === boards) return `${outputs} outputs, taken in the order of the inputs.`;
    if (placed) return `${outputs} outputs, taken as those of the samples.`;
    const cause = outputs > boards ? "Debug prints may have added lines" : "Some are missing";
    return (
      `${some(outputs, "output")} for ${boards} boards. ${cause}, so there is no telling which ` +
      "belongs to which board. The command above labels each one."
    );
  },
  /** @type {(line: string) => string} */
  stray: (line) => `“${line}” isn't one answer. Remove it, or use the command above.`,

  noVerdict: "No verdict",
  reasons: {
    unstarted: "The shell couldn't start your program. Check step 1, and the terminal's folder.",
    stopped: "You stopped the run.",
    missing:
      "This server was started without its extras, so it has no Python (Pyodide) for your " +
      "browser. Its owner can add it with scripts/extras and serve --extras. Meanwhile, the " +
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
      title: "The file isn't UTF-8",
      advice: "Open it in your editor and paste its text here, or save it as UTF-8.",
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
    `This page supplied each board as ${path}. Read standard input before you submit.`,

  /** @type {(name: string) => string} */
  failingBoard: (name) => `The simplest board that fails: ${name}`,
  input: "Input",
  answer: "Answer",
  output: "Your output",
  noOutput: "None",
  outcomes: {
    finished: "",
    crashed: "The program crashed on this board, or its exit status wasn't 0.",
    time: "The program didn't finish on this board.",
    memory: "The program asked for more than 512 MiB on this board.",
    output: "The program kept printing on this board.",
  },
  /** @type {(seconds: number) => string} */
  timedOut: (seconds) => `The program was still running on this board after ${seconds} seconds.`,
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
  watchRightGame: "Watch the right game",

  firstWrongStep: "The first wrong step",
  /** @type {(line: number) => string} */
  faultShowed: (line) => `The board went wrong at line ${line}. The cause may lie before it.`,
  showStep: "Show it on the board",
  /** @type {(grids: number) => string} */
  nothingWrong: (grids) => `Read ${some(grids, "board")} in these prints, and saw no fault there.`,
};
