/* For the layers that use GLib, which the engine itself does not. */

#pragma once

#include "of-searcher.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfSearcher, of_searcher_free)
