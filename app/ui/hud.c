#include "app/ui/hud.h"

#include "app/game/fair_play.h"
#include "app/ui/analysis_panel.h"
#include "app/ui/editor_panels.h"
#include "app/ui/help_panel.h"
#include "app/ui/layout.h"
#include "app/ui/race_clock.h"
#include "app/ui/rules_hud.h"
#include "app/ui/toolbar.h"

#include <stdio.h>

#define MARGIN UI_MARGIN
#define GAP UI_PANEL_GAP
#define PEDAL_WIDTH 60.0
#define PEDAL_HEIGHT 56.0
#define MAP_RIM 4.0
#define ROOMY_WIDTH 1180.0 /* A narrower window has a smaller map, at the top. */
#define WIDEST_BANNER 760.0
#define DIALS_WIDTH 336.0 /* The gauges and the race's clock. */
#define GAUGES_WIDTH 180.0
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
    const play_tool tool = game->stroke.active
                               ? (game->stroke.mode == BRUSH_FILL ? PLAY_PULL : PLAY_DIG)
                           : grab_is_holding(&game->grab) ? PLAY_CARRY
                                                          : fair_play_tool_at(game, point);
    if (!grab_is_holding(&game->grab) && !rules_allow(game_rules(game), tool)) {
        return "";
    }
    return tool == PLAY_DIG ? "Dig" : tool == PLAY_PULL ? "Pull up" : "Carry";
}

static void draw_gauges(ui *ui, const frame *frame, double fps) {
    const scene *scene = frame->scene;
    const box panel = ui_box(MARGIN, MARGIN, GAUGES_WIDTH, GAUGES_HEIGHT);
    const double revs = fmin(1, scene->effects.sound.revs);
    char text[32];
    ui_panel(ui, panel, UI_PANEL);
    snprintf(text, sizeof text, "%.0f", vec_length(scene_subject(scene).velocity) * KMH_PER_UNIT);
    ui_text(ui, UI_LARGE, text, (vec){panel.x0 + 70, panel.y0 + 24}, 1, UI_INK);
    ui_text(ui, UI_SMALL, "km/h", (vec){panel.x0 + 74, panel.y0 + 30}, 0, UI_FAINT);
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 90, 3), colour_fade(UI_INK, 0.2));
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 90 * revs, 3), UI_ACCENT);
    ui_text(ui, UI_BOLD, name_of_click(frame->aim, scene->game, &frame->view),
            (vec){panel.x1 - 12, panel.y0 + 20}, 1, UI_ACCENT);
    if (fps > 0) {
        snprintf(text, sizeof text, "%.0f fps", fps);
        ui_text(ui, UI_SMALL, text, (vec){panel.x1 - 12, panel.y0 + 42}, 1, UI_FAINT);
    }
}

static void draw_pedal(ui *ui, box place, const char *arrow, action action, bool down) {
    const char *label = actions[action].label;
    ui_draw_blank_button(ui, place, label, ui_action_message(action), down);
    const vec middle = box_centre(place);
    ui_text(ui, UI_LARGE, arrow, (vec){middle.x, middle.y - 9}, 0.5, down ? UI_DARK : UI_INK);
    ui_text(ui, UI_SMALL, label, (vec){middle.x, middle.y + 16}, 0.5, down ? UI_DARK : UI_FAINT);
}

/* Returns the room between them. */
static box draw_pedals(ui *ui, buggy_controls controls) {
    const box left = ui_box(MARGIN, ui->height - MARGIN - PEDAL_HEIGHT, PEDAL_WIDTH, PEDAL_HEIGHT);
    const box right = ui_box(ui->width - left.x1, left.y0, PEDAL_WIDTH, PEDAL_HEIGHT);
    const box brake = ui_box(right.x0 - GAP - PEDAL_WIDTH, left.y0, PEDAL_WIDTH, PEDAL_HEIGHT);
    draw_pedal(ui, left, "←", ACTION_REVERSE, controls.throttle < 0);
    draw_pedal(ui, brake, "×", ACTION_BRAKE, controls.brake > 0);
    draw_pedal(ui, right, "→", ACTION_DRIVE, controls.throttle > 0);
    return (box){left.x1 + GAP, left.y1 - toolbar_height(ui), brake.x0 - GAP, left.y1};
}

