#include "of-message-line.h"

#include "of-button-row.h"
#include "of-widgets.h"

enum
{
  /* Of the window's height, so that large text leaves room for the board and the buttons. */
  MOST_PERCENT = 22,
  LEAST_LIMIT = 100, /* pixels */
  /* Of the line's width. Buttons that need more go below the text. */
  MOST_BUTTON_PERCENT = 45,
  GAP = 12,
};

struct _OfMessageLine
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *label;
  GtkWidget *buttons;
  gboolean whole;
};

G_DEFINE_FINAL_TYPE (OfMessageLine, of_message_line, GTK_TYPE_WIDGET)

void
of_message_line_show (OfMessageLine *self, const char *text, OfMessageKind kind)
{
  g_return_if_fail (OF_IS_MESSAGE_LINE (self));

  gtk_label_set_label (GTK_LABEL (self->label), text);
  of_widget_set_css_class (self->label, "notice", kind == OF_MESSAGE_NOTICE);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

void
of_message_line_add_button (OfMessageLine *self, GtkWidget *button)
{
  g_return_if_fail (OF_IS_MESSAGE_LINE (self));

  gtk_widget_set_parent (button, self->buttons);
}

void
of_message_line_set_whole (OfMessageLine *self, gboolean whole)
{
  self->whole = whole;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static int
text_height (OfMessageLine *self, int width)
{
  int height;

  gtk_widget_measure (self->label, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static GtkSizeRequestMode
of_message_line_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* What the buttons take of the text's room: a width beside it, or a height below it. */
static GtkRequisition
room_for_buttons (OfMessageLine *self, int width)
{
  GtkRequisition room = { 0 };
  int row;

  gtk_widget_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &row, NULL, NULL);
  if (width >= 0 && row > width * MOST_BUTTON_PERCENT / 100)
    gtk_widget_measure (self->buttons, GTK_ORIENTATION_VERTICAL, width, &room.height, NULL, NULL,
                        NULL);
  else if (width >= 0 && row > 0)
    room.width = row + GAP;
  return room;
}

/* A scrolled window alone would measure the text as one long line. */
static void
of_message_line_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  OfMessageLine *self = OF_MESSAGE_LINE (widget);
  GtkRoot *window = gtk_widget_get_root (widget);
  int buttons;

  gtk_widget_measure (self->scroller, orientation, -1, minimum, NULL, NULL, NULL);
  gtk_widget_measure (self->buttons, orientation, -1, &buttons, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && window != NULL)
    {
      GtkRequisition room = room_for_buttons (self, for_size);
      int share = gtk_widget_get_height (GTK_WIDGET (window)) * MOST_PERCENT / 100;
      int limit = MAX (share, LEAST_LIMIT) - room.height;
      int text = text_height (self, for_size - room.width);

      *minimum = MAX (*minimum, self->whole ? text : MIN (text, limit)) + room.height;
    }
  *natural = *minimum = MAX (*minimum, buttons);
}

static void
of_message_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OfMessageLine *self = OF_MESSAGE_LINE (widget);
  GtkRequisition room = room_for_buttons (self, width);
  GtkAllocation text = { 0, 0, width - room.width, height - room.height };
  GtkAllocation buttons = { 0, text.height, width, room.height };

  if (room.height == 0)
    buttons = (GtkAllocation){ text.width + GAP, 0, MAX (room.width - GAP, 0), height };
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      text.x = room.width;
      buttons.x = 0;
    }

  /* It is a Tab stop only while there is something to scroll to. */
  gboolean scrolls = text_height (self, text.width) > text.height;

  gtk_widget_set_can_focus (self->scroller, scrolls);
  of_widget_set_label (self->scroller, scrolls ? gtk_label_get_text (GTK_LABEL (self->label)) : "");
  gtk_widget_size_allocate (self->scroller, &text, -1);
  gtk_widget_size_allocate (self->buttons, &buttons, -1);
}

static void
of_message_line_dispose (GObject *object)
{
  of_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (of_message_line_parent_class)->dispose (object);
}

static void
of_message_line_class_init (OfMessageLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_message_line_dispose;
  widget_class->get_request_mode = of_message_line_get_request_mode;
  widget_class->measure = of_message_line_measure;
  widget_class->size_allocate = of_message_line_size_allocate;
}

static void
of_message_line_init (OfMessageLine *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE,
                              "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  self->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "child", self->label,
      "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
  self->buttons = g_object_new (OF_TYPE_BUTTON_ROW, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_parent (self->buttons, GTK_WIDGET (self));
}
