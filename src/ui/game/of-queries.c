#include "of-queries.h"

#include "of-widgets.h"

#include <glib/gi18n.h>

#define VALUES_SECONDS 0.3

/* The view's brief analysis, which is active only while an answer is awaited. */
#define GLIMPSE "of-glimpse"
#define KNOWN_KEY "questions-known"

static OfScene
scene_of (OfGameView *view)
{
  return of_activity_get_scene (of_game_view_get_activity (view));
}

/* Frees `text`. */
static void
answer (OfGameView *view, char *text)
{
  if (text != NULL)
    of_game_view_say (view, text, OF_MESSAGE_NOTICE);
  g_free (text);
}

static void
say_score (OfGameView *view)
{
  OfScene scene = scene_of (view);
  char *turn = of_activity_describe_turn (of_game_view_get_activity (view));

  if (turn != NULL)
    answer (view, of_phrase_join (of_phrase_discs (scene.node->position, &scene.players), turn));
  else if (scene.node != NULL)
    answer (view, of_phrase_score (scene.node->position, scene.scoring, &scene.players));
}

static void
say_last_move (OfGameView *view)
{
  OfScene scene = scene_of (view);

  if (scene.node != NULL)
    answer (view, of_phrase_move (scene.node, &scene.players));
}

static void
say_flips (OfGameView *view)
{
  OfScene scene = scene_of (view);

  if (scene.node != NULL)
    answer (view, of_phrase_flips (scene.node, &scene.players));
}

static void
say_legal_moves (OfGameView *view)
{
  char *turn = of_activity_describe_turn (of_game_view_get_activity (view));
  OfPosition position = of_board_view_get_position (of_game_view_get_board (view));

  answer (view, turn != NULL ? turn : of_phrase_legal_moves (position));
}

static void
say_lines (OfGameView *view)
{
  OfBoardView *board = of_game_view_get_board (view);
  const OfBoardScene *shown = of_board_view_get_scene (board);

  if (shown->hidden)
    answer (view, of_activity_describe_turn (of_game_view_get_activity (view)));
  else
    answer (view, of_phrase_lines (shown->position, of_board_view_get_cursor_square (board),
                                   shown->style.symmetry));
}

/* Answers once the search is over, and gives it up if the question no longer stands. */
static void
follow_glimpse (OfGameView *view)
{
  OfAnalysis *glimpse = g_object_get_data (G_OBJECT (view), GLIMPSE);
  OfAnalysisState state = of_analysis_get_state (glimpse);

  if (state == OF_ANALYSIS_OFF)
    return;

  OfScene scene = scene_of (view);
  const GError *error = of_analysis_get_error (glimpse);
  gboolean stands = scene.node != NULL && !scene.hides_values &&
                    of_position_equal (scene.node->position, of_analysis_get_position (glimpse));

  if (stands && state == OF_ANALYSIS_SEARCHING)
    return;
  if (stands)
    answer (view, error != NULL
                      ? g_strdup (error->message)
                      : of_phrase_values (scene.node->position, of_analysis_get_ranking (glimpse)));
  of_analysis_set_active (glimpse, FALSE);
}

static void
say_values (OfGameView *view)
{
  OfScene scene = scene_of (view);
  OfAnalysis *glimpse = g_object_get_data (G_OBJECT (view), GLIMPSE);
  const OfRanking *ranking = of_analysis_get_ranking (of_game_view_get_analysis (view));

  if (scene.node == NULL || scene.hides_values)
    answer (view, g_strdup (_ ("Values are hidden for now.")));
  else if (ranking != NULL)
    answer (view, of_phrase_values (scene.node->position, ranking));
  else
    {
      of_analysis_set_position (glimpse, scene.node->position, scene.scoring);
      of_analysis_set_active (glimpse, TRUE);
    }
}

static void
on_asked (GSettings *settings)
{
  if (!g_settings_get_boolean (settings, KNOWN_KEY))
    g_settings_set_boolean (settings, KNOWN_KEY, TRUE);
}

char *
of_queries_introduce (GSettings *settings)
{
  if (g_settings_get_boolean (settings, KNOWN_KEY))
    return NULL;
  /* Translators: only spoken. The keys are the same in every language. */
  return g_strdup (_ ("Press S for the score, L for the last move, M for the legal moves, and "
                      "Control question mark for all keys."));
}

void
of_queries_add (OfGameView *view, OfContext *context, GActionMap *actions)
{
  static const OfAction entries[] = {
    { "say-score", G_CALLBACK (say_score) },
    { "say-last-move", G_CALLBACK (say_last_move) },
    { "say-flips", G_CALLBACK (say_flips) },
    { "say-legal-moves", G_CALLBACK (say_legal_moves) },
    { "say-lines", G_CALLBACK (say_lines) },
    { "say-values", G_CALLBACK (say_values) },
    { NULL },
  };
  OfAnalysis *glimpse = of_analysis_new_brief (of_context_get_worker (context), VALUES_SECONDS);

  g_object_set_data_full (G_OBJECT (view), GLIMPSE, glimpse, g_object_unref);
  of_follow (view, glimpse, "notify::state", follow_glimpse);
  of_follow (view, of_game_view_get_activity (view), "notify::scene", follow_glimpse);
  of_actions_add (actions, entries, view, NULL);
  for (const OfAction *entry = entries; entry->name != NULL; entry++)
    of_follow (of_context_get_settings (context), g_action_map_lookup_action (actions, entry->name),
               "activate", on_asked);
}
