#pragma once

#include <glib.h>
#include <stdint.h>

/* What each fuzz-NAME.c defines, for libFuzzer or replay.c to call. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A path in a folder that is removed at exit. */
char *scratch_path (const char *name);

/* Removes a file, or a folder and all that is in it. */
void scratch_remove (const char *path);

/* Saves `data` in the scratch folder, and returns its path. */
char *scratch_save (const char *name, const uint8_t *data, size_t size);

/* `data` up to its first NUL, made valid UTF-8 as GTK and GSettings would. */
char *text_of (const uint8_t *data, size_t size);
