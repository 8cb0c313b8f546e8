/* The record of a game: a tree of moves from any start position, and who played it, where and
 * when. Every move in the tree is legal and no node has the same move twice below it, so a tree is
 * never deeper than OF_MAX_PLIES. One thread at a time may change a game. */

#pragma once

#include "of-position.h"

#include <glib.h>

enum
{
  OF_MAX_PLIES = 2 * OF_SQUARE_COUNT,
};

/* A position in the tree. Read the fields freely; change them only through the functions below.
 * A node keeps its address until it is freed, also while it is detached. */
typedef struct OfNode OfNode;
struct OfNode
{
  OfPosition position; /* after `move` */
  OfSquare move;       /* a square, OF_PASS, or OF_NO_SQUARE at the root */
  char *comment;       /* UTF-8, or NULL; never empty */
  OfNode *parent;      /* NULL at the root and at the top of a detached subtree */
  OfNode *first_child; /* the main continuation */
  OfNode *next_sibling;
};

/* Who made node->move. Not for the root. */
static inline OfColor
of_node_mover (const OfNode *node)
{
  return of_color_other (node->position.side);
}

/* The steps from the root, passes included. */
int of_node_ply (const OfNode *node);

/* 1 for the first disc played after the start position, and so on. 0 for the root and for a pass,
 * which has no number. */
int of_node_move_number (const OfNode *node);

/* The moves from the root down to `node`, passes included. Returns their count. */
int of_node_path (const OfNode *node, OfSquare moves[OF_MAX_PLIES]);

/* The place among its siblings: 0 for the main continuation, and for the root. */
int of_node_index (const OfNode *node);

/* The end of the line that follows first children from `node`. */
OfNode *of_node_line_end (OfNode *node);

gboolean of_node_is_on_main_line (const OfNode *node);

/* Whether `other` is `node` or lies below it. */
gboolean of_node_contains (const OfNode *node, const OfNode *other);

/* The child reached by `move`, or NULL. */
OfNode *of_node_find_child (const OfNode *node, OfSquare move);

/* The child reached by `move`, added as the last variation if it is new. `move` must be legal:
 * OF_PASS only when it is forced. A forced pass that follows is left for the caller to play. */
OfNode *of_node_play (OfNode *node, OfSquare move);

/* NULL or "" removes the comment. */
void of_node_set_comment (OfNode *node, const char *comment);

/* Makes the line through `node` the main line of the whole game. */
void of_node_promote (OfNode *node);

/* Takes `node`, which is not a root, and everything below it out of the tree. The caller then owns
 * it, and either frees it or, to undo, attaches it at its former parent and of_node_index(). */
void of_node_detach (OfNode *node);

/* Gives the detached `node` to `parent`, as the child at `index` or the last if there are fewer.
 * Returns FALSE, and leaves `node` with the caller, if `parent` has meanwhile gained that move. */
gboolean of_node_attach (OfNode *node, OfNode *parent, int index);

/* Frees a detached subtree. */
void of_node_free (OfNode *node);

/* What is known about a game besides its moves, as UTF-8 text. Add an OfColor to OF_DETAIL_BLACK
 * or OF_DETAIL_BLACK_RATING to get that side's. */
typedef enum
{
  OF_DETAIL_BLACK,
  OF_DETAIL_WHITE,
  OF_DETAIL_BLACK_RATING,
  OF_DETAIL_WHITE_RATING,
  OF_DETAIL_EVENT,
  OF_DETAIL_ROUND,
  OF_DETAIL_PLACE,
  OF_DETAIL_DATE, /* YYYY-MM-DD, YYYY-MM or YYYY wherever the source could be understood */
  OF_DETAIL_COUNT,
} OfDetail;

typedef enum
{
  OF_OUTCOME_UNKNOWN,
  OF_OUTCOME_BLACK_WINS,
  OF_OUTCOME_WHITE_WINS,
  OF_OUTCOME_DRAW,
} OfOutcome;

typedef enum
{
  OF_ENDING_NORMAL,
  OF_ENDING_RESIGNATION,
  OF_ENDING_TIME,
} OfEnding;

/* All zero when nothing is known. */
typedef struct
{
  OfOutcome outcome;
  int margin; /* the winner's, in discs; 0 if it is not known */
  OfEnding ending;
} OfResult;

/* The result of a game that Black ends `margin` discs ahead. */
OfResult of_result_from_margin (int margin);

typedef enum
{
  OF_FORMAT_TRANSCRIPT,
  OF_FORMAT_BOARD,
  OF_FORMAT_GGF,
  OF_FORMAT_SGF,
  OF_FORMAT_PGN,
  /* These are only read. */
  OF_FORMAT_QUEST,
  OF_FORMAT_WTHOR,
} OfFormat;

/* A field that means nothing to Outflank, kept so that saving in the same format keeps it. */
typedef struct
{
  OfFormat format;
  char *name;
  char *value;
} OfTag;

typedef struct OfGame OfGame;

/* A game without moves or details, under the tournament rule. */
OfGame *of_game_new (OfPosition start);

/* Shares nothing with `game`. */
OfGame *of_game_copy (const OfGame *game);

OfGame *of_game_ref (OfGame *game);
void of_game_unref (OfGame *game);

/* Holds the start position. */
OfNode *of_game_get_root (const OfGame *game);

/* Only for a game without moves. */
void of_game_set_start (OfGame *game, OfPosition start);

/* The end of the main line. */
OfNode *of_game_get_end (const OfGame *game);

/* The node of `game` reached by the moves that lead to `node` in another game, such as the one
 * that `game` was copied from; NULL if there is none. */
OfNode *of_game_find_node (const OfGame *game, const OfNode *node);

OfScoring of_game_get_scoring (const OfGame *game);
void of_game_set_scoring (OfGame *game, OfScoring scoring);

/* The plies at the start that were played for the players, and so are nobody's mistake. Never more
 * than the main line has. */
int of_game_get_given (const OfGame *game);
void of_game_set_given (OfGame *game, int plies);

/* NULL if it is not known. */
const char *of_game_get_detail (const OfGame *game, OfDetail detail);

/* NULL or "" removes it. */
void of_game_set_detail (OfGame *game, OfDetail detail, const char *value);

/* What the source says: the only evidence of a resignation or a loss on time. */
OfResult of_game_get_stated_result (const OfGame *game);
void of_game_set_stated_result (OfGame *game, OfResult result);

/* The count on the board, under the game's rule, if the main line is played out and was not lost
 * on time or resigned. Otherwise the stated result. */
OfResult of_game_get_result (const OfGame *game);

/* In the order added. Valid until the next tag is added. */
const OfTag *of_game_get_tags (const OfGame *game, guint *count);
void of_game_add_tag (OfGame *game, OfFormat format, const char *name, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfGame, of_game_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfNode, of_node_free)
