#include "app/ui/bindings.h"

#include "app/editor/tools.h"
#include "base/array.h"

#include <ctype.h>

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

/* Finds the tool or the action that goes by a character. */
static ui_message find_shortcut(int character, key_press key, bool editing) {
    for (int i = 0; editing && !key.control && character && i < tool_count; i++) {
        if (tools[i].key == character) {
            return ui_command_message((command){VERB_TOOL, .values = {i}});
        }
    }
    const action labelled = find_action(BY_LABEL, character, key);
    return ui_action_message(labelled ? labelled : find_action(BY_SPARE_POSITION, character, key));
}

ui_message binding_for_key(key_press key, bool editing) {
    const ui_message nothing = ui_action_message(ACTION_NONE);
    const ui_message shortcut = find_shortcut(character_of(key), key, editing);
    const bool typed_another_mark = key.typed != key.label && ispunct((unsigned char)key.typed);
    const ui_message by_priority[] = {
        /* A mark that needs Shift or AltGr, as + does on a Swiss keyboard and [ on a German one. */
        typed_another_mark ? find_shortcut(key.typed, key, editing) : nothing,
        /* Driving wins where its key carries a shortcut's letter, so Shift asks for the letter. */
        key.shift ? shortcut : nothing,
        ui_action_message(find_action(BY_POSITION, key.code, key)),
        shortcut,
        /* A mark that shares its key with an unused digit, as - does with 6 on AZERTY. */
        find_shortcut(key.label, key, editing),
        ui_action_message(find_action(BY_SPARE_POSITION, key.code, key)),
    };
    for (int i = 0; i < COUNT_OF(by_priority); i++) {
        if (by_priority[i].kind != UI_NOTHING) {
            return by_priority[i];
        }
    }
    return nothing;
}

key_binding binding_on_layout(key_binding bound, const key_layout *layout) {
    key_binding shown = bound;
    for (int i = 0; i < COUNT_OF(layout->labels); i++) {
        const key_press key = {'a' + i, layout->labels[i], .control = bound.control};
        if (bound.rule == BY_POSITION && bound.code == key.code) {
            shown.code = character_of(key);
        } else if (bound.rule == BY_LABEL && bound.code == character_of(key)) {
            shown.shift |= find_action(BY_POSITION, key.code, key) != ACTION_NONE;
        }
    }
    return shown;
}

key_name binding_name_of_action(action action, const key_layout *layout) {
    return key_binding_name(binding_on_layout(actions[action].keys[0], layout));
}

key_name binding_name_of_tool(int tool, const key_layout *layout) {
    return key_binding_name(
        binding_on_layout((key_binding){BY_LABEL, .code = tools[tool].key}, layout));
}

ui_message binding_for_pad_button(pad_button button) {
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (actions[each].pad == button) {
            return ui_action_message(each);
        }
    }
    return ui_action_message(ACTION_NONE);
}
