/* The finish, kept progress, and watching and saving runs, in a session with no window. */
#include "app/session/drawing.h"
#include "app/session/real_time.h"
#include "app/session/world_switch.h"
#include "tests/support/headless.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#define PROGRESS "$XDG_STATE_HOME/scree/progress.json"

static play_state *open_play(session_def def) {
    def.width = 64;
    def.height = 36;
    return headless_open(def);
}

static play_state *open_course(void) {
    if (!file_exists("course.scree")) {
        require(!run_script("", "new 100 40;spawn 400 500;finish 1800 500;medals 0.1 60 90;"
                                "save course.scree")
                     .status);
    }
    return open_play((session_def){.world = "course.scree"});
}

static void run_frame(play_state *play, int ticks) {
    play->session.pacer.owed_ticks = ticks;
    assert_ok(real_time_advance(&play->session, UINT64_MAX));
    play_screen_follow_runs(play);
    save_manager_update(&play->saves, 0);
}

static void give(play_state *play, const char *lines) {
    char text[4096];
    snprintf(text, sizeof text, "%s", lines);
    for (char *line = strtok(text, ";\n"); line; line = strtok(NULL, ";\n")) {
        command given;
        assert_ok(command_parse(line, &given));
        if (given.verb == VERB_WAIT) {
            run_frame(play, (int)given.values[0]);
        } else if (command_changes_game(&given)) {
            assert_ok(session_apply(&play->session, &given));
        }
    }
}

static double race_with(play_state *play, const char *lines) {
    const game *game = session_game(&play->session);
    give(play, lines);
    for (int frames = 0; game->race.phase != RACE_FINISHED; frames++) {
        check(frames, <, 2000);
        run_frame(play, 8);
    }
    give(play, "throttle 0");
    return game->race.ticks * TICK_SECONDS;
}

static void choose(play_state *play, run_choice which, run_deed deed) {
    headless_ask(play, ACTION_RUNS);
    screens_send(&play->session.screens, &(ui_message){UI_CHOOSE, (int)deed, .amount = which});
}

/* With no name, it takes the one that the file browser offers. */
static void name_file(play_state *play, const char *name) {
    if (name) {
        text_field_set(&play->files.panel.name, name, TEXT_FIELD_SIZE);
    }
    headless_ask(play, ACTION_ACCEPT);
}

static void tap_pad(play_state *play, pad_button button) {
    session_handle_input(&play->session,
                         &(input_event){INPUT_PAD_BUTTON, .down = true, .button = button});
    session_handle_input(&play->session, &(input_event){INPUT_PAD_BUTTON, .button = button});
}

/* Returns the game that was shown, at its end. */
static const game *watch_to_the_end(play_state *play) {
    const replay *shown = play->session.replay;
    if (!shown) {
        FAIL("nothing is being watched: %s", play->session.notice.text);
    }
    while (!replay_has_ended(shown)) {
        run_frame(play, 100);
    }
    require(!shown->has_strayed);
    return shown->world->game;
}

TEST(watching_shows_the_digging_and_leaves_the_game_as_it_was) {
    play_state *play = open_course();
    const game *own = session_game(&play->session);
    const uint64_t made = terrain_hash(own->terrain);
    const double seconds =
        race_with(play, "wait 900;press 100 600;move 100 200;release;throttle 1");
    const uint64_t dug = terrain_hash(own->terrain);
    check(dug, !=, made);
    give(play, "reset;throttle 1;wait 50;fire 80;wait 5");
    const uint64_t before = game_hash(own);
    const camera view = session_scene(&play->session)->camera;
    headless_ask(play, ACTION_WATCH);
    const game *shown = watch_to_the_end(play);
    check(terrain_hash(shown->terrain), ==, dug);
    check(shown->race.ticks * TICK_SECONDS, ==, seconds);
    headless_ask(play, ACTION_PAUSE);
    check(terrain_hash(play->session.replay->world->game->terrain), ==, made);
    headless_ask(play, ACTION_BACK);
    require(!play->session.replay && !session_holds_game(&play->session));
    check(game_hash(own), ==, before);
    check(own->cannon.count, ==, 1);
    check(session_scene(&play->session)->camera.centre.x, ==, view.centre.x);
    headless_close(play);
}

