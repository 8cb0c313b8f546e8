#include "of-read.h"
#include "of-study-store.h"
#include "of-write.h"
#include "playing.h"
#include "reviewing.h"
#include "studying.h"

static OfStudyStore *
new_store (OfStudy *study)
{
  return of_study_store_new (study, test_journal (), test_library ());
}

/* What the next launch would find. */
static void
assert_comes_back (OfStudy *study, OfStudyStore *store)
{
  g_autoptr (OfStudy) later = of_study_new (test_worker ());

  g_object_unref (store);
  quit ();

  g_autoptr (OfStudyStore) reader = new_store (later);
  g_assert_true (of_study_store_resume (reader, NULL));

  OfStudyState before = of_study_get_state (study);
  OfStudyState after = of_study_get_state (later);

  for (OfFormat format = OF_FORMAT_GGF; format <= OF_FORMAT_PGN; format++)
    {
      g_autofree char *expected = of_write_game (before.game, format);
      g_autofree char *found = of_write_game (after.game, format);

      g_assert_cmpstr (found, ==, expected);
    }
  g_assert_true (of_game_find_node (after.game, before.node) == after.node);
  g_assert_cmpint (after.unsaved, ==, before.unsaved);
  g_assert_cmpint (after.has_learner, ==, before.has_learner);
  g_assert_cmpuint (after.identity, ==, before.identity);
  g_assert_cmpint (after.learner, ==, before.learner);
  g_assert_cmpint (after.review != NULL, ==, before.review != NULL);
}

static void
test_round_trip (void)
{
  g_autoptr (OfStudy) study = study_after (BLACK_STUCK);
  OfStudyStore *store = new_store (study);

  review_study (study);
  of_study_go_to (study, of_game_get_root (of_study_get_game (study)));
  study_moves (study, "f5");
  of_study_set_comment (study, "Two\nlines ]\\ é");
  of_study_set_detail (study, OF_DETAIL_WHITE, "[Study]");
  assert_comes_back (study, store);
}

static void
test_without_moves (void)
{
  const OfPosition starts[] = { of_position_start (), of_position_from_discs (2, 1, OF_WHITE) };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (OfStudy) study = of_study_new (test_worker ());
      g_autoptr (OfGame) game = of_game_new (starts[i]);
      OfStudyStore *store = new_store (study);

      of_study_open (study, &(OfStudyState){ game, .has_learner = TRUE, .learner = OF_WHITE });
      assert_comes_back (study, store);
    }
}

static void
test_tags_of_other_formats (void)
{
  static const char *const texts[] = {
    "[Event \"Club\"]\n[TimeControl \"5:00 ]\\\\\"]\n[Board_2 \"\"]\n\n1. f5 d6 *",
    "(;GM[Othello]DT[2003.12.15_13:24:03.MST]TI[5:00//2:00]TY[8]B[f5];)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (OfStudy) study = of_study_new (test_worker ());
      g_autoptr (OfReading) reading = of_read_text (texts[i], NULL, NULL);
      OfStudyStore *store = new_store (study);
      guint count;

      of_study_open (study, &(OfStudyState){ reading->games->pdata[0] });
      of_game_get_tags (of_study_get_game (study), &count);
      g_assert_cmpuint (count, ==, 2);
      assert_comes_back (study, store);
    }
}

static gboolean
knows_every_move (OfStudy *study)
{
  return of_review_get_verdict (of_study_get_review (study), 0)->known;
}

/* As after a launch, when no value is known. */
static OfStudy *
study_on_new_worker (const char *moves)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  g_autoptr (OfGame) game = game_of (moves);
  OfStudy *study = of_study_new (worker);

  of_review_task_set_effort (of_study_get_review_task (study), SMALL_EFFORT);
  of_study_resume (study, &(OfStudyState){ game });
  return study;
}

typedef enum
{
  QUIT,
  KILLED,
  STOPPED,
} Interruption;

