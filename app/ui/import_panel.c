#include "app/ui/import_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "app/view/draw_buggy.h"

#include <stdio.h>

#define PADDING 10.0
#define GAP 6.0
#define OUTLINE 1.5
#define ROW_HEIGHT 30.0
#define LABEL_HEIGHT 18.0
#define CHIP_SIDE 18.0
#define SWATCH_WIDTH 42.0
#define SIDE_SHARE 0.2 /* The share of the window's width that the thumbnails take. */
#define WIDEST_SIDE 260.0
#define TALLEST_CARD 170.0
#define LEAST_CARD 62.0      /* Cards that would be lower than this go into two columns. */
#define CLOSE_UP_UNITS 512.0 /* The width of the world that the close-up shows. */
#define CLOSE_UP_SHAPE 0.6   /* Its height over its width. */
#define ANSWERS_WIDTH 226.0
#define LEAST_SIDE 150.0
#define LEAST_FACTS_WIDTH 230.0

#define WELL colour_hex(0x0e0a1c, 1)

/* What the buggy is drawn with. */
typedef struct buggy_tools {
    const sprites *sprites;
    const viewport *view;
} buggy_tools;

typedef struct card_grid {
    const import_panel *panel;
    int across;
    double height;
} card_grid;

/* What the rows under the large picture show. */
typedef struct shown_choices {
    const import_panel *panel;
    const notice *notice;
} shown_choices;

static const struct {
    const char *label, *meaning;
} rule_words[] = {
    [RULE_LIGHT] = {"Light", "Light pixels are ground"},
    [RULE_DARK] = {"Dark", "Dark pixels are ground"},
    [RULE_OPAQUE] = {"Opaque", "All that is not transparent is ground"},
    [RULE_NOT] = {"Air", "The chosen colours are air"},
    [RULE_UNLIKE] = {"Air", "The chosen colours, and those close to them, are air"},
    [RULE_HEIGHT] = {"Height", "One row is read as heights"},
    [RULE_INK] = {"Ink", "What is drawn on the paper is ground"},
    [RULE_SKY] = {"Sky", "The backdrop that starts at the top is air"},
};

static void release_picture(panel_picture *shown) {
    if (shown->texture) {
        glDeleteTextures(1, &shown->texture);
        shown->texture = 0;
    }
}

void panel_picture_set(panel_picture *shown, const picture *painted, double aspect) {
    release_picture(shown);
    shown->width = painted->width;
    shown->aspect = aspect;
    shown->texture = gl_create_texture(&(gl_texture_def){
        painted->width, painted->height, painted->rgba, .smooth = true, .mipmaps = true});
}

void import_panel_forget_pictures(import_panel *panel) {
    for (int i = 0; i < IMPORT_MOST_READINGS; i++) {
        release_picture(&panel->thumbnails[i]);
        panel->choices.readings[i].previewed = false;
    }
    release_picture(&panel->large);
}

void import_panel_release(import_panel *panel) {
    import_panel_forget_pictures(panel);
    *panel = (import_panel){0};
}

static vec size_of(box place) {
    return (vec){place.x1 - place.x0, place.y1 - place.y0};
}

static double world_width(const import_panel *panel) {
    return panel->width * panel->choices.texel_size;
}

/* The largest box of a shape that fits in the middle of `room`. It is never too thin to click. */
static box fit_in(box room, double aspect) {
    const double width = fmin(size_of(room).x, size_of(room).y * aspect);
    const vec half = {fmax(width, GAP) / 2, fmax(width / aspect, GAP) / 2};
    return box_around(vec_sub(box_centre(room), half), vec_add(box_centre(room), half), 0);
}

/* Draws as much of the end of a text as fits in a width, and returns the width that it took. */
static double draw_fitted(ui *ui, ui_style style, const char *text, vec at, double width,
                          colour tint) {
    double used = 0;
    if (ui_text_width(ui, style, text) > width) {
        used = ui_text(ui, style, "...", at, 0, tint);
        while (*text && ((*text & 0xC0) == 0x80 || used + ui_text_width(ui, style, text) > width)) {
            text++;
        }
    }
    return used + ui_text(ui, style, text, (vec){at.x + used, at.y}, 0, tint);
}

