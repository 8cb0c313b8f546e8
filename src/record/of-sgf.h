/* What the parts that read and write SGF share; not for other layers. */

#pragma once

#include "of-property.h"

typedef struct
{
  const char *key;
  const char *value;
} OfSgfGlyph;

/* NULL for OF_SHAPE_NONE and OF_GLYPH_NONE. */
extern const char *const of_sgf_shape_keys[OF_SHAPE_COUNT];
extern const OfSgfGlyph of_sgf_glyphs[OF_GLYPH_COUNT];

/* "f5", or "fe" with a letter for the row. */
OfSquare of_sgf_parse_point (const char *text);

/* A point, or a rectangle such as "aa:cc". */
gboolean of_sgf_add_points (OfSquareSet *set, const char *text);

/* Gives the current node a property that is not a move, a set-up or a detail of the game. */
void of_sgf_read_note (OfDraft *draft, const OfProperty *property, gboolean is_root);

/* Flips every square in the notes from left to right, as was done to the moves. */
void of_sgf_mirror_notes (OfDraft *draft);

/* What each tree that Outflank writes begins with. */
#define OF_SGF_START "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OF_VERSION "]SZ[8]"
