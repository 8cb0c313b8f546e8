#include "of-crew.h"

#include <errno.h>
#include <gio/gio.h>

struct OfCrew
{
  int size;
};

typedef struct
{
  OfCrewJob job;
  gpointer data;
  int count;
  atomic_int next;
  atomic_int members;
} Round;

static gpointer
take_jobs (gpointer data)
{
  Round *round = data;
  int member = round->members++;

  for (int index = round->next++; index < round->count; index = round->next++)
    round->job (index, member, round->data);
  return NULL;
}

void
of_crew_run (OfCrew *crew, int count, OfCrewJob job, gpointer data)
{
  Round round = { job, data, count };
  GThread *helpers[OF_MAX_THREADS];
  int helper_count = MIN (crew->size, count) - 1;

  for (int i = 0; i < helper_count; i++)
    helpers[i] = g_thread_new ("crew", take_jobs, &round);
  take_jobs (&round);
  for (int i = 0; i < helper_count; i++)
    g_thread_join (helpers[i]);
}

OfCrew *
of_crew_new (int size)
{
  OfCrew *crew = g_new (OfCrew, 1);

  crew->size = MIN (size > 0 ? size : of_usable_cores (), OF_MAX_THREADS);
  return crew;
}

void
of_crew_free (OfCrew *crew)
{
  g_free (crew);
}

int
of_crew_get_size (const OfCrew *crew)
{
  return crew->size;
}

GPtrArray *
of_crew_new_searchers (const OfCrew *crew, const OfWeights *weights, int hash_mb, GError **error)
{
  g_autoptr (GPtrArray) searchers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) of_searcher_free);
  OfSearcherOptions options = { 1, hash_mb, weights, sizeof *weights };

  for (int i = 0; i < of_crew_get_size (crew); i++)
    {
      OfSearcher *searcher = of_searcher_new (options);

      if (searcher == NULL)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
          return NULL;
        }
      g_ptr_array_add (searchers, searcher);
      options.lender = searchers->pdata[0];
    }
  return g_steal_pointer (&searchers);
}
