/* A line is cut into runs: stretches of moves between words of prose. Each run is then ignored,
 * continues the open game, or starts a new one. */

#include "of-transcript.h"

#include "of-notation.h"
#include "of-symmetry.h"

enum
{
  /* Up to this many squares may be a name or a label, or be legal by chance. */
  SHORT_RUN = 2,
  /* This many moves that are legal from the start are no chance. */
  CONVINCING = 5,
};

typedef struct
{
  OfSquare moves[OF_MAX_PLIES + 1]; /* a longer run has a fault before its end */
  int length;
  int squares;            /* also those inside an unreadable word */
  const char *unreadable; /* the first OF_NO_SQUARE among the moves */
  gboolean after_prose;
  gboolean is_numbered; /* as a later move: "12. c4" */
} Run;

typedef enum
{
  WORD_NONE, /* a number or a mark */
  WORD_LABEL,
  WORD_PROSE,
  WORD_MOVES,
} WordKind;

static void
append (Run *run, OfSquare move)
{
  if (run->length < (int) G_N_ELEMENTS (run->moves))
    run->moves[run->length++] = move;
}

static int
count_squares (const char *start, const char *end)
{
  int count = 0;

  for (; start < end; start++)
    count += of_square_parse (start) != OF_NO_SQUARE;
  return count;
}

static gboolean
is_label (const char *start, const char *end)
{
  static const char *const labels[] = { "black", "white", "b", "w", "p", "move" };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (strlen (labels[i]) == (gsize) (end - start) &&
        g_ascii_strncasecmp (start, labels[i], end - start) == 0)
      return TRUE;
  return FALSE;
}

/* What may be glued to the last move: the next number, the score, or a book's value. */
static gboolean
is_tail (const char *text)
{
  const char *after_digits = text + strspn (text, "0123456789");

  if (*text == 'X')
    return g_ascii_isdigit (text[1]) || text[1] == '-' || text[1] == '+';
  return after_digits > text &&
         (*after_digits == '.' || (*after_digits == '-' && g_ascii_isdigit (after_digits[1])));
}

/* Reads the letters and digits at *text, which starts with a letter, into the empty `word`. */
static WordKind
scan_letters (const char **text, Run *word)
{
  const char *start = *text;
  const char *end = start;
  const char *at = start;
  const char *last = start;

  while (g_ascii_isalnum (*end))
    end++;
  *text = end;
  word->squares = count_squares (start, end);

  for (const char *next = at; at < end; last = at, at = next)
    {
      OfSquare move = of_move_scan (&next);

      if (move == OF_NO_SQUARE)
        break;
      append (word, move);
    }
  if (at == end || (word->squares > 0 && at > start && is_tail (at)))
    return WORD_MOVES;
  if (is_label (start, end))
    return WORD_LABEL;

  /* A slip of the finger is reported; a name such as "Alpha1" is not a move. */
  gsize length = end - start;
  gboolean is_near_square = length <= 3 && length >= 2 && g_ascii_isdigit (start[1]);
  gboolean is_mostly_squares = word->squares > SHORT_RUN && 3 * (gsize) word->squares >= length;
  if (!is_near_square && !is_mostly_squares && count_squares (start, at) < SHORT_RUN)
    return WORD_PROSE;

  /* "f55" is not f5 and something else. */
  if (g_ascii_isdigit (*at) && word->length > 0)
    {
      word->length--;
      at = last;
    }
  word->unreadable = at;
  append (word, OF_NO_SQUARE);
  return WORD_MOVES;
}

