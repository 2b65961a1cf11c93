/* player_settings.h: what a player chooses once, and finds again at every start. */
#ifndef SCREE_PLAYER_SETTINGS_H
#define SCREE_PLAYER_SETTINGS_H

#include "app/ui/keymap.h"
#include "render/io/theme_file.h"

enum { SETTINGS_LEAST_SIZE = 75, SETTINGS_MOST_SIZE = 200 };

typedef struct player_settings {
    double volume;     /* From 0 to 100. */
    const char *theme; /* One of the names that built_in_theme_name gives. */
    bool shake;
    double size; /* Of the interface, in percent. */
    bool for_touch;
    keymap keys;
} player_settings;

static inline player_settings settings_usual(void) {
    return (player_settings){.volume = 100, .theme = THEME_DEFAULT, .shake = true, .size = 100};
}

#endif
