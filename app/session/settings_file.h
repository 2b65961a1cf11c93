/* settings_file.h: keeps the settings in $XDG_CONFIG_HOME/scree/settings.json.
 *
 * A damaged file is renamed, and one that cannot be read or renamed is left alone. Neither is ever
 * written over. */
#ifndef SCREE_SETTINGS_FILE_H
#define SCREE_SETTINGS_FILE_H

#include "app/ui/player_settings.h"

/* `out` is always filled in, with the usual settings if need be. A failure is for the player to
 * read. An unknown name is one too, although the rest of the file then counts. */
scree_status settings_file_read(player_settings *out);

/* Writes what differs between `before` and `now`. The rest of the file stays, because another
 * window or a later release may have put it there. */
scree_status settings_file_write(const player_settings *before, const player_settings *now);

#endif
