#include "app/ui/new_world_panel.h"

#include "app/ui/bindings.h"
#include "base/array.h"
#include "base/random.h"
#include "render/gl.h"

#include <stdio.h>

#define PADDING 16.0
#define COLUMN 250.0
#define ROW 22.0
#define PITCH 25.0

#define LONGEST_SLIDE 512.0 /* A slider is too short for the whole range of an offset. */

static const char *const kind_labels[GEN_KINDS] = {
    [GEN_HILLS] = "Hills", [GEN_CAVES] = "Caves", [GEN_ISLANDS] = "Islands", [GEN_CITY] = "City"};

static const struct {
    const char *label;
    int width, height;
} sizes[] = {{"512×256", 512, 256},
             {"2048×512", 2048, 512},
             {"8192×512", 8192, 512},
             {"16384×2048", 16384, 2048}};

static double seed_after(const new_world_panel *panel, int step) {
    return clamp(panel->recipe.values[GEN_SEED] + step, 0, UINT32_MAX);
}

bool new_world_panel_receive(new_world_panel *panel, const ui_message *message) {
    double *values = panel->recipe.values;
    switch (message->kind) {
    case UI_CHOOSE_KIND:
        panel->blank = false;
        panel->recipe.kind = (gen_kind)message->choice;
        return true;
    case UI_CHOOSE_BLANK:
        panel->blank = true;
        return true;
    case UI_CHOOSE_SIZE:
        values[GEN_WIDTH] = sizes[message->choice].width;
        values[GEN_HEIGHT] = sizes[message->choice].height;
        return true;
    case UI_CHANGE_RECIPE:
        values[message->choice] = message->amount;
        return true;
    case UI_ACTION:
        /* The driving keys choose the seed. They are passed on too, because they are held. */
        values[GEN_SEED] = seed_after(panel, (message->action == ACTION_DRIVE) -
                                                 (message->action == ACTION_REVERSE));
        panel->accepted |= message->action == ACTION_ACCEPT;
        return message->action == ACTION_ACCEPT;
    default:
        return false;
    }
}

void new_world_panel_release(new_world_panel *panel) {
    if (panel->preview) {
        glDeleteTextures(1, &panel->preview);
        panel->preview = 0;
    }
}

void new_world_panel_set_preview(new_world_panel *panel, const picture *preview) {
    new_world_panel_release(panel);
    panel->preview = gl_create_texture(
        &(gl_texture_def){preview->width, preview->height, preview->rgba, .smooth = true});
}

static ui_message setting(int index, double value) {
    return (ui_message){UI_CHANGE_RECIPE, .choice = index, .amount = value};
}

static box share_of(box row, int index, int count) {
    const double width = (row.x1 - row.x0 + 3) / count;
    return ui_box(row.x0 + index * width, row.y0, width - 3, row.y1 - row.y0);
}

static void draw_settings(const new_world_panel *panel, ui *ui, vec corner) {
    const double *values = panel->recipe.values;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ui_draw_button(
            ui, share_of(ui_box(corner.x, corner.y + (i >= 2) * PITCH, COLUMN, ROW), i % 2, 2),
            sizes[i].label, NULL, (ui_message){UI_CHOOSE_SIZE, .choice = i},
            values[GEN_WIDTH] == sizes[i].width);
    }
    if (panel->blank) {
        return;
    }
    const box row = ui_box(corner.x, corner.y + 2 * PITCH + 8, COLUMN, ROW);
    char seed[32];
    snprintf(seed, sizeof seed, "Seed %.0f", values[GEN_SEED]);
    ui_text(ui, UI_BOLD, seed, (vec){row.x0 + 2, box_centre(row).y}, 0, UI_INK);
    ui_draw_button(ui, share_of(row, 4, 8), "←", NULL, setting(GEN_SEED, seed_after(panel, -1)),
                   false);
    ui_draw_button(ui, share_of(row, 5, 8), "→", NULL, setting(GEN_SEED, seed_after(panel, 1)),
                   false);
    ui_draw_button(
        ui, share_of(row, 3, 4), "Shuffle", NULL,
        setting(GEN_SEED,
                (double)(hash_double(hash_double(0, values[GEN_SEED]), ui->pointer.x) % 1000000)),
        false);
    for (int i = GEN_DIFFICULTY; i < recipe_setting_count(panel->recipe.kind); i++) {
        const setting_def *def = &gen_settings[i];
        ui_draw_slider(ui, ui_box(row.x0, row.y0 + (i - GEN_DIFFICULTY + 1) * PITCH, COLUMN, ROW),
                       def->label, def->step >= 1 ? "%.0f" : "%.2f", setting(i, values[i]),
                       (ui_range){.least = fmax(def->least, -LONGEST_SLIDE),
                                  .most = fmin(def->most, LONGEST_SLIDE),
                                  .step = def->step});
    }
}