/* The rim is a whole number of pixels wide, so that it is even all round. */
static void draw_chip(ui *ui, box place, const uint8_t rgb[3], colour rim) {
    const box pixels = ui_to_pixels(ui, place);
    batch_box(ui->batch, font_solid(ui->font), pixels, rim);
    batch_box(ui->batch, font_solid(ui->font), box_grow(pixels, -fmax(1, round(ui->scale))),
              colour_of_bytes(rgb));
}

static void draw_card(ui *ui, const import_panel *panel, int index, box place) {
    const offered_reading *reading = &panel->choices.readings[index];
    const panel_picture *thumbnail = &panel->thumbnails[index];
    const bool lit = index == panel->choices.selected;
    const colour ink = lit ? UI_DARK : UI_INK;
    char text[32];
    snprintf(text, sizeof text, "Reading %d", index + 1);
    ui_draw_blank_button(ui, place, text, (ui_message){UI_CHOOSE_READING, .choice = index}, lit);
    const box room = {place.x0 + 4, place.y0 + 4, place.x1 - 4, place.y1 - LABEL_HEIGHT};
    ui_fill(ui, room, WELL);
    if (thumbnail->texture) {
        batch_picture(ui->batch, (region){thumbnail->texture, 0, 0, 1, 1}, thumbnail->width,
                      ui_to_pixels(ui, fit_in(room, thumbnail->aspect)));
    }
    vec at = {room.x0 + 2, place.y1 - LABEL_HEIGHT / 2};
    const char *label =
        index == panel->choices.offered_count ? "Yours" : rule_words[reading->rule.kind].label;
    at.x += ui_text(ui, UI_SMALL, label, at, 0, ink) + 4;
    double right = room.x1 - 2;
    snprintf(text, sizeof text, "%.0f%% ground", 100 * reading->ground_share);
    if (reading->previewed && right - at.x > ui_text_width(ui, UI_SMALL, text) + 36) {
        right -= ui_text(ui, UI_SMALL, text, (vec){right, at.y}, 1, lit ? UI_DARK : UI_FAINT) + 2;
    }
    for (int i = 0; i < reading->rule.air_count && at.x + 10 <= right; i++, at.x += 12) {
        draw_chip(ui, ui_box(at.x, at.y - 5, 10, 10), reading->rule.air[i], ink);
    }
}

static void lay_out_cards(ui_column *at, const void *context) {
    const card_grid *grid = context;
    for (int i = 0; i < grid->panel->choices.count; i++) {
        const box row = i % grid->across ? at->last : ui_next_row(at, grid->height);
        draw_card(at->ui, grid->panel, i, ui_share_of(row, i % grid->across, grid->across));
    }
}

/* A place is kept for the player's own reading, so that the cards do not move when it appears. */
static void draw_cards(ui *ui, const import_panel *panel, box side) {
    const int places = panel->choices.offered_count + 1;
    const int across = size_of(side).y / places < LEAST_CARD ? 2 : 1;
    const int rows = (places + across - 1) / across;
    const double height = clamp((size_of(side).y + UI_GAP) / rows - UI_GAP, LEAST_CARD - GAP,
                                fmin(TALLEST_CARD, 0.75 * size_of(side).x / across + LABEL_HEIGHT));
    ui_draw_scrolled(ui, "readings", side, lay_out_cards, &(card_grid){panel, across, height});
}

/* The buggy is drawn in world units, so the screen's batch gives way to one for a view in which it
 * stands on `foot` at the right size. `scale` is the panel's units for one of the world's. */
static void draw_buggy_at(ui *ui, const buggy_tools *with, vec foot, double scale) {
    const int width = with->view->width, height = with->view->height;
    const double units_per_pixel = 1 / (scale * ui->scale);
    const vec to_middle = {width / 2.0 - foot.x * ui->scale, foot.y * ui->scale - height / 2.0};
    const viewport view = {vec_scale(to_middle, units_per_pixel), height * units_per_pixel, width,
                           height};
    batch_end(ui->batch);
    batch_begin_world(ui->batch, &view);
    sprites_prepare(with->sprites, ui->batch, &view);
    const drawn_buggy drawn = drawn_buggy_standing((vec){0, 0});
    draw_buggy(&drawn, (buggy_controls){0}, 0, with->sprites, ui->batch);
    batch_end(ui->batch);
    batch_begin_screen(ui->batch, width, height);
}

