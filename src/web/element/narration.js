// The viewer's words. In Korean a number is followed by 번, 점 or the like, so particles never vary.

/** @import { Choice, Meal, Swim } from "./service.js" */

const WAYS = "up,up-left,left,down-left,down,down-right,right,up-right".split(",");
const TIMES = "once,twice,three times,four times,five times,six times,seven times".split(",");
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/**
 * What made a fish turn, without repeats in a row.
 * @param {Swim} swim
 */
const obstacles = ({ blocked_by }) => blocked_by.filter((name, n) => name !== blocked_by[n - 1]);

const en = {
  viewer: "Teenage Shark game",
  board: "Board",
  round: "Round",
  score: "Score",
  best: "Best",
  timeline: "Position in the game",
  previousRound: "Previous round (Shift+←)",
  previousFish: "Previous fish (←)",
  run: "Run",
  pause: "Pause",
  nextFish: "Next fish (→)",
  nextRound: "Next round (Shift+→)",
  speed: "Speed",
  copyPosition: "Copy position as text",
  copied: "Copied",
  notCopied: "The browser refused to copy.",
  unreachable: "The server didn't answer.",
  retry: "Try again",
  /** @type {(round: number, move: string) => string} */
  outOfReach: (round, move) => `The replay stops before round ${round}: no "${move}" is in reach.`,

  directions: WAYS,
  empty: "empty",
  /** @type {(fish: number, direction: number | null) => string} */
  fish: (fish, direction) => `fish ${fish}${direction ? ` facing ${WAYS[direction - 1]}` : ""}`,
  /** @type {(direction: number | null) => string} */
  shark: (direction) => `shark${direction ? ` facing ${WAYS[direction - 1]}` : ""}`,
  /** @type {(choice: Choice, hint?: boolean) => string} */
  eat: ({ fish, best_score }, hint) => `Eat fish ${fish}${hint ? `, at best ${best_score}` : ""}`,

  start: "The shark is about to eat. Run the game, or step through it.",
  /** @type {(meal: Meal, first: boolean) => string} */
  meal: ({ row, col, fish, direction }, first) =>
    `The shark ${first ? "enters at" : "jumps to"} (${row},\u00a0${col}), eats ${fish} ` +
    `and faces ${WAYS[direction - 1]}.`,
  /** @type {(swim: Swim) => string} */
  swim(swim) {
    const times = TIMES[swim.blocked_by.length - 1];
    const turn = times ? `faces the ${obstacles(swim).join(", then the ")}, turns ${times}, ` : "";
    const move = swim.swapped_with ? `swaps with ${swim.swapped_with}` : "swims into an empty cell";
    return `Fish ${swim.fish} ${turn}${move}.`;
  },
  /** @type {(fish: number[]) => string} */
  yourMove: (fish) => `Your move: the shark can eat ${EITHER.format(fish.map(String))}.`,
  /** @type {(fish: number[]) => string} */
  inReach: (fish) => `Next, the shark can eat ${EITHER.format(fish.map(String))}.`,
  /** @type {(score: number) => string} */
  over: (score) => `No fish is left on the shark's line. The game ends at ${score}.`,

  before: "Last right board",
  expected: "Should be",
  beforeJump: "Before the jump",
  got: "In the program",
  differs: "differs",
  /** @type {(line: number) => string} */
  sourceLine: (line) => `The program's board changed near line ${line}.`,
  toFinding: "Show this step",
};

const WAYS_KO = "위,왼쪽 위,왼쪽,왼쪽 아래,아래,오른쪽 아래,오른쪽,오른쪽 위".split(",");
const OBSTACLES_KO = { edge: "벽", shark: "상어" };

/** @type {typeof en} */
const ko = {
  viewer: "청소년 상어 게임",
  board: "보드",
  round: "라운드",
  score: "점수",
  best: "최고",
  timeline: "게임 진행 위치",
  previousRound: "이전 라운드 (Shift+←)",
  previousFish: "이전 물고기 (←)",
  run: "재생",
  pause: "일시 정지",
  nextFish: "다음 물고기 (→)",
  nextRound: "다음 라운드 (Shift+→)",
  speed: "속도",
  copyPosition: "현재 상태를 텍스트로 복사",
  copied: "복사했습니다",
  notCopied: "브라우저가 복사를 막았습니다.",
  unreachable: "서버가 응답하지 않습니다.",
  retry: "다시 시도",
  outOfReach: (round, move) => `${round}라운드의 "${move}"번은 먹을 수 없어 그 앞까지만 재생합니다.`,

  directions: WAYS_KO,
  empty: "빈칸",
  fish: (fish, direction) => `${fish}번 물고기${direction ? `, ${WAYS_KO[direction - 1]} 방향` : ""}`,
  shark: (direction) => `상어${direction ? `, ${WAYS_KO[direction - 1]} 방향` : ""}`,
  eat: ({ fish, best_score }, hint) => `${fish}번 먹기${hint ? `, 최고 점수 ${best_score}` : ""}`,

  start: "상어가 먹을 차례입니다. 재생하거나 한 단계씩 넘겨 보세요.",
  meal: ({ row, col, fish, direction }, first) =>
    `상어가 (${row},\u00a0${col}) 칸${first ? "에 들어가" : "으로 가서"} ${fish}번을 먹고 ` +
    `${WAYS_KO[direction - 1]} 방향을 봅니다.`,
  swim(swim) {
    const met = obstacles(swim).map((name) => OBSTACLES_KO[name]);
    const blocked = `${met.join(", ")}에 ${met.length > 1 ? "차례로 " : ""}막혀`;
    const turn = met.length ? `${blocked} ${45 * swim.blocked_by.length}° 회전한 뒤 ` : "";
    const move = swim.swapped_with ? `${swim.swapped_with}번과 자리를 바꿉니다` : "빈칸으로 갑니다";
    return `${swim.fish}번 물고기가 ${turn}${move}.`;
  },
  yourMove: (fish) => `상어의 차례입니다. ${fish.join("번, ")}번을 먹을 수 있습니다.`,
  inReach: (fish) => `다음에는 ${fish.join("번, ")}번을 먹을 수 있습니다.`,
  over: (score) => `상어가 보는 방향에 물고기가 없어 ${score}점으로 끝납니다.`,

  before: "마지막으로 맞은 보드",
  expected: "올바른 보드",
  beforeJump: "상어가 움직이기 전",
  got: "프로그램의 보드",
  differs: "다름",
  sourceLine: (line) => `프로그램의 보드는 ${line}번째 줄 근처에서 바뀌었습니다.`,
  toFinding: "이 단계 보기",
};

export const narration = { en, ko };

/** @typedef {typeof en} Words */

/**
 * Tells what happens in one frame.
 * @param {import("./replay.js").Replay} replay
 * @param {number} step
 * @param {Words} words
 */
export function sentence({ frames, choices, playable }, step, words) {
  const { meal, swim, score } = frames[step];
  if (meal) return words.meal(meal, !frames[step - 1].shark);
  if (swim) return words.swim(swim);
  if (step < frames.length - 1) return words.start;
  if (!choices.length) return words.over(score);
  // By number, since the service's order would give the best one away.
  const fish = choices.map((choice) => choice.fish).sort((a, b) => a - b);
  return playable ? words.yourMove(fish) : words.inReach(fish);
}
