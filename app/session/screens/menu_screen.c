#include "app/session/screens/menu_screen.h"

#include "app/platform/web_page.h"
#include "app/ui/menu_panel.h"

#include <string.h>

static bool receive(void *state, const ui_message *message);
static void draw(void *state, ui *ui, const open_world *shown, const frame *frame);

static const screen_kind kind = {
    .receive = receive, .draw = draw, .holds_game = true, .takes_focus = true};

static const char *title_of_world(const menu_screen *screen) {
    return session_game(screen->session)->terrain->layout.rules.title;
}

/* Of the worlds that have no file, only the sandbox is read from an image. */
static const char *name_of_world(const menu_screen *screen) {
    if (*screen->saves->home.path) {
        return file_name_of(screen->saves->home.path);
    }
    if (*title_of_world(screen)) {
        return title_of_world(screen);
    }
    return world_is_from_image(session_game(screen->session)->world) ? "The sandbox"
                                                                     : "A new world";
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const menu_screen *screen = state;
    const save_manager *saves = screen->saves;
    if (!screens_on_top(&screen->session->screens, &kind)) {
        return;
    }
    recent_row recent[RECENT_WORLDS_MOST];
    for (int i = 0; i < screen->recent.count; i++) {
        recent[i] = (recent_row){screen->recent.items[i].path, screen->recent.items[i].is_missing};
    }
    menu_panel panel = {.world_name = name_of_world(screen),
                        .has_unsaved_edits = save_manager_has_unsaved_edits(saves),
                        .is_in_page = web_page_exists(),
                        .offer = autosave_offer_is_open(&saves->offer) ? saves->offer.text : NULL,
                        .level_count = built_in_level_count,
                        .recent = recent,
                        .recent_count = screen->recent.count,
                        .notice = &screen->session->notice};
    for (int i = 0; i < built_in_level_count; i++) {
        panel.levels_finished += progress_of(screen->progress, built_in_levels[i].name).finished;
    }
    menu_panel_draw(ui, &panel);
}

static void close_menu(menu_screen *screen) {
    screens_remove(&screen->session->screens, &kind);
}

static void open_file(void *context, const char *path) {
    menu_screen *screen = context;
    import_screen_open(screen->import, path);
}

static void open_recent(menu_screen *screen, int index) {
    char path[FILE_PATH_MAX];
    memcpy(path, screen->recent.items[index].path, sizeof path);
    if (file_exists(path)) {
        open_file(screen, path);
    } else if (screen->recent.items[index].is_missing) {
        notice_report(&screen->session->notice, recent_worlds_forget(&screen->recent, path));
    } else {
        screen->recent.items[index].is_missing = true;
    }
}

static bool perform(menu_screen *screen, action asked) {
    switch (asked) {
    case ACTION_BACK:
    case ACTION_MENU:
        close_menu(screen);
        screen->session->pacer.paused = false;
        return true;
    case ACTION_SAVE:
        if (!*screen->saves->home.save_path) {
            menu_screen_ask_to_save(screen);
            return true;
        }
        close_menu(screen);
        break;
    case ACTION_LEVELS:
    case ACTION_RUNS:
    case ACTION_NEW_WORLD:
    case ACTION_OPEN:
    case ACTION_SAVE_AS:
    case ACTION_RESTORE:
    case ACTION_SETTINGS:
    case ACTION_QUIT:
        break;
    default:
        return false;
    }
    screens_send_to_bottom(&screen->session->screens, &(ui_message){UI_ACTION, .action = asked});
    return true;
}

static void download_world(menu_screen *screen);

static bool receive(void *state, const ui_message *message) {
    menu_screen *screen = state;
    if (message->kind == UI_CHOOSE && message->choice == MENU_DOWNLOAD) {
        download_world(screen);
        return true;
    }
    if (message->kind == UI_CHOOSE && !message->action) {
        open_recent(screen, message->choice);
        return true;
    }
    return (message->kind == UI_CHOOSE || message->kind == UI_ACTION) &&
           perform(screen, message->action);
}

void menu_screen_open(menu_screen *screen) {
    screen->opened_over = screen->session->open_world;
    recent_worlds_read(&screen->recent);
    screens_push(&screen->session->screens, &kind, screen);
}

/* The browser starts beside this world's file, or else beside the last one. */
static const char *nearest_file(menu_screen *screen) {
    recent_worlds_read(&screen->recent);
    return *screen->saves->home.path  ? screen->saves->home.path
           : screen->recent.count > 0 ? screen->recent.items[0].path
                                      : NULL;
}

void menu_screen_ask_to_open(menu_screen *screen) {
    static const char *const extensions[] = {WORLD_EXTENSION, ".png", ".jpg",  ".jpeg", ".gif",
                                             ".bmp",          ".tga", ".webp", NULL};
    file_browser_ask(screen->files, &(file_request){"Open", extensions, nearest_file(screen),
                                                    .chosen = open_file, .context = screen});
}

static void save_file(void *context, const char *path) {
    menu_screen *screen = context;
    close_menu(screen);
    save_manager_save_as(screen->saves, path);
}

static void ask_for_name(menu_screen *screen, const char *title,
                         void (*chosen)(void *context, const char *path)) {
    static const char *const extensions[] = {WORLD_EXTENSION, NULL};
    const char *file = file_name_of(screen->saves->home.path), *dot = strrchr(file, '.');
    char name[FILE_PATH_MAX];
    snprintf(name, sizeof name, "%.*s", dot ? (int)(dot - file) : (int)strlen(file), file);
    file_browser_ask(screen->files,
                     &(file_request){title, extensions, nearest_file(screen), .saves = true,
                                     .name = *name ? name : title_of_world(screen),
                                     .kind = OUTPUT_WORLD, .chosen = chosen, .context = screen});
}

void menu_screen_ask_to_save(menu_screen *screen) {
    ask_for_name(screen, "Save as", save_file);
}

static void save_and_download(void *context, const char *path) {
    menu_screen *screen = context;
    screen->saves->download_wanted = true;
    save_file(screen, path);
}

static void download_world(menu_screen *screen) {
    if (*screen->saves->home.save_path) {
        screen->saves->download_wanted = true;
        perform(screen, ACTION_SAVE);
    } else {
        ask_for_name(screen, "Save and download", save_and_download);
    }
}

void menu_screen_update(menu_screen *screen) {
    const char *path = screen->saves->home.path;
    if (screen->opened_over != screen->session->open_world &&
        screens_have(&screen->session->screens, &kind)) {
        perform(screen, ACTION_BACK);
    }
    if (strcmp(path, screen->noted_path) != 0) {
        memcpy(screen->noted_path, path, sizeof screen->noted_path);
        /* The list is only a convenience, so failing to write it must not hide better news. */
        if (*path) {
            (void)recent_worlds_add(&screen->recent, path);
        }
    }
}
