/* A finding is said in up to five sentences: the last right board, the step that was due, what the
 * log shows in its place, one more fact, and advice. */
#include "judge/report/finding_words.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    buffer *out;
    language tongue;
    const finding *found;
    const char *source_name;
    const char *between;
    bool has_spoken;
} speaker;

const char *arrow_for(int direction) {
    static const char *const arrows[] = {" ", "↑", "↖", "←", "↙", "↓", "↘", "→", "↗"};
    return arrows[direction];
}

typedef struct {
    char text[32];
} cell_name;

static cell_name name_of(int cell) {
    cell_name name;
    snprintf(name.text, sizeof name.text, "(%d, %d)", cell / TEENSHARK_SIDE, cell % TEENSHARK_SIDE);
    return name;
}

static sentence after_meals(int count) {
    if (count == 0) {
        return SAY_FINDING_AT_START;
    }
    return count == 1 ? SAY_FINDING_AFTER_MEAL : SAY_FINDING_AFTER_MEALS;
}

/* Says a sentence with its own facts, and those that any sentence of a finding may name. */
static void speak(speaker *voice, sentence words, const fact *own) {
    enum { MAX_FACTS = 24 };
    if (words == SAY_NOTHING) {
        return;
    }
    const finding *found = voice->found;
    int done = found->meals_done;
    char earlier[4 * TEENSHARK_CELLS] = "";
    for (int i = 0; i + 1 < done; i++) {
        append_text(earlier, sizeof earlier, i == 0 ? "%d" : ", %d", found->meals[i]);
    }
    cell_name cell = name_of(found->cell);
    bool has_source = voice->source_name != NULL && found->source_line != 0;
    fact facts[MAX_FACTS] = {
        PHRASE("after", after_meals(done)),
        TEXT("earlier", earlier),
        NUMBER("last", done > 0 ? found->meals[done - 1] : 0),
        NUMBER("prey", done < found->meal_count ? found->meals[done] : 0),
        NUMBER("swimmer", found->swim.fish),
        NUMBER("last_to_swim", found->last_to_swim),
        TEXT("cell", cell.text),
        NUMBER("answer", found->answer),
        NUMBER("output", found->output),
        PHRASE("where", has_source ? SAY_FINDING_AT_LINE : SAY_NOTHING),
        TEXT("file", has_source ? voice->source_name : ""),
        NUMBER("line", found->source_line),
        NUMBER("unclear_line", found->unclear_line),
    };
    fact *next = facts;
    while (next->name != NULL) {
        next++;
    }
    for (; own != NULL && own->name != NULL; own++) {
        *next++ = *own;
    }
    if (voice->has_spoken) {
        buffer_text(voice->out, voice->between);
    }
    say(voice->out, voice->tongue, words, facts);
    voice->has_spoken = true;
}

/* The step that was due */

static void say_due_swim(speaker *voice) {
    const teenshark_swim *swim = &voice->found->swim;
    int edge_turns = swim->turns - (swim->shark_turn != 0);
    sentence blocked = SAY_FINDING_BY_EDGE;
    if (swim->shark_turn != 0) {
        blocked = edge_turns > 0 ? SAY_FINDING_BY_BOTH : SAY_FINDING_BY_SHARK;
    }
    int facing = (swim->direction - 1 - swim->turns + TEENSHARK_DIRECTIONS) % TEENSHARK_DIRECTIONS;
    cell_name from = name_of(swim->from);
    cell_name to = name_of(swim->to);
    bool is_first = voice->found->last_to_swim == 0;
    speak(voice, is_first ? SAY_FINDING_FIRST_TO_SWIM : SAY_FINDING_RIGHT_UNTIL, NULL);
    speak(voice, swim->turns > 0 ? SAY_FINDING_SHOULD_TURN : SAY_FINDING_SHOULD_SWIM,
          FACTS(TEXT("facing", arrow_for(facing + 1)),
                TEXT("direction", arrow_for(swim->direction)), TEXT("from", from.text),
                TEXT("to", to.text), PHRASE("blocked", blocked),
                PHRASE("times", edge_turns == 1 ? SAY_FINDING_ONCE : SAY_FINDING_TIMES),
                NUMBER("edge_turns", edge_turns)));
}

