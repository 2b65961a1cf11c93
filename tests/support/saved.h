/* saved.h: looks into the world files that a test has written. */
#ifndef SCREE_SAVED_H
#define SCREE_SAVED_H

#include <jansson.h>
#include <stdint.h>

/* The test fails if the manifest is longer than the limit. Call json_decref when done. */
json_t *saved_manifest(const char *path, size_t limit_bytes);

/* The version of the format that a file says it has. */
int saved_version(const char *path);

/* The hash of the terrain in a world file or an image. */
uint64_t saved_hash(const char *path);

#endif