TEST(the_best_run_is_watched_after_slower_ones_and_after_a_restart) {
    play_state *play = open_course();
    const double best = race_with(play, "wait 7;reset;fire 100;throttle 1");
    check(race_with(play, "reset;throttle 0.4"), >, best);
    for (int start = 0; start < 2; start++) {
        run_frame(play, 1);
        choose(play, RUN_BEST, RUN_WATCH);
        check(watch_to_the_end(play)->race.ticks * TICK_SECONDS, ==, best);
        headless_close(play);
        play = open_course();
    }
    shell_ok("truncate -s 120 $XDG_STATE_HOME/scree/ghosts/*.txt");
    run_frame(play, 1);
    choose(play, RUN_BEST, RUN_WATCH);
    require(!play->session.replay);
    assert_contains(play->session.notice.text, "damaged");
    headless_close(play);
}

TEST(a_best_run_that_began_in_the_editor_is_watched_after_a_restart) {
    play_state *play = open_course();
    const double fair =
        race_with(play, "medals none;reset;tool dig;press 100 200;release;edit off;throttle 1");
    headless_ask(play, ACTION_SAVE);
    headless_close(play);
    play = open_course();
    choose(play, RUN_BEST, RUN_WATCH);
    check(watch_to_the_end(play)->race.ticks * TICK_SECONDS, ==, fair);
    headless_close(play);
}

TEST(the_autopilot_never_replaces_the_players_best_except_in_a_script) {
    play_state *play = open_course();
    const game *game = session_game(&play->session);
    const double piloted = race_with(play, "autopilot on");
    check(race_ghost(game)->seconds, ==, piloted);
    headless_close(play);
    play = open_course();
    game = session_game(&play->session);
    const double own = race_with(play, "wait 1;throttle 0.3");
    check(own, >, piloted);
    check(race_ghost(game)->seconds, ==, own);
    race_with(play, "reset;throttle 1;wait 20;throttle 0;autopilot on");
    check(race_ghost(game)->seconds, ==, own);
    headless_close(play);
    const outcome scripted = run_script(
        "course.scree", "throttle 0.3;wait 3000;throttle 0;reset;autopilot on;wait 900;state");
    assert_near(output_number(&scripted, 0, "best_seconds"), piloted, 1e-6);
}

TEST(a_level_keeps_progress_saves_a_recording_and_leads_on_by_gamepad) {
    const built_in_level *first = &built_in_levels[0];
    play_state *play = open_play((session_def){.level = first});
    give(play, "fire 90;wait 37;reset");
    const double seconds = race_with(play, built_in_level_solution(first));
    const medal won = rules_medal(game_rules(session_game(&play->session)), seconds);
    tap_pad(play, PAD_LEFT_BUMPER);
    screens_send(&play->session.screens, &(ui_message){UI_CHOOSE, .choice = RUN_SAVE_RECORDING});
    name_file(play, NULL);
    watch_to_the_end(play);
    tap_pad(play, PAD_B);
    tap_pad(play, PAD_RIGHT_BUMPER);
    require(session_level(&play->session) == first + 1);
    tap_pad(play, PAD_RIGHT_BUMPER);
    require(session_level(&play->session) == first + 1);
    headless_close(play);

    progress kept = {0};
    assert_ok(progress_read(&kept));
    check(progress_of(&kept, first->name).seconds, ==, seconds);
    check(progress_of(&kept, first->name).medal, ==, won);
    require(!progress_of(&kept, first[1].name).finished);
    progress_release(&kept);
    const outcome replayed = shell_ok("scree --level %s --script scree-*.txt --headless && "
                                      "scree --script - --headless <scree-*.txt && ! ls *.scree",
                                      first->name);
    const uint64_t noted = strtoull(shell_ok("sed -n 's/^# hash //p' scree-*.txt").out, NULL, 16);
    check(output_hash(&replayed, 0, "hash"), ==, noted);
    check(output_hash(&replayed, 1, "hash"), ==, noted);
    assert_near(output_number(&replayed, 0, "race_seconds"), seconds, 1e-6);
}

