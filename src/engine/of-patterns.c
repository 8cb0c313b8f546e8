#include "of-patterns.h"

#include "of-symmetry.h"

#include <string.h>

#define LISTED(squares) squares,

static const char *const disc_patterns[] = { OF_EACH_DISC_PATTERN (LISTED) };
static const char *const access_patterns[] = { OF_EACH_ACCESS_PATTERN (LISTED) };

static const char *const guide_patterns[OF_GUIDE_PATTERNS] = {
  "a1b1c1d1e1f1g1h1",
  "a2b2c2d2e2f2g2h2",
  "a1b2c3d4e5f6g7h8",
  "a1b1c1a2b2c2a3b3c3",
};

/* `table` is uint16_t[OF_BOARD_SIZE][256][count][OF_ROTATIONS]. */
static void
fill_table (uint16_t *table, const char *const *patterns, int count, int base)
{
  for (int pattern = 0; pattern < count; pattern++)
    {
      int digit = 1;

      for (const char *name = patterns[pattern]; *name != '\0'; name += 2, digit *= base)
        {
          OfSquare square = of_square_parse (name);

          for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
            {
              for (int discs = 0; discs < 256; discs++)
                if (discs & (1 << of_square_column (square)))
                  table[((of_square_row (square) * 256 + discs) * count + pattern) * OF_ROTATIONS +
                        rotation] += digit;
              square = of_square_transform (square, OF_SYMMETRY_CLOCKWISE);
            }
        }
    }
}

void
of_feature_table_init (OfFeatureTable *table)
{
  memset (table, 0, sizeof *table);
  fill_table ((uint16_t *) table->discs_by_rank, disc_patterns, OF_DISC_PATTERNS, 3);
  fill_table ((uint16_t *) table->access_by_rank, access_patterns, OF_ACCESS_PATTERNS, 5);
  fill_table ((uint16_t *) table->guide_by_rank, guide_patterns, OF_GUIDE_PATTERNS, 3);
}
