#include "of-opening.h"

#include "of-symmetry.h"

#include <glib/gi18n-lib.h>

/* By family, each line as tournament players turn it. */
static const OfOpening openings[] = {
  /* Translators: use the name that players in your language have for the same moves, which are in
   * src/record/of-opening.c. Where they have none, keep this one. No two may be the same. */
  { NC_ ("opening", "Perpendicular"), "f5d6" },

  { NC_ ("opening", "Tiger"), "f5d6c3d3c4" },
  { NC_ ("opening", "Aubrey"), "f5d6c3d3c4b3" },
  { NC_ ("opening", "Leader’s Tiger"), "f5d6c3d3c4f4e6" },
  { NC_ ("opening", "Brightwell"), "f5d6c3d3c4f4e3" },
  { NC_ ("opening", "Spencer"), "f5d6c3d3c4f4c6" },
  { NC_ ("opening", "Stephenson"), "f5d6c3d3c4f4f6" },
  { NC_ ("opening", "Kung"), "f5d6c3d3c4f4f6b4" },
  { NC_ ("opening", "No-Kung"), "f5d6c3d3c4f4f6g5" },
  { NC_ ("opening", "Comp’Oth"), "f5d6c3d3c4f4f6f3" },
  { NC_ ("opening", "Lightning Bolt"), "f5d6c3d3c4f4f6f3e3" },
  { NC_ ("opening", "Scorpion"), "f5d6c3d3c4f4f6f3e6e7" },
  { NC_ ("opening", "Low-FAT"), "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5" },
  { NC_ ("opening", "No-FAT"), "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3g3" },
  { NC_ ("opening", "FAT Draw"), "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4" },
  { NC_ ("opening", "Grand Central"), "f5d6c3d3c4f4c5b4" },
  { NC_ ("opening", "Ishii"), "f5d6c3d3c4f4c5b4b5c6f3e6e3" },
  { NC_ ("opening", "Mainline Tiger"), "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3" },
  { NC_ ("opening", "Rose-Bill"), "f5d6c3d3c4f4c5b3c2" },
  { NC_ ("opening", "Tamenori"), "f5d6c3d3c4f4c5b3c2e6" },
  { NC_ ("opening", "Central Rose-Bill"), "f5d6c3d3c4f4c5b3c2b4" },
  { NC_ ("opening", "Nicolet"), "f5d6c3d3c4f4c5b3c2e3" },
  { NC_ ("opening", "Ganglion"), "f5d6c3g5" },

  { NC_ ("opening", "Fishhook"), "f5d6c5" },
  { NC_ ("opening", "Horse"), "f5d6c5f4d3" },
  { NC_ ("opening", "Mimura"), "f5d6c5f4e3d3" },
  { NC_ ("opening", "Shaman"), "f5d6c5f4e3c6f3" },
  { NC_ ("opening", "Bhagat"), "f5d6c5f4e3c6d7" },
  { NC_ ("opening", "Inoue"), "f5d6c5f4e3c6e6" },
  { NC_ ("opening", "Iago"), "f5d6c5f4e3c6e6f6" },
  { NC_ ("opening", "Ralle"), "f5d6c5f4e3c6d3f3" },
  { NC_ ("opening", "Rose"), "f5d6c5f4e3c6d3f6e6d7" },
  { NC_ ("opening", "Greenberg"), "f5d6c5f4e3c6d3f6e6d7e7" },
  { NC_ ("opening", "Rose-Birth"), "f5d6c5f4e3c6d3f6e6d7g3c4" },
  { NC_ ("opening", "Rose-Tamenori"), "f5d6c5f4e3c6d3f6e6d7g3c4b4" },
  { NC_ ("opening", "Rose-Tamenori-Kling"), "f5d6c5f4e3c6d3f6e6d7g3c4b4c3" },
  { NC_ ("opening", "Brightstein"), "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2" },
  { NC_ ("opening", "Flat"), "f5d6c5f4e3c6d3f6e6d7g4" },
  { NC_ ("opening", "Rotating Flat"), "f5d6c5f4e3c6d3f6e6d7g4c4" },
  { NC_ ("opening", "Murakami"), "f5d6c5f4e3c6d3f6e6d7g4c4g6" },

  { NC_ ("opening", "Cat"), "f5d6c4d3c5" },
  { NC_ ("opening", "Sakaguchi"), "f5d6c4d3c5f4e3f3c2c6" },
  { NC_ ("opening", "Berner"), "f5d6c4d3c5f4e3f3c2b4b3" },
  { NC_ ("opening", "Italian"), "f5d6c4d3e6" },
  { NC_ ("opening", "No-Cat"), "f5d6c4g5" },
  { NC_ ("opening", "Swallow"), "f5d6c4g5c6" },

  { NC_ ("opening", "Diagonal"), "f5f6" },
  { NC_ ("opening", "Cow"), "f5f6e6f4e3" },
  { NC_ ("opening", "Chimney"), "f5f6e6f4e3d6" },
  { NC_ ("opening", "Rose-v-Toth"), "f5f6e6f4e3c5c4" },
  { NC_ ("opening", "Tanida"), "f5f6e6f4e3c5c4e7" },
  { NC_ ("opening", "Aircraft"), "f5f6e6f4e3c5c4e7g4" },
  { NC_ ("opening", "Sailboat"), "f5f6e6f4e3c5c4e7b5e2" },
  { NC_ ("opening", "Landau"), "f5f6e6f4e3c5c4d3c3" },
  { NC_ ("opening", "Maruoka"), "f5f6e6f4e3c5c4d3f3e2" },
  { NC_ ("opening", "Bat"), "f5f6e6f4e3c5g5" },
  { NC_ ("opening", "Melnikov"), "f5f6e6f4e3c5g5g3g4f3c4" },
  { NC_ ("opening", "Buffalo"), "f5f6e6f4c3" },
  { NC_ ("opening", "Hokuriku Buffalo"), "f5f6e6f4c3c4" },
  { NC_ ("opening", "Maruoka Buffalo"), "f5f6e6f4c3d7f3" },
  { NC_ ("opening", "Tanida Buffalo"), "f5f6e6f4c3d6f3c4c5b4" },
  { NC_ ("opening", "Heath"), "f5f6e6f4g5" },
  { NC_ ("opening", "Heath-Chimney"), "f5f6e6f4g5d6" },
  { NC_ ("opening", "Heath-Bat"), "f5f6e6f4g5e7e3" },
  { NC_ ("opening", "Iwasaki"), "f5f6e6f4g5e7d7" },
  { NC_ ("opening", "Snake"), "f5f6e6f4g6" },
  { NC_ ("opening", "Pyramid"), "f5f6e6f4g6c5g4g5f3e3c4" },
  { NC_ ("opening", "Raccoon Dog"), "f5f6e6f4g4" },
  { NC_ ("opening", "Rocket"), "f5f6e6f4g3" },
  { NC_ ("opening", "Hamilton"), "f5f6e6f4g3f3g4" },
  { NC_ ("opening", "Lollipop"), "f5f6e6f4g3d6" },
  { NC_ ("opening", "X-square"), "f5f6e6f4g7" },
  { NC_ ("opening", "Wing"), "f5f6d3f4" },
  { NC_ ("opening", "Semi-Wing"), "f5f6c4f4" },

  { NC_ ("opening", "Parallel"), "f5f4" },
};

