#include "of-team.h"

#include "of-memory.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum
{
  POLL_NODES = 2048,
  /* Smaller tasks are over before a sleeping thread wakes. */
  MIN_TEAM_DEPTH = 8,
  MIN_TEAM_EMPTIES = 15,

  OPEN = 1 << 30, /* in a gate */
};

/* The tasks of a search follow each other within microseconds, and waking takes a hundred. */
#define PATIENCE_SECONDS 300e-6

/* A task that threads share. Nobody waits for a helper that is slow to leave one: the next task
 * takes another place. */
typedef struct
{
  /* OPEN while helpers may join, plus how many are in it. The task changes only while this is 0. */
  atomic_int gate;
  OfTask task;
  OfBoard boards[OF_SQUARE_COUNT];

  atomic_uint handed_out;
  _Atomic uint64_t unfinished; /* a bit for each board */
  atomic_int least;            /* value * OF_SQUARE_COUNT + index */
} Share;

struct OfTeam
{
  const OfKernel *kernel;
  OfThread *threads; /* the first belongs to the caller's thread */
  int size;
  pthread_t helpers[OF_MAX_THREADS];
  int started_helpers;

  const OfSearchRequest *request;
  double start_time;
  atomic_bool enforcing;
  _Atomic uint64_t polled_nodes;
  atomic_bool stopped;

  Share *shares; /* one for each thread, so one is always free */
  Share *_Atomic current;
  atomic_bool ending; /* the caller waits for the helpers */
  atomic_bool quitting;

  pthread_mutex_t lock;
  pthread_cond_t changed;
  atomic_int sleepers;

  _Atomic uint64_t presence[OF_PRESENCE_SLOTS];
};

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double) time.tv_sec + (double) time.tv_nsec * 1e-9;
}

static void
recall_all (OfTeam *team)
{
  for (int i = 0; i < team->size; i++)
    of_thread_recall (&team->threads[i], 0);
}

static bool
limit_reached (const OfTeam *team)
{
  const OfSearchRequest *request = team->request;

  return (request->stop != NULL && atomic_load (request->stop)) ||
         (request->nodes > 0 && team->polled_nodes >= request->nodes) ||
         (request->seconds > 0 && of_team_seconds (team) >= request->seconds);
}

static void
report_nodes (OfThread *thread)
{
  atomic_fetch_add (&thread->team->polled_nodes, thread->nodes - thread->polled);
  thread->polled = thread->nodes;
}

void
of_thread_poll (OfThread *thread)
{
  OfTeam *team = thread->team;

  report_nodes (thread);
  thread->next_poll = thread->nodes + POLL_NODES;
  if (team->enforcing && limit_reached (team))
    {
      team->stopped = true;
      recall_all (team);
    }
}

/* False if a limit was reached. A recall that comes after this is heeded. */
static bool
enlist (OfThread *thread, int mate_count)
{
  thread->mate_count = mate_count;
  thread->recalled_to = OF_NOT_RECALLED;
  return !thread->team->stopped;
}

/* False if the thread was recalled. */
static bool
perform (OfThread *thread, OfTask task, OfBoard board, int *value)
{
  const OfKernel *kernel = thread->team->kernel;

  thread->nodes++;
  if (task.draft < OF_DRAFT_SELECTIVE)
    *value = kernel->midgame (thread, board, task.draft, task.alpha, task.beta);
  else
    *value = kernel->endgame (thread, board, task.draft, task.alpha);
  return !of_thread_is_recalled (thread);
}

static bool
has_work (const OfTeam *team)
{
  return (team->current->gate & OPEN) != 0 || team->quitting;
}

static bool
is_idle (const OfTeam *team)
{
  for (int i = 0; i < team->size; i++)
    if (team->shares[i].gate != 0)
      return false;
  return true;
}

static void
wait_until (OfTeam *team, bool (*holds) (const OfTeam *team))
{
  for (double end = now () + PATIENCE_SECONDS; now () < end; sched_yield ())
    if (holds (team))
      return;

  pthread_mutex_lock (&team->lock);
  team->sleepers++;
  while (!holds (team))
    pthread_cond_wait (&team->changed, &team->lock);
  team->sleepers--;
  pthread_mutex_unlock (&team->lock);
}

static void
wake_sleepers (OfTeam *team)
{
  if (team->sleepers == 0)
    return;
  pthread_mutex_lock (&team->lock);
  pthread_cond_broadcast (&team->changed);
  pthread_mutex_unlock (&team->lock);
}

/* The boards go out in order, and then again, so that threads help with those that remain. */
static int
hand_out (Share *share, uint64_t unfinished)
{
  int turn = (int) (share->handed_out++ % share->task.count);

  return unfinished >> turn != 0 ? turn + __builtin_ctzll (unfinished >> turn)
                                 : __builtin_ctzll (unfinished);
}

/* Whoever finishes the task calls the others out of it. */
static void
hand_in (OfTeam *team, Share *share, int index, int value)
{
  uint64_t settled = value <= share->task.alpha ? UINT64_MAX : UINT64_C (1) << index;
  int ranked = value * OF_SQUARE_COUNT + index;
  int least = share->least;

  while (ranked < least && !atomic_compare_exchange_weak (&share->least, &least, ranked))
    continue;

  uint64_t before = atomic_fetch_and (&share->unfinished, ~settled);
  if (before != 0 && (before & ~settled) == 0)
    recall_all (team);
}

