#include "of-drill-map.h"

#include "of-position-index.h"

typedef struct
{
  guint64 key;
  GPtrArray *earlier; /* the Places from which a move of the lines leads here */
} Place;

struct OfDrillMap
{
  GHashTable *places; /* by key */
  GHashTable *wanted; /* a set of Places */
};

static Place *
find_place (const OfDrillMap *self, OfPosition position)
{
  guint64 key = of_probe_new (position).key;

  return g_hash_table_lookup (self->places, &key);
}

static void
free_place (gpointer place)
{
  g_ptr_array_unref (((Place *) place)->earlier);
  g_free (place);
}

OfDrillMap *
of_drill_map_new (const OfGame *lines)
{
  OfDrillMap *self = g_new (OfDrillMap, 1);

  self->places = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_place);
  self->wanted = g_hash_table_new (NULL, NULL);
  for (const OfNode *node = of_game_get_root (lines); node != NULL; node = of_node_next (node))
    {
      Place *place = find_place (self, node->position);

      if (place == NULL)
        {
          place = g_new (Place, 1);
          *place = (Place){ of_probe_new (node->position).key, g_ptr_array_new () };
          g_hash_table_insert (self->places, &place->key, place);
        }
      if (node->parent != NULL)
        g_ptr_array_add (place->earlier, find_place (self, node->parent->position));
    }
  return self;
}

void
of_drill_map_free (OfDrillMap *self)
{
  g_hash_table_unref (self->wanted);
  g_hash_table_unref (self->places);
  g_free (self);
}

gboolean
of_drill_map_has (const OfDrillMap *self, OfPosition position)
{
  return find_place (self, position) != NULL;
}

void
of_drill_map_want (OfDrillMap *self, OfPosition position, gboolean wanted)
{
  Place *place = find_place (self, position);

  if (!wanted)
    g_hash_table_remove (self->wanted, place);
  else if (place != NULL)
    g_hash_table_add (self->wanted, place);
}

gboolean
of_drill_map_is_wanted (const OfDrillMap *self, OfPosition position)
{
  return g_hash_table_contains (self->wanted, find_place (self, position));
}

guint
of_drill_map_count_wanted (const OfDrillMap *self)
{
  return g_hash_table_size (self->wanted);
}

static void
add_with_earlier (gpointer place, gpointer unused, gpointer set)
{
  const GPtrArray *earlier = ((Place *) place)->earlier;

  if (g_hash_table_add (set, place))
    for (guint i = 0; i < earlier->len; i++)
      add_with_earlier (earlier->pdata[i], NULL, set);
}

OfSquareSet
of_drill_map_find_ways (const OfDrillMap *self, OfPosition position)
{
  g_autoptr (GHashTable) leading = g_hash_table_new (NULL, NULL);
  OfSquareSet ways = 0;

  g_hash_table_foreach (self->wanted, add_with_earlier, leading);
  for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
    if (of_position_is_legal (position, move) &&
        g_hash_table_contains (leading, find_place (self, of_position_play (position, move))))
      ways |= of_set_of (move);
  return ways;
}
