/* Preloaded into a GTK program, this logs each turn of its main loop to $OUTFLANK_PROBE_LOG: when
 * it began, how long it took, the processor time of that, and how much of that went on painting,
 * all in microseconds, and last the number of frames painted in it. */

#include <gtk/gtk.h>
#include <time.h>

typedef struct
{
  gint64 began;
  gint64 cpu_began;
  gint64 painting;
  int frames;
} Turn;

static FILE *log_file;
static Turn turn;

static gint64
thread_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean
on_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  turn.painting -= thread_cpu_time ();
  turn.frames++;
  return TRUE;
}

/* This also comes after a layout that paints nothing. */
static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  if (turn.painting < 0)
    turn.painting += thread_cpu_time ();
  return TRUE;
}

static int
poll_between_turns (GPollFD *fds, guint count, int timeout)
{
  fprintf (log_file, "%" G_GINT64_FORMAT " %d %d %d %d\n", turn.began,
           (int) (g_get_monotonic_time () - turn.began),
           (int) (thread_cpu_time () - turn.cpu_began), (int) turn.painting, turn.frames);
  fflush (log_file);

  int ready = g_poll (fds, count, timeout);

  turn = (Turn){ g_get_monotonic_time (), thread_cpu_time () };
  return ready;
}

__attribute__ ((constructor)) static void
attach (void)
{
  log_file = fopen (g_getenv ("OUTFLANK_PROBE_LOG"), "we");
  g_assert (log_file != NULL);
  g_unsetenv ("LD_PRELOAD");

  turn.began = g_get_monotonic_time ();
  g_main_context_set_poll_func (NULL, poll_between_turns);
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, on_paint, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_after_paint, NULL, NULL);
}
