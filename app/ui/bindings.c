#include "app/ui/bindings.h"

#include "app/editor/tools.h"
#include "base/array.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A binding that asks for Shift beats one that does not mind. */
static action find_action(const keymap *map, key_rule rule, int code, key_press key) {
    action found = ACTION_NONE;
    for (action each = 0; each < ACTION_COUNT; each++) {
        const action_binding binding = keymap_binding(map, each);
        for (int i = 0; i < ACTION_MOST_KEYS; i++) {
            const key_binding *bound = &binding.keys[i];
            if (bound->rule == rule && bound->code == code && bound->control == key.control &&
                (bound->shift ? key.shift : !found)) {
                found = each;
            }
        }
    }
    return found;
}

/* Finds the tool or the action that goes by a character. */
static ui_message find_shortcut(const keymap *map, int character, key_press key, bool editing) {
    for (int i = 0; editing && !key.control && character && i < tool_count; i++) {
        if (tools[i].key == character) {
            return ui_command_message((command){VERB_TOOL, .values = {i}});
        }
    }
    const action labelled = find_action(map, BY_LABEL, character, key);
    return ui_action_message(labelled ? labelled
                                      : find_action(map, BY_SPARE_POSITION, character, key));
}

ui_message binding_for_key(const keymap *map, key_press key, bool editing) {
    const ui_message nothing = ui_action_message(ACTION_NONE);
    const ui_message shortcut = find_shortcut(map, keymap_character_of(key), key, editing);
    const bool typed_another_mark = key.typed != key.label && ispunct((unsigned char)key.typed);
    const ui_message by_priority[] = {
        /* A mark that needs Shift or AltGr, as + does on a Swiss keyboard and [ on a German one. */
        typed_another_mark ? find_shortcut(map, key.typed, key, editing) : nothing,
        /* Driving wins where its key carries a shortcut's letter, so Shift asks for the letter. */
        key.shift ? shortcut : nothing,
        ui_action_message(find_action(map, BY_POSITION, key.code, key)),
        shortcut,
        /* A mark that shares its key with a digit that has no action, as some do on AZERTY. */
        find_shortcut(map, key.label, key, editing),
        ui_action_message(find_action(map, BY_SPARE_POSITION, key.code, key)),
    };
    for (int i = 0; i < COUNT_OF(by_priority); i++) {
        if (by_priority[i].kind != UI_NOTHING) {
            return by_priority[i];
        }
    }
    return nothing;
}

key_binding binding_on_layout(key_binding bound, const keymap *map) {
    key_binding shown = bound;
    for (int i = 0; i < COUNT_OF(map->layout.labels); i++) {
        const key_press key = {'a' + i, map->layout.labels[i], .control = bound.control};
        if (bound.rule == BY_POSITION && bound.code == key.code) {
            shown.code = keymap_character_of(key);
        } else if (bound.rule == BY_LABEL && bound.code == keymap_character_of(key)) {
            shown.shift |= find_action(map, BY_POSITION, key.code, key) != ACTION_NONE;
        }
    }
    if (bound.rule == BY_LABEL && isdigit(bound.code)) {
        const key_press digit = {bound.code, .control = bound.control};
        shown.shift |= find_action(map, BY_POSITION, bound.code, digit) != ACTION_NONE;
    }
    return shown;
}

key_name binding_name(key_binding bound, const keymap *map) {
    const key_binding key = binding_on_layout(bound, map);
    key_name name = key_binding_name(key);
    /* The letters are those in app/platform/web/page/keyboard.js. */
    if (map->is_in_page && key.control && key.code < KEY_ESCAPE && strchr("lnqrtw", key.code)) {
        const key_name usual = name;
        snprintf(name.text, sizeof name.text, "Alt%s", usual.text + strlen("Ctrl"));
    }
    return name;
}

key_name binding_name_of_action(action action, const keymap *map) {
    return map->for_fingers ? (key_name){""}
                            : binding_name(keymap_binding(map, action).keys[0], map);
}

key_name binding_advice(action action, const keymap *map) {
    key_name name = binding_name_of_action(action, map);
    if (!*name.text) {
        snprintf(name.text, sizeof name.text, "%s", actions[action].label);
    }
    return name;
}

key_name binding_name_of_tool(int tool, const keymap *map) {
    const key_binding key = {BY_LABEL, .code = tools[tool].key};
    return key.code && !map->for_fingers ? binding_name(key, map) : (key_name){""};
}
