#include "app/session/screens/resize_screen.h"

#include "terrain/edit/resize.h"

static bool receive(void *state, const ui_message *message);

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)frame;
    const resize_screen *screen = state;
    resize_panel_draw(ui, &screen->form, shown->game->terrain);
}

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

/* A size that is over the limits leaves the panel open, where the reason is shown. */
static void accept(resize_screen *screen) {
    session *session = screen->session;
    const int *sides = screen->form.sides;
    if (!terrain_check_resize(session_game(session)->terrain, sides[0], sides[1]).code) {
        const ui_message resize = ui_command_message(
            (command){VERB_RESIZE, .values = {sides[0], sides[1], screen->form.anchor}});
        screens_remove(&session->screens, &kind);
        screens_send_to_bottom(&session->screens, &resize);
    }
}

static bool receive(void *state, const ui_message *message) {
    resize_screen *screen = state;
    if (ui_message_is(message, ACTION_BACK)) {
        screens_remove(&screen->session->screens, &kind);
    } else if (ui_message_is(message, ACTION_ACCEPT)) {
        accept(screen);
    } else {
        return resize_panel_receive(&screen->form, message);
    }
    return true;
}

void resize_screen_open(resize_screen *screen, session *session) {
    const grid *map = session_game(session)->terrain->density;
    *screen = (resize_screen){session, .form.sides = {map->width, map->height}};
    screens_push(&session->screens, &kind, screen);
}
