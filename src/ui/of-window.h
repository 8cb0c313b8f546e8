/* The main window: a header bar and keys around the pages.
 *
 * Actions: win.page (the visible page's name), win.import and win.collections (Games' own, from any
 * page), win.preferences, win.shortcuts, win.help, win.about.
 */

#pragma once

#include "of-page.h"

#define OF_TYPE_WINDOW (of_window_get_type ())
G_DECLARE_FINAL_TYPE (OfWindow, of_window, OF, WINDOW, AdwApplicationWindow)

OfWindow *of_window_new (GtkApplication *application, OfContext *context);

/* A page is built, and its actions appear, when it is first asked for or shown. */
OfPage *of_window_get_page (OfWindow *self, const char *name);

/* Makes the page visible, and returns it. */
OfPage *of_window_show_page (OfWindow *self, const char *name);

OfPage *of_window_get_visible_page (OfWindow *self);
