/* The opening book: values that the engine worked out beforehand, on the scale of its search. */

#pragma once

#include "of-searcher.h"

/* A book file is a run of these, little-endian, sorted by of_book_entry_compare(). */
typedef struct __attribute__ ((packed))
{
  OfBoard board; /* canonical */
  int16_t value;
  uint8_t depth; /* how far ahead the value looks along its best line */
} OfBookEntry;

typedef struct
{
  const OfBookEntry *entries;
  size_t count;
} OfBook;

OfBook of_book_built_in (void);

/* For qsort(). */
int of_book_entry_compare (const void *a, const void *b);

/* Ranks the moves as a search for `request` would. False if the book does not know them all. */
bool of_book_rank (OfBook book, const OfSearchRequest *request, OfSearchReport *report);
