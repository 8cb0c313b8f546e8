/* What How to Play says and shows. */

#pragma once

#include "of-board-scene.h"

typedef enum
{
  OF_TOPIC_START,
  OF_TOPIC_MOVE,
  OF_TOPIC_EVERY_LINE,
  OF_TOPIC_NO_CHAINS,
  OF_TOPIC_PASS,
  OF_TOPIC_SCORE,
  OF_TOPIC_CORNERS,
  OF_TOPIC_BESIDE_CORNERS,
  OF_TOPIC_FEW_DISCS,
  OF_TOPIC_MOBILITY,
  OF_TOPIC_COMPACT,
  OF_TOPIC_EDGES,
  OF_TOPIC_COUNT_DISCS,
  OF_TOPIC_COUNT,

  /* Those before it are rules. */
  OF_TOPIC_FIRST_TIP = OF_TOPIC_CORNERS,
} OfTopic;

/* The text is translated, and never freed. */
typedef struct
{
  const char *title;
  const char *text;
  const char *description; /* the diagram in words */
  OfBoardScene diagram;
} OfHelpTopic;

OfHelpTopic of_help_topic_get (OfTopic topic);
