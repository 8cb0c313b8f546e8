#include "of-fields.h"

#include "of-result-text.h"
#include "of-run.h"

#include <glib/gi18n-lib.h>

#define WINS "wins|won|win|gagnent|gagne|勝ち|勝|"
#define LOSES "resigns|resigned|loses|lost|abandonnent|abandonne|perd|投了|負け|負|"
#define DRAWS "draw|drawn|tie|tied|nulle|nul|égalité|remis|引き分け|引分|1/2|½|"

enum
{
  MAX_LABEL_BYTES = 60,
};

/* In lower case, and with letters only. A % stands for the field's colour. */
static const struct
{
  OfField field;
  const char *labels;
} vocabulary[] = {
  { OF_FIELD_BLACK,
    "|%|%player|player%|%name|name%|%playername|joueur%|nom%|%番|%番名|%名|%の名前|" },
  { (OfField) OF_DETAIL_BLACK_RATING, "|%rating|rating%|%elo|elo%|classement%|%レート|" },
  { OF_FIELD_BLACK_DISCS, "|%discs|%disks|%stones|%score|%count|score%|discs%|pions%|%石|%石数|"
                          "%の石数|" },
  { (OfField) OF_DETAIL_EVENT, "|event|tournament|tournamentname|competition|compétition|tournoi|"
                               "événement|turnier|torneo|toernooi|大会|大会名|棋戦|" },
  { (OfField) OF_DETAIL_ROUND, "|round|ronde|runde|回戦|ラウンド|" },
  { (OfField) OF_DETAIL_PLACE, "|place|site|location|venue|lieu|ort|場所|会場|" },
  { OF_FIELD_DATE, "|date|gamedate|dateplayed|played|playedon|playedat|datetime|timestamp|created|"
                   "createdat|datum|fecha|日付|日時|対局日|対局日時|年月日|" },
  { (OfField) OF_DETAIL_TITLE, "|title|titre|titel|タイトル|" },
  { OF_FIELD_YEAR, "|year|année|annee|jahr|年|" },
  { OF_FIELD_RESULT, "|result|score|finalscore|outcome|résultat|resultat|ergebnis|risultato|"
                     "resultado|uitslag|結果|勝敗|スコア|" },
  { OF_FIELD_WINNER, "|winner|vainqueur|gagnant|sieger|勝者|" },
  { OF_FIELD_NOTES, "|notes|note|comments|comment|remarks|remark|memo|description|commentaires|"
                    "commentaire|remarques|remarque|kommentar|備考|メモ|コメント|" },
  { OF_FIELD_SIDE, "|turn|side|tomove|toplay|sidetomove|playertomove|colortomove|colourtomove|"
                   "currentplayer|nextplayer|startcolor|trait|amzug|手番|" },
  { OF_FIELD_BOARD, "|board|position|startboard|startposition|initialboard|initialposition|cells|"
                    "fen|obf|plateau|othellier|盤面|局面|初期盤面|" },
  { OF_FIELD_MOVES,
    "|moves|game|partie|movelist|gamemoves|movesequence|sequence|transcript|transcription|"
    "history|movehistory|gamerecord|record|kifu|coups|listedescoups|züge|zugfolge|"
    "mosse|jugadas|zetten|"
    "棋譜|手順|着手|" },
};

