#include "of-dialogs.h"

#include "of-old-adwaita.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *widget;
  OfFileFunc chosen;
  OfFilesFunc several_chosen;
} Request;

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
of_window_fit_parent (GtkWindow *window)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));
  int width;
  int height;

  if (parent == NULL || gtk_widget_get_width (parent) == 0)
    return;
  gtk_window_get_default_size (window, &width, &height);
  gtk_window_set_default_size (window, MIN (width, gtk_widget_get_width (parent)),
                               MIN (height, gtk_widget_get_height (parent)));
}

void
of_spin_button_activate_default (GtkSpinButton *button)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

GtkWindow *
of_dialog_new (GtkWindow *parent, const char *title, GtkWidget *content, int width, int height)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *window = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box,
                                    "transient-for", parent, "modal", TRUE, "destroy-with-parent",
                                    TRUE, "default-width", width, "default-height", height, NULL);

  gtk_box_append (box, adw_header_bar_new ());
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (box, content);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  of_window_fit_parent (GTK_WINDOW (window));
  return GTK_WINDOW (window);
}

static void
offer (AdwMessageDialog *alert, const char *verb)
{
  adw_message_dialog_add_response (alert, "accept", verb);
  adw_message_dialog_set_response_appearance (alert, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (alert, "accept");
}

GObject *
of_alert_offer (GtkWidget *widget, const char *heading, const char *body, const char *label)
{
  AdwMessageDialog *alert = of_message_dialog_new (window_of (widget), heading, body);

  adw_message_dialog_add_response (alert, "close", _ ("_Close"));
  if (label != NULL)
    offer (alert, label);
  else
    adw_message_dialog_set_default_response (alert, "close");
  gtk_window_present (GTK_WINDOW (alert));
  return G_OBJECT (alert);
}

void
of_alert_show (GtkWidget *widget, const char *heading, const char *body)
{
  of_alert_offer (widget, heading, body, NULL);
}

void
of_alert_set_list (GObject *alert, const char *const *lines, guint count)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *label;
  GtkWidget *scroller;

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", lines[i]);
  label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                    "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", 120, "css-classes",
                    (const char *[]){ "card", "alert-list", NULL }, "child", label, NULL);
  /* It takes the focus, which the text cannot. */
  of_widget_set_label (scroller, text->str);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (alert), scroller);
}

AdwMessageDialog *
of_question_new (GtkWidget *widget, const char *heading, const char *body)
{
  AdwMessageDialog *question = of_message_dialog_new (window_of (widget), heading, body);

  adw_message_dialog_add_response (question, "close", _ ("_Cancel"));
  adw_message_dialog_set_default_response (question, "close");
  return question;
}

void
of_question_add_field (AdwMessageDialog *question, GtkWidget *field, const char *name,
                       const char *verb)
{
  of_widget_set_label (field, name);
  adw_message_dialog_set_extra_child (question, field);
  offer (question, verb);
}

void
of_question_add_choice (AdwMessageDialog *question, GtkStringList *titles, guint chosen,
                        const char *name, const char *verb)
{
  GtkWidget *field = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (field), chosen);
  of_question_add_field (question, field, name, verb);
}

guint
of_question_get_choice (AdwMessageDialog *question)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (adw_message_dialog_get_extra_child (question)));
}

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;

  if (file != NULL && gtk_widget_get_root (request->widget) != NULL)
    {
      if (request->chosen != NULL)
        request->chosen (request->widget, file);
      else
        request->several_chosen (request->widget, files);
    }
  g_object_unref (request->widget);
  g_free (request);
  g_object_unref (chooser);
}

static GtkFileChooser *
new_chooser (GtkWidget *widget, const char *title, GtkFileChooserAction action, Request request)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window_of (widget), action, NULL, NULL);

  request.widget = g_object_ref (widget);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response),
                    g_memdup2 (&request, sizeof request));
  return GTK_FILE_CHOOSER (chooser);
}

void
of_choose_file_to_open (GtkWidget *widget, const char *title, OfFileFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, (Request){ .chosen = chosen })));
}

void
of_choose_file_to_save (GtkWidget *widget, const char *title, const char *name, OfFileFunc chosen)
{
  GtkFileChooser *chooser =
      new_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, (Request){ .chosen = chosen });

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
of_choose_files (GtkWidget *widget, const char *title, GtkFileChooserAction action,
                 OfFilesFunc chosen)
{
  GtkFileChooser *chooser =
      new_chooser (widget, title, action, (Request){ .several_chosen = chosen });

  gtk_file_chooser_set_select_multiple (chooser, action == GTK_FILE_CHOOSER_ACTION_OPEN);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
