#include "of-core.h"

#define QUOTE(name) #name
#define QUOTE_EXPANDED(name) QUOTE (name)

const OfKernel OF_PER_KERNEL (of_kernel) = {
  .name = QUOTE_EXPANDED (OF_KERNEL),
  .moves = of_ops_moves,
  .flips = of_ops_flips,
  .evaluate = of_evaluate,
  .midgame = of_midgame_search,
  .endgame = of_endgame_search,
};
