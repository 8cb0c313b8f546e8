/* What the monkey finds in the stores when it starts, and what must hold of them when it ends. */

#pragma once

#include "of-context.h"

/* Imported games of Ann and Ben, an unfinished game (-1), a study (-2), a repertoire, a book and a
 * list of starts. */
void monkey_data_seed (OfContext *context);

/* Does one of the things that the window would ask for a file for, and says which. */
const char *monkey_data_use_file (OfContext *context, GRand *rand);

/* Stops the book's task. */
void monkey_data_check (OfContext *context);