TEST(a_recording_goes_where_the_player_says_and_replaces_neither_a_world_nor_notes) {
    play_state *play = open_course();
    shell_ok("mkdir out && cp course.scree out/ && echo mine >out/notes.txt");
    const double seconds =
        race_with(play, "edit on;dig 100 200 200 200 50;edit off;reset;throttle 1");
    choose(play, RUN_LAST, RUN_SAVE_RECORDING);
    name_file(play, "out/notes");
    assert_contains(play->files.panel.trouble.message, "not a recording");
    name_file(play, "out/course");
    headless_close(play);
    shell_ok("cmp course.scree out/course.scree && grep -qx mine out/notes.txt");
    const outcome replayed = shell_ok("cd out && $(sed -n 's/.*Replay it with: \\(.*\\)FILE/\\1/p' "
                                      "course.txt) course.txt --headless");
    assert_near(output_number(&replayed, 0, "race_seconds"), seconds, 1e-6);
}

TEST(a_recording_from_a_blank_world_takes_that_world_along) {
    play_state *play = open_play((session_def){0});
    world_switch_to_blank(&play->session, &play->saves, 60, 40);
    give(play, "throttle 1;wait 100");
    const uint64_t reached = game_hash_since_start(session_game(&play->session));
    choose(play, RUN_ATTEMPT, RUN_SAVE_RECORDING);
    name_file(play, "flat");
    headless_close(play);
    const outcome replayed = shell_ok("scree flat.scree --script flat.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, reached);
}

TEST(only_a_world_without_rules_advises_undoing_a_reset) {
    play_state *play = open_play((session_def){.level = &built_in_levels[0]});
    give(play, "press 1100 600;move 1300 800;release");
    headless_ask(play, ACTION_RESET);
    check(play->session.notice.seconds_left, <=, 0);
    world_switch_to_blank(&play->session, &play->saves, 40, 40);
    give(play, "edit off;press 600 300;move 600 700;release");
    headless_ask(play, ACTION_RESET);
    assert_contains(play->session.notice.text, "brings your edits back");
    headless_close(play);
}

TEST(a_helped_run_says_why_and_keeps_no_progress) {
    play_state *play = open_play((session_def){.level = &built_in_levels[0]});
    const game *game = session_game(&play->session);
    const vec flag = game->terrain->layout.course.finish;
    char line[64];
    snprintf(line, sizeof line, "throttle 1;wait 5;place %f %f", flag.x, flag.y + 40);
    race_with(play, line);
    require(finish_line_shows_panel(&play->finish));
    assert_contains(game->race.help, "no racer has");
    shell_ok("[ ! -e " PROGRESS " ]");
    headless_close(play);
}

TEST(the_finish_panel_leaves_a_sandbox_player_to_drive_on) {
    play_state *play = open_course();
    world_switch_to_blank(&play->session, &play->saves, 256, 40);
    race_with(play, "edit off;spawn 400 500;finish 1000 500;throttle 1");
    const open_world *course = play->session.open_world;
    headless_ask(play, ACTION_ACCEPT);
    give(play, "brake 1;wait 2400;brake 0");
    require(finish_line_shows_panel(&play->finish) && play->session.open_world == course);
    give(play, "throttle 1;wait 1000");
    require(!finish_line_shows_panel(&play->finish));
    headless_close(play);
}

TEST(progress_only_improves_and_two_windows_keep_each_others) {
    progress one = {0}, other = {0};
    assert_ok(progress_note_finish(&one, "a", 9.5, 2));
    assert_ok(progress_note_finish(&other, "b", 3, 0));
    assert_ok(progress_note_finish(&other, "a", 12, 1));
    progress_release(&one);
    assert_ok(progress_read(&one));
    check(progress_of(&one, "a").seconds, ==, 9.5);
    check(progress_of(&one, "a").medal, ==, 2);
    require(progress_of(&one, "b").finished);
    progress_release(&one);
    progress_release(&other);
}

TEST(damaged_progress_is_reported_and_set_aside) {
    static const char *const texts[] = {"", "{\"levels\":", "[]", "{\"levels\":{\"a\":7}}",
                                        "{\"levels\":{\"a\":{\"seconds\":1,\"medal\":4}}}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        write_text("text", texts[i]);
        shell_ok("mkdir -p $XDG_STATE_HOME/scree && cp text " PROGRESS);
        play_state *play = open_course();
        assert_contains(play->session.notice.text, "set aside as progress-damaged");
        require(!progress_of(&play->progress, "a").finished);
        shell_ok("[ ! -e " PROGRESS " ] && [ $(ls $XDG_STATE_HOME/scree/*damaged* | wc -l) = %d ]",
                 i + 1);
        headless_close(play);
    }
}

TEST(a_clip_is_made_while_play_goes_on_in_another_world_and_can_be_cancelled) {
    play_state *play = open_course();
    headless_open_display(play);
    assert_ok(drawing_draw(&play->session, display_bind(play->session.display), 1, false));
    give(play, "throttle 1;wait 120");
    choose(play, RUN_ATTEMPT, RUN_SAVE_CLIP);
    name_file(play, NULL);
    while (kept_runs_news(&play->runs).clip_share == 0) {
        run_frame(play, 0);
    }
    headless_ask(play, ACTION_QUIT);
    require(!play->session.quit);
    assert_contains(play->session.notice.text, "clip is not finished");
    require(kept_runs_let_quit(&play->runs));
    headless_ask(play, ACTION_CANCEL_CLIP);
    require(!kept_runs_news(&play->runs).makes_clip);
    shell_ok("! ls -A | grep -E 'webp|tmp'");
    headless_ask(play, ACTION_BACK);
    choose(play, RUN_ATTEMPT, RUN_SAVE_CLIP);
    name_file(play, NULL);
    headless_ask(play, ACTION_BACK);
    world_switch_to_blank(&play->session, &play->saves, 40, 40);
    const uint64_t before = session_game(&play->session)->tick;
    uint64_t frames = 0;
    for (; kept_runs_news(&play->runs).makes_clip; frames++) {
        run_frame(play, 1);
        pause_seconds(0.002);
    }
    check(frames, >, 12);
    check(session_game(&play->session)->tick, ==, before + frames);
    assert_contains(shell_ok("webpinfo -summary scree-*.webp | tail -5").out, "frames: 12\n");
    headless_close(play);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(watching_shows_the_digging_and_leaves_the_game_as_it_was),
        SCRATCH_TEST(the_best_run_is_watched_after_slower_ones_and_after_a_restart),
        SCRATCH_TEST(a_best_run_that_began_in_the_editor_is_watched_after_a_restart),
        SCRATCH_TEST(the_autopilot_never_replaces_the_players_best_except_in_a_script),
        SCRATCH_TEST(a_level_keeps_progress_saves_a_recording_and_leads_on_by_gamepad),
        SCRATCH_TEST(a_recording_goes_where_the_player_says_and_replaces_neither_a_world_nor_notes),
        SCRATCH_TEST(a_recording_from_a_blank_world_takes_that_world_along),
        SCRATCH_TEST(only_a_world_without_rules_advises_undoing_a_reset),
        SCRATCH_TEST(a_helped_run_says_why_and_keeps_no_progress),
        SCRATCH_TEST(the_finish_panel_leaves_a_sandbox_player_to_drive_on),
        SCRATCH_TEST(progress_only_improves_and_two_windows_keep_each_others),
        SCRATCH_TEST(damaged_progress_is_reported_and_set_aside),
        SCRATCH_TEST(a_clip_is_made_while_play_goes_on_in_another_world_and_can_be_cancelled),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
