#include "reviewing.h"

OfGame *
random_game (GRand *rand, OfPosition start, int empties)
{
  OfGame *game = of_game_new (start);
  OfNode *node = of_game_get_root (game);

  while (!of_board_is_finished (node->position.board) &&
         of_board_empty_count (node->position.board) > empties)
    node = of_node_play (node, random_move (rand, node->position.board));
  return game;
}

OfGame *
game_of (const char *moves)
{
  OfGame *game = of_game_new (of_position_start ());
  OfNode *node = of_game_get_root (game);

  for (; *moves != '\0'; moves += 2)
    {
      if (of_position_must_pass (node->position))
        node = of_node_play (node, OF_PASS);
      node = of_node_play (node, of_square_parse (moves));
    }
  return game;
}

OfReview *
review_game (const OfGame *game, OfEffort effort)
{
  static OfSearcher *searcher;
  OfReview *review = of_review_new (of_game_get_end (game), of_game_get_scoring (game));
  g_autoptr (OfReviewer) reviewer = of_reviewer_new (review, effort);

  if (searcher == NULL)
    searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 16 });
  g_assert_nonnull (searcher);
  while (of_reviewer_step (reviewer, searcher))
    ;
  return review;
}

OfVerdict
judge_move (OfPosition position, OfSquare move, OfEffort effort)
{
  g_autoptr (OfGame) game = of_game_new (position);

  of_node_play (of_game_get_root (game), move);

  g_autoptr (OfReview) review = review_game (game, effort);
  return *of_review_get_verdict (review, 0);
}
