#include "of-thread.h"

#include <assert.h>

static bool
is_in (const OfThread *thread, int ply, uint64_t id)
{
  return atomic_load_explicit (&thread->path[ply], memory_order_relaxed) == id;
}

static _Atomic uint64_t *
presence_at (const OfThread *thread, uint64_t id)
{
  return &thread->presence[(id + (id >> 16)) % OF_PRESENCE_SLOTS];
}

/* Takes bits off `suspects` until one stands for a thread that is in the node, or else NULL. */
static OfThread *
find_mate (const OfThread *thread, uint64_t *suspects, int ply, uint64_t id)
{
  while (*suspects != 0)
    {
      int first = __builtin_ctzll (*suspects);

      *suspects &= *suspects - 1;
      for (int i = first; i < thread->mate_count; i += OF_PRESENCE_BITS)
        if (is_in (&thread->mates[i], ply, id))
          return &thread->mates[i];
    }
  return NULL;
}

bool
of_thread_is_taken (const OfThread *thread, uint64_t id)
{
  uint64_t suspects = atomic_load_explicit (presence_at (thread, id), memory_order_relaxed);

  return find_mate (thread, &suspects, thread->ply + 1, id) != NULL;
}

void
of_thread_enter (OfThread *thread, uint64_t id)
{
  assert (thread->ply + 2 < OF_MAX_SHARED_PLY);
  atomic_store_explicit (&thread->path[++thread->ply], id, memory_order_relaxed);
  atomic_fetch_or_explicit (presence_at (thread, id), thread->presence_bit, memory_order_relaxed);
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

  uint64_t suspects = atomic_fetch_and_explicit (presence_at (thread, id), ~thread->presence_bit,
                                                 memory_order_relaxed);
  for (OfThread *mate; recalled_to > ply && (mate = find_mate (thread, &suspects, ply, id));)
    of_thread_recall (mate, ply);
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
