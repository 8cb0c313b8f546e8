/* Lengths here are in hundredths of the square's side, from its centre. Every mark has a shape of
 * its own, so that none depends on its colour. */

#include "of-square-renderer.h"

#include "of-paint.h"
#include "of-sign-renderer.h"

#include <math.h>

#define SIDE 100.0
#define DISC_RADIUS 42.0
#define DISC_THICKNESS 11.0

static void
draw_shadow (cairo_t *cr, OfRgba color)
{
  const double drop = 3;
  const double radius = SIDE / 2 - drop;
  cairo_pattern_t *blur = cairo_pattern_create_radial (0, drop, 0, 0, drop, radius);

  of_paint_add_stop (blur, 0.8, color);
  of_paint_add_stop (blur, 0.92, of_rgba_fade (color, 0.3));
  of_paint_add_stop (blur, 1, of_rgba_fade (color, 0));
  cairo_set_source (cr, blur);
  of_path_circle (cr, 0, drop, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (blur);
}

/* Fills and rims the current path, lit from above. */
static void
paint_face (cairo_t *cr, const OfDiscColors *colors)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (-14, -DISC_RADIUS, 14, DISC_RADIUS);

  of_paint_add_stop (light, 0, colors->lit);
  of_paint_add_stop (light, 1, colors->shaded);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (light);
  of_paint_stroke (cr, colors->rim, 1.5);
}

/* A slice of a tilted disc, swept from `from` to `to` along its heading. */
static void
path_slice (cairo_t *cr, double heading, double squeeze, double from, double to)
{
  cairo_save (cr);
  cairo_rotate (cr, heading);
  cairo_scale (cr, squeeze, 1);
  cairo_arc (cr, MAX (from, to) / squeeze, 0, DISC_RADIUS, -G_PI_2, G_PI_2);
  cairo_arc (cr, MIN (from, to) / squeeze, 0, DISC_RADIUS, G_PI_2, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_restore (cr);
}

/* A disc is black on one side and white on the other, and both show at its edge. */
static void
draw_turning_disc (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  bool past_upright = look->turn < 90;
  OfColor upper = past_upright ? look->color : of_color_other (look->color);
  double angle = look->turn * G_PI / 180;
  double heading = look->heading * G_PI / 180;
  double squeeze = MAX (fabs (cos (angle)), 0.02);
  double face = sin (angle) * DISC_THICKNESS / (past_upright ? -2 : 2);

  cairo_save (cr);
  cairo_rotate (cr, heading);
  cairo_scale (cr, MAX (squeeze, 0.25), 1);
  cairo_rotate (cr, -heading);
  draw_shadow (cr, palette->shadow);
  cairo_restore (cr);

  path_slice (cr, heading, squeeze, -face, 0);
  of_paint_fill (cr, palette->discs[of_color_other (upper)].shaded);
  path_slice (cr, heading, squeeze, 0, face);
  of_paint_fill (cr, palette->discs[upper].shaded);
  path_slice (cr, heading, squeeze, face, face);
  paint_face (cr, &palette->discs[upper]);
}

static void
draw_number (cairo_t *cr, int number, OfRgba ink, PangoWeight weight)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  of_path_text (cr, 0, 0, text, 44, weight);
  of_paint_fill (cr, ink);
}

static void
draw_disc_marks (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  OfRgba ink = palette->discs[look->color].ink;

  if (look->marks & OF_MARK_STABLE)
    {
      of_path_box (cr, 0, 0, 54, 54, 8);
      of_paint_stroke (cr, of_rgba_fade (ink, 0.6), 4);
    }
  if (look->marks & OF_MARK_FRONTIER)
    {
      const double radius = 33;

      cairo_save (cr);
      cairo_set_dash (cr, (double[]){ 0, 2 * G_PI * radius / 16 }, 2, 0);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI * 15.5 / 16);
      of_paint_stroke (cr, of_rgba_fade (ink, 0.65), 5.5);
      cairo_restore (cr);
    }

  if (look->marks & OF_MARK_WOULD_TURN)
    {
      const OfDiscColors *other = &palette->discs[of_color_other (look->color)];

      of_path_circle (cr, 0, 0, 19);
      paint_face (cr, other);
    }
  else if (look->number != 0)
    draw_number (cr, look->number, ink, PANGO_WEIGHT_MEDIUM);

  if ((look->marks & OF_MARK_LAST_MOVE) && (look->number != 0 || (look->marks & OF_MARK_SIGN)))
    {
      of_path_circle (cr, 0, 0, DISC_RADIUS - 2);
      of_paint_stroke (cr, palette->last_move, 6);
    }
  else if (look->marks & OF_MARK_LAST_MOVE)
    {
      of_path_circle (cr, 0, 0, 9);
      of_paint_fill (cr, palette->last_move);
    }
}

