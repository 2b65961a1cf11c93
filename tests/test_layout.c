/* Every screen, in windows of every shape and at every size of the interface.
 *
 * If SCREE_PICTURES names a folder, a picture of each is saved there. SCREE_PICTURED_WINDOWS keeps
 * that to the windows whose names hold some text. */
#include "app/editor/tools.h"
#include "app/session/drawing.h"
#include "tests/support/headless.h"
#include "tests/support/process.h"

enum { MOST_MARKS = 2048, LEAST_CAPITAL_PIXELS = 8, LEAST_TARGET = 22, LEAST_TOUCH_TARGET = 44 };

typedef struct window {
    const char *name;
    int width, height;
    ui_sizing sizing;
} window;

static const window windows[] = {
    {"smallest", 640, 360, {.size = 1}},
    {"smallest-upright", 360, 640, {.size = 1}},
    {"smallest-touch", 640, 360, {.for_touch = true}},
    {"smallest-upright-touch", 360, 640, {.for_touch = true}},
    {"phone", 1688, 780, {.density = 2, .for_touch = true}},
    {"phone-upright", 780, 1688, {.density = 2, .for_touch = true}},
    {"small-phone", 1334, 750, {.density = 2, .for_touch = true}},
    {"fine-phone", 2532, 1170, {.density = 3, .for_touch = true}},
    {"fine-phone-upright", 1080, 1920, {.density = 3, .for_touch = true}},
    {"tablet", 1180, 820, {.for_touch = true}},
    {"square", 700, 700, {.size = 1}},
    {"xga", 1024, 768, {.size = 1}},
    {"narrowest-roomy", 1180, 720, {.size = 1}},
    {"720p", 1280, 720, {.size = 1}},
    {"720p-125", 1280, 720, {.size = 1.25}},
    {"720p-150", 1280, 720, {.size = 1.5}},
    {"720p-200", 1280, 720, {.size = 2}},
    {"1080p-75", 1920, 1080, {.size = 0.75}},
    {"1080p-upright", 1080, 1920, {.size = 1}},
    {"1080p-upright-150", 1080, 1920, {.size = 1.5}},
    {"4k", 3840, 2160, {.size = 1}},
};

typedef struct mark {
    ui_mark kind;
    box place; /* Pixels. */
    const ui_scroller *scroller;
    char text[48];
} mark;

/* One game serves every test, because starting to draw is the slow part. */
typedef struct walk {
    void *folder;
    play_state *play;
    struct {
        font *font;
        double scale;
    } fonts[COUNT_OF(windows)];
    const char *screen;
    const window *window;
    mark marks[MOST_MARKS]; /* Those of the topmost screen that blocks the window. */
    int count, faults;
} walk;

static bool is_within(box inner, box outer) {
    return inner.x0 >= outer.x0 - 1 && inner.y0 >= outer.y0 - 1 && inner.x1 <= outer.x1 + 1 &&
           inner.y1 <= outer.y1 + 1;
}

static box window_box(const walk *walk) {
    return (box){0, 0, walk->window->width, walk->window->height};
}

static void observe(void *context, ui_mark kind, box place, const char *text) {
    walk *walk = context;
    if (kind == UI_MARK_BUTTON && !*text && is_within(window_box(walk), place)) {
        walk->count = 0;
    } else if (*text || kind == UI_MARK_PANEL) {
        check(walk->count, <, MOST_MARKS);
        mark *made = &walk->marks[walk->count++];
        *made = (mark){kind, place, .scroller = walk->play->session.ui.scroller};
        snprintf(made->text, sizeof made->text, "%s", kind == UI_MARK_PANEL ? "a panel" : text);
    }
}

static void report(walk *walk, const mark *at_fault, const char *fault, const char *other) {
    const box *place = &at_fault->place;
    walk->faults++;
    print_error("%s, %s: '%s' at %.0f %.0f %.0f %.0f %s %s\n", walk->screen, walk->window->name,
                at_fault->text, place->x0, place->y0, place->x1, place->y1, fault, other);
}