static void draw_outline(ui *ui, box place, colour tint) {
    const box outer = box_grow(place, OUTLINE);
    ui_fill(ui, (box){outer.x0, outer.y0, outer.x1, place.y0}, tint);
    ui_fill(ui, (box){outer.x0, place.y1, outer.x1, outer.y1}, tint);
    ui_fill(ui, (box){outer.x0, place.y0, place.x0, place.y1}, tint);
    ui_fill(ui, (box){place.x1, place.y0, outer.x1, place.y1}, tint);
}

static vec point_in(box place, vec share) {
    return (vec){lerp(place.x0, place.x1, share.x), lerp(place.y0, place.y1, share.y)};
}

/* The part of the large picture round the buggy, in shares of its width and height. */
static box close_up_part(const import_panel *panel) {
    const double tallness = CLOSE_UP_SHAPE * panel->large.aspect;
    const double across = fmin(CLOSE_UP_UNITS / world_width(panel), fmin(1, 1 / tallness));
    const vec half = {across / 2, across * tallness / 2};
    const vec centre = {clamp(panel->stand.x, half.x, 1 - half.x),
                        clamp(panel->stand.y - 0.3 * half.y, half.y, 1 - half.y)};
    return box_around(vec_sub(centre, half), vec_add(centre, half), 0);
}

/* Draws the buggy on a place that shows a part of the large picture, unless it would stick out. */
static void draw_part(ui *ui, const import_panel *panel, const buggy_tools *with, box part,
                      box place) {
    batch_picture(ui->batch,
                  (region){panel->large.texture, (float)part.x0, (float)part.y0, (float)part.x1,
                           (float)part.y1},
                  panel->large.width, ui_to_pixels(ui, place));
    const double scale = size_of(place).x / (size_of(part).x * world_width(panel));
    const double length = BUGGY_CHASSIS_WIDTH * scale;
    const vec foot = point_in(place, (vec){(panel->stand.x - part.x0) / size_of(part).x,
                                           (panel->stand.y - part.y0) / size_of(part).y});
    if (length < size_of(place).x && length / 2 < size_of(place).y) {
        draw_buggy_at(ui, with,
                      (vec){clamp(foot.x, place.x0 + length / 2, place.x1 - length / 2),
                            fmax(foot.y, place.y0 + length / 2)},
                      scale);
    }
}

static void draw_close_up(ui *ui, const import_panel *panel, const buggy_tools *with, box place) {
    if (panel->large.texture) {
        draw_part(ui, panel, with, close_up_part(panel), place);
        draw_outline(ui, place, UI_FAINT);
    }
}

static void draw_large(ui *ui, const import_panel *panel, const buggy_tools *with, box well) {
    ui_panel(ui, well, WELL);
    if (!panel->large.texture) {
        ui_text(ui, UI_BODY, "Reading the picture...", box_centre(well), 0.5, UI_FAINT);
        return;
    }
    const box whole = fit_in(box_grow(well, -GAP), panel->large.aspect);
    const box part = close_up_part(panel);
    draw_part(ui, panel, with, (box){0, 0, 1, 1}, whole);
    draw_outline(ui,
                 box_around(point_in(whole, (vec){part.x0, part.y0}),
                            point_in(whole, (vec){part.x1, part.y1}), 0),
                 colour_fade(UI_INK, 0.7));
    ui_add_picture(ui, whole);
}

/* A colour that is air is lit. */
static void lay_out_swatches(ui_column *at, const import_choices *choices) {
    const offered_reading *reading = &choices->readings[choices->selected];
    for (int i = 0; i < import_choices_swatch_count(choices); i++) {
        const bool air = reading->air >> i & 1;
        const box place = ui_next_place(at, SWATCH_WIDTH);
        const vec chip = {place.x0 + 4 + CHIP_SIDE / 2, box_centre(place).y};
        char text[32];
        snprintf(text, sizeof text, "Colour %d is %s", i + 1, air ? "air" : "ground");
        ui_draw_blank_button(at->ui, place, text, (ui_message){UI_TOGGLE_SWATCH, .choice = i}, air);
        draw_chip(at->ui, box_around(chip, chip, CHIP_SIDE / 2), choices->palette->colours[i].rgb,
                  air ? UI_DARK : UI_FAINT);
        snprintf(text, sizeof text, "%d", i + 1);
        ui_text(at->ui, UI_SMALL, text, (vec){place.x1 - 10, chip.y}, 0.5,
                air ? UI_DARK : UI_ACCENT);
    }
}