static sentence what_was_due(const finding *found) {
    switch (found->code) {
    case FINDING_WRONG_START:
        return SAY_FINDING_SHOULD_START;
    case FINDING_WRONG_MEAL:
        return SAY_FINDING_SHOULD_EAT;
    case FINDING_WRONG_SWIM:
        return SAY_FINDING_SHOULD_ALL_SWIM;
    case FINDING_BAD_RESTORE:
        return SAY_FINDING_SHOULD_RESTORE;
    case FINDING_ILLEGAL_MOVE:
        return found->meals_done < found->meal_count ? SAY_FINDING_SHOULD_NOT_REACH
                                                     : SAY_FINDING_SHOULD_NOT_GO;
    case FINDING_WRONG_BOARD:
        if (found->has_expected) {
            return SAY_FINDING_SHOULD_ALL_SWIM;
        }
        return found->has_before ? SAY_FINDING_RIGHT_SO_FAR : SAY_NOTHING;
    case FINDING_MISSED_MOVE:
        return SAY_FINDING_SHOULD_TRY;
    case FINDING_WRONG_SCORE:
        return SAY_FINDING_SHOULD_SCORE;
    default:
        return found->unclear_line != 0 ? SAY_FINDING_UNCLEAR : SAY_FINDING_NO_GRIDS;
    }
}

/* What the log shows */

static void note(speaker *voice, sentence words, int number) {
    speak(voice, words, FACTS(NUMBER("noted", number)));
}

static fish_set living_in(const teenshark_position *position) {
    picture board;
    memcpy(board.cells, position->cells, sizeof board.cells);
    return fish_in(&board);
}

static void note_count_of_fish(speaker *voice) {
    const finding *found = voice->found;
    fish_set living = living_in(found->has_expected ? &found->expected : &found->before);
    fish_set twice = doubles_in(&found->got) & living;
    bool is_meal_due = found->meals_done < found->meal_count;
    fish_set prey = is_meal_due ? only(found->meals[found->meals_done]) : 0;
    fish_set gone = living & ~prey & ~fish_in(&found->got);
    if (twice != 0) {
        note(voice, SAY_FINDING_TWICE, lowest_of(twice));
    } else if (gone != 0 && found->has_expected) {
        note(voice, SAY_FINDING_GONE, lowest_of(gone));
    }
}

static void note_fish_out_of_place(speaker *voice) {
    const finding *found = voice->found;
    fish_set misplaced = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS && found->has_expected; cell++) {
        if (found->got.cells[cell].fish != found->expected.cells[cell].fish) {
            misplaced |= only(found->expected.cells[cell].fish) & fish_in(&found->got);
        }
    }
    char list[4 * TEENSHARK_CELLS] = "";
    for (fish_set rest = misplaced; rest != 0; rest &= rest - 1) {
        append_text(list, sizeof list, rest == misplaced ? "%d" : ", %d", lowest_of(rest));
    }
    speak(voice, misplaced != 0 ? SAY_FINDING_OUT_OF_PLACE : SAY_NOTHING,
          FACTS(TEXT("list", list)));
}

static void note_eaten_swimmer(speaker *voice, int one, int other) {
    const finding *found = voice->found;
    fish_set moved = only(found->got.cells[one].fish) | only(found->got.cells[other].fish);
    fish_set eaten = moved & ~only(0) & ~living_in(&found->expected);
    if (found->swim.fish != 0 && eaten != 0) {
        note(voice, SAY_FINDING_WAS_EATEN, lowest_of(eaten));
    }
}

