#include "of-game-chooser.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-library-phrases.h"
#include "of-study-phrases.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

/* A game in the list. Its words are made when it is first shown or searched. */
#define OF_TYPE_GAME_ITEM (of_game_item_get_type ())
G_DECLARE_FINAL_TYPE (OfGameItem, of_game_item, OF, GAME_ITEM, GObject)

struct _OfGameItem
{
  GObject parent_instance;

  OfGame *game;
  const OfProblem *to_repair; /* or NULL */
  char *title;
  char *facts;
};

G_DEFINE_FINAL_TYPE (OfGameItem, of_game_item, G_TYPE_OBJECT)

static void
of_game_item_finalize (GObject *object)
{
  OfGameItem *item = OF_GAME_ITEM (object);

  of_game_unref (item->game);
  g_free (item->title);
  g_free (item->facts);
  G_OBJECT_CLASS (of_game_item_parent_class)->finalize (object);
}

static void
of_game_item_class_init (OfGameItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_game_item_finalize;
}

static void
of_game_item_init (OfGameItem *item)
{
}

static char *
describe_item (OfGameItem *item)
{
  if (item->title == NULL)
    {
      item->title = of_phrase_game_title (item->game);
      item->facts = of_phrase_game_facts (item->game);
    }
  return of_phrase_facts ((const char *[]){ item->title, item->facts }, 2);
}

struct _OfGameChooser
{
  AdwWindow parent_instance;

  OfReading *reading;

  AdwWindowTitle *heading;
  GtkWidget *notices_button;
  GtkSearchEntry *search;
  GtkLabel *remarks;
  GtkListView *list;
  GtkWidget *no_match;
  GtkFilterListModel *matches;
};

G_DEFINE_FINAL_TYPE (OfGameChooser, of_game_chooser, ADW_TYPE_WINDOW)

static guint chosen_signal, repair_signal;

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (int i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_set_css_classes (gtk_widget_get_last_child (box),
                              (const char *[]){ "caption", "dim-label", NULL });
  gtk_list_item_set_child (row, box);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *row)
{
  OfGameItem *item = gtk_list_item_get_item (row);
  GtkWidget *box = gtk_list_item_get_child (row);
  g_autofree char *label = describe_item (item);

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), item->title);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), item->facts);
  of_widget_set_label (gtk_widget_get_parent (box), label);
}

static void
on_activated (OfGameChooser *self, guint position)
{
  g_autoptr (OfGameItem) item = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (item == NULL)
    return;
  /* First, so that what is announced about the game is heard from the main window. */
  gtk_widget_hide (GTK_WIDGET (self));
  if (item->to_repair != NULL)
    g_signal_emit (self, repair_signal, 0, item->to_repair);
  else
    g_signal_emit (self, chosen_signal, 0, item->game);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_search_activated (OfGameChooser *self)
{
  on_activated (self, 0);
}

/* Typing in the list goes on in the search, as the row that had the focus may be about to go. */
static void
on_search_typed (OfGameChooser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_search_changed (OfGameChooser *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->matches));
  g_autofree char *text = of_phrase_game_count (count);

  gtk_widget_set_visible (self->no_match, count == 0);
  of_announce (GTK_WIDGET (self), text);
}

static void
on_notices_clicked (OfGameChooser *self)
{
  const GPtrArray *problems = self->reading->problems;
  g_auto (GStrv) notices = of_reading_describe_notices (self->reading);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < problems->len; i++)
    g_ptr_array_add (lines, of_problem_describe (problems->pdata[i]));
  for (char **notice = notices; *notice != NULL; notice++)
    g_ptr_array_add (lines, g_strdup (*notice));
  of_alert_set_list (of_alert_offer (GTK_WIDGET (self), _ ("Notices"),
                                     _ ("Parts of the text were left out or had to be guessed."),
                                     NULL),
                     (const char *const *) lines->pdata, lines->len);
}

static void
of_game_chooser_finalize (GObject *object)
{
  g_clear_pointer (&OF_GAME_CHOOSER (object)->reading, of_reading_free);
  G_OBJECT_CLASS (of_game_chooser_parent_class)->finalize (object);
}

static void
of_game_chooser_class_init (OfGameChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_game_chooser_finalize;
  chosen_signal = g_signal_new ("chosen", OF_TYPE_GAME_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  repair_signal = g_signal_new ("repair", OF_TYPE_GAME_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-game-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, heading);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, notices_button);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, search);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, remarks);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, list);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, no_match);
  gtk_widget_class_bind_template_child (widget_class, OfGameChooser, matches);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notices_clicked);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
