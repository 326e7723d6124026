#include "judge/report/finding_words.h"

#include <stdio.h>

typedef struct {
    sentence should;
    sentence did;
    int meals_before; /* how many of the meals the words "after eating" cover */
} wording;

const char *arrow_for(int direction) {
    static const char *const arrows[] = {" ", "↑", "↖", "←", "↙", "↓", "↘", "→", "↗"};
    return arrows[direction];
}

static wording swim_wording(const finding *found) {
    const wrong_swim *swim = &found->swim;
    wording words = {SAY_FINDING_SHOULD_SWIM, SAY_FINDING_MOVED, found->meal_count};
    if (swim->right.fish == 0) {
        words.should = SAY_FINDING_SHOULD_ALL_SWIM;
        words.did = found->may_be_later ? SAY_FINDING_SWAM_OR_LATER : SAY_FINDING_SWAM;
    } else if (swim->went_to == NO_CELL) {
        words.did = SAY_FINDING_LOST;
    } else if (swim->went_to == swim->right.from) {
        words.did = SAY_FINDING_LEFT;
    } else if (swim->went_to == swim->right.to) {
        bool faces_wrongly = swim->faced != 0 && swim->faced != swim->right.direction;
        words.did = faces_wrongly ? SAY_FINDING_FACED : SAY_FINDING_SWAPPED;
    }
    return words;
}

static wording wording_of(const finding *found) {
    int all = found->meal_count;
    switch (found->code) {
    case FINDING_WRONG_START:
        return (wording){SAY_FINDING_SHOULD_START, SAY_FINDING_STARTED, 0};
    case FINDING_WRONG_MEAL:
        return (wording){SAY_FINDING_SHOULD_EAT, SAY_FINDING_ATE, all - 1};
    case FINDING_WRONG_SWIM:
        return swim_wording(found);
    case FINDING_BAD_RESTORE:
        return (wording){SAY_FINDING_SHOULD_RESTORE, SAY_FINDING_RESTORED, all - 1};
    case FINDING_ILLEGAL_MOVE:
        if (found->ate_nothing) {
            return (wording){SAY_FINDING_SHOULD_NOT_GO, SAY_FINDING_WENT, all};
        }
        return (wording){SAY_FINDING_SHOULD_NOT_REACH, SAY_FINDING_REACHED, all - 1};
    case FINDING_MISSED_MOVE:
        return (wording){SAY_FINDING_SHOULD_TRY, SAY_FINDING_NEVER_TRIED, all - 1};
    case FINDING_WRONG_SCORE:
        return (wording){SAY_FINDING_SHOULD_SCORE,
                         found->may_be_later ? SAY_FINDING_SCORED_UNSEEN : SAY_FINDING_SCORED, all};
    default:
        return (wording){SAY_FINDING_NO_GRIDS, SAY_FINDING_WHAT_TO_PRINT, 0};
    }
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

void say_finding(buffer *out, language tongue, const finding *found, finding_part part,
                 const char *source_name) {
    wording words = wording_of(found);
    int before = words.meals_before;
    char earlier[4 * TEENSHARK_CELLS] = "";
    for (int i = 0; i + 1 < before; i++) {
        append_text(earlier, sizeof earlier, i == 0 ? "%d" : ", %d", found->meals[i]);
    }
    const wrong_swim *swim = &found->swim;
    cell_name from = name_of(swim->right.from);
    cell_name to = name_of(swim->right.to);
    cell_name went = name_of(swim->went_to);
    cell_name cell = name_of(found->cell);
    bool has_source = source_name != NULL && found->source_line != 0;
    const fact *facts = FACTS(
        PHRASE("after", after_meals(before)), TEXT("earlier", earlier),
        NUMBER("last", before > 0 ? found->meals[before - 1] : 0),
        NUMBER("prey", before < found->meal_count ? found->meals[before] : 0),
        NUMBER("fish", swim->right.fish), TEXT("from", from.text), TEXT("to", to.text),
        TEXT("went", went.text), TEXT("cell", cell.text),
        TEXT("direction", arrow_for(swim->right.direction)), TEXT("faced", arrow_for(swim->faced)),
        NUMBER("answer", found->answer), NUMBER("output", found->output),
        PHRASE("where", has_source ? SAY_FINDING_AT_LINE : SAY_NOTHING),
        TEXT("file", has_source ? source_name : ""), NUMBER("line", found->source_line));
    say(out, tongue, part == WHAT_SHOULD_BE ? words.should : words.did, facts);
}
