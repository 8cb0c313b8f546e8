#include "of-peer-engine.h"

#include "of-clock.h"

#include <errno.h>
#include <gio/gio.h>
#include <math.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

/* An engine that is silent for this many seconds has hung. */
#define PATIENCE 600

struct OfPeerEngine
{
  gboolean gtp;
  GStrv argv;
  GSubprocess *process;
  GSocketConnection *connection;
  GDataInputStream *replies;
  double start_up_cpu;
  OfPosition position;
};

/* The engine's standard input and output are one end of a socket pair: unlike a pipe, that has a
 * time-out, and writing to a dead engine raises no signal. */
static gboolean
spawn (OfPeerEngine *engine, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
      return FALSE;
    }
  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  g_subprocess_launcher_take_stdout_fd (launcher, dup (ends[1]));

  g_autoptr (GSocket) ours = g_socket_new_from_fd (ends[0], error);
  if (ours == NULL)
    return FALSE;
  g_socket_set_timeout (ours, PATIENCE);
  engine->connection = g_socket_connection_factory_create_connection (ours);
  engine->replies =
      g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (engine->connection)));
  engine->process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) engine->argv, error);
  return engine->process != NULL;
}

static gboolean
fail (const OfPeerEngine *engine, const char *what, const char *detail, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s %s: %s", engine->argv[0], what, detail);
  return FALSE;
}

G_GNUC_PRINTF (3, 4)
static gboolean
say (const OfPeerEngine *engine, GError **error, const char *format, ...)
{
  GOutputStream *commands = g_io_stream_get_output_stream (G_IO_STREAM (engine->connection));
  g_autoptr (GError) cause = NULL;
  va_list values;

  va_start (values, format);
  gboolean said = g_output_stream_vprintf (commands, NULL, NULL, &cause, format, values);
  va_end (values);
  return said || fail (engine, "is gone", cause->message, error);
}

/* The rest of the next line that starts with `prefix`. */
static char *
await (const OfPeerEngine *engine, const char *prefix, GError **error)
{
  for (;;)
    {
      g_autoptr (GError) cause = NULL;
      g_autofree char *line = g_data_input_stream_read_line (engine->replies, NULL, NULL, &cause);

      if (line == NULL)
        fail (engine, "is gone", cause != NULL ? cause->message : "its output ended", error);
      else if (engine->gtp && line[0] == '?')
        fail (engine, "refused a command", g_strstrip (line + 1), error);
      else if (g_str_has_prefix (line, prefix))
        return g_strdup (g_strstrip (line + strlen (prefix)));
      else
        continue;
      return NULL;
    }
}

static gboolean
await_success (const OfPeerEngine *engine, GError **error)
{
  g_autofree char *reply = await (engine, engine->gtp ? "=" : "pong", error);

  return reply != NULL;
}

/* The start-up of a wrapper's child is not seen here, and so counts as thinking. */
static double
cpu_so_far (GSubprocess *process)
{
  const char *pid = g_subprocess_get_identifier (process);
  clockid_t clock;
  struct timespec used;

  if (pid == NULL || clock_getcpuclockid ((pid_t) strtol (pid, NULL, 10), &clock) != 0 ||
      clock_gettime (clock, &used) != 0)
    return 0;
  return (double) used.tv_sec + (double) used.tv_nsec / 1e9;
}

OfPeerEngine *
of_peer_engine_new (const char *description, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new ("^(?:gtp|nboard:([1-9]\\d?)):(.+)", 0, 0, NULL);
  g_auto (GStrv) parts = g_regex_split (regex, description, 0);

  if (g_strv_length (parts) < 3)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   "“%s” is neither nboard:DEPTH:COMMAND nor gtp:COMMAND", description);
      return NULL;
    }

  g_autoptr (OfPeerEngine) engine = g_new0 (OfPeerEngine, 1);
  engine->gtp = parts[1][0] == '\0';
  if (!g_shell_parse_argv (parts[2], NULL, &engine->argv, error) || !spawn (engine, error) ||
      !(engine->gtp ? say (engine, error, "boardsize 8\n")
                    : say (engine, error, "nboard 2\nset depth %s\nping 1\n", parts[1])) ||
      !await_success (engine, error))
    return NULL;

  engine->start_up_cpu = cpu_so_far (engine->process);
  return g_steal_pointer (&engine);
}

