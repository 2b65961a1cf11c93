/* embedded.h: files built into the program by cmake/Embed.cmake. */
#ifndef SCREE_EMBEDDED_H
#define SCREE_EMBEDDED_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* One built-in file. A table of them ends with a row whose name is NULL. */
typedef struct embedded_file {
    const char *name;
    /* A NUL byte follows the end, so text can be used as a string. Both are NULL for a late file,
     * which is left out of the program and must be downloaded. */
    const uint8_t *begin, *end;
} embedded_file;

/* Finds a file by name. Returns NULL if the table has no such file. */
static inline const embedded_file *embedded_find(const embedded_file *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0) {
        table++;
    }
    return table->name ? table : NULL;
}

static inline size_t embedded_size(const embedded_file *file) {
    return (size_t)((uintptr_t)file->end - (uintptr_t)file->begin);
}

#endif
