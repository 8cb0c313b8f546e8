/* What is typed to find games: a line each for the words, the player and the event. */

#include "fuzz.h"
#include "of-importer.h"
#include "of-read.h"
#include "of-records.h"

#define GAME "(;GM[2]PB[Zoë O'Neil]PW[高梨]EV[100% Open]DT[1999];B[fe];W[df])"

static void
save_game (OfSql *sql, gpointer game)
{
  of_record_save (sql, &(OfRecord){ game, .seed = 1 });
}

/* Both get the same one game. */
static void
open_databases (OfDatabase **personal, OfDatabase **imported)
{
  g_autofree char *folder = scratch_path ("library");
  g_autofree char *path = scratch_save ("game.sgf", (const uint8_t *) GAME, strlen (GAME));
  g_autoptr (OfReading) reading = of_read_text (GAME, NULL, NULL);

  *personal = of_database_new (OF_DATABASE_PERSONAL, folder);
  *imported = of_database_new (OF_DATABASE_IMPORTED, folder);
  g_assert_true (of_database_run_sync (*personal, OF_ACCESS_WRITE, save_game,
                                       reading->games->pdata[0], NULL, NULL));

  g_autoptr (OfImportReport) report =
      of_import_paths (*imported, (const char *[]){ path, NULL }, NULL, NULL, NULL);

  g_assert_cmpuint (report->counts.added, ==, 1);
}

static guint
count_games (OfDatabase *database, OfTransactionFunc search, const OfQuery *query)
{
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (query);

  g_assert_true (of_database_run_sync (database, OF_ACCESS_READ, search, inquiry, NULL, NULL));

  g_autoptr (OfFindings) findings = of_inquiry_conclude (inquiry);

  return findings->total.games;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static OfDatabase *personal;
  static OfDatabase *imported;
  g_autofree char *typed = text_of (data, size);
  g_autofree char *text = g_strconcat (typed, "\n\n", NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 3);
  OfQuery query = { OF_SHELF_MINE, .words = lines[0], .player = lines[1], .event = lines[2] };

  if (personal == NULL)
    open_databases (&personal, &imported);
  g_assert_cmpuint (count_games (personal, of_inquiry_search_personal, &query), ==,
                    count_games (imported, of_inquiry_search_imported, &query));
  return 0;
}