static void
draw_disc (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  double scale = 1 - look->shrink / 100.0;

  if (look->turn != 0)
    {
      draw_turning_disc (cr, look, palette);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  draw_shadow (cr, palette->shadow);
  of_path_circle (cr, 0, 0, DISC_RADIUS);
  paint_face (cr, &palette->discs[look->color]);
  draw_disc_marks (cr, look, palette);
  cairo_restore (cr);
}

/* Smaller than a disc, flat, and with the cloth showing through. Behind a value it is only an
 * outline, or it would pass for the plate of a proven one. */
static void
draw_ghost (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  const OfDiscColors *colors = &palette->discs[look->color];
  OfRgba color = look->color == OF_BLACK ? colors->shaded : colors->lit;

  of_path_circle (cr, 0, 0, DISC_RADIUS - 3);
  of_paint_set_color (cr, of_rgba_fade (color, look->color == OF_BLACK ? 0.45 : 0.6));
  if (!(look->marks & OF_MARK_VALUE))
    cairo_fill_preserve (cr);
  of_paint_stroke (cr, of_rgba_fade (color, 0.8), 2.5);
  if (look->number != 0)
    draw_number (cr, look->number, colors->ink, PANGO_WEIGHT_BOLD);
}

/* An estimate is bare, and a proven value stands on a plate. The best is larger and bold. */
static void
draw_value (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  bool is_limit = look->marks & OF_MARK_LIMIT;
  const char *sign = look->value > 0 ? "+" : look->value < 0 ? "−" : "";
  g_autofree char *text = g_strdup_printf ("%s%s%d", is_limit ? "≤" : "", sign, abs (look->value));
  bool best = look->marks & OF_MARK_BEST;
  OfRgba ink = best ? palette->advice : palette->ink;
  double size = (abs (look->value) < 10 ? 42 : 36) + (best ? 4 : is_limit ? -8 : 0);

  if (look->marks & OF_MARK_EXACT)
    {
      of_path_box (cr, 0, 0, 84, 56, 16);
      of_paint_fill (cr, palette->plate);
    }

  of_path_text (cr, 0, 0, text, size, best ? PANGO_WEIGHT_ULTRABOLD : PANGO_WEIGHT_MEDIUM);
  of_paint_fill (cr, ink);
}

/* A ring, with a sparkle in it unless a value is there. */
static void
draw_hint (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  of_path_circle (cr, 0, 0, DISC_RADIUS - 1);
  of_paint_stroke (cr, palette->advice, 5);
  if (look->marks & OF_MARK_VALUE)
    return;

  cairo_save (cr);
  cairo_move_to (cr, 0, -24);
  for (int point = 0; point < 4; point++)
    {
      cairo_curve_to (cr, 3, -8, 8, -3, 24, 0);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_restore (cr);
  of_paint_fill (cr, palette->advice);
}

/* Odd regions are striped and even ones shaded. */
static void
draw_region (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  cairo_save (cr);
  cairo_rectangle (cr, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
  cairo_clip (cr);
  if (look->region_size % 2 == 1)
    {
      for (int stripe = -4; stripe <= 4; stripe++)
        {
          cairo_move_to (cr, stripe * SIDE / 4 - SIDE, SIDE);
          cairo_rel_line_to (cr, 2 * SIDE, -2 * SIDE);
        }
      of_paint_stroke (cr, of_rgba_fade (palette->ink, 0.2), 5);
    }
  else
    {
      of_paint_set_color (cr, of_rgba_fade (palette->plate, 0.3));
      cairo_paint (cr);
    }
  cairo_restore (cr);
}

static void
draw_region_label (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette)
{
  g_autofree char *text = g_strdup_printf ("%d", look->region_size);

  of_path_box (cr, -31, -35, 34, 26, 8);
  of_paint_fill (cr, palette->ink);
  of_path_text (cr, -31, -35, text, 24, PANGO_WEIGHT_BOLD);
  of_paint_fill (cr, palette->discs[OF_WHITE].ink);
}

static void
draw_highlight (cairo_t *cr, const OfBoardPalette *palette, bool warns)
{
  OfRgba color = warns ? palette->warning : palette->advice;

  of_path_box (cr, 0, 0, 94, 94, 9);
  of_paint_set_color (cr, of_rgba_fade (color, warns ? 0.45 : 0.22));
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 11, 11.5 }, warns ? 2 : 0, 0);
  of_paint_stroke (cr, color, warns ? 6 : 4);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Four brackets, in the corners that a disc leaves free. */
static void
draw_cursor (cairo_t *cr, const OfBoardPalette *palette)
{
  cairo_save (cr);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, 44, 25);
      cairo_arc (cr, 36, 36, 8, 0, G_PI_2);
      cairo_line_to (cr, 25, 44);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 10);
  of_paint_set_color (cr, of_rgba_fade (palette->plate, 0.6));
  cairo_stroke_preserve (cr);
  of_paint_stroke (cr, palette->ink, 6);
  cairo_restore (cr);
}

void
of_square_render (cairo_t *cr, const OfSquareLook *look, const OfBoardPalette *palette, double side)
{
  cairo_save (cr);
  cairo_translate (cr, side / 2, side / 2);
  cairo_scale (cr, side / SIDE, side / SIDE);

  if (look->region_size != 0)
    draw_region (cr, look, palette);
  if (look->marks & OF_MARK_HIGHLIGHT)
    draw_highlight (cr, palette, (look->marks & OF_MARK_WARNING) != 0);

  if (look->marks & OF_MARK_DISC)
    draw_disc (cr, look, palette);
  if (look->marks & OF_MARK_GHOST)
    draw_ghost (cr, look, palette);
  if ((look->marks & OF_MARK_DOT) && !of_sign_covers_dot (&look->sign))
    {
      of_path_circle (cr, 0, 0, 12);
      of_paint_fill (cr, palette->discs[look->color].dot);
    }

  if (look->marks & OF_MARK_HINT)
    draw_hint (cr, look, palette);
  if (look->marks & OF_MARK_VALUE)
    draw_value (cr, look, palette);
  if (look->marks & OF_MARK_SIGN)
    of_sign_render (cr, look, palette);
  if (look->marks & OF_MARK_REGION_LABEL)
    draw_region_label (cr, look, palette);
  if (look->marks & OF_MARK_CURSOR)
    draw_cursor (cr, palette);

  cairo_restore (cr);
}
