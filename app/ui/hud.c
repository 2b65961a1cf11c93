#include "app/ui/hud.h"

#include "app/ui/analysis_panel.h"
#include "app/ui/bindings.h"
#include "app/ui/editor_panels.h"
#include "app/ui/help_panel.h"
#include "app/ui/race_clock.h"
#include "terrain/field.h"

#include <stdio.h>

#define MARGIN UI_MARGIN
#define GAP 6.0
#define BUTTON_HEIGHT 26.0
#define GAUGES_HEIGHT 58.0
#define KMH_PER_UNIT 0.1 /* At this scale the buggy is three and a half metres long. */

static const char *label_of_hand(hand hand) {
    action chooser = ACTION_NONE;
    while (actions[chooser].hand != hand) {
        chooser++;
    }
    return actions[chooser].label;
}

/* What the left button is doing, or would do at the pointer. */
static const char *name_of_click(const aim *aim, const game *game, const viewport *view) {
    const vec point = viewport_from_pointer(view, aim->pointer);
    if (aim->hand != HAND_DIG) {
        return label_of_hand(aim->hand);
    }
    if (game->stroke.active) {
        return game->stroke.mode == BRUSH_FILL ? "Pull up" : "Dig";
    }
    if (grab_is_holding(&game->grab) || grab_body_at(game->simulation->space, point)) {
        return "Carry";
    }
    return field_is_ground(game->terrain, point) ? "Pull up" : "Dig";
}

static void draw_gauges(ui *ui, const frame *frame, double fps) {
    const scene *scene = frame->scene;
    const box panel = ui_box(MARGIN, MARGIN, 196, GAUGES_HEIGHT);
    const double revs = fmin(1, scene->effects.sound.revs);
    char text[32];
    ui_panel(ui, panel, UI_PANEL);
    snprintf(text, sizeof text, "%.0f", vec_length(scene_subject(scene).velocity) * KMH_PER_UNIT);
    ui_text(ui, UI_LARGE, text, (vec){panel.x0 + 82, panel.y0 + 24}, 1, UI_INK);
    ui_text(ui, UI_SMALL, "km/h", (vec){panel.x0 + 86, panel.y0 + 30}, 0, UI_FAINT);
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 102, 3), colour_fade(UI_INK, 0.2));
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 102 * revs, 3), UI_ACCENT);
    ui_text(ui, UI_BOLD, name_of_click(frame->aim, scene->game, &frame->view),
            (vec){panel.x1 - 12, panel.y0 + 20}, 1, UI_ACCENT);
    if (fps > 0) {
        snprintf(text, sizeof text, "%.0f fps", fps);
        ui_text(ui, UI_SMALL, text, (vec){panel.x1 - 12, panel.y0 + 42}, 1, UI_FAINT);
    }
}

static void draw_toolbar(ui *ui, const scene *scene, const hud_facts *facts) {
    const bool editing = scene->game->editor.active;
    const struct {
        action action;
        bool lit;
    } buttons[] = {
        {ACTION_NEW_WORLD, facts->making_world},
        {ACTION_ANALYSIS, scene->mode == VIEW_ANALYSIS},
        {ACTION_EDIT, editing},
        {ACTION_UPRIGHT, false},
        {ACTION_RESET, false},
        {ACTION_SAVE, false},
        {ACTION_DEBUG, scene->mode == VIEW_DEBUG},
        {ACTION_MUTE, facts->muted},
        {ACTION_PAUSE, facts->paused},
        {ACTION_HELP, facts->shows_help},
    };
    double right = ui->width - MARGIN;
    for (int i = COUNT_OF(buttons) - 1; i >= 0; i--) {
        const action action = buttons[i].action;
        const char *label = action == ACTION_EDIT && editing ? "Drive" : actions[action].label;
        const key_name key = binding_name_of_action(action, &ui->layout);
        const double width = ui_button_width(ui, label, key.text);
        ui_draw_button(ui, ui_box(right - width, MARGIN, width, BUTTON_HEIGHT), label, key.text,
                       ui_action_message(action), buttons[i].lit);
        right -= width + GAP;
    }
}

static void draw_pedal(ui *ui, box place, const char *arrow, action action, bool down) {
    const char *label = actions[action].label;
    ui_draw_blank_button(ui, place, label, ui_action_message(action), down);
    const vec middle = box_centre(place);
    ui_text(ui, UI_LARGE, arrow, (vec){middle.x, middle.y - 9}, 0.5, down ? UI_DARK : UI_INK);
    ui_text(ui, UI_SMALL, label, (vec){middle.x, middle.y + 16}, 0.5, down ? UI_DARK : UI_FAINT);
}

static void draw_pedals(ui *ui, buggy_controls controls) {
    enum { WIDTH = 60, HEIGHT = 56 };
    const double y = ui->height - MARGIN - HEIGHT;
    const double right = ui->width - MARGIN - WIDTH;
    draw_pedal(ui, ui_box(MARGIN, y, WIDTH, HEIGHT), "←", ACTION_REVERSE, controls.throttle < 0);
    draw_pedal(ui, ui_box(right - WIDTH - GAP, y, WIDTH, HEIGHT), "×", ACTION_BRAKE,
               controls.brake > 0);
    draw_pedal(ui, ui_box(right, y, WIDTH, HEIGHT), "→", ACTION_DRIVE, controls.throttle > 0);
}

