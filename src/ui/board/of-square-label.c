#include "of-square-label.h"

#include <glib/gi18n.h>

static const char *
content (const OfSquareLook *look)
{
  if (look->marks & OF_MARK_HIDDEN)
    return C_ ("square", "hidden");
  if (!(look->marks & OF_MARK_DISC))
    return C_ ("square", "empty");
  return look->color == OF_BLACK ? C_ ("square", "black") : C_ ("square", "white");
}

static char *
value_label (const OfSquareLook *look)
{
  g_autofree char *value = g_strdup_printf (look->value == 0 ? "%d" : "%+d", look->value);

  if (look->marks & OF_MARK_EXACT)
    /* Translators: the proven value of a move, such as +4 */
    return g_strdup_printf (_ ("exactly %s"), value);
  if (look->marks & OF_MARK_LIMIT)
    return g_strdup_printf (_ ("at most %s"), value);
  /* Translators: the estimated value of a move, such as +4 */
  return g_strdup_printf (_ ("about %s"), value);
}

static char *
number_label (const OfSquareLook *look)
{
  if (look->marks & OF_MARK_DISC)
    return g_strdup_printf (_ ("move %d"), look->number);
  if (look->color == OF_BLACK)
    return g_strdup_printf (_ ("Black plays move %d of the line"), look->number);
  return g_strdup_printf (_ ("White plays move %d of the line"), look->number);
}

static const char *
shape_label (OfShape shape)
{
  const char *labels[OF_SHAPE_COUNT] = {
    [OF_SHAPE_TRIANGLE] = C_ ("square", "triangle mark"),
    [OF_SHAPE_SQUARE] = C_ ("square", "square mark"),
    [OF_SHAPE_CIRCLE] = C_ ("square", "circle mark"),
    [OF_SHAPE_CROSS] = C_ ("square", "cross mark"),
  };

  return labels[shape];
}

static char *
region_label (int size)
{
  if (size % 2 == 1)
    /* Translators: a group of empty squares, and how many there are */
    return g_strdup_printf (_ ("odd region of %d"), size);
  /* Translators: a group of empty squares, and how many there are */
  return g_strdup_printf (_ ("even region of %d"), size);
}

char *
of_square_label (OfSquare square, const OfSquareLook *look, int flips)
{
  static const struct
  {
    OfMarks mark;
    const char *label;
  } details[] = {
    { OF_MARK_BEST, NC_ ("square", "best") },
    { OF_MARK_HINT, NC_ ("square", "hint") },
    { OF_MARK_HIGHLIGHT, NC_ ("square", "highlighted") },
    { OF_MARK_STABLE, NC_ ("square", "stable") },
    { OF_MARK_FRONTIER, NC_ ("square", "frontier") },
  };
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (4, g_free, TRUE);

  g_ptr_array_add (parts, g_strdup (of_square_name (square)));
  g_ptr_array_add (parts, g_strdup (content (look)));
  if (flips > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("legal, flips %d", "legal, flips %d", flips), flips));
  if (look->sign.shape != OF_SHAPE_NONE)
    g_ptr_array_add (parts, g_strdup (shape_label (look->sign.shape)));
  if (look->sign.label[0] != '\0')
    /* Translators: what an annotator wrote on a square, such as the letter A */
    g_ptr_array_add (parts, g_strdup_printf (C_ ("square", "label %s"), look->sign.label));
  if (look->marks & OF_MARK_VALUE)
    g_ptr_array_add (parts, value_label (look));
  for (size_t i = 0; i < G_N_ELEMENTS (details); i++)
    if (look->marks & details[i].mark)
      g_ptr_array_add (parts, g_strdup (g_dpgettext2 (NULL, "square", details[i].label)));
  if (look->number != 0)
    g_ptr_array_add (parts, number_label (look));
  if (look->region_size != 0)
    g_ptr_array_add (parts, region_label (look->region_size));

  /* Translators: goes between the facts about a square, as in "d4, white" */
  return g_strjoinv (C_ ("square", ", "), (char **) parts->pdata);
}
