#include "judge/report/draw_finding.h"

#include "formats/text/draw.h"
#include "judge/report/finding_words.h"
#include "judge/report/terminal.h"

#define DIFFERENCE_COLOUR "\033[1;33m"
#define NO_COLOUR "\033[0m"

static bool differs(const finding *found, int cell) {
    if (found->code == FINDING_ILLEGAL_MOVE || found->code == FINDING_MISSED_MOVE) {
        return cell == found->cell;
    }
    teenshark_cell right = found->expected.cells[cell];
    teenshark_cell got = found->got[cell];
    return right.fish != got.fish || (got.direction != 0 && right.direction != got.direction);
}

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

static void draw_compared_row(buffer *out, const finding *found, int first) {
    const teenshark_position *right = &found->expected;
    for (int cell = first; cell < first + TEENSHARK_SIDE; cell++) {
        if (right->shark_direction != 0 && cell == right->shark_cell) {
            draw_compared_cell(out, (teenshark_cell){0, right->shark_direction}, " S",
                               differs(found, cell));
        } else {
            draw_compared_cell(out, right->cells[cell], " .", differs(found, cell));
        }
    }
    if (found->log_line != 0) {
        buffer_text(out, "      ");
        for (int cell = first; cell < first + TEENSHARK_SIDE; cell++) {
            draw_compared_cell(out, found->got[cell], " .", differs(found, cell));
        }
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
    return found->code == FINDING_ILLEGAL_MOVE ? SAY_FINDING_HEADING_JUMP : SAY_FINDING_HEADING;
}

static void print_words(const finding *found, const char *source_name) {
    for (finding_part part = WHAT_SHOULD_BE; part <= WHAT_WAS_DONE; part++) {
        buffer words = {0};
        say_finding(&words, user_language(), found, part, source_name);
        if (words.failed) {
            print_buffer(&words); /* which notes the loss */
        } else {
            print_paragraph(0, SAY_FINDING_WORDS, FACTS(TEXT("words", words.data)));
        }
        buffer_free(&words);
    }
}

void draw_finding(const finding *found, const char *source_name) {
    if (found->code == FINDING_NONE) {
        print_line(SAY_FINDING_NONE, FACTS(NUMBER("grids", found->grids)));
        return;
    }
    print_words(found, source_name);
    if (found->has_expected) {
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
