/* huge_pages.h: memory for large blocks that are about to be filled. */
#ifndef SCREE_HUGE_PAGES_H
#define SCREE_HUGE_PAGES_H

#include <stddef.h>

/* Works as malloc does, but asks the system to back a large block with huge pages. Faulting in a
 * large image 4 KiB at a time would be most of the time that it takes to load. */
void *huge_pages_allocate(size_t size);

#endif
