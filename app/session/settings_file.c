#include "app/session/settings_file.h"

#include "app/session/typed_json.h"
#include "app/ui/key_words.h"
#include "base/number.h"
#include "base/os/folder.h"
#include "base/text.h"
#include "data/built_in.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 48, FOLDER_SIZE = FILE_PATH_MAX - 64 };

typedef struct word {
    char text[WORD_SIZE];
} word;

/* What has been read so far. */
typedef struct reading {
    player_settings settings;
    bool lists_keys[ACTION_COUNT], lists_button[ACTION_COUNT];
    char unknown[sizeof((doc_node){0}.path)]; /* The first name that means nothing, or empty. */
} reading;

static word trimmed(const char *text) {
    word result;
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1])) {
        length--;
    }
    snprintf(result.text, sizeof result.text, "%.*s", (int)length, text);
    return result;
}

static bool is_named(const char *key, const char *name) {
    return name && text_is_alike(trimmed(key).text, name);
}

static double read_number(doc_node node, double least, double most) {
    const word text = trimmed(json_is_string(node.value) ? json_string_value(node.value) : "");
    const double quoted = number_parse(text.text, strlen(text.text));
    return number_is_within(quoted, least, most, false) ? quoted : doc_number(node, least, most);
}

static bool read_switch(doc_node node) {
    const char *text = json_is_string(node.value) ? json_string_value(node.value) : "";
    return is_named(text, "true") || (!is_named(text, "false") && doc_boolean(node));
}

static const char *read_theme(doc_node node) {
    char known[128] = "";
    for (int i = 0; built_in_theme_name(i); i++) {
        if (is_named(doc_string(node), built_in_theme_name(i))) {
            return built_in_theme_name(i);
        }
        text_append(known, sizeof known, "%s%s", i ? ", " : "", built_in_theme_name(i));
    }
    doc_fault(node, status_fail(SCREE_BAD_DATA, "must be one of %s", known));
    return THEME_DEFAULT;
}

/* An owner that the file does not mention gives way, so a new action's usual key harms no file. */
static bool may_take(doc_node node, action owner, action taker, const bool *is_listed) {
    const bool is_refused = owner != taker && (actions[owner].fixed || is_listed[owner]);
    if (is_refused) {
        doc_fault(node, status_fail(SCREE_BAD_DATA, "\"%s\" already belongs to %s",
                                    doc_string(node), actions[owner].word));
    }
    return owner != taker && !is_refused;
}

static void read_key(reading *so_far, action taker, doc_node node) {
    keymap *map = &so_far->settings.keys;
    const key_binding key = key_words_read(taker, trimmed(doc_string(node)).text);
    if (key.rule == UNBOUND) {
        doc_fault(node, status_fail(SCREE_BAD_DATA, "\"%.40s\" is not a key", doc_string(node)));
        return;
    }
    for (action owner = 0; owner < ACTION_COUNT; owner++) {
        for (int slot = keymap_key_count(map, owner) - 1; slot >= 0; slot--) {
            key_binding held = keymap_binding(map, owner).keys[slot];
            /* A letter by its label and one by its place may well be two keys. */
            held.rule = held.rule != BY_POSITION && key.rule != BY_POSITION ? key.rule : held.rule;
            if (keymap_keys_are_same(&held, &key, 1) &&
                (owner == taker || may_take(node, owner, taker, so_far->lists_keys))) {
                keymap_remove_key(map, owner, slot);
            }
        }
    }
    action_binding bound = keymap_binding(map, taker);
    bound.keys[min_int(keymap_key_count(map, taker), ACTION_MOST_KEYS - 1)] = key;
    keymap_set(map, taker, bound);
}

static void read_keys(reading *so_far, action taker, doc_node node) {
    keymap *map = &so_far->settings.keys;
    keymap_set(map, taker, (action_binding){.pad = keymap_binding(map, taker).pad});
    if (json_is_string(node.value)) {
        read_key(so_far, taker, node);
    }
    for (int i = 0; !json_is_string(node.value) && i < doc_length(node, 0, ACTION_MOST_KEYS); i++) {
        read_key(so_far, taker, doc_item(node, i));
    }
    so_far->lists_keys[taker] = true;
}

