#include "base/array.h"

#include <limits.h>
#include <stdlib.h>

void *array_grow(void *items, int *capacity, int needed, size_t item_size) {
    if (needed > INT_MAX / 2) {
        return items;
    }
    const int grown = needed + needed / 2 + 8;
    void *moved = realloc(items, (size_t)grown * item_size);
    if (!moved) {
        return items;
    }
    *capacity = grown;
    return moved;
}
