#include "of-page.h"

#include "of-announcer.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  PROP_HEADER_START = 1,
  PROP_HEADER_END,
  PROP_MENU,
  N_PROPS,
};

typedef struct
{
  OfContext *context;
  GSimpleActionGroup *actions;
  GObject *parts[N_PROPS]; /* by property */
} OfPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (OfPage, of_page, ADW_TYPE_BIN)

static OfPagePrivate *
private_of (gpointer page)
{
  return of_page_get_instance_private (page);
}

void
of_page_set_up (OfPage *self, OfContext *context)
{
  private_of (self)->context = g_object_ref (context);
  OF_PAGE_GET_CLASS (self)->set_up (self, context);
}

OfContext *
of_page_get_context (OfPage *self)
{
  return private_of (self)->context;
}

void
of_page_switch (gpointer widget, const char *name)
{
  gtk_widget_activate_action (widget, "win.page", "s", name);
}

OfStudy *
of_page_switch_to_study (OfPage *self)
{
  of_page_switch (self, "study");
  return of_context_get_study (of_page_get_context (self));
}

GActionMap *
of_page_get_actions (OfPage *self)
{
  return G_ACTION_MAP (private_of (self)->actions);
}

GtkWidget *
of_page_get_header_start (OfPage *self)
{
  return GTK_WIDGET (private_of (self)->parts[PROP_HEADER_START]);
}

GtkWidget *
of_page_get_header_end (OfPage *self)
{
  return GTK_WIDGET (private_of (self)->parts[PROP_HEADER_END]);
}

GMenuModel *
of_page_get_menu (OfPage *self)
{
  return G_MENU_MODEL (private_of (self)->parts[PROP_MENU]);
}

void
of_page_excuse (OfPage *self, const char *action, const char *title)
{
  GAction *found = g_action_map_lookup_action (of_page_get_actions (self), action);
  OfPageClass *klass = OF_PAGE_GET_CLASS (self);

  if (found == NULL || g_action_get_enabled (found) ||
      (klass->excuse != NULL && klass->excuse (self, action)))
    return;

  /* Translators: only spoken. A command from the list of keyboard shortcuts. */
  g_autofree char *text = g_strdup_printf (_ ("%s: not available now."), title);
  of_announce (GTK_WIDGET (self), text);
}

void
of_page_rescue_focus (OfPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  GtkWidget *focus = of_widget_get_window_focus (page);

  if (gtk_widget_get_mapped (page) && (focus == NULL || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (page);
}

static void
of_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GObject **part = &private_of (object)->parts[id];

  g_clear_object (part);
  *part = g_object_ref_sink (g_value_get_object (value));
}

static void
of_page_dispose (GObject *object)
{
  OfPagePrivate *private = private_of (object);

  g_clear_object (&private->actions);
  for (int id = 0; id < N_PROPS; id++)
    g_clear_object (&private->parts[id]);
  G_OBJECT_CLASS (of_page_parent_class)->dispose (object);
}

static void
of_page_finalize (GObject *object)
{
  g_clear_object (&private_of (object)->context);
  G_OBJECT_CLASS (of_page_parent_class)->finalize (object);
}

static void
of_page_class_init (OfPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_HEADER_START] = g_param_spec_object ("header-start", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_HEADER_END] = g_param_spec_object ("header-end", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_MENU] = g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags),
  };

  object_class->set_property = of_page_set_property;
  object_class->dispose = of_page_dispose;
  object_class->finalize = of_page_finalize;
  GTK_WIDGET_CLASS (klass)->focus = of_container_focus;
  for (int id = PROP_HEADER_START; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
}

static void
of_page_init (OfPage *self)
{
  private_of (self)->actions = g_simple_action_group_new ();
}
