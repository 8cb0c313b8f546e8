/* Reads games in every format that Outflank knows. The content decides the format;
 * docs/reference/formats.md says how. Any thread may read.
 *
 * There are three outcomes. An input that cannot be read at all gives NULL and an error. Otherwise
 * each game in it is either delivered whole or counted as a problem, so a reading may hold no game
 * but then holds a problem. What was left out or had to be guessed without costing a game is
 * told in a notice. Every message is translated and names the place and the cause. */

#pragma once

#include "of-score-sheet.h"
#include "of-wthor-names.h"

enum
{
  OF_MAX_INPUT_BYTES = 128 * 1000 * 1000,
  OF_MAX_NESTING = 1000,              /* of variations */
  OF_MAX_POSITIONS = 4 * 1000 * 1000, /* in memory at once: in OfReading, or in one game */
  OF_MAX_TAGS = 1000,                 /* in one game */
  OF_MAX_MOVE_TAGS = 250,             /* on one move */
  OF_MAX_VALUE_BYTES = 1000 * 1000,   /* of the comment on a position, a name or a tag */
  OF_MAX_PROBLEMS = 100, /* of a kind, or notices, that are described; all are counted */
};

#define OF_READ_ERROR (of_read_error_quark ())
GQuark of_read_error_quark (void);

typedef enum
{
  OF_READ_ERROR_NO_GAME,
  OF_READ_ERROR_NAME_FILE, /* WTHOR.JOU or WTHOR.TRN, which belong in OfWthorNames */
  OF_READ_ERROR_ENCODING,
  OF_READ_ERROR_TOO_LARGE,
  OF_READ_ERROR_UNSUPPORTED,
  OF_READ_ERROR_BOOK,    /* an opening book, which of-book-file.h reads */
  OF_READ_ERROR_DAMAGED, /* of such a book */
} OfReadError;

typedef enum
{
  OF_PROBLEM_OTHER_SIZE,
  OF_PROBLEM_OTHER_GAME, /* not Reversi */
  OF_PROBLEM_ANTI,       /* the fewest discs win */
  OF_PROBLEM_ILLEGAL_MOVE,
  OF_PROBLEM_DAMAGED,
  OF_PROBLEM_KIND_COUNT,
} OfProblemKind;

/* A game that was skipped. */
typedef struct
{
  OfProblemKind kind;
  guint game_number;   /* from 1, among all the games of the input */
  guint line;          /* from 1; 0 in a binary file */
  int move_number;     /* of an illegal or unreadable move; otherwise 0 */
  char *message;       /* the cause, without the game or the line */
  OfGame *partial;     /* the game up to there, or NULL if there is nothing of it to offer */
  OfScoreSheet *sheet; /* the whole main line as written, if the fault is in its moves, or NULL */
  OfNode *written;     /* with a sheet: all its moves and notes, as in of-written.h */
} OfProblem;

/* The message with its place: "Game 2, line 14: Move 23, c4, is not legal: ...". */
char *of_problem_describe (const OfProblem *problem);

/* "3 games on other board sizes were skipped." */
char *of_problem_kind_describe (OfProblemKind kind, guint count);

/* Something that was left out, or could have been read otherwise. It is never a fault. */
typedef struct
{
  guint game_number; /* as in OfProblem; 0 if it is about text outside the games */
  int game_index;    /* of that game among those delivered; otherwise -1 */
  guint line;        /* from 1; 0 in a binary file */
  char *message;     /* one or two sentences, without the game or the line */
  OfGame *other;     /* the reading of the game that was not taken, or NULL */
  char *other_label; /* for a button that opens `other`: "White to Move" */
} OfNotice;

/* The message with its place: "Line 2: “F3” was taken for a remark, not for a move." */
char *of_notice_describe (const OfNotice *notice);

typedef struct
{
  OfFormat format;
  GPtrArray *games; /* of OfGame; empty if they went to a game_func */
  guint game_count; /* delivered either way */

  GPtrArray *problems; /* of OfProblem: the first OF_MAX_PROBLEMS of each kind */
  guint skipped[OF_PROBLEM_KIND_COUNT];

  GPtrArray *notices; /* of OfNotice: the first OF_MAX_PROBLEMS */
  guint notice_count;

  guint mirrored_count; /* games that began from the mirrored start and were turned over */
} OfReading;

/* How many games were skipped, one sentence per line. NULL if none was. */
char *of_reading_summarize (const OfReading *reading);

/* Each notice with its place, and then how many more there were. Free with g_strfreev(). */
GStrv of_reading_describe_notices (const OfReading *reading);

void of_reading_free (OfReading *reading);

/* Borrows `game`: take a reference to keep it. `fraction` of the input has been read. Return FALSE
 * to stop; the reading then covers the input so far. */
typedef gboolean (*OfGameFunc) (OfGame *game, double fraction, gpointer user_data);

typedef struct
{
  const OfWthorNames *names; /* for WTHOR games; without them the games have no names */
  OfGameFunc game_func;      /* takes the games one at a time, so that none is kept in memory */
  gpointer user_data;
  gboolean allows_long_values; /* past OF_MAX_VALUE_BYTES */
} OfReadOptions;

/* The contents of a file. `options` may be NULL throughout. */
OfReading *of_read_bytes (GBytes *bytes, const OfReadOptions *options, GError **error);

/* Text that is already UTF-8, as from the clipboard, whatever character set it declares. */
OfReading *of_read_text (const char *text, const OfReadOptions *options, GError **error);

/* The game in text that Outflank itself stored. The first release put no limit on a comment, so
 * neither does this. */
OfGame *of_read_stored (const char *text, GError **error);

/* A file, or standard input for "-". Unless `options` has names, WTHOR games get theirs from the
 * name files in the same folder. Also fails with a G_FILE_ERROR. Messages do not name the file. */
OfReading *of_read_file (const char *path, const OfReadOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfReading, of_reading_free)