/* They lie between the pedals, or over them where that is too narrow. */
static void draw_hands(ui *ui, const aim *aim, const rules *rules, box row) {
    toolbar hands = {0};
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (actions[each].hand != HAND_NONE && hand_is_allowed(actions[each].hand, rules)) {
            toolbar_button *added = toolbar_add(&hands, each, actions[each].hand == aim->hand);
            if (actions[each].hand == HAND_DIG && !rules_allow(rules, PLAY_DIG)) {
                added->label = rules_allow(rules, PLAY_PULL) ? "Pull up" : "Carry";
            }
        }
    }
    if (hands.count == 0) {
        return;
    }
    if (!toolbar_fits(ui, &hands, row.x1 - row.x0)) {
        row = ui_box(MARGIN, row.y1 - PEDAL_HEIGHT - GAP - toolbar_height(ui),
                     ui->width - 2 * MARGIN, toolbar_height(ui));
    }
    toolbar_draw(ui, &hands, row, 0);
}

static void draw_wind(ui *ui, double wind) {
    char text[48];
    snprintf(text, sizeof text, "Wind %s %.0f km/h", wind < 0 ? "←" : "→",
             fabs(wind) * KMH_PER_UNIT);
    const double left = MARGIN + PEDAL_WIDTH + GAP;
    box gauge = ui_free_strip(ui, left, left + ui_text_width(ui, UI_BODY, text) + 2 * MARGIN);
    gauge.y0 = gauge.y1 - UI_LINE - UI_PADDING;
    ui_panel(ui, gauge, UI_PANEL);
    ui_text(ui, UI_BODY, text, box_centre(gauge), 0.5, UI_INK);
}

static vec map_size(const ui *ui) {
    return ui->width >= ROOMY_WIDTH ? (vec){248, 64} : (vec){150, 52};
}

static void draw_map(ui *ui, const frame *frame, const minimap *minimap, double right) {
    const bool is_roomy = ui->width >= ROOMY_WIDTH;
    const vec size = map_size(ui);
    const double left = is_roomy ? (ui->width - size.x) / 2 : right - size.x;
    const box room = ui_free_strip(ui, left, left + size.x);
    const box place = ui_box(left, is_roomy ? room.y1 - size.y : room.y0, size.x, size.y);
    if (room.y1 - room.y0 >= size.y) {
        ui_panel(ui, place, UI_PANEL);
        minimap_draw(minimap, ui, box_grow(place, -MAP_RIM), frame->scene, &frame->view);
    }
}

typedef struct banner {
    ui_style style;
    const char *text;
    colour back;
    double opacity;
    double height_share; /* Where it would like to be, from 0 at the top of the window to 1. */
} banner;

static void lay_out_banner(ui_column *at, const void *context) {
    const banner *shown = context;
    ui_paragraph(at, shown->style, shown->text, 0.5, colour_fade(UI_INK, shown->opacity));
}

static void draw_banner(ui *ui, box between, const banner *shown) {
    const double width = fmin(ui_text_width(ui, shown->style, shown->text) + 1,
                              fmin(WIDEST_BANNER, between.x1 - between.x0) - 2 * MARGIN);
    const double height = ui_measure(ui, width, lay_out_banner, shown) + 2 * UI_PADDING;
    const double left =
        clamp((ui->width - width) / 2, between.x0 + MARGIN, between.x1 - MARGIN - width);
    const box room = ui_free_strip(ui, left - MARGIN, left + width + MARGIN);
    /* One that is too tall covers other things, because it must be read. */
    const double top =
        fmax(MARGIN, fmin(fmax(shown->height_share * ui->height, room.y0), room.y1 - height));
    ui_panel(ui, (box){room.x0, top, room.x1, top + height},
             colour_fade(shown->back, shown->opacity));
    lay_out_banner(&(ui_column){ui, left, left + width, .y = top + UI_PADDING}, shown);
}

static void draw_notice(ui *ui, box between, const notice *notice) {
    if (notice->seconds_left > 0) {
        const colour back =
            notice->is_error ? colour_hex(0x9c1f30, 0.92F) : colour_fade(UI_DARK, 0.85);
        draw_banner(ui, between,
                    &(banner){UI_BODY, notice->text, back, fmin(1, 3 * notice->seconds_left), 1});
    }
}

static void lay_out_offer(ui_column *at, const void *text) {
    ui_paragraph(at, UI_BODY, text, 0, UI_INK);
    ui_draw_action(at->ui, ui_next_cell(at, 0, 2), ACTION_RESTORE, true);
    ui_draw_action(at->ui, ui_next_cell(at, 1, 2), ACTION_DECLINE, false);
}

static void draw_offer(ui *ui, box between, const char *text) {
    const double width =
        fmax(ui_text_width(ui, UI_BODY, text) + 1, 2 * ui_action_width(ui, ACTION_DECLINE));
    const double left = fmax(between.x0, between.x1 - width - 2 * UI_PADDING);
    ui_draw_sheet(ui, "offer", ui_free_strip(ui, left, between.x1), 0, lay_out_offer, text);
}

