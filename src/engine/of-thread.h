/* One thread's part in a search, after Jean-Christophe Weill's ABDADA (1996).
 *
 * All threads search the same tree and share results through the hash table. Each publishes the
 * nodes that it is in. Once the first move at a node has failed to cut off, a thread puts off the
 * moves that another is busy with, so they spread over the rest and then help each other finish.
 * Whoever completes a node calls the others out of it. Nobody ever waits. */

#pragma once

#include "of-hash.h"
#include "of-leaf-cache.h"
#include "of-tables.h"

#include <limits.h>

enum
{
  OF_MAX_SHARED_PLY = 256, /* moves, passes, and searches nested for ordering and pruning */
  OF_NOT_RECALLED = INT_MAX,
  OF_EVALUATION_CACHE_BITS = 15,
  OF_GAIN_BITS = 12,
  OF_PRESENCE_SLOTS = 1 << 14,
  OF_PRESENCE_BITS = 64,
};

typedef struct OfTeam OfTeam;
typedef struct OfThread OfThread;

struct OfThread
{
  const OfTables *tables;
  OfHash hash;
  OfScoring scoring;

  uint64_t nodes;     /* boards reached by a move or a pass, those only evaluated included */
  uint64_t next_poll; /* when to look at the limits again */
  uint64_t polled;    /* the nodes that the team has been told of */
  uint64_t guesses;   /* pruned nodes; a search that adds none is exact */

  OfTeam *team;
  OfThread *mates; /* the whole team, this one included */
  int mate_count;  /* 1 while it searches alone */

  /* The team's index to the paths, which spares looking at all of them: by a node's id, the threads
   * that may be in it. A bit stands for every thread with that number, modulo OF_PRESENCE_BITS. */
  _Atomic uint64_t *presence;
  uint64_t presence_bit;

  int ply;
  _Alignas(64) atomic_int recalled_to; /* unwind to this ply; 0 ends the task */
  _Alignas(64) _Atomic uint64_t path[OF_MAX_SHARED_PLY];

  int16_t gains[1 << OF_GAIN_BITS]; /* see of-midgame.c */
  uint64_t evaluations[1 << OF_EVALUATION_CACHE_BITS];
  OfLeafCache leaves;
};

/* Looks at the limits of the search, and recalls every thread if one is reached. */
void of_thread_poll (OfThread *thread);

/* Whether results are void from here on: they must not be used or stored. */
static inline bool
of_thread_is_recalled (OfThread *thread)
{
  return atomic_load_explicit (&thread->recalled_to, memory_order_relaxed) <= thread->ply;
}

static inline bool
of_thread_must_return (OfThread *thread)
{
  if (thread->nodes >= thread->next_poll)
    of_thread_poll (thread);
  return of_thread_is_recalled (thread);
}

/* What tells one piece of work from another. */
static inline uint64_t
of_node_id (OfHashKey key, int draft, int alpha)
{
  return key.check + ((uint64_t) draft << 16) + (uint64_t) alpha;
}

/* Whether another thread is in the child node `id`. */
bool of_thread_is_taken (const OfThread *thread, uint64_t id);

void of_thread_enter (OfThread *thread, uint64_t id);

/* Returns false, and stays in the node, if another thread finished it first: searching it again
 * then finds that thread's result. */
bool of_thread_leave (OfThread *thread);

void of_thread_recall (OfThread *thread, int ply);
