/* settings_screen.h: lets the player change the settings, makes the session follow them, and keeps
 * them. Only play in a window has one, so settings reach no script, bench or subcommand. */
#ifndef SCREE_SETTINGS_SCREEN_H
#define SCREE_SETTINGS_SCREEN_H

#include "app/session/session.h"
#include "app/ui/settings_panel.h"

/* It must not move. */
typedef struct settings_screen {
    session *session; /* Borrowed. */
    player_settings chosen, saved;
    bool is_unsaved;
    double changed_at; /* A time of the session's pacer. */
    settings_page page;
    bool confirms_defaults;
    binding_slot prompted; /* What the prompt is waiting to fill. */
    char complaint[96];    /* Why the prompt refused the last key. */
} settings_screen;

/* Starts with the usual settings, and reads no file. */
void settings_screen_init(settings_screen *screen, session *session);

/* Reads the file, and tells the player if anything is wrong with it. The session's flags win. */
void settings_screen_load(settings_screen *screen);

void settings_screen_open(settings_screen *screen);
void settings_screen_set_shake(settings_screen *screen, bool shake);

/* Call the first every frame. It saves once the changes have stopped. The second saves at once. */
void settings_screen_update(settings_screen *screen);
void settings_screen_save(settings_screen *screen);

#endif
