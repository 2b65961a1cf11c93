/* keymap.h: the keys and the gamepad button of each action, as the player has chosen them. */
#ifndef SCREE_KEYMAP_H
#define SCREE_KEYMAP_H

#include "app/ui/actions.h"

typedef struct action_binding {
    key_binding keys[ACTION_MOST_KEYS]; /* Those that are unbound come last. */
    pad_button pad;
} action_binding;

/* Zeroed, it is the table of actions on a US keyboard. */
typedef struct keymap {
    key_layout layout;
    bool for_fingers; /* The player is using fingers, so no key is named. */
    /* A browser keeps some shortcuts, and the page takes those with Alt instead. */
    bool is_in_page;
    bool is_changed[ACTION_COUNT];
    action_binding changed[ACTION_COUNT];
} keymap;

action_binding keymap_binding(const keymap *map, action action);
void keymap_set(keymap *map, action action, action_binding binding);
int keymap_key_count(const keymap *map, action action);

/* The character that a key stands for. Digits go by position, because AZERTY has them on the
 * shifted level. A layout with no Latin letters, such as Russian, falls back on a letter's usual
 * position. */
int keymap_character_of(key_press key);

/* Makes the binding that an action would have for a code or a character. An action that is held
 * goes by position, and takes no modifiers. */
key_binding keymap_key_for(action action, int code, bool control, bool shift);

/* Does the same for a key that was pressed. It is unbound if the key has no name. */
key_binding keymap_key_of_press(action action, key_press key);

/* These two find the action that would lose a press or a button if `taker` were given it, or
 * ACTION_NONE. That may be the taker itself. `slot` is set to the key's place in its list. */
action keymap_owner_of_key(const keymap *map, action taker, key_press key, int *slot);
action keymap_owner_of_button(const keymap *map, pad_button button);

void keymap_remove_key(keymap *map, action action, int slot);

/* These take a key or a button from its owner, who must not be fixed. A `slot` that is past the
 * action's last key adds one. */
void keymap_give_key(keymap *map, action taker, int slot, key_press key);
void keymap_give_button(keymap *map, action taker, pad_button button);

bool keymap_keys_are_same(const key_binding *a, const key_binding *b, int count);

#endif
