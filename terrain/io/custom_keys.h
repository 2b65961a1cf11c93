/* custom_keys.h: keeps the members that other tools have added to a manifest.
 *
 * They are kept as the text that was read. Written out again from their values, they could grow
 * past the limit on a manifest's size, through indentation and through numbers such as 0.1 and
 * 1e15. */
#ifndef SCREE_CUSTOM_KEYS_H
#define SCREE_CUSTOM_KEYS_H

#include "base/os/file.h"

#include <jansson.h>

/* The limit on the members' text, not counting white space. */
#define CUSTOM_KEYS_LIMIT ((size_t)1 << 20)

typedef bool key_test(const char *key);

/* Makes a JSON string that holds the text of every member of `root` whose key is not `known`, each
 * after a comma. `root` must be an object that was parsed from `text`. */
scree_status custom_keys_extract(json_t *root, blob text, key_test *known, json_t **made);

/* Writes the object `root` with the kept members, if any, added at its end. The text is indented if
 * that fits in `room_bytes`, and otherwise has no white space. */
scree_status custom_keys_write(const json_t *root, const json_t *kept, size_t room_bytes,
                               blob *out);

#endif
