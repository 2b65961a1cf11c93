#include "app/ui/help_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "base/array.h"
#include "base/text.h"

#include <stdio.h>

#define WIDTH 320.0
#define FINGERS_WIDTH 280.0
#define LINE_PITCH 19.0
#define KEYS_WIDTH 137.0
#define WORDS_GAP 12.0
#define BUGGY_REACH 10.0 /* The panel keeps this far from the middle of the buggy. */
#define LEAST_HEIGHT 76.0

static const struct {
    const char *gesture, *effect;
    action action;
    play_tool tool; /* The one that a gesture uses, or PLAY_TOOLS for none. */
} rows[] = {
#define ACTION(name, ...) {.action = (name)},
#define GESTURE(what, result, used) {.gesture = (what), .effect = (result), .tool = (used)},
#include "app/ui/actions.def"
};

/* A line is left out if the rules forbid all of its tools. */
static const struct {
    const char *gesture, *effect;
    unsigned tools;
} finger_rows[] = {
    {"Hold ← or →", "Drive", 0},
    {"Hold ↺ or ↻", "Lean", 0},
    {"Drag from air", "Dig", 1 << PLAY_DIG},
    {"Drag from ground", "Pull it up", 1 << PLAY_PULL},
    {"Drag the buggy", "Carry and throw", 1 << PLAY_CARRY},
    {"Hold, then lift", "Fire the cannon", 1 << PLAY_CANNON},
    {"Two fingers", "Zoom and pan", 0},
    {"Menu", "Play the levels", 0},
};

typedef struct help_line {
    char keys[48], other_keys[24], words[64];
} help_line;

typedef struct help_text {
    help_line lines[COUNT_OF(rows)];
    int count;
} help_text;

/* Single keys are listed as "1 2 3", and longer names as "F11, F12". */
static void append_key(char *list, size_t size, key_binding key, const keymap *map, bool held) {
    const key_name name = binding_name(key, map);
    const char *separator = held || !name.text[1] ? " " : ", ";
    text_append(list, size, "%s%s", *list ? separator : "", key.rule ? name.text : "-");
}

/* The driving keys are the only ones whose alternatives are worth the room. */
static void append_action(help_line *line, action action, const keymap *map) {
    const action_def *def = &actions[action];
    const action_binding bound = keymap_binding(map, action);
    append_key(line->keys, sizeof line->keys, bound.keys[0], map, def->held);
    if (def->held && bound.keys[1].rule != UNBOUND) {
        append_key(line->other_keys, sizeof line->other_keys, bound.keys[1], map, true);
    }
    if (def->hint) {
        text_append(line->words, sizeof line->words, "%s%s", *line->words ? ", " : "", def->hint);
    }
}

static bool is_allowed(int row, const rules *rules) {
    if (rows[row].gesture) {
        return rules_allow(rules, rows[row].tool);
    }
    const hand hand =
        rows[row].action == ACTION_FIRE ? HAND_CANNON : actions[rows[row].action].hand;
    return hand == HAND_NONE || hand_is_allowed(hand, rules);
}

static void write_lines(help_text *text, const keymap *map, const rules *rules) {
    bool line_is_begun = false; /* The first rows of a shared line may have been left out. */
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const action_def *def = &actions[rows[i].action];
        line_is_begun &= def->shares_hint;
        if (!is_allowed(i, rules)) {
            continue;
        }
        if (rows[i].gesture) {
            help_line *line = &text->lines[text->count++];
            snprintf(line->keys, sizeof line->keys, "%s", rows[i].gesture);
            snprintf(line->words, sizeof line->words, "%s", rows[i].effect);
        } else if (line_is_begun) {
            append_action(&text->lines[text->count - 1], rows[i].action, map);
        } else if (def->hint) {
            append_action(&text->lines[text->count++], rows[i].action, map);
            line_is_begun = true;
        }
    }
    for (help_line *line = text->lines; line < text->lines + text->count; line++) {
        if (*line->other_keys) {
            text_append(line->keys, sizeof line->keys, "  or  %s", line->other_keys);
        }
    }
}

static void write_finger_lines(help_text *text, const rules *rules) {
    for (int i = 0; i < COUNT_OF(finger_rows); i++) {
        if (!finger_rows[i].tools || finger_rows[i].tools & ~rules->forbidden) {
            help_line *line = &text->lines[text->count++];
            snprintf(line->keys, sizeof line->keys, "%s", finger_rows[i].gesture);
            snprintf(line->words, sizeof line->words, "%s", finger_rows[i].effect);
        }
    }
}

static void lay_out_lines(ui_column *at, const void *context) {
    const help_text *text = context;
    for (const help_line *line = text->lines; line < text->lines + text->count; line++) {
        ui_column keys = {at->ui, at->left, at->left + KEYS_WIDTH, .y = at->y};
        ui_column words = {at->ui, keys.right + WORDS_GAP, at->right, .y = at->y};
        ui_paragraph(&keys, UI_BOLD, line->keys, 1, UI_ACCENT);
        ui_paragraph(&words, UI_BODY, line->words, 0, UI_INK);
        at->y = fmax(keys.y, words.y) - UI_GAP + LINE_PITCH - UI_LINE;
    }
    at->y += UI_GAP;
}

void help_panel_draw(ui *ui, double left, double buggy_x, const rules *rules) {
    help_text text = {0};
    if (ui->keys.for_fingers) {
        write_finger_lines(&text, rules);
    } else {
        write_lines(&text, &ui->keys, rules);
    }
    const double width = ui->keys.for_fingers ? FINGERS_WIDTH : WIDTH;
    /* On a phone there is no room over the buggy, which starts on the left. */
    if (ui_is_cramped(ui) && ui->width > ui->height) {
        left = ui->width - UI_MARGIN - width;
    }
    box room = ui_free_strip(ui, left, left + width);
    double height = ui_measure(ui, width - 2 * UI_PADDING, lay_out_lines, &text);
    const bool fits = height + 2 * UI_PADDING <= room.y1 - room.y0;
    if (fabs(box_centre(room).x - buggy_x) < width / 2 + BUGGY_REACH) {
        room.y1 = fmin(room.y1, fmax(room.y0 + LEAST_HEIGHT, ui->height / 2 - BUGGY_REACH));
    }
    /* A list that scrolls would take clicks, so the lines that would cover the buggy are left out
     * until it has gone. */
    while (fits && !ui->keys.for_fingers && height + 2 * UI_PADDING > room.y1 - room.y0) {
        text.count--;
        height = ui_measure(ui, width - 2 * UI_PADDING, lay_out_lines, &text);
    }
    const double whole_lines = floor((room.y1 - room.y0 - 2 * UI_PADDING) / LINE_PITCH);
    room.y1 = room.y0 + fmin(height, whole_lines * LINE_PITCH) + 2 * UI_PADDING;
    if (room.y1 - room.y0 >= 2 * (UI_LINE + UI_PADDING)) {
        ui_panel(ui, room, UI_PANEL);
        ui_draw_scrolled(ui, "help", box_grow(room, -UI_PADDING), lay_out_lines, &text);
    }
}
