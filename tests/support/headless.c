#include "tests/support/headless.h"

#include "app/session/drawing.h"

play_state *headless_open(session_def def) {
    play_state *play = calloc(1, sizeof *play);
    require(play);
    assert_ok(play_screen_open(play, &def, NULL));
    return play;
}

void headless_open_display(play_state *play) {
    play->session.display = calloc(1, sizeof *play->session.display);
    require(play->session.display);
    assert_ok(drawing_open_display(&play->session, true, false));
}

void headless_close(play_state *play) {
    display *display = play->session.display;
    assert_ok(play_screen_close(play));
    if (display) {
        display_close(display);
    }
    free(display);
    free(play);
}

viewport headless_draw_interface(play_state *play, int width, int height) {
    session *session = &play->session;
    open_world *shown = session_shown(session);
    frame now;
    display_bind(session->display);
    assert_ok(drawing_update_analysis(shown, true));
    assert_ok(drawing_describe_frame(session, shown, (rect){0, 0, width, height}, 1, &now));
    now.hurried = false;
    assert_ok(drawing_draw_over_terrain(session, shown, &now));
    return now.view;
}

void headless_ask(play_state *play, action action) {
    screens_send(&play->session.screens, &(ui_message){UI_ACTION, .action = action});
}

const ui_button *headless_find_button(const play_state *play, const char *caption) {
    const ui *ui = &play->session.ui;
    for (int i = ui->button_count - 1; i >= 0; i--) {
        if (strcmp(ui->buttons[i].caption, caption) == 0 && ui_button_is_shown(&ui->buttons[i])) {
            return &ui->buttons[i];
        }
    }
    return NULL;
}

vec headless_place_of(const play_state *play, const char *caption) {
    const ui_button *found = headless_find_button(play, caption);
    if (!found) {
        FAIL("there is no button '%s'", caption);
    }
    return box_centre(found->place);
}
