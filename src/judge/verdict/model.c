#include "judge/verdict/model.h"

#include <string.h>

enum {
    /* The largest known tree of a right program has 324 rounds. */
    MAX_ROUNDS = 5000,
    /* A right game has 16 meals at most. One this long is going round in circles, which overflows
     * a real program's stack. */
    MAX_MEALS = 100
};

typedef struct {
    const model_program *program;
    unsigned moments; /* a bit for each that has a hook */
    int max_rounds;
    model_sea sea;
    model_sea newest_backup;
    model_outcome outcome;
} model_game;

int model_neighbour(int cell, int direction) {
    static const int step[] = {-4, -5, -1, 3, 4, 5, 1, -3};
    static const unsigned cells_with_room[] = {0xfff0, 0xeee0, 0xeeee, 0x0eee,
                                               0x0fff, 0x0777, 0x7777, 0x7770};
    bool has_room = cell != MODEL_OFF_GRID && (cells_with_room[direction] >> cell & 1) != 0;
    return has_room ? cell + step[direction] : MODEL_OFF_GRID;
}

static bool has_hook(const model_game *game, model_moment moment) {
    return (game->moments >> moment & 1) != 0;
}

static void spoil(const model_game *game, model_moment moment, model_round *round) {
    for (int i = 0; has_hook(game, moment) && i < game->program->count; i++) {
        if (game->program->mistakes[i]->hooks[moment] != NULL) {
            game->program->mistakes[i]->hooks[moment](round);
        }
    }
}

int model_owner(int8_t content) {
    return content == MODEL_SHARK_MARK ? 0 : content < 0 ? -content : content;
}

static int locate_fish(const model_round *round, int fish) {
    const model_sea *sea = round->sea;
    if (round->style & KEEPS_TABLE) {
        return (sea->alive >> fish & 1) != 0 ? sea->cell_of[fish] : MODEL_OFF_GRID;
    }
    const int8_t *found = memchr(sea->grid, fish, sizeof sea->grid);
    return found != NULL ? (int)(found - sea->grid) : MODEL_OFF_GRID;
}

/* Returns the direction in which the fish can go, or MODEL_OFF_GRID after eight tries. */
static int find_way(const model_game *game, model_round *round) {
    model_swim *swim = &round->swim;
    int direction = swim->old_direction;
    for (; swim->turns < TEENSHARK_DIRECTIONS; swim->turns++) {
        swim->to = model_neighbour(swim->from, direction);
        swim->angle = 1;
        swim->blocked = swim->to == MODEL_OFF_GRID ||
                        (round->style & MARKS_SHARK ? game->sea.grid[swim->to] == MODEL_SHARK_MARK
                                                    : swim->to == round->avoided);
        spoil(game, AT_LOOK, round);
        if (!swim->blocked) {
            return direction;
        }
        direction = (direction + TEENSHARK_DIRECTIONS + swim->angle) % TEENSHARK_DIRECTIONS;
    }
    return MODEL_OFF_GRID;
}

static void move_fish(model_game *game, model_round *round, int fish) {
    model_sea *sea = &game->sea;
    int from = locate_fish(round, fish);
    if (from == MODEL_OFF_GRID) {
        return;
    }
    int8_t mover = (int8_t)(round->style & MOVES_CELLS ? sea->grid[from] : fish);
    round->swim = (model_swim){
        .fish = fish, .from = from, .old_direction = sea->direction_of[model_owner(mover)]};
    int direction = find_way(game, round);
    if (direction == MODEL_OFF_GRID) {
        return;
    }
    int to = round->swim.to;
    int8_t other = sea->grid[to];
    sea->grid[from] = other;
    sea->grid[to] = mover;
    sea->direction_of[model_owner(mover)] = (uint8_t)direction;
    sea->cell_of[other > 0 ? other : 0] = (uint8_t)from;
    sea->cell_of[fish] = (uint8_t)to;
    if ((round->style & DEAD_OFF_TABLE) && other > 0) {
        sea->alive |= 1U << other;
    }
    spoil(game, AT_SWIM, round);
}

