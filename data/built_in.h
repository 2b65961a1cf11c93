/* built_in.h: the files under data/, and the fonts, as built into the program. */
#ifndef SCREE_BUILT_IN_H
#define SCREE_BUILT_IN_H

#include "base/embedded.h"
#include "base/picture.h"
#include "base/status.h"

/* `name` is a path under data/. NULL if there is no such file. */
const embedded_file *data_find(const char *name);

/* Free `rgba` when done. */
scree_status data_load_picture(const char *name, picture *out);

#endif
