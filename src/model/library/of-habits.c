#include "of-habits.h"

#include "of-career.h"
#include "of-database.h"
#include "of-date.h"
#include "of-game-keys.h"
#include "of-names.h"
#include "of-read.h"
#include "of-records.h"

#include <glib/gi18n.h>

struct _OfHabits
{
  GObject parent_instance;

  char *name;
  char *folded;
  int first_year;

  OfCounts results[2];
  GArray *years;
  GArray *openings[2];
  GArray *outings[2];
  GArray *haunts[2];
};

G_DEFINE_FINAL_TYPE (OfHabits, of_habits, G_TYPE_OBJECT)

/* One game, for whichever sides the player had in it. */
typedef struct
{
  gboolean sides[2];
  int year;
  OfOutcome outcome;
  const char *opening;
  OfOuting outing;
} Sighting;

static void
count_outcome (OfCounts *counts, OfOutcome outcome)
{
  counts->games++;
  counts->wins[OF_BLACK] += outcome == OF_OUTCOME_BLACK_WINS;
  counts->wins[OF_WHITE] += outcome == OF_OUTCOME_WHITE_WINS;
  counts->draws += outcome == OF_OUTCOME_DRAW;
}

static OfYearResults *
find_year (OfHabits *self, int year)
{
  guint place = self->years->len;

  while (place > 0 && g_array_index (self->years, OfYearResults, place - 1).year <= year)
    place--;
  if (place == self->years->len || g_array_index (self->years, OfYearResults, place).year != year)
    g_array_insert_vals (self->years, place, &(OfYearResults){ year }, 1);
  return &g_array_index (self->years, OfYearResults, place);
}

/* The array is kept in order, so the common ones are found first. */
static void
count_opening (GArray *openings, const char *name, OfOutcome outcome)
{
  guint place = 0;

  while (place < openings->len &&
         !g_str_equal (g_array_index (openings, OfUsualOpening, place).opening->name, name))
    place++;
  if (place == openings->len && of_opening_named (name) != NULL)
    g_array_append_vals (openings, &(OfUsualOpening){ of_opening_named (name) }, 1);
  if (place == openings->len)
    return;

  OfUsualOpening *all = (OfUsualOpening *) openings->data;
  OfUsualOpening usual = all[place];

  count_outcome (&usual.counts, outcome);
  for (; place > 0 && all[place - 1].counts.games < usual.counts.games; place--)
    all[place] = all[place - 1];
  all[place] = usual;
}

static void
add_sighting (OfHabits *self, const Sighting *game)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (game->sides[color])
      {
        count_outcome (&self->results[color], game->outcome);
        count_outcome (&find_year (self, game->year)->counts[color], game->outcome);
        if (game->opening != NULL && game->outing.given == 0)
          count_opening (self->openings[color], game->opening, game->outcome);
        g_array_append_val (self->outings[color], game->outing);
      }
}

static OfFindings *
find_games (OfHabits *self, OfSql *sql, OfShelves shelf, OfTransactionFunc search)
{
  OfQuery query = { shelf, .player = self->name, .whole_name = TRUE,
                    .first_year = self->first_year };
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&query);

  search (sql, inquiry);
  return of_inquiry_conclude (inquiry);
}

void
of_habits_read_personal (OfSql *sql, gpointer habits)
{
  OfHabits *self = habits;
  /* With both shelves, a claimed game that is also in a collection is left to that. */
  g_autoptr (OfFindings) found =
      find_games (self, sql, OF_SHELF_MINE | OF_SHELF_IMPORTED, of_inquiry_search_personal);

  for (guint i = 0; i < found->games->len; i++)
    {
      g_autoptr (OfRecord) record = of_record_load (sql, g_array_index (found->games, OfGameId, i));

      if (record == NULL)
        continue;

      const OfGame *game = record->game;
      const OfOpening *opening = of_opening_for_node (of_game_get_end (game));
      Sighting sighting = { .year = of_date_year (of_game_get_detail (game, OF_DETAIL_DATE)),
                            of_game_get_result (game).outcome,
                            opening != NULL ? opening->name : NULL,
                            of_outing_from_game (game) };

      for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
        {
          g_autofree char *name = of_text_fold (of_game_get_detail (game, OF_DETAIL_BLACK + color));

          sighting.sides[color] = g_str_equal (name, self->folded);
        }
      add_sighting (self, &sighting);
    }
}

