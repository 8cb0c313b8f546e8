/* Self-play, training and the book, each on a tiny scale. */

#include "lab.h"
#include "of-book.h"
#include "of-lab.h"
#include "of-samples.h"
#include "of-symmetry.h"
#include "reference.h"

#include <math.h>

#define SELF_PLAY "self-play --depth 1 --exact 7 "

static gboolean
same_contents (const char *path, const char *other_path)
{
  g_autoptr (GBytes) bytes = lab_read (path);
  g_autoptr (GBytes) other = lab_read (other_path);

  return g_bytes_equal (bytes, other);
}

/* Labels that are not solved must still be nearer to the truth than the evaluation is. */
static void
test_labels_are_truer_than_the_network (void)
{
  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (NULL, 1, 1, NULL);
  g_auto (OfSamples) samples = { 0 };
  double label_errors = 0;
  double network_errors = 0;

  g_free (lab_run ("self-play --depth 2 --exact 8 --games 30 ."));
  g_assert_true (of_samples_load (&samples, (char *[]){ "000000.samples", NULL }, NULL));
  for (gsize i = 0; i < samples.count; i++)
    {
      OfSample sample = samples.items[i];
      int empties = of_board_empty_count (sample.board);
      OfSearchReport report;

      if (empties < 10 || empties > 12)
        continue;
      of_searcher_search (searcher, &(OfSearchRequest){ sample.board, OF_SCORING_WINNER }, &report);
      label_errors += fabs ((double) sample.value / OF_DISC - report.value);
      network_errors += fabs (of_searcher_evaluate (searcher, sample.board) - report.value);
    }
  g_assert_cmpfloat (label_errors, <, 0.8 * network_errors);
}

static void
test_self_play (void)
{
  g_auto (OfSamples) samples = { 0 };
  int solved = 0;

  /* A shard depends on its number alone, not on the shards made before it or beside it. */
  g_free (lab_run (SELF_PLAY "--games 5 --shards 2 --threads 3 both"));
  g_free (lab_run (SELF_PLAY "--games 5 --first 1 alone"));
  g_assert_true (same_contents ("both/000001.samples", "alone/000001.samples"));
  g_assert_false (same_contents ("both/000000.samples", "both/000001.samples"));

  g_autofree char *resumed = lab_run (SELF_PLAY "--games 1 --shards 2 alone");
  g_assert_nonnull (strstr (resumed, "000000.samples"));
  g_assert_null (strstr (resumed, "000001.samples"));
  g_assert_true (same_contents ("both/000001.samples", "alone/000001.samples"));

  g_assert_true (of_samples_load (&samples, (char *[]){ "both/000000.samples", NULL }, NULL));
  for (gsize i = 0; i < samples.count; i++)
    if (of_board_empty_count (samples.items[i].board) <= 7)
      {
        g_assert_cmpint (samples.items[i].value, ==,
                         OF_DISC * reference_solve (samples.items[i].board, OF_SCORING_WINNER));
        solved++;
      }
  g_assert_cmpint (solved, >, 0);
}

/* As the engine sees the samples with those weights. */
static double
engine_error (const char *weights, char *path)
{
  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (weights, 1, 1, NULL);
  g_auto (OfSamples) samples = { 0 };
  double sum = 0;

  g_assert_nonnull (searcher);
  g_assert_true (of_samples_load (&samples, (char *[]){ path, NULL }, NULL));
  for (gsize i = 0; i < samples.count; i++)
    sum += fabs (of_searcher_evaluate (searcher, samples.items[i].board) -
                 (double) samples.items[i].value / OF_DISC);
  return sum / (double) samples.count;
}

static void
test_train (void)
{
  g_free (lab_run (SELF_PLAY "--games 10 ."));

  g_autofree char *before = lab_run ("train --held-out 000000.samples untrained");
  g_autofree char *after =
      lab_run ("train --held-out 000000.samples --millions 0.1 --rate 5 trained 000000.samples");
  double error = lab_figure (after, "held-out error");

  g_assert_cmpfloat (error, <, lab_figure (before, "held-out error") / 2);
  g_assert_cmpfloat_with_epsilon (engine_error ("trained", "000000.samples"), error, 0.5);
  g_assert_false (g_file_test ("trained.checkpoint", G_FILE_TEST_EXISTS));
  cli_assert_fails ("train --from 000000.samples other", NULL, 1, "damaged");
}

static void
test_seed_fixes_the_training (void)
{
  g_free (lab_run (SELF_PLAY "--games 3 ."));
  g_free (lab_run ("train --threads 2 --millions 0.005 first 000000.samples"));
  g_free (lab_run ("train --threads 1 --millions 0.005 again 000000.samples"));
  g_free (lab_run ("train --millions 0.005 --seed 2 other 000000.samples"));
  g_assert_true (same_contents ("first", "again"));
  g_assert_false (same_contents ("first", "other"));
}

