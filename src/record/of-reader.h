/* What the readers of all formats share; not for other layers. A reader parses its format and
 * feeds one draft after another, which check the moves and do the bookkeeping. */

#pragma once

#include "of-read.h"

typedef struct
{
  OfReadOptions options;
  const char *data; /* if it is text: UTF-8 with \n line ends, and a NUL after it */
  gsize size;
  const char *charset; /* that `data` was converted from, or NULL */

  OfReading *reading;
  GError *error; /* about the whole input */
  gboolean stopped;
  const char *at;  /* the place that messages and progress refer to */
  guint line;      /* of `at`; 0 in a binary file */
  guint seen;      /* games, skipped ones included */
  guint positions; /* held in memory */
} OfReader;

/* Everything but WTHOR. */
void of_read_any_text (OfReader *reader);
void of_read_wthor (OfReader *reader);

/* From the tag at reader->at to the end of the text. */
void of_read_pgn (OfReader *reader);

/* Steps to the first mark of GGF, SGF, PGN or JSON in text of any encoding. Names and comments may
 * hold the marks of others. Gives OF_FORMAT_TRANSCRIPT if there is none. */
OfFormat of_text_find_format (const char **text);

/* Whether the game whose "(;" is at `game` is GGF or SGF. */
OfFormat of_tree_format (const char *game);

/* These read the one game whose "(;" is at `start`, and return where to go on. */
const char *of_read_ggf_game (OfReader *reader, const char *start);
const char *of_read_sgf_game (OfReader *reader, const char *start);

/* Whether a tag of the game, written in that format, is read back as a tag and nothing more. */
gboolean of_ggf_may_hold_tag (const char *name, const char *value);
gboolean of_pgn_may_hold_tag (const char *name, const char *value);

/* Moves `at` forward. */
void of_reader_advance (OfReader *reader, const char *at);

/* Gives up on the whole input. */
void of_reader_refuse (OfReader *reader, OfReadError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Tells the user about text on the current line that belongs to no game. */
void of_reader_notice (OfReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A game being read. */
typedef struct
{
  OfReader *reader;
  OfGame *game;
  OfNode *node;         /* where the next move goes; NULL after a fault, which makes moves no-ops */
  OfNode *past;         /* where moves are only written down, after a faulty one; or NULL */
  GPtrArray *tops;      /* of what was written down: see of_written_new() */
  OfNode *main_top;     /* the one of them on the main line */
  OfProblem *problem;   /* the first fault */
  GHashTable *comments; /* OfNode to GString */
  guint positions;
  gboolean has_notices;
  gboolean may_mirror; /* the start is implied, so the first move may show it to be mirrored */
  gboolean mirrored;
  gboolean is_aside; /* the moves are those of a variation */
} OfDraft;

/* From the usual start. */
OfDraft of_draft_begin (OfReader *reader);

/* Delivers the game, or counts its problem, and leaves draft->game NULL. */
void of_draft_finish (OfDraft *draft);

gboolean of_draft_has_moves (const OfDraft *draft);

/* The node that takes notes: `node`, or else `past`. It may be NULL. */
OfNode *of_draft_get_place (const OfDraft *draft);

/* Goes back to an earlier place, or the parent of one. */
void of_draft_set_place (OfDraft *draft, OfNode *place);

/* Before any move. */
void of_draft_set_start (OfDraft *draft, OfPosition start);

/* Plays a square or OF_PASS as it was written, after the forced pass that the source left out. */
void of_draft_play (OfDraft *draft, OfSquare move);

/* The same, where the source says whose move it is. */
void of_draft_play_as (OfDraft *draft, OfSquare move, OfColor color);

/* Gives the fault in the moves, if there is one, all of them as they were written. */
void of_draft_keep_sheet (OfDraft *draft, const OfScoreSheet *sheet);

/* Counts what takes about as much memory as `count` positions towards OF_MAX_POSITIONS. */
void of_draft_hold (OfDraft *draft, guint count);

/* Fails the game, and returns FALSE, for a value past OF_MAX_VALUE_BYTES. The functions below do
 * this themselves; a reader calls it to refuse a value before it copies it. */
gboolean of_draft_check_size (OfDraft *draft, gsize bytes);

/* Adds a paragraph to the comment of the current node. */
void of_draft_add_comment (OfDraft *draft, const char *text);

/* Ignores the ways of writing "unknown", and brings a date into its usual form. */
void of_draft_set_detail (OfDraft *draft, OfDetail detail, const char *text);

/* The same for the field `key` of a file. The first value stands, and a date keeps its time of day
 * in a tag. */
void of_draft_take_detail (OfDraft *draft, OfDetail detail, const char *key, const char *text);

/* PGN's tags for the scoring rule and the given moves. Returns FALSE for any other. */
gboolean of_draft_take_rule (OfDraft *draft, const char *name, const char *value);

/* After the last move. A finished board has the last word: a result that counts only its discs
 * sets the scoring rule, and one that it contradicts is named in a notice. */
void of_draft_state_result (OfDraft *draft, OfResult stated);

/* The same for `text` as the format spells it, or NULL, and an ending that was given apart. */
void of_draft_take_result (OfDraft *draft, const char *text, OfEnding ending);

/* Tags of the game. */
void of_draft_add_tag (OfDraft *draft, const char *name, const char *value);
void of_draft_add_tag_of (OfDraft *draft, OfFormat format, const char *name, const char *value);

/* A tag of the current node. */
void of_draft_add_move_tag (OfDraft *draft, OfFormat format, const char *name, const char *value);

/* Tells the user that the second `value` of `key` is left out. */
void of_draft_notice_twice (OfDraft *draft, const char *key, const char *value);

/* The start of the `length` bytes at `text`, on one line, for a notice. */
char *of_excerpt (const char *text, gsize length);

/* Tells the user what this game lost on the current line, or what was guessed. The notice is
 * returned so that the other reading can be added; NULL if there are too many to keep. */
OfNotice *of_draft_notice (OfDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

void of_draft_fail (OfDraft *draft, OfProblemKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The faults that several formats have. `text` is what the source says. */
void of_draft_fail_move (OfDraft *draft, const char *text);
void of_draft_fail_size (OfDraft *draft, const char *text);
void of_draft_fail_other_game (OfDraft *draft);
void of_draft_fail_anti (OfDraft *draft);
void of_draft_fail_nesting (OfDraft *draft);
void of_draft_fail_unclosed (OfDraft *draft);
void of_draft_fail_unexpected (OfDraft *draft, const char *text);
void of_draft_fail_start (OfDraft *draft);