OfField
of_field_from_label (const char *label, const char *end)
{
  char key[4 * MAX_LABEL_BYTES] = "|";
  gsize length = 1;
  OfColor color = OF_BLACK;

  if (end - label > MAX_LABEL_BYTES)
    return OF_FIELD_NONE;
  for (; label < end; label = g_utf8_next_char (label))
    {
      gunichar c = g_unichar_tolower (of_fold_char (g_utf8_get_char (label)));

      if ((c == '(' || c == '[') && length > 1)
        break;
      if (g_unichar_isalnum (c))
        length += g_unichar_to_utf8 (c, key + length);
    }
  key[length] = '|';

  /* The colour is at either end, and nothing marks where it stops. */
  static const char *const colors[] = {
    "black",   "white", "noirs", "blancs", "noir",   "blanc",   "schwarz", "weiss",
    "schwarz", "weiß",  "nero",  "bianco", "negras", "blancas", "zwart",   "wit",
    "黒",      "白",    "黑",    "白",     "先手",   "後手",    "dark",    "light"
  };
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      char *found = strstr (key, colors[i]);

      if (found != NULL)
        {
          const char *rest = found + strlen (colors[i]);

          *found = '%';
          memmove (found + 1, rest, strlen (rest) + 1);
          color = i % 2 == 0 ? OF_BLACK : OF_WHITE;
          break;
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (strstr (vocabulary[i].labels, key) != NULL)
      return vocabulary[i].field + color;
  return OF_FIELD_NONE;
}

void
of_fields_set (OfFields *fields, OfField field, const char *value, gssize length)
{
  g_autofree char *text = g_strstrip (length < 0 ? g_strdup (value) : g_strndup (value, length));
  char **place = &fields->values[field];

  if (text[0] == '\0')
    return;
  if (field == OF_FIELD_WHITE)
    fields->white_is_first = fields->values[OF_FIELD_BLACK] == NULL;
  if (field != OF_FIELD_NOTES)
    {
      g_free (*place);
      *place = g_steal_pointer (&text);
      return;
    }
  *place = g_realloc (*place, fields->notes_length + strlen (text) + 2);
  if (fields->notes_length > 0)
    (*place)[fields->notes_length++] = '\n';
  fields->notes_length = g_stpcpy (*place + fields->notes_length, text) - *place;
}

gboolean
of_fields_are_empty (const OfFields *fields)
{
  return memcmp (fields->values, (OfFields){ 0 }.values, sizeof fields->values) == 0;
}

void
of_fields_move (OfFields *to, OfFields *from)
{
  for (OfField field = 0; field < OF_FIELD_COUNT; field++)
    if (from->values[field] != NULL)
      of_fields_set (to, field, from->values[field], -1);
  to->white_is_first |= from->white_is_first;
  of_fields_clear (from);
}

void
of_fields_clear (OfFields *fields)
{
  for (OfField field = 0; field < OF_FIELD_COUNT; field++)
    g_free (fields->values[field]);
  *fields = (OfFields){ 0 };
}

/* Steps over a number of discs; -1 if there is none. */
static int
scan_discs (const char **text)
{
  char *end;
  double count = g_ascii_strtod (*text, &end);

  if (!g_ascii_isdigit (**text) || count > OF_SQUARE_COUNT || count != (int) count)
    return -1;
  *text = end;
  return (int) count;
}

/* "1-0" only says who won. */
static OfResult
result_of_score (int black, int white)
{
  OfResult result = of_result_from_margin (black - white);

  if (black < 0 || white < 0 || black + white == 0 || black + white > OF_SQUARE_COUNT)
    return (OfResult){ 0 };
  if (black + white == 1)
    result.margin = 0;
  return result;
}

/* Steps over "33-31". */
static OfResult
scan_score (const char **text)
{
  int left = scan_discs (text);

  *text += strspn (*text, OF_BLANKS);
  if (left < 0 || !of_word_scan (text, "-|–|—|−|ー|:|/|to|à|対|"))
    return (OfResult){ 0 };
  *text += strspn (*text, OF_BLANKS);
  return result_of_score (left, scan_discs (text));
}

/* "B+12", "White wins by 4", "Noir gagne 40-24", "白 投了". */
static OfResult
parse_victory (const char *text, OfColor named)
{
  gboolean has_won = *text == '+' || of_word_occurs (text, WINS);
  gboolean has_lost = !has_won && of_word_occurs (text, LOSES);
  const char *number = text + strcspn (text, OF_DIGITS);
  const char *score = number;
  OfResult by_score = scan_score (&score);
  int by_number = scan_discs (&number);

  /* "Black 27-37 White" */
  if (!has_won && !has_lost && by_score.outcome == OF_OUTCOME_DRAW)
    return by_score;
  has_lost |= !has_won && by_score.outcome == OF_OUTCOME_WHITE_WINS;

  OfResult result = of_result_from_margin ((named == OF_BLACK) != has_lost ? 1 : -1);
  result.margin = by_score.outcome != OF_OUTCOME_UNKNOWN ? by_score.margin : MAX (by_number, 0);
  return result;
}

gboolean
of_result_is_plain (const char *text)
{
  gboolean has_color = FALSE, has_verb = FALSE, has_score = FALSE;
  OfColor color;

  for (int words = 0; *text != '\0'; words++, text += strspn (text, OF_BLANKS ".,!()"))
    {
      const char *score = text;

      if (words > OF_BOARD_SIZE)
        return FALSE;
      if (of_color_word_scan (&text, &color))
        has_color = TRUE;
      else if (of_word_scan (&text, WINS LOSES))
        has_verb = TRUE;
      else if (of_word_scan (&text, "1/2-1/2|draw|nulle|引き分け|"))
        has_score = TRUE;
      else if (scan_score (&score).outcome != OF_OUTCOME_UNKNOWN && !has_score &&
               strchr (":/", text[strspn (text, OF_DIGITS)]) == NULL)
        {
          has_score = TRUE;
          text = score;
        }
      else if (!has_color || (scan_discs (&text) < 0 &&
                              !of_word_scan (&text, "by|on time|resignation|discs|de|石|の|")))
        return FALSE;
    }
  return has_color ? has_verb : has_score && !has_verb;
}

/* The side of "(Bo won)" or "White resigned" anywhere in a result. */
static gboolean
find_subject (const OfFields *fields, const char *text, OfColor *color, const char **rest)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    for (OfColor side = OF_BLACK; side <= OF_WHITE; side++)
      {
        const char *name = fields->values[OF_FIELD_BLACK + side];

        *rest = at;
        *color = side;
        if (name != NULL && of_starts_with (at, name) && (at == text || !g_ascii_isalnum (at[-1])))
          *rest += strlen (name);
        else if (!of_color_word_scan (rest, color))
          continue;
        if (of_word_scan (&(const char *){ *rest + strspn (*rest, OF_BLANKS) }, WINS LOSES))
          return TRUE;
      }
  return FALSE;
}

