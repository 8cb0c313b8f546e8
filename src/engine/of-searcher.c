#include "of-searcher.h"

#include "of-book.h"
#include "of-memory.h"
#include "of-root.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum
{
  MIN_PLAY_HASH_MB = 8,
  PLAY_HASH_MB_PER_THREAD = 2,

  /* A thread stores about 8 MB a second in the midgame, and less in the endgame. */
  MIN_HASH_MB = 64,
  HASH_MB_PER_THREAD = 16,
  MEMORY_PER_HASH = 64, /* beyond the least, the table takes at most this part of the memory */
};

struct OfSearcher
{
  const OfTables *tables;
  OfTables *own_tables; /* NULL if they are borrowed */
  OfHash hash;
  OfHash play_hash;
  bool playing; /* the last search was in `play_hash` */
  OfTeam *team;
};

int
of_usable_cores (void)
{
  cpu_set_t cores;

  return sched_getaffinity (0, sizeof cores, &cores) == 0 ? CPU_COUNT (&cores) : 1;
}

static int
team_size (int threads)
{
  return of_min (threads > 0 ? threads : of_usable_cores (), OF_MAX_THREADS);
}

int
of_default_hash_mb (int threads)
{
  int memory_mb = (int) ((int64_t) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE) >> 20);

  return of_max (of_min (HASH_MB_PER_THREAD * team_size (threads), memory_mb / MEMORY_PER_HASH),
                 MIN_HASH_MB);
}

static OfTables *
new_built_in_tables (void)
{
  size_t size;
  const void *weights = of_weights_built_in (&size);
  OfTables *tables = of_tables_new (weights, size);

  if (tables != NULL)
    of_embedded_unload (weights, size);
  return tables;
}

OfSearcher *
of_searcher_new (OfSearcherOptions options)
{
  int threads = team_size (options.threads);
  int hash_mb =
      of_min (options.hash_mb > 0 ? options.hash_mb : of_default_hash_mb (threads), OF_MAX_HASH_MB);
  int play_hash_mb = options.play_hash_mb > 0
                         ? of_min (options.play_hash_mb, OF_MAX_HASH_MB)
                         : of_max (PLAY_HASH_MB_PER_THREAD * threads, MIN_PLAY_HASH_MB);
  OfSearcher *searcher = calloc (1, sizeof *searcher);

  if (searcher == NULL)
    return NULL;

  if (options.lender == NULL)
    searcher->own_tables = options.weights != NULL
                               ? of_tables_new (options.weights, options.weights_size)
                               : new_built_in_tables ();
  searcher->tables = options.lender != NULL ? options.lender->tables : searcher->own_tables;
  if (searcher->tables != NULL && of_hash_init (&searcher->hash, hash_mb) &&
      of_hash_init (&searcher->play_hash, play_hash_mb))
    searcher->team = of_team_new (threads, of_kernel_choose (), searcher->tables);
  if (searcher->team != NULL)
    return searcher;

  int error = errno;
  of_searcher_free (searcher);
  errno = error;
  return NULL;
}

void
of_searcher_free (OfSearcher *searcher)
{
  if (searcher == NULL)
    return;

  of_team_free (searcher->team);
  of_hash_destroy (&searcher->hash);
  of_hash_destroy (&searcher->play_hash);
  of_tables_free (searcher->own_tables);
  free (searcher);
}

int
of_searcher_hash_mb (const OfSearcher *searcher)
{
  return (int) (searcher->hash.bucket_count * sizeof searcher->hash.buckets[0] >> 20);
}

typedef struct
{
  const OfSearchRequest *request;
  OfSearchReport report;
} BookValues;

/* The book's values stand until the search has looked further than the best of them did. */
static void
prefer_book (const BookValues *book, OfSearchReport *report)
{
  OfSearchReport searched = *report;

  if (searched.depth > book->report.moves[0].depth)
    return;
  *report = book->report;
  report->nodes = searched.nodes;
  report->seconds = searched.seconds;
}

static void
report_past_book (const OfSearchReport *searched, void *user_data)
{
  const BookValues *book = user_data;
  OfSearchReport report = *searched;

  prefer_book (book, &report);
  if (book->request->progress != NULL)
    book->request->progress (&report, book->request->user_data);
}

static const OfHash *
prepare_hash (OfSearcher *searcher, OfRecall recall)
{
  bool playing = recall != OF_RECALL_ANALYSIS;
  OfHash *hash = playing ? &searcher->play_hash : &searcher->hash;

  if (recall == OF_RECALL_NOTHING)
    of_hash_clear (hash);
  if (recall == OF_RECALL_NOTHING || playing != searcher->playing)
    of_team_forget (searcher->team);
  searcher->playing = playing;
  of_hash_begin_search (hash);
  return hash;
}

void
of_searcher_search (OfSearcher *searcher, const OfSearchRequest *request, OfSearchReport *report)
{
  const OfHash *hash = prepare_hash (searcher, request->recall);
  BookValues book;

  if (!request->use_book || !of_book_rank (of_book_built_in (), request, &book.report))
    {
      of_root_search (searcher->team, hash, request, report);
      return;
    }

  OfSearchRequest beyond = *request;
  book.request = request;
  beyond.progress = report_past_book;
  beyond.user_data = &book;
  if (request->depth > 0 && request->depth <= book.report.moves[0].depth)
    beyond.depth = 1;
  of_root_search (searcher->team, hash, &beyond, report);
  prefer_book (&book, report);
}

double
of_searcher_evaluate (OfSearcher *searcher, OfBoard board)
{
  OfSearchRequest request = { board, OF_SCORING_WINNER };
  OfOutcome outcome;

  of_team_begin (searcher->team, &request, &searcher->hash);
  of_team_run (searcher->team, (OfTask){ &board, 1, 0, -OF_INFINITE, OF_INFINITE }, &outcome);
  return (double) (outcome.value - searcher->tables->weights.tempo[of_board_empty_count (board)]) /
         OF_DISC;
}

void
of_searcher_forget (OfSearcher *searcher)
{
  of_hash_clear (&searcher->hash);
  of_hash_clear (&searcher->play_hash);
  of_team_forget (searcher->team);
}
