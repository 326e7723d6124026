/* Boards, states and moves from JSON, in every shape that the API takes. */
#ifndef TEENSHARK_FORMATS_JSON_GAME_H
#define TEENSHARK_FORMATS_JSON_GAME_H

#include "formats/json/json.h"

#include <teenshark/teenshark.h>

bool json_board(const json_node *node, teenshark_position *position, problem *error);

bool json_state(const json_node *node, teenshark_position *position, problem *error);

enum { ANY_CELL = -1, ANY_FISH = 0 };

/* A move names a cell, a fish or both, and the other is then ANY_CELL or ANY_FISH. Whether it is
 * legal is not checked. */
bool json_move(const json_node *node, teenshark_move *move, problem *error);

/* Whether an array is a list of boards, and not one board. */
bool json_is_board_list(const json_node *array);

#endif
