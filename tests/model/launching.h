/* The context of the test that is running, which must isolate its folders. It is made when it is
 * first asked for, and goes with the test. */

#pragma once

#include "of-context.h"

OfContext *test_context (void);

/* Closes it as quitting does, so that the next one is that of a new launch. */
void quit (void);

#define test_journal() of_context_get_journal (test_context ())
#define test_database() of_journal_get_database (test_journal ())
#define test_library() of_context_get_library (test_context ())
#define test_repertoire() of_context_get_repertoire (test_context ())
#define test_settings() of_context_get_settings (test_context ())
#define test_trainer() of_context_get_trainer (test_context ())

/* For a test that needs nothing else. It lasts as long as the program. */
OfWorker *test_worker (void);
