/* Stands behind OfValues: reads the kept values and the book for it, keeps what it learns, and
 * hands that on to the book. Nothing is opened until a value is wanted, and nothing is waited for.
 *
 * Signal:
 *   failed (const char *message)  Values cannot be kept. Said once; they are tried again later.
 */

#pragma once

#include "of-user-book.h"

enum
{
  OF_MAX_KEPT_POSITIONS = 500000,
};

#define OF_TYPE_VALUE_STORE (of_value_store_get_type ())
G_DECLARE_FINAL_TYPE (OfValueStore, of_value_store, OF, VALUE_STORE, GObject)

/* Drop it before closing `book`: that writes what is not yet kept. */
OfValueStore *of_value_store_new (OfValues *values, OfUserBook *book);
