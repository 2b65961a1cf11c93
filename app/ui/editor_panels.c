#include "app/ui/editor_panels.h"

#include "app/editor/editor.h"
#include "app/game/layer_presets.h"
#include "app/ui/bindings.h"
#include "app/ui/layout.h"

#include <stdio.h>
#include <string.h>

#define PANEL_WIDTH 212.0
#define LEAST_WIDTH_FOR_TWO 900.0 /* A narrower window puts the layers in the tools' panel. */
#define UPRIGHT_SHARE 0.36        /* The share of an upright window that the panel may cover. */
#define TOOL_WIDTH 90.0
#define CHIP_SIDE 16.0

typedef struct edited {
    const game *game;
    const colour *colours;
} edited;

static void button(ui_column *at, box place, const char *label, const char *key, command command,
                   bool lit) {
    ui_draw_button(at->ui, place, label, key, ui_command_message(command), lit);
}

static void slider(ui_column *at, const char *label, const char *format, command command,
                   ui_range range) {
    ui_draw_slider(at->ui, ui_next_cell(at, 0, 1), label, format, ui_command_message(command),
                   range);
}

static void lay_out_limits(ui_column *at, const game *game) {
    const paint_limits *limits = &game->editor.limits;
    const double top = terrain_bounds(game->terrain).y1;
    const command slope = {VERB_LIMIT_SLOPE, .values = {limits->least_slope, limits->most_slope}};
    const command height = {VERB_LIMIT_HEIGHT, .values = {clamp(limits->least_height, 0, top),
                                                          clamp(limits->most_height, 0, top)}};
    ui_heading(at, "PAINT ONLY WHERE");
    slider(at, "Slope over", "%.0f°", slope, (ui_range){0, 0, 180, .step = 5});
    slider(at, "Slope under", "%.0f°", slope, (ui_range){1, 0, 180, .step = 5});
    slider(at, "Height over", "%.0f", height, (ui_range){0, 0, top, .step = 16});
    slider(at, "Height under", "%.0f", height, (ui_range){1, 0, top, .step = 16});
}

static void lay_out_group(ui_column *at, const game *game, tool_group group, const char *title) {
    ui_heading(at, title);
    const int across = ui_cells_across(at, TOOL_WIDTH);
    int shown = 0;
    for (int i = 0; i < tool_count; i++) {
        if (tools[i].group == group) {
            const key_name key = binding_name_of_tool(i, &at->ui->keys);
            button(at, ui_next_cell(at, shown++, across), tools[i].label,
                   *key.text ? key.text : NULL, (command){VERB_TOOL, .values = {i}},
                   game->editor.tool == i);
        }
    }
    if (group == TOOL_GROUP_COURSE) {
        const bool open = game->terrain->layout.open_floor;
        button(at, ui_next_cell(at, shown++, across), "Open floor", NULL,
               (command){VERB_FLOOR, .values = {!open}}, open);
        ui_draw_action(at->ui, ui_next_cell(at, shown++, across), ACTION_RULES, false);
        ui_draw_action(at->ui, ui_next_cell(at, shown++, across), ACTION_RESIZE, false);
    }
    if (group == TOOL_GROUP_LIGHT && artwork_is_present(&game->terrain->artwork)) {
        const bool dark = game->terrain->layout.darkens_artwork;
        button(at, ui_next_cell(at, shown++, across), "Darkness", NULL,
               (command){VERB_DARKNESS, .values = {!dark}}, dark);
    }
}

