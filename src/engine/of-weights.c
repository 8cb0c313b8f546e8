#include "of-weights.h"

#include "of-embed.h"
#include "of-engine-data.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");
_Static_assert(sizeof (OfWeights) <= 16000000, "weights are at most 16 MB");

OF_EMBED (built_in_weights, OF_WEIGHTS_FILE);

static const char magic[12] = "Outflank net";

const void *
of_weights_built_in (size_t *size)
{
  *size = (uintptr_t) built_in_weights_end - (uintptr_t) built_in_weights;
  return built_in_weights;
}

static uint64_t
checksum (const char *file)
{
  uint64_t sum = 0;

  for (size_t at = offsetof (OfWeights, rows); at < sizeof (OfWeights); at += sizeof sum)
    {
      uint64_t word;

      memcpy (&word, file + at, sizeof word);
      sum = ((sum << 23 | sum >> 41) ^ word) * UINT64_C (0x9e3779b97f4a7c15);
    }
  return sum;
}

bool
of_weights_check (const void *data, size_t size)
{
  const char *file = data;
  uint32_t version;
  uint64_t sum;

  if (size != sizeof (OfWeights) || memcmp (file, magic, sizeof magic) != 0)
    return false;

  memcpy (&version, file + offsetof (OfWeights, version), sizeof version);
  memcpy (&sum, file + offsetof (OfWeights, checksum), sizeof sum);
  return version == OF_WEIGHTS_VERSION && sum == checksum (file);
}

void
of_weights_seal (OfWeights *weights)
{
  memcpy (weights->magic, magic, sizeof magic);
  weights->version = OF_WEIGHTS_VERSION;
  weights->checksum = checksum ((const char *) weights);
}
