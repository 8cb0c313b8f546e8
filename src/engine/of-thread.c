#include "of-thread.h"

#include <assert.h>

static bool
is_in (const OfThread *thread, int ply, uint64_t id)
{
  return atomic_load_explicit (&thread->path[ply], memory_order_relaxed) == id;
}

bool
of_thread_is_taken (const OfThread *thread, uint64_t id)
{
  for (int i = 0; i < thread->mate_count; i++)
    if (is_in (&thread->mates[i], thread->ply + 1, id))
      return true;
  return false;
}

void
of_thread_enter (OfThread *thread, uint64_t id)
{
  assert (thread->ply + 2 < OF_MAX_SHARED_PLY);
  atomic_store_explicit (&thread->path[++thread->ply], id, memory_order_relaxed);
}

bool
of_thread_leave (OfThread *thread)
{
  int ply = thread->ply;
  int recalled_to = atomic_load (&thread->recalled_to);

  /* A recall can come just after its node was left. It then costs one repeated search. */
  if (recalled_to == ply &&
      atomic_compare_exchange_strong (&thread->recalled_to, &recalled_to, OF_NOT_RECALLED))
    return false;

  uint64_t id = atomic_load_explicit (&thread->path[ply], memory_order_relaxed);
  atomic_store_explicit (&thread->path[ply], 0, memory_order_relaxed);
  if (recalled_to > ply)
    for (int i = 0; i < thread->mate_count; i++)
      if (is_in (&thread->mates[i], ply, id))
        of_thread_recall (&thread->mates[i], ply);
  thread->ply--;
  return true;
}

void
of_thread_recall (OfThread *thread, int ply)
{
  int current = atomic_load (&thread->recalled_to);

  while (ply < current && !atomic_compare_exchange_weak (&thread->recalled_to, &current, ply))
    continue;
}
