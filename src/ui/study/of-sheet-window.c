#include "of-sheet-window.h"

#include "of-announcer.h"
#include "of-board-view.h"
#include "of-button-row.h"
#include "of-dialogs.h"
#include "of-properties.h"
#include "of-sheet-grid.h"
#include "of-tab-stop.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 780,
  HEIGHT = 680,
  COLUMN_DIGITS = 40, /* the least width of each of two columns */
};

struct _OfSheetWindow
{
  AdwWindow parent_instance;

  OfPage *page;
  OfSheetEntry *entry;
  gboolean updating;
  gboolean is_copy; /* the sheet ends with the window, unless it has been opened in Study */
  gboolean details_changed;
  char *spoken; /* the last status that was */

  GtkScrolledWindow *scroller;
  GtkBox *columns;
  OfSheetGrid *grid;
  GtkEditable *names[2];
  GtkEditable *discs[2];
  OfBoardView *board;
  GtkLabel *caption;
  GtkWidget *repairs_box;
  GtkListBox *repairs;
  GtkLabel *status;
  GtkWidget *find;
  GtkWidget *use;
  GtkWidget *open;
  GtkWidget *open_part;
};

G_DEFINE_FINAL_TYPE (OfSheetWindow, of_sheet_window, ADW_TYPE_WINDOW)

static void
speak_status (OfSheetWindow *self)
{
  const char *status = gtk_label_get_text (self->status);

  if (g_strcmp0 (status, self->spoken) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_strdup (status);
  of_announce (GTK_WIDGET (self), status);
}

static const OfCandidate *
get_selected (OfSheetWindow *self)
{
  const OfRepair *repair = of_sheet_entry_get_repair (self->entry);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->repairs);

  return repair != NULL && row != NULL ? &repair->candidates[gtk_list_box_row_get_index (row)]
                                       : NULL;
}

/* The game as far as it goes, or the selected repair at its first change. */
static void
show_game (OfSheetWindow *self)
{
  const OfCandidate *candidate = get_selected (self);
  const OfScoreSheet *sheet =
      candidate != NULL ? &candidate->sheet : of_sheet_entry_get_sheet (self->entry);
  gboolean has_slip = candidate != NULL && candidate->slip_count > 0;
  OfSquareSet changed = has_slip ? of_candidate_get_squares (candidate) : 0;
  OfSquareSet disputed = 0;
  OfPosition position;
  int count =
      of_score_sheet_play (sheet, has_slip ? candidate->slips[0].number : sheet->length, &position);
  OfSquare last = count > 0 ? of_set_first (sheet->moves[count - 1]) : OF_NO_SQUARE;
  g_autofree char *caption = count == 0
                                 ? g_strdup (_ ("Before the first move"))
                                 : g_strdup_printf (has_slip ? _ ("This repair after move %d, %s")
                                                             : _ ("After move %d, %s"),
                                                    count, of_square_name (last));

  if (candidate != NULL)
    {
      of_repair_compare (of_sheet_entry_get_repair (self->entry), &disputed);
      of_tab_stop_enter_at (GTK_WIDGET (gtk_list_box_get_selected_row (self->repairs)));
    }
  of_board_view_set_position (self->board, position, last);
  of_board_view_set_highlights (self->board, changed, 0);
  gtk_label_set_text (self->caption, caption);
  of_sheet_grid_set_marks (self->grid, changed, disputed);
}

static void
show_sheet (OfSheetWindow *self)
{
  const OfScoreSheet *sheet = of_sheet_entry_get_sheet (self->entry);
  OfPosition end;
  gboolean is_legal = of_score_sheet_play (sheet, sheet->length, &end) == sheet->length;

  gtk_widget_set_visible (self->open, is_legal);
  gtk_widget_set_visible (self->open_part, !is_legal);
  of_widget_set_css_class (self->open, "suggested-action",
                           of_sheet_entry_get_repair (self->entry) == NULL);
  show_game (self);
}

static void
show_repairs (OfSheetWindow *self)
{
  const OfRepair *repair = of_sheet_entry_get_repair (self->entry);
  OfResult stated = of_game_get_stated_result (of_sheet_entry_get_base (self->entry));
  int count = repair != NULL ? repair->count : 0;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (count == 0 && focus != NULL &&
      (focus == self->use || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->repairs))))
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  of_list_box_clear (self->repairs);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *title = of_candidate_describe (&repair->candidates[i]);
      g_autofree char *end = of_candidate_describe_end (&repair->candidates[i], stated);
      g_autofree char *label = g_strjoin (" ", title, end, NULL);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                     "subtitle", end, "activatable", TRUE, NULL);

      of_widget_set_label (row, label);
      gtk_list_box_append (self->repairs, row);
    }
  gtk_widget_set_visible (self->repairs_box, count > 0);
  if (count > 0)
    {
      GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->repairs, 0);

      gtk_list_box_select_row (self->repairs, first);
      of_window_focus_when_shown (GTK_WINDOW (self), GTK_WIDGET (first));
    }
  gtk_widget_set_visible (self->use, count > 0);
  gtk_widget_set_visible (self->find, count == 0);
  if (repair != NULL)
    speak_status (self);
}