static void check_alone(walk *walk, const mark *each) {
    const ui_sizing *sizing = &walk->window->sizing;
    const double density = fmax(1, sizing->density);
    const vec size = {each->place.x1 - each->place.x0, each->place.y1 - each->place.y0};
    const ui_scroller *scroller = each->scroller;
    const box room = scroller ? (box){scroller->view.x0, scroller->view.y0 - scroller->offset,
                                      scroller->view.x1, scroller->view.y1 + scroller->most}
                              : window_box(walk);
    if (!is_within(each->place, room) ||
        (scroller && !is_within(scroller->view, window_box(walk)))) {
        report(walk, each, "is cut off", "");
    }
    if (each->kind == UI_MARK_CUT_LABEL) {
        report(walk, each, "is too long for its button", "");
    }
    if (each->kind == UI_MARK_TEXT && size.y < LEAST_CAPITAL_PIXELS * density) {
        report(walk, each, "is too small to read", "");
    }
    if (each->kind == UI_MARK_BUTTON &&
        fmin(size.x, size.y) < (sizing->for_touch ? LEAST_TOUCH_TARGET : LEAST_TARGET) * density) {
        report(walk, each, "is too small to press", "");
    }
}

/* What shows of a mark, beside one that does not scroll with it. */
static box shown_beside(const mark *each, const mark *other) {
    box place = each->place;
    if (each->scroller && each->scroller != other->scroller) {
        place.y0 = fmax(place.y0, each->scroller->view.y0);
        place.y1 = fmin(place.y1, each->scroller->view.y1);
    }
    return place;
}

/* Such a panel is the filled part of a slider, or the like, and text may cross its edge. */
static bool is_part_of_button(const walk *walk, const mark *panel) {
    for (const mark *each = walk->marks; each < walk->marks + walk->count; each++) {
        if (each->kind == UI_MARK_BUTTON && each->scroller == panel->scroller &&
            is_within(panel->place, each->place)) {
            return true;
        }
    }
    return false;
}

static void check_pair(walk *walk, const mark *under, const mark *over) {
    const box a = shown_beside(under, over), b = shown_beside(over, under);
    if (fmin(a.x1, b.x1) <= fmax(a.x0, b.x0) || fmin(a.y1, b.y1) <= fmax(a.y0, b.y0) ||
        (under->kind == UI_MARK_PANEL && is_part_of_button(walk, under)) ||
        (over->kind == UI_MARK_PANEL && is_part_of_button(walk, over))) {
        return;
    }
    const bool are_alike = under->kind == over->kind && under->kind != UI_MARK_PANEL;
    const bool is_label =
        under->kind == UI_MARK_TEXT && over->kind == UI_MARK_BUTTON && is_within(a, b);
    if (are_alike || !(is_label || (under->kind != UI_MARK_TEXT && is_within(b, a)))) {
        report(walk, over, "overlaps", under->text);
    }
}

