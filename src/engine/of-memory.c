#include "of-memory.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#define HUGE_PAGE ((size_t) 2 << 20)

static size_t
round_up (size_t size)
{
  return (size + HUGE_PAGE - 1) & ~(HUGE_PAGE - 1);
}

void *
of_table_alloc (size_t size)
{
  size = round_up (size);

  /* Huge pages must be aligned: map one too many and give back both ends. */
  char *mapping =
      mmap (NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED)
    return NULL;

  size_t lead = round_up ((uintptr_t) mapping) - (uintptr_t) mapping;
  if (lead > 0)
    munmap (mapping, lead);
  munmap (mapping + lead + size, HUGE_PAGE - lead);
  madvise (mapping + lead, size, MADV_HUGEPAGE);
  return mapping + lead;
}

void
of_table_free (void *table, size_t size)
{
  if (table != NULL)
    munmap (table, round_up (size));
}

void
of_embedded_unload (const void *data, size_t size)
{
  size_t page = sysconf (_SC_PAGESIZE);
  size_t lead = page - (uintptr_t) data % page;

  if (size > lead)
    madvise ((char *) data + lead, (size - lead) / page * page, MADV_DONTNEED);
}
