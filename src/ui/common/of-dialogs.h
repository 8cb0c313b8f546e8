/* Plain dialogs, alerts and file choosers. Newer GTK and libadwaita have successors to all. */

#pragma once

#include <adwaita.h>

/* A modal window that Escape closes, with `content` below its header bar. The caller presents it.
 */
GtkWindow *of_dialog_new (GtkWindow *parent, const char *title, GtkWidget *content, int width,
                          int height);

/* Makes a window that is yet to be shown open no larger than the one that it belongs to. */
void of_window_fit_parent (GtkWindow *window);

/* Presents an alert with a Close button. */
void of_alert_show (GtkWidget *widget, const char *heading, const char *body);

/* The same with a default button too, which emits response::accept from the result. */
GObject *of_alert_offer (GtkWidget *widget, const char *heading, const char *body,
                         const char *label);

/* Puts `lines`, which may be many, in a box that scrolls. */
void of_alert_set_list (GObject *alert, const char *const *lines, guint count);

/* An alert that is yet to be presented, whose default response is "close", from a Cancel button. */
AdwMessageDialog *of_question_new (GtkWidget *widget, const char *heading, const char *body);

/* Gives it a field called `name`, and a default button `verb` whose response is "accept". */
void of_question_add_field (AdwMessageDialog *question, GtkWidget *field, const char *name,
                            const char *verb);

/* The same with a drop-down list for a field. It takes the reference to `titles`. */
void of_question_add_choice (AdwMessageDialog *question, GtkStringList *titles, guint chosen,
                             const char *name, const char *verb);
guint of_question_get_choice (AdwMessageDialog *question);

/* Runs only if a file was chosen and `widget` is still in its window. */
typedef void (*OfFileFunc) (GtkWidget *widget, GFile *file);

void of_choose_file_to_open (GtkWidget *widget, const char *title, OfFileFunc chosen);

/* Proposes `name`. */
void of_choose_file_to_save (GtkWidget *widget, const char *title, const char *name,
                             OfFileFunc chosen);

/* Several files to open, or a folder. `files` are GFile. */
typedef void (*OfFilesFunc) (GtkWidget *widget, GListModel *files);
void of_choose_files (GtkWidget *widget, const char *title, GtkFileChooserAction action,
                      OfFilesFunc chosen);

/* Enter in it presses its dialog's default button. */
void of_spin_button_activate_default (GtkSpinButton *button);
