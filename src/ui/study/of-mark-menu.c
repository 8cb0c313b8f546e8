#include "of-mark-menu.h"

#include "of-board-cell.h"
#include "of-dialogs.h"
#include "of-study-notes.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_LABEL = 40, /* characters that can be typed */
};

typedef struct
{
  OfPage *page;
  OfBoardView *board;
  OfStudy *study;
  GtkWidget *popover;
  GActionMap *actions; /* those of the menu's items */
  OfSquare square;     /* that the menu is about */
} MarkMenu;

static OfMark
get_mark (const MarkMenu *menu)
{
  return of_node_get_mark (of_study_get_node (menu->study), menu->square);
}

/* Choosing the shape that is there takes it away. */
static void
choose_shape (GSimpleAction *action, GVariant *shape, gpointer data)
{
  MarkMenu *menu = data;
  OfMark mark = get_mark (menu);
  OfShape chosen = g_variant_get_int32 (shape);

  mark.shape = chosen != mark.shape ? chosen : OF_SHAPE_NONE;
  of_study_set_mark (menu->study, mark);
}

static void
remove_mark (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MarkMenu *menu = data;

  of_study_set_mark (menu->study, (OfMark){ menu->square });
}

static void
on_label_typed (AdwMessageDialog *question, const char *response, MarkMenu *menu)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (question));
  g_autofree char *label = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  of_study_set_mark (menu->study, (OfMark){ menu->square, get_mark (menu).shape, label });
}

static char
find_free_letter (const OfNode *node)
{
  guint count;
  const OfMark *marks = of_node_get_marks (node, &count);
  guint32 used = 0;

  for (guint i = 0; i < count; i++)
    if (marks[i].label != NULL && g_ascii_isupper (marks[i].label[0]) && marks[i].label[1] == '\0')
      used |= 1u << (marks[i].label[0] - 'A');
  return (char) MIN ('A' + g_bit_nth_lsf (~used, -1), 'Z');
}

static gboolean
ask_for_label (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  MarkMenu *menu = data;
  const char *label = get_mark (menu).label;
  char letter[] = { find_free_letter (of_study_get_node (menu->study)), '\0' };
  g_autofree char *heading = g_strdup_printf (_ ("Label on %s"), of_square_name (menu->square));
  AdwMessageDialog *question =
      of_question_new (page, heading, _ ("The board has room for four characters."));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", LONGEST_LABEL, "text",
                                   label != NULL ? label : letter, "activates-default", TRUE, NULL);

  of_question_add_field (question, entry, C_ ("mark", "Label"), _ ("_Set"));
  g_signal_connect (question, "response::accept", G_CALLBACK (on_label_typed), menu);
  gtk_window_present (GTK_WINDOW (question));
  gtk_widget_grab_focus (entry);
  return G_SOURCE_REMOVE;
}

/* The menu first closes and gives the focus to the board, which a screen reader would follow. */
static void
choose_label (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (((MarkMenu *) data)->page), ask_for_label, data, NULL);
}

static GMenuModel *
make_model (OfSquare square)
{
  const char *shapes[OF_SHAPE_COUNT] = {
    [OF_SHAPE_TRIANGLE] = _ ("_Triangle"),
    [OF_SHAPE_SQUARE] = C_ ("shape", "_Square"),
    [OF_SHAPE_CIRCLE] = _ ("_Circle"),
    [OF_SHAPE_CROSS] = _ ("Cr_oss"),
  };
  g_autofree char *heading = g_strdup_printf (_ ("Mark %s"), of_square_name (square));
  g_autoptr (GMenu) first = g_menu_new ();
  g_autoptr (GMenu) second = g_menu_new ();
  GMenu *model = g_menu_new ();

  for (OfShape shape = OF_SHAPE_TRIANGLE; shape < OF_SHAPE_COUNT; shape++)
    {
      g_autofree char *action = g_strdup_printf ("mark.shape(%d)", shape);

      g_menu_append (first, shapes[shape], action);
    }
  g_menu_append (second, _ ("_Label…"), "mark.label");
  g_menu_append (second, _ ("_Remove Mark"), "mark.remove");
  g_menu_append (model, _ ("_Why Not Here?"), "page.why-not");
  g_menu_append_section (model, heading, G_MENU_MODEL (first));
  g_menu_append_section (model, NULL, G_MENU_MODEL (second));
  return G_MENU_MODEL (model);
}

