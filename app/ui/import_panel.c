#include "app/ui/import_panel.h"

#include "app/ui/bindings.h"
#include "app/view/draw_buggy.h"
#include "base/array.h"

#include <stdio.h>

#define PADDING 14.0
#define GAP 6.0
#define OUTLINE 1.5
#define HEADING_HEIGHT 46.0
#define ROW_HEIGHT 30.0
#define LABEL_HEIGHT 18.0
#define SWATCH_SIDE 26.0
#define SIDE_SHARE 0.2 /* The share of the window's width that the thumbnails take. */
#define WIDEST_SIDE 260.0
#define TALLEST_CARD 170.0
#define LEAST_CARD 62.0      /* Cards that would be lower than this go into two columns. */
#define CLOSE_UP_UNITS 512.0 /* The width of the world that the close-up shows. */
#define CLOSE_UP_SHAPE 0.6   /* Its height over its width. */
#define ANSWERS_WIDTH 226.0
#define LEAST_FACTS_WIDTH 230.0

#define WELL colour_hex(0x0e0a1c, 1)
#define WARNING colour_hex(0xff8a8a, 1)
#define WHITE ((colour){1, 1, 1, 1})

/* What the buggy is drawn with. */
typedef struct buggy_tools {
    const sprites *sprites;
    const viewport *view;
} buggy_tools;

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
    }
}

void panel_picture_set(panel_picture *shown, const picture *painted, double aspect) {
    release_picture(shown);
    shown->aspect = aspect;
    shown->texture = gl_create_texture(&(gl_texture_def){
        painted->width, painted->height, painted->rgba, .smooth = true, .mipmaps = true});
}

