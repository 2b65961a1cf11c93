/* settings_panel.h: draws the settings, and the prompt that waits for a key or a button. Their
 * controls send UI_CHOOSE with a settings_control. */
#ifndef SCREE_SETTINGS_PANEL_H
#define SCREE_SETTINGS_PANEL_H

#include "app/ui/notice.h"
#include "app/ui/player_settings.h"
#include "app/ui/ui.h"

typedef enum settings_page { PAGE_GENERAL, PAGE_KEYS, PAGE_GAMEPAD, SETTINGS_PAGES } settings_page;

/* The message's amount is the page, the theme's index, the action or the new value. */
typedef enum settings_control {
    SET_PAGE,
    SET_VOLUME,
    SET_THEME,
    SET_SHAKE,
    SET_SIZE,
    SET_TOUCH,
    SET_DEFAULTS,
    SET_BY_ACTION,
    SET_UNBOUND,
    SET_FIRST_BINDING /* The rest come from settings_control_of. */
} settings_control;

/* One of an action's keys, or its gamepad button. */
typedef struct binding_slot {
    action action;
    int index; /* ACTION_MOST_KEYS stands for the button. */
} binding_slot;

static inline int settings_control_of(binding_slot slot) {
    return SET_FIRST_BINDING + (int)slot.action * (ACTION_MOST_KEYS + 1) + slot.index;
}

static inline binding_slot settings_slot_of(int control) {
    const int number = control - SET_FIRST_BINDING;
    return (binding_slot){(action)(number / (ACTION_MOST_KEYS + 1)),
                          number % (ACTION_MOST_KEYS + 1)};
}

static inline bool binding_slot_is_button(binding_slot slot) {
    return slot.index == ACTION_MOST_KEYS;
}

typedef struct settings_panel {
    const player_settings *settings;
    settings_page page;
    bool confirms_defaults; /* Defaults has been pressed once. */
    bool shakes, muted, shows_analysis, shows_debug;
    const char *theme_note; /* Says why the chosen theme is not the one in sight, or is NULL. */
    const notice *notice;
} settings_panel;

void settings_panel_draw(ui *ui, const settings_panel *panel);

/* `complaint` may be empty. */
void settings_prompt_draw(ui *ui, binding_slot slot, const char *complaint);

#endif
