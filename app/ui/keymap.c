#include "app/ui/keymap.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static action_binding usual_binding(action action) {
    action_binding usual = {.pad = actions[action].pad};
    memcpy(usual.keys, actions[action].keys, sizeof usual.keys);
    return usual;
}

action_binding keymap_binding(const keymap *map, action action) {
    return map->is_changed[action] ? map->changed[action] : usual_binding(action);
}

bool keymap_keys_are_same(const key_binding *a, const key_binding *b, int count) {
    for (int i = 0; i < count; i++) {
        if (a[i].rule != b[i].rule || a[i].code != b[i].code || a[i].control != b[i].control ||
            a[i].shift != b[i].shift) {
            return false;
        }
    }
    return true;
}

void keymap_set(keymap *map, action action, action_binding binding) {
    map->changed[action] = binding;
    map->is_changed[action] =
        binding.pad != actions[action].pad ||
        !keymap_keys_are_same(binding.keys, actions[action].keys, ACTION_MOST_KEYS);
}

int keymap_key_count(const keymap *map, action action) {
    const action_binding bound = keymap_binding(map, action);
    int count = 0;
    while (count < ACTION_MOST_KEYS && bound.keys[count].rule != UNBOUND) {
        count++;
    }
    return count;
}

int keymap_character_of(key_press key) {
    const bool is_digit = key.code >= '0' && key.code <= '9';
    const bool is_letter = key.code >= 'a' && key.code <= 'z';
    return is_digit || (is_letter && !key.label) ? key.code : key.label;
}

static bool prints_nothing(int code) {
    return code >= KEY_ESCAPE || code == ' ';
}

key_binding keymap_key_for(action action, int code, bool control, bool shift) {
    if (code == KEY_OTHER) {
        return (key_binding){.rule = UNBOUND};
    }
    if (actions[action].held) {
        return (key_binding){BY_POSITION, .code = code};
    }
    for (int i = 0; i < ACTION_MOST_KEYS; i++) {
        const key_binding usual = actions[action].keys[i];
        if (usual.code == code && usual.control == control && usual.shift == shift) {
            return usual;
        }
    }
    return (key_binding){prints_nothing(code) ? BY_POSITION : BY_LABEL, code, control, shift};
}

static bool types_another_mark(key_press key) {
    return key.typed != key.label && ispunct((unsigned char)key.typed);
}

key_binding keymap_key_of_press(action action, key_press key) {
    if (actions[action].held || prints_nothing(key.code)) {
        return keymap_key_for(action, key.code, key.control, key.shift);
    }
    return types_another_mark(key)
               ? keymap_key_for(action, key.typed, key.control, false)
               : keymap_key_for(action, keymap_character_of(key), key.control, key.shift);
}

action keymap_owner_of_key(const keymap *map, action taker, key_press key, int *slot) {
    const key_binding wanted = keymap_key_of_press(taker, key);
    const int character = wanted.rule == BY_POSITION ? keymap_character_of(key) : wanted.code;
    const int place = wanted.rule != BY_POSITION && types_another_mark(key) ? KEY_OTHER : key.code;
    /* A key that drives may also carry a shortcut's letter. Driving wins it, so is found first. */
    for (int pass = 0; pass < 2 * ACTION_COUNT; pass++) {
        const action each = (action)(pass % ACTION_COUNT);
        const bool by_position = pass < ACTION_COUNT;
        const action_binding bound = keymap_binding(map, each);
        for (*slot = 0; *slot < ACTION_MOST_KEYS; ++*slot) {
            const key_binding *held = &bound.keys[*slot];
            if (held->rule != UNBOUND && (held->rule == BY_POSITION) == by_position &&
                held->code == (by_position ? place : character) &&
                held->control == wanted.control && held->shift == wanted.shift) {
                return each;
            }
        }
    }
    return ACTION_NONE;
}

action keymap_owner_of_button(const keymap *map, pad_button button) {
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (keymap_binding(map, each).pad == button) {
            return each;
        }
    }
    return ACTION_NONE;
}

void keymap_remove_key(keymap *map, action action, int slot) {
    action_binding bound = keymap_binding(map, action);
    for (int i = slot; i < ACTION_MOST_KEYS; i++) {
        bound.keys[i] =
            i + 1 < ACTION_MOST_KEYS ? bound.keys[i + 1] : (key_binding){.rule = UNBOUND};
    }
    keymap_set(map, action, bound);
}

void keymap_give_key(keymap *map, action taker, int slot, key_press key) {
    int owned_slot = 0;
    const action owner = keymap_owner_of_key(map, taker, key, &owned_slot);
    assert(!actions[owner].fixed);
    if (owner == taker && owned_slot == slot) {
        return;
    }
    slot = min_int(slot, keymap_key_count(map, taker));
    action_binding bound = keymap_binding(map, taker);
    bound.keys[slot] = keymap_key_of_press(taker, key);
    keymap_set(map, taker, bound);
    if (owner) {
        keymap_remove_key(map, owner, owned_slot);
    }
}

void keymap_give_button(keymap *map, action taker, pad_button button) {
    const action owner = keymap_owner_of_button(map, button);
    assert(!actions[owner].fixed);
    if (owner) {
        action_binding lost = keymap_binding(map, owner);
        lost.pad = PAD_NONE;
        keymap_set(map, owner, lost);
    }
    action_binding bound = keymap_binding(map, taker);
    bound.pad = button;
    keymap_set(map, taker, bound);
}
