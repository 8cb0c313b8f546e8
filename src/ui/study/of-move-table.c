#include "of-move-table.h"

#include "of-result-bar.h"
#include "of-tab-stop.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_MOVE,
  COLUMN_GAMES,
  COLUMN_RESULTS,
  COLUMN_BOOK,
  COLUMN_VALUE,
  COLUMN_STAR,
};

/* The widgets of a row. */
typedef struct
{
  GtkWidget *row;
  GtkLabel *caption;
  GtkWidget *book;
  GtkLabel *value;
  GtkButton *star;
  GtkLabel *note;

  gboolean has_value;
  OfRankedMove ranked;
  OfNote basis;
  guint gist; /* a hash of what is spoken, apart from the value's figure */
} Cells;

struct _OfMoveTable
{
  GtkBox parent_instance;

  GtkWidget *games_heading;
  GtkWidget *results_heading;
  GtkListBox *list;
  GtkSizeGroup *move_column;
  GtkSizeGroup *games_column;
  GtkSizeGroup *star_column;

  OfPosition position;
  GArray *rows;  /* of OfMoveRow */
  GArray *cells; /* for each of them */
};

G_DEFINE_FINAL_TYPE (OfMoveTable, of_move_table, GTK_TYPE_BOX)

static guint activated_signal;

static const OfMoveRow *
row_at (OfMoveTable *self, guint index)
{
  return &g_array_index (self->rows, OfMoveRow, index);
}

static Cells *
cells_at (OfMoveTable *self, guint index)
{
  return &g_array_index (self->cells, Cells, index);
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text != NULL ? text : "") != 0)
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static void
fill_star (GtkButton *star, OfColor color, gboolean chosen)
{
  const char *command = chosen              ? _ ("Remove from Your Repertoire")
                        : color == OF_BLACK ? _ ("Add to Your Repertoire as Black")
                                            : _ ("Add to Your Repertoire as White");

  gtk_button_set_icon_name (star, chosen ? "starred-symbolic" : "non-starred-symbolic");
  of_widget_set_css_class (GTK_WIDGET (star), "chosen", chosen);
  of_widget_set_tooltip (GTK_WIDGET (star), command);
  of_widget_set_label (GTK_WIDGET (star), command);
}

/* Beside "in your book", a bare "Built-in book" would seem to be said of the move. */
static char *
describe_value (const Cells *cells)
{
  OfNote plain = { .at_most = cells->basis.at_most };
  g_autofree char *value = of_note_describe_value (&plain, &cells->ranked);
  gboolean is_own = cells->basis.basis == OF_BASIS_USER_BOOK && cells->basis.source == NULL;
  const char *source = is_own ? NULL : of_note_title (&cells->basis);

  /* Translators: a move's value, such as "about +1.5", and where it is from: "Built-in book". */
  return source != NULL ? g_strdup_printf (_ ("%s (source: %s)"), value, source)
                        : g_steal_pointer (&value);
}

static void
fill_row (OfMoveTable *self, guint index)
{
  const OfMoveRow *row = row_at (self, index);
  Cells *cells = cells_at (self, index);
  const char *facts[] = { of_opening_title (row->opening),
                          row->answered ? _ ("Answer prepared") : NULL, cells->basis.source };
  g_autofree char *caption = of_phrase_facts (facts, G_N_ELEMENTS (facts));
  g_autofree char *value =
      cells->has_value ? of_note_value_to_text (&cells->basis, &cells->ranked) : NULL;
  g_autofree char *words =
      cells->has_value ? of_note_describe_value (&cells->basis, &cells->ranked) : NULL;
  g_autofree char *sourced = cells->has_value ? describe_value (cells) : NULL;
  g_autofree char *spoken = of_move_row_describe (row, sourced);
  g_autofree char *gist = of_move_row_describe (row, cells->has_value ? "0" : NULL);

  set_text (cells->caption, caption);
  set_text (cells->note, row->note);
  of_widget_set_tooltip (GTK_WIDGET (cells->caption), caption);
  gtk_label_set_text (cells->value, value);
  of_widget_set_css_class (GTK_WIDGET (cells->value), "exact", cells->ranked.exact);
  of_widget_set_tooltip (GTK_WIDGET (cells->value), words);
  gtk_widget_set_child_visible (cells->book, row->in_book);
  fill_star (cells->star, self->position.side, row->chosen);
  /* A screen reader would start again with every new value, so only the first one interrupts. */
  if (!gtk_widget_has_focus (cells->row) || cells->gist != g_str_hash (gist))
    of_widget_set_label (cells->row, spoken);
  cells->gist = g_str_hash (gist);
}

