/* A value that is kept, with how far it can be trusted and who made it. */

#pragma once

#include "of-searcher.h"
#include "of-value.h"

#include <glib.h>

/* An origin with this bit is an imported book, and any other is a set of Outflank's weights. */
#define OF_ORIGIN_IMPORTED 0x80000000u

typedef struct
{
  gint16 value;      /* in units of 1/OF_DISC */
  guint8 depth : 6;  /* in moves, and at most the empty squares */
  guint8 proofs : 2; /* a bit for each OfScoring under which it is exact */
  guint8 certainty;  /* as in OfRankedMove */
  guint32 origin;    /* the same on every computer; 0 for no value at all */
} OfWorth;

/* The origin of what the built-in weights find. */
guint32 of_origin_of_engine (void);

OfWorth of_worth_of_move (const OfRankedMove *move, OfScoring scoring);

static inline gboolean
of_worth_is_exact (OfWorth worth, OfScoring scoring)
{
  return (worth.proofs >> scoring & 1) != 0;
}

/* An estimate by weights that have since been replaced. */
gboolean of_worth_is_outdated (OfWorth worth);

/* Positive if `a` is to be trusted above `b`: a proof, then what is not outdated, then the deeper
 * and the more certain. */
int of_worth_compare (OfWorth a, OfWorth b);

/* As it is stored. */
gint64 of_worth_pack (OfWorth worth);
OfWorth of_worth_unpack (guint64 bits);
