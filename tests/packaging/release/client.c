/* A program written against the released header. It prints all that the library tells it. */
#include <stdio.h>
#include <teenshark/teenshark.h>

static void print_move(teenshark_move move) {
    printf(" (%d %d %d %d)", move.cell, move.fish, move.direction, move.score);
}

static void print_round(const teenshark_round *round) {
    print_move(round->eaten);
    for (int i = 0; i < round->swim_count; i++) {
        teenshark_swim swim = round->swims[i];
        printf(" [%d %d %d %d %d %d %d]", swim.fish, swim.from, swim.to, swim.direction, swim.turns,
               swim.shark_turn, swim.swapped_with);
    }
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        printf(" %d/%d", round->after.cells[cell].fish, round->after.cells[cell].direction);
    }
    printf(" %d %d %d\n", round->after.shark_cell, round->after.shark_direction,
           round->after.score);
}

static void print_choices(const teenshark_position *position) {
    teenshark_choices choices = {0};
    printf("choices %d", teenshark_legal_moves(position, &choices));
    for (int i = 0; i < choices.count; i++) {
        print_move(choices.choices[i].move);
        printf(" %d", choices.choices[i].best_score);
    }
}

static void print_best_game(teenshark_position position) {
    int score = 0;
    teenshark_line line = {0};
    teenshark_round round = {0};
    printf("score %d", teenshark_best_score(&position, &score));
    printf(" solve %d", teenshark_solve(&position, &line));
    printf(" %d %d\n", score, line.score);
    for (int i = 0; i < line.length; i++) {
        print_choices(&position);
        print_move(line.moves[i]);
        printf(" illegal %d", teenshark_step(&position, TEENSHARK_CELLS, &round));
        printf(" step %d", teenshark_step(&position, line.moves[i].cell, &round));
        print_round(&round);
        position = round.after;
    }
    printf("over %d\n", teenshark_step(&position, 0, &round));
}

static void print_faults(teenshark_position board) {
    teenshark_position spoilt[] = {board, board, board, board, board, board};
    spoilt[0].cells[3].fish = 17;
    spoilt[1].cells[5].direction = 0;
    spoilt[2].cells[9].fish = board.cells[0].fish;
    spoilt[3].shark_direction = 1;
    spoilt[4].score = -1;
    for (size_t i = 0; i < sizeof spoilt / sizeof *spoilt; i++) {
        int cell = 0;
        teenshark_status status = teenshark_validate(&spoilt[i], &cell);
        printf("fault %d %d %d\n", status, cell, teenshark_status_text(status)[0] != '\0');
    }
}

/* Each argument is a board: 32 bytes, each a fish or a direction added to 'A'. */
int main(int argc, char **argv) {
    printf("%d %d %d %d %d\n", TEENSHARK_SIDE, TEENSHARK_CELLS, TEENSHARK_DIRECTIONS,
           TEENSHARK_MAX_CHOICES, TEENSHARK_MAX_SCORE);
    printf("%d %d %d %d %d %d %d %d\n", TEENSHARK_OK, TEENSHARK_INVALID_FISH,
           TEENSHARK_INVALID_DIRECTION, TEENSHARK_DUPLICATE_FISH, TEENSHARK_INVALID_SHARK,
           TEENSHARK_INVALID_SCORE, TEENSHARK_ILLEGAL_MOVE, TEENSHARK_GAME_OVER);
    for (int i = 1; i < argc; i++) {
        teenshark_position board = {0};
        const char *letter = argv[i];
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            board.cells[cell].fish = (uint8_t)(*letter++ - 'A');
            board.cells[cell].direction = (uint8_t)(*letter++ - 'A');
        }
        print_best_game(board);
        print_faults(board);
    }
    return 0;
}
