/* For the fuzzers of stored data: the whole model, on a data folder in the scratch folder. */

#pragma once

#include "of-context.h"

/* The data folder, which need not exist yet. */
char *launch_folder (void);

OfContext *launch (void);

/* Reads all that is stored as the pages would, quits, and removes the data and the settings. */
void use_and_forget (OfContext *context);
