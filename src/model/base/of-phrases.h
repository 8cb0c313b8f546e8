/* What is said about a game, in the user's language. The caller frees a `char *`. */

#pragma once

#include "of-game.h"
#include "of-level.h"
#include "of-ranking.h"
#include "of-symmetry.h"

/* How a message is presented. Each is both shown and spoken. */
typedef enum
{
  OF_MESSAGE_EVENT,  /* the ordinary course of the game */
  OF_MESSAGE_NOTICE, /* not to be missed: a pass, a result, a refusal, an answer */
  OF_MESSAGE_PLACE,  /* where a step through the game has led */
  OF_MESSAGE_TASK,   /* goes with a new task, and is left to be spoken with that; may be empty */
  OF_MESSAGE_ASIDE,  /* only spoken, as the board shows it and the last message still holds */
} OfMessageKind;

/* What to call the players, by OfColor. All zero for "Black" and "White". */
typedef struct
{
  const char *names[2];
  gboolean is_you[2];
} OfPlayers;

const char *of_color_title (OfColor color);
const char *of_level_title (const OfLevel *level);
const char *of_level_description (const OfLevel *level);
const char *of_players_name (const OfPlayers *players, OfColor color);

/* A square's name, or the word for a pass. */
const char *of_move_title (OfSquare move);

/* "+4" when it is exact, otherwise "+3.5". */
char *of_value_to_text (double value, gboolean exact);

/* "4:05" */
char *of_time_to_text (int seconds);

/* "e3 f2 c4" */
char *of_line_to_text (const OfLine *line, int first);

/* Items in a row, with the language's comma between. NULL and empty ones are left out. */
char *of_phrase_list (const char *const *items, gsize count);

/* The same for short facts, with dots between. */
char *of_phrase_facts (const char *const *facts, gsize count);

/* "d4, e4, d5" */
char *of_phrase_squares (OfSquareSet squares);

/* Puts two sentences together and frees them. Either may be NULL. */
char *of_phrase_join (char *first, char *second);

/* A few words, without a full stop: "Your move", "White must pass", "Draw". */
char *of_phrase_status (OfPosition position, const OfPlayers *players);

/* Whose turn it is, or the result. */
char *of_phrase_turn (OfPosition position, OfScoring scoring, const OfPlayers *players);

/* The move or pass that led to `node`. */
char *of_phrase_move (const OfNode *node, const OfPlayers *players);

/* Like of_phrase_move(), with the squares that the latest disc flipped. */
char *of_phrase_flips (const OfNode *node, const OfPlayers *players);

/* Like of_phrase_move(), with the move's number. */
char *of_phrase_place (const OfNode *node, const OfPlayers *players);

/* Why the side to move, which has a move, cannot play on `square`. */
char *of_phrase_illegal (OfPosition position, OfSquare square);

/* Each player, with their number of discs. */
char *of_phrase_discs (OfPosition position, const OfPlayers *players);

/* The answers to the query keys. */
char *of_phrase_score (OfPosition position, OfScoring scoring, const OfPlayers *players);
char *of_phrase_legal_moves (OfPosition position);
char *of_phrase_lines (OfPosition position, OfSquare from, OfSymmetry view);
char *of_phrase_values (OfPosition position, const OfRanking *ranking);
