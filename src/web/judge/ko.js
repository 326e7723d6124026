// The judge tab's Korean.

/** @type {typeof import("./en.js").en} */
export const ko = {
  labels: {
    judgeTitle: "내 프로그램 채점하기",
    judgeWays: "프로그램의 언어",
    otherLanguages: "C++, Java 등",
    sourceHelp: "코드를 붙여 넣거나 파일을 끌어다 놓으세요. 브라우저에서 실행하며 서버로 보내지 않습니다.",
    openFile: "파일 열기",
    progress: "진행 상황",
    stepProgram: "프로그램을 실행하는 명령 입력하기",
    programHelp: "예: ./a.out, java Main, node main.js. 컴파일은 미리 해 두세요.",
    stepCommand: "프로그램이 있는 폴더의 터미널에 채점 명령 붙여 넣기",
    shell: "사용하는 셸",
    copyCommand: "채점 명령 복사",
    showCommand: "명령 보기 (보드마다 실행해 outputs.txt에 저장합니다)",
    stepOutputs: "outputs.txt를 끌어다 놓거나 붙여 넣기",
    checkOutputs: "채점하기",
    downloadInputs: "입력 내려받기",
    debugTitle: "처음 틀린 곳 찾기",
    debugHelp:
      "물고기가 이동한 뒤마다 보드를 출력하게 하고, 위의 입력으로 실행한 결과를 모두 " +
      "붙여 넣으세요. 출력 형식은 자유입니다.",
    diagnose: "출력 살펴보기",
    copyBoard: "입력 복사",
  },

  run: "실행하고 채점하기",
  stop: "중지",
  activities: {
    loading: () => "Python을 불러오는 중…",
    running: (done, boards) => `보드 ${boards}개 중 ${done}개`,
    watching: () => "처음 틀린 곳을 찾는 중…",
  },

  labelled(boards, missing) {
    if (!missing.length) return `보드 ${boards}개의 출력이 모두 있습니다.`;
    return (
      `보드 ${boards}개 중 ${boards - missing.length}개의 출력이 있습니다. ` +
      `줄이 빠졌거나 잘린 첫 보드는 ${missing[0]}입니다.`
    );
  },
  bare(outputs, placed, boards) {
    if (!outputs) return "출력만 순서대로 한 줄에 하나씩 넣어도 됩니다. 비정상 종료는 crash라고 쓰세요.";
    if (placed === boards) return `출력 ${outputs}개를 입력 순서대로 채점합니다.`;
    if (placed) return `출력 ${outputs}개를 예제의 출력으로 보고 채점합니다.`;
    const cause = outputs > boards ? "디버그 출력이 섞인 듯해" : "빠진 출력이 있어";
    return (
      `보드는 ${boards}개인데 출력은 ${outputs}개입니다. ${cause} 어느 보드의 출력인지 알 수 ` +
      "없습니다. 위의 채점 명령을 쓰면 출력마다 보드 이름이 붙습니다."
    );
  },
  stray: (line) => `답으로 볼 수 없는 줄이 있습니다: ‘${line}’. 지우거나 위의 채점 명령을 쓰세요.`,

  noVerdict: "채점하지 못했습니다",
  reasons: {
    unstarted: "셸이 프로그램을 실행하지 못했습니다. 1단계의 명령과 터미널의 폴더를 확인하세요.",
    stopped: "실행을 중지했습니다.",
    missing:
      "이 서버에는 브라우저용 Python(Pyodide)이 없습니다. 운영자가 scripts/extras와 " +
      "serve --extras로 추가할 수 있습니다. 그동안에는 ‘C++, Java 등’의 채점 명령으로 " +
      "Python도 채점할 수 있습니다.",
    unloaded: "Python을 불러오지 못했습니다. 연결을 확인하고 다시 실행하세요.",
    tooLarge: "8 MiB가 넘는 파일은 열 수 없습니다.",
    unreadable: "브라우저가 파일을 읽지 못했습니다.",
  },
  unfit: {
    syntax: {
      title: "문법 오류",
      advice: "실행하지 않았습니다. Python 코드가 아니라면 ‘C++, Java 등’을 고르세요.",
    },
    encoding: {
      title: "UTF-8 파일이 아닙니다",
      advice: "편집기에서 열어 코드를 붙여 넣거나, UTF-8로 다시 저장하세요.",
    },
    invisible: {
      title: "문법 오류",
      advice:
        "이 줄에 보이지 않는 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞여 들어갑니다. " +
        "편집기에서 모두 일반 공백으로 바꾸세요.",
    },
    module: {
      title: "모듈이 없습니다",
      advice:
        "브라우저의 Python에는 표준 라이브러리 대부분만 들어 있습니다. import를 지우거나 " +
        "‘C++, Java 등’의 채점 명령을 쓰세요.",
    },
  },

  verdicts: {
    accepted: "맞았습니다",
    undecided: "지금까지는 맞았습니다",
    wrong_answer: "틀렸습니다",
    runtime_error: "런타임 에러",
    time_limit: "시간 초과",
    memory_limit: "메모리 초과",
    output_limit: "출력 초과",
  },
  passed: (passed, judged, left) =>
    `${judged}개 중 ${passed}개 통과.${left ? ` 나머지 ${left}개는 채점하지 않았습니다.` : ""}`,
  opened: (path) =>
    `프로그램이 ${path} 파일을 읽어서 그 파일에 보드를 넣었습니다. 온라인 저지에 낼 때는 ` +
    "표준 입력을 읽어야 합니다.",

  failingBoard: (name) => `가장 간단한 반례: ${name}`,
  input: "입력",
  answer: "정답",
  output: "내 출력",
  noOutput: "없음",
  outcomes: {
    finished: "",
    crashed: "이 보드에서 프로그램이 비정상 종료했거나 종료 코드가 0이 아닙니다.",
    time: "이 보드에서 프로그램이 끝나지 않았습니다.",
    memory: "이 보드에서 프로그램이 메모리를 512 MiB 넘게 쓰려고 했습니다.",
    output: "이 보드에서 프로그램이 출력을 멈추지 않았습니다.",
  },
  timedOut: (seconds) => `이 보드에서 프로그램이 ${seconds}초가 지나도 끝나지 않았습니다.`,
  call: (line, name) => (name === "<module>" ? `${line}번째 줄` : `${name}의 ${line}번째 줄`),
  stoppedAt: (line) => `중단할 때 ${line}번째 줄을 실행하고 있었습니다.`,
  editLine: (line) => `${line}번째 줄 고치기`,

  likely: "의심되는 실수",
  guess: "추측",
  matched: (matched) => `이 실수를 가정하면 오답 ${matched}개를 포함한 모든 출력이 재현됩니다.`,
  watchRightGame: "올바른 진행 보기",

  firstWrongStep: "처음 틀린 곳",
  faultShowed: (line) => `${line}번째 줄에서 보드가 어긋났습니다. 원인은 그보다 앞에 있을 수 있습니다.`,
  showStep: "보드에서 보기",
  nothingWrong: (grids) => `출력에서 보드 ${grids}개를 읽었지만 틀린 곳은 찾지 못했습니다.`,
};