static void save_picture(walk *walk, const char *folder) {
    session *session = &walk->play->session;
    char path[FILE_PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.%s.png", folder, walk->screen, walk->window->name);
    camera_cut_to(&session_scene(session)->camera, scene_subject(session_scene(session)));
    assert_ok(drawing_screenshot(session, walk->window->width, walk->window->height, path));
}

static bool shows(const walk *walk, const char *text) {
    for (int i = 0; i < walk->count; i++) {
        if (strstr(walk->marks[i].text, text)) {
            return true;
        }
    }
    return false;
}

/* Checks what is open in every window. It must show `landmark` in each. */
static void look_at(walk *walk, const char *screen, const char *landmark) {
    ui *ui = &walk->play->session.ui;
    const char *folder = getenv("SCREE_PICTURES"), *only = getenv("SCREE_PICTURED_WINDOWS");
    walk->screen = screen;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        walk->window = &windows[i];
        walk->count = 0;
        ui->font = walk->fonts[i].font;
        ui->scale = walk->fonts[i].scale;
        ui->sizing = windows[i].sizing;
        ui->keys.for_fingers = ui->sizing.for_touch;
        ui->observer = observe;
        ui->observer_context = walk;
        headless_draw_interface(walk->play, windows[i].width, windows[i].height);
        ui->observer = NULL;
        if (!shows(walk, landmark)) {
            report(walk, &(mark){0}, "lacks", landmark);
        }
        for (int over = 0; over < walk->count; over++) {
            check_alone(walk, &walk->marks[over]);
            for (int under = 0; under < over; under++) {
                check_pair(walk, &walk->marks[under], &walk->marks[over]);
            }
        }
        if (folder && strstr(windows[i].name, only ? only : "")) {
            save_picture(walk, folder);
        }
        walk->fonts[i].font = ui->font;
        walk->fonts[i].scale = ui->scale;
        ui->font = NULL;
    }
}

static void give(walk *walk, command command) {
    assert_ok(session_apply(&walk->play->session, &command));
}

static int start_walk(void **state) {
    walk *started = calloc(1, sizeof *started);
    require(started);
    scratch_enter(&started->folder);
    started->play = headless_open((session_def){.width = 16, .height = 16});
    headless_open_display(started->play);
    started->play->session.aim.pointer = (vec){-1, -1};
    *state = started;
    return 0;
}

static int end_walk(void **state) {
    walk *ended = *state;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        font_destroy(ended->fonts[i].font);
    }
    headless_close(ended->play);
    scratch_leave(&ended->folder);
    free(ended);
    return 0;
}

static walk *begin(void **state) {
    walk *walk = *state;
    walk->faults = 0;
    return walk;
}

TEST(the_hud_fits_every_window) {
    walk *walk = begin(state);
    play_state *play = walk->play;
    play->session.pacer.fps = 144;
    look_at(walk, "start", "Lean");
    headless_ask(walk->play, ACTION_HAND_CANNON);
    headless_ask(walk->play, ACTION_PAUSE);
    look_at(walk, "paused", "Paused");
    headless_ask(walk->play, ACTION_PAUSE);
    headless_ask(walk->play, ACTION_HAND_DIG);
    snprintf(play->saves.offer.text, sizeof play->saves.offer.text,
             "There are unsaved edits from 28 May, 20:48.");
    look_at(walk, "offer", "Restore");
    play->saves.offer.text[0] = '\0';
    notice_warn(&play->session.notice,
                "/home/someone/Documents/worlds/a-long-name-for-a-world.scree: "
                "cannot be written: there is no space left on the device");
    look_at(walk, "notice", "/home/someone");
    play->session.notice.seconds_left = 0;
    headless_ask(walk->play, ACTION_ANALYSIS);
    look_at(walk, "analysis", "The finish");
    headless_ask(walk->play, ACTION_ANALYSIS);
    check(walk->faults, ==, 0);
}

TEST(the_editor_fits_every_window) {
    walk *walk = begin(state);
    headless_ask(walk->play, ACTION_EDIT);
    look_at(walk, "editor", "SCULPT");
    for (int i = 0; i < tool_count; i++) {
        if (strcmp(tools[i].word, "paint") == 0 || strcmp(tools[i].word, "decorate") == 0) {
            give(walk, (command){VERB_TOOL, .values = {i}});
            look_at(walk, tools[i].word, "TINT");
        }
    }
    headless_ask(walk->play, ACTION_HELP);
    look_at(walk, "editor-help", "Lean");
    headless_ask(walk->play, ACTION_HELP);
    headless_ask(walk->play, ACTION_FOLD_TOOLS);
    look_at(walk, "folded", "Tools");
    headless_ask(walk->play, ACTION_FOLD_TOOLS);
    headless_ask(walk->play, ACTION_EDIT);
    check(walk->faults, ==, 0);
}

