#include "formats/json/write.h"

static void put_comma_unless_first(buffer *out, int index) {
    if (index > 0) {
        buffer_text(out, ",");
    }
}

void write_board(buffer *out, const teenshark_position *position) {
    for (int row = 0; row < TEENSHARK_SIDE; row++) {
        buffer_text(out, row == 0 ? "[[" : "],[");
        for (int col = 0; col < TEENSHARK_SIDE; col++) {
            teenshark_cell cell = position->cells[row * TEENSHARK_SIDE + col];
            put_comma_unless_first(out, col);
            if (cell.fish == 0) {
                buffer_text(out, "null");
            } else {
                put_number(out, "[", cell.fish);
                put_number(out, ",", cell.direction);
                buffer_text(out, "]");
            }
        }
    }
    buffer_text(out, "]]");
}

/* The caller adds more members, and the closing brace. */
static void open_cell(buffer *out, int cell) {
    put_number(out, "{\"row\":", cell / TEENSHARK_SIDE);
    put_number(out, ",\"col\":", cell % TEENSHARK_SIDE);
}

static void write_meal(buffer *out, teenshark_move move, const char *score_key, int score) {
    open_cell(out, move.cell);
    put_number(out, ",\"fish\":", move.fish);
    put_number(out, ",\"direction\":", move.direction);
    put_number(out, score_key, score);
    buffer_text(out, "}");
}

void write_moves(buffer *out, const teenshark_line *line) {
    buffer_text(out, "[");
    for (int i = 0; i < line->length; i++) {
        put_comma_unless_first(out, i);
        write_meal(out, line->moves[i], ",\"score\":", line->moves[i].score);
    }
    buffer_text(out, "]");
}

void write_state(buffer *out, const teenshark_position *position) {
    buffer_text(out, "{\"board\":");
    write_board(out, position);
    buffer_text(out, ",\"shark\":");
    open_cell(out, position->shark_cell);
    put_number(out, ",\"direction\":", position->shark_direction);
    put_number(out, "},\"score\":", position->score);
    buffer_text(out, "}");
}

static void write_swim(buffer *out, const teenshark_swim *swim) {
    put_number(out, "{\"fish\":", swim->fish);
    buffer_text(out, ",\"from\":");
    open_cell(out, swim->from);
    buffer_text(out, "},\"to\":");
    open_cell(out, swim->to);
    put_number(out, "},\"direction\":", swim->direction);
    buffer_text(out, ",\"blocked_by\":[");
    for (int i = 0; i < swim->turns; i++) {
        put_comma_unless_first(out, i);
        buffer_text(out, i + 1 == swim->shark_turn ? "\"shark\"" : "\"edge\"");
    }
    buffer_text(out, "],\"swapped_with\":");
    if (swim->swapped_with == 0) {
        buffer_text(out, "null");
    } else {
        buffer_int(out, swim->swapped_with);
    }
    buffer_text(out, "}");
}

static void write_legal_moves(buffer *out, const teenshark_choices *legal) {
    buffer_text(out, "[");
    for (int i = 0; i < legal->count; i++) {
        put_comma_unless_first(out, i);
        write_meal(out, legal->choices[i].move, ",\"best_score\":", legal->choices[i].best_score);
    }
    buffer_text(out, "]");
}

void write_round(buffer *out, const played_round *played) {
    const teenshark_round *round = &played->round;
    buffer_text(out, "{\"state\":");
    write_state(out, &round->after);
    buffer_text(out, ",\"eaten\":");
    write_meal(out, round->eaten, ",\"score\":", round->eaten.score);

    buffer_text(out, ",\"fish_moves\":[");
    for (int i = 0; i < round->swim_count; i++) {
        put_comma_unless_first(out, i);
        write_swim(out, &round->swims[i]);
    }
    buffer_text(out, "],\"legal_moves\":");
    write_legal_moves(out, &played->legal);
    buffer_text(out, played->legal.count == 0 ? ",\"done\":true}" : ",\"done\":false}");
}

void write_solved(buffer *out, const solved_position *solved) {
    put_number(out, "{\"max_score\":", solved->max_score);
    if (solved->moves != NULL) {
        buffer_text(out, ",\"moves\":");
        write_moves(out, solved->moves);
    }
    if (solved->trace != NULL) {
        buffer_text(out, ",\"trace\":[");
        for (int i = 0; i < solved->trace_length; i++) {
            put_comma_unless_first(out, i);
            write_round(out, &solved->trace[i]);
        }
        buffer_text(out, "]");
    }
    if (solved->legal_moves != NULL) {
        buffer_text(out, ",\"legal_moves\":");
        write_legal_moves(out, solved->legal_moves);
    }
    if (solved->board != NULL) {
        buffer_text(out, ",\"board\":");
        write_board(out, solved->board);
    }
    buffer_text(out, "}");
}