static void draw_kinds(const new_world_panel *panel, ui *ui, box row) {
    for (int i = 0; i < GEN_KINDS; i++) {
        ui_draw_button(ui, share_of(row, i, GEN_KINDS + 1), kind_labels[i], NULL,
                       (ui_message){UI_CHOOSE_KIND, .choice = i},
                       !panel->blank && (int)panel->recipe.kind == i);
    }
    ui_draw_button(ui, share_of(row, GEN_KINDS, GEN_KINDS + 1), "Blank", NULL,
                   (ui_message){.kind = UI_CHOOSE_BLANK}, panel->blank);
}

void new_world_panel_draw(ui *ui, const new_world_panel *panel) {
    const vec size = {COLUMN + NEW_WORLD_PREVIEW_WIDTH + 3 * PADDING, 484};
    const box place = ui_box((ui->width - size.x) / 2, (ui->height - size.y) / 2, size.x, size.y);
    const box preview = ui_box(place.x0 + COLUMN + 2 * PADDING, place.y0 + 62,
                               NEW_WORLD_PREVIEW_WIDTH, NEW_WORLD_PREVIEW_HEIGHT);
    ui_block(ui, ui_box(0, 0, ui->width, ui->height));
    ui_panel(ui, place, colour_fade(UI_DARK, 0.96));
    ui_text(ui, UI_LARGE, "New world", (vec){place.x0 + PADDING, place.y0 + 32}, 0, UI_INK);
    draw_kinds(panel, ui, (box){preview.x0, place.y0 + PADDING, preview.x1, place.y0 + 48});
    draw_settings(panel, ui, (vec){place.x0 + PADDING, preview.y0});
    const box buttons = {preview.x1 - 260, place.y1 - PADDING - 34, preview.x1, place.y1 - PADDING};
    const key_name cancel = binding_name_of_action(ACTION_BACK, &ui->layout),
                   accept = binding_name_of_action(ACTION_ACCEPT, &ui->layout);
    ui_draw_button(ui, share_of(buttons, 0, 2), "Cancel", cancel.text,
                   ui_action_message(ACTION_BACK), false);
    ui_draw_button(ui, share_of(buttons, 1, 2), panel->accepted ? "Creating" : "Create",
                   accept.text, ui_action_message(ACTION_ACCEPT), !panel->accepted);
    if (panel->blank) {
        ui_text(ui, UI_BODY, "Level ground under an empty sky, to edit.", box_centre(preview), 0.5,
                UI_FAINT);
        return;
    }
    ui_text(ui, UI_BODY,
            panel->accepted ? "It opens as soon as it is ready."
            : panel->stale  ? "Generating..."
                            : "The whole world, and its start.",
            (vec){preview.x0, box_centre(buttons).y}, 0, UI_FAINT);
    if (panel->preview) {
        batch_box(ui->batch, (region){panel->preview, 0, 0, 1, 1}, ui_to_pixels(ui, preview),
                  (colour){1, 1, 1, panel->stale ? 0.45F : 1});
    }
}
