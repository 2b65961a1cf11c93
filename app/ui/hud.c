#include "app/ui/hud.h"

#include "app/ui/editor_panels.h"
#include "app/view/draw_race.h"
#include "physics/convert.h"
#include "terrain/field.h"

#include <stdarg.h>
#include <stdio.h>

#define MARGIN UI_MARGIN
#define GAP 6.0
#define BUTTON_HEIGHT 26.0
#define KMH_PER_UNIT 0.1 /* Which makes the buggy three and a half metres long. */
#define MESSAGE_SECONDS 4.0
#define ERROR_SECONDS 10.0

void hud_say(hud *hud, bool is_error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hud->message, sizeof hud->message, format, arguments);
    va_end(arguments);
    hud->message_is_error = is_error;
    hud->message_seconds = is_error ? ERROR_SECONDS : MESSAGE_SECONDS;
}

static const char *const hand_names[HANDS] = {"Dig", "Cannon", "Crate", "Ball"};

double hud_aim(const hud *hud, const game *game, const viewport *view) {
    const vec pivot = pose_to_world(body_pose(game->buggy->chassis), CANNON_PIVOT);
    const vec towards = vec_length(hud->stick) > 0
                            ? hud->stick
                            : vec_sub(viewport_from_pointer(view, hud->pointer), pivot);
    return atan2(towards.y, towards.x);
}

/* What the left button is doing, or would do at the pointer. */
static const char *tool_name(const hud *hud, const game *game, const viewport *view) {
    const vec point = viewport_from_pointer(view, hud->pointer);
    if (hud->hand != HAND_DIG) {
        return hand_names[hud->hand];
    }
    if (game->stroke.active) {
        return game->stroke.mode == BRUSH_FILL ? "Pull up" : "Dig";
    }
    if (grab_is_holding(&game->grab) || grab_body_at(game->simulation->space, point)) {
        return "Carry";
    }
    return field_is_ground(game->terrain, point) ? "Pull up" : "Dig";
}

static void draw_gauges(const hud *hud, ui *ui, const scene *scene, const viewport *view) {
    const box panel = ui_box(MARGIN, MARGIN, 196, 58);
    const double revs = fmin(1, scene->effects.sound.revs);
    char text[32];
    ui_panel(ui, panel, UI_PANEL);
    snprintf(text, sizeof text, "%.0f", vec_length(scene_subject(scene).velocity) * KMH_PER_UNIT);
    ui_text(ui, UI_LARGE, text, (vec){panel.x0 + 82, panel.y0 + 24}, 1, UI_INK);
    ui_text(ui, UI_SMALL, "km/h", (vec){panel.x0 + 86, panel.y0 + 30}, 0, UI_FAINT);
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 102, 3), colour_fade(UI_INK, 0.2));
    ui_fill(ui, ui_box(panel.x0 + 12, panel.y0 + 44, 102 * revs, 3), UI_ACCENT);
    ui_text(ui, UI_BOLD, tool_name(hud, scene->game, view), (vec){panel.x1 - 12, panel.y0 + 20}, 1,
            UI_ACCENT);
    if (hud->fps > 0) {
        snprintf(text, sizeof text, "%.0f fps", hud->fps);
        ui_text(ui, UI_SMALL, text, (vec){panel.x1 - 12, panel.y0 + 42}, 1, UI_FAINT);
    }
}

