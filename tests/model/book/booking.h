/* For tests that work on a book's rows. */

#pragma once

#include "of-database.h"
#include "reference.h"

static inline OfBoard
board_after (const char *moves)
{
  return position_after (moves).board;
}

/* Runs `body`, an OfTransactionFunc, on an empty book. */
static inline void
test_in_transaction (gconstpointer body)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_BOOK, NULL);

  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, body, NULL, NULL, NULL));
}
