/* Links a file into the program's read-only data, between `name` and `name`_end. The system reads
 * its pages on first use, so it costs nothing at start-up. */

#pragma once

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a declared name
#define OF_EMBED(name, path)                                                                       \
  __asm__(".pushsection .rodata\n"                                                                 \
          ".balign 64\n" #name ":\n"                                                               \
          ".incbin \"" path "\"\n" #name "_end:\n"                                                 \
          ".popsection\n");                                                                        \
  extern const char name[] __attribute__ ((visibility ("hidden")));                                \
  extern const char name##_end[] __attribute__ ((visibility ("hidden")))
// NOLINTEND(bugprone-macro-parentheses)
