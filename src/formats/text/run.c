#include "formats/text/run.h"

static void add_fish(tally *seen, double number) {
    bool counts_on = number == seen->previous + 1 || number == seen->previous - 1;
    if (number >= 1 && number <= TEENSHARK_CELLS && !counts_on) {
        seen->fish |= 1U << (int)number;
    }
    seen->previous = number;
}

bool is_table(const double *numbers, int count) {
    tally seen = {0};
    for (int i = 0; i < count; i++) {
        add_fish(&seen, numbers[i]);
    }
    return __builtin_popcount(seen.fish) < FISH_IN_A_ROW;
}

/* Every numeral of a word counts, or "7/6/2/3" would hide a row. */
static void add_fish_of_word(tally *seen, token word) {
    double number = 0;
    for (size_t i = 0; i <= word.length; i++) {
        if (i < word.length && is_digit(word.text[i])) {
            number = 10 * number + (word.text[i] - '0');
        } else if (number > 0) {
            add_fish(seen, number);
            number = 0;
        }
    }
}

static void add_token(tally *seen, token next) {
    if (next.kind == TOKEN_NUMBER) {
        add_fish(seen, next.value);
    } else {
        add_fish_of_word(seen, next);
    }
    bool ends_declaration = next.last == '=' && seen->numbers <= 2;
    if (ends_declaration) {
        seen->fish = 0; /* they were the sizes in "int turn[9][2] =" */
    }
    bool is_small = next.has_digit && next.value >= 0 && next.value <= TEENSHARK_CELLS;
    bool is_number = next.kind == TOKEN_NUMBER;
    if (is_number) {
        seen->numbers++;
    }
    /* 0, "l5" and "7↘" leave the lead as it is. */
    if (is_small && is_number && next.value > 0) {
        seen->lead++;
    } else if (!is_small && (is_number || next.kind == TOKEN_WORD)) {
        seen->lead--;
    }
}

/* `curl -d` drops line endings, which joins a row's last direction to the next row's first fish.
 * The run changes only if undoing that gives a valid board. */
static void split_joined_rows(number_run *run) {
    number_run split = *run;
    for (size_t end = ROW_NUMBERS - 1; end < split.count; end += ROW_NUMBERS) {
        double joined = split.numbers[end];
        if (joined < 10) {
            continue;
        }
        if (joined >= 1000 || split.count == BOARD_NUMBERS) {
            return;
        }
        for (size_t i = split.count; i > end; i--) {
            split.numbers[i] = split.numbers[i - 1];
            split.columns[i] = split.columns[i - 1];
        }
        split.count++;
        int scale = joined < 100 ? 10 : 100; /* the direction is the first digit */
        split.numbers[end] = (int)(joined / scale);
        split.numbers[end + 1] = (int)joined % scale;
        split.columns[end + 1]++;
    }
    teenshark_position board = {0};
    problem ignored;
    int at;
    if (split.count == BOARD_NUMBERS &&
        board_from_numbers(split.numbers, 0, &board, &at, &ignored)) {
        *run = split;
    }
}

void run_next(lexer *line, number_run *run, tally *seen) {
    run->before = run->after;
    run->count = 0;
    run->negatives = 0;
    for (bool has_quotes = false;; run->count++) {
        lexer ahead = *line;
        run->after = lexer_next(&ahead);
        bool is_quoted_number = run->after.kind == TOKEN_NUMBER && run->after.follows_quote;
        if (run->count > 0 && is_quoted_number) {
            /* The quote closes a string of whole rows, unless each cell has its own quotes. */
            if (run->count % ROW_NUMBERS == 0 && !has_quotes) {
                break;
            }
            has_quotes = true;
        }
        *line = ahead;
        add_token(seen, run->after);
        if (run->after.kind != TOKEN_NUMBER) {
            break;
        }
        if (run->count < BOARD_NUMBERS) {
            run->numbers[run->count] = run->after.value;
            run->columns[run->count] = run->after.column;
        }
        if (run->after.value < 0) {
            run->negatives++;
        }
    }
    if (run->count > ROW_NUMBERS && run->count < BOARD_NUMBERS) {
        split_joined_rows(run);
    }
}