/* Black comes first, and a number with a sign is Black's margin. */
static OfResult
parse_result (const char *value)
{
  g_autofree char *folded = of_fold (value);
  const char *text = folded + strspn (folded, OF_BLANKS "'=\"");
  const char *at = text;
  OfResult result = { 0 };
  OfColor color;

  if (of_word_occurs (text, DRAWS))
    return of_result_from_margin (0);
  if (of_side_scan (&at, &color) && *text != '*')
    result = parse_victory (at, color);
  else if (*at == '+' || *at == '-')
    {
      at++;

      int margin = scan_discs (&at);
      if (margin >= 0 && *at == '\0')
        result = of_result_from_margin (*text == '+' ? margin : -margin);
    }
  else
    result = scan_score (&at);

  if (result.outcome == OF_OUTCOME_UNKNOWN || result.outcome == OF_OUTCOME_DRAW)
    return result;
  if (of_word_occurs (text, "+r|resign|resigns|resigned|resignation|abandon|abandonne|投了|"))
    result.ending = OF_ENDING_RESIGNATION;
  else if (of_word_occurs (text, "+t|time|timeout|temps|時間|"))
    result.ending = OF_ENDING_TIME;
  return result;
}

/* A colour, a player's name, or eOthello's 1, 0 and -1. */
static OfResult
parse_winner (const OfFields *fields)
{
  const char *winner = fields->values[OF_FIELD_WINNER];
  OfResult result;

  if (g_strcmp0 (winner, fields->values[OF_FIELD_BLACK]) == 0 || g_str_equal (winner, "1"))
    result = (OfResult){ OF_OUTCOME_BLACK_WINS };
  else if (g_strcmp0 (winner, fields->values[OF_FIELD_WHITE]) == 0 || g_str_equal (winner, "-1"))
    result = (OfResult){ OF_OUTCOME_WHITE_WINS };
  else
    result = g_str_equal (winner, "0") ? of_result_from_margin (0) : parse_result (winner);
  return result;
}

static int
parse_discs (const char *value)
{
  g_autofree char *folded = of_fold (value != NULL ? value : "");
  const char *at = folded;
  int count = scan_discs (&at);

  return *at == '\0' ? count : -1;
}

/* Words count for more than the order of a score. `is_doubtful` is set if Black may not come first,
 * or the result may be that of one player. */
static OfResult
parse_stated (const OfFields *fields, const char *stated, gboolean *is_doubtful)
{
  OfResult result = parse_result (stated);
  const char *rest = stated;
  OfColor color;

  if (strlen (stated) <= MAX_LABEL_BYTES && find_subject (fields, stated, &color, &rest))
    {
      g_autofree char *sentence = g_strconcat (color == OF_BLACK ? "B " : "W ", rest, NULL);
      OfResult said = parse_result (sentence);

      *is_doubtful = result.outcome != OF_OUTCOME_UNKNOWN && result.outcome != said.outcome;
      said.margin = said.margin > 0 ? said.margin : result.margin;
      return of_result_with_ending (said, said.ending);
    }
  rest = stated;
  *is_doubtful = of_side_scan (&rest, &color)
                     ? g_ascii_strcasecmp (stated, "W") == 0
                     : fields->white_is_first || (fields->values[OF_FIELD_SIDE] != NULL &&
                                                  fields->values[OF_FIELD_BOARD] == NULL);
  return result;
}

