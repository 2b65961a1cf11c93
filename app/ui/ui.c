#include "app/ui/ui.h"

#include "app/game/grammar.h"
#include "app/ui/bindings.h"
#include "base/array.h"
#include "data/built_in.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* A window with more room than the first of these, either way up, gets a larger interface. The
 * player's choice of size never leaves less than the second. */
#define USUAL_LONG_SIDE 1180.0
#define USUAL_SHORT_SIDE 720.0
#define LEAST_LONG_SIDE 640.0
#define LEAST_SHORT_SIDE 360.0
#define LEAST_SCALE 0.5
#define ROW_HEIGHT 24.0
#define TOUCH_TARGET 44.0 /* CSS pixels. */
/* The scale goes in steps, so that dragging the window's edge does not remake the font each
 * frame. */
#define SCALE_STEP 0.05
#define CORNER_RADIUS 7.0
#define CAPITAL_HEIGHT 0.73 /* The height of a capital letter, in ems. */
#define BUTTON_PADDING 9.0
#define LEAST_PADDING 2.0
#define NUDGES_ALONG_SLIDER 20
#define KEY_GAP 6.0
#define CONTROL colour_hex(0x352a54, 1) /* The colour of a button or a slider on a panel. */
#define HOVERED colour_hex(0x54427e, 0.9F)
#define SLIDER_FILL colour_hex(0x6a4f9e, 1)

static const struct {
    const char *file;
    double size;
} styles[] = {
    [UI_SMALL] = {"DejaVuSans.ttf", 11},
    [UI_BODY] = {"DejaVuSans.ttf", 13},
    [UI_BOLD] = {"DejaVuSans-Bold.ttf", 13},
    [UI_LARGE] = {"DejaVuSans-Bold.ttf", 28},
};

static scree_status make_font(void *context) {
    ui_font_job *job = context;
    font_style scaled[COUNT_OF(styles)];
    for (int i = 0; i < COUNT_OF(styles); i++) {
        scaled[i] = (font_style){built_in_find(styles[i].file)->begin, styles[i].size * job->scale};
    }
    return font_create(scaled, COUNT_OF(styles), (int)lround(CORNER_RADIUS * job->scale),
                       &job->made);
}

static scree_status collect_font(ui *ui, bool wait) {
    ui_font_job *job = &ui->next_font;
    if (worker_finish(&job->worker, wait)) {
        TRY(job->worker.status);
        font_destroy(ui->font);
        ui->font = job->made;
        ui->scale = job->scale;
        job->made = NULL;
        font_upload(ui->font);
    }
    return status_ok();
}

static double density_of(const ui_sizing *sizing) {
    return sizing->density > 0 ? sizing->density : 1;
}

static double round_scale_down(double scale) {
    return floor(scale / SCALE_STEP + 1e-6) * SCALE_STEP;
}

/* A unit is never less than a CSS pixel, unless the window is smaller than any layout. */
static double choose_scale(const ui_sizing *sizing, int width, int height) {
    const double long_side = max_int(width, height), short_side = min_int(width, height);
    const double density = density_of(sizing);
    const double usual =
        fmax(density, fmin(long_side / USUAL_LONG_SIDE, short_side / USUAL_SHORT_SIDE));
    const double wanted = round_scale_down(usual * (sizing->size > 0 ? sizing->size : 1));
    const double most = fmin(long_side / LEAST_LONG_SIDE, short_side / LEAST_SHORT_SIDE);
    return fmax(LEAST_SCALE, fmin(fmax(wanted, density), round_scale_down(most)));
}

double ui_row_height(const ui *ui) {
    const double touch = ceil(TOUCH_TARGET * density_of(&ui->sizing)) / ui->scale;
    return ui->sizing.for_touch ? fmax(ROW_HEIGHT, touch) : ROW_HEIGHT;
}

static void free_unused_scrollers(ui *ui) {
    for (ui_scroller *each = ui->scrollers; each < ui->scrollers + UI_MAX_SCROLLERS; each++) {
        *each = each->is_drawn ? *each : (ui_scroller){0};
        each->is_drawn = false;
    }
}

scree_status ui_prepare(ui *ui, batch *batch, int width, int height, bool hurried) {
    const double scale = choose_scale(&ui->sizing, width, height);
    const bool wait = !hurried || !ui->font;
    TRY(collect_font(ui, wait));
    if (!ui->next_font.worker.busy && (!ui->font || scale != ui->scale)) {
        ui->next_font.scale = scale;
        TRY(worker_start(&ui->next_font.worker, make_font, &ui->next_font));
        TRY(collect_font(ui, wait));
    }
    ui->batch = batch;
    ui->width = width / ui->scale;
    ui->height = height / ui->scale;
    ui->button_count = ui->panel_count = 0;
    free_unused_scrollers(ui);
    return status_ok();
}

void ui_release(ui *ui) {
    worker_finish(&ui->next_font.worker, true);
    font_destroy(ui->next_font.made);
    font_destroy(ui->font);
    ui->font = ui->next_font.made = NULL;
}

