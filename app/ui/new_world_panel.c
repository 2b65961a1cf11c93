#include "app/ui/new_world_panel.h"

#include "base/array.h"
#include "base/random.h"
#include "render/gl.h"

#include <stdio.h>

#define PADDING 16.0
#define COLUMN 250.0
#define ROW 22.0
#define PITCH 25.0

/* Past the settings' own indices. */
enum { CHOOSE_KIND = GEN_SETTINGS, CHOOSE_SIZE };

static const struct {
    const char *label;
    int width, height;
} sizes[] = {{"512×256", 512, 256},
             {"2048×512", 2048, 512},
             {"8192×512", 8192, 512},
             {"16384×2048", 16384, 2048}};

void new_world_panel_toggle(new_world_panel *new_world_panel) {
    new_world_panel->open = !new_world_panel->open;
    if (new_world_panel->recipe.values[GEN_WIDTH] == 0) {
        new_world_panel->recipe = recipe_default(GEN_HILLS);
    }
}

void new_world_panel_apply(new_world_panel *new_world_panel, const command *command) {
    const int index = (int)command->values[0];
    const double value = command->values[1];
    if (index == CHOOSE_KIND) {
        new_world_panel->blank = value == GEN_KINDS;
        new_world_panel->recipe.kind =
            new_world_panel->blank ? new_world_panel->recipe.kind : (gen_kind)value;
    } else if (index == CHOOSE_SIZE) {
        new_world_panel->recipe.values[GEN_WIDTH] = sizes[(int)value].width;
        new_world_panel->recipe.values[GEN_HEIGHT] = sizes[(int)value].height;
    } else {
        new_world_panel->recipe.values[index] = value;
    }
}

void new_world_panel_upload(const new_world_panel *new_world_panel,
                            new_world_panel_texture *texture) {
    if (new_world_panel->open && new_world_panel->preview.rgba &&
        texture->revision != new_world_panel->revision) {
        glDeleteTextures(1, &texture->name);
        texture->name = gl_create_texture(
            &(gl_texture_def){new_world_panel->preview.width, new_world_panel->preview.height,
                              new_world_panel->preview.rgba, .smooth = true});
        texture->revision = new_world_panel->revision;
    }
}

static command choice(int index, double value) {
    return (command){VERB_NONE, .values = {index, value, UI_WORKSHOP}};
}

command new_world_panel_next_seed(const new_world_panel *new_world_panel, int step) {
    return choice(GEN_SEED, clamp(new_world_panel->recipe.values[GEN_SEED] + step, 0, UINT32_MAX));
}

static box share_of(box row, int index, int count) {
    const double width = (row.x1 - row.x0 + 3) / count;
    return ui_box(row.x0 + index * width, row.y0, width - 3, row.y1 - row.y0);
}

static void draw_settings(const new_world_panel *new_world_panel, ui *ui, vec corner) {
    const double *values = new_world_panel->recipe.values;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ui_draw_command(
            ui, share_of(ui_box(corner.x, corner.y + (i >= 2) * PITCH, COLUMN, ROW), i % 2, 2),
            sizes[i].label, NULL, choice(CHOOSE_SIZE, i), values[GEN_WIDTH] == sizes[i].width);
    }
    if (new_world_panel->blank) {
        return;
    }
    const box row = ui_box(corner.x, corner.y + 2 * PITCH + 8, COLUMN, ROW);
    char seed[32];
    snprintf(seed, sizeof seed, "Seed %.0f", values[GEN_SEED]);
    ui_text(ui, UI_BOLD, seed, (vec){row.x0 + 2, box_centre(row).y}, 0, UI_INK);
    ui_draw_command(ui, share_of(row, 4, 8), "←", NULL,
                    new_world_panel_next_seed(new_world_panel, -1), false);
    ui_draw_command(ui, share_of(row, 5, 8), "→", NULL,
                    new_world_panel_next_seed(new_world_panel, 1), false);
    ui_draw_command(
        ui, share_of(row, 3, 4), "Shuffle", NULL,
        choice(GEN_SEED,
               (double)(hash_double(hash_double(0, values[GEN_SEED]), ui->pointer.x) % 1000000)),
        false);
    for (int i = GEN_DIFFICULTY; i < recipe_setting_count(new_world_panel->recipe.kind); i++) {
        const setting_def *def = &gen_settings[i];
        /* A slider is too short for an offset's whole range. */
        ui_draw_slider(
            ui, ui_box(row.x0, row.y0 + (i - GEN_DIFFICULTY + 1) * PITCH, COLUMN, ROW), def->label,
            def->step >= 1 ? "%.0f" : "%.2f", choice(i, values[i]),
            (ui_range){1, fmax(def->least, -512), fmin(def->most, 512), .step = def->step});
    }
}

void new_world_panel_draw(const new_world_panel *new_world_panel, ui *ui,
                          const new_world_panel_texture *texture) {
    static const char *const kinds[GEN_KINDS + 1] = {"Hills", "Caves", "Islands", "City", "Blank"};
    const vec size = {COLUMN + NEW_WORLD_PREVIEW_WIDTH + 3 * PADDING, 462};
    const box panel = ui_box((ui->width - size.x) / 2, (ui->height - size.y) / 2, size.x, size.y);
    const box preview = ui_box(panel.x0 + COLUMN + 2 * PADDING, panel.y0 + 62,
                               NEW_WORLD_PREVIEW_WIDTH, NEW_WORLD_PREVIEW_HEIGHT);
    ui_claim(ui, ui_box(0, 0, ui->width, ui->height), ACTION_NONE);
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.96));
    ui_text(ui, UI_LARGE, "New world", (vec){panel.x0 + PADDING, panel.y0 + 32}, 0, UI_INK);
    for (int i = 0; i <= GEN_KINDS; i++) {
        ui_draw_command(
            ui,
            share_of((box){preview.x0, panel.y0 + PADDING, preview.x1, panel.y0 + 48}, i,
                     GEN_KINDS + 1),
            kinds[i], NULL, choice(CHOOSE_KIND, i),
            i == (new_world_panel->blank ? GEN_KINDS : (int)new_world_panel->recipe.kind));
    }
    draw_settings(new_world_panel, ui, (vec){panel.x0 + PADDING, preview.y0});
    const box buttons = {preview.x1 - 260, panel.y1 - PADDING - 34, preview.x1, panel.y1 - PADDING};
    ui_draw_button(ui, share_of(buttons, 0, 2), "Cancel", "Esc", ACTION_NEW_WORLD, false);
    ui_draw_button(ui, share_of(buttons, 1, 2), new_world_panel->accepted ? "Creating" : "Create",
                   "Enter", ACTION_CREATE, !new_world_panel->accepted);
    if (new_world_panel->blank) {
        ui_text(ui, UI_BODY, "Level ground under an empty sky, to edit.", box_centre(preview), 0.5,
                UI_FAINT);
        return;
    }
    ui_text(ui, UI_BODY,
            new_world_panel->accepted ? "It opens as soon as it is ready."
            : new_world_panel->stale  ? "Generating..."
                                      : "The whole world, and its start.",
            (vec){preview.x0, box_centre(buttons).y}, 0, UI_FAINT);
    if (texture->name) {
        batch_box(ui->batch, (region){texture->name, 0, 0, 1, 1}, ui_to_pixels(ui, preview),
                  (colour){1, 1, 1, new_world_panel->stale ? 0.45F : 1});
    }
}
