#include "pixels.h"

#include "of-board-renderer.h"

GBytes *
pixels_of_scene (const OfBoardScene *scene, int size)
{
  guchar *data = g_malloc0 (size * size * 4);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (data, CAIRO_FORMAT_ARGB32, size, size, size * 4);
  cairo_t *cr = cairo_create (surface);

  of_board_render (cr, scene, size);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (data, size * size * 4);
}

uint32_t
pixel_at (GBytes *pixels, int size, int x, int y)
{
  return ((const uint32_t *) g_bytes_get_data (pixels, NULL))[y * size + x];
}

int
pixels_count_different (GBytes *a, GBytes *b, int tolerance)
{
  gsize length;
  const guchar *left = g_bytes_get_data (a, &length);
  const guchar *right = g_bytes_get_data (b, NULL);
  int count = 0;

  g_assert_cmpuint (g_bytes_get_size (b), ==, length);
  for (gsize pixel = 0; pixel < length; pixel += 4)
    {
      bool different = false;

      for (gsize i = pixel; i < pixel + 4; i++)
        different |= abs (left[i] - right[i]) > tolerance;
      count += different;
    }
  return count;
}
