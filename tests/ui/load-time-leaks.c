/* Has LeakSanitizer pass over what libraries allocate while they are loaded. GLib makes its table
 * of quarks then, and leaks it on purpose when it is full, as it is after a few windows. No entry
 * in leaks.supp can name it, because the fast unwinder sees no further than g_malloc(). */

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

__attribute__ ((used, section (".preinit_array"))) static void (*before) (void) = __lsan_disable;
__attribute__ ((used, section (".init_array"))) static void (*after) (void) = __lsan_enable;

#endif
