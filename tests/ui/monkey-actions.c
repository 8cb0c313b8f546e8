/* How the monkey chooses among actions, and knows which it has reached. */

#include "monkey.h"

#define NAME_KEY "monkey-name"

/* What the window offers only deep in a list or a pane. See monkey_data_seed() for the games. */
static const char *const targets[] = {
  "games.claim-game(int64 1)",
  "games.delete-game(int64 -2)",
  "games.drill-game(int64 -2)",
  "games.open-game(int64 1)",
  "games.player::Ben",
  "games.player::Nobody",
  "play.continue(int64 -1)",
  "study.choose-move(19)",
  "study.choose-move(37)",
  "study.choose-move(43)",
  "study.choose-study::white",
  "study.drill-repertoire::black",
  "study.open-repertoire::white",
  "train.unit(1)",
};

static int
uses_of (Monkey *monkey, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (monkey->uses, name));
}

static void
add_uses (Monkey *monkey, const char *name, int count)
{
  g_hash_table_insert (monkey->uses, (char *) g_intern_string (name),
                       GINT_TO_POINTER (uses_of (monkey, name) + count));
}

gboolean
on_any_action (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer monkey)
{
  const char *name = g_object_get_data (g_value_get_object (values), NAME_KEY);

  if (name != NULL)
    add_uses (monkey, name, 1);
  return TRUE;
}

GAction *
find_action (Monkey *monkey, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, ".", 2);

  if (!g_strv_contains (page_names, parts[0]))
    return NULL;
  return g_action_map_lookup_action (
      of_page_get_actions (of_window_get_page (monkey->window, parts[0])), parts[1]);
}

/* Adds to `offers`, which has detailed names, unless the action is disabled. */
static void
offer (Monkey *monkey, GPtrArray *offers, const char *name, GVariant *target)
{
  GAction *action = find_action (monkey, name);

  if (!leaves_the_app (name) && (action == NULL || g_action_get_enabled (action)))
    g_ptr_array_add (offers, g_action_print_detailed_name (name, target));
}

/* Half the time, one of those that have been used least. */
static void
take_offer (Monkey *monkey, GtkWidget *widget, GPtrArray *offers)
{
  guint tries = below (monkey, 2) == 0 ? 1 : offers->len;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (offers->len == 0)
    return;
  for (guint i = 0; i < tries; i++)
    {
      g_autofree char *other = NULL;
      g_autoptr (GVariant) other_target = NULL;

      g_assert_true (g_action_parse_detailed_name (offers->pdata[below (monkey, offers->len)],
                                                   &other, &other_target, NULL));
      if (name != NULL && uses_of (monkey, other) >= uses_of (monkey, name))
        continue;
      g_free (name);
      g_clear_pointer (&target, g_variant_unref);
      name = g_steal_pointer (&other);
      target = g_steal_pointer (&other_target);
    }

  g_autofree char *detailed = g_action_print_detailed_name (name, target);

  g_test_message ("%s", detailed);
  add_uses (monkey, name, 1);
  gtk_widget_activate_action_variant (widget, name, target);
}

static void
offer_menu (Monkey *monkey, GPtrArray *offers, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, "target", NULL);
      g_autofree char *name = NULL;

      if (g_menu_model_get_item_attribute (menu, i, "action", "s", &name))
        offer (monkey, offers, name, target);
      while (g_menu_link_iter_next (links))
        {
          g_autoptr (GMenuModel) linked = g_menu_link_iter_get_value (links);

          offer_menu (monkey, offers, linked);
        }
    }
}

/* Most menus are made when they are opened. */
void
use_menu (Monkey *monkey, GtkWidget *button)
{
  g_autoptr (GPtrArray) offers = g_ptr_array_new_with_free_func (g_free);

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  offer_menu (monkey, offers, gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  take_offer (monkey, button, offers);
}

void
activate_action (Monkey *monkey)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (monkey->window), "page");
  const char *page_name = g_variant_get_string (state, NULL);
  OfPage *page = of_window_get_page (monkey->window, page_name);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (of_page_get_actions (page)));
  g_autoptr (GPtrArray) offers = g_ptr_array_new_with_free_func (g_free);

  for (char **short_name = names; *short_name != NULL; short_name++)
    {
      g_autofree char *name = g_strconcat (page_name, ".", *short_name, NULL);
      GAction *action = find_action (monkey, name);

      add_uses (monkey, name, 0);
      g_object_set_data (G_OBJECT (action), NAME_KEY, (char *) g_intern_string (name));
      if (g_action_get_parameter_type (action) == NULL)
        offer (monkey, offers, name, NULL);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_str_has_prefix (targets[i], page_name))
      g_ptr_array_add (offers, g_strdup (targets[i]));
  offer_menu (monkey, offers, of_page_get_menu (page));
  take_offer (monkey, GTK_WIDGET (monkey->window), offers);
}

void
list_unreached (Monkey *monkey)
{
  GList *names = g_list_sort (g_hash_table_get_keys (monkey->uses), (GCompareFunc) strcmp);
  g_autoptr (GString) unreached = g_string_new (NULL);

  for (GList *link = names; link != NULL; link = link->next)
    if (uses_of (monkey, link->data) == 0 && !leaves_the_app (link->data))
      g_string_append_printf (unreached, " %s", (char *) link->data);
  g_test_message ("Of %u actions, never reached:%s", g_list_length (names), unreached->str);
  g_list_free (names);
}
