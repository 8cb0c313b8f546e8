/* Runs the real outflank-lab, in a folder of the test's own. */

#pragma once

#include "run.h"

/* Adds a test that runs in an empty working folder. Needs G_TEST_OPTION_ISOLATE_DIRS. */
void lab_add_test (const char *path, GTestFunc test);

/* The output of a run that must succeed. */
char *lab_run (const char *arguments);

/* The number that follows the first `label` in `output`. */
double lab_figure (const char *output, const char *label);

void lab_write (const char *path, const char *text);

GBytes *lab_read (const char *path);
