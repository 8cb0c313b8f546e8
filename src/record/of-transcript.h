/* Finds the games in lines of moves. Nothing marks where one game ends and the next begins, or
 * which words are moves, so the rules of Reversi decide. */

#pragma once

#include "of-reader.h"

typedef struct
{
  OfReader *reader;
  OfDraft draft;   /* the game that later lines may continue, unless draft.game is NULL */
  int run_count;   /* its stretches of moves so far */
  int token_count; /* its moves as written, also those after a fault */
  int last_length; /* of its last run */
  guint last_line;
  OfSquare first_move; /* as written */
} OfTranscript;

/* Closes the open game and opens one from the usual start. */
OfDraft *of_transcript_begin_game (OfTranscript *transcript);

void of_transcript_finish_game (OfTranscript *transcript);

void of_transcript_read_line (OfTranscript *transcript, const char *line);

/* For text that can only belong to the open game. */
void of_transcript_continue (OfTranscript *transcript, const char *text);
