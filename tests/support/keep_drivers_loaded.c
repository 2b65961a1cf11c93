/* For sanitizer builds only. Once a graphics driver is unloaded, LeakSanitizer takes its globals
 * for leaks, and no suppression can name them. Real leaks are still found. */
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}