static void read_button(reading *so_far, action taker, doc_node node) {
    keymap *map = &so_far->settings.keys;
    const pad_button button = key_words_read_button(trimmed(doc_string(node)).text);
    if (button == PAD_BUTTONS) {
        doc_fault(node, status_fail(SCREE_BAD_DATA, "\"%.40s\" is not a button", doc_string(node)));
    } else if (may_take(node, keymap_owner_of_button(map, button), taker, so_far->lists_button)) {
        keymap_give_button(map, taker, button);
    }
    so_far->lists_button[taker] = true;
}

static void note_unknown(reading *so_far, const doc_node *node) {
    if (!*so_far->unknown) {
        memcpy(so_far->unknown, node->path, sizeof so_far->unknown);
    }
}

static void expect_object(doc_node node) {
    if (!json_is_object(node.value)) {
        doc_fault(node, status_fail(SCREE_BAD_DATA, "must be an object"));
    }
}

static void read_bindings(reading *so_far, doc_node object,
                          void (*read_one)(reading *, action, doc_node)) {
    expect_object(object);
    for (void *at = json_object_iter(object.value); at;
         at = json_object_iter_next(object.value, at)) {
        const doc_node node = doc_key(object, json_object_iter_key(at));
        action named = ACTION_COUNT - 1;
        while (named && !is_named(json_object_iter_key(at), actions[named].word)) {
            named--;
        }
        if (!named) {
            note_unknown(so_far, &node);
        } else if (actions[named].fixed) {
            doc_fault(node, status_fail(SCREE_BAD_DATA, "cannot be changed"));
        } else if (doc_present(node)) {
            read_one(so_far, named, node);
        }
    }
}

static void read_setting(reading *so_far, const char *name, doc_node node) {
    player_settings *out = &so_far->settings;
    if (is_named(name, "volume")) {
        out->volume = read_number(node, 0, 100);
    } else if (is_named(name, "theme")) {
        out->theme = read_theme(node);
    } else if (is_named(name, "shake")) {
        out->shake = read_switch(node);
    } else if (is_named(name, "size")) {
        out->size = read_number(node, SETTINGS_LEAST_SIZE, SETTINGS_MOST_SIZE);
    } else if (is_named(name, "touch")) {
        out->for_touch = read_switch(node);
    } else if (is_named(name, "keys")) {
        read_bindings(so_far, node, read_keys);
    } else if (is_named(name, "gamepad")) {
        read_bindings(so_far, node, read_button);
    } else {
        note_unknown(so_far, &node);
    }
}

/* On success the caller owns `*kept`, unless it passed NULL for it. */
static scree_status parse_file(const char *path, reading *out, json_t **kept) {
    blob text = {0};
    TRY(typed_json_read(path, &text));
    document json;
    const doc_node root = doc_open(&json, text.data, text.size);
    free(text.data);
    expect_object(root);
    for (void *at = json_object_iter(root.value); at; at = json_object_iter_next(root.value, at)) {
        const doc_node node = doc_key(root, json_object_iter_key(at));
        if (doc_present(node)) {
            read_setting(out, json_object_iter_key(at), node);
        }
    }
    if (kept && !doc_failed(&root)) {
        *kept = json_incref(root.value);
    }
    return doc_close(&json);
}

/* It returns SCREE_BAD_DATA only if the file is now out of the way. */
static scree_status read_or_set_aside(const char *folder, reading *out, json_t **kept) {
    char path[FILE_PATH_MAX], stem[FILE_PATH_MAX], aside[FILE_PATH_MAX];
    snprintf(path, sizeof path, "%s/settings.json", folder);
    *out = (reading){.settings = settings_usual()};
    const scree_status fault = file_exists(path) ? parse_file(path, out, kept) : status_ok();
    if (fault.code != SCREE_BAD_DATA) {
        return fault;
    }
    snprintf(stem, sizeof stem, "%s/settings-damaged", folder);
    file_choose_free_name(stem, ".json", aside);
    return file_rename(path, aside)
               ? status_fail(SCREE_BAD_DATA, "%s is damaged (%s), so it is set aside as %s", path,
                             fault.message, file_name_of(aside))
               : status_fail(SCREE_IO_ERROR, "%s is damaged (%s), and cannot be set aside", path,
                             fault.message);
}