/* The row that had the focus has missed what came meanwhile. */
static void
on_row_focus_changed (OfMoveTable *self, GParamSpec *property, GtkWidget *row)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (cells_at (self, i)->row == row)
      fill_row (self, i);
}

static gpointer
attach_label (GtkGrid *grid, const char *text, double xalign, const char *css_class, int column,
              int line, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "css-classes",
                                   (const char *[]){ css_class, "numeric", NULL }, NULL);

  gtk_grid_attach (grid, label, column, line, width, 1);
  return label;
}

/* The caption stands above the results, or in their place. */
static void
add_row (OfMoveTable *self, const OfMoveRow *row)
{
  OfCounts counts = row->counts;
  g_autofree char *number = g_strdup_printf ("%'u", counts.games);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  Cells cells = { g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL) };

  gtk_size_group_add_widget (self->move_column, attach_label (grid, of_move_title (row->move), 0,
                                                              "heading", COLUMN_MOVE, 1, 1));
  if (counts.games > 0)
    {
      GtkWidget *bar =
          of_result_bar_new (counts.wins[OF_BLACK], counts.draws, counts.wins[OF_WHITE]);

      gtk_widget_set_hexpand (bar, TRUE);
      gtk_grid_attach (grid, bar, COLUMN_RESULTS, 1, 1, 1);
      gtk_size_group_add_widget (self->games_column,
                                 attach_label (grid, number, 1, "caption", COLUMN_GAMES, 1, 1));
      cells.caption = attach_label (grid, "", 0, "caption", COLUMN_RESULTS, 0, 4);
    }
  else
    {
      AdwBin *room = g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, NULL);

      gtk_grid_attach (grid, GTK_WIDGET (room), COLUMN_RESULTS, 1, 1, 1);
      cells.caption = attach_label (grid, "", 0, "caption", COLUMN_RESULTS, 1, 1);
    }
  gtk_label_set_ellipsize (cells.caption, PANGO_ELLIPSIZE_END);

  cells.book = g_object_new (GTK_TYPE_IMAGE, "icon-name", "outflank-book-symbolic", "pixel-size",
                             12, "tooltip-text", _ ("In Your Book"), "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_grid_attach (grid, cells.book, COLUMN_BOOK, 1, 1, 1);
  cells.value = attach_label (grid, "", 1, "value", COLUMN_VALUE, 1, 1);
  gtk_label_set_width_chars (cells.value, 5);
  of_label_keep_order (cells.value);

  /* It is no tab stop, since a key does the same for the row that has the focus. */
  cells.star =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focusable", FALSE, "focus-on-click",
                    FALSE, "valign", GTK_ALIGN_CENTER, "action-target",
                    g_variant_new_int32 (row->move), "action-name", "study.choose-move", NULL);
  gtk_grid_attach (grid, GTK_WIDGET (cells.star), COLUMN_STAR, 1, 1, 1);
  gtk_widget_set_child_visible (GTK_WIDGET (cells.star), row->move != OF_PASS);
  gtk_size_group_add_widget (self->star_column, GTK_WIDGET (cells.star));

  cells.note = attach_label (grid, "", 0, "caption", COLUMN_MOVE, 2, 6);
  g_object_set (cells.note, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3,
                "max-width-chars", 32, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (cells.note), "note");

  of_follow (self, cells.row, "notify::has-focus", on_row_focus_changed);
  g_array_append_val (self->cells, cells);
  gtk_list_box_append (self->list, cells.row);
}

