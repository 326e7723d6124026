/* The rules, written once and plainly. Every position given here must be valid. */
#ifndef TEENSHARK_CORE_RULES_H
#define TEENSHARK_CORE_RULES_H

#include <teenshark/teenshark.h>

/* Writes the cells at which the shark may eat, nearest first, and returns how many there are. */
int teenshark_rules_targets(const teenshark_position *position, int cells[TEENSHARK_MAX_CHOICES]);

/* Describes the meal at one of those cells. */
teenshark_move teenshark_rules_meal(const teenshark_position *position, int cell);

/* Plays the round that starts with the meal at one of those cells. */
void teenshark_rules_play(const teenshark_position *position, int cell, teenshark_round *round);

#endif
