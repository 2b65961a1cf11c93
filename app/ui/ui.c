#include "app/ui/ui.h"

#include "base/array.h"
#include "data/built_in.h"

#include <stdio.h>

#define LEAST_WIDTH 1180.0 /* Units that the layout needs. */
#define LEAST_HEIGHT 720.0
#define LEAST_SCALE 0.5
#define SCALE_STEP                                                                                 \
    0.05 /* So that dragging the window's edge does not remake the font each frame. */
#define CORNER_RADIUS 7.0
#define CAPITAL_HEIGHT 0.73 /* Of an em. */
#define BUTTON_PADDING 9.0
#define KEY_GAP 6.0
#define CONTROL colour_hex(0x352a54, 1) /* On a panel. */

static const struct {
    const char *file;
    double size;
} styles[] = {
    [UI_SMALL] = {"DejaVuSans.ttf", 11},
    [UI_BODY] = {"DejaVuSans.ttf", 13},
    [UI_BOLD] = {"DejaVuSans-Bold.ttf", 13},
    [UI_LARGE] = {"DejaVuSans-Bold.ttf", 28},
};

scree_status ui_prepare(ui *ui, batch *batch, int width, int height) {
    const double fit = fmin(width / LEAST_WIDTH, height / LEAST_HEIGHT);
    const double scale = fmax(LEAST_SCALE, floor(fit / SCALE_STEP + 1e-6) * SCALE_STEP);
    if (!ui->font || scale != ui->scale) {
        ui_release(ui);
        font_style scaled[COUNT_OF(styles)];
        for (int i = 0; i < COUNT_OF(styles); i++) {
            scaled[i] = (font_style){built_in_find(styles[i].file)->begin, styles[i].size * scale};
        }
        TRY(font_create(scaled, COUNT_OF(styles), (int)lround(CORNER_RADIUS * scale), &ui->font));
    }
    ui->batch = batch;
    ui->scale = scale;
    ui->width = width / scale;
    ui->height = height / scale;
    ui->button_count = 0;
    return status_ok();
}

void ui_release(ui *ui) {
    font_destroy(ui->font);
    ui->font = NULL;
}

box ui_to_pixels(const ui *ui, box place) {
    return (box){round(place.x0 * ui->scale), round(place.y0 * ui->scale),
                 round(place.x1 * ui->scale), round(place.y1 * ui->scale)};
}

void ui_panel(ui *ui, box place, colour tint) {
    font_draw_panel(ui->font, ui->batch, ui_to_pixels(ui, place), tint);
}

void ui_fill(ui *ui, box place, colour tint) {
    batch_box(ui->batch, font_solid(ui->font), ui_to_pixels(ui, place), tint);
}

double ui_text_width(const ui *ui, ui_style style, const char *text) {
    return font_draw(ui->font, NULL, (int)style, text, (vec){0, 0}, UI_INK) / ui->scale;
}

double ui_text(ui *ui, ui_style style, const char *text, vec at, double align, colour tint) {
    const double width = ui_text_width(ui, style, text);
    const vec start = {at.x - width * align, at.y + styles[style].size * CAPITAL_HEIGHT / 2};
    font_draw(ui->font, ui->batch, (int)style, text,
              (vec){round(start.x * ui->scale), start.y * ui->scale}, tint);
    return width;
}

void ui_claim(ui *ui, box place, action action) {
    if (ui->button_count < UI_MAX_BUTTONS) {
        ui->buttons[ui->button_count++] = (ui_button){ui_to_pixels(ui, place), .action = action};
    }
}

double ui_button_width(const ui *ui, const char *label, const char *key) {
    return 2 * BUTTON_PADDING + ui_text_width(ui, UI_BODY, label) +
           (key ? KEY_GAP + ui_text_width(ui, UI_SMALL, key) : 0);
}

void ui_draw_button(ui *ui, box place, const char *label, const char *key, action action,
                    bool lit) {
    const bool hovered = box_contains(ui_to_pixels(ui, place), ui->pointer);
    ui_panel(ui, place,
             lit                        ? UI_ACCENT
             : hovered                  ? colour_hex(0x54427e, 0.9F)
             : action == ACTION_COMMAND ? CONTROL
                                        : UI_PANEL);
    vec at = box_centre(place);
    at.x += BUTTON_PADDING - ui_button_width(ui, label, key) / 2;
    at.x += ui_text(ui, UI_BODY, label, at, 0, lit ? UI_DARK : UI_INK) + KEY_GAP;
    if (key) {
        ui_text(ui, UI_SMALL, key, at, 0, lit ? UI_DARK : UI_ACCENT);
    }
    ui_claim(ui, place, action);
}

void ui_draw_command(ui *ui, box place, const char *label, const char *key, command command,
                     bool lit) {
    ui_draw_button(ui, place, label, key, ACTION_COMMAND, lit);
    ui->buttons[ui->button_count - 1].command = command;
}

void ui_draw_slider(ui *ui, box place, const char *label, const char *format, command command,
                    ui_range range) {
    const double value = command.values[range.value];
    const double share = range.logarithmic
                             ? log(value / range.least) / log(range.most / range.least)
                             : (value - range.least) / (range.most - range.least);
    const double middle = box_centre(place).y;
    char text[32];
    snprintf(text, sizeof text, format, value);
    ui_panel(ui, place, CONTROL);
    ui_panel(ui, (box){place.x0, place.y0, lerp(place.x0, place.x1, clamp(share, 0, 1)), place.y1},
             colour_hex(0x6a4f9e, 1));
    ui_text(ui, UI_BODY, label, (vec){place.x0 + BUTTON_PADDING, middle}, 0, UI_INK);
    ui_text(ui, UI_BOLD, text, (vec){place.x1 - BUTTON_PADDING, middle}, 1, UI_INK);
    ui_claim(ui, place, ACTION_SLIDE);
    ui->buttons[ui->button_count - 1].command = command;
    ui->buttons[ui->button_count - 1].range = range;
}

command ui_slide(const ui_button *slider, vec pixel) {
    const ui_range *range = &slider->range;
    const double share =
        clamp((pixel.x - slider->place.x0) / (slider->place.x1 - slider->place.x0), 0, 1);
    const double value = range->logarithmic ? range->least * pow(range->most / range->least, share)
                                            : lerp(range->least, range->most, share);
    command command = slider->command;
    /* Hundredths, so that 0.15 is recorded as that and not as three times 0.05. */
    command.values[range->value] = round(round(value / range->step) * range->step * 100) / 100;
    return command;
}

const ui_button *ui_button_at(const ui *ui, vec pixel) {
    for (int i = ui->button_count - 1; i >= 0; i--) {
        if (box_contains(ui->buttons[i].place, pixel)) {
            return &ui->buttons[i];
        }
    }
    return NULL;
}
