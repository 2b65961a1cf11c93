/* theme_file.h: reads a theme from a theme.json and the pictures that it names. */
#ifndef SCREE_THEME_FILE_H
#define SCREE_THEME_FILE_H

#include "base/status.h"
#include "render/theme.h"

#define THEME_DEFAULT "desert"

/* `name` is a built-in theme or a folder. A failure's message names the file and the key. */
scree_status theme_load(const char *name, theme *out);

#endif
