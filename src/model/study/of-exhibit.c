#include "of-exhibit.h"

#include <glib/gi18n.h>

enum
{
  PACE_MS = 900,
};

struct OfExhibit
{
  OfActivity *activity;
  OfGame *game;
  const OfNode *node; /* on show */
  OfEvidence evidence;
  char *status;
  guint timer;
};

static gboolean
has_made_its_point (const OfExhibit *self)
{
  return of_node_ply (self->node) >= self->evidence.line.length;
}

/* The status names the line's first move and the last on the board. */
static void
show (OfExhibit *self, const OfNode *node)
{
  const OfNode *first = of_game_get_root (self->game)->first_child;
  const OfNode *last = node->move == OF_PASS && node != first ? node->parent : node;
  g_autofree char *moves = of_node_ply (last) <= 1 ? g_strdup (of_square_name (first->move))
                                                   : g_strjoin (last->parent == first ? " " : " … ",
                                                                of_square_name (first->move),
                                                                of_square_name (last->move), NULL);

  self->node = node;
  g_free (self->status);
  /* Translators: a square, or several. */
  self->status = g_strdup_printf (_ ("After %s"), moves);
}

static gboolean
play_on (gpointer data)
{
  OfExhibit *self = data;
  gboolean done;

  show (self, self->node->first_child);
  done = has_made_its_point (self);
  if (done)
    self->timer = 0;
  of_activity_changed (self->activity);
  return !done;
}

OfExhibit *
of_exhibit_new (OfActivity *activity, OfPosition position, const OfLine *line,
                const OfEvidence *evidence)
{
  OfExhibit *self = g_new0 (OfExhibit, 1);

  self->activity = activity;
  self->game = of_game_new (position);
  for (int i = 0; i < line->length; i++)
    of_node_play (of_game_get_end (self->game), line->moves[i]);
  show (self, of_game_get_root (self->game)->first_child);
  self->evidence = *evidence;
  if (!has_made_its_point (self))
    self->timer = g_timeout_add (PACE_MS, play_on, self);
  return self;
}

void
of_exhibit_free (OfExhibit *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  of_game_unref (self->game);
  g_free (self->status);
  g_free (self);
}

gboolean
of_exhibit_can_step (const OfExhibit *self, int direction)
{
  return (direction > 0 ? self->node->first_child : self->node->parent) != NULL;
}

void
of_exhibit_step (OfExhibit *self, int direction)
{
  g_return_if_fail (of_exhibit_can_step (self, direction));

  g_clear_handle_id (&self->timer, g_source_remove);
  show (self, direction > 0 ? self->node->first_child : self->node->parent);
  of_activity_changed (self->activity);
}

void
of_exhibit_describe (const OfExhibit *self, OfScene *scene)
{
  int shown = of_node_ply (self->node);

  scene->node = self->node;
  scene->status = shown > 0 ? self->status : NULL;
  scene->keeps_message = TRUE;
  scene->highlights = shown == self->evidence.line.length ? self->evidence.squares : 0;
  scene->line.length = 0;
  for (int ply = shown; ply < self->evidence.line.length; ply++)
    scene->line.moves[scene->line.length++] = self->evidence.line.moves[ply];
}
