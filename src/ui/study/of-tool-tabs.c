#include "of-tool-tabs.h"

#include "of-button-row.h"
#include "of-explorer.h"
#include "of-widgets.h"

struct _OfToolTabs
{
  GtkBox parent_instance;

  GtkToggleButton *tabs[OF_N_TOOLS];
  GtkWidget *back_button;
  GtkWidget *analysis;
  OfExplorer *explorer;

  OfStudyPage *page;
  OfGameView *view;
  OfTool tool;
};

G_DEFINE_FINAL_TYPE (OfToolTabs, of_tool_tabs, GTK_TYPE_BOX)

static guint toggled_signal;

OfTool
of_tool_tabs_get_tool (OfToolTabs *self)
{
  return self->tool;
}

void
of_tool_tabs_choose (OfToolTabs *self, OfTool tool)
{
  gtk_toggle_button_set_active (self->tabs[tool], TRUE);
}

static void
on_game_activated (OfToolTabs *self, OfGameId id)
{
  of_desk_visit (of_study_page_get_desk (self->page), id);
}

static void
leave_game (OfToolTabs *self)
{
  if (of_desk_go_home (of_study_page_get_desk (self->page)))
    of_tool_tabs_choose (self, OF_TOOL_OPENINGS);
}

static void
on_tab_toggled (OfToolTabs *self, GtkToggleButton *tab)
{
  if (self->page == NULL || !gtk_toggle_button_get_active (tab))
    return;
  for (OfTool tool = 0; tool < OF_N_TOOLS; tool++)
    if (self->tabs[tool] == tab)
      self->tool = tool;

  if (self->tool == OF_TOOL_ANALYSIS)
    g_object_set (self->view, "analyzing", TRUE, NULL);
  if (self->tool == OF_TOOL_OPENINGS && self->explorer == NULL)
    {
      self->explorer = of_explorer_new (of_page_get_context (OF_PAGE (self->page)),
                                        of_game_view_get_analysis (self->view));
      g_signal_connect_swapped (self->explorer, "game-activated", G_CALLBACK (on_game_activated),
                                self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->explorer));
    }
  if (self->explorer != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->explorer), self->tool == OF_TOOL_OPENINGS);
  gtk_widget_set_visible (self->analysis, self->tool == OF_TOOL_ANALYSIS);
  g_signal_emit (self, toggled_signal, 0);
}

/* Behind another tool the analysis goes on, with its values on the board. */
static void
follow_analysis (OfToolTabs *self)
{
  if (of_game_view_is_analyzing (self->view))
    of_tool_tabs_choose (self, OF_TOOL_ANALYSIS);
  else if (self->tool == OF_TOOL_ANALYSIS)
    of_tool_tabs_choose (self, OF_TOOL_REVIEW);
}

/* Whoever opens a reviewed game, or starts a review, wants to see that. */
static void
follow_review (OfToolTabs *self)
{
  if (of_study_get_review (of_study_page_get_study (self->page)) != NULL)
    of_tool_tabs_choose (self, OF_TOOL_REVIEW);
}

static void
on_running_changed (OfToolTabs *self, GParamSpec *property, OfReviewTask *task)
{
  if (of_review_task_is_running (task))
    follow_review (self);
}

static void
show_explorer (OfToolTabs *self)
{
  of_game_view_reveal_side_pane (self->view);
  of_tool_tabs_choose (self, OF_TOOL_OPENINGS);
  gtk_widget_grab_focus (GTK_WIDGET (self->explorer));
}

static void
toggle_explorer (OfToolTabs *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->tool == OF_TOOL_OPENINGS)
    of_tool_tabs_choose (self, OF_TOOL_REVIEW);
  else
    show_explorer (self);
}

void
of_tool_tabs_set_up (OfToolTabs *self, OfStudyPage *page, OfGameView *view)
{
  static const OfAction entries[] = {
    { "explorer", G_CALLBACK (toggle_explorer), "studying" },
    { "show-openings", G_CALLBACK (show_explorer), "studying" },
    { "leave-game", G_CALLBACK (leave_game), "visiting" },
    { NULL },
  };
  OfDesk *desk = of_study_page_get_desk (page);
  OfStudy *study = of_desk_get_study (desk);

  self->page = page;
  self->view = view;
  self->analysis = of_game_view_move_analysis (view, GTK_BOX (self));
  gtk_widget_hide (self->analysis);
  of_actions_add (of_page_get_actions (OF_PAGE (page)), entries, self, desk);
  of_bind (desk, "visiting", self->back_button, "visible");
  of_follow (self, view, "notify::analyzing", follow_analysis);
  of_follow (self, study, "replaced", follow_review);
  of_follow (self, of_study_get_review_task (study), "notify::running", on_running_changed);
  follow_analysis (self);
}

static void
of_tool_tabs_class_init (OfToolTabsClass *klass)
{
  static const char *const ids[OF_N_TOOLS] = { "review_tab", "analysis_tab", "openings_tab" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  toggled_signal = g_signal_new ("toggled", OF_TYPE_TOOL_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (OF_TYPE_BUTTON_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-tool-tabs.ui");
  for (OfTool tool = 0; tool < OF_N_TOOLS; tool++)
    gtk_widget_class_bind_template_child_full (widget_class, ids[tool], FALSE,
                                               G_STRUCT_OFFSET (OfToolTabs, tabs) +
                                                   tool * sizeof (gpointer));
  gtk_widget_class_bind_template_child (widget_class, OfToolTabs, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
}

static void
of_tool_tabs_init (OfToolTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