of_game_chooser_init (OfGameChooser *self)
{
  g_autoptr (GtkFilter) filter = GTK_FILTER (gtk_string_filter_new (gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (describe_item), NULL, NULL)));

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->search, "text", filter, "search", G_BINDING_DEFAULT);
  gtk_filter_list_model_set_filter (self->matches, filter);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self->list));
}

/* The counts, and the first fault or else the first notice as an example. */
static char *
describe_problems (const OfReading *reading)
{
  g_autofree char *summary = of_reading_summarize (reading);
  char *example = NULL;
  guint count = reading->notice_count;

  for (guint i = 0; i < reading->problems->len && example == NULL; i++)
    if (((OfProblem *) reading->problems->pdata[i])->kind >= OF_PROBLEM_ILLEGAL_MOVE)
      example = of_problem_describe (reading->problems->pdata[i]);
  if (example == NULL && count > 0)
    {
      example = of_notice_describe (reading->notices->pdata[0]);
      count--;
    }

  g_autofree char *first = example;
  g_autofree char *more = g_strdup_printf (
      ngettext ("There is %u more notice.", "There are %u more notices.", count), count);
  g_autoptr (GString) text = g_string_new (summary);

  if (first != NULL)
    g_string_append_printf (text, "%s%s%s%s", summary != NULL ? "\n" : "", first,
                            count > 0 ? "\n" : "", count > 0 ? more : "");
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

/* Takes `title` and `facts`. */
static OfGameItem *
offer (GListStore *store, OfGame *game, char *title, char *facts)
{
  g_autoptr (OfGameItem) item = g_object_new (OF_TYPE_GAME_ITEM, NULL);

  item->game = of_game_ref (game);
  item->title = title;
  item->facts = facts;
  g_list_store_append (store, item);
  return item;
}

static void
offer_partial (GListStore *store, const OfProblem *problem)
{
  g_autofree char *players =
      problem->partial != NULL ? of_phrase_game_title (problem->partial) : NULL;

  if (players != NULL)
    /* Translators: the players of a game that could be read only in part. */
    offer (store, problem->partial, g_strdup_printf (_ ("%s (up to the fault)"), players),
           of_problem_describe (problem));
  if (problem->sheet == NULL)
    return;

  /* Translators: the players of a game with a fault. */
  char *title = g_strdup_printf (_ ("Repair: %s"), players);
  offer (store, problem->partial, title, of_problem_describe (problem))->to_repair = problem;
}

static void
offer_other (GListStore *store, const OfNotice *notice)
{
  if (notice->other != NULL)
    /* Translators: a way to read the text, such as “White to Move”. */
    offer (store, notice->other, g_strdup_printf (_ ("Other Reading: %s"), notice->other_label),
           of_notice_describe (notice));
}

const OfReading *
of_game_chooser_get_reading (OfGameChooser *self)
{
  return self->reading;
}

GtkWindow *
of_game_chooser_new (GtkWindow *parent, OfReading *reading)
{
  OfGameChooser *self = g_object_new (OF_TYPE_GAME_CHOOSER, "transient-for", parent, NULL);
  guint count = reading->games->len;
  g_autoptr (GListStore) store = g_list_store_new (OF_TYPE_GAME_ITEM);
  g_autofree char *subtitle = of_phrase_game_count (count);
  g_autofree char *remarks = describe_problems (reading);

  of_window_fit_parent (GTK_WINDOW (self));
  self->reading = reading;
  for (guint i = 0; i < count; i++)
    offer (store, reading->games->pdata[i], NULL, NULL);
  for (guint i = 0; i < reading->notices->len; i++)
    offer_other (store, reading->notices->pdata[i]);
  for (guint i = 0; i < reading->problems->len; i++)
    offer_partial (store, reading->problems->pdata[i]);
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (store));
  adw_window_title_set_subtitle (self->heading, subtitle);
  gtk_label_set_label (self->remarks, remarks != NULL ? remarks : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), remarks != NULL);
  gtk_widget_set_visible (self->notices_button, reading->problems->len + reading->notice_count > 1);
  of_window_focus_when_shown (GTK_WINDOW (self), GTK_WIDGET (self->search));
  if (remarks != NULL)
    of_announce (GTK_WIDGET (self), remarks);
  return GTK_WINDOW (self);
}