void import_panel_release(import_panel *panel) {
    for (int i = 0; i < IMPORT_MOST_READINGS; i++) {
        release_picture(&panel->thumbnails[i]);
    }
    release_picture(&panel->large);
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
        batch_box(ui->batch, (region){thumbnail->texture, 0, 0, 1, 1},
                  ui_to_pixels(ui, fit_in(room, thumbnail->aspect)), WHITE);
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

/* A place is kept for the player's own reading, so that the cards do not move when it appears. */
static void draw_cards(ui *ui, const import_panel *panel, box side) {
    const int places = panel->choices.offered_count + 1;
    const int columns = size_of(side).y / places < LEAST_CARD ? 2 : 1;
    const int rows = (places + columns - 1) / columns;
    const double across = (size_of(side).x + GAP) / columns;
    const double down =
        fmin((size_of(side).y + GAP) / rows, fmin(TALLEST_CARD, 0.75 * across + LABEL_HEIGHT));
    for (int i = 0; i < panel->choices.count; i++) {
        const int row = i / columns;
        draw_card(
            ui, panel, i,
            ui_box(side.x0 + i % columns * across, side.y0 + row * down, across - GAP, down - GAP));
    }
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
    sprites_prepare(with->sprites, &view);
    batch_begin_world(ui->batch, &view);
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
    batch_box(ui->batch,
              (region){panel->large.texture, (float)part.x0, (float)part.y0, (float)part.x1,
                       (float)part.y1},
              ui_to_pixels(ui, place), WHITE);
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

/* A colour that is air is lit. Returns the right end of the last swatch. */
static double draw_swatches(ui *ui, const import_choices *choices, box row) {
    const offered_reading *reading = &choices->readings[choices->selected];
    double left = row.x0;
    for (int i = 0; i < import_choices_swatch_count(choices); i++) {
        const bool air = reading->air >> i & 1;
        const box place = ui_box(left, row.y0, SWATCH_SIDE + 16, SWATCH_SIDE);
        const box chip = ui_box(left + 4, row.y0 + 4, SWATCH_SIDE - 8, SWATCH_SIDE - 8);
        char text[32];
        snprintf(text, sizeof text, "Colour %d is %s", i + 1, air ? "air" : "ground");
        ui_draw_blank_button(ui, place, text, (ui_message){UI_TOGGLE_SWATCH, .choice = i}, air);
        draw_chip(ui, chip, choices->palette->colours[i].rgb, air ? UI_DARK : UI_FAINT);
        snprintf(text, sizeof text, "%d", i + 1);
        ui_text(ui, UI_SMALL, text, (vec){place.x1 - 10, box_centre(place).y}, 0.5,
                air ? UI_DARK : UI_ACCENT);
        left = place.x1 + 4;
    }
    return left;
}

static void draw_colour_row(ui *ui, const import_panel *panel, const notice *notice, box row) {
    const import_choices *choices = &panel->choices;
    const char *trouble =
        notice->is_error && notice->seconds_left > 0 ? notice->text : choices->complaint;
    vec at = {row.x0, row.y0 + SWATCH_SIDE / 2};
    if (trouble) {
        draw_fitted(ui, UI_BODY, trouble, at, size_of(row).x, WARNING);
    } else if (choices->readings[choices->selected].rule.kind != RULE_HEIGHT) {
        at.x = draw_swatches(ui, choices, row) + GAP;
        static const char *const advice[] = {
            "The lit colours are air. Click a colour, here or in the picture, to toggle it.",
            "Click the picture to toggle a colour.", "Click a colour. Lit is air."};
        int fitting = 0;
        while (fitting < COUNT_OF(advice) - 1 &&
               at.x + ui_text_width(ui, UI_BODY, advice[fitting]) > row.x1) {
            fitting++;
        }
        ui_text(ui, UI_BODY, advice[fitting], at, 0, UI_FAINT);
    }
}

/* Draws a button at the left end of a row, and takes that much off the row. */
static void draw_next_button(ui *ui, box *row, const char *label, action shortcut,
                             ui_message message, bool lit) {
    const key_name key = binding_name_of_action(shortcut, &ui->layout);
    const double width = ui_button_width(ui, label, key.text) + GAP;
    ui_draw_button(ui, (box){row->x0, row->y0, row->x0 + width, row->y1}, label, key.text, message,
                   lit);
    row->x0 += width + GAP;
}

static void draw_settings(ui *ui, const import_panel *panel, box row) {
    const import_choices *choices = &panel->choices;
    const double slider = clamp(0.36 * size_of(row).x, 190, 300);
    ui_draw_slider(
        ui, (box){row.x0, row.y0, row.x0 + slider, row.y1}, "Scale  ← →", "%g",
        (ui_message){UI_SET_TEXEL_SIZE, .amount = choices->texel_size},
        (ui_range){0, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, 1, .logarithmic = true});
    row.x0 += slider + GAP;
    draw_next_button(ui, &row, "Fit", ACTION_FIRE,
                     (ui_message){UI_SET_TEXEL_SIZE, .amount = choices->fit_texel_size},
                     choices->texel_size == choices->fit_texel_size);
    row.x0 += GAP;
    const bool art = import_choices_options(choices, choices->selected).art != ART_OFF;
    draw_next_button(ui, &row, art ? "Artwork on" : "Artwork off", ACTION_BRAKE,
                     (ui_message){.kind = UI_TOGGLE_ARTWORK}, art);
}

static void draw_answers(ui *ui, const import_panel *panel, box row) {
    const double width = (size_of(row).x - GAP) / 2;
    const key_name cancel = binding_name_of_action(ACTION_BACK, &ui->layout),
                   accept = binding_name_of_action(ACTION_ACCEPT, &ui->layout);
    ui_draw_button(ui, ui_box(row.x0, row.y0, width, ROW_HEIGHT), "Cancel", cancel.text,
                   (ui_message){.kind = UI_CANCEL}, false);
    ui_draw_button(ui, ui_box(row.x1 - width, row.y0, width, ROW_HEIGHT),
                   panel->accepted ? "Opening..." : "Open", panel->accepted ? NULL : accept.text,
                   ui_action_message(ACTION_ACCEPT), !panel->accepted);
}

static void draw_heading(ui *ui, const import_panel *panel, box row) {
    const import_choices *choices = &panel->choices;
    const double verdict = panel->verdict ? ui_text_width(ui, UI_BOLD, panel->verdict) : 0;
    const double title =
        draw_fitted(ui, UI_LARGE, panel->name, (vec){row.x0, row.y0 + 16},
                    size_of(row).x - fmax(verdict, LEAST_FACTS_WIDTH) - 2 * PADDING, UI_INK);
    if (panel->verdict) {
        const double buggies = world_width(panel) / BUGGY_CHASSIS_WIDTH;
        char text[160];
        snprintf(text, sizeof text, "%s. The map is %.*f buggies wide.",
                 rule_words[choices->readings[choices->selected].rule.kind].meaning, buggies < 10,
                 buggies);
        if (ui_text_width(ui, UI_BODY, text) > size_of(row).x - title - PADDING) {
            snprintf(text, sizeof text, "The map is %.*f buggies wide.", buggies < 10, buggies);
        }
        ui_text(ui, UI_BOLD, panel->verdict, (vec){row.x1, row.y0 + 7}, 1, UI_ACCENT);
        ui_text(ui, UI_BODY, text, (vec){row.x1, row.y0 + 26}, 1, UI_FAINT);
    }
}

void import_panel_draw(ui *ui, const import_panel *panel, const notice *notice,
                       const sprites *sprites, const viewport *view) {
    const box window = ui_box(0, 0, ui->width + 1, ui->height + 1);
    const box inner = {PADDING, PADDING, ui->width - PADDING, ui->height - PADDING};
    const box last_row = {inner.x0, inner.y1 - ROW_HEIGHT, inner.x1, inner.y1};
    const box side = {inner.x0, inner.y0 + HEADING_HEIGHT,
                      inner.x0 + fmin(SIDE_SHARE * ui->width, WIDEST_SIDE), last_row.y0 - PADDING};
    const box colours = {panel->verdict ? side.x1 + PADDING : inner.x0, side.y1 - SWATCH_SIDE,
                         inner.x1, side.y1};
    const buggy_tools with = {sprites, view};
    ui_block(ui, window);
    ui_fill(ui, window, UI_DARK);
    draw_heading(ui, panel, inner);
    draw_large(ui, panel, &with, (box){colours.x0, side.y0, inner.x1, colours.y0 - GAP - 2});
    draw_answers(ui, panel, (box){inner.x1 - ANSWERS_WIDTH, last_row.y0, inner.x1, last_row.y1});
    if (panel->verdict) {
        const box close_up = {side.x0 + OUTLINE,
                              side.y1 - CLOSE_UP_SHAPE * (size_of(side).x - 2 * OUTLINE),
                              side.x1 - OUTLINE, side.y1};
        draw_cards(ui, panel, (box){side.x0, side.y0, side.x1, close_up.y0 - 2 * GAP});
        draw_close_up(ui, panel, &with, close_up);
        draw_colour_row(ui, panel, notice, colours);
        draw_settings(ui, panel,
                      (box){inner.x0, last_row.y0, inner.x1 - ANSWERS_WIDTH, last_row.y1});
    }
}