/* Each sets its own part of the weights, and leaves the network alone. */
static void
test_calibrate_and_guide (void)
{
  g_autoptr (OfWeights) before = of_lab_load_weights (NULL, NULL);

  g_assert_true (of_lab_save_weights (before, "weights", NULL));
  g_free (lab_run (SELF_PLAY "--games 2 ."));
  g_free (lab_run ("calibrate --positions 1 weights 000000.samples"));

  g_autoptr (OfWeights) calibrated = of_lab_load_weights ("weights", NULL);
  g_assert_cmpint (memcmp (calibrated->tempo, before->tempo, sizeof before->tempo), !=, 0);
  g_assert_cmpint (memcmp (&calibrated->spreads, &before->spreads, sizeof before->spreads), !=, 0);
  g_assert_cmpmem (calibrated->guide.rows, sizeof before->guide.rows, before->guide.rows,
                   sizeof before->guide.rows);

  g_free (lab_run ("guide --walks 20 --empties 11 weights 000000.samples"));

  g_autoptr (OfWeights) guided = of_lab_load_weights ("weights", NULL);
  g_assert_cmpint (memcmp (guided->guide.rows, before->guide.rows, sizeof before->guide.rows), !=,
                   0);
  g_assert_cmpmem (guided->rows, sizeof guided->rows, before->rows, sizeof before->rows);
}

static gboolean
rank (OfBook book, OfBoard board, OfSearchReport *report)
{
  return of_book_rank (book, &(OfSearchRequest){ board, OF_SCORING_WINNER, OF_SQUARE_COUNT },
                       report);
}

/* Whether a one-ply search of the board, turned one way or another, gives `value`. */
static gboolean
is_searched_value (OfSearcher *searcher, OfBoard board, double value)
{
  for (OfSymmetry symmetry = 0; symmetry < OF_SYMMETRY_COUNT; symmetry++)
    {
      OfBoard turned = of_board_transform (board, symmetry);
      OfSearchReport report;

      of_searcher_search (searcher, &(OfSearchRequest){ turned, OF_SCORING_WINNER, .depth = 1 },
                          &report);
      if (report.value == value)
        return TRUE;
    }
  return FALSE;
}

/* A move's value holds all along its line, and at the end is that of a search there. */
static void
check_line (OfBook book, OfSearcher *searcher, OfBoard board, const OfRankedMove *ranked)
{
  double value = ranked->value;
  OfSearchReport report;

  for (int i = 0; i < ranked->line.length; i++)
    {
      g_assert_true (rank (book, board, &report));
      g_assert_true (i == 0 || report.value == value);
      g_assert_true (of_set_has (of_board_moves (board), ranked->line.moves[i]));
      board = of_board_play (board, ranked->line.moves[i]);
      value = -value;
    }
  g_assert_true (is_searched_value (searcher, board, value));
}

static void
test_book (void)
{
  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (NULL, 1, 1, NULL);
  int answered = 0;

  g_free (lab_run ("book --depth 1 --boards 30 resumed"));
  g_autoptr (GBytes) small = lab_read ("resumed");
  g_free (lab_run ("book --depth 9 --boards 30 resumed"));
  g_autoptr (GBytes) kept = lab_read ("resumed");
  g_assert_true (g_bytes_equal (small, kept));

  g_free (lab_run ("book --depth 1 --boards 100 resumed"));
  g_free (lab_run ("book --depth 1 --boards 100 --threads 3 whole"));
  g_assert_true (same_contents ("resumed", "whole"));

  g_autoptr (GBytes) bytes = lab_read ("resumed");
  OfBook book = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) / sizeof (OfBookEntry) };
  g_assert_cmpuint (book.count, >=, 100);
  for (gsize i = 0; i < book.count; i++)
    for (OfSymmetry symmetry = 0; symmetry < OF_SYMMETRY_COUNT; symmetry++)
      {
        OfBoard board = of_board_transform (book.entries[i].board, symmetry);
        OfSearchReport report;

        if (!rank (book, board, &report))
          continue;
        answered++;
        g_assert_cmpint (report.move_count, ==, of_set_count (of_board_moves (board)));
        g_assert_cmpfloat (report.value * OF_DISC, ==, book.entries[i].value);
        for (int k = 0; k < report.move_count; k++)
          check_line (book, searcher, board, &report.moves[k]);
      }
  g_assert_cmpint (answered, >=, 10 * OF_SYMMETRY_COUNT);
  g_assert_cmpint (answered % OF_SYMMETRY_COUNT, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  lab_add_test ("/lab/self-play", test_self_play);
  lab_add_test ("/lab/labels", test_labels_are_truer_than_the_network);
  lab_add_test ("/lab/train", test_train);
  lab_add_test ("/lab/seed", test_seed_fixes_the_training);
  lab_add_test ("/lab/calibrate-and-guide", test_calibrate_and_guide);
  lab_add_test ("/lab/book", test_book);
  return g_test_run ();
}
