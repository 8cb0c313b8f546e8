#include "of-property.h"

#include "of-notation.h"

OfProperty
of_property_new (void)
{
  return (OfProperty){ "", g_string_new (NULL) };
}

void
of_property_clear (OfProperty *property)
{
  g_string_free (property->value, TRUE);
}

/* Old SGF pads its keys with lower-case letters, as in "AddBlack". A key without any capital was
 * typed in the wrong case. */
static void
set_key (OfProperty *property, const char *start, const char *end)
{
  gboolean has_capital = FALSE;
  gsize length = 0;

  for (const char *c = start; c < end; c++)
    has_capital |= g_ascii_isupper (*c);
  for (const char *c = start; c < end && length < sizeof property->key - 1; c++)
    if (!has_capital || g_ascii_isupper (*c))
      property->key[length++] = g_ascii_toupper (*c);
  property->key[length] = '\0';
}

gboolean
of_property_scan (OfProperty *property, const char **text, OfFormat format)
{
  const char *key = *text = of_skip_spaces (*text);
  const char *key_end = key;

  while (g_ascii_isalpha (*key_end))
    key_end++;

  const char *at = of_skip_spaces (key_end);
  if (*at != '[' || (key_end == key && property->key[0] == '\0'))
    return FALSE;
  if (key_end > key)
    set_key (property, key, key_end);

  g_string_truncate (property->value, 0);
  for (at++; *at != ']' && *at != '\0'; at++)
    {
      gboolean escaped = format == OF_FORMAT_SGF && *at == '\\' && at[1] != '\0';

      at += escaped;
      if (!escaped || *at != '\n')
        g_string_append_c (property->value, *at);
    }
  *text = *at == ']' ? at + 1 : at;
  return *at == ']';
}

const char *
of_find_game_start (const char *text)
{
  for (; *text != '\0'; text++)
    if (*text == '(' && *of_skip_spaces (text + 1) == ';')
      return text;
  return NULL;
}

char *
of_find_root_value (const char *game, const char *key, OfFormat format)
{
  g_auto (OfProperty) property = of_property_new ();
  const char *at = of_skip_spaces (game + 1) + 1;

  while (of_property_scan (&property, &at, format))
    if (of_property_is (&property, key))
      return g_strdup (g_strstrip (property.value->str));
  return NULL;
}

char *
of_find_charset (const char *game)
{
  char *charset = of_find_root_value (game, "CA", OF_FORMAT_SGF);

  if (charset != NULL && (charset[0] == '\0' || g_ascii_strcasecmp (charset, "UTF-8") == 0 ||
                          g_ascii_strcasecmp (charset, "UTF8") == 0))
    g_clear_pointer (&charset, g_free);
  return charset;
}