static void
open_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MarkMenu *menu = data;
  GtkWidget *page = GTK_WIDGET (menu->page);
  graphene_rect_t cell;

  menu->square = of_board_view_get_cursor_square (menu->board);
  if (!gtk_widget_grab_focus (GTK_WIDGET (menu->board)) ||
      !gtk_widget_compute_bounds (of_widget_get_window_focus (page), page, &cell))
    return;

  OfMark mark = get_mark (menu);
  g_autoptr (GMenuModel) model = make_model (menu->square);

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (menu->actions, "shape")),
                             g_variant_new_int32 (mark.shape));
  of_action_set_enabled (menu->actions, "remove",
                         mark.shape != OF_SHAPE_NONE || mark.label != NULL);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (menu->popover), model);
  gtk_popover_set_pointing_to (
      GTK_POPOVER (menu->popover),
      &(GdkRectangle){ cell.origin.x, cell.origin.y, cell.size.width, cell.size.height });
  gtk_popover_popup (GTK_POPOVER (menu->popover));
}

static void
open_at (MarkMenu *menu, GtkGesture *gesture, double x, double y)
{
  GtkWidget *cell = gtk_widget_pick (GTK_WIDGET (menu->board), x, y, GTK_PICK_DEFAULT);
  GAction *open = g_action_map_lookup_action (of_page_get_actions (menu->page), "mark");

  if (!OF_IS_BOARD_CELL (cell) || !g_action_get_enabled (open))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  of_board_view_set_cursor_square (menu->board, of_board_cell_get_square (OF_BOARD_CELL (cell)));
  g_action_activate (open, NULL);
}

static void
on_clicked (GtkGesture *gesture, int count, double x, double y, MarkMenu *menu)
{
  open_at (menu, gesture, x, y);
}

static void
on_long_pressed (GtkGesture *gesture, double x, double y, MarkMenu *menu)
{
  open_at (menu, gesture, x, y);
}

static void
add_controllers (MarkMenu *menu)
{
  GtkWidget *board = GTK_WIDGET (menu->board);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *press = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (on_clicked), menu);
  g_signal_connect (press, "pressed", G_CALLBACK (on_long_pressed), menu);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_named_action_new ("page.mark")));
  gtk_widget_add_controller (board, click);
  gtk_widget_add_controller (board, press);
  gtk_widget_add_controller (board, keys);
}

void
of_mark_menu_set_up (OfPage *page, OfBoardView *board, OfStudy *study)
{
  static const GActionEntry items[] = {
    { "shape", choose_shape, "i", "0" },
    { "label", choose_label },
    { "remove", remove_mark },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  MarkMenu *menu = g_new (MarkMenu, 1);

  *menu = (MarkMenu){ page, board, study, gtk_popover_menu_new_from_model (NULL),
                      G_ACTION_MAP (actions) };
  gtk_widget_set_parent (menu->popover, GTK_WIDGET (page));
  of_follow (menu->popover, page, "destroy", gtk_widget_unparent);
  of_follow (board, menu->popover, "closed", gtk_widget_grab_focus);
  g_object_set_data_full (G_OBJECT (page), "of-mark-menu", menu, g_free);
  g_action_map_add_action_entries (menu->actions, items, G_N_ELEMENTS (items), menu);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "mark", G_ACTION_GROUP (actions));
  g_action_map_add_action_entries (of_page_get_actions (page), &(GActionEntry){ "mark", open_menu },
                                   1, menu);
  add_controllers (menu);
}