static void draw_toolbar(const hud *hud, ui *ui, const scene *scene) {
    const struct {
        const char *label, *key;
        action action;
        bool lit;
    } buttons[] = {
        {"New", "Ctrl+N", ACTION_NEW_WORLD, hud->new_world_panel.open},
        {"Analyze", "F2", ACTION_ANALYSIS, scene->mode == VIEW_ANALYSIS},
        {scene->game->editor.active ? "Drive" : "Edit", "Tab", ACTION_EDIT,
         scene->game->editor.active},
        {"Upright", "R", ACTION_UPRIGHT, false},
        {"Reset", "Bksp", ACTION_RESET, false},
        {"Save", "Ctrl+S", ACTION_SAVE, false},
        {"Debug", "F3", ACTION_DEBUG, scene->mode == VIEW_DEBUG},
        {"Mute", "M", ACTION_MUTE, hud->muted},
        {"Pause", "P", ACTION_PAUSE, hud->paused},
        {"Help", "H", ACTION_HELP, hud->help},
    };
    double right = ui->width - MARGIN;
    for (int i = COUNT_OF(buttons) - 1; i >= 0; i--) {
        const double width = ui_button_width(ui, buttons[i].label, buttons[i].key);
        ui_draw_button(ui, ui_box(right - width, MARGIN, width, BUTTON_HEIGHT), buttons[i].label,
                       buttons[i].key, buttons[i].action, buttons[i].lit);
        right -= width + GAP;
    }
}

static void draw_pedal(ui *ui, box place, const char *arrow, const char *label, action action,
                       bool down) {
    ui_draw_button(ui, place, "", NULL, action, down);
    const vec middle = box_centre(place);
    ui_text(ui, UI_LARGE, arrow, (vec){middle.x, middle.y - 9}, 0.5, down ? UI_DARK : UI_INK);
    ui_text(ui, UI_SMALL, label, (vec){middle.x, middle.y + 16}, 0.5, down ? UI_DARK : UI_FAINT);
}

static void draw_pedals(ui *ui, buggy_controls controls) {
    enum { WIDTH = 60, HEIGHT = 56 };
    const double y = ui->height - MARGIN - HEIGHT;
    const double right = ui->width - MARGIN - WIDTH;
    draw_pedal(ui, ui_box(MARGIN, y, WIDTH, HEIGHT), "←", "Reverse", ACTION_DRIVE_LEFT,
               controls.throttle < 0);
    draw_pedal(ui, ui_box(right - WIDTH - GAP, y, WIDTH, HEIGHT), "×", "Brake", ACTION_BRAKE,
               controls.brake > 0);
    draw_pedal(ui, ui_box(right, y, WIDTH, HEIGHT), "→", "Drive", ACTION_DRIVE_RIGHT,
               controls.throttle > 0);
}

static void draw_hands(const hud *hud, ui *ui, double wind) {
    box place = ui_box(MARGIN + 60, ui->height - MARGIN - BUTTON_HEIGHT, 0, BUTTON_HEIGHT);
    for (int i = 0; i < HANDS; i++) {
        const char key[] = {TOOL_KEYS[i], '\0'};
        place.x0 = place.x1 + GAP;
        place.x1 = place.x0 + ui_button_width(ui, hand_names[i], key);
        ui_draw_button(ui, place, hand_names[i], key, (action)(ACTION_FIRST_TOOL + i),
                       (int)hud->hand == i);
    }
    if (hud_is_aiming(hud)) {
        char text[48];
        snprintf(text, sizeof text, "Wind %s %.0f km/h", wind < 0 ? "←" : "→",
                 fabs(wind) * KMH_PER_UNIT);
        const box gauge = ui_box(MARGIN + 60 + GAP, place.y0 - BUTTON_HEIGHT - 4,
                                 ui_text_width(ui, UI_BODY, text) + 2 * MARGIN, BUTTON_HEIGHT);
        ui_panel(ui, gauge, UI_PANEL);
        ui_text(ui, UI_BODY, text, box_centre(gauge), 0.5, UI_INK);
    }
}

