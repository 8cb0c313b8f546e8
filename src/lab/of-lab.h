/* The commands of outflank-lab, and what they share. The lab is for developers, so it is not
 * translated. */

#pragma once

#include "of-searcher-autoptr.h"
#include "of-weights.h"

#include <gio/gio.h>

/* Each takes the arguments from its own name on. */
gboolean of_lab_self_play (char **arguments, GError **error);
gboolean of_lab_train (char **arguments, GError **error);
gboolean of_lab_calibrate (char **arguments, GError **error);
gboolean of_lab_guide (char **arguments, GError **error);
gboolean of_lab_book (char **arguments, GError **error);
gboolean of_lab_bench (char **arguments, GError **error);
gboolean of_lab_latency (char **arguments, GError **error);
gboolean of_lab_positions (char **arguments, GError **error);
gboolean of_lab_endgames (char **arguments, GError **error);
gboolean of_lab_accuracy (char **arguments, GError **error);
gboolean of_lab_lessons (char **arguments, GError **error);
gboolean of_lab_library (char **arguments, GError **error);
gboolean of_lab_user_book (char **arguments, GError **error);
gboolean of_lab_losses (char **arguments, GError **error);
gboolean of_lab_causes (char **arguments, GError **error);
gboolean of_lab_repair (char **arguments, GError **error);
gboolean of_lab_match (char **arguments, GError **error);
gboolean of_lab_ladder (char **arguments, GError **error);

/* Sets a usage error that says `rule`, unless it `holds`. */
gboolean of_lab_require (gboolean holds, const char *rule, GError **error);

/* Parses `arguments` and returns those that are not options, of which there must be from `least`
 * to `most`. */
GStrv of_lab_parse (char **arguments, const char *usage, const GOptionEntry *entries, guint least,
                    guint most, GError **error);

/* A checked copy of a weights file, or of the built-in weights if `path` is NULL. */
OfWeights *of_lab_load_weights (const char *path, GError **error);

gboolean of_lab_save_weights (OfWeights *weights, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfWeights, g_aligned_free)

/* With what of_lab_load_weights() gives. */
OfSearcher *of_lab_searcher_new (const char *weights_path, int threads, int hash_mb,
                                 GError **error);