/* A recall from the task before can come late. It then costs one repeated search. */
static void
join_task (OfThread *thread, Share *share)
{
  OfTeam *team = thread->team;

  for (uint64_t unfinished; enlist (thread, team->size) && (unfinished = share->unfinished) != 0;)
    {
      int index = hand_out (share, unfinished);
      int value;

      if (perform (thread, share->task, share->boards[index], &value))
        hand_in (team, share, index, value);
    }
  share->gate &= ~OPEN;
}

static void *
run_helper (void *data)
{
  OfThread *thread = data;
  OfTeam *team = thread->team;

  for (wait_until (team, has_work); !team->quitting; wait_until (team, has_work))
    {
      Share *share = team->current;
      int gate = share->gate;

      while ((gate & OPEN) != 0 && !atomic_compare_exchange_weak (&share->gate, &gate, gate + 1))
        continue;
      if ((gate & OPEN) == 0)
        continue;
      join_task (thread, share);
      report_nodes (thread);
      if (--share->gate == 0 && team->ending)
        wake_sleepers (team);
    }
  return NULL;
}

static bool
run_alone (OfThread *thread, OfTask task, OfOutcome *outcome)
{
  for (int index = 0, value = 0; index < task.count && outcome->value > task.alpha; index++)
    {
      do
        if (!enlist (thread, 1))
          return false;
      while (!perform (thread, task, task.boards[index], &value));
      if (value < outcome->value)
        *outcome = (OfOutcome){ value, index };
    }
  return true;
}

static bool
run_shared (OfTeam *team, OfTask task, OfOutcome *outcome)
{
  Share *share = team->shares;

  while (share->gate != 0)
    share++;
  share->task = task;
  memcpy (share->boards, task.boards, task.count * sizeof (OfBoard));
  share->handed_out = 0;
  share->unfinished = UINT64_MAX >> (OF_SQUARE_COUNT - task.count);
  share->least = INT_MAX;
  share->gate = OPEN;
  team->current = share;
  wake_sleepers (team);

  join_task (&team->threads[0], share);
  if (share->unfinished != 0)
    return false;

  int least = share->least;
  outcome->index = (int) ((unsigned) least % OF_SQUARE_COUNT);
  outcome->value = (least - outcome->index) / OF_SQUARE_COUNT;
  return true;
}

bool
of_team_run (OfTeam *team, OfTask task, OfOutcome *outcome)
{
  bool large =
      task.draft >= MIN_TEAM_DEPTH && of_board_empty_count (task.boards[0]) >= MIN_TEAM_EMPTIES;

  *outcome = (OfOutcome){ .value = INT_MAX };
  if (team->size == 1 || !large)
    return run_alone (&team->threads[0], task, outcome);
  return run_shared (team, task, outcome);
}

void
of_team_end (OfTeam *team)
{
  if (is_idle (team))
    return;
  team->ending = true;
  wait_until (team, is_idle);
  team->ending = false;
}

void
of_team_begin (OfTeam *team, const OfSearchRequest *request, const OfHash *hash)
{
  team->request = request;
  team->start_time = now ();
  team->enforcing = false;
  team->polled_nodes = 0;
  team->stopped = false;

  for (int i = 0; i < team->size; i++)
    {
      OfThread *thread = &team->threads[i];

      memset (thread->gains, 0, sizeof thread->gains);
      thread->hash = *hash;
      thread->scoring = request->scoring;
      thread->nodes = thread->polled = thread->next_poll = 0;
    }
}

void
of_team_enforce_limits (OfTeam *team)
{
  team->enforcing = true;
  of_thread_poll (&team->threads[0]);
}

void
of_team_forget (OfTeam *team)
{
  for (int i = 0; i < team->size; i++)
    memset (&team->threads[i].leaves, 0, sizeof team->threads[i].leaves);
}

uint64_t
of_team_nodes (const OfTeam *team)
{
  return team->polled_nodes + team->threads[0].nodes - team->threads[0].polled;
}

double
of_team_seconds (const OfTeam *team)
{
  return now () - team->start_time;
}

OfTeam *
of_team_new (int size, const OfKernel *kernel, const OfTables *tables)
{
  OfTeam *team = malloc (sizeof *team);
  if (team == NULL)
    return NULL;

  *team = (OfTeam){ .kernel = kernel,
                    .threads = of_table_alloc (size * sizeof (OfThread)),
                    .size = size,
                    .shares = calloc (size, sizeof (Share)),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER };

  team->current = team->shares;

  int error = team->threads != NULL && team->shares != NULL ? 0 : ENOMEM;
  for (int i = 0; i < size && error == 0; i++)
    {
      OfThread *thread = &team->threads[i];

      thread->tables = tables;
      thread->team = team;
      thread->mates = team->threads;
      thread->presence = team->presence;
      thread->presence_bit = UINT64_C (1) << i % OF_PRESENCE_BITS;
      if (i > 0 && (error = pthread_create (&team->helpers[i - 1], NULL, run_helper, thread)) == 0)
        team->started_helpers++;
    }
  if (error == 0)
    return team;

  of_team_free (team);
  errno = error;
  return NULL;
}

void
of_team_free (OfTeam *team)
{
  if (team == NULL)
    return;

  team->quitting = true;
  wake_sleepers (team);
  for (int i = 0; i < team->started_helpers; i++)
    pthread_join (team->helpers[i], NULL);

  of_table_free (team->threads, team->size * sizeof (OfThread));
  free (team->shares);
  free (team);
}
