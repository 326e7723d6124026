// The page's Korean. A number is always followed by 번, 점 or the like, so particles never vary.
import { describeProblem } from "./ko-errors.js";
import { hints, mistakes } from "./ko-mistakes.js";
import { describeTest } from "./ko-suite.js";

const DIRECTIONS = "위,왼쪽 위,왼쪽,왼쪽 아래,아래,오른쪽 아래,오른쪽,오른쪽 위".split(",");
const OBSTACLES = { edge: "벽", shark: "상어" };

/** @type {typeof import("./en.js").en} */
export const ko = {
  labels: {
    title: "teenshark: 청소년 상어 시뮬레이터와 채점기",
    tagline: "백준 19236 청소년 상어",
    otherLanguage: "English",
    tabs: "메뉴",
    watch: "보기",
    play: "플레이",
    judge: "채점",
    edit: "편집",
    board: "보드",
    profile: "만들 보드의 종류",
    live: "이어지는 게임",
    long: "긴 게임",
    uniform: "완전 무작위",
    generate: "새로 만들기",
    viewer: "뷰어",
    round: "라운드",
    score: "점수",
    best: "최고",
    timeline: "게임 진행 위치",
    previousRound: "이전 라운드 (Shift+←)",
    previousFish: "이전 물고기 (←)",
    nextFish: "다음 물고기 (→)",
    nextRound: "다음 라운드 (Shift+→)",
    speed: "속도",
    copyPosition: "현재 상태를 텍스트로 복사",
    bestGame: "최고 점수를 내는 순서",
    watchHelp:
      "상어가 물고기를 먹고 그 번호만큼 점수를 얻습니다. 그다음 물고기들이 번호순으로 한 칸씩 " +
      "움직이는데, 벽이나 상어에 막히면 반시계 방향으로 돕니다.",
    yourGame: "상어가 되어 보세요",
    playHelp:
      "보드에 표시된 물고기 중 하나를 고르세요. 상어는 보는 방향으로 몇 칸이든 가서 " +
      "물고기의 번호만큼 점수를 얻고 그 방향을 이어받습니다. 그다음 물고기들이 움직입니다.",
    hints: "선택별 최고 점수 보기",
    undo: "무르기",
    restart: "처음부터",
    judgeTitle: "내 프로그램 채점하기",
    oneStep: "teenshark가 설치되어 있다면 이 명령 하나로 끝납니다.",
    byHand: "없다면 아래 순서를 따르세요. 코드는 서버로 보내지 않습니다.",
    stepInputs: "테스트 입력 받기",
    download: "inputs.txt 내려받기",
    copyInputs: "입력 복사",
    stepRun: "보드마다 프로그램 실행하기",
    loopHelp: "bash나 zsh 같은 POSIX 셸용입니다. Windows에서는 WSL이나 Git Bash를 쓰세요.",
    copyLoop: "스크립트 복사",
    stepOutputs: "출력을 한 줄에 하나씩 붙여 넣기",
    outputsHelp: "입력과 같은 순서로 넣고, 비정상 종료한 경우에는 crash라고 쓰세요.",
    check: "채점하기",
    pasteTitle: "보드 붙여 넣기",
    pasteHelp:
      "문제의 입력, JSON, 블로그나 주석, 스프레드시트에서 복사한 글을 그대로 읽습니다. " +
      "이 페이지에서 복사한 상태는 상어의 차례로 열립니다.",
    read: "보드 읽기",
    gridTitle: "칸 직접 고치기",
    share: "공유",
    copyLink: "링크 복사",
    copyCurl: "curl 복사",
    oneCase: "이 명령은 반례 하나만 채점합니다.",
    api: "이 페이지가 쓰는 API",
  },

  run: "재생",
  pause: "일시 정지",
  copied: "복사했습니다",
  notCopied: "브라우저가 복사를 막았습니다.",
  slow: "서버의 응답을 기다리는 중…",
  unreachable: "서버가 응답하지 않습니다. 입력한 내용은 그대로 있습니다.",
  damaged: "링크가 손상되었습니다.",
  gap: "표시된 칸을 채우세요. 시작 보드에는 칸마다 물고기가 있어야 합니다.",
  retry: "다시 시도",
  dismiss: "닫기",
  problem: describeProblem,

  ownBoard: "직접 만든 보드",
  testName: (name) => name.replace(/^sample-/, "예제 "),
  testTitle: (test) => ko.testName(describeTest(test, DIRECTIONS)),
  fishField: (row, col) => `(${row}, ${col}) 칸의 물고기`,
  directionField: (row, col) => `(${row}, ${col}) 칸의 방향`,

  empty: "빈칸",
  fish: (fish, direction) => `${fish}번 물고기, ${DIRECTIONS[direction - 1]} 방향`,
  shark: (direction) => `상어, ${DIRECTIONS[direction - 1]} 방향`,
  start: "상어가 먹을 차례입니다. 재생하거나 한 단계씩 넘겨 보세요.",
  round: (round) => `${round}라운드`,
  roundOf: (round, fish) => `${round}라운드, 물고기 ${fish}`,
  meal: ({ row, col, fish, direction }, first) =>
    `상어가 (${row},\u00a0${col}) 칸${first ? "에 들어가" : "으로 가서"} ${fish}번을 먹고 ` +
    `${DIRECTIONS[direction - 1]} 방향을 봅니다.`,
  swim({ fish, blocked_by, swapped_with }) {
    const met = blocked_by.filter((name, turn) => name !== blocked_by[turn - 1]);
    const blocked = met.map((name) => OBSTACLES[name]).join(", ");
    const inOrder = met.length > 1 ? "차례로 " : "";
    const turn = blocked && `${blocked}에 ${inOrder}막혀 ${45 * blocked_by.length}° 회전한 뒤 `;
    const move = swapped_with ? `${swapped_with}번과 자리를 바꿉니다` : "빈칸으로 갑니다";
    return `${fish}번 물고기가 ${turn}${move}.`;
  },
  over: (score) => `상어가 보는 방향에 물고기가 없어 ${score}점으로 끝납니다.`,

  choose: (fish) => `상어의 차례입니다. ${fish.join("번, ")}번을 먹을 수 있습니다.`,
  eat: ({ fish, best_score }, hint) => `${fish}번 먹기${hint ? `, 최고 점수 ${best_score}` : ""}`,
  outcome: (score, best) => `${best}점 만점에 ${score}점`,
  perfect: "이 보드에서 낼 수 있는 최고 점수입니다.",
  loss: (move, taken, best) =>
    `${move}번째 수에서 최고 점수를 놓쳤습니다. ${taken.fish}번을 먹으면 최대 ` +
    `${taken.best_score}점이지만, ${best.fish}번을 먹으면 ${best.best_score}점까지 낼 수 있습니다.`,
  backTo: (move) => `${move}번째 수로 돌아가기`,

  counted: (outputs, boards) =>
    `보드 ${boards}개, 출력 ${outputs}개` +
    (outputs > boards ? ": 출력이 너무 많습니다. 디버그 출력을 지우세요." : ""),
  verdicts: { accepted: "맞았습니다", wrong_answer: "틀렸습니다", runtime_error: "런타임 에러" },
  undecided: "지금까지는 맞았습니다",
  passed: (passed, judged, left) =>
    `${judged}개 중 ${passed}개 통과.${left ? ` 나머지 ${left}개는 아직 출력이 없습니다.` : ""}`,
  failure(name, expected, got, crashed) {
    const printed = got === null ? "출력에 답이 없습니다" : `출력은 ${got}입니다`;
    const result = crashed ? "프로그램이 비정상 종료했습니다" : printed;
    return `가장 간단한 반례는 ${name}입니다. 정답은 ${expected}인데 ${result}.`;
  },
  hint: ({ hint, hint_code = "" }) => `힌트: ${hints[hint_code] ?? hint}`,
  likely: "의심되는 실수",
  guess: "추측",
  mistake({ codes, explanation }) {
    const texts = codes.map((code) => mistakes[code]);
    return texts.every(Boolean) ? texts.join(" ") : explanation;
  },
  matched: (matched) => `이 실수를 가정하면 오답 ${matched}개를 포함한 모든 출력이 재현됩니다.`,
  noMistake: "알려진 실수로는 이 출력이 나오지 않습니다. 올바른 진행과 한 단계씩 비교해 보세요.",
  watchFailure: "올바른 진행 보기",
};
