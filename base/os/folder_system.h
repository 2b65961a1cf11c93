/* folder_system.h: the two calls into the system on which folder.c is built. */
#ifndef SCREE_FOLDER_SYSTEM_H
#define SCREE_FOLDER_SYSTEM_H

#include "base/status.h"

#include <stdbool.h>
#include <time.h>

/* Returns 0, or sets errno, as mkdir does. */
int folder_system_make(const char *path, bool is_private);

typedef struct folder_item {
    const char *name;
    bool is_folder, is_ordinary, is_hidden; /* A link counts as what it leads to. */
    time_t modified;
} folder_item;

typedef scree_status folder_visitor(void *context, const folder_item *item);

/* Visits what is in a folder, in no order, until a visit fails. */
scree_status folder_system_visit(const char *path, folder_visitor *visit, void *context);

#endif
