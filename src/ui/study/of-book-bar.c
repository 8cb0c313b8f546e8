#include "of-book-bar.h"

#include "of-announcer.h"
#include "of-properties.h"
#include "of-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A task that is over sooner than this is not worth a flicker. */
#define DELAY_MS 300

struct _OfBookBar
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkProgressBar *progress;
  GtkWidget *resume_button;
  GtkButton *stop_button;

  OfUserBook *book;
  GtkWidget *heir;
  GCancellable *cancellable;
  OfGrowth unfinished; /* without seconds if there is none */
  guint timer;
};

G_DEFINE_FINAL_TYPE (OfBookBar, of_book_bar, ADW_TYPE_BIN)

static char *
describe_progress (OfBookBar *self, OfBookTask task)
{
  int percent, added, deepened;
  int minutes = (int) ceil (self->unfinished.seconds / 60);

  g_object_get (self->book, "percent", &percent, "added", &added, "deepened", &deepened, NULL);
  gtk_progress_bar_set_fraction (self->progress, percent / 100.0);
  if (task == OF_BOOK_TASK_NONE)
    return g_strdup_printf (ngettext ("%d minute left", "%d minutes left", minutes), minutes);
  if (task == OF_BOOK_TASK_GROW)
    /* Translators: both are numbers of positions. */
    return g_strdup_printf (_ ("Added: %'d · Searched again: %'d"), added, deepened);
  /* xgettext: c-format */
  return g_strdup_printf (_ ("%.0f%%"), (double) percent);
}

static void
refresh (OfBookBar *self)
{
  static const char *const titles[] = {
    [OF_BOOK_TASK_NONE] = N_ ("Deepening was cut short"),
    [OF_BOOK_TASK_ADD] = N_ ("Adding to the book"),
    [OF_BOOK_TASK_IMPORT] = N_ ("Importing into the book"),
    [OF_BOOK_TASK_EXPORT] = N_ ("Exporting the book"),
    [OF_BOOK_TASK_REMOVE] = N_ ("Removing from the book"),
    [OF_BOOK_TASK_GROW] = N_ ("Deepening the book"),
  };
  GtkWidget *widget = GTK_WIDGET (self);
  OfBookTask task = of_user_book_get_task (self->book);
  gboolean runs = task != OF_BOOK_TASK_NONE;
  gboolean shown = runs ? self->timer == 0 : self->unfinished.seconds > 0;
  gboolean is_new = !gtk_widget_get_visible (widget) ||
                    !g_str_equal (gtk_label_get_label (self->title), _ (titles[task]));
  g_autofree char *details = describe_progress (self, task);
  /* Translators: a button, then the task that it is for. */
  g_autofree char *stop =
      g_strdup_printf (_ ("%s: %s"), runs ? _ ("Stop") : _ ("Dismiss"), _ (titles[task]));

  if (!shown && gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_grab_focus (self->heir);
  else if (runs && gtk_widget_is_focus (self->resume_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->stop_button));
  if (shown && is_new && gtk_widget_get_mapped (gtk_widget_get_parent (widget)))
    of_announce (gtk_widget_get_parent (widget), _ (titles[task]));
  gtk_label_set_label (self->title, _ (titles[task]));
  gtk_label_set_label (self->details, details);
  of_button_set_text (self->stop_button, runs ? _ ("Stop") : _ ("Dismiss"), stop);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), runs);
  gtk_widget_set_visible (self->resume_button, !runs);
  gtk_widget_set_visible (widget, shown);
}

static void
on_delay_over (gpointer bar)
{
  OF_BOOK_BAR (bar)->timer = 0;
  refresh (bar);
}

static void
on_task_changed (OfBookBar *self)
{
  OfBookTask task = of_user_book_get_task (self->book);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (task != OF_BOOK_TASK_NONE && !gtk_widget_get_visible (GTK_WIDGET (self)))
    self->timer = g_timeout_add_once (DELAY_MS, on_delay_over, self);
  if (task == OF_BOOK_TASK_GROW)
    {
      of_cancellable_drop (&self->cancellable);
      self->unfinished.seconds = 0;
    }
  refresh (self);
}

static void
on_unfinished_found (const OfGrowth *growth, gpointer bar)
{
  if (growth != NULL)
    OF_BOOK_BAR (bar)->unfinished = *growth;
  refresh (bar);
}

static void
resume (OfBookBar *self)
{
  OfGrowth growth = self->unfinished;

  if (growth.seconds > 0)
    of_user_book_grow (self->book, &growth);
}

static void
stop (OfBookBar *self)
{
  if (of_user_book_get_task (self->book) == OF_BOOK_TASK_NONE)
    self->unfinished.seconds = 0;
  of_user_book_stop (self->book);
  refresh (self);
}

void
of_book_bar_set_up (OfBookBar *self, OfUserBook *book, GtkWidget *heir)
{
  self->book = g_object_ref (book);
  self->heir = heir;
  of_follow (self, book, "notify::task", on_task_changed);
  of_follow (self, book, "notify::percent", refresh);
  of_follow (self, book, "notify::added", refresh);
  of_follow (self, book, "notify::deepened", refresh);
  if (of_user_book_get_task (book) == OF_BOOK_TASK_NONE)
    of_user_book_find_unfinished (book, of_cancellable_renew (&self->cancellable),
                                  on_unfinished_found, self);
  refresh (self);
}

static void
of_book_bar_dispose (GObject *object)
{
  OfBookBar *self = OF_BOOK_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  of_cancellable_drop (&self->cancellable);
  g_clear_object (&self->book);
  G_OBJECT_CLASS (of_book_bar_parent_class)->dispose (object);
}

static void
of_book_bar_class_init (OfBookBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_book_bar_dispose;
  gtk_widget_class_set_css_name (widget_class, "bookbar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-book-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OfBookBar, title);
  gtk_widget_class_bind_template_child (widget_class, OfBookBar, details);
  gtk_widget_class_bind_template_child (widget_class, OfBookBar, progress);
  gtk_widget_class_bind_template_child (widget_class, OfBookBar, resume_button);
  gtk_widget_class_bind_template_child (widget_class, OfBookBar, stop_button);
  gtk_widget_class_bind_template_callback (widget_class, resume);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
of_book_bar_init (OfBookBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_widget_set_label (self->resume_button, _ ("Resume Deepening"));
}
