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

void workshop_toggle(workshop *workshop) {
    workshop->open = !workshop->open;
    if (workshop->recipe.values[GEN_WIDTH] == 0) {
        workshop->recipe = recipe_default(GEN_HILLS);
    }
}

void workshop_apply(workshop *workshop, const command *order) {
    const int index = (int)order->values[0];
    const double value = order->values[1];
    if (index == CHOOSE_KIND) {
        workshop->blank = value == GEN_KINDS;
        workshop->recipe.kind = workshop->blank ? workshop->recipe.kind : (gen_kind)value;
    } else if (index == CHOOSE_SIZE) {
        workshop->recipe.values[GEN_WIDTH] = sizes[(int)value].width;
        workshop->recipe.values[GEN_HEIGHT] = sizes[(int)value].height;
    } else {
        workshop->recipe.values[index] = value;
    }
}

void workshop_upload(const workshop *workshop, workshop_texture *texture) {
    if (workshop->open && workshop->preview.rgba && texture->revision != workshop->revision) {
        glDeleteTextures(1, &texture->name);
        texture->name =
            gl_create_texture(&(gl_texture_def){workshop->preview.width, workshop->preview.height,
                                                workshop->preview.rgba, .smooth = true});
        texture->revision = workshop->revision;
    }
}

static command choice(int index, double value) {
    return (command){VERB_NONE, .values = {index, value, UI_WORKSHOP}};
}

command workshop_next_seed(const workshop *workshop, int step) {
    return choice(GEN_SEED, clamp(workshop->recipe.values[GEN_SEED] + step, 0, UINT32_MAX));
}

static box share_of(box row, int index, int count) {
    const double width = (row.x1 - row.x0 + 3) / count;
    return ui_box(row.x0 + index * width, row.y0, width - 3, row.y1 - row.y0);
}

static void draw_settings(const workshop *workshop, ui *ui, vec corner) {
    const double *values = workshop->recipe.values;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ui_draw_command(
            ui, share_of(ui_box(corner.x, corner.y + (i >= 2) * PITCH, COLUMN, ROW), i % 2, 2),
            sizes[i].label, NULL, choice(CHOOSE_SIZE, i), values[GEN_WIDTH] == sizes[i].width);
    }
    if (workshop->blank) {
        return;
    }
    const box row = ui_box(corner.x, corner.y + 2 * PITCH + 8, COLUMN, ROW);
    char seed[32];
    snprintf(seed, sizeof seed, "Seed %.0f", values[GEN_SEED]);
    ui_text(ui, UI_BOLD, seed, (vec){row.x0 + 2, box_centre(row).y}, 0, UI_INK);
    ui_draw_command(ui, share_of(row, 4, 8), "←", NULL, workshop_next_seed(workshop, -1), false);
    ui_draw_command(ui, share_of(row, 5, 8), "→", NULL, workshop_next_seed(workshop, 1), false);
    ui_draw_command(
        ui, share_of(row, 3, 4), "Shuffle", NULL,
        choice(GEN_SEED,
               (double)(hash_double(hash_double(0, values[GEN_SEED]), ui->pointer.x) % 1000000)),
        false);
    for (int i = GEN_DIFFICULTY; i < recipe_setting_count(workshop->recipe.kind); i++) {
        const setting_def *def = &gen_settings[i];
        /* A slider is too short for an offset's whole range. */
        ui_draw_slider(
            ui, ui_box(row.x0, row.y0 + (i - GEN_DIFFICULTY + 1) * PITCH, COLUMN, ROW), def->label,
            def->step >= 1 ? "%.0f" : "%.2f", choice(i, values[i]),
            (ui_range){1, fmax(def->least, -512), fmin(def->most, 512), .step = def->step});
    }
}

void workshop_draw(const workshop *workshop, ui *ui, const workshop_texture *texture) {
    static const char *const kinds[GEN_KINDS + 1] = {"Hills", "Caves", "Islands", "City", "Blank"};
    const vec size = {COLUMN + WORKSHOP_PREVIEW_WIDTH + 3 * PADDING, 462};
    const box panel = ui_box((ui->width - size.x) / 2, (ui->height - size.y) / 2, size.x, size.y);
    const box preview = ui_box(panel.x0 + COLUMN + 2 * PADDING, panel.y0 + 62,
                               WORKSHOP_PREVIEW_WIDTH, WORKSHOP_PREVIEW_HEIGHT);
    ui_claim(ui, ui_box(0, 0, ui->width, ui->height), ACTION_NONE);
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.96));
    ui_text(ui, UI_LARGE, "New world", (vec){panel.x0 + PADDING, panel.y0 + 32}, 0, UI_INK);
    for (int i = 0; i <= GEN_KINDS; i++) {
        ui_draw_command(ui,
                        share_of((box){preview.x0, panel.y0 + PADDING, preview.x1, panel.y0 + 48},
                                 i, GEN_KINDS + 1),
                        kinds[i], NULL, choice(CHOOSE_KIND, i),
                        i == (workshop->blank ? GEN_KINDS : (int)workshop->recipe.kind));
    }
    draw_settings(workshop, ui, (vec){panel.x0 + PADDING, preview.y0});
    const box buttons = {preview.x1 - 260, panel.y1 - PADDING - 34, preview.x1, panel.y1 - PADDING};
    ui_draw_button(ui, share_of(buttons, 0, 2), "Cancel", "Esc", ACTION_WORKSHOP, false);
    ui_draw_button(ui, share_of(buttons, 1, 2), workshop->accepted ? "Creating" : "Create", "Enter",
                   ACTION_CREATE, !workshop->accepted);
    if (workshop->blank) {
        ui_text(ui, UI_BODY, "Level ground under an empty sky, to edit.", box_centre(preview), 0.5,
                UI_FAINT);
        return;
    }
    ui_text(ui, UI_BODY,
            workshop->accepted ? "It opens as soon as it is ready."
            : workshop->stale  ? "Generating..."
                               : "The whole world, and its start.",
            (vec){preview.x0, box_centre(buttons).y}, 0, UI_FAINT);
    if (texture->name) {
        batch_box(ui->batch, (region){texture->name, 0, 0, 1, 1}, ui_to_pixels(ui, preview),
                  (colour){1, 1, 1, workshop->stale ? 0.45F : 1});
    }
}
