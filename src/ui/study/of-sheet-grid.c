#include "of-sheet-grid.h"

#include "of-phrases.h"
#include "of-properties.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfSheetGrid
{
  GtkGrid parent_instance;

  OfSheetEntry *entry;
  GtkWidget *cells[OF_SQUARE_COUNT];
  OfSquare cursor;
  int column;        /* of a square whose name is being typed, or -1 */
  OfSquare editing;  /* whose text is the source of the change under way */
  gboolean updating; /* the sheet is */
  OfSquareSet changed;
  OfSquareSet disputed;
};

G_DEFINE_FINAL_TYPE (OfSheetGrid, of_sheet_grid, GTK_TYPE_GRID)

static guint left_signal;

static OfSquareSet
start_discs (OfSheetGrid *self)
{
  return ~of_board_empties (of_sheet_entry_get_sheet (self->entry)->start.board);
}

static void
show_sheet (OfSheetGrid *self)
{
  const OfScoreSheet *sheet = of_sheet_entry_get_sheet (self->entry);
  OfSquareSet faults = of_sheet_entry_get_faults (self->entry);

  self->updating = TRUE;
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    {
      GtkWidget *cell = self->cells[square];
      g_autofree char *text = of_score_sheet_get_numbers (sheet, square);
      gboolean is_start = of_set_has (start_discs (self), square);
      gboolean is_fault = of_set_has (faults, square);
      gboolean is_changed = of_set_has (self->changed, square);
      gboolean is_disputed = of_set_has (self->disputed, square);
      const char *facts[] = {
        of_square_name (square),
        is_start ? _ ("taken at the start") : NULL,
        is_fault ? _ ("fault") : NULL,
        is_changed    ? _ ("changed by this repair")
        : is_disputed ? _ ("differs between the repairs")
                      : NULL,
      };
      g_autofree char *label = of_phrase_list (facts, G_N_ELEMENTS (facts));

      if (square != self->editing &&
          !g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (cell))))
        {
          gtk_entry_set_max_length (GTK_ENTRY (cell), MAX (2, (int) strlen (text)));
          gtk_editable_set_text (GTK_EDITABLE (cell), text);
        }
      of_widget_set_label (cell, label);
      of_widget_set_css_class (cell, "start", is_start);
      of_widget_set_css_class (cell, "error", is_fault);
      of_widget_set_css_class (cell, "changed", is_changed);
      of_widget_set_css_class (cell, "disputed", is_disputed);
      of_widget_set_css_class (cell, "several", strlen (text) > 2);
    }
  self->updating = FALSE;
}

void
of_sheet_grid_set_marks (OfSheetGrid *self, OfSquareSet changed, OfSquareSet disputed)
{
  self->changed = changed;
  self->disputed = disputed;
  show_sheet (self);
}

static OfSquare
square_of (gpointer cell)
{
  return GPOINTER_TO_INT (g_object_get_data (cell, "square"));
}

static void
on_changed (OfSheetGrid *self, GtkEditable *cell)
{
  if (self->updating)
    return;
  self->editing = square_of (cell);
  of_sheet_entry_write (self->entry, self->editing, gtk_editable_get_text (cell));
  self->editing = OF_NO_SQUARE;
}

static void
go_to (OfSheetGrid *self, OfSquare square)
{
  if (square != OF_NO_SQUARE)
    gtk_widget_grab_focus (self->cells[square]);
  gtk_editable_select_region (GTK_EDITABLE (self->cells[self->cursor]), 0, -1);
  g_signal_emit (self, left_signal, 0);
}

static void
go_on (OfSheetGrid *self)
{
  go_to (self, of_set_next (~start_discs (self), self->cursor));
}

static gboolean
on_key (OfSheetGrid *self, guint key, guint code, GdkModifierType state)
{
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (key));
  gboolean is_blank = *gtk_editable_get_text (GTK_EDITABLE (self->cells[self->cursor])) == '\0';
  int column = self->column;

  /* Digits need Shift on some keyboards. */
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return FALSE;
  self->column = -1;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;

  if (character >= 'a' && character <= 'h')
    self->column = (int) character - 'a';
  else if (column >= 0 && character >= '1' && character <= '8')
    go_to (self, of_square_at (column, (int) character - '1'));
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    go_to (self, of_square_step (self->cursor, key == GDK_KEY_Up ? OF_NORTH : OF_SOUTH));
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    go_to (self, of_square_step (self->cursor, key == GDK_KEY_Left ? OF_WEST : OF_EAST));
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && is_blank)
    {
      of_sheet_entry_write_next (self->entry, self->cursor);
      go_to (self, OF_NO_SQUARE);
    }
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    go_on (self);
  else
    return FALSE;
  return TRUE;
}

void
of_sheet_grid_set_up (OfSheetGrid *self, OfSheetEntry *entry)
{
  self->entry = g_object_ref (entry);
  of_follow (self, entry, "notify::sheet", show_sheet);
  show_sheet (self);
}

static gboolean
of_sheet_grid_grab_focus (GtkWidget *widget)
{
  OfSheetGrid *self = OF_SHEET_GRID (widget);

  return gtk_widget_grab_focus (self->cells[self->cursor]);
}

static gboolean
of_sheet_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && of_sheet_grid_grab_focus (widget);
}

static void
of_sheet_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  if (child != NULL)
    OF_SHEET_GRID (widget)->cursor = square_of (child);
  GTK_WIDGET_CLASS (of_sheet_grid_parent_class)->set_focus_child (widget, child);
}

static void
of_sheet_grid_finalize (GObject *object)
{
  g_clear_object (&OF_SHEET_GRID (object)->entry);
  G_OBJECT_CLASS (of_sheet_grid_parent_class)->finalize (object);
}

static void
of_sheet_grid_class_init (OfSheetGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_sheet_grid_finalize;
  widget_class->grab_focus = of_sheet_grid_grab_focus;
  widget_class->focus = of_sheet_grid_focus;
  widget_class->set_focus_child = of_sheet_grid_set_focus_child;
  left_signal = g_signal_new ("left", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void
add_coordinate (OfSheetGrid *self, char name, int column, int row)
{
  const char text[] = { name, '\0' };

  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   column, row, 1, 1);
}

static void
of_sheet_grid_init (OfSheetGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->column = -1;
  self->editing = OF_NO_SQUARE;
  gtk_widget_add_css_class (GTK_WIDGET (self), "score-sheet");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < OF_BOARD_SIZE; i++)
    {
      add_coordinate (self, (char) ('a' + i), i + 1, 0);
      add_coordinate (self, (char) ('1' + i), 0, i + 1);
    }
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    {
      GtkWidget *cell = g_object_new (
          GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2, "max-length", 2, "xalign", 0.5F,
          "hexpand", TRUE, "enable-undo", FALSE, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);

      g_object_set_data (G_OBJECT (cell), "square", GINT_TO_POINTER (square));
      of_follow (self, cell, "changed", on_changed);
      gtk_grid_attach (GTK_GRID (self), cell, of_square_column (square) + 1,
                       of_square_row (square) + 1, 1, 1);
      self->cells[square] = cell;
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  /* An entry takes this key even if it has no undo of its own. */
  GtkEventController *undo = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (undo),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_z, GDK_CONTROL_MASK),
                        gtk_named_action_new ("sheet.undo")));
  gtk_event_controller_set_propagation_phase (undo, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), undo);
}
