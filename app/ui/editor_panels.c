#include "app/ui/editor_panels.h"

#include "app/editor/editor.h"
#include "app/game/layer_presets.h"
#include "app/ui/bindings.h"

#include <stdio.h>
#include <string.h>

#define PADDING 8.0
#define ROW 22.0
#define GAP 3.0

/* Hands out the places of a panel's rows. A panel is laid out twice, because its background is
 * drawn first and needs its height. The first time only measures, and draws nothing. */
typedef struct column {
    ui *ui;
    double left, y;
    bool measuring;
} column;

static box cell(column *at, int index, int count) {
    const double width = (PANEL_WIDTH - 2 * PADDING + GAP) / count;
    const box place = ui_box(at->left + PADDING + index % count * width, at->y, width - GAP, ROW);
    at->y += index % count == count - 1 ? ROW + GAP : 0;
    return place;
}

static void heading(column *at, const char *text) {
    if (!at->measuring) {
        ui_text(at->ui, UI_SMALL, text, (vec){at->left + PADDING, at->y + 9}, 0, UI_FAINT);
    }
    at->y += 19;
}

static void button(column *at, box place, const char *label, const char *key, command command,
                   bool lit) {
    if (!at->measuring) {
        ui_draw_button(at->ui, place, label, key, ui_command_message(command), lit);
    }
}

static void slider(column *at, const char *label, const char *format, command command,
                   ui_range range) {
    const box place = cell(at, 0, 1);
    if (!at->measuring) {
        ui_draw_slider(at->ui, place, label, format, ui_command_message(command), range);
    }
}

typedef void layout_of_panel(column *at, const game *game, const colour *colours);

static void draw_framed(column at, const game *game, const colour *colours,
                        layout_of_panel *lay_out) {
    column measured = {at.ui, at.left, at.y + PADDING, true};
    lay_out(&measured, game, colours);
    const box place = {at.left, at.y, at.left + PANEL_WIDTH, measured.y + PADDING - GAP};
    ui_panel(at.ui, place, colour_fade(UI_DARK, 0.86));
    ui_block(at.ui, place);
    at.y += PADDING;
    lay_out(&at, game, colours);
}

static void lay_out_limits(column *at, const game *game) {
    const paint_limits *limits = &game->editor.limits;
    const double top = terrain_bounds(game->terrain).y1;
    const command slope = {VERB_LIMIT_SLOPE, .values = {limits->least_slope, limits->most_slope}};
    const command height = {VERB_LIMIT_HEIGHT, .values = {clamp(limits->least_height, 0, top),
                                                          clamp(limits->most_height, 0, top)}};
    heading(at, "PAINT ONLY WHERE");
    slider(at, "Slope over", "%.0f°", slope, (ui_range){0, 0, 180, .step = 5});
    slider(at, "Slope under", "%.0f°", slope, (ui_range){1, 0, 180, .step = 5});
    slider(at, "Height over", "%.0f", height, (ui_range){0, 0, top, .step = 16});
    slider(at, "Height under", "%.0f", height, (ui_range){1, 0, top, .step = 16});
}

/* Ends a row of `columns` cells that `shown` cells have left partly empty. */
static void finish_row(column *at, int shown, int columns) {
    if (shown % columns != 0) {
        at->y += ROW + GAP;
    }
}

static void lay_out_group(column *at, const game *game, tool_group group, const char *title) {
    heading(at, title);
    int shown = 0;
    for (int i = 0; i < tool_count; i++) {
        if (tools[i].group == group) {
            const key_name key = binding_name_of_tool(i, &at->ui->layout);
            button(at, cell(at, shown++, 2), tools[i].label, key.text,
                   (command){VERB_TOOL, .values = {i}}, game->editor.tool == i);
        }
    }
    if (group == TOOL_GROUP_COURSE) {
        const bool open = game->terrain->layout.open_floor;
        button(at, cell(at, shown++, 2), "Open floor", NULL,
               (command){VERB_FLOOR, .values = {!open}}, open);
    }
    if (group == TOOL_GROUP_LIGHT && artwork_is_present(&game->terrain->artwork)) {
        const bool dark = game->terrain->layout.darkens_artwork;
        button(at, cell(at, shown++, 2), "Darkness", NULL,
               (command){VERB_DARKNESS, .values = {!dark}}, dark);
    }
    finish_row(at, shown, 2);
}