box ui_to_pixels(const ui *ui, box place) {
    return (box){round(place.x0 * ui->scale), round(place.y0 * ui->scale),
                 round(place.x1 * ui->scale), round(place.y1 * ui->scale)};
}

void ui_clip(ui *ui) {
    const box nothing = {0};
    batch_set_clip(ui->batch, ui->measuring ? &nothing : ui->scroller ? &ui->scroller->view : NULL);
}

static void observe(const ui *ui, ui_mark mark, box place, const char *text) {
    if (ui->observer && !ui->measuring) {
        ui->observer(ui->observer_context, mark, ui_to_pixels(ui, place), text);
    }
}

static bool is_on_panel(const ui *ui, box place) {
    for (const box *each = ui->panels; each < ui->panels + ui->panel_count; each++) {
        if (box_contains(*each, (vec){place.x0, place.y0}) &&
            box_contains(*each, (vec){place.x1, place.y1})) {
            return true;
        }
    }
    return ui->scroller != NULL;
}

void ui_panel(ui *ui, box place, colour tint) {
    observe(ui, UI_MARK_PANEL, place, "");
    if (!ui->measuring && !is_on_panel(ui, place) && ui->panel_count < UI_MAX_PANELS) {
        ui->panels[ui->panel_count++] = place;
    }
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
    observe(ui, UI_MARK_TEXT, (box){start.x, 2 * at.y - start.y, start.x + width, start.y}, text);
    return width;
}

double ui_text_within(ui *ui, ui_style style, const char *text, vec at, double align, double width,
                      colour tint) {
    char shown[256];
    size_t kept = strlen(text);
    snprintf(shown, sizeof shown, "%s", text);
    while (kept > 0 &&
           (kept + sizeof "..." > sizeof shown || ui_text_width(ui, style, shown) > width)) {
        do {
            kept--;
        } while (kept > 0 && (text[kept] & 0xC0) == 0x80);
        snprintf(shown, sizeof shown, "%.*s...", (int)kept, text);
    }
    return ui_text(ui, style, shown, at, align, tint);
}

void ui_add_button(ui *ui, box place, const char *caption, ui_button button) {
    if (ui->measuring) {
        return;
    }
    assert(ui->button_count < UI_MAX_BUTTONS);
    observe(ui, UI_MARK_BUTTON, place, caption);
    button.scroller = ui->scroller;
    button.place = ui_to_pixels(ui, place);
    snprintf(button.caption, sizeof button.caption, "%s", caption);
    ui->buttons[ui->button_count++] = button;
}

void ui_prefer_focus(ui *ui) {
    if (!ui->measuring) {
        ui->buttons[ui->button_count - 1].is_preferred = true;
    }
}

bool ui_button_is_shown(const ui_button *button) {
    return !button->scroller || box_contains(button->scroller->view, box_centre(button->place));
}

void ui_block(ui *ui, box place) {
    ui_add_button(ui, place, "", (ui_button){0});
}

void ui_add_map(ui *ui, box place, box shown) {
    ui_add_button(
        ui, place, "Map",
        (ui_button){.message.kind = UI_LOOK_AT, .timing = UI_WHILE_DRAGGED, .shown = shown});
}

void ui_add_picture(ui *ui, box place) {
    ui_add_button(ui, place, "Picture", (ui_button){.message.kind = UI_TOGGLE_PIXEL});
}

double ui_button_width(const ui *ui, const char *label, const char *key) {
    return 2 * BUTTON_PADDING + ui_text_width(ui, UI_BODY, label) +
           (key && *key && !ui->sizing.for_touch ? KEY_GAP + ui_text_width(ui, UI_SMALL, key) : 0);
}

void ui_draw_blank_button(ui *ui, box place, const char *caption, ui_message message, bool lit) {
    const bool hovered = box_contains(ui_to_pixels(ui, place), ui->pointer) &&
                         (!ui->scroller || box_contains(ui->scroller->view, ui->pointer));
    const colour resting =
        message.kind == UI_ACTION && !is_on_panel(ui, place) ? UI_PANEL : CONTROL;
    ui_panel(ui, place, lit ? UI_ACCENT : hovered ? HOVERED : resting);
    ui_add_button(ui, place, caption, (ui_button){.message = message});
}

void ui_draw_button(ui *ui, box place, const char *label, const char *key, ui_message message,
                    bool lit) {
    ui_draw_blank_button(ui, place, label, message, lit);
    const double room = place.x1 - place.x0 - 2 * LEAST_PADDING;
    const double whole = ui_button_width(ui, label, key) - 2 * BUTTON_PADDING;
    const colour ink = lit ? UI_DARK : UI_INK;
    vec at = box_centre(place);
    if (whole <= room && ui_button_width(ui, label, key) > ui_button_width(ui, label, NULL)) {
        at.x -= whole / 2;
        at.x += ui_text(ui, UI_BODY, label, at, 0, ink) + KEY_GAP;
        ui_text(ui, UI_SMALL, key, at, 0, lit ? UI_DARK : UI_ACCENT);
        return;
    }
    const ui_style style = ui_text_width(ui, UI_BODY, label) <= room ? UI_BODY : UI_SMALL;
    if (ui_text_width(ui, style, label) > room) {
        observe(ui, UI_MARK_CUT_LABEL, place, label);
    }
    ui_text_within(ui, style, label, at, 0.5, room, ink);
}

