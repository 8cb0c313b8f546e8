#include "of-value-store.h"

#include "of-book-moves.h"
#include "of-book-rival.h"
#include "of-kept.h"
#include "of-properties.h"
#include "of-symmetry.h"

#include <glib/gi18n.h>

enum
{
  /* Counting the rows reads them all, so room is made for this many at a time. */
  TRIM_INTERVAL = 20000,
  MAX_UNWRITTEN = TRIM_INTERVAL,
};

struct _OfValueStore
{
  GObject parent_instance;

  OfValues *values;
  OfUserBook *book;
  GCancellable *cancellable;
  GArray *unwritten; /* of OfKnown */
  gboolean is_writing;
  int room; /* rows that may be added before the next trim */
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (OfValueStore, of_value_store, G_TYPE_OBJECT)

static guint failed_signal;

static GArray *
new_known_array (void)
{
  return g_array_new (FALSE, FALSE, sizeof (OfKnown));
}

typedef struct
{
  GArray *places;    /* of OfPlace */
  GArray *known;     /* of OfKnown */
  GPtrArray *claims; /* for each place, a GArray of OfBookClaim */
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_array_unref (reading->places);
  g_array_unref (reading->known);
  g_ptr_array_unref (reading->claims);
  g_free (reading);
}

static void
read_known (OfSql *sql, OfBoard board, OfScoring scoring, GArray *found)
{
  OfKnown known = of_kept_read (sql, (OfPlace){ of_board_canonical (board, NULL), scoring });

  if (of_worth_is_known (known.worth) || of_worth_is_known (known.floor))
    g_array_append_val (found, known);
}

static GArray *
read_claims (OfSql *sql, OfPlace place)
{
  GArray *claims = g_array_new (FALSE, FALSE, sizeof (OfBookClaim));
  OfBookMoves moves;

  of_book_read_moves (sql, place.board, place.scoring, &moves);
  for (const OfBookMove *each = moves.moves; each < moves.moves + moves.count; each++)
    {
      OfBookClaim claim = { each->move, each->worth, !each->in_book, each->at_most,
                            each->source[0] != '\0' ? g_intern_string (each->source) : NULL };

      if (each->in_book)
        {
          OfBookRival rival = of_book_rival_find (sql, place.board, each->move, place.scoring);

          if (of_book_rival_is_overtaken (sql, place.board, &rival))
            claim.overtaken = rival.worth;
        }
      claim.worth.proofs &= 1 << place.scoring;
      if (of_worth_is_known (claim.worth))
        g_array_append_val (claims, claim);
    }
  return claims;
}

static void
read_places (OfSql *sql, gpointer data)
{
  Reading *reading = data;

  for (guint i = 0; i < reading->places->len; i++)
    {
      OfPlace place = g_array_index (reading->places, OfPlace, i);
      OfSquareSet moves = of_board_moves (place.board);

      read_known (sql, place.board, place.scoring, reading->known);
      OF_FOR_EACH_SQUARE (move, moves)
        read_known (sql, of_board_play (place.board, move), place.scoring, reading->known);
      if (moves == 0)
        read_known (sql, of_board_play (place.board, OF_PASS), place.scoring, reading->known);
      g_ptr_array_add (reading->claims, read_claims (sql, place));
    }
}

/* The book tells of a failure. */
static void
on_read (gpointer data, const GError *error, gpointer store)
{
  OfValueStore *self = store;
  Reading *reading = data;

  if (error != NULL)
    return;
  for (guint i = 0; i < reading->known->len; i++)
    of_values_supply (self->values, &g_array_index (reading->known, OfKnown, i));
  for (guint i = 0; i < reading->places->len; i++)
    of_values_supply_book (self->values, g_array_index (reading->places, OfPlace, i),
                           reading->claims->pdata[i]);
}

static void
on_wanted (OfValueStore *self, GArray *places)
{
  Reading reading = { g_array_ref (places), new_known_array (),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  of_database_run (of_user_book_get_reader (self->book), OF_ACCESS_READ, read_places,
                   g_memdup2 (&reading, sizeof reading), free_reading, self->cancellable, on_read,
                   self);
}

typedef struct
{
  GArray *known;
  gboolean trims;
  gboolean changed_book;
  gboolean meets_book; /* which may overtake what is now kept */
} Writing;

static void
free_writing (gpointer data)
{
  g_array_unref (((Writing *) data)->known);
  g_free (data);
}

static void
write_known (OfSql *sql, gpointer data)
{
  Writing *writing = data;

  if (writing->trims)
    of_kept_trim (sql, OF_MAX_KEPT_POSITIONS - TRIM_INTERVAL);
  for (guint i = 0; i < writing->known->len; i++)
    of_kept_write (sql, &g_array_index (writing->known, OfKnown, i));
  for (guint i = 0; i < writing->known->len; i++)
    {
      const OfKnown *known = &g_array_index (writing->known, OfKnown, i);
      OfBookKey key = of_book_key_past_pass (known->place.board, NULL);

      writing->meets_book |= of_book_find_worth (key, sql).origin != 0;
      if (of_worth_is_known (known->worth))
        writing->changed_book |=
            of_book_offer (sql, known->place.board, known->worth,
                           known->line.length > 0 ? known->line.moves[0] : OF_NO_SQUARE);
    }
}

/* The oldest give way. */
static void
hold (OfValueStore *self, guint place, const GArray *known)
{
  g_array_insert_vals (self->unwritten, place, known->data, known->len);
  if (self->unwritten->len > MAX_UNWRITTEN)
    g_array_remove_range (self->unwritten, 0, self->unwritten->len - MAX_UNWRITTEN);
}

static void write_held (OfValueStore *self);

static void
on_written (gpointer data, const GError *error, gpointer store)
{
  OfValueStore *self = store;
  Writing *writing = data;

  self->is_writing = FALSE;
  if (error == NULL)
    {
      if (writing->changed_book)
        of_user_book_note_change (self->book);
      else if (writing->meets_book)
        of_values_refresh (self->values);
      write_held (self);
      return;
    }

  g_autofree char *message =
      g_strdup_printf (_ ("Deep values cannot be kept for later: %s"), error->message);
  gboolean is_news = !self->has_failed;

  hold (self, 0, writing->known);
  self->room = 0;
  self->has_failed = TRUE;
  if (is_news)
    g_signal_emit (self, failed_signal, 0, message);
}

static void
write_held (OfValueStore *self)
{
  Writing writing = { self->unwritten, self->room < (int) self->unwritten->len };

  if (writing.known->len == 0)
    return;
  self->unwritten = new_known_array ();
  self->room = (writing.trims ? TRIM_INTERVAL : self->room) - (int) writing.known->len;
  self->is_writing = TRUE;
  of_database_run (of_user_book_get_writer (self->book), OF_ACCESS_WRITE, write_known,
                   g_memdup2 (&writing, sizeof writing), free_writing, self->cancellable,
                   on_written, self);
}

/* One write at a time, so that none pile up behind an import. */
static void
on_learned (OfValueStore *self, const GArray *known)
{
  hold (self, self->unwritten->len, known);
  if (!self->is_writing)
    write_held (self);
}

static void
of_value_store_dispose (GObject *object)
{
  OfValueStore *self = OF_VALUE_STORE (object);

  if (self->values != NULL)
    {
      of_values_flush (self->values);
      write_held (self);
    }
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->values);
  g_clear_object (&self->book);
  G_OBJECT_CLASS (of_value_store_parent_class)->dispose (object);
}

static void
of_value_store_finalize (GObject *object)
{
  g_object_unref (OF_VALUE_STORE (object)->cancellable);
  g_array_unref (OF_VALUE_STORE (object)->unwritten);
  G_OBJECT_CLASS (of_value_store_parent_class)->finalize (object);
}

static void
of_value_store_class_init (OfValueStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_value_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = of_value_store_finalize;
  failed_signal = g_signal_new ("failed", OF_TYPE_VALUE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
of_value_store_init (OfValueStore *self)
{
  self->cancellable = g_cancellable_new ();
  self->unwritten = new_known_array ();
}

OfValueStore *
of_value_store_new (OfValues *values, OfUserBook *book)
{
  OfValueStore *self = g_object_new (OF_TYPE_VALUE_STORE, NULL);

  self->values = g_object_ref (values);
  self->book = g_object_ref (book);
  of_follow (self, values, "wanted", on_wanted);
  of_follow (self, values, "learned", on_learned);
  of_follow (values, book, "notify::revision", of_values_refresh);
  return self;
}
