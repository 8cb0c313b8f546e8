/* Stands in for the compiler's header: the same intrinsics in portable C, from SIMDe. */

#pragma once

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* SIMDe 0.7 gives this alias the wrong arguments. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16

/* Not in SIMDe 0.7. */
#ifndef _mm256_lzcnt_epi64
static inline __m256i
_mm256_lzcnt_epi64 (__m256i lanes)
{
  for (int i = 0; i < 4; i++)
    lanes[i] = lanes[i] == 0 ? 64 : __builtin_clzll (lanes[i]);
  return lanes;
}
#endif
