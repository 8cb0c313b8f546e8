#include "of-worker.h"

#include <assert.h>

static bool
is_in (const OfWorker *worker, int ply, uint64_t id)
{
  return atomic_load_explicit (&worker->path[ply], memory_order_relaxed) == id;
}

bool
of_worker_is_taken (const OfWorker *worker, uint64_t id)
{
  for (int i = 0; i < worker->mate_count; i++)
    if (is_in (&worker->mates[i], worker->ply + 1, id))
      return true;
  return false;
}

void
of_worker_enter (OfWorker *worker, uint64_t id)
{
  assert (worker->ply + 2 < OF_MAX_SHARED_PLY);
  atomic_store_explicit (&worker->path[++worker->ply], id, memory_order_relaxed);
}

bool
of_worker_leave (OfWorker *worker)
{
  int ply = worker->ply;
  int recalled_to = atomic_load (&worker->recalled_to);

  /* A recall can come just after its node was left. It then costs one repeated search. */
  if (recalled_to == ply &&
      atomic_compare_exchange_strong (&worker->recalled_to, &recalled_to, OF_NOT_RECALLED))
    return false;

  uint64_t id = atomic_load_explicit (&worker->path[ply], memory_order_relaxed);
  atomic_store_explicit (&worker->path[ply], 0, memory_order_relaxed);
  if (recalled_to > ply)
    for (int i = 0; i < worker->mate_count; i++)
      if (is_in (&worker->mates[i], ply, id))
        of_worker_recall (&worker->mates[i], ply);
  worker->ply--;
  return true;
}

void
of_worker_recall (OfWorker *worker, int ply)
{
  int current = atomic_load (&worker->recalled_to);

  while (ply < current && !atomic_compare_exchange_weak (&worker->recalled_to, &current, ply))
    continue;
}
