#include "of-holes-window.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-line-game.h"
#include "of-opening.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define VISIT_KEY "of-hole-visit"
#define HOLE_KEY "of-hole"

/* The hole that was opened last. */
typedef struct
{
  OfPosition origin;
  OfPosition hole;
} Visit;

static OfNode *
find_on_the_way (OfNode *node, OfPosition position)
{
  while (node != NULL && !of_position_equal (node->position, position))
    node = node->parent;
  return node;
}

static OfNode *
find_origin (OfStudyPage *page)
{
  OfNode *node = of_study_get_node (of_study_page_get_study (page));
  const Visit *visit = g_object_get_data (G_OBJECT (page), VISIT_KEY);
  OfNode *origin =
      visit != NULL ? find_on_the_way (find_on_the_way (node, visit->hole), visit->origin) : NULL;

  return origin != NULL ? origin : node;
}

static OfNode *
play_line (OfNode *node, const OfLine *line)
{
  for (int i = 0; i < line->length && of_position_is_legal (node->position, line->moves[i]); i++)
    node = of_node_play (node, line->moves[i]);
  return node;
}

static void
on_hole_activated (OfStudyPage *page, GtkWidget *row)
{
  OfStudy *study = of_study_page_get_study (page);
  OfLine line = *(const OfLine *) g_object_get_data (G_OBJECT (row), HOLE_KEY);
  OfNode *origin = find_origin (page);

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (row)));
  of_study_begin_edit (study, NULL);

  OfNode *node = play_line (origin, &line);
  Visit visit = { origin->position, node->position };

  g_object_set_data_full (G_OBJECT (page), VISIT_KEY, g_memdup2 (&visit, sizeof visit), g_free);
  of_study_go_to (study, node);
  of_study_page_return_to_board (page);
}

static char *
describe_reasons (const OfBookHole *hole)
{
  g_autofree char *good =
      !hole->is_good      ? NULL
      : hole->loss < 0.05 ? g_strdup (_ ("On the best line"))
                          : g_strdup_printf (_ ("About %.1f discs from the best line"), hole->loss);
  g_autofree char *played =
      hole->games == 0
          ? NULL
          : g_strdup_printf (ngettext ("Played in %'u game", "Played in %'u games", hole->games),
                             hole->games);

  return of_phrase_facts ((const char *[]){ good, played }, 2);
}

static GtkWidget *
new_row (const OfNode *origin, const OfBookHole *hole)
{
  g_autoptr (OfGame) game = of_game_new_for_line (origin);
  const OfNode *node = play_line (of_game_get_end (game), &hole->line);
  const OfOpening *opening = of_opening_for_node (node);
  g_autofree char *move = g_strdup_printf (_ ("%s at move %d"), of_move_title (node->move),
                                           of_node_moves_so_far (node));
  g_autofree char *title =
      of_phrase_facts ((const char *[]){ move, of_opening_title (opening) }, 2);
  g_autofree char *reasons = describe_reasons (hole);
  g_autofree char *line = of_line_to_text (&hole->line, 0);
  g_autofree char *subtitle = g_strjoin ("\n", reasons, line, NULL);
  g_autofree char *spoken = of_phrase_list ((const char *[]){ title, reasons, line }, 3);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  of_widget_set_label (row, spoken);
  g_object_set_data_full (G_OBJECT (row), HOLE_KEY, g_memdup2 (&hole->line, sizeof hole->line),
                          g_free);
  return row;
}

static void
on_holes_found (const GArray *holes, gpointer data)
{
  AdwBin *bin = data;
  OfStudyPage *page = g_object_get_data (data, "page");
  const char *none = _ ("None was found from this position on. Add lines to your book, or import "
                        "games to learn what people play.");

  if (holes->len == 0)
    {
      adw_bin_set_child (bin, g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("No Holes"),
                                            "description", none, "css-classes",
                                            (const char *[]){ "compact", NULL }, NULL));
      of_announce (GTK_WIDGET (bin), none);
      return;
    }

  AdwPreferencesPage *list = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description",
                    _ ("Good or popular moves to which your book has no answer"), NULL);

  adw_preferences_page_add (list, group);
  adw_bin_set_child (bin, GTK_WIDGET (list));
  for (guint i = 0; i < holes->len; i++)
    {
      GtkWidget *row = new_row (find_origin (page), &g_array_index (holes, OfBookHole, i));

      of_follow (page, row, "activated", on_hole_activated);
      adw_preferences_group_add (group, row);
      if (i == 0)
        gtk_widget_grab_focus (row);
    }
}

void
of_holes_window_show (OfStudyPage *page)
{
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER,
                                     "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", spinner, NULL);
  GtkWindow *window = of_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))),
                                     _ ("Holes in Your Book"), bin, 440, 560);
  GCancellable *cancellable = g_cancellable_new ();

  g_object_set_data (G_OBJECT (bin), "page", page);
  g_object_set_data_full (G_OBJECT (bin), "cancellable", cancellable, g_object_unref);
  of_follow (cancellable, bin, "unrealize", g_cancellable_cancel);
  gtk_window_present (window);
  of_user_book_find_holes (of_context_get_book (of_page_get_context (OF_PAGE (page))),
                           find_origin (page)->position, cancellable, on_holes_found, bin);
}
