#include "of-starts.h"

#include "of-reader.h"
#include "of-write.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GString *text;
  guint count;
  guint finished;
  GStrvBuilder *remarks;
} Collection;

static void
add_start (Collection *collection, const OfNode *end)
{
  g_autofree char *line = of_write_line (end);

  if (!of_board_is_finished (end->position.board))
    {
      g_string_append_c (g_string_append (collection->text, line), '\n');
      collection->count++;
    }
  else if (collection->finished++ < OF_MAX_PROBLEMS)
    {
      g_autofree char *excerpt = of_excerpt (line, strlen (line));
      g_autofree char *remark = g_strdup_printf (_ ("“%s” leaves no move to play."), excerpt);

      g_strv_builder_add (collection->remarks, remark);
    }
}

static gboolean
add_game (OfGame *game, double fraction, gpointer data)
{
  Collection *collection = data;

  for (const OfNode *node = of_game_get_root (game);
       node != NULL && collection->count <= OF_MAX_STARTS; node = of_node_next (node))
    if (node->first_child == NULL)
      add_start (collection, node);
  return collection->count <= OF_MAX_STARTS;
}

static GStrv
describe (const OfReading *reading, const Collection *collection)
{
  g_auto (GStrv) finished = g_strv_builder_end (collection->remarks);
  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  guint left_out = collection->finished;

  for (OfProblemKind kind = 0; kind < OF_PROBLEM_KIND_COUNT; kind++)
    left_out += reading->skipped[kind];

  g_autofree char *total = g_strdup_printf (
      ngettext ("%u start was left out.", "%u starts were left out.", left_out), left_out);

  if (left_out > 0)
    g_strv_builder_add (all, total);
  for (guint i = 0; i < reading->problems->len; i++)
    {
      g_autofree char *problem = of_problem_describe (reading->problems->pdata[i]);

      g_strv_builder_add (all, problem);
    }
  g_strv_builder_addv (all, (const char **) finished);
  g_strv_builder_addv (all, (const char **) notices);
  return g_strv_builder_end (all);
}

char *
of_starts_read (const char *path, GStrv *remarks, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  Collection collection = { .text = text, .remarks = builder };
  g_autoptr (OfReading) reading = of_read_file (
      path, &(OfReadOptions){ .game_func = add_game, .user_data = &collection }, error);

  *remarks = reading != NULL ? describe (reading, &collection) : g_new0 (char *, 1);
  if (reading == NULL)
    return NULL;
  if (collection.count > OF_MAX_STARTS)
    g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_TOO_LARGE,
                 _ ("A list may have up to %d starts."), OF_MAX_STARTS);
  else if (collection.count == 0)
    g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_NO_GAME,
                         _ ("It has no start that a game can be played from."));
  else
    return g_string_free (g_steal_pointer (&text), FALSE);
  return NULL;
}

guint
of_starts_count (const char *starts)
{
  guint count = 0;

  for (; (starts = strchr (starts, '\n')) != NULL; starts++)
    count++;
  return count;
}

OfGame *
of_starts_get (const char *starts, guint index)
{
  g_return_val_if_fail (index < of_starts_count (starts), NULL);

  for (; index > 0; starts++)
    index -= *starts == '\n';

  g_autofree char *line = g_strndup (starts, strcspn (starts, "\n"));
  OfGame *game = of_read_stored (line, NULL);

  if (game != NULL)
    of_game_set_given (game, of_node_ply (of_game_get_end (game)));
  return game;
}