static void
test_review_cut_short (gconstpointer data)
{
  Interruption how = GPOINTER_TO_INT (data);
  g_autoptr (OfStudy) study = study_on_new_worker (BLACK_STUCK);
  g_autoptr (OfStudyStore) store = new_store (study);
  g_autoptr (OfStudy) later = study_on_new_worker ("");
  OfReviewTask *task = of_study_get_review_task (later);

  of_study_review (study);
  RUN_UNTIL (knows_every_move (study));
  if (how == STOPPED)
    of_review_task_cancel (of_study_get_review_task (study));
  if (how != KILLED)
    g_clear_object (&store);

  g_autoptr (OfStudyStore) reader = new_store (later);
  g_assert_true (of_study_store_resume (reader, NULL));
  g_assert_cmpint (of_review_task_is_running (task), ==, how != STOPPED);
  if (how == STOPPED)
    return;
  g_assert_cmpint (knows_every_move (later), ==, how == QUIT);
  RUN_UNTIL (!of_review_task_is_running (task));
  g_assert_true (of_review_is_complete (of_study_get_review (later)));
}

typedef struct
{
  OfShelves shelf;
  GString *found;
} Shelf;

static void
read_shelf (OfSql *sql, gpointer data)
{
  Shelf *shelf = data;
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&(OfQuery){ shelf->shelf });

  of_inquiry_search_personal (sql, inquiry);

  g_autoptr (OfFindings) findings = of_inquiry_conclude (inquiry);
  for (guint i = 0; i < findings->games->len; i++)
    {
      g_autoptr (OfRecord) record =
          of_record_load (sql, g_array_index (findings->games, OfGameId, i));

      g_string_append_printf (shelf->found, "%s;", of_game_get_end (record->game)->comment);
    }
}

/* `comments` has the last of each study there. */
static void
assert_shelf (OfShelves shelf, const char *comments)
{
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_true (of_database_run_sync (test_database (), OF_ACCESS_READ, read_shelf,
                                       &(Shelf){ shelf, found }, NULL, NULL));
  g_assert_cmpstr (found->str, ==, comments);
}

static void
test_replaced_work_is_kept (void)
{
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autoptr (OfStudyStore) store = new_store (study);
  g_autoptr (OfGame) other = game_of ("d3");

  of_study_set_comment (study, "Precious");
  of_study_open (study, &(OfStudyState){ other });
  assert_shelf (OF_SHELF_SET_ASIDE, "Precious;");
  of_study_undo (study);
  assert_shelf (OF_SHELF_SET_ASIDE, "");
  of_study_redo (study);
  of_study_open (study, &(OfStudyState){ other });
  assert_shelf (OF_SHELF_SET_ASIDE, "Precious;");
}

static guint64
save_as (OfStudyStore *store, OfStudy *study, const char *comment, guint64 replaced)
{
  of_study_set_comment (study, comment);
  g_assert_true (of_study_store_save_as (store, "Name", replaced, NULL));
  g_assert_false (of_study_get_state (study).unsaved);
  return of_study_get_state (study).identity;
}

static void
test_replacing_in_the_library (void)
{
  g_autoptr (OfStudy) study = study_after ("f5");
  OfStudyStore *store = new_store (study);
  g_autoptr (OfGame) other = game_of ("d3");
  guint64 first = save_as (store, study, "First", 0);

  save_as (store, study, "Second", first);
  assert_shelf (OF_SHELF_STUDIES, "Second;");
  of_study_store_undo_replacing (store);
  assert_shelf (OF_SHELF_STUDIES, "First;");
  assert_shelf (OF_SHELF_SET_ASIDE, "");
  g_assert_true (of_study_get_state (study).unsaved);
  g_assert_cmpuint (of_study_get_state (study).identity, ==, first);

  guint64 third = save_as (store, study, "Third", first);

  of_study_open (study, &(OfStudyState){ other });
  g_assert_cmpuint (of_study_get_state (study).identity, ==, 0);
  save_as (store, study, "Other", third);
  assert_shelf (OF_SHELF_STUDIES, "Other;");
  assert_shelf (OF_SHELF_SET_ASIDE, "Third;");
  assert_comes_back (study, store);
}

static char *
data_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "outflank", NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, name, NULL);
}

static void
test_damaged_database (void)
{
  g_autofree char *path = data_path ("personal.db");
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autofree char *comment = g_strnfill (50000, 'x');

  g_assert_true (g_file_set_contents (path, "not a database", -1, NULL));

  OfStudyStore *store = new_store (study);

  of_study_set_comment (study, comment);
  study_moves (study, "d6");
  assert_comes_back (study, store);
}