static void draw_dashboard(ui *ui, const frame *frame, double fps) {
    const game *game = frame->scene->game;
    draw_gauges(ui, frame, fps);
    race_clock_draw(ui, game);
    box row = draw_pedals(ui, game_controls(game));
    const double autopilot = row.x1 - ui_action_width(ui, ACTION_AUTOPILOT);
    if (rules_allow(game_rules(game), PLAY_AUTOPILOT)) {
        ui_draw_action(ui, (box){fmax(autopilot, row.x0), row.y0, row.x1, row.y1}, ACTION_AUTOPILOT,
                       game->autopilot.on);
    }
    row.x1 = (ui->width >= ROOMY_WIDTH ? (ui->width - map_size(ui).x) / 2 : autopilot) - GAP;
    draw_hands(ui, frame->aim, game_rules(game), row);
    if (aim_is_for_cannon(frame->aim)) {
        draw_wind(ui, game->wind);
    }
}

/* A window that is too narrow for them all leaves out those that are also found elsewhere. */
static void draw_top_bar(ui *ui, const scene *scene, const hud_facts *facts, double left) {
    const bool editing = scene->game->editor.active;
    toolbar bar = {0};
    if (editing && (facts->folds_tools || panels_are_joined(ui))) {
        toolbar_add(&bar, ACTION_FOLD_TOOLS, !facts->folds_tools);
    }
    toolbar_add(&bar, ACTION_NEW_WORLD, false)->is_spare = true;
    if (editing || scene->mode == VIEW_ANALYSIS) {
        toolbar_add(&bar, ACTION_ANALYSIS, scene->mode == VIEW_ANALYSIS)->is_spare = editing;
    }
    toolbar_add(&bar, ACTION_EDIT, editing)->label = editing ? "Drive" : "Edit";
    toolbar_add(&bar, ACTION_UPRIGHT, false)->is_spare = editing;
    toolbar_add(&bar, ACTION_RESET, false);
    toolbar_add(&bar, ACTION_SAVE, false)->is_spare = !editing;
    toolbar_add(&bar, ACTION_PAUSE, facts->paused)->is_spare = !facts->paused;
    toolbar_add(&bar, ACTION_HELP, facts->shows_help);
    toolbar_add(&bar, ACTION_MENU, false)->shortcut = editing ? ACTION_MENU : ACTION_BACK;
    const double right = ui->width - MARGIN;
    const bool is_under_dials = !editing && right - left < 4 * PEDAL_WIDTH;
    const double top = is_under_dials ? MARGIN + GAUGES_HEIGHT + GAP : MARGIN;
    toolbar_draw(ui, &bar, (box){is_under_dials ? MARGIN : left, top, right, top}, 1);
}

void hud_draw(ui *ui, const frame *frame, const hud_facts *facts) {
    const game *game = frame->scene->game;
    const bool shows_tools = game->editor.active && !facts->folds_tools;
    box between = {.x0 = MARGIN, .x1 = ui->width - MARGIN}; /* The editor's panels. */
    if (facts->is_covered) {
        draw_notice(ui, between, facts->notice);
        return;
    }
    if (shows_tools) {
        between.x0 = panel_draw_tools(ui, game, facts->material_colours);
    } else if (!game->editor.active) {
        draw_dashboard(ui, frame, facts->fps);
    }
    draw_top_bar(ui, frame->scene, facts,
                 game->editor.active ? between.x0 : MARGIN + DIALS_WIDTH + GAP);
    if (shows_tools) {
        between.x1 = panel_draw_layers(ui, game, facts->material_colours);
    }
    if (!game->editor.active) {
        rules_hud_draw_budgets(ui, game, GAUGES_WIDTH);
    }
    if (facts->offer) {
        draw_offer(ui, between, facts->offer);
    }
    draw_map(ui, frame, facts->minimap, between.x1);
    /* A maker reads a sign by pointing at it. */
    rules_hud_draw_words(ui, between, game,
                         game->editor.active
                             ? viewport_from_pointer(&frame->view, frame->aim->pointer)
                             : scene_subject(frame->scene).position);
    draw_notice(ui, between, facts->notice);
    if (facts->paused) {
        draw_banner(ui, between, &(banner){UI_LARGE, "Paused", UI_PANEL, 1, 0.26});
    }
    if (frame->analysis) {
        analysis_panel_draw(ui, between.x1, frame->analysis, &frame->settings->region_filter);
    }
    if (facts->shows_help) {
        const vec buggy = viewport_to_pixel(&frame->view, scene_subject(frame->scene).position);
        help_panel_draw(ui, between.x0, buggy.x / ui->scale, game_rules(game));
    }
}
