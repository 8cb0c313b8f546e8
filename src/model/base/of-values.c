/* A move's value is minus that of the position it leads to, so only positions have entries. A
 * position that is asked about first shares what is known with those after its moves: down, if it
 * was searched more deeply than they were, and otherwise up. Nothing ever loses trust, so this
 * comes to rest. */

#include "of-values.h"

#include "of-symmetry.h"

enum
{
  GENERATION_SIZE = 8192, /* two are in memory, at 250 bytes an entry */
  FLUSH_SECONDS = 2,

  /* Anything less is found again in a few hundredths of a second. */
  WORTHWHILE_DEPTH = 13,
};

typedef struct
{
  OfKnown known; /* first, as it begins with the key */
  bool unsaved;
  guint asked;    /* the epoch in which the store was */
  GArray *claims; /* of OfBookClaim, or NULL */
} Entry;

struct _OfValues
{
  GObject parent_instance;

  GHashTable *recent; /* of Entry */
  GHashTable *older;
  guint epoch;
  GArray *wanted;
  gboolean has_changed;
  guint idle;
  guint flush_timer;
};

G_DEFINE_FINAL_TYPE (OfValues, of_values, G_TYPE_OBJECT)

static guint changed_signal;
static guint wanted_signal;
static guint learned_signal;

static guint
hash_place (gconstpointer key)
{
  OfBoard board = ((const OfPlace *) key)->board;

  return (guint) ((board.own * 0x9e3779b97f4a7c15 + board.opponent) * 0xbf58476d1ce4e5b9 >> 32);
}

static gboolean
places_equal (gconstpointer a, gconstpointer b)
{
  const OfPlace *first = a;
  const OfPlace *second = b;

  return of_board_equal (first->board, second->board) && first->scoring == second->scoring;
}

static void
free_entry (gpointer entry)
{
  g_clear_pointer (&((Entry *) entry)->claims, g_array_unref);
  g_free (entry);
}

static Entry *
find_entry (OfValues *self, OfPlace place)
{
  Entry *entry = g_hash_table_lookup (self->recent, &place);

  if (entry == NULL && g_hash_table_steal_extended (self->older, &place, (gpointer *) &entry, NULL))
    g_hash_table_add (self->recent, entry);
  return entry;
}

static Entry *
ensure_entry (OfValues *self, OfPlace place)
{
  Entry *entry = find_entry (self, place);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->known.place = place;
      g_hash_table_add (self->recent, entry);
    }
  return entry;
}

/* Drops what has not been used for a generation. No entry may be in hand. */
static void
make_room (OfValues *self)
{
  GHashTable *emptied = self->older;

  if (g_hash_table_size (self->recent) < GENERATION_SIZE)
    return;
  of_values_flush (self);
  g_hash_table_remove_all (emptied);
  self->older = self->recent;
  self->recent = emptied;
  self->epoch++;
}

static gboolean
tell (gpointer data)
{
  g_autoptr (OfValues) self = g_object_ref (data);
  g_autoptr (GArray) wanted = self->wanted;
  gboolean has_changed = self->has_changed;

  self->idle = 0;
  self->has_changed = FALSE;
  self->wanted = g_array_new (FALSE, FALSE, sizeof (OfPlace));
  if (wanted->len > 0)
    g_signal_emit (self, wanted_signal, 0, wanted);
  if (has_changed)
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
tell_soon (OfValues *self, gboolean has_changed)
{
  self->has_changed |= has_changed;
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_DEFAULT, tell, self, NULL);
}

static bool
is_worth_keeping (OfWorth worth)
{
  return worth.depth >= WORTHWHILE_DEPTH;
}

void
of_values_flush (OfValues *self)
{
  g_autoptr (GArray) learned = g_array_new (FALSE, FALSE, sizeof (OfKnown));
  GHashTableIter iter;
  Entry *entry;

  if (self->flush_timer == 0)
    return;
  g_clear_handle_id (&self->flush_timer, g_source_remove);
  for (g_hash_table_iter_init (&iter, self->recent);
       g_hash_table_iter_next (&iter, (gpointer *) &entry, NULL); entry->unsaved = false)
    if (entry->unsaved)
      {
        OfKnown known = entry->known;

        if (known.basis != OF_BASIS_SEARCH || !is_worth_keeping (known.worth))
          known = (OfKnown){ known.place, .floor = known.floor };
        if (!is_worth_keeping (known.floor))
          known.floor = (OfWorth){ 0 };
        g_array_append_val (learned, known);
      }
  g_signal_emit (self, learned_signal, 0, learned);
}

static gboolean
on_flush_timer (gpointer self)
{
  of_values_flush (self);
  return G_SOURCE_REMOVE;
}

