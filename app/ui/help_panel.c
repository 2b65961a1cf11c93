#include "app/ui/help_panel.h"

#include "app/ui/bindings.h"
#include "base/array.h"
#include "base/text.h"

#include <stdio.h>

#define WIDTH 320.0
#define PADDING 8.0
#define LINE_PITCH 19.0
#define KEYS_END 145.0 /* The keys end and the words start this far from the left edge. */
#define WORDS_START 157.0

static const struct {
    action action;
    const char *gesture, *effect;
} rows[] = {
#define ACTION(name, ...) {.action = (name)},
#define GESTURE(what, result) {.gesture = (what), .effect = (result)},
#include "app/ui/actions.def"
};

typedef struct help_line {
    char keys[48], other_keys[24], words[64];
} help_line;

/* Single keys are listed as "1 2 3", and longer names as "F11, F12". */
static void append_key(char *list, size_t size, key_binding key, bool held) {
    const key_name name = key_binding_name(key);
    const char *separator = held || !name.text[1] ? " " : ", ";
    text_append(list, size, "%s%s", *list ? separator : "", name.text);
}

/* The driving keys are the only ones whose alternatives are worth the room. */
static void append_action(help_line *line, const action_def *def, const key_layout *layout) {
    append_key(line->keys, sizeof line->keys, binding_on_layout(def->keys[0], layout), def->held);
    if (def->held && def->keys[1].rule != UNBOUND) {
        append_key(line->other_keys, sizeof line->other_keys,
                   binding_on_layout(def->keys[1], layout), true);
    }
    if (def->hint) {
        text_append(line->words, sizeof line->words, "%s%s", *line->words ? ", " : "", def->hint);
    }
}

static int write_lines(help_line lines[COUNT_OF(rows)], const key_layout *layout) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const action_def *def = &actions[rows[i].action];
        if (rows[i].gesture) {
            snprintf(lines[count].keys, sizeof lines->keys, "%s", rows[i].gesture);
            snprintf(lines[count++].words, sizeof lines->words, "%s", rows[i].effect);
        } else if (def->shares_hint && count > 0) {
            append_action(&lines[count - 1], def, layout);
        } else if (def->hint) {
            append_action(&lines[count++], def, layout);
        }
    }
    return count;
}

void help_panel_draw(ui *ui, vec corner) {
    help_line lines[COUNT_OF(rows)] = {0};
    const int count = write_lines(lines, &ui->layout);
    ui_panel(ui, ui_box(corner.x, corner.y, WIDTH, count * LINE_PITCH + 2 * PADDING), UI_PANEL);
    for (int i = 0; i < count; i++) {
        help_line *line = &lines[i];
        if (*line->other_keys) {
            text_append(line->keys, sizeof line->keys, "  or  %s", line->other_keys);
        }
        const double y = corner.y + PADDING + (i + 0.5) * LINE_PITCH;
        ui_text(ui, UI_BOLD, line->keys, (vec){corner.x + KEYS_END, y}, 1, UI_ACCENT);
        ui_text(ui, UI_BODY, line->words, (vec){corner.x + WORDS_START, y}, 0, UI_INK);
    }
}