TEST(the_panels_for_worlds_fit_every_window) {
    walk *walk = begin(state);
    play_state *play = walk->play;
    headless_ask(walk->play, ACTION_NEW_WORLD);
    screens_send(&play->session.screens, &(ui_message){UI_CHOOSE_KIND, .choice = GEN_ISLANDS});
    do {
        pause_seconds(0.01);
        new_world_screen_update(&play->new_world);
    } while (play->new_world.panel.stale);
    look_at(walk, "new-world", "Shuffle");
    headless_ask(walk->play, ACTION_BACK);

    import_screen_open(&play->import, SCREE_SOURCE "/tests/faults/border_colour.png");
    while (!play->import.panel.large.texture) {
        pause_seconds(0.01);
        import_screen_update(&play->import);
    }
    look_at(walk, "import", "Reading 1");
    headless_ask(walk->play, ACTION_BACK);

    play->saves.question = SAVE_ASKS_WHICH_PART;
    save_question_screen_update(&play->save_question);
    look_at(walk, "question", "Save which?");
    headless_ask(walk->play, ACTION_BACK);
    check(walk->faults, ==, 0);
}

static void choose(walk *walk, int choice, double amount) {
    screens_send(&walk->play->session.screens, &(ui_message){UI_CHOOSE, choice, .amount = amount});
}

TEST(the_settings_fit_every_window) {
    walk *walk = begin(state);
    headless_ask(walk->play, ACTION_SETTINGS);
    look_at(walk, "settings", "Volume");
    choose(walk, SET_PAGE, PAGE_GAMEPAD);
    look_at(walk, "gamepad", "Right bumper");
    choose(walk, SET_PAGE, PAGE_KEYS);
    notice_show(&walk->play->session.notice, "F was taken from Fire, which now has no key.");
    look_at(walk, "keys", "Ctrl+Shift+Z");
    walk->play->session.notice.seconds_left = 0;
    choose(walk, settings_control_of((binding_slot){ACTION_AUTOPILOT, 0}), 0);
    look_at(walk, "prompt", "Press a key");
    headless_ask(walk->play, ACTION_BACK);
    headless_ask(walk->play, ACTION_BACK);
    check(walk->faults, ==, 0);
}

static void look_at_browser(walk *walk, const char *screen, const char *landmark) {
    do {
        pause_seconds(0.01);
        file_browser_update(&walk->play->files);
    } while (walk->play->files.panel.is_reading);
    look_at(walk, screen, landmark);
}

TEST(the_menu_and_its_pages_fit_every_window) {
    static const char path[] =
        "a folder with a name that is far too long for any window that Scree can "
        "be in/Ένας λόφος με πολύ μακρύ όνομα, и очень длинное имя.scree";
    walk *walk = begin(state);
    play_state *play = walk->play;
    shell_ok("mkdir \"$(dirname '%s')\" && touch '%s'", path, path);
    assert_ok(recent_worlds_add(&play->menu.recent, "missing.scree"));
    assert_ok(recent_worlds_add(&play->menu.recent, path));
    assert_ok(progress_note_finish(&play->progress, built_in_levels[0].name, 123.45, MEDAL_SILVER));
    headless_ask(walk->play, ACTION_MENU);
    look_at(walk, "menu", "Resume");
    headless_ask(walk->play, ACTION_LEVELS);
    for (int i = 0; i < built_in_level_count; i++) {
        levels_screen_update(&play->levels);
    }
    look_at(walk, "levels", "Silver");
    headless_ask(walk->play, ACTION_BACK);
    headless_ask(walk->play, ACTION_SAVE_AS);
    text_field_set(&play->files.panel.name, "up/down", TEXT_FIELD_SIZE);
    headless_ask(walk->play, ACTION_ACCEPT);
    look_at_browser(walk, "save-as", "A slash");
    text_field_set(&play->files.panel.name, file_name_of(path), TEXT_FIELD_SIZE);
    headless_ask(walk->play, ACTION_ACCEPT);
    look_at(walk, "replace", "Keep both");
    while (play->session.screens.count > 1) {
        headless_ask(walk->play, ACTION_BACK);
    }
    check(walk->faults, ==, 0);
}

