#include "app/ui/hud.h"

#include "app/game/fair_play.h"
#include "app/ui/analysis_panel.h"
#include "app/ui/editor_panels.h"
#include "app/ui/help_panel.h"
#include "app/ui/layout.h"
#include "app/ui/pedals.h"
#include "app/ui/race_clock.h"
#include "app/ui/rules_hud.h"
#include "app/ui/toolbar.h"

#include <stdio.h>

#define MARGIN UI_MARGIN
#define GAP UI_PANEL_GAP
#define WIND_LEFT 78.0 /* It clears the first pedal. */
#define LEAST_BAR_WIDTH 240.0
#define CRAMPED_DIAL_WIDTH 172.0
#define CRAMPED_DIAL_HEIGHT 44.0
#define MAP_RIM 4.0
#define ROOMY_WIDTH 1180.0 /* A narrower window has a smaller map at the top, as touch does. */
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

/* They lie between the pedals, or over them where that is too narrow. */
static void draw_hands(ui *ui, const aim *aim, const rules *rules, box room) {
    toolbar hands = {0};
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (actions[each].hand != HAND_NONE && hand_is_allowed(actions[each].hand, rules)) {
            toolbar_button *added = toolbar_add(&hands, each, actions[each].hand == aim->hand);
            if (actions[each].hand == HAND_DIG && !rules_allow(rules, PLAY_DIG)) {
                added->label = rules_allow(rules, PLAY_PULL) ? "Pull up" : "Carry";
            }
        }
    }
    /* On a phone, a choice of one is not worth its room. */
    if (hands.count <= (ui_is_cramped(ui) ? 1 : 0)) {
        return;
    }
    box row = {room.x0, room.y1 - toolbar_height(ui), room.x1, room.y1};
    if (!toolbar_fits(ui, &hands, row.x1 - row.x0)) {
        row = ui_box(MARGIN, room.y0 - GAP - toolbar_height(ui), ui->width - 2 * MARGIN,
                     toolbar_height(ui));
    }
    toolbar_draw(ui, &hands, row, ui_is_cramped(ui) ? 0.5 : 0);
}

static void draw_wind(ui *ui, double wind) {
    char text[48];
    snprintf(text, sizeof text, "Wind %s %.0f km/h", wind < 0 ? "←" : "→",
             fabs(wind) * KMH_PER_UNIT);
    box gauge =
        ui_free_strip(ui, WIND_LEFT, WIND_LEFT + ui_text_width(ui, UI_BODY, text) + 2 * MARGIN);
    gauge.y0 = gauge.y1 - UI_LINE - UI_PADDING;
    ui_panel(ui, gauge, UI_PANEL);
    ui_text(ui, UI_BODY, text, box_centre(gauge), 0.5, UI_INK);
}

static bool has_roomy_map(const ui *ui) {
    return ui->width >= ROOMY_WIDTH && !ui->sizing.for_touch;
}

static vec map_size(const ui *ui) {
    return has_roomy_map(ui) ? (vec){248, 64} : (vec){150, 52};
}

static void draw_map(ui *ui, const frame *frame, const minimap *minimap, double right) {
    const bool is_roomy = has_roomy_map(ui);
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
    if (!ui_is_cramped(ui)) {
        draw_gauges(ui, frame, fps);
        race_clock_draw(ui, game,
                        (box){MARGIN + GAUGES_WIDTH + GAP, MARGIN, MARGIN + DIALS_WIDTH,
                              MARGIN + GAUGES_HEIGHT});
    }
    box room = pedals_draw(ui, game_controls(game));
    if (!ui->sizing.for_touch) {
        const double left = fmax(room.x0, room.x1 - ui_action_width(ui, ACTION_AUTOPILOT));
        if (rules_allow(game_rules(game), PLAY_AUTOPILOT)) {
            ui_draw_action(ui, (box){left, room.y1 - toolbar_height(ui), room.x1, room.y1},
                           ACTION_AUTOPILOT, game->autopilot.on);
        }
        room.x1 = left - GAP;
    }
    if (has_roomy_map(ui)) {
        room.x1 = (ui->width - map_size(ui).x) / 2 - GAP;
    }
    draw_hands(ui, frame->aim, game_rules(game), room);
    if (aim_is_for_cannon(frame->aim) && !ui_is_cramped(ui)) {
        draw_wind(ui, game->wind);
    }
}

/* A window that is too narrow for them all leaves out those that are also found elsewhere. Touch
 * adds what otherwise has only a key. */