static void lay_out_tools(column *at, const game *game, const colour *colours) {
    (void)colours;
    const editor *editor = &game->editor;
    button(at, cell(at, 0, 2), "Undo", "Ctrl+Z", (command){.verb = VERB_UNDO}, false);
    button(at, cell(at, 1, 2), "Redo", "Ctrl+Y", (command){.verb = VERB_REDO}, false);
    lay_out_group(at, game, TOOL_GROUP_SCULPT, "SCULPT");
    lay_out_group(at, game, TOOL_GROUP_DRESS, "DRESS");
    lay_out_group(at, game, TOOL_GROUP_LIGHT, "LIGHT");
    lay_out_group(at, game, TOOL_GROUP_COURSE, "COURSE");
    const command brush = {VERB_BRUSH, .values = {editor->brush.radius, editor->brush.falloff,
                                                  editor->brush.strength}};
    const double least = ceil(editor_least_radius_of_tool(editor, game->terrain));
    heading(at, "BRUSH");
    slider(at, "Radius  [ ]", "%.0f", brush,
           (ui_range){0, fmax(least, 4), EDITOR_MOST_RADIUS, 1, .logarithmic = true});
    slider(at, "Falloff", "%.2f", brush, (ui_range){1, 0, 1, .step = 0.05});
    slider(at, "Strength", "%.2f", brush, (ui_range){2, 0.05, 1, .step = 0.05});
    if (tools[editor->tool].uses_seed) {
        slider(at, "Seed", "%.0f", (command){VERB_SEED, .values = {(double)editor->seed}},
               (ui_range){0, 0, 50, .step = 1});
    }
    if (editor_kind_of(editor->tool) != LAYER_KINDS) {
        lay_out_limits(at, game);
    }
}

void panel_draw_tools(ui *ui, const game *game) {
    draw_framed((column){ui, UI_MARGIN, UI_MARGIN, false}, game, NULL, lay_out_tools);
}

/* The commands that both kinds of layer have. */
static const struct {
    verb add, select, remove, up, down, tint, detail;
} verbs_of[LAYER_KINDS] = {
    [LAYER_MATERIAL] = {VERB_LAYER_ADD, VERB_LAYER_SELECT, VERB_LAYER_REMOVE, VERB_LAYER_UP,
                        VERB_LAYER_DOWN, VERB_LAYER_TINT, VERB_LAYER_DETAIL},
    [LAYER_DECORATION] = {VERB_DECORATION_ADD, VERB_DECORATION_SELECT, VERB_DECORATION_REMOVE,
                          VERB_DECORATION_UP, VERB_DECORATION_DOWN, VERB_DECORATION_TINT,
                          VERB_DECORATION_DETAIL},
};

