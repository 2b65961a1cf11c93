#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): it makes madvise visible. */
#include "base/os/huge_pages.h"

#include <stdlib.h>
#include <sys/mman.h>

void *huge_pages_allocate(size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20;
    void *memory = NULL;
    if (size >= 2 * huge_page && posix_memalign(&memory, huge_page, size) == 0) {
        madvise(memory, size, MADV_HUGEPAGE);
        return memory;
    }
#endif
    return malloc(size);
}
