openapi: 3.1.0
info:
  title: teenshark
  version: 2.0.0
  summary: Solves, steps and judges the puzzle "Teenage Shark" (BOJ 19236, Codetree's 술래잡기 체스).
  description: |
    Rows and columns count from 0 at the top left. The service keeps nothing between calls.

    - `Content-Type` is ignored: a body that starts like JSON is JSON, and any other is text.
    - An unknown or repeated field or query parameter is an error, but files take any query. A field
      that is `null` is absent.
    - `?lang=ko` makes every sentence Korean. `Accept-Language` is ignored.
    - Every `GET` also answers `HEAD`, and every path answers a CORS preflight.
    - An unknown path gets a 404 with the code `not_found`.
    - Any reply has `Access-Control-Allow-Origin: *`. If `--cors-origins` lists origins, it has
      `Vary: Origin` instead, and a listed origin is echoed. With `none` it has neither.
    - Errors are RFC 9457 problems, except where libmicrohttpd refuses a request that it can't
      parse or hold. Those replies are HTML.
    - The limits given here are the defaults.

    The service also sends files for browsers, which are not operations: `/teenshark-game.js` defines
    the element `<teenshark-game>`, `/docs` shows this contract, and `/extras/…` has the files under
    `serve --extras DIR`. The names of the playground's own files may change.

    A request's example and a reply's example belong together if they have the same name. An example
    called `start` shows only how a long reply begins.
  license: {name: None stated, identifier: NOASSERTION}
servers:
  - {url: ., description: "The service that sent this file, under any path prefix."}
security: []
tags:
  - {name: solving, description: The best score and the rounds of a game.}
  - {name: judging, description: Test inputs and verdicts. The service never runs a program.}
  - {name: operations, description: "Health, metrics, usage and this contract."}

paths:
  /solve:
    post:
      operationId: solve
      summary: Find the best score
      description: |
        Of equally good moves, the nearest cell wins. An option may be in both the query and the
        body only if the two agree. If `Accept` strictly prefers `text/plain`, the reply is the score
        alone, as a judge expects it, whatever the `include_` options say.
      tags: [solving]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/IncludeMoves"
        - {name: include_trace, in: query, schema: {$ref: "#/components/schemas/Flag"}}
        - {name: include_board, in: query, schema: {$ref: "#/components/schemas/Flag"}}
        - {name: include_legal_moves, in: query, schema: {$ref: "#/components/schemas/Flag"}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/SolveRequest"
                - $ref: "#/components/schemas/BoardInput"
            examples:
              moves:
                value:
                  board:
                    - [[7, 6], [2, 3], [15, 6], [9, 8]]
                    - [[3, 1], [1, 8], [14, 7], [10, 1]]
                    - [[6, 1], [13, 6], [4, 3], [11, 4]]
                    - [[16, 1], [8, 7], [5, 2], [12, 2]]
                  include_moves: true
              duplicateFish:
                value:
                  board: 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 7 2
          text/plain:
            schema: {$ref: "#/components/schemas/Text"}
            examples:
              text:
                value: |
                  7 6 2 3 15 6 9 8
                  3 1 1 8 14 7 10 1
                  6 1 13 6 4 3 11 4
                  16 1 8 7 5 2 12 2
              shortRow: {value: 7 6 2 3 15 6 9}
      responses:
        "200":
          description: The best score.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Solution"}
              examples:
                moves:
                  value:
                    max_score: 33
                    moves:
                      - {row: 0, col: 0, fish: 7, direction: 6, score: 7}
                      - {row: 2, col: 2, fish: 15, direction: 6, score: 22}
                      - {row: 3, col: 3, fish: 11, direction: 7, score: 33}
            text/plain:
              schema: {type: string, pattern: '^\d+\n$'}
              examples:
                text: {value: "33\n"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /step:
    post:
      operationId: step
      summary: Play one round
      description: The shark eats, and then the fish swim.
      tags: [solving]
      parameters:
        - $ref: "#/components/parameters/Lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/StepRequest"
                - $ref: "#/components/schemas/BoardInput"
            examples:
              firstRound:
                value:
                  board:
                    - [[7, 6], [2, 3], [15, 6], [9, 8]]
                    - [[3, 1], [1, 8], [14, 7], [10, 1]]
                    - [[6, 1], [13, 6], [4, 3], [11, 4]]
                    - [[16, 1], [8, 7], [5, 2], [12, 2]]
              endgame:
                value:
                  state:
                    board:
                      - [null, [2, 5], [4, 3], null]
                      - [null, null, null, null]
                      - [null, null, [9, 3], null]
                      - [null, null, null, null]
                    shark: {row: 0, col: 0, direction: 7}
                    score: 100
                  move: {row: 0, col: 1}
          text/plain:
            schema: {$ref: "#/components/schemas/Text"}
            examples:
              firstRound:
                value: |
                  7 6 2 3 15 6 9 8
                  3 1 1 8 14 7 10 1
                  6 1 13 6 4 3 11 4
                  16 1 8 7 5 2 12 2
      responses:
        "200":
          description: What happened, and what the shark may do next.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Round"}
              examples:
                firstRound:
                  value:
                    state:
                      board:
                        - [null, [2, 4], [9, 3], [10, 1]]
                        - [[6, 1], [12, 2], [1, 8], [14, 7]]
                        - [[16, 1], [5, 2], [15, 6], [13, 1]]
                        - [[3, 4], [4, 3], [11, 4], [8, 7]]
                      shark: {row: 0, col: 0, direction: 6}
                      score: 7
                    eaten: {row: 0, col: 0, fish: 7, direction: 6, score: 7}
                    fish_moves:
                      - {fish: 1, from: {row: 1, col: 1}, to: {row: 0, col: 2}, direction: 8,
                         blocked_by: [], swapped_with: 15}
                      - {fish: 2, from: {row: 0, col: 1}, to: {row: 1, col: 0}, direction: 4,
                         blocked_by: [shark], swapped_with: 3}
                      - {fish: 3, from: {row: 0, col: 1}, to: {row: 1, col: 0}, direction: 4,
                         blocked_by: [edge, edge, shark], swapped_with: 2}
                      - {fish: 4, from: {row: 2, col: 2}, to: {row: 2, col: 1}, direction: 3,
                         blocked_by: [], swapped_with: 13}
                      - {fish: 5, from: {row: 3, col: 2}, to: {row: 2, col: 1}, direction: 2,
                         blocked_by: [], swapped_with: 4}
                      - {fish: 6, from: {row: 2, col: 0}, to: {row: 1, col: 0}, direction: 1,
                         blocked_by: [], swapped_with: 3}
                      - {fish: 8, from: {row: 3, col: 1}, to: {row: 3, col: 2}, direction: 7,
                         blocked_by: [], swapped_with: 4}
                      - {fish: 9, from: {row: 0, col: 3}, to: {row: 0, col: 2}, direction: 3,
                         blocked_by: [edge, edge, edge], swapped_with: 1}
                      - {fish: 10, from: {row: 1, col: 3}, to: {row: 0, col: 3}, direction: 1,
                         blocked_by: [], swapped_with: 1}
                      - {fish: 11, from: {row: 2, col: 3}, to: {row: 3, col: 2}, direction: 4,
                         blocked_by: [], swapped_with: 8}
                      - {fish: 12, from: {row: 3, col: 3}, to: {row: 2, col: 2}, direction: 2,
                         blocked_by: [], swapped_with: 13}
                      - {fish: 13, from: {row: 3, col: 3}, to: {row: 2, col: 3}, direction: 1,
                         blocked_by: [edge, edge, edge], swapped_with: 8}
                      - {fish: 14, from: {row: 1, col: 2}, to: {row: 1, col: 3}, direction: 7,
                         blocked_by: [], swapped_with: 1}
                      - {fish: 15, from: {row: 1, col: 1}, to: {row: 2, col: 2}, direction: 6,
                         blocked_by: [], swapped_with: 12}
                      - {fish: 16, from: {row: 3, col: 0}, to: {row: 2, col: 0}, direction: 1,
                         blocked_by: [], swapped_with: 3}
                    legal_moves:
                      - {row: 2, col: 2, fish: 15, direction: 6, best_score: 33}
                      - {row: 1, col: 1, fish: 12, direction: 2, best_score: 25}
                      - {row: 3, col: 3, fish: 8, direction: 7, best_score: 15}
                    done: false
                endgame:
                  value:
                    state:
                      board:
                        - [null, null, null, null]
                        - [null, [4, 4], null, null]
                        - [null, [9, 3], null, null]
                        - [null, null, null, null]
                      shark: {row: 0, col: 1, direction: 5}
                      score: 102
                    eaten: {row: 0, col: 1, fish: 2, direction: 5, score: 102}
                    fish_moves:
                      - fish: 4
                        from: {row: 0, col: 2}
                        to: {row: 1, col: 1}
                        direction: 4
                        blocked_by: [shark]
                        swapped_with: null
                      - fish: 9
                        from: {row: 2, col: 2}
                        to: {row: 2, col: 1}
                        direction: 3
                        blocked_by: []
                        swapped_with: null
                    legal_moves:
                      - {row: 1, col: 1, fish: 4, direction: 4, best_score: 115}
                      - {row: 2, col: 1, fish: 9, direction: 3, best_score: 115}
                    done: false
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /solve/batch:
    post:
      operationId: solveBatch
      summary: Solve many boards
      description: |
        An invalid board fails only its own entry. Text that can't be split into boards fails the
        request. If `Accept` strictly prefers `text/plain`, the reply is a score on each line, even
        with `include_moves`, and an invalid board fails the request too.
      tags: [solving]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/IncludeMoves"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/BatchRequest"
                - $ref: "#/components/schemas/Boards"
                - $ref: "#/components/schemas/BoardInput"
            examples:
              oneInvalid:
                value:
                  boards:
                    - 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
                    - 7 9 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
          text/plain:
            schema: {$ref: "#/components/schemas/Text"}
            examples:
              text:
                value: |
                  7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
                  16 7 1 4 4 3 12 8 14 7 7 6 3 4 10 2 5 2 15 2 8 3 6 4 11 8 2 4 13 5 9 4
      responses:
        "200":
          description: A result for each board, in order.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Batch"}
              examples:
                oneInvalid:
                  value:
                    results:
                      - max_score: 33
                      - error:
                          title: Unprocessable Content
                          status: 422
                          code: invalid_direction
                          pointer: /boards/1
                          line: 1
                          column: 3
                          params: {value: 9, row: 0, col: 0}
                          detail: >-
                            row 0, column 0 has direction 9; a direction is a whole number from 1
                            to 8
            text/plain:
              schema: {type: string, pattern: '^(\d+\n)*$'}
              examples:
                text: {value: "33\n43\n"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /tests:
    get:
      operationId: tests
      summary: List the test suite
      tags: [judging]
      parameters:
        - $ref: "#/components/parameters/Lang"
      responses:
        "200":
          description: Boards chosen to break wrong programs, the statement's samples first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Suite"}
              examples:
                start:
                  value:
                    tests:
                      - name: sample-1
                        board:
                          - [[7, 6], [2, 3], [15, 6], [9, 8]]
                          - [[3, 1], [1, 8], [14, 7], [10, 1]]
                          - [[6, 1], [13, 6], [4, 3], [11, 4]]
                          - [[16, 1], [8, 7], [5, 2], [12, 2]]
                        input: |
                          7 6 2 3 15 6 9 8
                          3 1 1 8 14 7 10 1
                          6 1 13 6 4 3 11 4
                          16 1 8 7 5 2 12 2
                        answer: 33
                        covers: sample 1 of the statement
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /generate:
    post:
      operationId: generate
      summary: Make random boards
      description: |
        A seed and a profile fix the boards. A smaller count gives a prefix. A field may be in both
        the query and the body only if the two agree.
      tags: [judging]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - {name: seed, in: query, schema: {$ref: "#/components/schemas/Seed"}}
        - {name: count, in: query, schema: {$ref: "#/components/schemas/BoardCount"}}
        - {name: profile, in: query, schema: {$ref: "#/components/schemas/Profile"}}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GenerateRequest"}
            examples:
              seeded: {value: {seed: 1, count: 1, profile: live}}
      responses:
        "200":
          description: The boards with their answers.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Generated"}
              examples:
                seeded:
                  value:
                    seed: 1
                    tests:
                      - board:
                          - [[1, 5], [9, 1], [4, 2], [13, 1]]
                          - [[2, 8], [5, 7], [16, 8], [15, 4]]
                          - [[6, 2], [14, 5], [10, 1], [12, 6]]
                          - [[7, 1], [8, 6], [11, 8], [3, 8]]
                        input: |
                          1 5 9 1 4 2 13 1
                          2 8 5 7 16 8 15 4
                          6 2 14 5 10 1 12 6
                          7 1 8 6 11 8 3 8
                        answer: 21
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /check:
    post:
      operationId: check
      summary: Judge a program's outputs
      description: |
        In text, each board is followed by the program's answer. An invalid case fails the request.
      tags: [judging]
      parameters:
        - $ref: "#/components/parameters/Lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Case"
                - $ref: "#/components/schemas/CheckRequest"
            examples:
              greedy:
                value:
                  board: 12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2
                  output: "28\n"
          text/plain:
            schema: {$ref: "#/components/schemas/Text"}
            examples:
              accepted:
                value: 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2 -> 33
      responses:
        "200":
          description: The report, whatever its verdict.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
              examples:
                greedy:
                  value:
                    verdict: wrong_answer
                    passed: 0
                    failed: 1
                    results: [{verdict: wrong_answer, expected: 76, got: 28}]
                    counterexample:
                      index: 0
                      board:
                        - [[12, 6], [14, 5], [4, 5], [6, 7]]
                        - [[15, 1], [11, 7], [3, 7], [7, 5]]
                        - [[10, 3], [8, 3], [16, 6], [1, 1]]
                        - [[5, 8], [2, 7], [13, 6], [9, 2]]
                      input: |
                        12 6 14 5 4 5 6 7
                        15 1 11 7 3 7 7 5
                        10 3 8 3 16 6 1 1
                        5 8 2 7 13 6 9 2
                      expected: 76
                      got: 28
                      moves:
                        - {row: 0, col: 0, fish: 12, direction: 6, score: 12}
                        - {row: 1, col: 1, fish: 14, direction: 5, score: 26}
                        - {row: 2, col: 1, fish: 7, direction: 5, score: 33}
                        - {row: 3, col: 1, fish: 13, direction: 7, score: 46}
                        - {row: 3, col: 2, fish: 4, direction: 1, score: 50}
                        - {row: 1, col: 2, fish: 10, direction: 8, score: 60}
                        - {row: 0, col: 3, fish: 16, direction: 1, score: 76}
                    likely_mistakes:
                      - codes: [greedy]
                        matched: 1
                        explanation: >-
                          Only a guess, from one failed case. The shark always takes the biggest
                          fish in reach. A smaller one can lead to more: try every target and keep
                          the best total.
                      - codes: [best_overwritten]
                        matched: 1
                        explanation: >-
                          Only a guess, from one failed case. The result is the score of the last
                          line tried, the one that always takes the farthest fish. Look for best =
                          score in place of best = max(best, score), or a call that stands after the
                          loop over the targets.
                    symptoms: []
                accepted:
                  value:
                    verdict: accepted
                    passed: 1
                    failed: 0
                    results: [{verdict: accepted, expected: 33, got: 33}]
                    counterexample: null
                    likely_mistakes: []
                    symptoms: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /diagnose:
    post:
      operationId: diagnose
      summary: Find a program's first wrong step
      description: |
        Recognises the boards in what a program printed while it solved one board, in any usual
        layout, and compares them with the whole game tree. With `cases`, it does so for several
        runs of one program, replies with the one that shows the fault most simply, and looks for
        a trait that their first wrong steps share. The cases share one limit on comparisons;
        boards beyond it are not read.
      tags: [judging]
      parameters:
        - $ref: "#/components/parameters/Lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/DiagnoseRequest"
                - $ref: "#/components/schemas/DiagnoseCases"
            examples:
              wrongSwim:
                value:
                  board: 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
                  log: |
                    after the swim
                    0 2 9 10
                    6 12 1 14
                    3 5 15 13
                    4 16 11 8
              cases:
                value:
                  cases:
                    - board: 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
                      log: nothing was printed
                    - board: 7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2
                      log: |
                        0 2 9 10
                        6 12 1 14
                        16 5 15 13
                        3 4 11 8
                      output: 33
      responses:
        "200":
          description: The finding, if there is one.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Diagnosis"}
              examples:
                wrongSwim:
                  value:
                    grids: 1
                    finding:
                      code: wrong_swim
                      meals: [7]
                      fish: null
                      log_line: 2
                      source_line: null
                      before: null
                      expected:
                        board:
                          - [null, [2, 4], [9, 3], [10, 1]]
                          - [[6, 1], [12, 2], [1, 8], [14, 7]]
                          - [[16, 1], [5, 2], [15, 6], [13, 1]]
                          - [[3, 4], [4, 3], [11, 4], [8, 7]]
                        shark: {row: 0, col: 0, direction: 6}
                        score: 7
                      got:
                        - [null, [2, null], [9, null], [10, null]]
                        - [[6, null], [12, null], [1, null], [14, null]]
                        - [[3, null], [5, null], [15, null], [13, null]]
                        - [[4, null], [16, null], [11, null], [8, null]]
                      explanation: >-
                        After eating 7, the fish should each swim once, lowest first. Your program
                        printed a board that fits that meal, but not that swim. Fish out of place:
                        3, 4, 16. Print the board after each fish swims, to see the first wrong
                        step.
                cases:
                  value: {grids: 1, finding: null, index: 1, pattern: null}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /healthz:
    get:
      operationId: health
      summary: Ask whether the service takes requests
      tags: [operations]
      parameters:
        - $ref: "#/components/parameters/Lang"
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              examples:
                ok: {value: {status: ok, version: 2.0.0}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503":
          description: It has been told to stop or, if the reply is a problem, is overloaded.
          headers:
            Retry-After: {$ref: "#/components/headers/RetryAfter"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}

  /metrics:
    get:
      operationId: metrics
      summary: Read the metrics
      tags: [operations]
      parameters:
        - $ref: "#/components/parameters/Lang"
      responses:
        "200":
          description: Requests, latency, connections and rejections, in Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
              examples:
                start:
                  value: |
                    # HELP teenshark_requests_total Requests answered, by route and status.
                    # TYPE teenshark_requests_total counter
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /openapi.yaml:
    get:
      operationId: openapi
      summary: Read this contract
      tags: [operations]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: This file.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Security-Policy: {$ref: "#/components/headers/ContentSecurityPolicy"}
            X-Content-Type-Options: {$ref: "#/components/headers/ContentTypeOptions"}
          content:
            application/yaml:
              schema: {type: string}
              examples:
                start: {value: "openapi: 3.1.0\n"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /openapi.json:
    get:
      operationId: openapiJson
      summary: Read this contract as JSON
      tags: [operations]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: This file.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Security-Policy: {$ref: "#/components/headers/ContentSecurityPolicy"}
            X-Content-Type-Options: {$ref: "#/components/headers/ContentTypeOptions"}
          content:
            application/json:
              schema: {description: An OpenAPI document.}
              examples:
                start: {value: {openapi: 3.1.0}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /:
    get:
      operationId: playground
      summary: Open the playground, or read a short usage
      description: |
        The reply is the usage if `Accept` strictly prefers text or JSON to HTML. It has
        `Vary: Accept`, and only the page has the headers of a file.
      tags: [operations]
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The page or the usage.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Content-Security-Policy: {$ref: "#/components/headers/ContentSecurityPolicy"}
            X-Content-Type-Options: {$ref: "#/components/headers/ContentTypeOptions"}
          content:
            text/html:
              schema: {type: string}
              examples:
                start: {value: <!doctype html>}
            text/plain:
              schema: {type: string}
            application/json:
              schema: {$ref: "#/components/schemas/Usage"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}

components:
  parameters:
    Lang:
      name: lang
      in: query
      description: The language of `detail`, `explanation`, `hint`, `covers` and the usage.
      schema:
        description: "`en` or `ko`, with or without a region, as in `ko-KR`."
        type: string
        pattern: "^([eE][nN]|[kK][oO])([-_.@].*)?$"
        default: en
    IncludeMoves: {name: include_moves, in: query, schema: {$ref: "#/components/schemas/Flag"}}
    IfNoneMatch: {name: If-None-Match, in: header, schema: {type: string}}

  headers:
    Allow:
      required: true
      schema: {type: string, enum: ["GET, HEAD, OPTIONS", "POST, OPTIONS"]}
    CacheControl: {schema: {type: string, const: no-cache}}
    ContentSecurityPolicy: {schema: {type: string, pattern: "^default-src 'none';"}}
    ContentTypeOptions: {schema: {type: string, const: nosniff}}
    ETag: {schema: {type: string, pattern: '^"[0-9a-f]+"$'}}
    RetryAfter:
      description: Seconds to wait. `Access-Control-Expose-Headers` lets a page read it.
      required: true
      schema: {type: string, pattern: '^\d+$'}

  responses:
    NotModified:
      description: "`If-None-Match` has the file's tag, or is `*`."
      headers:
        ETag: {$ref: "#/components/headers/ETag"}
        Cache-Control: {$ref: "#/components/headers/CacheControl"}
        Content-Security-Policy: {$ref: "#/components/headers/ContentSecurityPolicy"}
        X-Content-Type-Options: {$ref: "#/components/headers/ContentTypeOptions"}
    BadRequest:
      description: The HTTP framing, the JSON or the text can't be read.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            shortRow:
              value:
                title: Bad Request
                status: 400
                code: invalid_text
                line: 1
                column: 1
                params: {found: 7, reason: numbers}
                detail: line 1 has 7 numbers together, but a row has 8 and a whole board 32
    MethodNotAllowed:
      description: The path was called with another method.
      headers:
        Allow: {$ref: "#/components/headers/Allow"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    TooLarge:
      description: |
        A body may have 64 KiB. For `/solve/batch`, `/check` and `/diagnose` it may have 4 MiB,
        10,000 boards and 750,000 JSON values. `/diagnose` takes at most 32 cases.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unprocessable:
      description: The request was read, but a field, parameter, board or move is wrong.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            duplicateFish:
              value:
                title: Unprocessable Content
                status: 422
                code: duplicate_fish
                pointer: /board
                line: 1
                column: 67
                params: {fish: 7, missing: 12, first_row: 0, first_col: 0, row: 3, col: 3}
                detail: >-
                  fish 7 is at row 0, column 0 and again at row 3, column 3; fish 12 is missing
    Overloaded:
      description: The queue, the buffers or the memory is full. It is safe to try again.
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  schemas:
    # The puzzle, as the service writes it

    Index: {type: integer, minimum: 0, maximum: 3}
    Fish: {type: integer, minimum: 1, maximum: 16}
    Direction:
      description: 1 ↑, 2 ↖, 3 ←, 4 ↙, 5 ↓, 6 ↘, 7 →, 8 ↗.
      type: integer
      minimum: 1
      maximum: 8
    Score:
      description: At most 136, unless the game began from a state with a made-up score.
      type: integer
      minimum: 0
      maximum: 1000000
    Count: {type: integer, minimum: 0}
    Seed: {type: integer, format: int64, minimum: 0, maximum: 4294967295}
    Pair:
      description: "`[fish, direction]`"
      type: array
      minItems: 2
      maxItems: 2
      prefixItems:
        - $ref: "#/components/schemas/Fish"
        - $ref: "#/components/schemas/Direction"
    Board:
      description: Four rows of four pairs, with each fish once.
      type: array
      minItems: 4
      maxItems: 4
      items: {type: array, minItems: 4, maxItems: 4, items: {$ref: "#/components/schemas/Pair"}}
    Grid:
      description: A board on which empty cells, and the shark's, are `null`.
      type: array
      minItems: 4
      maxItems: 4
      items:
        type: array
        minItems: 4
        maxItems: 4
        items:
          oneOf: [{$ref: "#/components/schemas/Pair"}, {type: "null"}]
    JudgeInput:
      description: A board as a judge gives it to a program.
      type: string
      pattern: '^((\d+ \d ){3}\d+ \d\n){4}$'
    Place:
      type: object
      additionalProperties: false
      required: [row, col]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
    Shark:
      type: object
      additionalProperties: false
      required: [row, col, direction]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        direction: {$ref: "#/components/schemas/Direction"}
    State:
      description: A game under way. The fish have swum, and the shark is about to choose.
      type: object
      additionalProperties: false
      required: [board, shark, score]
      properties:
        board: {$ref: "#/components/schemas/Grid"}
        shark: {$ref: "#/components/schemas/Shark"}
        score: {$ref: "#/components/schemas/Score"}
    Move:
      description: A meal, with the score after it.
      type: object
      additionalProperties: false
      required: [row, col, fish, direction, score]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        fish: {$ref: "#/components/schemas/Fish"}
        direction: {$ref: "#/components/schemas/Direction"}
        score: {$ref: "#/components/schemas/Score"}
    Moves: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Move"}}
    LegalMove:
      description: A possible meal, with the final score that best play reaches after it.
      type: object
      additionalProperties: false
      required: [row, col, fish, direction, best_score]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        fish: {$ref: "#/components/schemas/Fish"}
        direction: {$ref: "#/components/schemas/Direction"}
        best_score: {$ref: "#/components/schemas/Score"}
    LegalMoves:
      description: Best first, and nearest first among equals. Empty once the game is over.
      type: array
      maxItems: 3
      items: {$ref: "#/components/schemas/LegalMove"}
    FishMove:
      type: object
      additionalProperties: false
      required: [fish, from, to, direction, blocked_by, swapped_with]
      properties:
        fish: {$ref: "#/components/schemas/Fish"}
        from: {$ref: "#/components/schemas/Place"}
        to: {$ref: "#/components/schemas/Place"}
        direction: {$ref: "#/components/schemas/Direction"}
        blocked_by:
          description: The cause of each 45° turn, in order.
          type: array
          maxItems: 7
          items: {type: string, enum: [edge, shark]}
        swapped_with:
          description: "`null` if the cell was empty."
          oneOf: [{$ref: "#/components/schemas/Fish"}, {type: "null"}]

    # Boards, as the service reads them

    Text:
      description: |
        Boards as people paste them, in UTF-8 or UTF-16: lines of 8 or 32 numbers, with a fish and a
        direction for each cell. Titles, labels, comment marks and code fences are skipped.
      type: string
    CellInput:
      anyOf:
        - $ref: "#/components/schemas/Pair"
        - type: object
          additionalProperties: false
          required: [fish, direction]
          properties:
            fish: {$ref: "#/components/schemas/Fish"}
            direction: {$ref: "#/components/schemas/Direction"}
        - {type: "null", description: Only in a state.}
    RowInput:
      anyOf:
        - {type: array, minItems: 4, maxItems: 4, items: {$ref: "#/components/schemas/CellInput"}}
        - {type: array, minItems: 8, maxItems: 8, items: {type: integer, minimum: 1, maximum: 16}}
        - {type: string, description: Eight numbers.}
    GridInput:
      description: 4 rows, 16 cells or 32 numbers.
      anyOf:
        - {type: array, minItems: 4, maxItems: 4, items: {$ref: "#/components/schemas/RowInput"}}
        - {type: array, minItems: 16, maxItems: 16, items: {$ref: "#/components/schemas/CellInput"}}
        - {type: array, minItems: 32, maxItems: 32, items: {type: integer, minimum: 1, maximum: 16}}
    BoardInput:
      description: A fresh board, with each of the 16 fish once.
      anyOf:
        - $ref: "#/components/schemas/GridInput"
        - $ref: "#/components/schemas/Text"
    Boards: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/BoardInput"}}
    StateInput:
      description: |
        The shark's cell must be `null`. The score is 0 if left out, and with the fish that are left
        may add up to 1,000,000 at most.
      type: object
      additionalProperties: false
      required: [board, shark]
      properties:
        board: {$ref: "#/components/schemas/GridInput"}
        shark: {$ref: "#/components/schemas/Shark"}
        score: {$ref: "#/components/schemas/Score"}
    Ignored:
      description: Ignored, so that what the service wrote can be sent back.
    Flag:
      description: |
        The option of the same name in the body. `1`, `0`, any letter case, and the bare name for
        true are read too.
      type: boolean

    # Solving

    SolveRequest:
      type: object
      additionalProperties: false
      oneOf: [{anyOf: [{required: [board]}, {required: [input]}]}, {required: [state]}]
      properties:
        board: {$ref: "#/components/schemas/BoardInput"}
        input:
          description: Stands in for `board`, and is ignored beside it.
          $ref: "#/components/schemas/Text"
        state: {$ref: "#/components/schemas/StateInput"}
        include_moves: {type: boolean, description: Adds `moves`.}
        include_trace: {type: boolean, description: Adds `trace`.}
        include_board: {type: boolean, description: Adds `board`.}
        include_legal_moves: {type: boolean, description: Adds `legal_moves`.}
        eaten: {$ref: "#/components/schemas/Ignored"}
        fish_moves: {$ref: "#/components/schemas/Ignored"}
        legal_moves: {$ref: "#/components/schemas/Ignored"}
        done: {$ref: "#/components/schemas/Ignored"}
    Solution:
      description: |
        From a state, `max_score` includes its score, and `moves` has the moves that remain. `board`
        is the board as it was read.
      type: object
      additionalProperties: false
      required: [max_score]
      properties:
        max_score: {$ref: "#/components/schemas/Score"}
        moves: {$ref: "#/components/schemas/Moves"}
        trace:
          description: The reply of `/step` for each move.
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Round"}
        legal_moves: {$ref: "#/components/schemas/LegalMoves"}
        board: {$ref: "#/components/schemas/Grid"}
    StepRequest:
      type: object
      additionalProperties: false
      oneOf: [{anyOf: [{required: [board]}, {required: [input]}]}, {required: [state]}]
      properties:
        board: {$ref: "#/components/schemas/BoardInput"}
        input:
          description: Stands in for `board`, and is ignored beside it.
          $ref: "#/components/schemas/Text"
        state: {$ref: "#/components/schemas/StateInput"}
        move: {$ref: "#/components/schemas/MoveInput"}
        eaten: {$ref: "#/components/schemas/Ignored"}
        fish_moves: {$ref: "#/components/schemas/Ignored"}
        legal_moves: {$ref: "#/components/schemas/Ignored"}
        done: {$ref: "#/components/schemas/Ignored"}
    MoveInput:
      description: |
        Where the shark eats; the best move if left out. From a board the only move is row 0,
        column 0. Give the cell, or the `fish`, or both if they agree.
      type: object
      additionalProperties: false
      anyOf: [{required: [row, col]}, {required: [fish]}]
      dependentRequired: {row: [col], col: [row]}
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        fish: {$ref: "#/components/schemas/Fish"}
        direction: {$ref: "#/components/schemas/Ignored"}
        score: {$ref: "#/components/schemas/Ignored"}
        best_score: {$ref: "#/components/schemas/Ignored"}
    Round:
      type: object
      additionalProperties: false
      required: [state, eaten, fish_moves, legal_moves, done]
      properties:
        state: {$ref: "#/components/schemas/State"}
        eaten: {$ref: "#/components/schemas/Move"}
        fish_moves: {type: array, maxItems: 15, items: {$ref: "#/components/schemas/FishMove"}}
        legal_moves: {$ref: "#/components/schemas/LegalMoves"}
        done: {type: boolean, description: Whether `legal_moves` is empty.}
    BatchRequest:
      type: object
      additionalProperties: false
      required: [boards]
      properties:
        boards:
          oneOf:
            - $ref: "#/components/schemas/Boards"
            - $ref: "#/components/schemas/Text"
        include_moves: {type: boolean, description: Adds `moves` to each result.}
    Batch:
      type: object
      additionalProperties: false
      required: [results]
      properties:
        results:
          type: array
          items:
            oneOf:
              - type: object
                additionalProperties: false
                required: [max_score]
                properties:
                  max_score: {$ref: "#/components/schemas/Score"}
                  moves: {$ref: "#/components/schemas/Moves"}
              - type: object
                additionalProperties: false
                required: [error]
                properties:
                  error: {$ref: "#/components/schemas/Problem"}

    # Judging

    Suite:
      type: object
      additionalProperties: false
      required: [tests]
      properties:
        tests: {type: array, items: {$ref: "#/components/schemas/SuiteTest"}}
    SuiteTest:
      type: object
      additionalProperties: false
      required: [name, board, input, answer, covers]
      properties:
        name: {type: string}
        board: {$ref: "#/components/schemas/Board"}
        input: {$ref: "#/components/schemas/JudgeInput"}
        answer: {$ref: "#/components/schemas/Score"}
        covers: {type: string, description: Why the board is in the suite.}
    GenerateRequest:
      description: The seed is chosen if left out.
      type: object
      additionalProperties: false
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        count: {$ref: "#/components/schemas/BoardCount"}
        profile: {$ref: "#/components/schemas/Profile"}
    BoardCount: {type: integer, minimum: 1, maximum: 1000, description: 1 if left out.}
    Profile:
      description: |
        `uniform` is any board. On a `live` one, the default, the game outlasts the first meal. On a
        `long` one the best line has 12 meals or more.
      type: string
      enum: [uniform, live, long]
    Generated:
      type: object
      additionalProperties: false
      required: [seed, tests]
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        tests: {type: array, minItems: 1, items: {$ref: "#/components/schemas/GeneratedTest"}}
    GeneratedTest:
      type: object
      additionalProperties: false
      required: [board, input, answer]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        input: {$ref: "#/components/schemas/JudgeInput"}
        answer: {$ref: "#/components/schemas/Score"}
    CheckRequest:
      type: object
      additionalProperties: false
      required: [cases]
      properties:
        cases:
          oneOf:
            - {type: array, minItems: 1, maxItems: 10000, items: {$ref: "#/components/schemas/Case"}}
            - $ref: "#/components/schemas/Text"
    Case:
      description: |
        A board with exactly one of `output`, `"crashed": true`, `exceeded` and `moves`, or with none
        of them if the board is text that states the program's answer. `input` may stand in for
        `board`, and is ignored beside it.
      type: object
      additionalProperties: false
      anyOf: [{required: [board]}, {required: [input]}]
      properties:
        board: {$ref: "#/components/schemas/BoardInput"}
        input: {$ref: "#/components/schemas/Text"}
        output: {type: [string, number, "null"], description: What the program printed.}
        crashed: {type: [boolean, "null"], description: Whether its exit status was not 0.}
        exceeded:
          description: The limit at which it was stopped. No mistake is then named.
          type: [string, "null"]
          enum: [time, memory, output, null]
        moves:
          description: A game to verify, from the first meal.
          type: [array, "null"]
          items: {$ref: "#/components/schemas/ClaimedMove"}
        name: {$ref: "#/components/schemas/Ignored"}
        answer: {$ref: "#/components/schemas/Ignored"}
        covers: {$ref: "#/components/schemas/Ignored"}
    Claim: {type: integer, minimum: -1000000, maximum: 1000000}
    ClaimedMove:
      description: One that is off the grid or misstated is a wrong answer, and not an error.
      type: object
      additionalProperties: false
      anyOf: [{required: [row, col]}, {required: [fish]}]
      dependentRequired: {row: [col], col: [row]}
      properties:
        row: {$ref: "#/components/schemas/Claim"}
        col: {$ref: "#/components/schemas/Claim"}
        fish: {$ref: "#/components/schemas/Claim"}
        direction: {$ref: "#/components/schemas/Claim"}
        score: {$ref: "#/components/schemas/Claim"}
        best_score: {$ref: "#/components/schemas/Ignored"}
    Verdict:
      type: string
      enum: [accepted, wrong_answer, runtime_error, time_limit, memory_limit, output_limit]
    Got:
      description: The last number printed, or the score of a line's legal moves; else `null`.
      type: [integer, "null"]
      format: int64
    Report:
      description: The verdict is the counterexample's.
      type: object
      additionalProperties: false
      required: [verdict, passed, failed, results, counterexample, likely_mistakes, symptoms]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        passed: {$ref: "#/components/schemas/Count"}
        failed: {$ref: "#/components/schemas/Count"}
        results: {type: array, minItems: 1, items: {$ref: "#/components/schemas/CaseResult"}}
        counterexample:
          oneOf: [{$ref: "#/components/schemas/Counterexample"}, {type: "null"}]
        likely_mistakes: {type: array, maxItems: 32, items: {$ref: "#/components/schemas/Mistake"}}
        symptoms: {type: array, items: {$ref: "#/components/schemas/Symptom"}}
    CaseResult:
      type: object
      additionalProperties: false
      required: [verdict, expected, got]
      dependentRequired: {hint: [hint_code], hint_code: [hint], move_index: [hint]}
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        expected: {$ref: "#/components/schemas/Score"}
        got: {$ref: "#/components/schemas/Got"}
        move_index: {type: integer, minimum: 0, description: The first move at fault or missing.}
        hint: {type: string, description: Advice for the author.}
        hint_code:
          type: string
          enum: [no_output, no_number, extra_output, number_format,
                 illegal_move, losing_move, misstated_move, unfinished_line]
    Counterexample:
      description: The failed case with the smallest game tree, and its best game.
      type: object
      additionalProperties: false
      required: [index, board, input, expected, got, moves]
      properties:
        index: {$ref: "#/components/schemas/Count"}
        board: {$ref: "#/components/schemas/Board"}
        input: {$ref: "#/components/schemas/JudgeInput"}
        expected: {$ref: "#/components/schemas/Score"}
        got: {$ref: "#/components/schemas/Got"}
        moves: {$ref: "#/components/schemas/Moves"}
    Mistake:
      description: A known mistake, or a pair of them, that reproduces every output.
      type: object
      additionalProperties: false
      required: [codes, matched, explanation]
      properties:
        codes: {type: array, minItems: 1, maxItems: 2, items: {type: string}}
        matched:
          description: >-
            The failed cases that it explains. Under three, it is only a guess. Repeats of a board
            count only once three different boards have failed.
          type: integer
          minimum: 1
        explanation: {type: string}
    Symptom:
      description: What the outputs show when taken together, if no mistake is named.
      type: object
      additionalProperties: false
      required: [code, explanation]
      properties:
        code:
          type: string
          enum: [constant_output, never_ran, backtracking, loses_lines, near_mistake]
        codes:
          description: With `near_mistake`, the mistake that gives nearly all the wrong numbers.
          type: array
          items: {type: string}
        explanation: {type: string}
    DiagnoseRequest:
      description: One run. `input` may stand in for `board`, and is ignored beside it.
      type: object
      additionalProperties: false
      required: [log]
      anyOf: [{required: [board]}, {required: [input]}]
      properties:
        board: {$ref: "#/components/schemas/BoardInput"}
        input: {$ref: "#/components/schemas/Text"}
        log:
          description: What the program printed while it solved the board, or a watcher's log.
          type: string
        output:
          description: Its answer, if the log is whole. Of a text, the last number counts.
          type: [string, number, "null"]
    DiagnoseCases:
      type: object
      additionalProperties: false
      required: [cases]
      properties:
        cases:
          description: Runs of one program.
          type: array
          minItems: 1
          maxItems: 32
          items: {$ref: "#/components/schemas/DiagnoseRequest"}
    Diagnosis:
      description: Only the reply to `cases` has `index` and `pattern`.
      type: object
      additionalProperties: false
      required: [grids, finding]
      dependentRequired: {index: [pattern], pattern: [index]}
      properties:
        grids: {type: integer, minimum: 0, description: How many boards were recognised in the log.}
        finding:
          description: "`null` if the log and the output show nothing wrong."
          oneOf: [{$ref: "#/components/schemas/Finding"}, {type: "null"}]
        index:
          description: The case that `grids` and `finding` are about. Of equals, the first.
          type: integer
          minimum: 0
          maximum: 31
        pattern:
          description: "`null` if no trait stands out."
          oneOf: [{$ref: "#/components/schemas/Pattern"}, {type: "null"}]
    Finding:
      description: |
        The last right board, the step that was due, and what the program had instead.
      type: object
      additionalProperties: false
      required: [code, meals, fish, log_line, source_line, before, expected, got, explanation]
      properties:
        code:
          description: The step that was due, or `wrong_board` if the log doesn't show which.
          type: string
          enum: [no_grids, wrong_start, wrong_meal, wrong_swim, bad_restore, illegal_move,
                 missed_move, wrong_score, wrong_board]
        meals:
          description: |
            The fish eaten on the way, the round at fault included. For `wrong_score`, the best
            line; for a `wrong_board` with no `expected`, the way to `before`.
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Fish"}
        fish:
          description: The fish that was due to swim, or that faces wrongly, if the log shows it.
          oneOf: [{$ref: "#/components/schemas/Fish"}, {type: "null"}]
        log_line:
          description: The first line of `got` in the log.
          type: [integer, "null"]
          minimum: 1
        source_line:
          description: The line of the program that made `got`, if the log is a watcher's.
          type: [integer, "null"]
          minimum: 1
        before:
          description: The last right position that the program showed.
          oneOf: [{$ref: "#/components/schemas/Moment"}, {type: "null"}]
        expected:
          oneOf: [{$ref: "#/components/schemas/Moment"}, {type: "null"}]
        got:
          oneOf: [{$ref: "#/components/schemas/PrintedGrid"}, {type: "null"}]
        explanation: {type: string}
    Pattern:
      description: |
        Of the `of_wrong` first wrong steps, `wrong` have the trait. Of the `of_right` right moves
        of fish before them, `right` do. A trait is one of the move that the rules call for.
      type: object
      additionalProperties: false
      required: [code, value, wrong, of_wrong, right, of_right, explanation]
      properties:
        code:
          description: More may be added.
          type: string
          enum: [later_branch, after_eaten_fish, blocked_by_shark, blocked_by_edge, turns_past_8,
                 enters_empty, was_pushed, second_swim, many_turns, fish, row, col, direction]
        value:
          description: The least number of turns, or the fish, row, column or direction.
          type: [integer, "null"]
          minimum: 0
          maximum: 16
        wrong: {$ref: "#/components/schemas/Count"}
        of_wrong: {$ref: "#/components/schemas/Count"}
        right: {$ref: "#/components/schemas/Count"}
        of_right: {$ref: "#/components/schemas/Count"}
        explanation: {type: string}
    Moment:
      description: A state, perhaps in mid-round. The shark is `null` before its first meal.
      type: object
      additionalProperties: false
      required: [board, shark, score]
      properties:
        board: {$ref: "#/components/schemas/Grid"}
        shark:
          oneOf: [{$ref: "#/components/schemas/Shark"}, {type: "null"}]
        score: {$ref: "#/components/schemas/Score"}
    PrintedGrid:
      description: |
        A grid as it was read, in which fish may be doubled or missing. A cell is `null` for the
        shark or no fish, and a direction is `null` if none was printed.
      type: array
      minItems: 4
      maxItems: 4
      items:
        type: array
        minItems: 4
        maxItems: 4
        items:
          type: [array, "null"]
          minItems: 2
          maxItems: 2
          prefixItems:
            - $ref: "#/components/schemas/Fish"
            - oneOf: [{$ref: "#/components/schemas/Direction"}, {type: "null"}]

    # Operations

    Usage:
      type: object
      additionalProperties: false
      required: [openapi, usage]
      properties:
        openapi: {type: string, description: The relative URL of this contract.}
        usage: {type: string}
    Health:
      type: object
      additionalProperties: false
      required: [status, version]
      properties:
        status: {type: string, enum: [ok, stopping]}
        version: {type: string}

    # Errors

    Problem:
      description: |
        An RFC 9457 problem. `code` and `params` are stable, so a client can word its own message.
        Text inside a JSON string has all of `pointer`, `line` and `column`.
      type: object
      additionalProperties: false
      required: [title, status, code, params, detail]
      dependentRequired: {line: [column], column: [line]}
      properties:
        title: {type: string, description: The name of the status.}
        status: {type: integer}
        code: {type: string}
        pointer: {type: string, pattern: "^(/|$)", description: A JSON Pointer into the request.}
        line: {type: integer, minimum: 1}
        column: {type: integer, minimum: 1, description: In characters.}
        params: {description: The facts behind `detail`. Text from the request may be cut short.}
        detail: {type: string, description: What to change.}
      # Each branch only narrows the fields above, and says so, or Redocly would take it as closed.
      oneOf:
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 400}
            code: {const: invalid_json}
            params:
              type: object
              additionalProperties: false
              required: [reason]
              properties:
                reason:
                  description: "`wrapped` is a request inside a string, a form or other text."
                  type: string
                  enum: [syntax, end, number, control, encoding, depth, wrapped]
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 400}
            code: {const: invalid_text}
            params:
              type: object
              additionalProperties: false
              required: [reason]
              properties:
                reason:
                  type: string
                  enum: [no_board, rows, numbers, typo, count, no_answer, two_answers]
                found: {type: integer, description: "The rows, numbers or boards that are there."}
                expected: {type: [number, "null"], description: The stated `count`.}
                text: {type: string, description: The `typo`.}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 400}
            code: {const: invalid_request}
            params: {$ref: "#/components/schemas/NoParams"}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 404}
            code: {const: not_found}
            params:
              type: object
              additionalProperties: false
              required: [path]
              properties:
                path: {type: string}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 405}
            code: {const: method_not_allowed}
            params:
              type: object
              additionalProperties: false
              required: [allowed]
              properties:
                allowed: {type: string, enum: [GET, POST]}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 413}
            code: {const: body_too_large}
            params:
              type: object
              additionalProperties: false
              minProperties: 1
              maxProperties: 1
              properties:
                max_bytes: {type: integer}
                max_values: {type: integer}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 413}
            code: {const: too_many_boards}
            params:
              type: object
              additionalProperties: false
              required: [max_boards]
              properties:
                max_boards: {type: integer}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {enum: [missing_field, unknown_field, duplicate_field]}
            params:
              type: object
              additionalProperties: false
              required: [field]
              properties:
                field: {type: string, description: A field or a query parameter.}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_type}
            params:
              type: object
              additionalProperties: false
              required: [expected, found]
              properties:
                expected: {type: string}
                found:
                  type: string
                  enum: ["null", a boolean, a number, a string, an array, an object]
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_value}
            params:
              description: Empty for an empty list, or for fields that exclude each other.
              oneOf:
                - $ref: "#/components/schemas/RangeParams"
                - type: object
                  additionalProperties: false
                  properties:
                    field: {type: string}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_shape}
            params:
              type: object
              additionalProperties: false
              required: [reason]
              properties:
                reason: {type: string, enum: [board, row, cell, empty_cell, several_boards]}
                found: {type: integer, description: "The length of the board, row or cell."}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_fish}
            params:
              description: A range if the fish is a move's.
              oneOf:
                - $ref: "#/components/schemas/CellParams"
                - $ref: "#/components/schemas/RangeParams"
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_direction}
            params: {$ref: "#/components/schemas/CellParams"}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: duplicate_fish}
            params:
              description: The fish is at `first_row` and `first_col`, and again at `row` and `col`.
              type: object
              additionalProperties: false
              required: [fish, first_row, first_col, row, col]
              properties:
                first_row: {$ref: "#/components/schemas/Index"}
                first_col: {$ref: "#/components/schemas/Index"}
                row: {$ref: "#/components/schemas/Index"}
                col: {$ref: "#/components/schemas/Index"}
                fish: {$ref: "#/components/schemas/Fish"}
                missing: {type: integer, description: A fish that a fresh board lacks.}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: invalid_state}
            params:
              oneOf:
                - $ref: "#/components/schemas/RangeParams"
                - type: object
                  additionalProperties: false
                  minProperties: 1
                  maxProperties: 1
                  properties:
                    fish: {type: integer, description: The fish in the shark's cell.}
                    max: {type: integer, description: The most that score and fish may add up to.}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: illegal_move}
            params:
              type: object
              additionalProperties: false
              required: [legal_moves]
              properties:
                row: {$ref: "#/components/schemas/Index"}
                col: {$ref: "#/components/schemas/Index"}
                legal_moves:
                  type: array
                  minItems: 1
                  maxItems: 3
                  items:
                    type: object
                    additionalProperties: false
                    required: [row, col, fish]
                    properties:
                      row: {$ref: "#/components/schemas/Index"}
                      col: {$ref: "#/components/schemas/Index"}
                      fish: {$ref: "#/components/schemas/Fish"}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 422}
            code: {const: game_over}
            params:
              type: object
              additionalProperties: false
              required: [score]
              properties:
                score: {$ref: "#/components/schemas/Score"}
        - unevaluatedProperties: true
          required: [params]
          properties:
            status: {const: 503}
            code: {const: overloaded}
            params: {$ref: "#/components/schemas/NoParams"}
    NoParams: {type: object, additionalProperties: false}
    BadNumber:
      description: The number that was sent, or `null` if it is too large for a double.
      type: [number, "null"]
    RangeParams:
      type: object
      additionalProperties: false
      required: [value, min, max]
      properties:
        value: {$ref: "#/components/schemas/BadNumber"}
        min: {type: integer, format: int64}
        max: {type: integer, format: int64}
    CellParams:
      description: The shark's own direction has no `row` and `col`.
      type: object
      additionalProperties: false
      required: [value]
      dependentRequired: {row: [col], col: [row]}
      properties:
        value: {$ref: "#/components/schemas/BadNumber"}
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
