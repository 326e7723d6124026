#include "judge/report/draw_finding.h"

#include "formats/text/draw.h"
#include "judge/report/finding_words.h"
#include "judge/report/terminal.h"

#define DIFFERENCE_COLOUR "\033[1;33m"
#define NO_COLOUR "\033[0m"

/* Brackets mark the cell too, since colour is lost in a pipe or a paste. */
static void draw_compared_cell(buffer *out, teenshark_cell content, const char *no_fish,
                               bool is_marked) {
    bool colour = is_marked && wants_colour();
    buffer_text(out, colour ? DIFFERENCE_COLOUR : "");
    buffer_text(out, is_marked ? "[" : " ");
    if (content.fish != 0) {
        buffer_format(out, "%2d", content.fish);
    } else {
        buffer_text(out, no_fish);
    }
    buffer_text(out, arrow_for(content.direction));
    buffer_text(out, is_marked ? "]" : " ");
    buffer_text(out, colour ? NO_COLOUR : "");
}

static void draw_right_row(buffer *out, const teenshark_position *right, cell_set marked,
                           int first) {
    for (int cell = first; cell < first + TEENSHARK_SIDE; cell++) {
        bool is_marked = (marked & only(cell)) != 0;
        if (right->shark_direction != 0 && cell == right->shark_cell) {
            draw_compared_cell(out, (teenshark_cell){0, right->shark_direction}, " S", is_marked);
        } else {
            draw_compared_cell(out, right->cells[cell], " .", is_marked);
        }
    }
    buffer_text(out, "      ");
}

static void draw_compared_row(buffer *out, const finding *found, int first) {
    if (found->has_expected) {
        draw_right_row(out, &found->expected, found->marked, first);
    } else if (found->has_before) {
        draw_right_row(out, &found->before, found->marked, first);
    }
    for (int cell = first; cell < first + TEENSHARK_SIDE && is_wrong_step(found); cell++) {
        draw_compared_cell(out, found->got.cells[cell], " .", (found->marked & only(cell)) != 0);
    }
    while (!out->failed && out->data[out->length - 1] == ' ') {
        out->length--;
    }
    buffer_text(out, "\n");
}

static sentence heading_of(const finding *found) {
    if (found->code == FINDING_MISSED_MOVE) {
        return SAY_FINDING_HEADING_BEFORE;
    }
    if (found->code == FINDING_ILLEGAL_MOVE) {
        return SAY_FINDING_HEADING_JUMP;
    }
    if (found->has_expected) {
        return SAY_FINDING_HEADING;
    }
    return found->has_before ? SAY_FINDING_HEADING_LAST_RIGHT : SAY_FINDING_HEADING_GOT;
}

/* Prints each line of the words as a paragraph, and frees them. */
static void print_words(buffer *words) {
    if (words->failed) {
        print_buffer(words); /* which notes the loss */
    } else {
        char *rest = NULL;
        for (char *line = strtok_r(words->data, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            print_paragraph(0, SAY_FINDING_WORDS, FACTS(TEXT("words", line)));
        }
    }
    buffer_free(words);
}

void draw_finding(const finding *found, const char *source_name) {
    if (found->code == FINDING_NONE) {
        print_line(SAY_FINDING_NONE, FACTS(NUMBER("grids", found->grids)));
        return;
    }
    buffer words = {0};
    say_finding(&words, user_language(), found, source_name, "\n");
    print_words(&words);
    if (found->has_expected || is_wrong_step(found)) {
        print_line(heading_of(found), NULL);
        buffer boards = {0};
        for (int first = 0; first < TEENSHARK_CELLS; first += TEENSHARK_SIDE) {
            draw_compared_row(&boards, found, first);
        }
        print_buffer(&boards);
        buffer_free(&boards);
    }
    if (source_name != NULL && found->source_line != 0) {
        print_line(SAY_FINDING_SHOWED_THERE, FACTS(NUMBER("line", found->source_line)));
    }
}

void draw_pattern(const fault_pattern *pattern) {
    if (pattern->code != TRAIT_NONE) {
        print_line(SAY_NOTHING, NULL);
        buffer words = {0};
        say_pattern(&words, user_language(), pattern);
        print_words(&words);
    }
}
