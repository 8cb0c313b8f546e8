#include "of-book-dialog.h"

#include "of-dialogs.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define USUAL_MOVES 20

static void
on_confirmed (OfPage *page, const char *response, AdwMessageDialog *dialog)
{
  GtkSpinButton *moves = GTK_SPIN_BUTTON (adw_message_dialog_get_extra_child (dialog));

  gtk_spin_button_update (moves);
  of_page_switch (page, "study");
  gtk_widget_activate_action (GTK_WIDGET (page), "study.show-openings", NULL);
  of_user_book_add_from_library (of_context_get_book (of_page_get_context (page)),
                                 g_object_get_data (G_OBJECT (dialog), "games"),
                                 gtk_spin_button_get_value_as_int (moves));
}

void
of_book_dialog_show (OfPage *page, GArray *games)
{
  g_autofree char *body =
      games->len == 1
          ? g_strdup (_ ("How many moves of this game should your opening book get?"))
          : g_strdup_printf (
                ngettext ("How many moves of %'u game should your opening book get?",
                          "How many moves of these %'u games should your opening book get?",
                          games->len),
                games->len);
  AdwMessageDialog *dialog = of_question_new (GTK_WIDGET (page), _ ("Add to the Book"), body);
  GtkWidget *moves = gtk_spin_button_new_with_range (1, OF_SQUARE_COUNT - 4, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (moves), USUAL_MOVES);
  of_spin_button_activate_default (GTK_SPIN_BUTTON (moves));
  g_object_set_data_full (G_OBJECT (dialog), "games", g_array_ref (games),
                          (GDestroyNotify) g_array_unref);
  of_question_add_field (dialog, moves, _ ("Moves of Each Game"), _ ("_Add"));
  of_follow (page, dialog, "response::accept", on_confirmed);
  gtk_window_present (GTK_WINDOW (dialog));
}
