#include "app/session/screens/levels_screen.h"

#include "app/session/late_picture.h"

#include <stdlib.h>

static bool receive(void *state, const ui_message *message);

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const levels_screen *screen = state;
    levels_panel_draw(ui, &screen->panel);
}

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .fills_window = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

static bool open_choice(levels_screen *screen, int choice) {
    return choice == LEVELS_SANDBOX
               ? world_switch_to_sandbox(screen->session, screen->saves)
               : world_switch_to_level(screen->session, screen->saves, &built_in_levels[choice]);
}

static bool receive(void *state, const ui_message *message) {
    levels_screen *screen = state;
    if (ui_message_is(message, ACTION_BACK) || ui_message_is(message, ACTION_LEVELS) ||
        (message->kind == UI_CHOOSE && open_choice(screen, message->choice))) {
        screens_remove(&screen->session->screens, &kind);
        return true;
    }
    return false;
}

void levels_screen_open(levels_screen *screen) {
    levels_panel *panel = &screen->panel;
    if (!panel->cards) {
        panel->cards = calloc((size_t)built_in_level_count, sizeof *panel->cards);
    }
    if (!panel->cards) {
        notice_report(&screen->session->notice, status_no_memory());
        return;
    }
    panel->count = built_in_level_count;
    panel->notice = &screen->session->notice;
    panel->suggested = 0;
    for (int i = panel->count - 1; i >= 0; i--) {
        const level_progress best = progress_of(screen->progress, built_in_levels[i].name);
        level_card *card = &panel->cards[i];
        *card = (level_card){built_in_levels[i].title,
                             card->picture,
                             card->picture_width,
                             best.finished,
                             best.seconds,
                             best.medal};
        panel->suggested = best.finished ? panel->suggested : i;
    }
    screens_push(&screen->session->screens, &kind, screen);
}

void levels_screen_update(levels_screen *screen) {
    if (screen->pictures_loaded == screen->panel.count) {
        return;
    }
    const int index = screen->pictures_loaded;
    char name[FILE_PATH_MAX];
    snprintf(name, sizeof name, "thumbnails/%s.webp", built_in_levels[index].name);
    picture taken;
    const scree_status status = late_picture_poll(&screen->download, name, &taken);
    if (taken.rgba) {
        screen->panel.cards[index].picture_width = taken.width;
        screen->panel.cards[index].picture = gl_create_texture(&(gl_texture_def){
            taken.width, taken.height, taken.rgba, .smooth = true, .mipmaps = true});
    }
    /* A card does without a picture that cannot be had. */
    screen->pictures_loaded += status.code || taken.rgba;
    free(taken.rgba);
}

void levels_screen_forget_pictures(levels_screen *screen) {
    for (int i = 0; i < screen->pictures_loaded; i++) {
        glDeleteTextures(1, &screen->panel.cards[i].picture);
        screen->panel.cards[i].picture = 0;
    }
    screen->pictures_loaded = 0;
    download_destroy(screen->download);
    screen->download = NULL;
}

void levels_screen_release(levels_screen *screen) {
    levels_screen_forget_pictures(screen);
    free(screen->panel.cards);
}
