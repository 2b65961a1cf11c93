#include "app/ui/new_world_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "base/array.h"
#include "base/random.h"
#include "render/gl.h"

#include <stdio.h>

#define WIDTH 934.0
#define HEIGHT 470.0
/* The settings are this wide, where there is room for the preview beside them. */
#define COLUMN 250.0
#define COLUMN_GAP 16.0
#define LEAST_PREVIEW_WIDTH 280.0
#define ANSWER_WIDTH 128.0
#define ANSWER_HEIGHT 32.0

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

static void lay_out_seed(ui_column *at, const new_world_panel *panel) {
    ui *ui = at->ui;
    const double seed = panel->recipe.values[GEN_SEED];
    const double shuffled = (double)(hash_double(hash_double(0, seed), ui->pointer.x) % 1000000);
    char text[32];
    snprintf(text, sizeof text, "Seed %.0f", seed);
    const double arrow = ui_row_height(ui), shuffle = ui_button_width(ui, "Shuffle", NULL);
    ui_next_row(at, 0);
    const box label = ui_next_place(at, ui_column_width(at) - 2 * arrow - shuffle - 3 * UI_GAP);
    ui_text_within(ui, UI_BOLD, text, (vec){label.x0, box_centre(label).y}, 0, label.x1 - label.x0,
                   UI_INK);
    ui_draw_button(ui, ui_next_place(at, arrow), "←", NULL,
                   setting(GEN_SEED, seed_after(panel, -1)), false);
    ui_draw_button(ui, ui_next_place(at, arrow), "→", NULL, setting(GEN_SEED, seed_after(panel, 1)),
                   false);
    ui_draw_button(ui, ui_next_place(at, shuffle), "Shuffle", NULL, setting(GEN_SEED, shuffled),
                   false);
}

static void lay_out_settings(ui_column *at, const new_world_panel *panel) {
    const double *values = panel->recipe.values;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ui_draw_button(at->ui, ui_next_cell(at, i, 2), sizes[i].label, NULL,
                       (ui_message){UI_CHOOSE_SIZE, .choice = i},
                       values[GEN_WIDTH] == sizes[i].width);
    }
    if (panel->blank) {
        return;
    }
    lay_out_seed(at, panel);
    for (int i = 0; i < GEN_SETTINGS; i++) {
        const bool has_own_control = i == GEN_SEED || i == GEN_WIDTH || i == GEN_HEIGHT;
        if (has_own_control || !recipe_uses(panel->recipe.kind, (gen_setting)i)) {
            continue;
        }
        const setting_def *def = &gen_settings[i];
        ui_draw_slider(at->ui, ui_next_cell(at, 0, 1), def->label, def->step >= 1 ? "%.0f" : "%.2f",
                       setting(i, values[i]),
                       (ui_range){.least = fmax(def->least, -LONGEST_SLIDE),
                                  .most = fmin(def->most, LONGEST_SLIDE),
                                  .step = def->step});
    }
}

static void lay_out_preview(ui_column *at, const new_world_panel *panel) {
    const box place =
        ui_next_row(at, ui_column_width(at) * NEW_WORLD_PREVIEW_HEIGHT / NEW_WORLD_PREVIEW_WIDTH);
    if (panel->blank) {
        ui_text(at->ui, UI_BODY, "Level ground under an empty sky, to edit.", box_centre(place),
                0.5, UI_FAINT);
    } else if (panel->preview) {
        batch_box(at->ui->batch, (region){panel->preview, 0, 0, 1, 1}, ui_to_pixels(at->ui, place),
                  (colour){1, 1, 1, panel->stale ? 0.45F : 1});
    }
    ui_paragraph(at, UI_BODY,
                 panel->blank      ? ""
                 : panel->accepted ? "It opens as soon as it is ready."
                 : panel->stale    ? "Generating..."
                                   : "The whole world, and its start.",
                 0, UI_FAINT);
}

static void lay_out_body(ui_column *at, const void *panel) {
    if (ui_column_width(at) < COLUMN + COLUMN_GAP + LEAST_PREVIEW_WIDTH) {
        lay_out_preview(at, panel);
        lay_out_settings(at, panel);
        return;
    }
    ui_column beside = {at->ui, at->left + COLUMN + COLUMN_GAP, at->right, .y = at->y};
    at->right = at->left + COLUMN;
    lay_out_settings(at, panel);
    /* The preview stays in sight while the settings scroll. */
    const ui_scroller *scroller = at->ui->measuring ? NULL : at->ui->scroller;
    beside.y = scroller ? scroller->view.y0 / at->ui->scale : beside.y;
    lay_out_preview(&beside, panel);
    at->y = fmax(at->y, beside.y);
}

static void lay_out_kinds(ui_column *at, const void *context) {
    const new_world_panel *panel = context;
    const box row = ui_next_row(at, fmax(ANSWER_HEIGHT, ui_row_height(at->ui)));
    for (int i = 0; i < GEN_KINDS; i++) {
        ui_draw_button(at->ui, ui_share_of(row, i, GEN_KINDS + 1), kind_labels[i], NULL,
                       (ui_message){UI_CHOOSE_KIND, .choice = i},
                       !panel->blank && (int)panel->recipe.kind == i);
    }
    ui_draw_button(at->ui, ui_share_of(row, GEN_KINDS, GEN_KINDS + 1), "Blank", NULL,
                   (ui_message){.kind = UI_CHOOSE_BLANK}, panel->blank);
}

static void lay_out_answers(ui_column *at, const void *context) {
    const new_world_panel *panel = context;
    box row = ui_next_row(at, fmax(ANSWER_HEIGHT, ui_row_height(at->ui)));
    row.x0 = row.x1 - 2 * ANSWER_WIDTH;
    const key_name accept = binding_name_of_action(ACTION_ACCEPT, &at->ui->keys);
    ui_draw_back(at->ui, ui_share_of(row, 0, 2), "Cancel");
    ui_draw_button(at->ui, ui_share_of(row, 1, 2), panel->accepted ? "Creating" : "Create",
                   accept.text, ui_action_message(ACTION_ACCEPT), !panel->accepted);
    ui_prefer_focus(at->ui);
}

void new_world_panel_draw(ui *ui, const new_world_panel *panel) {
    ui_draw_dialog(ui, &(ui_dialog){.title = "New world",
                                    .width = WIDTH,
                                    .least_height = HEIGHT,
                                    .header = lay_out_kinds,
                                    .body = lay_out_body,
                                    .footer = lay_out_answers,
                                    .context = panel});
}
