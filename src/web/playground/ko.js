// The playground's Korean. A number is followed by 번, 점 or the like, so particles never vary.

/** @type {typeof import("./en.js").en} */
export const ko = {
  labels: {
    title: "teenshark: 청소년 상어 시뮬레이터와 채점기",
    tagline: "백준 19236 청소년 상어 · 코드트리 술래잡기 체스",
    otherLanguage: "English",
    tabs: "메뉴",
    watch: "보기",
    play: "플레이",
    judge: "채점",
    edit: "편집",
    rules: "규칙",
    board: "보드",
    profile: "만들 보드의 종류",
    live: "이어지는 게임",
    long: "긴 게임",
    uniform: "완전 무작위",
    generate: "새로 만들기",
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
    earlier: "지난 장면입니다.",
    resume: "내 차례로 돌아가기",
    pasteTitle: "보드 붙여 넣기",
    pasteHelp:
      "문제의 입력, JSON, 블로그나 주석, 스프레드시트에서 복사한 글을 그대로 읽습니다. " +
      "이 페이지의 링크나, 라운드가 끝났을 때 복사한 상태도 열 수 있습니다.",
    read: "보드 읽기",
    gridTitle: "칸 직접 고치기",
    rulesTitle: "문제 소개",
    rulesNames:
      "백준 온라인 저지의 19236번 「청소년 상어」입니다. 코드트리의 「술래잡기 체스」도 이야기만 " +
      "다를 뿐 규칙이 같습니다.",
    rulesBoard:
      "4×4 보드의 모든 칸에 1번부터 16번까지의 물고기가 겹치는 번호 없이 놓여 있습니다. " +
      "이 페이지에서는 왼쪽 위를 (0, 0)으로 하여 칸을 (행, 열)로 적습니다. " +
      "물고기마다 다음 여덟 방향 중 한쪽을 봅니다.",
    directions: "방향",
    rulesRound: "한 라운드의 진행",
    rulesMeal:
      "상어가 물고기 한 마리를 먹어 그 번호를 점수에 더하고, 그 물고기가 보던 쪽을 봅니다. " +
      "처음에는 반드시 (0, 0)에서 먹습니다. 그 뒤로는 앞쪽 일직선에 있는 물고기라면 거리와 " +
      "상관없이 고를 수 있고, 사이에 있는 칸은 그냥 지나칩니다. 빈칸에는 멈출 수 없으며, " +
      "떠난 자리는 빈칸이 됩니다.",
    rulesSwim:
      "이어서 남은 물고기가 낮은 번호부터 한 번씩 움직입니다. 바로 앞이 상어나 벽이면 길이 " +
      "트일 때까지 반시계 방향으로 45°씩 돌고(1은 2로, 8은 1로), 돌아선 방향은 그대로 남습니다. " +
      "그런 다음 한 칸 나아가며, 그 칸에 다른 물고기가 있으면 자리를 맞바꿉니다. 밀려난 " +
      "물고기는 방향이 바뀌지 않고, 자기 차례를 쓴 것도 아닙니다.",
    rulesEnd:
      "상어 앞에 물고기가 하나도 없을 때까지 라운드를 되풀이합니다. 상어의 모든 선택 가운데 " +
      "가장 큰 점수를 찾으면 됩니다.",
    rulesInput: "입력",
    rulesInputFormat:
      "맨 위 행부터 한 행에 한 줄씩, 모두 네 줄입니다. 각 줄에는 왼쪽 칸부터 칸마다 물고기 " +
      "번호(1~16)와 방향(1~8)을 차례로 적습니다.",
    rulesOutput: "출력",
    rulesOutputFormat: "가장 큰 점수만 한 줄로 씁니다. 위 입력에서는 7번, 15번, 11번을 먹습니다.",
    rulesLimits: "백준의 제한은 1초, 512 MB였습니다.",
    share: "공유",
    copyLink: "링크 복사",
    copyCurl: "curl 복사",
    api: "이 페이지가 쓰는 API",
  },

  slow: "서버의 응답을 기다리는 중…",
  kept: "입력한 내용은 그대로 있습니다.",
  damaged: "링크가 손상되었습니다.",
  cutOff: "중간에 잘렸을 수 있으니 링크 전체를 복사해서 다시 열어 보세요.",
  gap: "표시된 칸을 채우세요. 시작 보드에는 칸마다 물고기가 있어야 합니다.",
  dismiss: "닫기",
  noBoard: "보드를 찾지 못했습니다. 문제의 입력처럼 숫자 8개씩 네 줄을 붙여 넣으세요.",
  oneBoard: "보드가 여러 개입니다. 하나만 붙여 넣으세요.",
  notApplied: "뷰어에는 아직 고치기 전의 보드가 보입니다.",
  apply: "고친 칸 적용",
  copiedEarlier: "복사했지만, 고친 칸은 빠져 있습니다.",
  sharkOnFish: (fish) => `상어가 있는 칸에 ${fish}번 물고기가 있습니다. 이 칸은 비워 두세요.`,
  wrongCount: (count) => `숫자가 한 행에 8개, 보드 전체에 32개 필요한데 여기에는 ${count}개 있습니다.`,
  withinRound: (fish) =>
    `라운드 도중의 상태여서 ${fish}번 물고기가 아직 움직이지 않았습니다. 라운드가 끝난 뒤에 ` +
    "복사하거나, 어느 장면에서나 쓸 수 있는 「링크 복사」를 이용하세요.",
  place: (line, column) => `${line}번째 줄 ${column}번째 글자:`,

  oneCase: "이 명령은 반례 하나만 채점합니다.",
  wholeRound: (round) => `이 명령은 상어가 먹고 물고기가 모두 움직이는 ${round}라운드 전체를 돌려줍니다.`,

  ownBoard: "직접 만든 보드",
  sample: (number) => `예제 ${number}`,
  suiteBoard: (number) => `${number}번 보드`,
  fishField: (row, col) => `(${row}, ${col}) 칸의 물고기`,
  directionField: (row, col) => `(${row}, ${col}) 칸의 방향`,

  round: (round) => `${round}라운드`,
  roundOf: (round, fish) => `${round}라운드, 물고기 ${fish}`,
  outcome: (score, best) => `${best}점 만점에 ${score}점`,
  perfect: "이 보드에서 낼 수 있는 최고 점수입니다.",
  loss: (round, taken, best) =>
    `${round}라운드에서 최고 점수를 놓쳤습니다. ${taken.fish}번을 먹으면 최대 ` +
    `${taken.best_score}점이지만, ${best.fish}번을 먹으면 ${best.best_score}점까지 낼 수 있습니다.`,
  backTo: (round) => `${round}라운드로 돌아가기`,
};