static OfOuting
read_outing (const char *record)
{
  if (record[0] != '(')
    return of_outing_from_transcript (record);

  g_autoptr (OfGame) game = of_read_stored (record, NULL);
  return game != NULL ? of_outing_from_game (game) : of_outing_from_transcript ("");
}

void
of_habits_read_imported (OfSql *sql, gpointer habits)
{
  OfHabits *self = habits;
  g_autoptr (OfFindings) found =
      find_games (self, sql, OF_SHELF_IMPORTED, of_inquiry_search_imported);
  g_autoptr (GHashTable) xot = of_names_find_xot (sql);

  for (guint i = 0; i < found->games->len; i++)
    {
      g_autoptr (OfRows) row = of_sql_query (
          sql,
          "SELECT (SELECT folded = ?1 FROM names WHERE id = black), (SELECT folded = ?1 FROM names "
          "WHERE id = white), year, outcome, opening, record, event FROM games WHERE id = ?2",
          "tl", self->folded, g_array_index (found->games, OfGameId, i));

      if (!of_rows_next (row))
        continue;

      Sighting sighting = { { of_rows_int (row, 0) != 0, of_rows_int (row, 1) != 0 },
                            of_rows_int (row, 2),
                            of_rows_int (row, 3),
                            of_rows_text (row, 4),
                            read_outing (of_rows_text (row, 5)) };

      if (g_hash_table_contains (xot, GUINT_TO_POINTER (of_rows_int (row, 6))))
        sighting.outing.given = MAX (sighting.outing.given, OF_XOT_DISCS);
      add_sighting (self, &sighting);
    }
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    of_career_find_haunts (self->outings[color], color, self->haunts[color]);
}

const char *
of_habits_get_name (OfHabits *self)
{
  return self->name;
}

int
of_habits_get_first_year (OfHabits *self)
{
  return self->first_year;
}

OfCounts
of_habits_get_results (OfHabits *self, OfColor color)
{
  return self->results[color];
}

const GArray *
of_habits_get_years (OfHabits *self)
{
  return self->years;
}

const GArray *
of_habits_get_openings (OfHabits *self, OfColor color)
{
  return self->openings[color];
}

const GArray *
of_habits_get_haunts (OfHabits *self, OfColor color)
{
  return self->haunts[color];
}

OfChoices
of_habits_count_choices (OfHabits *self, OfPosition position)
{
  return of_career_count_choices (self->outings[position.side], position);
}

OfSquare
of_habits_choose (OfHabits *self, OfPosition position, OfRandom *random, char **remark)
{
  OfChoices choices = of_habits_count_choices (self, position);
  OfSquare move = 0;

  if (choices.total == 0)
    {
      *remark = g_strdup_printf (_ ("%s has no game that goes on from here."), self->name);
      return OF_NO_SQUARE;
    }
  for (guint ticket = of_random_next (random) % choices.total; ticket >= choices.games[move];)
    ticket -= choices.games[move++];
  *remark = g_strdup_printf (
      /* Translators: a player, how often they made a move, and how often they had the position. */
      ngettext ("%s chose that in %'u of %'u game.", "%s chose that in %'u of %'u games.",
                choices.total),
      self->name, choices.games[move], choices.total);
  return move;
}

static void
of_habits_finalize (GObject *object)
{
  OfHabits *self = OF_HABITS (object);

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      g_array_unref (self->openings[color]);
      g_array_unref (self->outings[color]);
      g_array_unref (self->haunts[color]);
    }
  g_array_unref (self->years);
  g_free (self->name);
  g_free (self->folded);
  G_OBJECT_CLASS (of_habits_parent_class)->finalize (object);
}

static void
of_habits_class_init (OfHabitsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_habits_finalize;
}

static void
clear_haunt (gpointer haunt)
{
  of_game_unref (((OfHaunt *) haunt)->game);
}

static void
of_habits_init (OfHabits *self)
{
  self->years = g_array_new (FALSE, FALSE, sizeof (OfYearResults));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      self->openings[color] = g_array_new (FALSE, FALSE, sizeof (OfUsualOpening));
      self->outings[color] = g_array_new (FALSE, FALSE, sizeof (OfOuting));
      self->haunts[color] = g_array_new (FALSE, FALSE, sizeof (OfHaunt));
      g_array_set_clear_func (self->haunts[color], clear_haunt);
    }
}

OfHabits *
of_habits_new (const char *name, int first_year)
{
  OfHabits *self = g_object_new (OF_TYPE_HABITS, NULL);

  self->name = g_strdup (name);
  self->folded = of_text_fold (name);
  self->first_year = first_year;
  return self;
}
