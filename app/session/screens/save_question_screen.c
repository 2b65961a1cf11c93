#include "app/session/screens/save_question_screen.h"

#include "app/ui/question_panel.h"

static const struct {
    question shown;
    save_answer answers[QUESTION_CHOICES];
} questions[] = {
    [SAVE_ASKS_WHICH_PART] = {{"Save which?",
                               "Play has changed the ground of this course.",
                               {{"The course as it was made",
                                 "It keeps its ghost and your edits, without what play did to it."},
                                {"The world as it is now",
                                 "The file keeps its craters, digs and fallen rocks for good."}}},
                              {SAVE_THE_COURSE, SAVE_THE_WORLD}},
    [SAVE_ASKS_ABOUT_OTHER_FILE] =
        {{"The file has changed",
          "Another window or program has written to it. It has been left alone.",
          {{"Save a copy", "Your world goes beside it under a new name, and both are kept."},
           {"Overwrite it", "The changes that were made elsewhere are lost."}}},
         {SAVE_A_COPY, SAVE_OVER_IT}},
};

static void answer(save_question_screen *screen, save_answer given) {
    save_manager_answer(screen->saves, given);
    save_question_screen_update(screen);
}

static bool handle_input(void *state, const input_event *event) {
    save_question_screen *screen = state;
    if (event->kind == INPUT_PAD_BUTTON && event->down &&
        (event->button == PAD_A || event->button == PAD_B)) {
        const save_answer *answers = questions[screen->saves->question].answers;
        answer(screen, event->button == PAD_A ? answers[screen->selected] : SAVE_NOTHING);
        return true;
    }
    /* A file that is dropped now would replace the world that the question is about. */
    return event->kind == INPUT_DROP;
}

static bool receive(void *state, const ui_message *message) {
    save_question_screen *screen = state;
    const save_answer *answers = questions[screen->saves->question].answers;
    if (message->kind == UI_ANSWER) {
        answer(screen, answers[message->choice]);
    } else if (ui_message_is(message, ACTION_ACCEPT)) {
        answer(screen, answers[screen->selected]);
    } else if (message->kind == UI_CANCEL || ui_message_is(message, ACTION_BACK)) {
        answer(screen, SAVE_NOTHING);
    } else {
        /* The leaning keys choose. They are passed on too, because they are held. */
        const int step =
            ui_message_is(message, ACTION_LEAN_FORWARD) - ui_message_is(message, ACTION_LEAN_BACK);
        screen->selected = clamp_int(screen->selected + step, 0, QUESTION_CHOICES - 1);
        return false;
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const save_question_screen *screen = state;
    question_panel_draw(ui, &questions[screen->saves->question].shown, screen->selected);
}

static const screen_kind kind = {handle_input, receive, draw, .holds_game = true};

void save_question_screen_update(save_question_screen *screen) {
    if (screen->saves->question == SAVE_ASKS_NOTHING) {
        screens_remove(screen->screens, &kind);
    } else if (!screens_have(screen->screens, &kind)) {
        screen->selected = 0;
        screens_push(screen->screens, &kind, screen);
    }
}
