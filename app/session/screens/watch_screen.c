#include "app/session/screens/watch_screen.h"

#include "app/session/drawing.h"

static bool receive(void *state, const ui_message *message) {
    session *session = state;
    session->quit |= ui_message_is(message, ACTION_QUIT) || ui_message_is(message, ACTION_BACK);
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    const hud_facts facts = drawing_hud_facts(state, shown);
    hud_draw(ui, frame, &facts);
}

const screen_kind watch_screen = {.receive = receive, .draw = draw};
