/* The clock. Only people are timed, because the computer keeps to a time of its own. */

#include "of-play-private.h"

#include <glib/gi18n.h>

enum
{
  SECOND = 1000, /* milliseconds */
  WARNING_SECONDS = 10,
};

static int
whole_seconds (gint64 milliseconds)
{
  return (int) ((milliseconds + SECOND - 1) / SECOND);
}

gboolean
of_play_is_timed (OfPlay *self, OfColor color)
{
  return self->setup.timed && of_play_is_person (self, color);
}

int
of_play_get_seconds_left (OfPlay *self, OfColor color)
{
  return whole_seconds (self->setup.time_left[color]);
}

gboolean
of_play_is_clock_running (OfPlay *self)
{
  return self->tick_source != 0;
}

static void
charge (OfPlay *self)
{
  gint64 *left = &self->setup.time_left[self->clock_side];
  gint64 used = (g_get_monotonic_time () - self->clock_read_at) / G_TIME_SPAN_MILLISECOND;

  *left = MAX (*left - used, 0);
}

void
of_play_stop_clock (OfPlay *self)
{
  if (self->tick_source != 0)
    charge (self);
  g_clear_handle_id (&self->tick_source, g_source_remove);
}

static void
tick (OfPlay *self)
{
  g_signal_emit_by_name (self, "ticked");
  of_activity_publish (OF_ACTIVITY (self));
}

static void
on_tick (gpointer user_data)
{
  OfPlay *self = user_data;
  int before = of_play_get_seconds_left (self, self->clock_side);

  self->tick_source = 0;
  charge (self);

  int left = of_play_get_seconds_left (self, self->clock_side);
  if (left == 0)
    {
      of_play_forfeit (self, self->clock_side, OF_ENDING_TIME);
      return;
    }
  of_play_run_clock (self);
  tick (self);
  if (before > WARNING_SECONDS && left <= WARNING_SECONDS)
    of_play_say (self, OF_MESSAGE_NOTICE,
                 g_strdup_printf (ngettext ("%d second left.", "%d seconds left.", left), left));
}

static gboolean
is_against_the_clock (OfPlay *self)
{
  return self->setup.timed && !self->setup.counted && of_play_is_under_way (self);
}

/* The computer waits while you look back, so that time is yours as well. */
static OfColor
side_on_clock (OfPlay *self)
{
  return self->setup.level != NULL ? self->setup.you : self->on_move;
}

static gboolean
takes_time (OfPlay *self)
{
  return is_against_the_clock (self) && !self->paused && !self->stalled &&
         of_play_get_state (self) != OF_PLAY_THINKING;
}

gboolean
of_play_is_other_on_clock (OfPlay *self)
{
  return takes_time (self) && side_on_clock (self) != self->node->position.side;
}

void
of_play_run_clock (OfPlay *self)
{
  OfColor side = side_on_clock (self);
  gint64 left = self->setup.time_left[side];

  if (!takes_time (self) || self->clock_held)
    return;
  self->clock_side = side;
  self->clock_read_at = g_get_monotonic_time ();
  /* When the figure on show next changes. */
  self->tick_source = g_timeout_add_once (left > 0 ? (left - 1) % SECOND + 1 : 0, on_tick, self);
}

void
of_play_hold_clock (OfPlay *self, gboolean held)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (self->clock_held == held)
    return;
  self->clock_held = held;
  of_play_stop_clock (self);
  of_play_run_clock (self);
  if (self->setup.timed)
    tick (self);
}

void
of_play_credit_move (OfPlay *self)
{
  gint64 *left = &self->setup.time_left[self->node->position.side];

  if (of_play_is_clock_running (self) && self->node->first_child == NULL)
    *left = MIN (*left + ((gint64) self->setup.increment * SECOND), G_MAXINT);
}

gboolean
of_play_can_pause (OfPlay *self)
{
  return is_against_the_clock (self) && !self->paused;
}

gboolean
of_play_is_paused (OfPlay *self)
{
  return self->paused;
}

void
of_play_pause (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (!of_play_can_pause (self))
    return;
  of_play_stop_work (self);
  self->paused = TRUE;
  of_activity_changed (OF_ACTIVITY (self));
  of_play_say (self, OF_MESSAGE_NOTICE, of_play_describe_turn (self));
}

char *
of_play_describe_clocks (OfPlay *self)
{
  OfPlayers players = of_play_get_players (self);
  char *text = NULL;

  if (!self->setup.timed)
    return g_strdup (_ ("This game has no clock."));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (of_play_is_timed (self, color))
      {
        g_autofree char *time = of_time_to_text (of_play_get_seconds_left (self, color));

        text =
            of_phrase_join (text, players.is_you[color]
                                      ? g_strdup_printf (_ ("You have %s left."), time)
                                      : g_strdup_printf (_ ("%s has %s left."),
                                                         of_players_name (&players, color), time));
      }
  return text;
}