static void lay_out_tools(ui_column *at, const game *game) {
    const editor *editor = &game->editor;
    const keymap *keys = &at->ui->keys;
    const key_name undo = binding_name_of_action(ACTION_UNDO, keys),
                   redo = binding_name_of_action(ACTION_REDO, keys),
                   smaller = binding_name_of_action(ACTION_SMALLER_BRUSH, keys),
                   larger = binding_name_of_action(ACTION_LARGER_BRUSH, keys);
    button(at, ui_next_cell(at, 0, 2), "Undo", undo.text, (command){.verb = VERB_UNDO}, false);
    button(at, ui_next_cell(at, 1, 2), "Redo", redo.text, (command){.verb = VERB_REDO}, false);
    lay_out_group(at, game, TOOL_GROUP_SCULPT, "SCULPT");
    lay_out_group(at, game, TOOL_GROUP_DRESS, "DRESS");
    lay_out_group(at, game, TOOL_GROUP_LIGHT, "LIGHT");
    lay_out_group(at, game, TOOL_GROUP_COURSE, "COURSE");
    const command brush = {VERB_BRUSH, .values = {editor->brush.radius, editor->brush.falloff,
                                                  editor->brush.strength}};
    const double least = ceil(editor_least_radius_of_tool(editor, game->terrain));
    ui_heading(at, "BRUSH");
    char radius[sizeof "Radius" + 2 * sizeof(key_name) + 2];
    snprintf(radius, sizeof radius, "Radius  %s %s", smaller.text, larger.text);
    slider(at, radius, "%.0f", brush,
           (ui_range){0, fmax(least, 4), EDITOR_MOST_RADIUS, 1, .logarithmic = true});
    slider(at, "Falloff", "%.2f", brush, (ui_range){1, 0, 1, .step = 0.05});
    slider(at, "Strength", "%.2f", brush, (ui_range){2, 0.05, 1, .step = 0.05});
    if (tools[editor->tool].uses_seed) {
        slider(at, "Seed", "%.0f", (command){VERB_SEED, .values = {(double)editor->seed}},
               (ui_range){0, 0, 50, .step = 1});
    }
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

static void lay_out_properties(ui_column *at, layer_kind kind, const layer *chosen) {
    static const uint32_t tints[] = {0xFFFFFF, 0xA8A8B8, 0xFFA090, 0xFFE080,
                                     0x98F0A0, 0x90C8FF, 0xE0A0FF};
    button(at, ui_next_cell(at, 0, 3), "Up", NULL, (command){.verb = verbs_of[kind].up}, false);
    button(at, ui_next_cell(at, 1, 3), "Down", NULL, (command){.verb = verbs_of[kind].down}, false);
    button(at, ui_next_cell(at, 2, 3), "Remove", NULL, (command){.verb = verbs_of[kind].remove},
           false);
    ui_heading(at, "TINT");
    for (int i = 0; i < COUNT_OF(tints); i++) {
        const box place = ui_next_cell(
            at, i, min_int(COUNT_OF(tints), ui_cells_across(at, ui_row_height(at->ui))));
        button(at, place, "", NULL,
               (command){verbs_of[kind].tint,
                         .values = {tints[i] >> 16, tints[i] >> 8 & 255, tints[i] & 255}},
               chosen->tint == tints[i]);
        ui_panel(at->ui, box_grow(place, -3), colour_hex(tints[i], 1));
    }
    ui_heading(at, "MASK DETAIL");
    for (int i = 0; i < 3; i++) {
        button(at, ui_next_cell(at, i, 3), (const char *[]){"1×", "2×", "4×"}[i], NULL,
               (command){verbs_of[kind].detail, .values = {i}}, chosen->detail == 1 << i);
    }
    if (kind == LAYER_MATERIAL) {
        slider(at, "Friction", "%.2f", (command){VERB_LAYER_FRICTION, .values = {chosen->friction}},
               (ui_range){0, 0, LAYER_MOST_FRICTION, .step = 0.05});
        button(at, ui_next_cell(at, 0, 1),
               chosen->bedrock ? "Can be dug in play: no" : "Can be dug in play: yes", NULL,
               (command){VERB_LAYER_BEDROCK, .values = {!chosen->bedrock}}, chosen->bedrock);
        const bool is_loose = layer_is_loose(chosen);
        button(at, ui_next_cell(at, 0, 1), is_loose ? "Slides: yes" : "Slides: no", NULL,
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

static void lay_out_layers(ui_column *at, const void *context) {
    const edited *what = context;
    const game *game = what->game;
    const layer_kind kind = editor_kind_of(game->editor.tool);
    const layer_stack *stack = &game->terrain->layout.stacks[kind];
    const int selected = editor_selection(&game->editor, game->terrain, kind);
    ui_heading(at, at->ui->keys.for_fingers ? "ADD" : "ADD, OR DROP A PICTURE HERE");
    int shown = 0;
    for (const preset *each = presets; each->name; each++) {
        if (each->kind == kind) {
            /* A button is too narrow for a name such as "facade-brick". */
            const char *hyphen = strchr(each->name, '-');
            button(at, ui_next_cell(at, shown++, 3), hyphen ? hyphen + 1 : each->name, NULL,
                   (command){verbs_of[kind].add, .text = each->name}, false);
        }
    }
    if (selected < 0) {
        return;
    }
    ui_heading(at, kind == LAYER_MATERIAL ? "MATERIALS, TOP FIRST" : "DECORATIONS, FRONT FIRST");
    for (int i = stack->count - 1; i >= 0; i--) {
        const box place = ui_next_cell(at, 0, 1);
        const vec middle = box_centre(place), spot = {place.x0 + 4 + CHIP_SIDE / 2, middle.y};
        const char *name = stack->items[i].name;
        ui_draw_blank_button(
            at->ui, place, name,
            ui_command_message((command){verbs_of[kind].select, .values = {i + 1}}), i == selected);
        ui_text_within(at->ui, UI_BODY, name, middle, 0.5, 2 * (middle.x - spot.x - CHIP_SIDE),
                       i == selected ? UI_DARK : UI_INK);
        if (kind == LAYER_MATERIAL) {
            ui_panel(at->ui, box_around(spot, spot, CHIP_SIDE / 2), UI_FAINT);
            ui_panel(at->ui, box_around(spot, spot, CHIP_SIDE / 2 - 1), what->colours[i]);
        }
    }
    lay_out_properties(at, kind, &stack->items[selected]);
    lay_out_limits(at, game);
}

static void lay_out_left_panel(ui_column *at, const void *context) {
    const edited *what = context;
    lay_out_tools(at, what->game);
    if (panels_are_joined(at->ui) && editor_kind_of(what->game->editor.tool) != LAYER_KINDS) {
        lay_out_layers(at, what);
    }
}

bool panels_are_joined(const ui *ui) {
    return ui->width < LEAST_WIDTH_FOR_TWO;
}

static bool lie_along_bottom(const ui *ui) {
    return panels_are_joined(ui) && ui->height > ui->width;
}

box panels_cover(const ui *ui) {
    const double side = (UI_MARGIN + PANEL_WIDTH) / ui->width;
    return lie_along_bottom(ui) ? (box){.y0 = UPRIGHT_SHARE}
                                : (box){.x0 = side, .x1 = panels_are_joined(ui) ? 0 : side};
}

double panel_draw_tools(ui *ui, const game *game, const colour *colours) {
    const bool is_upright = lie_along_bottom(ui);
    const box room = {UI_MARGIN, is_upright ? (1 - UPRIGHT_SHARE) * ui->height : UI_MARGIN,
                      is_upright ? ui->width - UI_MARGIN : UI_MARGIN + PANEL_WIDTH,
                      ui->height - UI_MARGIN};
    ui_draw_sheet(ui, "tools", room, is_upright, lay_out_left_panel, &(edited){game, colours});
    return is_upright ? UI_MARGIN : room.x1 + UI_PANEL_GAP;
}

double panel_draw_layers(ui *ui, const game *game, const colour *colours) {
    const double right = ui->width - UI_MARGIN;
    if (panels_are_joined(ui) || editor_kind_of(game->editor.tool) == LAYER_KINDS) {
        return right;
    }
    ui_draw_sheet(ui, "layers", ui_free_strip(ui, right - PANEL_WIDTH, right), 0, lay_out_layers,
                  &(edited){game, colours});
    return right - PANEL_WIDTH - UI_PANEL_GAP;
}
