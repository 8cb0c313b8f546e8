#include "of-replace.h"

#include <glib/gstdio.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

enum
{
  MORE_THAN_FITS = 128 * 1024,
};

static void
test_full_disk (void)
{
  static const char too_much[MORE_THAN_FITS];
  const char *disk = g_get_user_data_dir ();
  g_autofree char *old = g_build_filename (disk, "old", NULL);
  g_autofree char *symbolic = g_build_filename (disk, "symbolic", NULL);
  g_autofree char *hard = g_build_filename (disk, "hard", NULL);
  g_autofree char *new = g_build_filename (disk, "new", NULL);
  const char *paths[] = { old, symbolic, hard, new };

  g_mkdir_with_parents (disk, 0700);
  if (unshare (CLONE_NEWNS) != 0 || mount (NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
      mount ("tmpfs", disk, "tmpfs", 0, "size=64k") != 0)
    {
      g_test_skip ("Only root can make a file system to fill");
      return;
    }
  g_assert_true (of_replace_file (old, "Earlier work", -1, NULL));
  g_assert_no_errno (symlink (old, symbolic));
  g_assert_no_errno (link (old, hard));

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;

      g_assert_false (of_replace_file (paths[i], too_much, sizeof too_much, &error));
      g_assert_cmpstr (error->message, ==, "The disk is full.");
      g_assert_true (g_file_get_contents (old, &text, NULL, NULL));
      g_assert_cmpstr (text, ==, "Earlier work");
    }

  /* Nothing else was left behind. */
  g_assert_no_errno (g_remove (old));
  g_assert_no_errno (g_remove (symbolic));
  g_assert_no_errno (g_remove (hard));
  g_autoptr (GDir) folder = g_dir_open (disk, 0, NULL);
  g_assert_null (g_dir_read_name (folder));
  g_assert_no_errno (umount2 (disk, MNT_DETACH));
}

static void
test_remote_file (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (of_replace_file (NULL, "", -1, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/replace/full-disk", test_full_disk);
  g_test_add_func ("/replace/remote-file", test_remote_file);
  return g_test_run ();
}
