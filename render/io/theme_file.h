/* theme_file.h: reads a theme from a theme.json and the pictures that it names. */
#ifndef SCREE_THEME_FILE_H
#define SCREE_THEME_FILE_H

#include "base/embedded.h"
#include "base/status.h"
#include "render/theme.h"

#define THEME_DEFAULT "desert"

/* These are the ridges, the clouds, the planet, the ground and the crust. */
enum { THEME_MOST_PICTURES = THEME_MAX_RIDGES + 4 };

/* `name` is a built-in theme or a folder. A failure's message names the file and the key. */
scree_status theme_load(const char *name, theme *out);

/* Lists the pictures of a built-in theme that must be downloaded, and returns how many there
 * are. */
int theme_list_late_files(const char *name, embedded_file late[THEME_MOST_PICTURES]);

/* Loads a theme whose late pictures have arrived. `late` is a table of them. */
scree_status theme_load_with(const char *name, const embedded_file *late, theme *out);

#endif
