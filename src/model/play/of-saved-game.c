#include "of-saved-game.h"

#include "of-game-options.h"

#include <glib/gi18n.h>

#define PASS_TEXT "--"

enum
{
  FORMAT_VERSION = 1,
};

static const char *const color_nicks[] = { [OF_BLACK] = "black", [OF_WHITE] = "white" };
static const char *const scoring_nicks[] = {
  [OF_SCORING_DISCS] = "discs",
  [OF_SCORING_WINNER] = "winner",
};

char *
of_saved_moves_write (const OfGame *game)
{
  GString *moves = g_string_new (NULL);

  for (OfNode *node = of_game_get_root (game)->first_child; node != NULL; node = node->first_child)
    g_string_append (moves, node->move == OF_PASS ? PASS_TEXT : of_square_name (node->move));
  return g_string_free (moves, FALSE);
}

gboolean
of_saved_moves_read (OfGame *game, const char *text)
{
  for (OfNode *node = of_game_get_root (game); *text != '\0'; text += 2)
    {
      OfSquare move = g_str_has_prefix (text, PASS_TEXT) ? OF_PASS : of_square_parse (text);

      if (!of_position_is_legal (node->position, move))
        return FALSE;
      node = of_node_play (node, move);
    }
  return TRUE;
}

/* Each is left out of a game that does without it. */
static void
write_options (GVariantDict *fields, const OfPlaySetup *setup, OfGame *game)
{
  OfBoard start = of_game_get_root (game)->position.board;
  OfResult result = of_game_get_stated_result (game);
  g_autoptr (GString) placed = g_string_new (NULL);

  if (setup->start != OF_START_POSITION)
    g_variant_dict_insert (fields, "kind", "s", of_start_nick (setup->start));
  if (of_game_get_given (game) > 0)
    g_variant_dict_insert (fields, "given", "i", of_game_get_given (game));
  if (setup->start == OF_START_PLACED)
    {
      for (int i = 0; i < of_set_count (~of_board_empties (start)); i++)
        g_string_append (placed, of_square_name (setup->placed[i]));
      g_variant_dict_insert (fields, "placed", "s", placed->str);
    }
  if (setup->timed)
    g_variant_dict_insert (fields, "time-left", "(ii)", (int) setup->time_left[OF_BLACK],
                           (int) setup->time_left[OF_WHITE]);
  if (setup->increment > 0)
    g_variant_dict_insert (fields, "increment", "i", setup->increment);
  if (setup->swapped)
    g_variant_dict_insert (fields, "swapped", "b", TRUE);
  if (result.ending == OF_ENDING_NORMAL)
    return;
  g_variant_dict_insert (fields, result.ending == OF_ENDING_TIME ? "lost-on-time" : "resigned", "b",
                         TRUE);
  g_variant_dict_insert (fields, "loser", "s", color_nicks[of_result_get_loser (result)]);
}

char *
of_saved_game_write (OfPlay *play)
{
  const OfPlaySetup *setup = of_play_get_setup (play);
  OfGame *game = of_play_get_game (play);
  OfNode *root = of_game_get_root (game);
  OfSubject subject = of_play_get_subject (play);
  OfPositionText start = of_position_to_text (root->position);
  g_autofree char *moves = of_saved_moves_write (game);
  g_autoptr (GVariantDict) fields = g_variant_dict_new (NULL);

  g_variant_dict_insert (fields, "version", "i", FORMAT_VERSION);
  g_variant_dict_insert (fields, "level", "s",
                         setup->level != NULL ? of_level_name (setup->level) : "");
  g_variant_dict_insert (fields, "you", "s", color_nicks[setup->you]);
  g_variant_dict_insert (fields, "seed", "t", setup->seed);
  g_variant_dict_insert (fields, "counted", "b", setup->counted);
  g_variant_dict_insert (fields, "scoring", "s", scoring_nicks[of_game_get_scoring (game)]);
  g_variant_dict_insert (fields, "start", "s", start.text);
  g_variant_dict_insert (fields, "moves", "s", moves);
  g_variant_dict_insert (fields, "shown", "i", of_node_ply (of_play_get_node (play)));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (of_game_get_detail (game, OF_DETAIL_BLACK + color) != NULL)
      g_variant_dict_insert (fields, color_nicks[color], "s",
                             of_game_get_detail (game, OF_DETAIL_BLACK + color));
  write_options (fields, setup, game);
  if (subject.name != NULL)
    g_variant_dict_insert (fields, "subject", "(si)", subject.name, subject.first_year);
  if (of_play_is_paused (play))
    g_variant_dict_insert (fields, "paused", "b", TRUE);

  g_autoptr (GVariant) saved = g_variant_ref_sink (g_variant_dict_end (fields));
  return g_variant_print (saved, FALSE);
}

/* Which of two nicks a field holds, or -1. */
static int
read_choice (GVariant *saved, const char *field, const char *const nicks[2])
{
  const char *nick = "";

  g_variant_lookup (saved, field, "&s", &nick);
  for (int i = 0; i < 2; i++)
    if (g_str_equal (nick, nicks[i]))
      return i;
  return -1;
}

static gboolean
read_setup (GVariant *saved, OfPlaySetup *setup)
{
  int you = read_choice (saved, "you", color_nicks);
  const char *level;

  if (you < 0 || !g_variant_lookup (saved, "level", "&s", &level))
    return FALSE;
  setup->you = you;
  setup->level = of_level_find (level);
  return (setup->level != NULL || *level == '\0') &&
         g_variant_lookup (saved, "seed", "t", &setup->seed) &&
         g_variant_lookup (saved, "counted", "b", &setup->counted);
}

