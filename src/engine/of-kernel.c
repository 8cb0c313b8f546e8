#include "of-kernel.h"

#include <stdlib.h>
#include <string.h>

const OfKernel *
of_kernel_nth (int index)
{
  if (index == 0)
    return &of_kernel_generic;

#ifdef __x86_64__
  bool avx2 = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
              __builtin_cpu_supports ("bmi2");
  bool avx512 = __builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512bw") &&
                __builtin_cpu_supports ("avx512cd");

  if (index == 1 && avx2)
    return &of_kernel_avx2;
  if (index == 2 && avx2 && avx512)
    return &of_kernel_avx512;
#endif
  return NULL;
}

const OfKernel *
of_kernel_choose (void)
{
  const char *cap = getenv ("OUTFLANK_SIMD");
  int index = 0;

  while (of_kernel_nth (index + 1) != NULL &&
         (cap == NULL || strcmp (of_kernel_nth (index)->name, cap) != 0))
    index++;
  return of_kernel_nth (index);
}
