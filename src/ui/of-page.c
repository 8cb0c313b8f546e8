#include "of-page.h"

enum
{
  PROP_HEADER_START = 1,
  PROP_HEADER_END,
  PROP_MENU,
  N_PROPS,
};

typedef struct
{
  GSimpleActionGroup *actions;
  GObject *parts[N_PROPS]; /* by property */
} OfPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (OfPage, of_page, ADW_TYPE_BIN)

static OfPagePrivate *
private_of (gpointer page)
{
  return of_page_get_instance_private (page);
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

AdwToast *
of_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

/* libadwaita 1.2 uses freed memory if a toast is dismissed while it is still sliding in, which
 * starts when it is added or when the one before it goes. */
#define TOAST_SLIDE (600 * G_TIME_SPAN_MILLISECOND)
#define TOAST_GONE "of-dismissed"
#define TOAST_SEEN "of-seen"

static gint64 toasts_settle_at;

static gboolean
take_clicks (gpointer toast_widget)
{
  gtk_widget_set_can_target (toast_widget, TRUE);
  return G_SOURCE_REMOVE;
}

/* A toast's own buttons dismiss it too, so a new one takes no clicks until it has settled. */
static void
note_slide (GtkWidget *overlay)
{
  GtkWidget *newest = gtk_widget_get_last_child (overlay);

  toasts_settle_at = g_get_monotonic_time () + TOAST_SLIDE;
  if (newest == NULL || newest == adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay)) ||
      g_object_get_data (G_OBJECT (newest), TOAST_SEEN) != NULL)
    return;

  g_object_set_data (G_OBJECT (newest), TOAST_SEEN, newest);
  gtk_widget_set_can_target (newest, FALSE);
  g_timeout_add_full (G_PRIORITY_LOW, TOAST_SLIDE / G_TIME_SPAN_MILLISECOND, take_clicks,
                      g_object_ref (newest), g_object_unref);
}

static void
on_toast_dismissed (AdwToast *toast, GtkWidget *overlay)
{
  g_object_set_data (G_OBJECT (toast), TOAST_GONE, toast);
  note_slide (overlay);
}

void
of_toast_show (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), overlay,
                           G_CONNECT_AFTER);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  note_slide (overlay);
}

static gboolean
dismiss_once_settled (gpointer toast)
{
  if (g_object_get_data (toast, TOAST_GONE) != NULL)
    return G_SOURCE_REMOVE;
  if (g_get_monotonic_time () < toasts_settle_at)
    return G_SOURCE_CONTINUE;
  adw_toast_dismiss (toast);
  return G_SOURCE_REMOVE;
}

void
of_toast_dismiss (AdwToast *toast)
{
  /* At a low priority, so that frames that are due come first. */
  g_timeout_add_full (G_PRIORITY_LOW, 50, dismiss_once_settled, g_object_ref (toast),
                      g_object_unref);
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
  for (int id = PROP_HEADER_START; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
}

static void
of_page_init (OfPage *self)
{
  private_of (self)->actions = g_simple_action_group_new ();
}
