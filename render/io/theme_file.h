/* theme_file.h: a world's look as data: a theme.json and the pictures that it names. */
#ifndef SCREE_THEME_FILE_H
#define SCREE_THEME_FILE_H

#include "base/status.h"
#include "render/look.h"

#define THEME_DEFAULT "desert"

typedef struct theme {
    look look;
    colour dust, dirt, crust; /* Of particles. */
} theme;

/* `name` is a built-in theme or a folder. Messages name the file and the key. */
scree_status theme_load(const char *name, theme *out);
void theme_release(theme *theme);

#endif
