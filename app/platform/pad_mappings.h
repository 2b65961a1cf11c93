/* pad_mappings.h: collects the player's gamepad mappings, which are lines in SDL's format.
 *
 * GLFW reads an older and stricter form of that format, and skips in silence what it cannot read,
 * so each line is rewritten for it. */
#ifndef SCREE_PAD_MAPPINGS_H
#define SCREE_PAD_MAPPINGS_H

#include "base/os/file.h"

/* Gets one mapping. A later one replaces an earlier one for the same pad. */
typedef void pad_mapping_handler(void *context, const char *mapping);

/* Names the file of mappings in the user's configuration folder. Returns false if there is no such
 * folder to name. */
bool pad_mappings_user_file(char path[FILE_PATH_MAX]);

/* Reads that file, then the one that SDL_GAMECONTROLLERCONFIG_FILE names, and then the text of
 * SDL_GAMECONTROLLERCONFIG. It carries on past what it cannot read, and returns the first fault. */
scree_status pad_mappings_read(pad_mapping_handler *handler, void *context);

#endif
