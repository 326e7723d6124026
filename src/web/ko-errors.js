// Korean for the service's errors, worded from their `code` and `params`.

/**
 * Keyed by code, or by code and reason or value. A sentence is left out if it lacks a {param}.
 * @type {Record<string, string[]>}
 */
export const errors = {
  invalid_json: ["JSON 문법이 틀렸습니다. 쉼표, 괄호, 큰따옴표를 확인하세요."],
  "invalid_json/number": ["JSON의 숫자는 0으로 시작하거나 소수점으로 끝날 수 없습니다."],
  "invalid_json/control": ["JSON에 제어 문자가 있습니다. 문자열 안의 줄바꿈은 \\n으로 쓰세요."],
  "invalid_json/encoding": ["UTF-8이 아닌 글자가 있습니다."],
  "invalid_json/depth": ["JSON이 너무 깊게 중첩되어 있습니다."],
  "invalid_json/end": ["JSON이 중간에 끝났습니다. 빠진 괄호나 따옴표를 찾아보세요."],
  invalid_text: ["보드로 읽을 수 없습니다. 숫자 8개씩 네 줄을 넣으세요."],
  "invalid_text/no_board": ["보드를 찾지 못했습니다. 칸마다 번호와 방향을 적어 네 줄을 넣으세요."],
  "invalid_text/typo": ['"{text}" 자리에는 정수가 와야 합니다.'],
  "invalid_text/numbers": ["숫자가 {found}개입니다.", "한 행은 8개, 보드 전체는 32개여야 합니다."],
  "invalid_text/rows": ["여기서 시작하는 보드에 네 행 중 {found}행만 있습니다."],
  "invalid_text/count": ["보드가 {expected}개라고 적혀 있지만 실제로는 {found}개입니다."],
  invalid_request: ["HTTP 요청의 형식이 올바르지 않습니다."],
  not_found: ["서버에 없는 주소입니다."],
  method_not_allowed: ["이 주소에서 쓸 수 없는 HTTP 메서드입니다."],
  body_too_large: ["입력이 너무 큽니다. 필요한 부분만 넣으세요."],
  too_many_boards: ["보드가 너무 많습니다.", "한 번에 {max_boards}개까지 보낼 수 있습니다."],
  missing_field: ['"{field}" 필드가 필요합니다.'],
  unknown_field: ['"{field}" 필드는 쓸 수 없습니다. 철자를 확인하세요.'],
  duplicate_field: ['"{field}" 필드가 두 번 나옵니다. 하나만 남기세요.'],
  invalid_type: ["{expected} 형식이어야 하는데 {found} 형식입니다."],
  invalid_value: ["쓸 수 없는 값입니다.", "{min}부터 {max}까지의 정수여야 합니다."],
  invalid_shape: ["보드는 4행 4열이어야 합니다."],
  "invalid_shape/board": ["보드는 행 4개나 숫자 32개여야 하는데 {found}개입니다."],
  "invalid_shape/row": ["한 행은 칸 4개나 숫자 8개여야 하는데 {found}개입니다."],
  "invalid_shape/cell": ["한 칸은 [번호, 방향] 두 값이어야 하는데 {found}개입니다."],
  "invalid_shape/empty_cell": ['시작 보드에는 빈칸이 없습니다. 진행 중이면 "state"로 보내세요.'],
  "invalid_shape/several_boards": ["보드가 여러 개입니다. 하나만 넣으세요."],
  invalid_fish: ["({row}, {col}) 칸의 번호가 {value}입니다.", "번호는 1부터 16까지의 정수입니다."],
  invalid_direction: [
    "({row}, {col}) 칸의 방향이 {value}입니다.",
    "방향은 1부터 8까지의 정수입니다.",
  ],
  "invalid_direction/0": [
    "({row}, {col}) 칸의 방향이 0입니다.",
    "방향은 1부터 8까지의 정수입니다. 0부터 세었다면 모든 방향에 1을 더하세요.",
  ],
  duplicate_fish: ["{fish}번 물고기가 두 번 나옵니다.", "{missing}번 물고기는 빠져 있습니다."],
  invalid_state: [
    "상어의 위치나 점수가 올바르지 않습니다.",
    "상어가 {fish}번 물고기와 같은 칸에 있으니 그 칸을 null로 쓰세요.",
    "{min}부터 {max}까지의 정수여야 합니다.",
  ],
  illegal_move: ["상어가 ({row}, {col}) 칸에서는 먹을 수 없습니다."],
  game_over: ["상어가 먹을 물고기가 없어 게임이 이미 끝났습니다."],
  overloaded: ["서버가 바쁩니다. 잠시 뒤에 다시 시도하세요."],
  rate_limited: ["요청이 너무 많습니다. 잠시 뒤에 다시 시도하세요."],
};

/** @type {Record<string, string>} The types that invalid_type names. */
export const types = {
  null: "null",
  "a boolean": "true/false",
  "a number": "숫자",
  "a string": "문자열",
  "an array": "배열",
  "an object": "객체",
  "a [fish, direction] pair": "[번호, 방향]",
  "a string or a number": "문자열 또는 숫자",
  "an array of rows or a string": "행의 배열 또는 문자열",
};

const PARAM = /\{(\w+)\}/g;

/** @param {import("./api.js").Problem} problem */
export function describeProblem({ code, params, detail, pointer, line, column }) {
  /** @param {string} value */
  const worded = (value) => (code === "invalid_type" && types[value]) || value;
  const sentences = (errors[`${code}/${params.reason ?? params.value}`] ?? errors[code] ?? [])
    .filter((sentence) => [...sentence.matchAll(PARAM)].every(([, name]) => name in params))
    .map((sentence) => sentence.replace(PARAM, (_, name) => worded(params[name])));
  const place = line ? `${line}번째 줄 ${column}번째 글자` : pointer;
  return `${place ? `${place}: ` : ""}${sentences.join(" ") || detail}`;
}
