#include "of-worth.h"

#include "of-weights.h"

#include <math.h>

guint32
of_origin_of_engine (void)
{
  size_t size;
  const char *weights = of_weights_built_in (&size);
  guint64 checksum;

  memcpy (&checksum, weights + offsetof (OfWeights, checksum), sizeof checksum);
  return (guint32) (checksum >> 33) | 1;
}

OfWorth
of_worth_of_move (const OfRankedMove *move, OfScoring scoring)
{
  return (OfWorth){ .value = (gint16) lround (move->value * OF_DISC),
                    .depth = MIN (move->depth, OF_SQUARE_COUNT - 1),
                    .proofs = move->exact ? 1 << scoring : 0,
                    .certainty = move->certainty,
                    .origin = of_origin_of_engine () };
}

gboolean
of_worth_is_outdated (OfWorth worth)
{
  return worth.proofs == 0 && (worth.origin & OF_ORIGIN_IMPORTED) == 0 &&
         worth.origin != of_origin_of_engine ();
}

static int
rank (OfWorth worth)
{
  if (worth.origin == 0)
    return 0;
  if (worth.proofs != 0)
    return 1 << 16;
  return (of_worth_is_outdated (worth) ? 1 << 14 : 1 << 15) | worth.depth << 7 | worth.certainty;
}

int
of_worth_compare (OfWorth a, OfWorth b)
{
  return rank (a) - rank (b);
}

/* From the lowest bit: 16 of value, 6 of depth, 2 of proofs, 8 of certainty and 32 of origin. */
gint64
of_worth_pack (OfWorth worth)
{
  return (gint64) ((guint64) worth.origin << 32 | (guint64) worth.certainty << 24 |
                   (guint64) worth.proofs << 22 | (guint64) worth.depth << 16 |
                   (guint16) worth.value);
}

OfWorth
of_worth_unpack (guint64 bits)
{
  return (OfWorth){ (gint16) bits, bits >> 16 & 63, bits >> 22 & 3, (guint8) (bits >> 24),
                    bits >> 32 };
}
