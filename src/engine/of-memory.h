/* Large tables that are read at random, where address translation is much of the cost. */

#pragma once

#include <stddef.h>

/* Zeroed memory, in huge pages where the system allows. NULL with errno set on failure. */
void *of_table_alloc (size_t size);

void of_table_free (void *table, size_t size);

/* Lets go of data from the program's own file, which is read in again if it is touched. */
void of_embedded_unload (const void *data, size_t size);
