#include "of-book-types.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static char *
describe_gain (guint added, char *rest)
{
  g_autofree char *second = rest;
  g_autofree char *first = g_strdup_printf (
      ngettext ("Added %'u position to the book.", "Added %'u positions to the book.", added),
      added);

  return g_strjoin (" ", first, second, NULL);
}

char *
of_book_outcome_describe (const OfBookOutcome *outcome)
{
  guint known = outcome->known;
  guint deepened = outcome->deepened;

  if (g_error_matches (outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return g_strdup (_ ("Stopped. Nothing has been changed."));
  if (outcome->error != NULL)
    return g_strdup (outcome->error->message);
  if (outcome->task == OF_BOOK_TASK_EXPORT)
    return g_strdup_printf (
        ngettext ("Exported %'u position.", "Exported %'u positions.", outcome->written),
        outcome->written);
  if (outcome->task == OF_BOOK_TASK_REMOVE && outcome->removed == 0)
    return g_strdup (_ ("This position is not in your book"));
  if (outcome->task == OF_BOOK_TASK_REMOVE)
    return g_strdup_printf (ngettext ("Removed %'u position from the book.",
                                      "Removed %'u positions from the book.", outcome->removed),
                            outcome->removed);
  if (deepened > 0 && outcome->task != OF_BOOK_TASK_GROW)
    return describe_gain (
        outcome->added,
        g_strdup_printf (ngettext ("Replaced the value of %'u position.",
                                   "Replaced the values of %'u positions.", deepened),
                         deepened));
  if (deepened > 0)
    return describe_gain (outcome->added,
                          g_strdup_printf (ngettext ("Searched %'u position again.",
                                                     "Searched %'u positions again.", deepened),
                                           deepened));
  if (known > 0)
    return describe_gain (outcome->added,
                          g_strdup_printf (ngettext ("It had %'u position already.",
                                                     "It had %'u positions already.", known),
                                           known));
  return describe_gain (outcome->added, NULL);
}

void
of_book_outcome_clear (OfBookOutcome *outcome)
{
  g_clear_pointer (&outcome->notice, g_free);
  g_clear_error (&outcome->error);
}
