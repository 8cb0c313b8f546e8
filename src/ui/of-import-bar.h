/* Shows an import while it runs, and how it ended. */

#pragma once

#include <adwaita.h>

#define OF_TYPE_IMPORT_BAR (of_import_bar_get_type ())
G_DECLARE_FINAL_TYPE (OfImportBar, of_import_bar, OF, IMPORT_BAR, AdwBin)
