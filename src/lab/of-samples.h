/* Training data. A samples file is a run of OfSample with no header, so shards join with cat. */

#pragma once

#include "of-value.h"

#include <glib.h>

typedef struct __attribute__ ((packed))
{
  OfBoard board; /* its mover has a move */
  int16_t value;
} OfSample;

typedef struct
{
  OfSample *items;
  gsize count;
} OfSamples;

/* Reads and checks every file; there must be at least one sample. */
gboolean of_samples_load (OfSamples *samples, char **paths, GError **error);

void of_samples_clear (OfSamples *samples);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OfSamples, of_samples_clear)