void
of_peer_engine_free (OfPeerEngine *engine)
{
  if (engine->process != NULL)
    {
      g_subprocess_force_exit (engine->process);
      g_subprocess_wait (engine->process, NULL, NULL);
    }
  g_clear_object (&engine->process);
  g_clear_object (&engine->replies);
  g_clear_object (&engine->connection);
  g_strfreev (engine->argv);
  g_free (engine);
}

gboolean
of_peer_engine_begin (OfPeerEngine *engine, OfPosition start, GError **error)
{
  OfPositionText board = of_position_to_text (start);

  g_assert (!engine->gtp || of_position_equal (start, of_position_start ()));

  engine->position = start;
  if (engine->gtp)
    return say (engine, error, "clear_board\n") && await_success (engine, error);
  return say (engine, error, "set game (;GM[Othello]PC[Outflank]TY[8]BO[8 %s];)\n",
              g_strdelimit (board.text, "X", '*'));
}

static const char *
gtp_mover (const OfPeerEngine *engine)
{
  return engine->position.side == OF_BLACK ? "black" : "white";
}

gboolean
of_peer_engine_tell (OfPeerEngine *engine, OfSquare move, GError **error)
{
  g_autofree char *name = g_ascii_strup (move == OF_PASS ? "pa" : of_square_name (move), -1);
  const char *mover = gtp_mover (engine);

  engine->position = of_position_play (engine->position, move);
  if (!engine->gtp)
    return say (engine, error, "move %s\n", name);

  /* Some GTP engines refuse a pass, and all take two moves in a row instead. */
  return move == OF_PASS ||
         (say (engine, error, "play %s %s\n", mover, name) && await_success (engine, error));
}

/* From "F5", "F5/-1.50/0.2" or "f5 -1.50 0.2". */
static double
parse_value (const char *reply)
{
  const char *separator = strpbrk (reply, "/ ");
  char *end;

  if (separator == NULL)
    return NAN;

  double value = g_ascii_strtod (separator + 1, &end);
  return end > separator + 1 ? value : NAN;
}

gboolean
of_peer_engine_choose (OfPeerEngine *engine, OfSquare *move, double *value, GError **error)
{
  if (!(engine->gtp ? say (engine, error, "genmove %s\n", gtp_mover (engine))
                    : say (engine, error, "go\n")))
    return FALSE;

  g_autofree char *reply = await (engine, engine->gtp ? "=" : "===", error);
  if (reply == NULL)
    return FALSE;

  *move = g_ascii_strncasecmp (reply, "pa", 2) == 0 ? OF_PASS : of_square_parse (reply);
  if (!of_position_is_legal (engine->position, *move))
    {
      g_autofree char *detail =
          g_strdup_printf ("“%s” in %s", reply, of_position_to_text (engine->position).text);

      return fail (engine, "made an illegal move", detail, error);
    }
  if (value != NULL)
    *value = parse_value (reply);

  /* genmove plays its move, and go does not. */
  if (!engine->gtp)
    return of_peer_engine_tell (engine, *move, error);
  engine->position = of_position_play (engine->position, *move);
  return TRUE;
}

gboolean
of_peer_engine_quit (OfPeerEngine *engine, double *cpu, GError **error)
{
  double before = of_clock_read (RUSAGE_CHILDREN).cpu;
  gssize skipped = 1;

  if (!say (engine, error, "quit\n"))
    return FALSE;

  /* An engine that knows no quit stops at the end of its input, perhaps before this gets there. */
  g_socket_shutdown (g_socket_connection_get_socket (engine->connection), FALSE, TRUE, NULL);
  while (skipped > 0)
    skipped = g_input_stream_skip (G_INPUT_STREAM (engine->replies), 4096, NULL, error);
  if (skipped < 0 || !g_subprocess_wait_check (engine->process, NULL, error))
    {
      g_prefix_error (error, "%s did not end well: ", engine->argv[0]);
      return FALSE;
    }

  if (cpu != NULL)
    *cpu = of_clock_read (RUSAGE_CHILDREN).cpu - before - engine->start_up_cpu;
  return TRUE;
}
