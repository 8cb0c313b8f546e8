/* What test-monkey.c shares with monkey-actions.c. */

#pragma once

#include "of-window.h"

typedef struct
{
  OfWindow *window;
  OfContext *context;
  GRand *rand;
  int values_seen;
  int growing_steps;
  GHashTable *uses;    /* how often each action that it has met was activated, by name */
  GHashTable *windows; /* those that it has met and that are not yet freed */
} Monkey;

static inline int
below (Monkey *monkey, gsize limit)
{
  return g_rand_int_range (monkey->rand, 0, (int) limit);
}

extern const char *const page_names[]; /* ends with NULL */

gboolean leaves_the_app (const char *action);

/* NULL unless it is a page's. */
GAction *find_action (Monkey *monkey, const char *name);

/* One of the visible page's, or of a menu button's. */
void activate_action (Monkey *monkey);
void use_menu (Monkey *monkey, GtkWidget *button);

/* An emission hook, which counts what a button or another action activates. */
gboolean on_any_action (GSignalInvocationHint *hint, guint count, const GValue *values,
                        gpointer monkey);

void list_unreached (Monkey *monkey);
