#include "text/run.h"

void fish_set_add(fish_set *fish, double number) {
    bool counts_on = number == fish->previous + 1 || number == fish->previous - 1;
    if (number >= 1 && number <= TEENSHARK_CELLS && !counts_on) {
        fish->members |= 1U << (int)number;
    }
    fish->previous = number;
}

bool has_fewer_fish(fish_set fish, int count) {
    return __builtin_popcount(fish.members) < count;
}

static void tally_add(tally *seen, token next) {
    if (next.has_digit) {
        fish_set_add(&seen->fish, next.value);
    }
    if (next.last == '=' && seen->numbers <= 2) {
        seen->fish.members = 0; /* the sizes in "int turn[9][2] =" */
    }
    bool is_small = next.has_digit && next.value >= 0 && next.value <= TEENSHARK_CELLS;
    seen->numbers += next.kind == TOKEN_NUMBER;
    if (is_small) { /* 0, "l5" and "7↘" count for neither side */
        seen->lead += next.kind == TOKEN_NUMBER && next.value > 0;
    } else if (next.kind == TOKEN_NUMBER || next.kind == TOKEN_WORD) {
        seen->lead--;
    }
}

bool run_may_join(double number, size_t index) {
    return index % ROW_NUMBERS == ROW_NUMBERS - 1 && number >= 10 && number < 1000;
}

number_run run_next(lexer *line, token before, tally *seen) {
    number_run run = {.start = *line, .before = before};
    bool has_quotes = false;
    bool last_joins = false;
    for (;;) {
        lexer ahead = *line;
        run.after = lexer_next(&ahead);
        bool is_number = run.after.kind == TOKEN_NUMBER;
        if (run.count == 0) {
            run.column = run.after.column;
        } else if (is_number && run.after.follows_quote) {
            /* The quote closes a string of whole rows, unless each cell has its own quotes. */
            if (run.count % ROW_NUMBERS == 0 && !has_quotes) {
                return run;
            }
            has_quotes = true;
        }
        *line = ahead;
        tally_add(seen, run.after);
        if (!is_number) {
            return run;
        }
        run.split_count += last_joins;
        last_joins = run_may_join(run.after.value, run.split_count);
        run.split_count++;
        run.count++;
        run.negatives += run.after.value < 0;
    }
}
