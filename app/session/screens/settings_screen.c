#include "app/session/screens/settings_screen.h"

#include "app/session/settings_file.h"
#include "app/ui/bindings.h"
#include "app/ui/key_words.h"
#include "data/built_in.h"

#include <string.h>

/* A slider that is being dragged should not write in every frame. */
#define SAVE_DELAY_SECONDS 0.5

static const screen_kind kind, prompt_kind;

static void follow_settings(settings_screen *screen) {
    session *session = screen->session;
    player_settings *chosen = &screen->chosen;
    chosen->keys.layout = session->ui.keys.layout;
    chosen->keys.for_fingers = session->ui.keys.for_fingers;
    session->ui.keys = chosen->keys;
    session->ui.sizing.size = chosen->size / 100;
    session->wants_large_buttons = chosen->for_touch;
    session_use_fingers(session, session->ui.keys.for_fingers);
    session->sound.quietness = 1 - chosen->volume / 100;
    session->usual_theme = chosen->theme;
}

static void note_change(settings_screen *screen) {
    screen->is_unsaved = true;
    screen->changed_at = screen->session->pacer.last;
    follow_settings(screen);
}

void settings_screen_init(settings_screen *screen, session *session) {
    *screen = (settings_screen){session, settings_usual(), .saved = settings_usual()};
}

void settings_screen_load(settings_screen *screen) {
    session *session = screen->session;
    notice_report(&session->notice, settings_file_read(&screen->chosen));
    screen->saved = screen->chosen;
    session->view_settings.no_shake = session->def.no_shake || !screen->chosen.shake;
    follow_settings(screen);
}

void settings_screen_save(settings_screen *screen) {
    if (screen->is_unsaved) {
        screen->is_unsaved = false;
        const scree_status status = settings_file_write(&screen->saved, &screen->chosen);
        const bool is_written = !status.code || status.code == SCREE_BAD_DATA;
        screen->saved = is_written ? screen->chosen : screen->saved;
        notice_report(&screen->session->notice,
                      is_written ? status : status_about("Your settings are not kept", status));
    }
}

void settings_screen_update(settings_screen *screen) {
    if (screen->session->pacer.last - screen->changed_at >= SAVE_DELAY_SECONDS) {
        settings_screen_save(screen);
    }
}

void settings_screen_set_shake(settings_screen *screen, bool shake) {
    screen->chosen.shake = shake;
    screen->session->view_settings.no_shake = !shake;
    note_change(screen);
}

static void close_prompt(settings_screen *screen) {
    screens_remove(&screen->session->screens, &prompt_kind);
}

static void unbind(settings_screen *screen) {
    const binding_slot slot = screen->prompted;
    if (binding_slot_is_button(slot)) {
        keymap_give_button(&screen->chosen.keys, slot.action, PAD_NONE);
    } else {
        keymap_remove_key(&screen->chosen.keys, slot.action, slot.index);
    }
    note_change(screen);
    close_prompt(screen);
}

static void take_key(settings_screen *screen, key_press press) {
    keymap *map = &screen->chosen.keys;
    const action taker = screen->prompted.action;
    const key_binding key = keymap_key_of_press(taker, press);
    if (key.rule == UNBOUND) {
        snprintf(screen->complaint, sizeof screen->complaint, "That key does nothing by itself.");
        return;
    }
    int slot = 0;
    const action owner = keymap_owner_of_key(map, taker, press, &slot);
    const key_name name =
        binding_name(key, &(keymap){.layout = map->layout, .is_in_page = map->is_in_page});
    if (actions[owner].fixed) {
        snprintf(screen->complaint, sizeof screen->complaint, "%s always belongs to %s.", name.text,
                 actions[owner].label);
        return;
    }
    keymap_give_key(map, taker, screen->prompted.index, press);
    note_change(screen);
    close_prompt(screen);
    if (owner && owner != taker) {
        notice_show(&screen->session->notice, "%s was taken from %s%s.", name.text,
                    actions[owner].label,
                    keymap_key_count(map, owner) ? "" : ", which now has no key");
    } else if (binding_for_key(map, press, true).kind == UI_COMMAND) {
        notice_show(&screen->session->notice, "In the editor, %s still chooses a tool.", name.text);
    }
}

static void take_button(settings_screen *screen, pad_button button) {
    const action owner = keymap_owner_of_button(&screen->chosen.keys, button);
    close_prompt(screen);
    if (!actions[owner].fixed) {
        keymap_give_button(&screen->chosen.keys, screen->prompted.action, button);
        note_change(screen);
        if (owner && owner != screen->prompted.action) {
            notice_show(&screen->session->notice, "%s was taken from %s, which now has no button.",
                        key_words_spell_button(button), actions[owner].label);
        }
    }
}

