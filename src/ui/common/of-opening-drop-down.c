#include "of-opening-drop-down.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

static void
show_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

/* A long name on the button would widen a narrow window. */
static void
ellipsize_choice (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (show_choice), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

void
of_drop_down_fill_with_openings (GtkDropDown *drop_down, const char *first)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GtkStringList) list = NULL;
  GtkExpression *name = gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  for (int i = 0; i < of_opening_count (); i++)
    g_ptr_array_add (names, (char *) of_opening_title (of_opening_nth (i)));
  g_ptr_array_sort (names, compare_names);
  if (first != NULL)
    g_ptr_array_insert (names, 0, (char *) first);
  list = gtk_string_list_new ((const char *const *) names->pdata);
  gtk_drop_down_set_expression (drop_down, name);
  gtk_expression_unref (name);
  ellipsize_choice (drop_down);
  gtk_drop_down_set_enable_search (drop_down, TRUE);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

const OfOpening *
of_drop_down_get_opening (GtkDropDown *drop_down)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (drop_down);

  for (int i = 0; i < of_opening_count () && item != NULL; i++)
    if (g_str_equal (of_opening_title (of_opening_nth (i)), gtk_string_object_get_string (item)))
      return of_opening_nth (i);
  return NULL;
}

void
of_drop_down_set_opening (GtkDropDown *drop_down, const OfOpening *opening)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));

  for (guint i = 0; gtk_string_list_get_string (list, i) != NULL; i++)
    if (g_str_equal (gtk_string_list_get_string (list, i), of_opening_title (opening)))
      gtk_drop_down_set_selected (drop_down, i);
}
