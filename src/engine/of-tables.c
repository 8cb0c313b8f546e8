#include "of-tables.h"

#include "of-memory.h"

#include <errno.h>
#include <string.h>

static void
init_rays (OfTables *tables)
{
  static const OfDirection directions[8] = { OF_EAST, OF_SOUTH, OF_SOUTH_EAST, OF_SOUTH_WEST,
                                             OF_WEST, OF_NORTH, OF_NORTH_WEST, OF_NORTH_EAST };

  for (OfSquare from = 0; from < OF_SQUARE_COUNT; from++)
    for (int ray = 0; ray < 8; ray++)
      for (OfSquare square = of_square_step (from, directions[ray]); square != OF_NO_SQUARE;
           square = of_square_step (square, directions[ray]))
        tables->rays[from][ray] |= of_set_of (square);
}

static void
init_last_flips (OfTables *tables)
{
  for (OfSquare move = 0; move < OF_BOARD_SIZE; move++)
    for (OfSquareSet own = 0; own < 256; own++)
      tables->last_flips[move][own] =
          of_set_count (of_board_flips ((OfBoard){ own, 0xff ^ own }, move));
}

/* The discs that stay as they are if the mover puts a disc on any empty square of the edge. That
 * need not flip along the edge, as it may be legal in another direction. */
static uint8_t
survivors (const OfTables *tables, OfBoard edge)
{
  OfSquareSet empties = of_board_empties (edge) & 0xff;
  OfSquareSet stable = edge.own | edge.opponent;

  OF_FOR_EACH_SQUARE (move, empties)
    {
      OfSquareSet flips = of_board_flips (edge, move);
      OfBoard next = of_board_apply (edge, move, flips);

      stable &= ~flips & tables->stable_edge[next.own][next.opponent];
    }
  return (uint8_t) stable;
}

static void
init_stable_edge (OfTables *tables)
{
  /* A move makes `filled` a larger number, so every edge that can follow is already known. */
  for (int filled = 255; filled > 0; filled--)
    for (int own = 0; own <= filled; own++)
      if ((own & ~filled) == 0)
        {
          OfBoard edge = { own, filled ^ own };

          tables->stable_edge[edge.own][edge.opponent] =
              survivors (tables, edge) & survivors (tables, of_board_pass (edge));
        }
}

OfTables *
of_tables_new (const void *weights, size_t size)
{
  if (!of_weights_check (weights, size))
    {
      errno = EBADMSG;
      return NULL;
    }

  OfTables *tables = of_table_alloc (sizeof *tables);
  if (tables == NULL)
    return NULL;

  memcpy (&tables->weights, weights, size);
  of_feature_table_init (&tables->features);
  init_rays (tables);
  init_last_flips (tables);
  init_stable_edge (tables);
  return tables;
}

void
of_tables_free (OfTables *tables)
{
  of_table_free (tables, sizeof *tables);
}