/* The two cells have exchanged what they hold. */
static void say_swap(speaker *voice, int to, int from) {
    const finding *found = voice->found;
    const teenshark_cell *got = found->got.cells;
    if (got[to].fish == 0 || (got[from].fish != 0 && got[from].fish == found->swim.fish)) {
        int other = to;
        to = from;
        from = other;
    }
    bool is_due_fish = got[to].fish == found->swim.fish;
    sentence words = is_due_fish || got[from].fish == 0 ? SAY_FINDING_MOVED : SAY_FINDING_SWAPPED;
    if (found->swim.fish != 0 && words == SAY_FINDING_MOVED && to == found->expected.shark_cell) {
        words = SAY_FINDING_MOVED_TO_SHARK;
    }
    cell_name went = name_of(to);
    speak(voice, words,
          FACTS(NUMBER("mover", got[to].fish), NUMBER("other", got[from].fish),
                TEXT("went", went.text)));
    if (!is_due_fish) {
        note_eaten_swimmer(voice, to, from);
    }
}

static void say_write(buffer *out, const speaker *voice, int cell) {
    int put = voice->found->got.cells[cell].fish;
    int removed = voice->found->was.cells[cell].fish;
    cell_name name = name_of(cell);
    say(out, voice->tongue, put != 0 ? SAY_FINDING_PUT : SAY_FINDING_REMOVED,
        FACTS(NUMBER("fish", put != 0 ? put : removed), TEXT("cell", name.text)));
}

static void say_change(speaker *voice) {
    const teenshark_cell *was = voice->found->was.cells;
    const teenshark_cell *got = voice->found->got.cells;
    cell_set changed = changes_between(&voice->found->was, &voice->found->got);
    int one = lowest_of(changed);
    int other = highest_of(changed);
    if (got[one].fish == was[other].fish && got[other].fish == was[one].fish) {
        say_swap(voice, one, other);
        return;
    }
    buffer first = {0};
    buffer second = {0};
    say_write(&first, voice, one);
    say_write(&second, voice, other);
    if (first.failed || second.failed) {
        buffer_fail(voice->out);
    } else {
        speak(voice, one == other ? SAY_FINDING_WROTE_ONE : SAY_FINDING_WROTE_TWO,
              FACTS(TEXT("first_write", first.data), TEXT("second_write", second.data)));
    }
    buffer_free(&first);
    buffer_free(&second);
    note_eaten_swimmer(voice, one, other);
    note_count_of_fish(voice);
}

static void say_direction(speaker *voice) {
    const finding *found = voice->found;
    int cell = cell_with(&found->got, found->fish);
    speak(voice, SAY_FINDING_FACED,
          FACTS(NUMBER("fish", found->fish),
                TEXT("faced", arrow_for(found->got.cells[cell].direction)),
                TEXT("should_face", arrow_for(found->expected.cells[cell].direction))));
}

static void say_missed_move(speaker *voice) {
    const teenshark_position *before = &voice->found->before;
    int prey = voice->found->cell;
    int rows = abs(prey / TEENSHARK_SIDE - before->shark_cell / TEENSHARK_SIDE);
    int distance = rows > 0 ? rows : abs(prey - before->shark_cell);
    speak(voice, SAY_FINDING_NEVER_TRIED, NULL);
    if (distance > 1) {
        int stride = (prey - before->shark_cell) / distance;
        bool is_beyond_empty = before->cells[before->shark_cell + stride].fish == 0 ||
                               before->cells[prey - stride].fish == 0;
        note(voice, is_beyond_empty ? SAY_FINDING_BEYOND_EMPTY : SAY_FINDING_FAR, distance);
    }
}

/* Prints may have other grids than boards, so of those only the looks are certain. */
static sentence what_board_was_seen(const finding *found) {
    if (found->seen == SEEN_MEAL) {
        return SAY_FINDING_FITS_MEAL;
    }
    if (found->has_expected) {
        return SAY_FINDING_DIFFERENT;
    }
    return found->is_watched ? SAY_FINDING_IMPOSSIBLE : SAY_FINDING_IMPOSSIBLE_GRID;
}

