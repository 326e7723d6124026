#include "json/write.h"

static void put_comma_unless_first(buffer *out, int index) {
    if (index > 0) {
        buffer_text(out, ",");
    }
}

static int best_score(const teenshark_position *position) {
    int score = 0;
    teenshark_best_score(position, &score);
    return score;
}

void write_answer_text(buffer *out, const teenshark_position *position) {
    buffer_int(out, best_score(position));
    buffer_text(out, "\n");
}

void write_board(buffer *out, const teenshark_position *position) {
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        buffer_text(out, i == 0 ? "[[" : i % TEENSHARK_SIDE == 0 ? "],[" : ",");
        if (position->cells[i].fish == 0) {
            buffer_text(out, "null");
        } else {
            put_number(out, "[", position->cells[i].fish);
            put_number(out, ",", position->cells[i].direction);
            buffer_text(out, "]");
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

static void write_state(buffer *out, const teenshark_position *position) {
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

void write_round(buffer *out, const teenshark_round *round) {
    buffer_text(out, "{\"state\":");
    write_state(out, &round->after);
    buffer_text(out, ",\"eaten\":");
    write_meal(out, round->eaten, ",\"score\":", round->eaten.score);

    buffer_text(out, ",\"fish_moves\":[");
    for (int i = 0; i < round->swim_count; i++) {
        put_comma_unless_first(out, i);
        write_swim(out, &round->swims[i]);
    }

    teenshark_choices legal = {0};
    teenshark_legal_moves(&round->after, &legal);
    buffer_text(out, "],\"legal_moves\":[");
    for (int i = 0; i < legal.count; i++) {
        put_comma_unless_first(out, i);
        write_meal(out, legal.choices[i].move, ",\"best_score\":", legal.choices[i].best_score);
    }
    buffer_text(out, legal.count == 0 ? "],\"done\":true}" : "],\"done\":false}");
}

static void write_trace(buffer *out, const teenshark_position *start, const teenshark_line *line) {
    teenshark_round round = {.after = *start};
    buffer_text(out, "[");
    for (int i = 0; i < line->length; i++) {
        teenshark_step(&round.after, line->moves[i].cell, &round);
        put_comma_unless_first(out, i);
        write_round(out, &round);
    }
    buffer_text(out, "]");
}

void write_solution(buffer *out, const teenshark_position *position, unsigned include) {
    if ((include & (INCLUDE_MOVES | INCLUDE_TRACE)) == 0) {
        put_number(out, "{\"max_score\":", best_score(position));
    } else {
        teenshark_line line = {0};
        teenshark_solve(position, &line);
        put_number(out, "{\"max_score\":", line.score);
        if ((include & INCLUDE_MOVES) != 0) {
            buffer_text(out, ",\"moves\":");
            write_moves(out, &line);
        }
        if ((include & INCLUDE_TRACE) != 0) {
            buffer_text(out, ",\"trace\":");
            write_trace(out, position, &line);
        }
    }
    if ((include & INCLUDE_BOARD) != 0) {
        buffer_text(out, ",\"board\":");
        write_board(out, position);
    }
    buffer_text(out, "}");
}
