/* array.h: a growable array. If an allocation fails, it says so and keeps the items that it had.
 *
 * A zeroed array is empty. Set `count` to 0 to reuse the memory, and free `items` when done. */
#ifndef SCREE_ARRAY_H
#define SCREE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(fixed) ((int)(sizeof(fixed) / sizeof((fixed)[0])))

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int count, capacity;                                                                       \
    }

/* Makes room for `needed` items in all. Evaluates to false if memory ran out. */
#define ARRAY_RESERVE(array, needed)                                                               \
    ((needed) <= (array).capacity ||                                                               \
     ((array).items = array_grow((array).items, &(array).capacity, needed, sizeof *(array).items), \
      (needed) <= (array).capacity))

/* Appends one item. Evaluates to false if memory ran out. */
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1) &&                                                    \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

/* Used by the macros above. Returns the reallocated items, or, if memory ran out, the old items
 * with `capacity` unchanged. */
void *array_grow(void *items, int *capacity, int needed, size_t item_size);

#endif
