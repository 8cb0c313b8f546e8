#include "of-train-page.h"

#include "of-daily-page.h"
#include "of-exercise-page.h"
#include "of-training-list.h"
#include "of-training-menu.h"
#include "of-widgets.h"

struct _OfTrainPage
{
  OfPage parent_instance;

  GtkStack *stack;
  GtkWidget *home;
  OfTrainingList *list;
  OfTrainingMenu *course;
  OfTrainingMenu *unit;
  OfTrainingMenu *themes;
  OfPage *daily;
  OfPage *exercise;
  GtkWidget *back_button;
  AdwBin *activity_start;
  AdwBin *activity_end;

  OfPage *activity;      /* NULL at home */
  OfPage *origin;        /* where Back leads from an exercise */
  GtkWidget *home_focus; /* weak: the row from which it was opened */
};

G_DEFINE_FINAL_TYPE (OfTrainPage, of_train_page, OF_TYPE_PAGE)

static void
share_actions (OfTrainPage *self, gboolean shared)
{
  GActionMap *ours = of_page_get_actions (OF_PAGE (self));
  GActionMap *theirs = of_page_get_actions (self->activity);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (theirs));

  for (char **name = names; *name != NULL; name++)
    if (shared)
      g_action_map_add_action (ours, g_action_map_lookup_action (theirs, *name));
    else
      g_action_map_remove_action (ours, *name);
}

static void
show (OfTrainPage *self, OfPage *activity)
{
  gboolean open = activity != NULL;

  if (self->activity != NULL)
    share_actions (self, FALSE);
  self->activity = activity;
  if (open)
    share_actions (self, TRUE);

  gtk_stack_set_visible_child (self->stack, open ? GTK_WIDGET (activity) : self->home);
  adw_bin_set_child (self->activity_start, open ? of_page_get_header_start (activity) : NULL);
  adw_bin_set_child (self->activity_end, open ? of_page_get_header_end (activity) : NULL);
  gtk_widget_set_visible (self->back_button, open);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  of_action_set_enabled (of_page_get_actions (OF_PAGE (self)), "back", open);
}

static void
enter (OfTrainPage *self, gpointer activity)
{
  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (self));

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->home))
    g_set_weak_pointer (&self->home_focus, focus);
  if (activity == self->exercise && self->activity != self->exercise)
    self->origin = OF_IS_TRAINING_MENU (self->activity) ? self->activity : NULL;
  if (activity == self->course)
    of_training_menu_list_units (self->course);
  else if (activity == self->themes)
    of_training_menu_list_themes (self->themes);
  show (self, activity);
}

static void
open_activity (GSimpleAction *action, GVariant *name, gpointer page)
{
  GtkWidget *child =
      gtk_stack_get_child_by_name (OF_TRAIN_PAGE (page)->stack, g_variant_get_string (name, NULL));

  if (OF_IS_PAGE (child))
    enter (page, child);
}

static void
open_unit (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  int unit = g_variant_get_int32 (parameter);

  if (unit < 0 || unit >= OF_UNIT_COUNT)
    return;
  of_training_menu_list_lessons (OF_TRAIN_PAGE (page)->unit, unit);
  enter (page, OF_TRAIN_PAGE (page)->unit);
}

static OfTrainer *
trainer_of (gpointer page)
{
  return of_context_get_trainer (of_page_get_context (page));
}

/* An exercise starts once it is on show, so that its task is announced. */
static void
open_lesson (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  int lesson = g_variant_get_int32 (parameter);

  if (lesson < 0 || lesson >= of_lesson_count ())
    return;
  enter (page, OF_TRAIN_PAGE (page)->exercise);
  of_trainer_start_lesson (trainer_of (page), lesson);
}

static void
practice (GSimpleAction *action, GVariant *name, gpointer page)
{
  OfTrainPage *self = page;
  const OfTheme *theme = of_theme_find (g_variant_get_string (name, NULL));

  /* Back then leads to the choice of level. */
  if (self->activity != OF_PAGE (self->themes))
    enter (self, self->themes);
  if (theme == NULL)
    return;
  enter (self, self->exercise);
  of_trainer_start_theme (trainer_of (page), theme);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  OfTrainPage *self = page;

  if (self->activity == self->exercise)
    show (self, self->origin);
  else
    show (self, self->activity == OF_PAGE (self->unit) ? OF_PAGE (self->course) : NULL);
}

static gboolean
of_train_page_grab_focus (GtkWidget *widget)
{
  OfTrainPage *self = OF_TRAIN_PAGE (widget);

  if (self->activity != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->activity));
  if (self->home_focus != NULL && gtk_widget_grab_focus (self->home_focus))
    return TRUE;
  return gtk_widget_get_focus_child (self->home) != NULL ||
         gtk_widget_child_focus (self->home, GTK_DIR_TAB_FORWARD);
}

static void
of_train_page_dispose (GObject *object)
{
  g_clear_weak_pointer (&OF_TRAIN_PAGE (object)->home_focus);
  G_OBJECT_CLASS (of_train_page_parent_class)->dispose (object);
}

static void
of_train_page_set_up (OfPage *page, OfContext *context)
{
  OfTrainPage *self = OF_TRAIN_PAGE (page);
  static const GActionEntry entries[] = {
    { "open", open_activity, "s" }, { "unit", open_unit, "i" }, { "lesson", open_lesson, "i" },
    { "practice", practice, "s" },  { "back", go_back },
  };
  GActionMap *actions = of_page_get_actions (page);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  of_action_set_enabled (actions, "back", FALSE);
  of_training_list_set_up (self->list, context);
  of_page_set_up (OF_PAGE (self->course), context);
  of_page_set_up (OF_PAGE (self->unit), context);
  of_page_set_up (OF_PAGE (self->themes), context);
  of_page_set_up (self->daily, context);
  of_page_set_up (self->exercise, context);
}

static void
of_train_page_class_init (OfTrainPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_train_page_dispose;
  OF_PAGE_CLASS (klass)->set_up = of_train_page_set_up;
  widget_class->grab_focus = of_train_page_grab_focus;

  g_type_ensure (OF_TYPE_DAILY_PAGE);
  g_type_ensure (OF_TYPE_EXERCISE_PAGE);
  g_type_ensure (OF_TYPE_TRAINING_LIST);
  g_type_ensure (OF_TYPE_TRAINING_MENU);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-train-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, stack);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, home);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, list);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, course);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, unit);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, themes);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, daily);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, exercise);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, activity_start);
  gtk_widget_class_bind_template_child (widget_class, OfTrainPage, activity_end);
  gtk_widget_class_bind_template_callback (widget_class, of_daily_page_check_date);
}

static void
of_train_page_init (OfTrainPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