static OfGame *
read_game (GVariant *saved)
{
  int scoring = read_choice (saved, "scoring", scoring_nicks);
  const char *text;
  OfPosition start;

  if (scoring < 0 || !g_variant_lookup (saved, "start", "&s", &text) ||
      !of_position_from_text (text, &start) || !g_variant_lookup (saved, "moves", "&s", &text))
    return NULL;

  g_autoptr (OfGame) game = of_game_new (start);
  if (!of_saved_moves_read (game, text))
    return NULL;

  of_game_set_scoring (game, scoring);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (g_variant_lookup (saved, color_nicks[color], "&s", &text))
      of_game_set_detail (game, OF_DETAIL_BLACK + color, text);
  return g_steal_pointer (&game);
}

/* The placements must be what made the start position. */
static gboolean
read_placed (const char *text, OfPosition start, OfPlaySetup *setup)
{
  OfSquareSet center = ~of_board_empties (of_position_start ().board);
  OfBoard board = { 0 };
  int count = 0;

  for (; *text != '\0'; text += 2)
    {
      OfSquare square = of_square_parse (text);

      if (!of_set_has (center & of_board_empties (board), square))
        return FALSE;
      setup->placed[count++] = square;
      board = of_board_apply (board, square, 0);
    }
  return of_position_equal ((OfPosition){ board, count % 2 }, start);
}

static gboolean
read_flag (GVariant *saved, const char *field)
{
  gboolean flag = FALSE;

  g_variant_lookup (saved, field, "b", &flag);
  return flag;
}

static void
read_forfeit (GVariant *saved, OfGame *game)
{
  int named = read_choice (saved, "loser", color_nicks); /* by all but version 0.1 */
  OfColor loser = named >= 0 ? (OfColor) named : of_game_get_end (game)->position.side;

  if (read_flag (saved, "lost-on-time"))
    of_game_set_stated_result (game, of_result_of_forfeit (loser, OF_ENDING_TIME));
  else if (read_flag (saved, "resigned"))
    of_game_set_stated_result (game, of_result_of_forfeit (loser, OF_ENDING_RESIGNATION));
}

static gboolean
read_options (GVariant *saved, OfPlaySetup *setup, OfGame *game)
{
  OfPosition start = of_game_get_root (game)->position;
  const char *kind = of_start_nick (OF_START_POSITION);
  const char *placed = "";
  int given = 0;
  int left[2] = { 0 };

  g_variant_lookup (saved, "kind", "&s", &kind);
  g_variant_lookup (saved, "given", "i", &given);
  of_game_set_given (game, given);
  g_variant_lookup (saved, "placed", "&s", &placed);
  g_variant_lookup (saved, "increment", "i", &setup->increment);
  setup->swapped = read_flag (saved, "swapped");
  setup->timed = g_variant_lookup (saved, "time-left", "(ii)", &left[OF_BLACK], &left[OF_WHITE]);
  setup->time_left[OF_BLACK] = left[OF_BLACK];
  setup->time_left[OF_WHITE] = left[OF_WHITE];
  read_forfeit (saved, game);

  return of_start_from_nick (kind, &setup->start) && given == of_game_get_given (game) &&
         left[OF_BLACK] >= 0 && left[OF_WHITE] >= 0 && setup->increment >= 0 &&
         (setup->start != OF_START_PLACED || read_placed (placed, start, setup)) &&
         (setup->start != OF_START_BALANCED || of_position_equal (start, of_position_start ()));
}

static OfPlay *
read_play (OfWorker *worker, GVariant *saved)
{
  g_autoptr (OfGame) game = read_game (saved);
  OfPlaySetup setup = { 0 };
  const char *subject;
  int first_year;
  int shown;

  if (game == NULL || !read_setup (saved, &setup) || !read_options (saved, &setup, game) ||
      !g_variant_lookup (saved, "shown", "i", &shown) || shown < 0)
    return NULL;

  OfNode *node = of_game_get_root (game);
  for (; node != NULL && shown > 0; shown--)
    node = node->first_child;
  if (node == NULL)
    return NULL;

  setup.held = TRUE; /* reading a game must not cost it time */

  OfPlay *play = of_play_new (worker, &setup, game, node);
  if (setup.level != NULL && g_variant_lookup (saved, "subject", "(&si)", &subject, &first_year))
    of_play_set_subject (play, subject, first_year);
  if (read_flag (saved, "paused"))
    of_play_pause (play);
  return play;
}

OfPlay *
of_saved_game_read (OfWorker *worker, const char *text, GError **error)
{
  g_autoptr (GVariant) saved = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);
  int version = 0;

  if (saved != NULL)
    g_variant_lookup (saved, "version", "i", &version);

  OfPlay *play = version == FORMAT_VERSION ? read_play (worker, saved) : NULL;
  if (version > FORMAT_VERSION)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The saved game is from a newer version of Outflank."));
  else if (play == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The saved game is damaged."));
  return play;
}

OfPlay *
of_saved_game_infer (OfWorker *worker, const OfGame *game, OfPlaySetup setup)
{
  g_autoptr (OfGame) copy = of_game_copy (game);
  OfSquareSet discs = ~of_board_empties (of_game_get_root (game)->position.board);
  OfSquareSet extra = discs & of_board_empties (of_position_start ().board);

  setup.start = extra != 0 && (extra & ~OF_CORNERS) == 0 ? OF_START_HANDICAP : OF_START_POSITION;
  for (OfColor color = OF_BLACK; setup.level != NULL && color <= OF_WHITE; color++)
    of_game_set_detail (copy, OF_DETAIL_BLACK + color, NULL); /* the level's title */
  return of_play_new (worker, &setup, copy, of_game_get_end (copy));
}
