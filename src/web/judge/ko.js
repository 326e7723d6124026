// The judge tab's Korean.
import { MEMORY_BYTES, MIB, TIME_LIMIT_SECONDS } from "./limits.js";

/** @type {typeof import("./en.js").en} */
export const ko = {
  labels: {
    judgeTitle: "내 프로그램 채점하기",
    judgeWays: "프로그램의 언어",
    otherLanguages: "C++, Java 등",
    sourceHelp: "코드를 붙여 넣거나 파일을 끌어다 놓으세요. 브라우저에서 실행하며 서버로 보내지 않습니다.",
    sourceKeys: "Tab으로 들여씁니다. 입력 칸을 벗어나려면 Esc를 누른 뒤 Tab을 누르세요.",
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
    debugTitle: "처음 틀린 곳 찾기",
    debugHelp:
      "물고기가 이동을 마칠 때마다 보드를 표준 오류로 출력하게 하고 채점 명령을 다시 실행하세요. " +
      "형식은 자유입니다. 위의 입력으로 실행한 출력을 모두 여기에 붙여 넣어도 됩니다.",
    diagnose: "출력 살펴보기",
    copyBoard: "입력 복사",
  },

  run: "실행하고 채점하기",
  stop: "중지",
  loading: "Python을 불러오는 중…",
  activities: {
    running: (done, boards) => `보드 ${boards}개 중 ${done}개`,
    watching: (done, boards) => `처음 틀린 곳을 찾는 중: 보드 ${boards}개 중 ${done}개`,
  },

  sample: (number) => `예제 ${number}`,
  board: (number) => `${number}번 보드`,

  paste: {
    empty: "채점 명령을 실행한 폴더에 이 파일이 생깁니다.",
    whole: (boards) => `보드 ${boards}개의 출력이 모두 있습니다.`,
    partial: (found, boards, name) =>
      `보드 ${boards}개 중 ${found}개의 출력이 있습니다. ` +
      `줄이 빠졌거나 잘린 첫 보드는 ${name}입니다.`,
    bare:
      "숫자만 있어서 어느 보드의 출력인지 알 수 없습니다. 2단계의 채점 명령을 실행하면 출력마다 " +
      "보드 이름이 붙습니다. 그 outputs.txt를 붙여 넣으세요.",
    unlabelled: "출력이 온전한 보드가 없습니다. 2단계에서 만든 outputs.txt 전체를 붙여 넣으세요.",
  },

  noVerdict: "채점하지 못했습니다",
  reasons: {
    unstarted:
      "프로그램이 시작되지 못했거나 보드를 보기 전에 끝났습니다. 컴파일했는지, 1단계의 명령과 " +
      "터미널의 폴더가 맞는지 확인하세요.",
    stopped: "실행을 중지했습니다.",
    missing:
      "이 서버에는 브라우저용 Python이 없습니다. 운영자는 deploying.md의 ‘The extras’를 보고 " +
      "추가할 수 있습니다. ‘C++, Java 등’의 채점 명령으로 Python도 채점할 수 있습니다.",
    blocked:
      "이 사이트의 보안 정책(Content-Security-Policy)이 Python을 막았습니다. 운영자가 워커와 " +
      "WebAssembly를 허용해야 합니다(worker-src 'self'; script-src 'self' 'wasm-unsafe-eval'). " +
      "‘C++, Java 등’의 채점 명령으로 Python도 채점할 수 있습니다.",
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
      title: "채점하지 못했습니다",
      advice:
        "아래 줄을 UTF-8이나 파일의 coding 줄에 적힌 인코딩으로 읽을 수 없습니다. 편집기에서 " +
        "열어 코드를 붙여 넣거나, UTF-8로 다시 저장하세요.",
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
    system: {
      title: "채점하지 못했습니다",
      advice:
        "프로그램이 브라우저에는 없는 운영 체제 기능을 씁니다. 그 부분을 지우거나 " +
        "‘C++, Java 등’의 채점 명령을 쓰세요.",
    },
    threads: {
      title: "채점하지 못했습니다",
      advice:
        "스레드를 시작한 프로그램이 끝나지 않았습니다. 브라우저는 스레드를 하나씩 차례로 " +
        "실행하므로, 다른 스레드를 기다리는 것인지 무한 루프인지 알 수 없습니다. 스레드의 함수를 " +
        "직접 호출하거나 ‘C++, Java 등’의 채점 명령을 쓰세요.",
    },
    broken: {
      title: "채점하지 못했습니다",
      advice:
        "브라우저의 Python이 멈췄습니다. 재귀가 아주 깊어지면 이럴 수 있습니다. 상어는 많아야 " +
        "16번 먹으니 끝나지 않는 탐색이 있는지 살펴보세요. ‘C++, Java 등’의 채점 명령으로는 " +
        "채점할 수 있습니다.",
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
    `프로그램이 ${path} 파일을 열어서, 그 파일에 보드를 넣고 다시 실행했습니다. 온라인 저지에는 ` +
    "이 파일이 없으니 표준 입력을 읽어야 합니다.",
  onlyTheForm: "모든 출력에서 마지막 수는 정답입니다. 출력 형식만 고치면 됩니다.",

  failingBoard: (name) => `가장 간단한 반례: ${name}`,
  input: "입력",
  answer: "정답",
  output: "내 출력",
  noOutput: "없음",
  stderr: "표준 오류",
  crashed: (status) =>
    status
      ? `이 보드에서 프로그램의 종료 코드가 ${status}입니다. 0이어야 통과합니다.`
      : "이 보드에서 프로그램이 오류로 끝났습니다.",
  limits: {
    time: `이 보드에서 프로그램이 ${TIME_LIMIT_SECONDS}초가 지나도 끝나지 않았습니다.`,
    memory: `이 보드에서 프로그램이 메모리를 ${MEMORY_BYTES / MIB} MiB 넘게 쓰려고 했습니다.`,
    output: "이 보드에서 프로그램이 출력을 멈추지 않았습니다.",
  },
  call: (line, name) => (name === "<module>" ? `${line}번째 줄` : `${name}의 ${line}번째 줄`),
  stoppedAt: (line) => `중단할 때 ${line}번째 줄을 실행하고 있었습니다.`,
  editLine: (line) => `${line}번째 줄 고치기`,

  likely: "의심되는 실수",
  guess: "추측",
  matched: (matched) => `이 실수를 가정하면 오답 ${matched}개를 포함한 모든 출력이 재현됩니다.`,
  symptoms: "출력에서 보이는 경향",
  watchRightGame: "올바른 진행 보기",

  firstWrongStep: (name) => `${name}에서 처음 틀린 곳`,
  seenInPrints: "프로그램의 출력에서는 이 부분입니다.",
  pattern: "틀린 곳들의 공통점",
  boardsWereRight: "틀린 단계는 보이지 않았습니다. 프로그램의 진행을 올바른 진행과 비교해 보세요.",
  noBoardSeen:
    "프로그램의 변수에서 보드를 찾지 못했습니다. 물고기가 이동을 마칠 때마다 보드를 " +
    "sys.stderr로 출력하면 그것을 따라갈 수 있습니다.",
  faultShowed: (line) => `${line}번째 줄에서 보드가 어긋났습니다. 원인은 그보다 앞에 있을 수 있습니다.`,
  showStep: "보드에서 보기",
  nothingWrong: (grids) => `출력에서 보드 ${grids}개를 읽었지만 틀린 곳은 찾지 못했습니다.`,
};