static void
show_details (OfSheetWindow *self)
{
  self->updating = TRUE;
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      const char *name =
          of_game_get_detail (of_sheet_entry_get_base (self->entry), OF_DETAIL_BLACK + color);
      int discs = of_sheet_entry_get_score (self->entry).discs[color];
      g_autofree char *count = g_strdup_printf ("%d", discs);

      gtk_editable_set_text (self->names[color], name != NULL ? name : "");
      gtk_editable_set_text (self->discs[color], discs >= 0 ? count : "");
    }
  self->updating = FALSE;
}

static void
on_name_changed (OfSheetWindow *self, GtkEditable *field)
{
  self->details_changed |= !self->updating;
  if (!self->updating)
    of_sheet_entry_set_name (self->entry, field == self->names[OF_BLACK] ? OF_BLACK : OF_WHITE,
                             gtk_editable_get_text (field));
}

static void
on_discs_changed (OfSheetWindow *self)
{
  OfScore score;

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      const char *text = gtk_editable_get_text (self->discs[color]);
      guint64 count;
      gboolean is_count = g_ascii_string_to_unsigned (text, 10, 0, OF_SQUARE_COUNT, &count, NULL);

      score.discs[color] = is_count ? (int) count : -1;
      of_widget_set_css_class (GTK_WIDGET (self->discs[color]), "error",
                               !is_count && *text != '\0');
    }
  self->details_changed |= !self->updating;
  if (!self->updating)
    of_sheet_entry_set_score (self->entry, score);
}

static void
undo (OfSheetWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  of_sheet_entry_undo (self->entry);
  speak_status (self);
}

static void
clear (OfSheetWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  of_sheet_entry_clear (self->entry);
  speak_status (self);
}

static void
use (OfSheetWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->repairs);

  if (row == NULL)
    return;
  of_sheet_entry_use (self->entry, gtk_list_box_row_get_index (row));
  gtk_widget_grab_focus (self->open);
  speak_status (self);
}

static void
close_for_good (OfSheetWindow *self)
{
  self->is_copy = FALSE;
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
close_later (gpointer self)
{
  close_for_good (self);
  return G_SOURCE_REMOVE;
}

/* The question is still using this window. */
static void
on_discard (OfSheetWindow *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, close_later, g_object_ref (self), g_object_unref);
}

const char *
of_sheet_window_describe_loss (OfSheetWindow *self)
{
  gboolean can_undo;

  g_object_get (self->entry, "can-undo", &can_undo, NULL);
  if (!self->is_copy || !(can_undo || self->details_changed))
    return NULL;
  return _ ("This sheet is a copy. Its changes are kept only if you open it in Study.");
}

static gboolean
of_sheet_window_close_request (GtkWindow *window)
{
  OfSheetWindow *self = OF_SHEET_WINDOW (window);
  const char *loss = of_sheet_window_describe_loss (self);

  if (loss == NULL)
    return GTK_WINDOW_CLASS (of_sheet_window_parent_class)->close_request (window);

  AdwMessageDialog *question =
      of_question_new (GTK_WIDGET (self), _ ("Discard the Changes?"), loss);

  adw_message_dialog_add_response (question, "discard", _ ("_Discard"));
  adw_message_dialog_set_response_appearance (question, "discard", ADW_RESPONSE_DESTRUCTIVE);
  of_follow (self, question, "response::discard", on_discard);
  gtk_window_present (GTK_WINDOW (question));
  return TRUE;
}

static void
open_in_study (OfSheetWindow *self)
{
  g_autoptr (OfGame) game = of_sheet_entry_make_game (self->entry);
  int left_out = of_sheet_entry_get_sheet (self->entry)->length -
                 of_node_moves_so_far (of_game_get_end (game));
  OfPage *page = self->page;

  close_for_good (self);
  of_study_open_game (of_page_switch_to_study (page), &(OfStudyState){ game, .unsaved = TRUE },
                      left_out > 0 ? _ ("The moves from the fault on were left out.") : NULL);
}

static gboolean
arrange (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  OfSheetWindow *self = OF_SHEET_WINDOW (widget);
  gboolean is_wide =
      gtk_widget_get_width (widget) >= 2 * COLUMN_DIGITS * of_widget_get_digit_width (widget);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns),
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (self->columns, is_wide);
  return G_SOURCE_REMOVE;
}

/* A layout cannot change while it is being allocated. */
static void
on_width_changed (OfSheetWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), arrange, NULL, NULL);
}

