/* Games to review, and a quick way to review them. */

#pragma once

#include "of-reviewer.h"
#include "reference.h"

/* Milliseconds a game, and the same on any machine. */
#define SMALL_EFFORT ((OfEffort){ .exact_empties = 10, .depth = 2 })

/* Random moves from `start` until the game ends or has `empties` empty squares. */
OfGame *random_game (GRand *rand, OfPosition start, int empties);

/* The moves such as "f5d6" from the usual start, with forced passes filled in. */
OfGame *game_of (const char *moves);

/* On one thread, with a searcher that lasts as long as the program. */
OfReview *review_game (const OfGame *game, OfEffort effort);

/* The verdict on `move`, as the only move of a game. */
OfVerdict judge_move (OfPosition position, OfSquare move, OfEffort effort);
