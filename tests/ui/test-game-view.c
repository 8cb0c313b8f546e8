#include "of-game-view.h"
#include "windows.h"

/* A page is shown and its side pane toggled within one frame, as by two quick keys. */
static void
test_side_pane_toggled_before_the_first_layout (void)
{
  GtkWindow *window = window_open (NULL);
  GtkWidget *view = g_object_new (OF_TYPE_GAME_VIEW, NULL);
  AdwFlap *flap = ADW_FLAP (widget_find (view, "AdwFlap"));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  adw_flap_set_fold_policy (flap, ADW_FLAP_FOLD_POLICY_NEVER);
  of_game_view_add_actions (OF_GAME_VIEW (view), G_ACTION_MAP (actions));
  gtk_window_set_child (window, view);
  g_action_group_activate_action (G_ACTION_GROUP (actions), "side-pane", NULL);
  while (adw_flap_get_reveal_progress (flap) > 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (adw_flap_get_reveal_progress (flap), ==, 0);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/game-view/side-pane-toggled-before-the-first-layout",
                   test_side_pane_toggled_before_the_first_layout);
  return g_test_run ();
}
