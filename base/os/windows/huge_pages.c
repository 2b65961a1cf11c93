#include "base/os/huge_pages.h"

#include <stdlib.h>

/* Windows gives large pages only to a privileged program. */
void *huge_pages_allocate(size_t size) {
    return malloc(size);
}
