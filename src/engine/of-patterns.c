#include "of-patterns.h"

#include "of-symmetry.h"

#include <string.h>

/* Changing these makes all trained weights meaningless: raise OF_WEIGHTS_VERSION. */
static const char *const network_patterns[OF_PATTERNS] = {
  "a1b1c1d1e1f1g1h1",   /* the edge, and the lines inside it */
  "a2b2c2d2e2f2g2h2",   /**/
  "a3b3c3d3e3f3g3h3",   /**/
  "a4b4c4d4e4f4g4h4",   /**/
  "a1b2c3d4e5f6g7h8",   /* diagonals */
  "a1b1c2d3e4f5g6h7",   /**/
  "c1d2e3f4g5h6b1h7",   /**/
  "c1d1e1f1c2d2e2f2",   /* the middle of the edge */
  "a1b1c1d1a2b2c2d2",   /* beside the corner */
  "a1a2a3a4b1b2b3b4",   /**/
  "b2c2d2b3c3d3b4c4d4", /* the inner part of a quarter */
  "a1b1c1a2b2c2a3b3c3", /* the corner */
};

static const char *const guide_patterns[OF_GUIDE_PATTERNS] = {
  "a1b1c1d1e1f1g1h1",
  "a2b2c2d2e2f2g2h2",
  "a1b2c3d4e5f6g7h8",
  "a1b1c1a2b2c2a3b3c3",
};

/* `table` is uint16_t[OF_BOARD_SIZE][256][OF_ROTATIONS][count]. */
static void
fill_table (uint16_t *table, const char *const *patterns, int count)
{
  for (int pattern = 0; pattern < count; pattern++)
    {
      int digit = 1;

      for (const char *name = patterns[pattern]; *name != '\0'; name += 2, digit *= 3)
        {
          OfSquare square = of_square_parse (name);

          for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
            {
              for (int discs = 0; discs < 256; discs++)
                if (discs & (1 << of_square_column (square)))
                  table[((of_square_row (square) * 256 + discs) * OF_ROTATIONS + rotation) * count +
                        pattern] += digit;
              square = of_square_transform (square, OF_SYMMETRY_CLOCKWISE);
            }
        }
    }
}

void
of_feature_table_init (OfFeatureTable *table)
{
  memset (table, 0, sizeof *table);
  fill_table ((uint16_t *) table->by_rank, network_patterns, OF_PATTERNS);
  fill_table ((uint16_t *) table->guide_by_rank, guide_patterns, OF_GUIDE_PATTERNS);
}