void ui_draw_action(ui *ui, box place, action action, bool lit) {
    const key_name key = binding_name_of_action(action, &ui->keys);
    ui_draw_button(ui, place, actions[action].label, key.text, ui_action_message(action), lit);
}

void ui_draw_back(ui *ui, box place, const char *label) {
    const key_name key = binding_name_of_action(ACTION_BACK, &ui->keys);
    ui_draw_button(ui, place, label, key.text, ui_action_message(ACTION_BACK), false);
}

double ui_action_width(const ui *ui, action action) {
    const key_name key = binding_name_of_action(action, &ui->keys);
    return ui_button_width(ui, actions[action].label, key.text);
}

static double *slid_number(ui_message *message, const ui_range *range) {
    return message->kind == UI_COMMAND ? &message->command.values[range->value] : &message->amount;
}

static double slider_share(const ui_range *range, double value) {
    return range->logarithmic ? log(value / range->least) / log(range->most / range->least)
                              : (value - range->least) / (range->most - range->least);
}

void ui_draw_slider(ui *ui, box place, const char *label, const char *format, ui_message message,
                    ui_range range) {
    assert(range.step > 0);
    const double value = *slid_number(&message, &range);
    const double share = slider_share(&range, value);
    const double middle = box_centre(place).y;
    char text[32];
    snprintf(text, sizeof text, format, value);
    ui_panel(ui, place, CONTROL);
    ui_panel(ui, (box){place.x0, place.y0, lerp(place.x0, place.x1, clamp(share, 0, 1)), place.y1},
             SLIDER_FILL);
    ui_text(ui, UI_BODY, label, (vec){place.x0 + BUTTON_PADDING, middle}, 0, UI_INK);
    ui_text(ui, UI_BOLD, text, (vec){place.x1 - BUTTON_PADDING, middle}, 1, UI_INK);
    /* A slider whose command makes an undo step waits for the release, so that it makes only
     * one. */
    const bool waits = message.kind == UI_COMMAND && grammar[message.command.verb].is_undo_step;
    ui_add_button(ui, place, label,
                  (ui_button){.message = message,
                              .timing = waits ? UI_ON_RELEASE : UI_WHILE_DRAGGED,
                              .range = range});
}

static double slider_value(const ui_range *range, double share) {
    const double value = range->logarithmic ? range->least * pow(range->most / range->least, share)
                                            : lerp(range->least, range->most, share);
    /* It is rounded to hundredths, so that 0.15 is recorded as that and not as three times 0.05. */
    return round(round(value / range->step) * range->step * 100) / 100;
}

void ui_nudge_slider(ui_button *slider, int way) {
    const ui_range *range = &slider->range;
    double *value = slid_number(&slider->message, range);
    const double share = slider_share(range, *value) + (double)way / NUDGES_ALONG_SLIDER;
    const double leapt = slider_value(range, clamp(share, 0, 1));
    const double stepped = round((*value + way * range->step) * 100) / 100;
    *value =
        clamp(way > 0 ? fmax(leapt, stepped) : fmin(leapt, stepped), range->least, range->most);
}

ui_message ui_button_message(const ui_button *button, vec pixel) {
    const box *place = &button->place;
    const vec share = {(pixel.x - place->x0) / (place->x1 - place->x0),
                       (pixel.y - place->y0) / (place->y1 - place->y0)};
    ui_message message = button->message;
    if (button->range.step > 0) {
        *slid_number(&message, &button->range) = slider_value(&button->range, clamp(share.x, 0, 1));
    } else if (message.kind == UI_LOOK_AT) {
        message.point = (vec){lerp(button->shown.x0, button->shown.x1, share.x),
                              lerp(button->shown.y1, button->shown.y0, share.y)};
    } else if (message.kind == UI_TOGGLE_PIXEL) {
        message.point = share;
    }
    return message;
}

void ui_reveal(const ui_button *button) {
    ui_scroller *scroller = button->scroller;
    if (scroller) {
        /* A little more shows, so that the player sees what comes next. */
        const double beyond =
            fmin(button->place.y1 - button->place.y0,
                 (scroller->view.y1 - scroller->view.y0 - button->place.y1 + button->place.y0) / 2);
        scroller->offset += fmin(fmax(0, button->place.y1 + beyond - scroller->view.y1),
                                 button->place.y0 - beyond - scroller->view.y0);
        scroller->offset = clamp(scroller->offset, 0, scroller->most);
    }
}

const ui_button *ui_button_at(const ui *ui, vec pixel) {
    for (int i = ui->button_count - 1; i >= 0; i--) {
        const ui_scroller *scroller = ui->buttons[i].scroller;
        if (box_contains(ui->buttons[i].place, pixel) &&
            (!scroller || (pixel.y >= scroller->view.y0 && pixel.y <= scroller->view.y1))) {
            return &ui->buttons[i];
        }
    }
    return NULL;
}