static toolbar list_top_bar(const ui *ui, const scene *scene, const hud_facts *facts) {
    const game *game = scene->game;
    const bool editing = game->editor.active, for_touch = ui->sizing.for_touch;
    toolbar bar = {0};
    if (for_touch && !editing && scene->camera.mode == CAMERA_FREE) {
        toolbar_add(&bar, ACTION_FOLLOW, false);
    }
    if (for_touch && !editing && rules_allow(game_rules(game), PLAY_AUTOPILOT)) {
        toolbar_add(&bar, ACTION_AUTOPILOT, game->autopilot.on);
    }
    if (!ui_is_cramped(ui)) {
        toolbar_add(&bar, ACTION_NEW_WORLD, false)->is_spare = true;
    }
    if (editing || scene->mode == VIEW_ANALYSIS) {
        toolbar_add(&bar, ACTION_ANALYSIS, scene->mode == VIEW_ANALYSIS)->is_spare =
            editing && !for_touch;
    }
    if (editing && (facts->folds_tools || panels_are_joined(ui))) {
        toolbar_add(&bar, ACTION_FOLD_TOOLS, !facts->folds_tools);
    }
    toolbar_add(&bar, ACTION_EDIT, editing)->label = editing ? "Drive" : "Edit";
    if (for_touch) {
        toolbar_add(&bar, ACTION_UNDO, false);
    }
    toolbar_add(&bar, ACTION_UPRIGHT, false)->is_spare = editing && !for_touch;
    toolbar_add(&bar, ACTION_RESET, false);
    if (!ui_is_cramped(ui)) {
        toolbar_add(&bar, ACTION_SAVE, false)->is_spare = !editing;
    }
    if (!ui_is_cramped(ui) || facts->paused) {
        toolbar_add(&bar, ACTION_PAUSE, facts->paused)->is_spare = !facts->paused;
    }
    toolbar_add(&bar, ACTION_HELP, facts->shows_help);
    toolbar_add(&bar, ACTION_MENU, false)->shortcut = editing ? ACTION_MENU : ACTION_BACK;
    return bar;
}

/* In play on a phone the clock is the only dial. It lies left of the bar, or else under it. */
static void draw_cramped_top(ui *ui, const toolbar *bar, const game *game) {
    const double left = ui->width > ui->height ? MARGIN + CRAMPED_DIAL_WIDTH + GAP : MARGIN;
    toolbar_draw(ui, bar, (box){left, MARGIN, ui->width - MARGIN, MARGIN}, 1);
    box clock = ui_free_strip(ui, MARGIN, MARGIN + CRAMPED_DIAL_WIDTH);
    clock.y1 = clock.y0 + CRAMPED_DIAL_HEIGHT;
    race_clock_draw(ui, game, clock);
}

static void draw_top_bar(ui *ui, const scene *scene, const hud_facts *facts, double left) {
    const bool editing = scene->game->editor.active;
    const toolbar bar = list_top_bar(ui, scene, facts);
    if (ui_is_cramped(ui) && !editing) {
        draw_cramped_top(ui, &bar, scene->game);
        return;
    }
    const double right = ui->width - MARGIN;
    const bool is_under_dials = !editing && right - left < LEAST_BAR_WIDTH;
    const double top = is_under_dials ? MARGIN + GAUGES_HEIGHT + GAP : MARGIN;
    toolbar_draw(ui, &bar, (box){is_under_dials ? MARGIN : left, top, right, top}, 1);
}

void hud_draw(ui *ui, const frame *frame, const hud_facts *facts) {
    const game *game = frame->scene->game;
    const bool shows_tools = game->editor.active && !facts->folds_tools;
    const bool is_cramped = ui_is_cramped(ui) && !game->editor.active;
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
    if (!game->editor.active && !(is_cramped && facts->shows_finish)) {
        rules_hud_draw_budgets(ui, game, is_cramped ? CRAMPED_DIAL_WIDTH : GAUGES_WIDTH);
    }
    if (facts->offer) {
        draw_offer(ui, between, facts->offer);
    }
    if (!is_cramped) {
        draw_map(ui, frame, facts->minimap, between.x1);
    }
    /* Under the budgets, a level's words would be as low as the buggy. */
    box beside = between;
    beside.x0 += is_cramped && ui->width > ui->height ? CRAMPED_DIAL_WIDTH + GAP : 0;
    /* A maker reads a sign by pointing at it. */
    rules_hud_draw_words(ui, beside, game,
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
