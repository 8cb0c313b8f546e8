/* What the player has done in training, and so what comes next. It is read from the database when
 * it is first needed, and each change is an entry in the journal. If it cannot be read, it starts
 * empty, and puzzles are not counted.
 *
 * Days are counted as by g_date_get_julian().
 *
 * Properties, to be followed but read through the getters: lessons, puzzles, mistakes.
 */

#pragma once

#include "of-exercise.h"
#include "of-journal.h"
#include "of-lesson.h"
#include "of-review.h"
#include "of-schedule.h"
#include "of-theme.h"

#define OF_TYPE_PROGRESS (of_progress_get_type ())
G_DECLARE_FINAL_TYPE (OfProgress, of_progress, OF, PROGRESS, GObject)

extern const OfEntryKind of_lesson_entry;
extern const OfEntryKind of_puzzle_record_entry;
extern const OfEntryKind of_solved_theme_entry;
extern const OfEntryKind of_new_mistake_entry;
extern const OfEntryKind of_mistake_schedule_entry;

OfProgress *of_progress_new (OfJournal *journal);

/* Reads it all again, as after a restore. */
void of_progress_reload (OfProgress *self);

/* Why nothing is being saved, or NULL. */
const GError *of_progress_get_error (OfProgress *self);

gboolean of_progress_has_finished (OfProgress *self, const OfLesson *lesson);
void of_progress_finish_lesson (OfProgress *self, const OfLesson *lesson);
int of_progress_count_finished (OfProgress *self, OfLessonRange lessons);

/* The first unfinished lesson after the one last finished, or else before it; -1 if there is none.
 */
int of_progress_next_lesson (OfProgress *self);

int of_progress_count_solved (OfProgress *self, const OfTheme *theme);
void of_progress_solve_theme (OfProgress *self, const OfTheme *theme);

typedef struct
{
  guint32 seed;
  int seen;   /* graded or skipped */
  int solved; /* without a wrong move or a hint of the square */
  int streak; /* solved in a row without any hint */
  int skill;
} OfPuzzleRecord;

/* The level is 1 for puzzles with the fewest empty squares, and one more for each further square.
 */
int of_puzzle_record_level (OfPuzzleRecord record);

/* Of the next puzzle. */
int of_puzzle_record_empties (OfPuzzleRecord record);
OfRandom of_puzzle_record_random (OfPuzzleRecord record);

OfPuzzleRecord of_progress_get_puzzles (OfProgress *self);
void of_progress_grade_puzzle (OfProgress *self, OfGrade grade);
void of_progress_skip_puzzle (OfProgress *self);

/* Adds the turning points of `color`, from the ply `from` on, whose positions are new, due `today`.
 */
void of_progress_add_mistakes (OfProgress *self, const OfReview *review, OfColor color, int from,
                               int today);

/* Whether it is practised to the end of the game: a short endgame that could be won or drawn. */
gboolean of_mistake_is_played_out (const OfVerdict *verdict);

/* Likewise adds the first such position in which `color` lost any discs. */
void of_progress_add_endgame (OfProgress *self, const OfReview *review, OfColor color, int from,
                              int today);

OfDueCounts of_progress_count_mistakes (OfProgress *self, int today);

/* The one that has been due the longest; FALSE if none is due. */
gboolean of_progress_find_due_mistake (OfProgress *self, int today, OfVerdict *mistake);

/* The moves of the game in which a mistake that is due was made in `board`, by of_write_line(). */
char *of_progress_write_game (OfProgress *self, OfBoard board);

/* The opponent's move or pass before that mistake; FALSE if the game began there. */
gboolean of_progress_find_move_before (OfProgress *self, OfBoard board, OfVerdict *move);

/* Sets the day on which the mistake made in `board` comes back. */
void of_progress_grade_mistake (OfProgress *self, OfBoard board, OfGrade grade, int today);