static WordKind
scan_word (const char **text, Run *word)
{
  const char *at = *text;

  word->length = word->squares = 0;
  word->unreadable = NULL;
  if (g_ascii_isalpha (*at))
    return scan_letters (text, word);

  if (*at == '-' || *at == '@')
    {
      /* Exactly two are a pass; more are a rule. */
      *text += strspn (at, *at == '-' ? "-" : "@");
      if (*text - at != 2)
        return WORD_NONE;
      append (word, OF_PASS);
      return WORD_MOVES;
    }
  *text = g_ascii_isdigit (*at) ? at + strspn (at, "0123456789") : g_utf8_next_char (at);
  return g_unichar_isalpha (g_utf8_get_char (at)) ? WORD_PROSE : WORD_NONE;
}

/* How many moves of `run` can be played from `position`. */
static int
count_legal (const Run *run, OfPosition position, gboolean mirrored)
{
  for (int i = 0; i < run->length; i++)
    {
      OfSquare move = run->moves[i];

      if (mirrored)
        move = of_square_transform (move, OF_SYMMETRY_MIRROR_COLUMNS);
      if (move == OF_PASS && of_board_is_finished (position.board))
        continue;
      if (move != OF_PASS && of_position_must_pass (position))
        position = of_position_play (position, OF_PASS);
      if (!of_position_is_legal (position, move))
        return i;
      position = of_position_play (position, move);
    }
  return run->length;
}

/* The same for `run` as a game of its own. A mirrored start that soon goes wrong is more likely a
 * wrong first move. */
static int
count_legal_alone (const Run *run)
{
  gboolean mirrored = of_move_shows_mirrored_start (run->moves[0]);
  int count = count_legal (run, of_position_start (), mirrored);

  return mirrored && count < MIN (run->length, CONVINCING) ? 0 : count;
}

static gboolean
is_in_play (const OfTranscript *transcript)
{
  const OfNode *node = transcript->draft.node;

  return node != NULL && !of_board_is_finished (node->position.board);
}

static gboolean
starts_new_game (const OfTranscript *transcript, const Run *run)
{
  const OfDraft *draft = &transcript->draft;
  guint distance = transcript->reader->line - transcript->last_line;
  gboolean is_short = run->length <= SHORT_RUN;

  if (draft->game == NULL || (draft->node != NULL && !is_in_play (transcript)))
    return TRUE;

  int alone = count_legal_alone (run);
  gboolean is_game = alone == run->length;
  gboolean stands_apart = !of_move_shows_mirrored_start (run->moves[0]) && !run->is_numbered &&
                          distance > 0 && (transcript->run_count <= 1 || distance > 1);

  /* After a fault there is no position to try the run on, but no game has its first move twice. */
  if (draft->node == NULL)
    return alone >= CONVINCING ||
           (is_game && (!is_short || stands_apart || transcript->token_count == 0)) ||
           (alone > 0 && distance > 0 && run->moves[0] == transcript->first_move) ||
           transcript->token_count + run->squares > OF_SQUARE_COUNT;

  int onward = count_legal (run, draft->node->position, draft->mirrored);
  if (onward == run->length)
    return is_game && of_draft_has_moves (draft) &&
           (run->length > CONVINCING || (!is_short && distance > 1));
  return alone > onward && (!is_short || stands_apart);
}

/* Whether a run on a line with other words is just more of those words. */
static gboolean
is_incidental (const OfTranscript *transcript, const Run *run, gboolean has_prose)
{
  guint distance = transcript->reader->line - transcript->last_line;
  int alone = count_legal_alone (run);

  if (run->squares > SHORT_RUN || (alone == SHORT_RUN && alone == run->length))
    return FALSE;
  if (!is_in_play (transcript) || transcript->run_count == 0)
    return has_prose || alone == 0;
  if (distance == 0 || !has_prose)
    return FALSE;
  return distance > 1 || (run->after_prose && transcript->last_length > SHORT_RUN);
}

static void
play_run (OfTranscript *transcript, const Run *run)
{
  for (int i = 0; i < run->length; i++)
    if (run->moves[i] == OF_NO_SQUARE)
      of_draft_fail_move (&transcript->draft, run->unreadable);
    else
      of_draft_play (&transcript->draft, run->moves[i]);

  if (transcript->run_count++ == 0)
    transcript->first_move = run->moves[0];
  transcript->token_count += run->squares;
  transcript->last_length = run->length;
  transcript->last_line = transcript->reader->line;
}