static gsize
waiting_bytes (void)
{
  g_autoptr (GPtrArray) waiting = of_journal_list (test_journal (), &of_study_part_entry);
  gsize size = 0;

  for (guint i = 0; i < waiting->len; i++)
    size += g_variant_get_size (waiting->pdata[i]);
  return size;
}

static void
test_an_edit_writes_what_it_changed (void)
{
  g_autoptr (OfStudy) study = study_after ("f5");
  OfStudyStore *store = new_store (study);
  g_autofree char *comment = g_strnfill (200000, 'x');

  of_study_set_comment (study, comment);
  RUN_UNTIL (waiting_bytes () == 0);
  study_moves (study, "d6c3");
  of_study_set_comment (study, "Short");
  g_assert_cmpuint (waiting_bytes (), <, 1000);
  assert_comes_back (study, store);
}

/* Across the size at which the text is stored apart, in both directions. */
static void
test_random_edits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (OfStudy) study = study_after ("");
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  OfStudyStore *store = new_store (study);

  for (int i = 0; i < 60; i++)
    {
      OfSquareSet legal = of_board_moves (of_study_get_node (study)->position.board);
      g_autofree char *filling = g_strnfill (g_rand_int_range (random, 0, i % 9 ? 50 : 20000), 'x');
      g_autofree char *comment = g_strdup_printf ("é%d%s", i, filling);

      g_ptr_array_add (texts, g_strdup (of_study_get_text (study)));
      of_study_activate (study,
                         of_set_nth (legal, g_rand_int_range (random, 0, of_set_count (legal))));
      if (!g_str_equal (of_study_get_text (study), texts->pdata[texts->len - 1]))
        g_ptr_array_add (texts, g_strdup (of_study_get_text (study)));
      of_study_set_comment (study, comment);
      if (i % 7 == 6)
        {
          g_ptr_array_add (texts, g_strdup (of_study_get_text (study)));
          of_study_delete (study, of_study_get_node (study)->parent->parent);
        }
      if (i % 20 != 19)
        continue;

      g_autofree char *last = g_strdup (of_study_get_text (study));

      for (guint back = 1; back <= 40; back++)
        {
          of_study_undo (study);
          g_assert_cmpstr (of_study_get_text (study), ==, texts->pdata[texts->len - back]);
        }
      while (of_study_can_redo (study))
        of_study_redo (study);
      g_assert_cmpstr (of_study_get_text (study), ==, last);
      assert_comes_back (study, store);
      store = new_store (study);
    }
  g_object_unref (store);
}

static void
test_unreadable (gconstpointer contents)
{
  g_autofree char *path = data_path ("study.ini");
  g_autofree char *aside = data_path ("study.ini.old");
  g_autofree char *kept = NULL;

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  g_assert_nonnull (strstr (of_context_get_study_error (test_context ())->message, aside));
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, contents);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/study-store/round-trip", test_round_trip);
  g_test_add_func ("/study-store/without-moves", test_without_moves);
  g_test_add_func ("/study-store/tags", test_tags_of_other_formats);
  g_test_add_data_func ("/study-store/review/quit", GINT_TO_POINTER (QUIT), test_review_cut_short);
  g_test_add_data_func ("/study-store/review/killed", GINT_TO_POINTER (KILLED),
                        test_review_cut_short);
  g_test_add_data_func ("/study-store/review/stopped", GINT_TO_POINTER (STOPPED),
                        test_review_cut_short);
  g_test_add_func ("/study-store/replaced", test_replaced_work_is_kept);
  g_test_add_data_func ("/study-store/scrambled", "scrambled", test_unreadable);
  g_test_add_data_func ("/study-store/cut", "[Study]\nversion=1\nsgf=(;GM[2];B[fe",
                        test_unreadable);
  g_test_add_func ("/study-store/replacing-in-the-library", test_replacing_in_the_library);
  g_test_add_func ("/study-store/damaged-database", test_damaged_database);
  g_test_add_func ("/study-store/an-edit-writes-what-it-changed",
                   test_an_edit_writes_what_it_changed);
  g_test_add_func ("/study-store/random-edits", test_random_edits);
  return g_test_run ();
}