/* Escape, Enter and the other device are left to work the prompt's own buttons. */
static bool prompt_handle_input(void *state, const input_event *event) {
    settings_screen *screen = state;
    const bool wants_button = binding_slot_is_button(screen->prompted);
    const bool is_key = event->kind == INPUT_KEY && event->down;
    if (is_key && event->key.code == KEY_DELETE) {
        unbind(screen);
    } else if (is_key && !wants_button && event->key.code != KEY_ESCAPE &&
               event->key.code != KEY_ENTER) {
        screen->chosen.keys.layout = screen->session->ui.keys.layout;
        take_key(screen, event->key);
    } else if (event->kind == INPUT_PAD_BUTTON && event->down && wants_button) {
        take_button(screen, event->button);
    } else {
        return event->kind == INPUT_DROP;
    }
    return true;
}

static bool asks_to_leave(const ui_message *message) {
    return message->kind == UI_CANCEL || ui_message_is(message, ACTION_BACK) ||
           ui_message_is(message, ACTION_MENU);
}

static bool prompt_receive(void *state, const ui_message *message) {
    if (message->kind == UI_CHOOSE && message->choice == SET_UNBOUND) {
        unbind(state);
    } else if (asks_to_leave(message)) {
        close_prompt(state);
    } else {
        return false;
    }
    return true;
}

static void prompt_draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const settings_screen *screen = state;
    settings_prompt_draw(ui, screen->prompted, screen->complaint);
}

static const screen_kind prompt_kind = {prompt_handle_input, prompt_receive, prompt_draw,
                                        .holds_game = true, .takes_focus = true};

static void reset_page(settings_screen *screen) {
    player_settings *chosen = &screen->chosen;
    if (screen->page == PAGE_GENERAL) {
        const keymap keys = chosen->keys;
        *chosen = settings_usual();
        chosen->keys = keys;
        settings_screen_set_shake(screen, chosen->shake);
        return;
    }
    for (action each = 0; each < ACTION_COUNT; each++) {
        action_binding bound = keymap_binding(&chosen->keys, each);
        if (screen->page == PAGE_KEYS) {
            memcpy(bound.keys, actions[each].keys, sizeof bound.keys);
        } else {
            bound.pad = actions[each].pad;
        }
        keymap_set(&chosen->keys, each, bound);
    }
}

static void change(settings_screen *screen, int control, double amount) {
    player_settings *chosen = &screen->chosen;
    if (control == SET_VOLUME) {
        chosen->volume = amount;
    } else if (control == SET_THEME) {
        chosen->theme = built_in_theme_name((int)amount);
    } else if (control == SET_SHAKE) {
        settings_screen_set_shake(screen, amount != 0);
    } else if (control == SET_SIZE) {
        chosen->size = amount;
    } else if (control == SET_TOUCH) {
        chosen->for_touch = amount != 0;
    } else if (control == SET_DEFAULTS) {
        reset_page(screen);
    }
    note_change(screen);
}

static void work_control(settings_screen *screen, int control, double amount) {
    screen_stack *screens = &screen->session->screens;
    screen->confirms_defaults = control == SET_DEFAULTS && !screen->confirms_defaults;
    if (control == SET_PAGE) {
        screen->page = (settings_page)amount;
    } else if (control == SET_BY_ACTION) {
        screens_send_to_bottom(screens, &(ui_message){UI_ACTION, .action = (action)amount});
    } else if (control >= SET_FIRST_BINDING) {
        screen->prompted = settings_slot_of(control);
        screen->complaint[0] = '\0';
        screens_push(screens, &prompt_kind, screen);
    } else if (!screen->confirms_defaults) {
        change(screen, control, amount);
    }
}

static bool receive(void *state, const ui_message *message) {
    settings_screen *screen = state;
    if (message->kind == UI_CHOOSE) {
        work_control(screen, message->choice, message->amount);
    } else if (ui_message_is(message, ACTION_SHAKE) || ui_message_is(message, ACTION_ANALYSIS) ||
               ui_message_is(message, ACTION_DEBUG)) {
        screens_send_to_bottom(&screen->session->screens, message);
    } else if (asks_to_leave(message) || ui_message_is(message, ACTION_SETTINGS)) {
        screens_remove(&screen->session->screens, &kind);
    } else {
        return false;
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    const settings_screen *screen = state;
    const session *session = screen->session;
    const char *theme_note = session->def.theme ? "--theme decides it until the next start."
                             : *shown->world.terrain->layout.rules.theme
                                 ? "This world has a theme of its own."
                                 : NULL;
    settings_panel_draw(ui,
                        &(settings_panel){&screen->chosen, screen->page, screen->confirms_defaults,
                                          .shakes = !session->view_settings.no_shake,
                                          .muted = session->sound.muted,
                                          .shows_analysis = frame->scene->mode == VIEW_ANALYSIS,
                                          .shows_debug = frame->scene->mode == VIEW_DEBUG,
                                          .theme_note = theme_note, .notice = &session->notice});
}

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

void settings_screen_open(settings_screen *screen) {
    screen->page = PAGE_GENERAL;
    screen->confirms_defaults = false;
    screens_push(&screen->session->screens, &kind, screen);
}