/* PGN spells a margin as two counts, which would otherwise be made to add up to 64. */
static void
keep_counts (OfDraft *draft, OfResult result, const char *stated, int black_discs)
{
  const char *number = stated != NULL ? stated + strcspn (stated, OF_DIGITS) : "";
  const char *after = number;
  OfResult score = scan_score (&after);
  int fewer = black_discs - (result.outcome == OF_OUTCOME_BLACK_WINS ? result.margin : 0);

  if (score.outcome != OF_OUTCOME_UNKNOWN)
    fewer = scan_discs (&number) - (score.outcome == OF_OUTCOME_BLACK_WINS ? score.margin : 0);
  if (fewer < 0 || (result.margin == 0 && (result.outcome != OF_OUTCOME_DRAW || fewer <= 2)))
    return;

  int black = fewer + (result.outcome == OF_OUTCOME_BLACK_WINS ? result.margin : 0);
  g_autofree char *counts = g_strdup_printf ("%d-%d", black, 2 * fewer + result.margin - black);
  g_autofree char *spelled = of_result_spell (draft->game, OF_FORMAT_PGN);
  if (!g_str_equal (counts, spelled))
    of_draft_add_tag_of (draft, OF_FORMAT_PGN, of_result_key (OF_FORMAT_PGN), counts);
}

static void
apply_result (const OfFields *fields, OfDraft *draft)
{
  const char *stated = fields->values[OF_FIELD_RESULT];
  const char *winner = fields->values[OF_FIELD_WINNER];
  int black = parse_discs (fields->values[OF_FIELD_BLACK_DISCS]);
  int white = parse_discs (fields->values[OF_FIELD_WHITE_DISCS]);
  const OfNode *end = of_game_get_end (draft->game);
  OfScore score = of_position_score (end->position, OF_SCORING_DISCS);
  gboolean is_over = of_board_is_finished (end->position.board);
  gboolean is_doubtful = FALSE;
  OfResult result = stated != NULL ? parse_stated (fields, stated, &is_doubtful) : (OfResult){ 0 };
  OfResult by_discs = { 0 };

  /* The discs on the board of a game that goes on are no result. */
  if (is_over || black != score.discs[OF_BLACK] || white != score.discs[OF_WHITE])
    by_discs = result_of_score (black, white < 0 && black >= 0 ? OF_SQUARE_COUNT - black : white);
  is_doubtful &= result.outcome != OF_OUTCOME_UNKNOWN && result.outcome != OF_OUTCOME_DRAW &&
                 result.outcome != by_discs.outcome;
  if (winner != NULL && result.outcome != OF_OUTCOME_UNKNOWN)
    {
      OfOutcome named = parse_winner (fields).outcome;

      is_doubtful = named != OF_OUTCOME_UNKNOWN ? named != result.outcome : is_doubtful;
    }
  else if (winner != NULL)
    result = parse_winner (fields);
  if (result.outcome == OF_OUTCOME_UNKNOWN)
    result = by_discs;
  else if (result.outcome == by_discs.outcome && result.margin == 0)
    result.margin = by_discs.margin;

  const char *text = stated != NULL ? stated : winner;
  if (result.outcome != OF_OUTCOME_UNKNOWN)
    of_draft_state_result (draft, result);
  if (of_game_is_counted (draft->game))
    return;
  keep_counts (draft, result, stated, result.outcome == by_discs.outcome ? black : -1);
  if (text == NULL || text[strspn (text, "*?-")] == '\0')
    return;

  g_autofree char *excerpt = of_excerpt (text, strlen (text));
  if (result.outcome == OF_OUTCOME_UNKNOWN)
    of_draft_notice (draft, _ ("The result “%s” was not understood."), excerpt);
  else if (is_doubtful && result.outcome != OF_OUTCOME_DRAW)
    of_draft_notice (draft,
                     result.outcome == OF_OUTCOME_BLACK_WINS
                         ? _ ("The result “%s” was taken for a win by Black, but may be White’s.")
                         : _ ("The result “%s” was taken for a win by White, but may be Black’s."),
                     excerpt);
}

void
of_fields_apply (const OfFields *fields, OfDraft *draft)
{
  const char *notes = fields->values[OF_FIELD_NOTES];

  if (of_fields_are_empty (fields))
    return;
  of_draft_set_detail (draft, OF_DETAIL_DATE, fields->values[OF_FIELD_YEAR]);
  for (OfDetail detail = 0; detail < OF_DETAIL_COUNT; detail++)
    of_draft_set_detail (draft, detail, fields->values[detail]);

  /* Beside a position, a score is its value. */
  if (of_draft_has_moves (draft))
    apply_result (fields, draft);
  if (notes != NULL && of_draft_get_place (draft) != NULL)
    {
      OfNode *end = draft->node;

      draft->node = of_game_get_root (draft->game);
      of_draft_add_comment (draft, notes);
      draft->node = end;
    }
}
