#include "of-application.h"

#include "of-dialogs.h"
#include "of-open-game.h"
#include "of-phrases.h"
#include "of-sheet-window.h"
#include "of-window.h"

#include <glib/gi18n.h>

enum
{
  CARRY_ON = -1,
  EXIT_USAGE = 2,
};

struct _OfApplication
{
  AdwApplication parent_instance;

  OfContext *context;         /* in the primary instance */
  AdwMessageDialog *question; /* weak: whether to quit */
};

G_DEFINE_FINAL_TYPE (OfApplication, of_application, ADW_TYPE_APPLICATION)

static const GOptionEntry option_entries[] = {
  { "two-players", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start a game for two people") },
  { "level", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a game against this level"), N_ ("NAME") },
  { "color", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a game in which you have this color"),
    "black|white" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { NULL },
};

/* NULL if they are in order. */
static char *
find_fault_in_options (GVariantDict *options)
{
  const char *level = NULL;
  const char *color = NULL;

  g_variant_dict_lookup (options, "level", "&s", &level);
  g_variant_dict_lookup (options, "color", "&s", &color);
  if (level != NULL && of_level_find (level) == NULL)
    {
      g_autoptr (GString) names = g_string_new (NULL);

      for (int i = 0; i < of_level_count (); i++)
        g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", of_level_name (of_level_nth (i)));
      return g_strdup_printf (_ ("There is no level “%s”. The levels are: %s"), level, names->str);
    }
  if (color != NULL && !g_str_equal (color, "black") && !g_str_equal (color, "white"))
    return g_strdup_printf (_ ("The color must be “black” or “white”, not “%s”"), color);
  if (g_variant_dict_contains (options, "two-players") && (level != NULL || color != NULL))
    return g_strdup (_ ("--level and --color are for games against the computer"));
  return NULL;
}

static int
of_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree char *fault = find_fault_in_options (options);

  if (fault != NULL)
    {
      g_printerr ("outflank: %s\n", fault);
      return EXIT_USAGE;
    }
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("outflank %s\n", OF_VERSION);
      return EXIT_SUCCESS;
    }
  return CARRY_ON;
}

static void
destroy_windows (GtkApplication *application)
{
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
}

static gboolean
quit_later (gpointer application)
{
  destroy_windows (application);
  return G_SOURCE_REMOVE;
}

static void
forget_question (OfApplication *self)
{
  g_clear_weak_pointer (&self->question);
}

/* The question is still using its window. */
static void
on_quit_accepted (OfApplication *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, quit_later, g_object_ref (self), g_object_unref);
}

static OfSheetWindow *
find_unsaved_sheet (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    if (OF_IS_SHEET_WINDOW (window->data) && gtk_widget_get_visible (window->data) &&
        of_sheet_window_describe_loss (window->data) != NULL)
      return window->data;
  return NULL;
}

/* NULL if quitting would lose nothing. `sheet` may be NULL. */
static char *
describe_loss (OfApplication *self, OfSheetWindow *sheet)
{
  char *text = sheet != NULL ? g_strdup (of_sheet_window_describe_loss (sheet)) : NULL;

  if (of_context_secure (self->context))
    return text;
  text = of_phrase_join (
      text, g_strdup (of_journal_get_trouble (of_context_get_journal (self->context))));
  return of_phrase_join (
      text, g_strdup (_ ("To keep a study or a game, cancel and save it to a file elsewhere.")));
}

/* Returns whether it had to. */
static gboolean
ask_before_losing (OfApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));
  OfSheetWindow *sheet = find_unsaved_sheet ();
  g_autofree char *body = window != NULL ? describe_loss (self, sheet) : NULL;

  if (body == NULL)
    return FALSE;
  if (self->question == NULL)
    {
      GtkWidget *front = sheet != NULL ? GTK_WIDGET (sheet) : GTK_WIDGET (window);

      g_set_weak_pointer (&self->question,
                          of_question_new (front, _ ("Quit Without Saving?"), body));
      adw_message_dialog_add_response (self->question, "quit", _ ("_Quit Anyway"));
      adw_message_dialog_set_response_appearance (self->question, "quit", ADW_RESPONSE_DESTRUCTIVE);
      g_signal_connect_swapped (self->question, "response::quit", G_CALLBACK (on_quit_accepted),
                                self);
      g_signal_connect_swapped (self->question, "response", G_CALLBACK (forget_question), self);
    }
  gtk_window_present (GTK_WINDOW (self->question));
  return TRUE;
}

static OfWindow *
present_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    {
      window = GTK_WINDOW (
          of_window_new (GTK_APPLICATION (application), OF_APPLICATION (application)->context));
      g_signal_connect_swapped (window, "close-request", G_CALLBACK (ask_before_losing),
                                application);
    }
  gtk_window_present (window);
  return OF_WINDOW (window);
}

static void
of_application_activate (GApplication *application)
{
  present_window (application);
}

static void
start_requested_game (OfWindow *window, GSettings *settings, GVariantDict *options)
{
  static const char *const choices[] = { "level", "color" }; /* options and keys alike */
  gboolean two_players = g_variant_dict_contains (options, "two-players");
  gboolean requested = two_players;

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      const char *value;

      if (!g_variant_dict_lookup (options, choices[i], "&s", &value))
        continue;
      g_settings_set_string (settings, choices[i], value);
      requested = TRUE;
    }
  if (!requested)
    return;
  g_settings_set_boolean (settings, "two-players", two_players);
  of_window_show_page (window, "play");
  gtk_widget_activate_action (GTK_WIDGET (window), "play.new", NULL);
}

static int
of_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);

  if (arguments[0] != NULL && arguments[1] != NULL && arguments[2] != NULL)
    {
      g_application_command_line_printerr (command_line, _ ("outflank: Unexpected argument “%s”\n"),
                                           arguments[2]);
      return EXIT_USAGE;
    }

  OfWindow *window = present_window (application);

  start_requested_game (window, of_context_get_settings (OF_APPLICATION (application)->context),
                        g_application_command_line_get_options_dict (command_line));
  if (arguments[0] != NULL && arguments[1] != NULL)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, arguments[1]);

      of_open_game_file (window, file);
    }
  return EXIT_SUCCESS;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  if (!ask_before_losing (application))
    destroy_windows (application);
}

static void
of_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };

  G_APPLICATION_CLASS (of_application_parent_class)->startup (application);
  g_set_application_name (_ ("Outflank"));
  OF_APPLICATION (application)->context = of_context_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
}

static void
of_application_shutdown (GApplication *application)
{
  of_context_close (OF_APPLICATION (application)->context);
  G_APPLICATION_CLASS (of_application_parent_class)->shutdown (application);
}

static void
of_application_finalize (GObject *object)
{
  forget_question (OF_APPLICATION (object));
  g_clear_object (&OF_APPLICATION (object)->context);
  G_OBJECT_CLASS (of_application_parent_class)->finalize (object);
}

static void
of_application_class_init (OfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_application_finalize;
  application_class->handle_local_options = of_application_handle_local_options;
  application_class->startup = of_application_startup;
  application_class->shutdown = of_application_shutdown;
  application_class->activate = of_application_activate;
  application_class->command_line = of_application_command_line;
}

static void
of_application_init (OfApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), option_entries);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
}

GApplication *
of_application_new (void)
{
  return g_object_new (OF_TYPE_APPLICATION, "application-id", OF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

OfContext *
of_application_get_context (OfApplication *self)
{
  return self->context;
}