int
of_opening_count (void)
{
  return G_N_ELEMENTS (openings);
}

const OfOpening *
of_opening_nth (int index)
{
  g_return_val_if_fail (index >= 0 && index < of_opening_count (), NULL);

  return &openings[index];
}

const OfOpening *
of_opening_named (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    if (g_strcmp0 (openings[i].name, name) == 0)
      return &openings[i];
  return NULL;
}

const char *
of_opening_title (const OfOpening *opening)
{
  return opening != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, "opening", opening->name) : NULL;
}

OfNode *
of_opening_play (const OfOpening *opening, OfNode *root)
{
  OfNode *node = root;

  for (const char *move = opening->moves; *move != '\0'; move += 2)
    node = of_node_play (node, of_square_parse (move));
  return node;
}

typedef struct
{
  OfBoard boards[G_N_ELEMENTS (openings)]; /* canonical */
  int fewest_empties;
} Index;

static gpointer
build_index (gpointer data)
{
  Index *index = data;
  g_autoptr (OfGame) game = of_game_new (of_position_start ());

  index->fewest_empties = OF_SQUARE_COUNT;
  for (int i = 0; i < of_opening_count (); i++)
    {
      OfBoard board = of_opening_play (&openings[i], of_game_get_root (game))->position.board;

      index->boards[i] = of_board_canonical (board, NULL);
      index->fewest_empties = MIN (index->fewest_empties, of_board_empty_count (board));
    }
  return index;
}

const OfOpening *
of_opening_find (OfBoard board)
{
  static GOnce once = G_ONCE_INIT;
  static Index storage;
  const Index *index = g_once (&once, build_index, &storage);

  if (of_board_empty_count (board) < index->fewest_empties)
    return NULL;

  OfBoard canonical = of_board_canonical (board, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    if (of_board_equal (index->boards[i], canonical))
      return &openings[i];
  return NULL;
}

const OfOpening *
of_opening_for_node (const OfNode *node)
{
  const OfOpening *opening = NULL;

  for (; node != NULL && opening == NULL; node = node->parent)
    opening = of_opening_find (node->position.board);
  return opening;
}
