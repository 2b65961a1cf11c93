/* data.h: the files under data/, and the fonts, as built into the program. */
#ifndef SCREE_DATA_H
#define SCREE_DATA_H

#include "terrain/embedded.h"
#include "terrain/picture.h"
#include "terrain/status.h"

/* `name` is a path under data/. NULL if there is no such file. */
const embedded_file *data_find(const char *name);

/* Free `rgba` when done. */
scree_status data_load_picture(const char *name, picture *out);

#endif