static void model_eat(model_game *game, model_round *round) {
    model_sea *sea = &game->sea;
    int8_t content = sea->grid[round->shark];
    round->prey = model_owner(content);
    round->direction = sea->direction_of[round->prey];
    round->score += content > 0 ? content : round->style & EMPTY_IS_MINUS_ONE ? -1 : 0;
    round->avoided = round->shark;
    sea->alive &= ~(1U << round->prey);
    if (round->style & MARKS_SHARK) {
        sea->grid[round->left] = 0;
        sea->grid[round->shark] = MODEL_SHARK_MARK;
    } else {
        sea->grid[round->shark] = (int8_t)-round->prey;
    }
    spoil(game, AT_MEAL, round);
}

static void put_back(model_sea *sea, const model_round *round, int cell) {
    if (round->style & MARKS_SHARK) {
        sea->grid[round->left] = MODEL_SHARK_MARK;
    }
    sea->grid[cell] = (int8_t)round->prey;
    sea->alive |= 1U << round->prey;
}

static void swim_and_look(model_game *game, model_round *round) {
    bool reads_late = (round->style & (READS_LATE | MARKS_SHARK)) == READS_LATE;
    /* With the shark facing the edge, the swim matters only if it can turn the shark or leak into
     * another branch. */
    if (model_neighbour(round->shark, round->direction) != MODEL_OFF_GRID || reads_late ||
        has_hook(game, AT_RESTORE)) {
        for (int fish = 1; fish <= round->last_swimmer; fish++) {
            move_fish(game, round, fish);
        }
    }
    if (reads_late) {
        round->direction = game->sea.direction_of[model_owner(game->sea.grid[round->shark])];
    }
    for (int cell = model_neighbour(round->shark, round->direction); cell != MODEL_OFF_GRID;
         cell = model_neighbour(cell, round->direction)) {
        round->line[round->reach++] = cell;
    }
    spoil(game, AT_CHOICE, round);
}

static void search(model_game *game, model_round *caller, int cell) {
    model_outcome *outcome = &game->outcome;
    model_round round = {.sea = &game->sea,
                         .backup = game->sea,
                         .newest_backup = &game->newest_backup,
                         .style = game->program->style,
                         .meals = caller->meals + 1,
                         .left = caller->shark,
                         .shark = cell,
                         .score = caller->score,
                         .restored_score = caller->score,
                         .scored = true,
                         .last_swimmer = TEENSHARK_CELLS};
    spoil(game, AT_JUMP, &round);
    model_eat(game, &round);
    if (round.style & UNDOES_MEALS) {
        round.backup = game->sea;
    }
    game->newest_backup = round.backup;
    swim_and_look(game, &round);

    if (round.scored && round.score > outcome->output) {
        outcome->output = round.score;
    }
    if (round.crashed || round.meals == MAX_MEALS) {
        outcome->ending = MODEL_CRASHES;
    }
    if (++outcome->rounds == game->max_rounds) {
        outcome->ending = MODEL_GIVES_UP;
    }
    const model_sea listed = game->sea;
    const model_sea *seen = round.style & LISTS_TARGETS ? &listed : &game->sea;
    for (int i = 0; i < round.reach && outcome->ending == MODEL_PRINTS; i++) {
        if (seen->grid[round.line[i]] > 0) {
            search(game, &round, round.line[i]);
        }
    }

    spoil(game, AT_RESTORE, &round);
    game->sea = round.backup;
    caller->score = round.restored_score;
    if (round.style & UNDOES_MEALS) {
        put_back(&game->sea, &round, cell);
    }
}

static model_outcome run_model(const model_program *program, const teenshark_position *board,
                               int max_rounds) {
    model_game game = {.program = program, .max_rounds = max_rounds, .sea.alive = UINT32_MAX};
    for (int i = 0; i < program->count; i++) {
        for (int moment = 0; moment < MOMENT_COUNT; moment++) {
            game.moments |= (unsigned)(program->mistakes[i]->hooks[moment] != NULL) << moment;
        }
    }
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell content = board->cells[cell];
        game.sea.grid[cell] = (int8_t)content.fish;
        game.sea.direction_of[content.fish] = (uint8_t)(content.direction - 1);
        game.sea.cell_of[content.fish] = (uint8_t)cell;
    }
    search(&game, &(model_round){0}, 0);
    if (game.outcome.ending != MODEL_PRINTS) {
        game.outcome.output = 0;
    }
    return game.outcome;
}

model_outcome model_run(const model_program *program, const teenshark_position *board) {
    return run_model(program, board, MAX_ROUNDS);
}

int model_tree_size(const teenshark_position *board, int limit) {
    return run_model(&(model_program){0}, board, limit).rounds;
}