static void lay_out_colours(ui_column *at, const void *context) {
    static const char *const advice[] = {
        "The lit colours are air. Pick a colour, here or in the picture, to toggle it.",
        "Pick in the picture to toggle a colour.", "Pick a colour. Lit is air.", "Lit is air.", ""};
    const shown_choices *shown = context;
    const import_choices *choices = &shown->panel->choices;
    const notice *notice = shown->notice;
    const char *trouble =
        notice->is_error && notice->seconds_left > 0 ? notice->text : choices->complaint;
    const double least_bottom = at->y + ui_row_height(at->ui) + UI_GAP;
    if (trouble) {
        ui_paragraph(at, UI_BODY, trouble, 0, UI_TROUBLE);
    } else if (choices->readings[choices->selected].rule.kind != RULE_HEIGHT) {
        lay_out_swatches(at, choices);
        const vec start = {fmax(at->left, at->last.x1) + GAP,
                           at->y - UI_GAP - ui_row_height(at->ui) / 2};
        int fitting = 0;
        while (*advice[fitting] &&
               start.x + ui_text_width(at->ui, UI_BODY, advice[fitting]) > at->right) {
            fitting++;
        }
        ui_text(at->ui, UI_BODY, advice[fitting], start, 0, UI_FAINT);
    }
    at->y = fmax(at->y, least_bottom);
}

static void draw_shortcut(ui *ui, box place, const char *label, action shortcut, ui_message message,
                          bool lit) {
    const key_name key = binding_name_of_action(shortcut, &ui->keys);
    ui_draw_button(ui, place, label, key.text, message, lit);
}

static void draw_settings(ui *ui, const import_panel *panel, box row) {
    const import_choices *choices = &panel->choices;
    const double slider = clamp(0.44 * size_of(row).x, 150, 300);
    const double fit = fmin(56, 0.14 * size_of(row).x);
    const key_name less = binding_name_of_action(ACTION_REVERSE, &ui->keys),
                   more = binding_name_of_action(ACTION_DRIVE, &ui->keys);
    char label[sizeof "Scale" + 2 * sizeof(key_name) + 2];
    snprintf(label, sizeof label, "Scale  %s %s", less.text, more.text);
    ui_draw_slider(
        ui, (box){row.x0, row.y0, row.x0 + slider, row.y1}, label, "%g",
        (ui_message){UI_SET_TEXEL_SIZE, .amount = choices->texel_size},
        (ui_range){0, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, 1, .logarithmic = true});
    row.x0 += slider + GAP;
    draw_shortcut(ui, (box){row.x0, row.y0, row.x0 + fit, row.y1}, "Fit", ACTION_FIRE,
                  (ui_message){UI_SET_TEXEL_SIZE, .amount = choices->fit_texel_size},
                  choices->texel_size == choices->fit_texel_size);
    row.x0 += fit + GAP;
    row.x1 = fmin(row.x1, row.x0 + 140);
    const bool art = import_choices_options(choices, choices->selected).art != ART_OFF;
    draw_shortcut(ui, row, art ? "Artwork on" : "Artwork off", ACTION_BRAKE,
                  (ui_message){.kind = UI_TOGGLE_ARTWORK}, art);
}

static void draw_answers(ui *ui, const import_panel *panel, box row) {
    draw_shortcut(ui, ui_share_of(row, 0, 2), "Cancel", ACTION_BACK,
                  (ui_message){.kind = UI_CANCEL}, false);
    draw_shortcut(ui, ui_share_of(row, 1, 2), panel->accepted ? "Opening..." : "Open",
                  panel->accepted ? ACTION_NONE : ACTION_ACCEPT, ui_action_message(ACTION_ACCEPT),
                  !panel->accepted);
}