static void
save_soon (OfValues *self, Entry *entry, OfWorth worth, OfBasis basis)
{
  if (basis != OF_BASIS_SEARCH || !is_worth_keeping (worth))
    return;
  entry->unsaved = true;
  if (self->flush_timer == 0)
    self->flush_timer = g_timeout_add_seconds (FLUSH_SECONDS, on_flush_timer, self);
}

static bool
merge (OfValues *self, Entry *entry, const OfKnown *offer)
{
  bool changed = of_known_merge (&entry->known, offer);

  if (changed)
    tell_soon (self, TRUE);
  return changed;
}

/* The same, as seen by the other side after `move`, or for a `step` of -1 before it. */
static OfWorth
shift (OfWorth worth, OfSquare move, int step)
{
  worth.value = (gint16) -worth.value;
  if (move != OF_PASS)
    worth.depth = CLAMP (worth.depth - step, 0, OF_SQUARE_COUNT - 1);
  return worth;
}

/* Appends the moves of `line` from `first` on, turned by `symmetry`. */
static void
append_line (OfLine *to, const OfLine *line, int first, OfSymmetry symmetry)
{
  for (int i = first; i < line->length && to->length < OF_MAX_LINE; i++)
    to->moves[to->length++] = of_square_transform (line->moves[i], symmetry);
}

static OfPlace
place_after (OfPlace from, OfSquare move, OfSymmetry *symmetry)
{
  return (OfPlace){ of_board_canonical (of_board_play (from.board, move), symmetry), from.scoring };
}

/* `claim` is of any board, with the value of the first move of its line. */
static void
enter_move (OfValues *self, const OfKnown *claim)
{
  OfSquare move = claim->line.moves[0];
  OfSymmetry symmetry;
  OfKnown after = { place_after (claim->place, move, &symmetry), shift (claim->worth, move, 1),
                    claim->basis, .seconds = claim->seconds };
  Entry *entry = ensure_entry (self, after.place);
  bool longer = after.seconds > entry->known.seconds;

  append_line (&after.line, &claim->line, 1, symmetry);
  if (merge (self, entry, &after) || longer)
    save_soon (self, entry, entry->known.worth, entry->known.basis);
}

/* None of `moves` is worth more than `claim`. */
static void
enter_limit (OfValues *self, const OfKnown *claim, OfSquareSet moves)
{
  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfKnown after = { place_after (claim->place, move, NULL),
                        .floor = shift (claim->worth, move, 1) };
      Entry *entry = ensure_entry (self, after.place);

      if (merge (self, entry, &after))
        save_soon (self, entry, after.floor, claim->basis);
    }
}

static OfWorth
final_worth (OfPlace place)
{
  OfRankedMove end = { .value = of_board_final_margin (place.board, place.scoring),
                       .exact = true,
                       .depth = of_board_empty_count (place.board),
                       .certainty = 100 };

  return of_worth_of_move (&end, place.scoring);
}

static OfKnownMove
find_candidate (OfValues *self, OfPlace from, OfSquare move)
{
  OfKnownMove candidate = { .line = { 1, { move } } };
  OfSymmetry symmetry;
  OfPlace place = place_after (from, move, &symmetry);
  const Entry *entry = find_entry (self, place);

  if (of_board_is_finished (place.board))
    candidate.worth = shift (final_worth (place), move, -1);
  else if (entry != NULL)
    {
      candidate.worth = shift (entry->known.worth, move, -1);
      candidate.limit = shift (entry->known.floor, move, -1);
      candidate.note.basis = entry->known.basis;
      candidate.seconds = entry->known.seconds;
      append_line (&candidate.line, &entry->known.line, 0, of_symmetry_inverse (symmetry));
    }
  return candidate;
}

static bool
has_claim (const GArray *claims, OfSquare move)
{
  for (guint i = 0; i < claims->len; i++)
    if (g_array_index (claims, OfBookClaim, i).move == move)
      return true;
  return false;
}

/* `moves` is 0 for a pass. `claims`, or NULL, are of the image of the board by `symmetry`. */
static void
rank (OfValues *self, OfPlace place, OfSquareSet moves, const GArray *claims, OfSymmetry symmetry,
      OfRanking *ranking)
{
  OfKnownMove candidates[OF_SQUARE_COUNT];
  int count = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    candidates[count++] = find_candidate (self, place, move);
  if (moves == 0)
    candidates[count++] = find_candidate (self, place, OF_PASS);

  for (guint i = 0; claims != NULL && i < claims->len; i++)
    {
      OfBookClaim claim = g_array_index (claims, OfBookClaim, i);

      claim.move = of_square_transform (claim.move, of_symmetry_inverse (symmetry));
      for (int each = 0; each < count; each++)
        if (claim.move == candidates[each].line.moves[0] ||
            !has_claim (claims, of_square_transform (candidates[each].line.moves[0], symmetry)))
          of_known_move_take_claim (&candidates[each], &claim);
    }
  of_ranking_make (ranking, candidates, count);
}

