/* One activity in the window: Play, for one. A page is listed in of-window.ui and brings its own
 * actions, header widgets and menu items.
 *
 * Once it is built, its actions are under its name, as in "play.undo". While it is the visible page
 * they are also "page.undo" and so on, which is what the window's keys activate.
 *
 * Properties, to be set in the page's template:
 *   header-start, header-end  Widgets for the header bar.
 *   menu                      A GMenuModel for the top of the main menu.
 */

#pragma once

#include "of-context.h"

#include <adwaita.h>

#define OF_TYPE_PAGE (of_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (OfPage, of_page, OF, PAGE, AdwBin)

/* The window calls grab_focus() when it shows a page: override it to focus the board. */
struct _OfPageClass
{
  AdwBinClass parent_class;

  /* Connects the page to its models. */
  void (*set_up) (OfPage *self, OfContext *context);

  /* Says why that action is disabled, or returns FALSE if it has no reason to give. May be NULL. */
  gboolean (*excuse) (OfPage *self, const char *action);
};

/* Call it once, when the page is in its window. */
void of_page_set_up (OfPage *self, OfContext *context);

OfContext *of_page_get_context (OfPage *self);
GActionMap *of_page_get_actions (OfPage *self);
GtkWidget *of_page_get_header_start (OfPage *self);
GtkWidget *of_page_get_header_end (OfPage *self);
GMenuModel *of_page_get_menu (OfPage *self);

/* For a key that was pressed: if the page has that action and it is disabled, says so. */
void of_page_excuse (OfPage *self, const char *action, const char *title);

/* Takes the focus from a control that has become insensitive, where keys would do nothing. */
void of_page_rescue_focus (OfPage *self);

/* Makes the page of that name visible. */
void of_page_switch (gpointer widget, const char *name);

/* Switches to Study, and returns what it shows. */
OfStudy *of_page_switch_to_study (OfPage *self);