static bool name_folder(char folder[FOLDER_SIZE]) {
    char config[FOLDER_SIZE];
    return folder_of_user_config(config, sizeof config) &&
           snprintf(folder, FOLDER_SIZE, "%s/scree", config) < FOLDER_SIZE;
}

scree_status settings_file_read(player_settings *out) {
    char folder[FOLDER_SIZE];
    *out = settings_usual();
    if (!name_folder(folder)) {
        return status_ok();
    }
    reading read;
    TRY(read_or_set_aside(folder, &read, NULL));
    *out = read.settings;
    return *read.unknown ? status_fail(SCREE_BAD_DATA,
                                       "%s/settings.json: %s is not a setting, so it is ignored",
                                       folder, read.unknown)
                         : status_ok();
}

/* Replaces a member however it was spelt. It takes `value`, and returns false if that is NULL. */
static bool put(json_t *object, const char *name, json_t *value) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (is_named(json_object_iter_key(at), name)) {
            return json_object_iter_set_new(object, at, value) == 0;
        }
    }
    return json_object_set_new(object, name, value) == 0;
}

static json_t *list_keys(const keymap *map, action each) {
    json_t *list = json_array();
    for (int i = 0; i < keymap_key_count(map, each); i++) {
        const key_name name = key_words_spell(keymap_binding(map, each).keys[i]);
        if (json_array_append_new(list, json_string(name.text)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

/* Only what differs from the table of actions is listed. */
static json_t *list_bindings(const keymap *map) {
    json_t *both = json_pack("[{}{}]");
    bool whole = true;
    for (action each = 0; each < ACTION_COUNT; each++) {
        const action_binding bound = keymap_binding(map, each);
        if (!keymap_keys_are_same(bound.keys, actions[each].keys, ACTION_MOST_KEYS)) {
            whole &= put(json_array_get(both, 0), actions[each].word, list_keys(map, each));
        }
        if (bound.pad != actions[each].pad) {
            whole &= put(json_array_get(both, 1), actions[each].word,
                         json_string(key_words_spell_button(bound.pad)));
        }
    }
    if (!whole) {
        json_decref(both);
    }
    return whole ? both : NULL;
}

static json_t *list_settings(const player_settings *all) {
    json_t *bindings = list_bindings(&all->keys);
    json_t *root =
        json_pack("{sisssbsisbsOsO}", "volume", (int)lround(all->volume), "theme", all->theme,
                  "shake", all->shake, "size", (int)lround(all->size), "touch", all->for_touch,
                  "keys", json_array_get(bindings, 0), "gamepad", json_array_get(bindings, 1));
    json_decref(bindings);
    return root;
}

/* `file` is NULL if there is none. */
static scree_status write_changes(const char *path, json_t *file, json_t *before, json_t *now) {
    bool whole = before && now;
    for (void *at = json_object_iter(now); file && at; at = json_object_iter_next(now, at)) {
        const char *name = json_object_iter_key(at);
        if (!json_equal(json_object_iter_value(at), json_object_get(before, name))) {
            whole &= put(file, name, json_incref(json_object_iter_value(at)));
        }
    }
    blob text = {0};
    TRY(doc_write(!whole ? NULL : file ? file : now, JSON_INDENT(2), &text));
    const scree_status status = file_replace(path, text.data, text.size);
    free(text.data);
    return status;
}

scree_status settings_file_write(const player_settings *before, const player_settings *now) {
    char folder[FOLDER_SIZE], path[FILE_PATH_MAX];
    if (!name_folder(folder)) {
        return status_fail(SCREE_IO_ERROR, "neither XDG_CONFIG_HOME nor HOME names a folder");
    }
    TRY(folder_create_private(folder));
    snprintf(path, sizeof path, "%s/settings.json", folder);
    reading ignored;
    json_t *file = NULL;
    const scree_status read = read_or_set_aside(folder, &ignored, &file);
    if (read.code && read.code != SCREE_BAD_DATA) {
        return read;
    }
    json_t *old = list_settings(before), *fresh = list_settings(now);
    const scree_status written = write_changes(path, file, old, fresh);
    json_decref(file);
    json_decref(old);
    json_decref(fresh);
    return written.code ? written : read;
}