/* It lists no button, so clicks go through it. */
static void draw_help(ui *ui, double left) {
    static const char *const lines[][2] = {
        {"← →  or  A D", "Drive"},
        {"↑ ↓  or  W S", "Lean"},
        {"Space", "Brake"},
        {"Drag from air", "Dig"},
        {"Drag from ground", "Pull it up"},
        {"Drag the buggy", "Carry and throw"},
        {"F", "Fire at the pointer"},
        {"1 2 3 4", "Dig, cannon, crate, ball"},
        {"Wheel, right drag", "Zoom, pan"},
        {"C", "Back to the buggy"},
        {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
        {"Tab", "Edit the level"},
        {"Ctrl+N", "A new world"},
        {"F11, F12", "Full screen, screenshot"},
        {"H", "Hide this help"},
    };
    const double pitch = 19;
    const box panel = ui_box(left, MARGIN + 58 + GAP, 320, COUNT_OF(lines) * pitch + 16);
    ui_panel(ui, panel, UI_PANEL);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const double y = panel.y0 + 8 + (i + 0.5) * pitch;
        ui_text(ui, UI_BOLD, lines[i][0], (vec){panel.x0 + 145, y}, 1, UI_ACCENT);
        ui_text(ui, UI_BODY, lines[i][1], (vec){panel.x0 + 157, y}, 0, UI_INK);
    }
}

static void draw_banner(ui *ui, ui_style style, const char *text, double y, colour back,
                        double opacity) {
    /* A long message loses its start: the cause comes last. */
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
    const double restore = ui_button_width(ui, "Restore", "F9");
    const double decline = ui_button_width(ui, "No thanks", "F10");
    const double width =
        ui_text_width(ui, UI_BODY, text) + restore + decline + 2 * MARGIN + 2 * GAP;
    const box panel = ui_box(ui->width - MARGIN - width, MARGIN + BUTTON_HEIGHT + GAP, width,
                             BUTTON_HEIGHT + 2 * GAP);
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.85));
    ui_text(ui, UI_BODY, text, (vec){panel.x0 + MARGIN, box_centre(panel).y}, 0, UI_INK);
    const box last = ui_box(panel.x1 - GAP - decline, panel.y0 + GAP, decline, BUTTON_HEIGHT);
    ui_draw_button(ui, ui_box(last.x0 - GAP - restore, last.y0, restore, BUTTON_HEIGHT), "Restore",
                   "F9", ACTION_RESTORE, true);
    ui_draw_button(ui, last, "No thanks", "F10", ACTION_DECLINE, false);
}

void hud_draw(const hud *hud, ui *ui, minimap *minimap, const scene *scene, const viewport *view,
              const colour *material_colours) {
    const box map = ui_box(ui->width / 2 - 120, ui->height - MARGIN - 60, 240, 56);
    ui->pointer = hud->pointer;
    const bool editing = scene->game->editor.active;
    draw_toolbar(hud, ui, scene);
    if (editing) {
        panel_draw_tools(ui, scene->game);
        panel_draw_layers(ui, scene->game, material_colours,
                          MARGIN + (BUTTON_HEIGHT + GAP) * (*hud->offer ? 2.4 : 1));
    } else {
        draw_gauges(hud, ui, scene, view);
        draw_race_clock(scene->game, ui);
        draw_pedals(ui, game_controls(scene->game));
        ui_draw_button(ui,
                       ui_box(ui->width - MARGIN - 230, ui->height - MARGIN - BUTTON_HEIGHT, 98,
                              BUTTON_HEIGHT),
                       "Autopilot", "I", ACTION_AUTOPILOT, scene->game->autopilot.on);
        draw_hands(hud, ui, scene->game->wind);
    }
    if (hud->help && !hud->new_world_panel.open) {
        draw_help(ui, editing ? 2 * MARGIN + PANEL_WIDTH : MARGIN);
    }
    if (*hud->offer) {
        draw_offer(ui, hud->offer);
    }
    if (hud->paused) {
        draw_banner(ui, UI_LARGE, "Paused", ui->height * 0.3, UI_PANEL, 1);
    }
    if (hud->message_seconds > 0) {
        draw_banner(ui, UI_BODY, hud->message, map.y0 - 32,
                    hud->message_is_error ? colour_hex(0x9c1f30, 0.92F)
                                          : colour_fade(UI_DARK, 0.85),
                    fmin(1, 3 * hud->message_seconds));
    }
    ui_panel(ui, box_grow(map, 4), UI_PANEL);
    minimap_draw(minimap, ui, map, scene, view);
}