static void draw_hands(ui *ui, const aim *aim, double wind) {
    box place = ui_box(MARGIN + 60, ui->height - MARGIN - BUTTON_HEIGHT, 0, BUTTON_HEIGHT);
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (actions[each].hand != HAND_NONE) {
            place.x0 = place.x1 + GAP;
            place.x1 = place.x0 + ui_action_width(ui, each);
            ui_draw_action(ui, place, each, actions[each].hand == aim->hand);
        }
    }
    if (aim_is_for_cannon(aim)) {
        char text[48];
        snprintf(text, sizeof text, "Wind %s %.0f km/h", wind < 0 ? "←" : "→",
                 fabs(wind) * KMH_PER_UNIT);
        const box gauge = ui_box(MARGIN + 60 + GAP, place.y0 - BUTTON_HEIGHT - 4,
                                 ui_text_width(ui, UI_BODY, text) + 2 * MARGIN, BUTTON_HEIGHT);
        ui_panel(ui, gauge, UI_PANEL);
        ui_text(ui, UI_BODY, text, box_centre(gauge), 0.5, UI_INK);
    }
}

static void draw_banner(ui *ui, ui_style style, const char *text, double y, colour back,
                        double opacity) {
    /* A message that is too long loses its start, because its cause comes last. */
    while (*text && ui_text_width(ui, style, text) > ui->width - 8 * MARGIN) {
        text++;
    }
    const double half_width = ui_text_width(ui, style, text) / 2 + 16;
    const double half_height = style == UI_LARGE ? 26 : 16;
    ui_panel(ui,
             (box){ui->width / 2 - half_width, y - half_height, ui->width / 2 + half_width,
                   y + half_height},
             colour_fade(back, opacity));
    ui_text(ui, style, text, (vec){ui->width / 2, y}, 0.5, colour_fade(UI_INK, opacity));
}

static void draw_offer(ui *ui, const char *text) {
    const double restore = ui_action_width(ui, ACTION_RESTORE);
    const double decline = ui_action_width(ui, ACTION_DECLINE);
    const double width =
        ui_text_width(ui, UI_BODY, text) + restore + decline + 2 * MARGIN + 2 * GAP;
    const box panel = ui_box(ui->width - MARGIN - width, MARGIN + BUTTON_HEIGHT + GAP, width,
                             BUTTON_HEIGHT + 2 * GAP);
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.85));
    ui_text(ui, UI_BODY, text, (vec){panel.x0 + MARGIN, box_centre(panel).y}, 0, UI_INK);
    const box last = ui_box(panel.x1 - GAP - decline, panel.y0 + GAP, decline, BUTTON_HEIGHT);
    ui_draw_action(ui, ui_box(last.x0 - GAP - restore, last.y0, restore, BUTTON_HEIGHT),
                   ACTION_RESTORE, true);
    ui_draw_action(ui, last, ACTION_DECLINE, false);
}

static void draw_dashboard(ui *ui, const frame *frame, double fps) {
    const game *game = frame->scene->game;
    draw_gauges(ui, frame, fps);
    race_clock_draw(ui, game);
    draw_pedals(ui, game_controls(game));
    ui_draw_action(
        ui,
        ui_box(ui->width - MARGIN - 230, ui->height - MARGIN - BUTTON_HEIGHT, 98, BUTTON_HEIGHT),
        ACTION_AUTOPILOT, game->autopilot.on);
    draw_hands(ui, frame->aim, game->wind);
}

static void draw_notice(ui *ui, const notice *notice, double y) {
    if (notice->seconds_left > 0) {
        draw_banner(ui, UI_BODY, notice->text, y,
                    notice->is_error ? colour_hex(0x9c1f30, 0.92F) : colour_fade(UI_DARK, 0.85),
                    fmin(1, 3 * notice->seconds_left));
    }
}

void hud_draw(ui *ui, const frame *frame, const hud_facts *facts) {
    const game *game = frame->scene->game;
    const bool editing = game->editor.active;
    draw_toolbar(ui, frame->scene, facts);
    if (editing) {
        panel_draw_tools(ui, game);
        panel_draw_layers(ui, game, facts->material_colours,
                          MARGIN + (BUTTON_HEIGHT + GAP) * (facts->offer ? 2.4 : 1));
    } else {
        draw_dashboard(ui, frame, facts->fps);
    }
    if (facts->shows_help) {
        help_panel_draw(
            ui, (vec){editing ? 2 * MARGIN + PANEL_WIDTH : MARGIN, MARGIN + GAUGES_HEIGHT + GAP});
    }
    if (facts->offer) {
        draw_offer(ui, facts->offer);
    }
    if (facts->paused) {
        draw_banner(ui, UI_LARGE, "Paused", ui->height * 0.3, UI_PANEL, 1);
    }
    const box map = ui_box(ui->width / 2 - 120, ui->height - MARGIN - 60, 240, 56);
    draw_notice(ui, facts->notice, map.y0 - 32);
    ui_panel(ui, box_grow(map, 4), UI_PANEL);
    minimap_draw(facts->minimap, ui, map, frame->scene, &frame->view);
    if (frame->analysis) {
        analysis_panel_draw(ui, frame->analysis, &frame->settings->region_filter);
    }
}
