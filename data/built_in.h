/* built_in.h: the files under data/, and the fonts, as built into the program. */
#ifndef SCREE_BUILT_IN_H
#define SCREE_BUILT_IN_H

#include "base/embedded.h"
#include "base/picture.h"
#include "base/status.h"

/* `name` is a path under data/. Returns NULL if there is no such file. */
const embedded_file *built_in_find(const char *name);

/* Returns the name of a built-in theme, or NULL for an index past the last. */
const char *built_in_theme_name(int index);

/* Lists up to `most` of the late files whose names start with `prefix`, and returns how many. */
int built_in_list_late(const char *prefix, embedded_file *late, int most);

/* Decodes a built-in image. The caller frees `rgba`. */
scree_status built_in_load_picture(const char *name, picture *out);

#endif