/* The facts go beside the name, or under it in an upright window. Returns the heading's bottom. */
static double draw_heading(ui *ui, const import_panel *panel, box row, bool is_upright) {
    const import_choices *choices = &panel->choices;
    const double verdict = panel->verdict ? ui_text_width(ui, UI_BOLD, panel->verdict) : 0;
    const double facts = is_upright ? 0 : fmax(verdict, LEAST_FACTS_WIDTH) + 2 * PADDING;
    const double title = draw_fitted(ui, UI_LARGE, panel->name, (vec){row.x0, row.y0 + 16},
                                     size_of(row).x - facts, UI_INK);
    ui_column at = {ui, is_upright ? row.x0 : row.x0 + title + PADDING, row.x1,
                    .y = is_upright ? row.y0 + 2 * UI_LINE : row.y0 - UI_GAP};
    if (panel->verdict) {
        const double buggies = world_width(panel) / BUGGY_CHASSIS_WIDTH;
        char text[160];
        snprintf(text, sizeof text, "%s. The map is %.*f buggies wide.",
                 rule_words[choices->readings[choices->selected].rule.kind].meaning, buggies < 10,
                 buggies);
        if (ui_text_width(ui, UI_BODY, text) > ui_column_width(&at)) {
            snprintf(text, sizeof text, "The map is %.*f buggies wide.", buggies < 10, buggies);
        }
        ui_paragraph(&at, UI_BOLD, panel->verdict, !is_upright, UI_ACCENT);
        ui_paragraph(&at, UI_BODY, text, !is_upright, UI_FAINT);
    }
    return fmax(at.y, row.y0 + 2 * UI_LINE + UI_GAP) + UI_GAP;
}

/* Draws the cards and the close-up at the left of `room`, or along its bottom in an upright window.
 * Returns the rest of it. */
static box draw_side(ui *ui, const import_panel *panel, const buggy_tools *with, box room,
                     bool is_upright) {
    const double width = clamp(SIDE_SHARE * ui->width, LEAST_SIDE, WIDEST_SIDE);
    const box close_up = box_grow(
        (box){room.x0, room.y1 - CLOSE_UP_SHAPE * width, room.x0 + width, room.y1}, -OUTLINE);
    draw_close_up(ui, panel, with, close_up);
    if (is_upright) {
        const double top = room.y1 - fmax(2 * LEAST_CARD, CLOSE_UP_SHAPE * width);
        draw_cards(ui, panel, (box){room.x0 + width + GAP, top, room.x1, room.y1});
        return (box){room.x0, room.y0, room.x1, top - GAP};
    }
    draw_cards(ui, panel, (box){room.x0, room.y0, room.x0 + width, close_up.y0 - 2 * GAP});
    return (box){room.x0 + width + 2 * GAP, room.y0, room.x1, room.y1};
}

void import_panel_draw(ui *ui, const import_panel *panel, const notice *notice,
                       const sprites *sprites, const viewport *view) {
    const bool is_upright = ui->height > ui->width;
    const double row = fmax(ROW_HEIGHT, ui_row_height(ui));
    const buggy_tools with = {sprites, view};
    box room = {PADDING, PADDING, ui->width - PADDING, ui->height - PADDING};
    const box answers = {is_upright ? room.x0 : room.x1 - ANSWERS_WIDTH, room.y1 - row, room.x1,
                         room.y1};
    const box settings = is_upright ? ui_box(room.x0, answers.y0 - GAP - row, size_of(room).x, row)
                                    : (box){room.x0, answers.y0, answers.x0 - 2 * GAP, room.y1};
    ui_block(ui, ui_box(0, 0, ui->width, ui->height));
    ui_fill(ui, ui_box(0, 0, ui->width + 1, ui->height + 1), UI_DARK);
    room.y0 = draw_heading(ui, panel, room, is_upright);
    room.y1 = settings.y0 - PADDING;
    draw_answers(ui, panel, answers);
    if (panel->verdict) {
        const shown_choices shown = {panel, notice};
        room = draw_side(ui, panel, &with, room, is_upright);
        room.y1 -= ui_measure(ui, size_of(room).x, lay_out_colours, &shown) + GAP;
        lay_out_colours(&(ui_column){ui, room.x0, room.x1, .y = room.y1 + GAP}, &shown);
        draw_settings(ui, panel, settings);
    }
    draw_large(ui, panel, &with, room);
}