TEST(the_finish_and_the_runs_fit_every_window) {
    walk *walk = begin(state);
    play_state *play = walk->play;
    const game *game = session_game(&play->session);
    const vec flag = game->terrain->layout.course.finish;
    give(walk, (command){VERB_MEDALS, .values = {0.1, 0.2, 30}});
    give(walk, (command){VERB_SPAWN, .values = {flag.x - 200, flag.y + 60}});
    give(walk, (command){.verb = VERB_RESET});
    give(walk, (command){VERB_THROTTLE, .values = {1}});
    for (int i = 0; i < TICKS_PER_SECOND * 2; i++) {
        assert_ok(open_world_tick(play->session.open_world));
    }
    play_screen_follow_runs(play);
    play->session.notice.seconds_left = 0;
    look_at(walk, "finish", "Bronze");
    headless_ask(walk->play, ACTION_RUNS);
    choose(walk, RUN_SAVE_CLIP, RUN_BEST);
    look_at_browser(walk, "name-clip", "Save a clip");
    headless_ask(walk->play, ACTION_ACCEPT);
    choose(walk, RUN_SAVE_CLIP, RUN_BEST);
    look_at(walk, "runs", "Making the clip");
    choose(walk, RUN_WATCH, RUN_BEST);
    look_at(walk, "replay", "Save recording");
    headless_ask(walk->play, ACTION_BACK);
    headless_ask(walk->play, ACTION_BACK);
    look_at(walk, "finish-and-clip", "Retry");
    headless_ask(walk->play, ACTION_CANCEL_CLIP);
    check(walk->faults, ==, 0);
}

TEST(a_levels_rules_fit_every_window) {
    walk *walk = begin(state);
    const game *game = session_game(&walk->play->session);
    const vec spawn = game->spawn.position;
    const int depth = history_depth(game->history);
    const char *line = "Hold {drive} to drive and {brake} to stop, and then dig down and under the "
                       "wall, since it is far too hard to dig through";
    give(walk, (command){VERB_TITLE, .text = "The Long Way Round, Under the Great Wall"});
    give(walk, (command){VERB_AUTHOR, .text = "Somebody"});
    give(walk, (command){VERB_HINT, .text = line});
    give(walk, (command){VERB_SIGN, {spawn.x, spawn.y}, line});
    give(walk, (command){VERB_BUDGET_DIG, .values = {90000}});
    give(walk, (command){VERB_BUDGET_SHELLS, .values = {999}});
    give(walk, (command){VERB_CHECKPOINTS, .values = {1}});
    look_at(walk, "level", "Shells left");
    headless_ask(walk->play, ACTION_RULES);
    look_at(walk, "rules", "Done");
    headless_ask(walk->play, ACTION_BACK);
    rules_screen_open(&walk->play->rules, &walk->play->session, 0);
    look_at(walk, "sign", "Remove");
    headless_ask(walk->play, ACTION_BACK);
    headless_ask(walk->play, ACTION_EDIT);
    while (history_depth(game->history) > depth) {
        give(walk, (command){.verb = VERB_UNDO});
    }
    check(walk->faults, ==, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hud_fits_every_window),
        cmocka_unit_test(the_editor_fits_every_window),
        cmocka_unit_test(a_levels_rules_fit_every_window),
        cmocka_unit_test(the_panels_for_worlds_fit_every_window),
        cmocka_unit_test(the_settings_fit_every_window),
        cmocka_unit_test(the_menu_and_its_pages_fit_every_window),
        cmocka_unit_test(the_finish_and_the_runs_fit_every_window),
    };
    return RUN_TESTS(tests, start_walk, end_walk);
}
