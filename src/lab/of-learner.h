/* The network of of-weights.h in finer numbers, and gradient descent on it. */

#pragma once

#include "of-crew.h"
#include "of-random.h"
#include "of-samples.h"
#include "of-weights.h"

typedef struct OfLearner OfLearner;

/* Starts from `weights`, or from small random ones if that is NULL. */
OfLearner *of_learner_new (const OfWeights *weights, uint64_t seed);

void of_learner_free (OfLearner *learner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfLearner, of_learner_free)

/* The learner holds no pointers: these bytes are a checkpoint. */
gsize of_learner_size (void);

/* How many samples it has learned from. */
uint64_t of_learner_progress (const OfLearner *learner);

/* Learns from `count` samples, drawn at random and turned at random. The rate falls in a straight
 * line from `rate` to nothing at a progress of `total`. Returns their mean error in discs.
 * It uses up to two of the `crew`, and learns the same with one. */
double of_learner_learn (OfLearner *learner, OfCrew *crew, const OfSamples *samples, uint64_t count,
                         uint64_t total, double rate);

/* In discs. The mover must have a move. */
double of_learner_evaluate (const OfLearner *learner, OfBoard board);

/* Rounds the network into `weights`, leaving the rest of them alone. */
void of_learner_export (const OfLearner *learner, OfWeights *weights);
