#include "of-peer-solver.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>

struct OfPeerSolver
{
  GStrv argv;
  char *folder;
  char *in;
  char *out;
  OfTimes start_up;
};

static char *
fill_in (const OfPeerSolver *peer, const char *argument, int threads, int hash_mb)
{
  g_autofree char *threads_text = g_strdup_printf ("%d", threads);
  g_autofree char *hash_text = g_strdup_printf ("%d", hash_mb);
  GString *filled = g_string_new (argument);

  g_string_replace (filled, "{threads}", threads_text, 0);
  g_string_replace (filled, "{hash}", hash_text, 0);
  g_string_replace (filled, "{in}", peer->in, 0);
  g_string_replace (filled, "{out}", peer->out, 0);
  return g_string_free (filled, FALSE);
}

/* A position with a move to make goes through all that a real one does, such as clearing the hash
 * table. The median of three runs discards one that had to wait for the disk. */
static gboolean
measure_start_up (OfPeerSolver *peer, GError **error)
{
  OfPosition trivial = of_position_from_discs (~UINT64_C (3), 2, OF_BLACK);
  OfTimes sum = { 0 };
  OfTimes least = { G_MAXDOUBLE, G_MAXDOUBLE };
  OfTimes most = { 0 };

  for (int run = 0; run < 3; run++)
    {
      OfTimes times;
      int score;

      if (!of_peer_solver_solve (peer, trivial, &score, &times, error))
        return FALSE;
      sum = of_times_add (sum, times);
      least = (OfTimes){ MIN (least.wall, times.wall), MIN (least.cpu, times.cpu) };
      most = (OfTimes){ MAX (most.wall, times.wall), MAX (most.cpu, times.cpu) };
    }
  peer->start_up = of_times_subtract (sum, of_times_add (least, most));
  return TRUE;
}

OfPeerSolver *
of_peer_solver_new (const char *command, int threads, int hash_mb, GError **error)
{
  g_autoptr (OfPeerSolver) peer = g_new0 (OfPeerSolver, 1);

  if (!g_shell_parse_argv (command, NULL, &peer->argv, error))
    return NULL;
  peer->folder = g_dir_make_tmp ("outflank-bench-XXXXXX", error);
  if (peer->folder == NULL)
    return NULL;

  peer->in = g_build_filename (peer->folder, "in", NULL);
  peer->out = g_build_filename (peer->folder, "out", NULL);
  for (char **argument = peer->argv; *argument != NULL; argument++)
    {
      g_autofree char *unfilled = *argument;

      *argument = fill_in (peer, unfilled, threads, hash_mb);
    }
  return measure_start_up (peer, error) ? g_steal_pointer (&peer) : NULL;
}

void
of_peer_solver_free (OfPeerSolver *peer)
{
  if (peer->folder != NULL)
    {
      g_unlink (peer->in);
      g_unlink (peer->out);
      g_rmdir (peer->folder);
    }
  g_strfreev (peer->argv);
  g_free (peer->folder);
  g_free (peer->in);
  g_free (peer->out);
  g_free (peer);
}

OfTimes
of_peer_solver_get_start_up (const OfPeerSolver *peer)
{
  return peer->start_up;
}

static gboolean
read_black_margin (const char *path, int *margin, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new ("^ *(\\d\\d?) - +(\\d\\d?)", 0, 0, NULL);
  g_autofree char *contents = NULL;

  if (!g_file_get_contents (path, &contents, NULL, error))
    return FALSE;

  g_auto (GStrv) parts = g_regex_split (regex, contents, 0);
  if (g_strv_length (parts) < 3)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "wrote “%s”, not “BLACK - WHITE”",
                   g_strchomp (contents));
      return FALSE;
    }
  *margin = (int) (strtol (parts[1], NULL, 10) - strtol (parts[2], NULL, 10));
  return TRUE;
}

gboolean
of_peer_solver_solve (const OfPeerSolver *peer, OfPosition position, int *score, OfTimes *times,
                      GError **error)
{
  g_autofree char *script = g_strconcat (of_position_to_text (position).text, "\n", NULL);
  int status;

  g_unlink (peer->out);
  if (!g_file_set_contents (peer->in, script, -1, error))
    return FALSE;

  OfTimes start = of_clock_read (RUSAGE_CHILDREN);
  gboolean ran =
      g_spawn_sync (NULL, peer->argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                    NULL, NULL, NULL, &status, error);
  *times =
      of_times_subtract (of_clock_read (RUSAGE_CHILDREN), of_times_add (start, peer->start_up));

  if (!ran || !g_spawn_check_wait_status (status, error) ||
      !read_black_margin (peer->out, score, error))
    {
      g_prefix_error (error, "%s: ", peer->argv[0]);
      return FALSE;
    }
  if (position.side == OF_WHITE)
    *score = -*score;
  return TRUE;
}
