/* The order of moves in the solver, which decides the size of its tree. */

#pragma once

#include "of-core.h"

/* With fewer empty squares than this the network costs more than it saves. */
#define OF_MIN_EVALUATED_EMPTIES 14

#define of_order_by_guide OF_PER_KERNEL (of_order_by_guide)
#define of_order_by_network OF_PER_KERNEL (of_order_by_network)

/* Sets the priorities of moves that have to score above `alpha`. `hopeful` says whether one of
 * them is expected to. */
void of_order_by_guide (OfThread *thread, OfChild *children, int count, int alpha, bool hopeful);

/* Refines those priorities. `threshold` is the value that the moves have to beat. */
void of_order_by_network (OfThread *thread, OfChild *children, int count, int threshold);