typedef struct
{
  OfTranscript *transcript;
  Run run;
  gboolean has_prose;
  gboolean has_label;
  gboolean has_moves;
  gboolean continues; /* the next run belongs to the open game */
} Line;

static void
end_run (Line *line)
{
  OfTranscript *transcript = line->transcript;
  Run *run = &line->run;

  /* A pass at either end is inserted when it is needed, and is often just a dash. */
  while (line->has_prose && run->length > 0 && run->moves[run->length - 1] == OF_PASS)
    run->length--;
  if (run->length == 0)
    return;

  gboolean has_words = line->has_prose || line->has_label || run->squares == 0;
  if (line->continues && (!line->has_prose || run->squares > SHORT_RUN))
    play_run (transcript, run);
  else if (!has_words || !is_incidental (transcript, run, line->has_prose))
    {
      if (starts_new_game (transcript, run))
        of_transcript_begin_game (transcript)->may_mirror = count_legal_alone (run) > 0;
      play_run (transcript, run);
    }
  line->continues = FALSE;
  run->length = run->squares = 0;
  run->unreadable = NULL;
  run->is_numbered = FALSE;
}

static void
add_word (Line *line, const Run *word)
{
  Run *run = &line->run;

  /* A whole game in one word stands apart from the names and codes before it. */
  if (run->length > 0 && !line->continues && count_legal_alone (word) >= CONVINCING)
    {
      line->has_label = TRUE;
      if (run->unreadable != NULL && count_legal_alone (run) <= SHORT_RUN)
        *run = (Run){ 0 };
      end_run (line);
    }
  if (run->length == 0)
    run->after_prose = line->has_prose;
  if (run->unreadable == NULL)
    run->unreadable = word->unreadable;
  for (int i = 0; i < word->length; i++)
    if (run->length > 0 || word->moves[i] != OF_PASS)
      append (run, word->moves[i]);
  run->squares += word->squares;
  line->has_moves |= word->squares > 0;
}

static void
read_words (OfTranscript *transcript, const char *at, gboolean continues)
{
  Line line = { transcript, .continues = continues };
  Run word;

  while (*at != '\0' && !transcript->reader->stopped)
    {
      const char *start = at;

      /* A remark on a move may name other squares. */
      if (*at == '{' || (*at == '(' && line.has_moves))
        {
          at = strchrnul (at, *at == '{' ? '}' : ')');
          continue;
        }
      switch (scan_word (&at, &word))
        {
        case WORD_NONE:
          if (line.run.length == 0 && g_ascii_isdigit (*start))
            line.run.is_numbered = *at == '.' && g_ascii_strtoull (start, NULL, 10) > 1;
          break;
        case WORD_LABEL:
          line.has_label = TRUE;
          break;
        case WORD_PROSE:
          line.has_prose = TRUE;
          end_run (&line);
          break;
        case WORD_MOVES:
          add_word (&line, &word);
          break;
        }
    }
  end_run (&line);
}

void
of_transcript_read_line (OfTranscript *transcript, const char *line)
{
  read_words (transcript, line, FALSE);
}

void
of_transcript_continue (OfTranscript *transcript, const char *text)
{
  read_words (transcript, text, TRUE);
}

void
of_transcript_finish_game (OfTranscript *transcript)
{
  if (transcript->draft.game != NULL)
    of_draft_finish (&transcript->draft);
}

OfDraft *
of_transcript_begin_game (OfTranscript *transcript)
{
  OfReader *reader = transcript->reader;

  of_transcript_finish_game (transcript);
  *transcript = (OfTranscript){ reader, of_draft_begin (reader), .last_line = reader->line };
  return &transcript->draft;
}