/* The book has no part in this, so that nothing of it stays behind when it changes. */
static void
share (OfValues *self, Entry *entry, OfRanking *ranking)
{
  OfKnown *known = &entry->known;
  OfSquareSet moves = of_board_moves (known->place.board);

  rank (self, known->place, moves, NULL, OF_SYMMETRY_IDENTITY, ranking);

  int lead = of_worth_compare (known->worth, ranking->best);
  if (lead > 0 && known->line.length > 0)
    {
      OfKnown claim = *known;

      claim.seconds = 0;
      enter_move (self, &claim);
      if (moves != 0)
        enter_limit (self, &claim, moves & ~of_set_of (claim.line.moves[0]));
    }
  else if (lead < 0 ||
           (lead == 0 && ranking->has_best && known->worth.value != ranking->best.value))
    {
      known->worth = ranking->best;
      known->basis = ranking->notes[0].basis;
      known->line = ranking->report.moves[0].line;
      save_soon (self, entry, known->worth, known->basis);
      tell_soon (self, TRUE);
    }
}

gboolean
of_values_recall (OfValues *self, const OfSearchRequest *request, OfRanking *ranking)
{
  OfPlace place = { request->board, request->scoring };
  OfSymmetry symmetry;

  if (of_board_is_finished (place.board))
    {
      double margin = of_board_final_margin (place.board, place.scoring);

      *ranking = (OfRanking){ { .value = margin, .exact = true },
                              .is_whole = true,
                              .has_best = true,
                              .best = final_worth (place) };
      return TRUE;
    }
  make_room (self);

  Entry *entry =
      ensure_entry (self, (OfPlace){ of_board_canonical (place.board, &symmetry), place.scoring });
  if (entry->asked != self->epoch)
    {
      entry->asked = self->epoch;
      g_array_append_val (self->wanted, entry->known.place);
      tell_soon (self, FALSE);
    }
  share (self, entry, ranking);
  rank (self, place, of_search_request_moves (request), entry->claims, symmetry, ranking);
  return ranking->has_best;
}

gboolean
of_values_rank (OfValues *self, OfBoard board, OfScoring scoring, OfRanking *ranking)
{
  return of_values_recall (self, &(OfSearchRequest){ board, scoring }, ranking);
}

void
of_values_enter (OfValues *self, const OfSearchRequest *request, const OfSearchReport *report,
                 OfBasis basis)
{
  OfSquareSet others = of_search_request_moves (request);
  OfKnown claim = { { request->board, request->scoring } };

  make_room (self);
  for (const OfRankedMove *each = report->moves; each < report->moves + report->move_count; each++)
    {
      claim.worth = of_worth_of_move (each, request->scoring);
      claim.basis = each->from_book ? OF_BASIS_BUILT_IN_BOOK : basis;
      claim.line = each->line;
      claim.seconds = report->seconds / report->move_count;
      enter_move (self, &claim);
      if (each->move != OF_PASS)
        others &= ~of_set_of (each->move);
    }
  if (report->move_count > 0)
    enter_limit (self, &claim, others);
}

void
of_values_supply (OfValues *self, const OfKnown *known)
{
  make_room (self);
  merge (self, ensure_entry (self, known->place), known);
}

void
of_values_supply_book (OfValues *self, OfPlace place, GArray *claims)
{
  Entry *entry = ensure_entry (self, place);

  if (entry->claims == NULL && claims->len == 0)
    return;
  g_clear_pointer (&entry->claims, g_array_unref);
  entry->claims = claims->len > 0 ? g_array_ref (claims) : NULL;
  tell_soon (self, TRUE);
}

void
of_values_refresh (OfValues *self)
{
  self->epoch++;
  tell_soon (self, TRUE);
}

static void
of_values_finalize (GObject *object)
{
  OfValues *self = OF_VALUES (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->flush_timer, g_source_remove);
  g_hash_table_unref (self->recent);
  g_hash_table_unref (self->older);
  g_array_unref (self->wanted);
  G_OBJECT_CLASS (of_values_parent_class)->finalize (object);
}

static void
of_values_class_init (OfValuesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_values_finalize;
  changed_signal = g_signal_new ("changed", OF_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  wanted_signal = g_signal_new ("wanted", OF_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  learned_signal = g_signal_new ("learned", OF_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
of_values_init (OfValues *self)
{
  self->recent = g_hash_table_new_full (hash_place, places_equal, free_entry, NULL);
  self->older = g_hash_table_new_full (hash_place, places_equal, free_entry, NULL);
  self->wanted = g_array_new (FALSE, FALSE, sizeof (OfPlace));
  self->epoch = 1;
}

OfValues *
of_values_new (void)
{
  return g_object_new (OF_TYPE_VALUES, NULL);
}