static void say_what_was_seen(speaker *voice) {
    const finding *found = voice->found;
    switch (found->seen) {
    case SEEN_BOARD:
    case SEEN_MEAL:
        speak(voice, what_board_was_seen(found), NULL);
        note_fish_out_of_place(voice);
        note_count_of_fish(voice);
        break;
    case SEEN_CHANGE:
        say_change(voice);
        break;
    case SEEN_DIRECTION:
        say_direction(voice);
        break;
    case SEEN_JUMP:
        speak(voice, found->code == FINDING_ILLEGAL_MOVE ? SAY_FINDING_WENT : SAY_FINDING_WENT_ON,
              NULL);
        break;
    case SEEN_TRANSPOSED:
        speak(voice, SAY_FINDING_TRANSPOSED, NULL);
        break;
    case SEEN_OTHER_GAME:
        speak(voice, SAY_FINDING_OTHER_GAME, FACTS(TEXT("test", found->other_board)));
        break;
    case SEEN_ALL_RIGHT:
        speak(voice, SAY_FINDING_SCORED, NULL);
        break;
    case SEEN_PART:
        if (found->code == FINDING_MISSED_MOVE) {
            say_missed_move(voice);
        } else {
            speak(voice, SAY_FINDING_SCORED_UNSEEN, NULL);
        }
        break;
    }
}

/* Advice */

static sentence where_to_look(const finding *found) {
    if (found->seen == SEEN_JUMP && found->code != FINDING_ILLEGAL_MOVE) {
        return SAY_FINDING_CHECK_JUMP;
    }
    if (found->seen == SEEN_TRANSPOSED && !found->is_watched) {
        return SAY_FINDING_CHECK_COLUMNS;
    }
    switch (found->code) {
    case FINDING_WRONG_START:
        return found->seen == SEEN_OTHER_GAME ? SAY_FINDING_CHECK_SOURCE : SAY_FINDING_CHECK_INPUT;
    case FINDING_BAD_RESTORE:
        return SAY_FINDING_CHECK_RESTORE;
    case FINDING_WRONG_BOARD:
        return found->has_expected ? SAY_FINDING_CHECK_BOTH : SAY_NOTHING;
    case FINDING_ILLEGAL_MOVE:
    case FINDING_MISSED_MOVE:
        return SAY_FINDING_CHECK_TARGETS;
    case FINDING_WRONG_SCORE:
        return found->seen == SEEN_PART ? SAY_FINDING_CHECK_LINE : SAY_FINDING_CHECK_SCORE;
    default:
        return SAY_NOTHING;
    }
}

static sentence what_to_print(const finding *found) {
    if (found->code == FINDING_NO_GRIDS) {
        return found->unclear_line != 0 ? SAY_FINDING_SET_APART : SAY_FINDING_WHAT_TO_PRINT;
    }
    return skips_steps(found) && found->code != FINDING_WRONG_START ? SAY_FINDING_PRINT_MORE
                                                                    : SAY_NOTHING;
}

void say_finding(buffer *out, language tongue, const finding *found, const char *source_name,
                 const char *between) {
    speaker voice = {out, tongue, found, source_name, .between = between};
    if (found->swim.fish != 0) {
        say_due_swim(&voice);
    } else {
        speak(&voice, what_was_due(found), NULL);
    }
    if (found->code != FINDING_NO_GRIDS) {
        say_what_was_seen(&voice);
    }
    speak(&voice, where_to_look(found), NULL);
    if (!found->is_watched) {
        speak(&voice, what_to_print(found), NULL);
    }
}

void say_pattern(buffer *out, language tongue, const fault_pattern *pattern) {
    const char *name = trait_name(pattern->code);
    int direction = pattern->code == TRAIT_DIRECTION ? pattern->value : 0;
    say(out, tongue, SAY_PATTERN,
        FACTS(NUMBER("wrong", pattern->wrong), NUMBER("of_wrong", pattern->of_wrong),
              NUMBER("right", pattern->right), NUMBER("of_right", pattern->of_right),
              NUMBER("value", pattern->value), TEXT("arrow", arrow_for(direction)),
              PHRASE("few", pattern->right == 0 ? SAY_PATTERN_NONE : SAY_PATTERN_FEW),
              PHRASE("trait", sentence_for("trait", name)),
              PHRASE("look", sentence_for("look", name))));
}