void
of_sheet_window_show (OfPage *page, OfSheetEntry *entry)
{
  static const OfAction for_window[] = {
    { "undo", G_CALLBACK (undo), "can-undo" },
    { "clear", G_CALLBACK (clear), "can-clear" },
    { "use", G_CALLBACK (use), "can-use" },
    { "open", G_CALLBACK (open_in_study), "can-open" },
    { NULL },
  };
  static const OfAction for_entry[] = {
    { "find", G_CALLBACK (of_sheet_entry_find_repairs), "has-numbers" },
    { NULL },
  };
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page)));
  OfSheetWindow *self =
      g_object_new (OF_TYPE_SHEET_WINDOW, "transient-for", parent, "default-width",
                    MIN (WIDTH, gtk_widget_get_width (parent)), "default-height",
                    MIN (HEIGHT, gtk_widget_get_height (parent)), NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GSettings *settings = of_context_get_settings (of_page_get_context (page));

  self->page = page;
  self->entry = g_object_ref (entry);
  self->is_copy = entry != of_context_get_sheet (of_page_get_context (page));
  of_actions_add (G_ACTION_MAP (actions), for_window, self, entry);
  of_actions_add (G_ACTION_MAP (actions), for_entry, entry, entry);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sheet", G_ACTION_GROUP (actions));
  g_settings_bind (settings, "board-theme", self->board, "theme", G_SETTINGS_BIND_GET);
  of_sheet_grid_set_up (self->grid, entry);
  of_bind (entry, "status", self->status, "label");
  of_follow (self, entry, "notify::sheet", show_sheet);
  of_follow (self, entry, "notify::details", show_details);
  of_follow (self, entry, "notify::repair", show_repairs);
  of_follow (self, self->repairs, "selected-rows-changed", show_game);
  of_follow (self, self->repairs, "row-activated", use);
  of_follow (self, self->grid, "left", speak_status);
  of_follow (self, gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
             on_width_changed);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      of_follow (self, self->names[color], "changed", on_name_changed);
      of_follow (self, self->discs[color], "changed", on_discs_changed);
    }
  show_details (self);
  show_repairs (self);
  show_sheet (self);
  of_window_focus_when_shown (GTK_WINDOW (self), GTK_WIDGET (self->grid));
  gtk_window_present (GTK_WINDOW (self));
  speak_status (self);
}

void
of_sheet_window_repair (OfPage *page, const OfScoreSheet *sheet, const OfGame *base,
                        const OfNode *written)
{
  g_autoptr (OfSheetEntry) entry =
      of_sheet_entry_new (of_context_get_worker (of_page_get_context (page)), sheet, base, written);

  of_sheet_window_show (page, entry);
  of_sheet_entry_find_repairs (entry);
}

/* A screen reader may hold on to the window after it has closed. */
static void
of_sheet_window_unrealize (GtkWidget *widget)
{
  OfSheetWindow *self = OF_SHEET_WINDOW (widget);

  g_signal_handlers_disconnect_by_data (self->entry, self);
  g_signal_handlers_disconnect_by_data (self->entry, self->grid);
  g_signal_handlers_disconnect_by_data (self->repairs, self);
  GTK_WIDGET_CLASS (of_sheet_window_parent_class)->unrealize (widget);
}

static void
of_sheet_window_finalize (GObject *object)
{
  OfSheetWindow *self = OF_SHEET_WINDOW (object);

  g_clear_object (&self->entry);
  g_free (self->spoken);
  G_OBJECT_CLASS (of_sheet_window_parent_class)->finalize (object);
}

static void
of_sheet_window_class_init (OfSheetWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_sheet_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = of_sheet_window_close_request;
  widget_class->unrealize = of_sheet_window_unrealize;
  g_type_ensure (OF_TYPE_BOARD_VIEW);
  g_type_ensure (OF_TYPE_BUTTON_ROW);
  g_type_ensure (OF_TYPE_SHEET_GRID);
  g_type_ensure (OF_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-sheet-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, board);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, repairs_box);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, repairs);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, status);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, find);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, use);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, open);
  gtk_widget_class_bind_template_child (widget_class, OfSheetWindow, open_part);
  gtk_widget_class_bind_template_child_full (widget_class, "black_name", FALSE,
                                             G_STRUCT_OFFSET (OfSheetWindow, names[OF_BLACK]));
  gtk_widget_class_bind_template_child_full (widget_class, "white_name", FALSE,
                                             G_STRUCT_OFFSET (OfSheetWindow, names[OF_WHITE]));
  gtk_widget_class_bind_template_child_full (widget_class, "black_discs", FALSE,
                                             G_STRUCT_OFFSET (OfSheetWindow, discs[OF_BLACK]));
  gtk_widget_class_bind_template_child_full (widget_class, "white_discs", FALSE,
                                             G_STRUCT_OFFSET (OfSheetWindow, discs[OF_WHITE]));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "sheet.undo",
                                       NULL);
}

static void
of_sheet_window_init (OfSheetWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