static gboolean
has_same_moves (OfMoveTable *self, const GArray *rows)
{
  gboolean same = rows->len == self->rows->len;

  for (guint i = 0; same && i < rows->len; i++)
    {
      const OfMoveRow *row = &g_array_index (rows, OfMoveRow, i);

      same = row->move == row_at (self, i)->move &&
             memcmp (&row->counts, &row_at (self, i)->counts, sizeof row->counts) == 0;
    }
  return same;
}

void
of_move_table_show (OfMoveTable *self, OfPosition position, GArray *rows)
{
  gboolean stays = of_move_table_is_about (self, position);
  OfSquare focused = stays ? of_move_table_get_focused_move (self) : OF_NO_SQUARE;
  gboolean rebuilds = !stays || !has_same_moves (self, rows);
  gboolean has_games = rows->len > 0 && g_array_index (rows, OfMoveRow, 0).counts.games > 0;

  if (rebuilds)
    {
      g_array_set_size (self->cells, 0);
      of_list_box_clear (self->list);
    }
  g_array_unref (self->rows);
  self->rows = rows;
  self->position = position;
  for (guint i = 0; i < rows->len; i++)
    {
      if (rebuilds)
        add_row (self, row_at (self, i));
      fill_row (self, i);
      if (row_at (self, i)->move == focused)
        gtk_widget_grab_focus (cells_at (self, i)->row);
    }
  if (rebuilds && rows->len > 0)
    of_tab_stop_enter_at (cells_at (self, 0)->row);
  gtk_widget_set_child_visible (self->games_heading, has_games);
  gtk_widget_set_child_visible (self->results_heading, has_games);
  gtk_widget_set_visible (GTK_WIDGET (self), rows->len > 0);
}

gboolean
of_move_table_is_about (OfMoveTable *self, OfPosition position)
{
  return of_position_equal (position, self->position);
}

void
of_move_table_set_values (OfMoveTable *self, const OfRanking *ranking)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      Cells *cells = cells_at (self, i);
      int rank = of_ranking_find (ranking, row_at (self, i)->move);

      cells->has_value = rank >= 0;
      cells->ranked = rank >= 0 ? ranking->report.moves[rank] : (OfRankedMove){ 0 };
      cells->basis = rank >= 0 ? ranking->notes[rank] : (OfNote){ 0 };
      fill_row (self, i);
    }
}

gboolean
of_move_table_focus_first (OfMoveTable *self)
{
  return self->cells->len > 0 && gtk_widget_grab_focus (cells_at (self, 0)->row);
}

OfSquare
of_move_table_get_focused_move (OfMoveTable *self)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (gtk_widget_is_focus (cells_at (self, i)->row))
      return row_at (self, i)->move;
  return OF_NO_SQUARE;
}

static void
on_row_activated (OfMoveTable *self, GtkListBoxRow *row)
{
  g_signal_emit (self, activated_signal, 0, row_at (self, gtk_list_box_row_get_index (row))->move);
}

static void
of_move_table_dispose (GObject *object)
{
  g_array_set_size (OF_MOVE_TABLE (object)->cells, 0);
  G_OBJECT_CLASS (of_move_table_parent_class)->dispose (object);
}

static void
of_move_table_finalize (GObject *object)
{
  g_array_unref (OF_MOVE_TABLE (object)->rows);
  g_array_unref (OF_MOVE_TABLE (object)->cells);
  G_OBJECT_CLASS (of_move_table_parent_class)->finalize (object);
}

static void
of_move_table_class_init (OfMoveTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_move_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = of_move_table_finalize;
  activated_signal = g_signal_new ("move-activated", OF_TYPE_MOVE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  g_type_ensure (OF_TYPE_TAB_STOP);
  gtk_widget_class_set_css_name (widget_class, "movetable");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-move-table.ui");
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, games_heading);
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, results_heading);
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, list);
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, move_column);
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, games_column);
  gtk_widget_class_bind_template_child (widget_class, OfMoveTable, star_column);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
of_move_table_init (OfMoveTable *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (OfMoveRow));
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cells));
  gtk_widget_init_template (GTK_WIDGET (self));
}
