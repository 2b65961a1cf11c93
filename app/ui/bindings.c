#include "app/ui/bindings.h"

#include "app/editor/tools.h"

/* The character that a key stands for. Digits go by position, because AZERTY has them on the
 * shifted level. A layout with no Latin letters, such as Russian, falls back on a letter's usual
 * position. */
static int character_of(key_press key) {
    const bool is_digit = key.code >= '0' && key.code <= '9';
    const bool is_letter = key.code >= 'a' && key.code <= 'z';
    return is_digit || (is_letter && !key.label) ? key.code : key.label;
}

/* A binding that asks for Shift beats one that does not mind. */
static action find_action(key_rule rule, int code, key_press key) {
    action found = ACTION_NONE;
    for (action each = 0; each < ACTION_COUNT; each++) {
        for (int i = 0; i < ACTION_MOST_KEYS; i++) {
            const key_binding *bound = &actions[each].keys[i];
            if (bound->rule == rule && bound->code == code && bound->control == key.control &&
                (bound->shift ? key.shift : !found)) {
                found = each;
            }
        }
    }
    return found;
}

ui_message binding_for_key(key_press key, bool editing) {
    const action positional = find_action(BY_POSITION, key.code, key);
    if (positional) {
        return ui_action_message(positional);
    }
    const int character = character_of(key);
    for (int i = 0; editing && !key.control && character && i < tool_count; i++) {
        if (tools[i].key == character) {
            return ui_command_message((command){VERB_TOOL, .values = {i}});
        }
    }
    const action labelled = find_action(BY_LABEL, character, key);
    return ui_action_message(labelled ? labelled : find_action(BY_SPARE_POSITION, key.code, key));
}

ui_message binding_for_pad_button(pad_button button) {
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (actions[each].pad == button) {
            return ui_action_message(each);
        }
    }
    return ui_action_message(ACTION_NONE);
}
