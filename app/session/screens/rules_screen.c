#include "app/session/screens/rules_screen.h"

static const screen_kind kind;

/* Sets every rule whose field is sound, and returns the first problem among the others. */
static scree_status set_typed_rules(rules_screen *screen) {
    scree_status first = status_ok();
    for (rules_field field = 0; field < RULES_FIELDS; field++) {
        command typed;
        scree_status status = rules_form_command(
            &screen->form, game_rules(session_game(screen->session)), field, &typed);
        if (!status.code && typed.verb != VERB_NONE) {
            status = session_apply(screen->session, &typed);
        }
        first = first.code ? first : status;
    }
    return first;
}

static void close_screen(rules_screen *screen, bool despite_problems) {
    screen->form.problem = set_typed_rules(screen);
    if (!screen->form.problem.code || despite_problems) {
        screens_remove(&screen->session->screens, &kind);
    }
}

static void choose(rules_screen *screen, int choice) {
    if (choice == RULES_MEDALS_FROM_BEST) {
        const ghost *best = race_ghost(session_game(screen->session));
        if (best) {
            rules_form_suggest_medals(&screen->form, best->seconds);
        }
        return;
    }
    if (choice == RULES_REMOVE_SIGN) {
        text_field_set(&screen->form.fields[RULES_FIELD_SIGN], "", RULES_LINE_SIZE);
    }
    close_screen(screen, false);
}

static bool receive(void *state, const ui_message *message) {
    rules_screen *screen = state;
    if (message->kind == UI_COMMAND) {
        /* The keys of the editor's tools send commands too. */
        if (grammar[message->command.verb].sets_rule) {
            session_try(screen->session, &message->command);
        }
    } else if (message->kind == UI_CHOOSE) {
        choose(screen, message->choice);
    } else if (message->kind == UI_CANCEL || ui_message_is(message, ACTION_BACK)) {
        close_screen(screen, screen->form.problem.code != SCREE_OK);
    } else if (ui_message_is(message, ACTION_QUIT) || ui_message_is(message, ACTION_SAVE) ||
               ui_message_is(message, ACTION_SAVE_AS)) {
        /* What has been typed must be in the world before that is saved or put aside. */
        close_screen(screen, ui_message_is(message, ACTION_QUIT));
        if (!screens_have(&screen->session->screens, &kind)) {
            screens_send(&screen->session->screens, message);
        }
    } else {
        return false;
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)frame;
    rules_screen *screen = state;
    rules_panel_draw(&screen->form, ui, shown->game);
}

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

void rules_screen_open(rules_screen *screen, session *session, int sign) {
    screen->session = session;
    rules_form_fill(&screen->form, game_rules(session_game(session)), sign);
    screens_push(&session->screens, &kind, screen);
}