static void lay_out_properties(column *at, layer_kind kind, const layer *chosen) {
    static const uint32_t tints[] = {0xFFFFFF, 0xA8A8B8, 0xFFA090, 0xFFE080,
                                     0x98F0A0, 0x90C8FF, 0xE0A0FF};
    button(at, cell(at, 0, 3), "Up", NULL, (command){.verb = verbs_of[kind].up}, false);
    button(at, cell(at, 1, 3), "Down", NULL, (command){.verb = verbs_of[kind].down}, false);
    button(at, cell(at, 2, 3), "Remove", NULL, (command){.verb = verbs_of[kind].remove}, false);
    heading(at, "TINT");
    for (int i = 0; i < COUNT_OF(tints); i++) {
        const box place = cell(at, i, COUNT_OF(tints));
        button(at, place, "", NULL,
               (command){verbs_of[kind].tint,
                         .values = {tints[i] >> 16, tints[i] >> 8 & 255, tints[i] & 255}},
               chosen->tint == tints[i]);
        if (!at->measuring) {
            ui_panel(at->ui, box_grow(place, -3), colour_hex(tints[i], 1));
        }
    }
    heading(at, "MASK DETAIL");
    for (int i = 0; i < 3; i++) {
        button(at, cell(at, i, 3), (const char *[]){"1×", "2×", "4×"}[i], NULL,
               (command){verbs_of[kind].detail, .values = {i}}, chosen->detail == 1 << i);
    }
    if (kind == LAYER_MATERIAL) {
        slider(at, "Friction", "%.2f", (command){VERB_LAYER_FRICTION, .values = {chosen->friction}},
               (ui_range){0, 0, LAYER_MOST_FRICTION, .step = 0.05});
        button(at, cell(at, 0, 1), "Can be dug in play:", chosen->bedrock ? "NO" : "YES",
               (command){VERB_LAYER_BEDROCK, .values = {!chosen->bedrock}}, chosen->bedrock);
        const bool is_loose = layer_is_loose(chosen);
        button(at, cell(at, 0, 1), "Slides:", is_loose ? "YES" : "NO",
               is_loose ? (command){.verb = VERB_LAYER_FIRM}
                        : (command){VERB_LAYER_LOOSE, .values = {LAYER_USUAL_REPOSE}},
               is_loose);
        if (is_loose) {
            slider(at, "Rests at", "%.0f°", (command){VERB_LAYER_LOOSE, .values = {chosen->repose}},
                   (ui_range){0, LAYER_LEAST_REPOSE, LAYER_MOST_REPOSE, .step = 1});
        }
    } else {
        slider(at, "Size", "%.0f", (command){VERB_DECORATION_SIZE, .values = {chosen->size}},
               (ui_range){0, LAYER_LEAST_SIZE, LAYER_MOST_SIZE, 1, .logarithmic = true});
        slider(at, "Sway", "%.2f", (command){VERB_DECORATION_SWAY, .values = {chosen->sway}},
               (ui_range){0, 0, 1, .step = 0.05});
    }
}

static void lay_out_layers(column *at, const game *game, const colour *colours) {
    const layer_kind kind = editor_kind_of(game->editor.tool);
    const layer_stack *stack = &game->terrain->layout.stacks[kind];
    const int selected = editor_selection(&game->editor, game->terrain, kind);
    heading(at, "ADD, OR DROP A PICTURE HERE");
    int shown = 0;
    for (const preset *each = presets; each->name; each++) {
        if (each->kind == kind) {
            /* A button is too narrow for a name such as "facade-brick". */
            const char *hyphen = strchr(each->name, '-');
            button(at, cell(at, shown++, 3), hyphen ? hyphen + 1 : each->name, NULL,
                   (command){verbs_of[kind].add, .text = each->name}, false);
        }
    }
    finish_row(at, shown, 3);
    if (selected < 0) {
        return;
    }
    heading(at, kind == LAYER_MATERIAL ? "MATERIALS, TOP FIRST" : "DECORATIONS, FRONT FIRST");
    for (int i = stack->count - 1; i >= 0; i--) {
        const box place = cell(at, 0, 1);
        char label[LAYER_NAME_SIZE];
        snprintf(label, sizeof label, "%.18s", stack->items[i].name);
        button(at, place, label, NULL, (command){verbs_of[kind].select, .values = {i + 1}},
               i == selected);
        if (kind == LAYER_MATERIAL && !at->measuring) {
            ui_panel(at->ui, ui_box(place.x0 + 3, place.y0 + 3, ROW - 6, ROW - 6), UI_FAINT);
            ui_panel(at->ui, ui_box(place.x0 + 4, place.y0 + 4, ROW - 8, ROW - 8), colours[i]);
        }
    }
    lay_out_properties(at, kind, &stack->items[selected]);
}

void panel_draw_layers(ui *ui, const game *game, const colour *colours, double top) {
    if (editor_kind_of(game->editor.tool) != LAYER_KINDS) {
        draw_framed((column){ui, ui->width - UI_MARGIN - PANEL_WIDTH, top, false}, game, colours,
                    lay_out_layers);
    }
}
