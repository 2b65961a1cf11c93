/* Saving, autosaving and opening other worlds in play, with no window. */
#include "app/save/autosave_folder.h"
#include "app/session/input/action_handlers.h"
#include "base/os/process.h"
#include "tests/support/headless.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"
#include "tests/support/saved.h"

typedef struct playing {
    play_state *play;
    double now;
} playing;

static playing *begin(const char *path) {
    playing *run = calloc(1, sizeof *run);
    require(run);
    run->play = headless_open((session_def){path, .width = 16, .height = 9});
    autosave_offer_find(&run->play->saves.offer, path);
    return run;
}

/* The system would let go of a dead run's lock, and leave its file behind. */
static void crash(playing *run) {
    lock_release(&run->play->saves.autosaver.claim.lock);
    assert_ok(session_close(&run->play->session));
    free(run->play);
    free(run);
}

static void quit(playing *run) {
    headless_close(run->play);
    free(run);
}

/* Lets seconds of frames go by, and any save that they start finish. */
static void idle(playing *run, int seconds) {
    for (int i = 0; i <= seconds; i++, run->now++) {
        do {
            save_manager_update(&run->play->saves, run->now);
            save_question_screen_update(&run->play->save_question);
        } while (run->play->saves.job.worker.busy || run->play->saves.autosaver.job.worker.busy);
    }
}

static uint64_t dig(playing *run, int x) {
    play(run->play->session.open_world->game, "dig %d 640 %d 400 60", x, x);
    return terrain_hash(run->play->session.open_world->world.terrain);
}

static uint64_t hash_on_offer(const char *world_path) {
    char path[FILE_PATH_MAX];
    return autosave_folder_find(world_path, path) ? saved_hash(path) : 0;
}

static playing *begin_on_flat(void) {
    write_map("a.png", map_create(64, 32, 32, map_flat));
    return begin("a.png");
}

TEST(saving_takes_a_snapshot_and_goes_beside_the_image_under_a_free_name) {
    write_text("a.scree", "someone else's");
    playing *run = begin_on_flat();
    const uint64_t at_save = dig(run, 500);
    save_manager_save(&run->play->saves);
    const uint64_t later = dig(run, 900);
    idle(run, 3);
    check(saved_hash("a-2.scree"), ==, at_save);
    require(save_manager_has_unsaved_edits(&run->play->saves));
    check(saved_hash(run->play->saves.autosaver.claim.path), ==, later);
    assert_contains(run->play->saves.autosaver.claim.path, "-a-2-");
    require(!hash_on_offer("a.png"));
    save_manager_save(&run->play->saves);
    idle(run, 1);
    check(saved_hash("a-2.scree"), ==, later);
    require(!save_manager_has_unsaved_edits(&run->play->saves));
    require(!hash_on_offer("a-2.scree"));
    quit(run);
    assert_string_equal(shell_ok("cat a.scree").out, "someone else's");
}

TEST(edits_are_offered_back_after_a_crash_and_stay_safe_until_saved) {
    playing *run = begin_on_flat();
    const uint64_t edited = dig(run, 500);
    idle(run, 3);
    crash(run);
    for (int i = 0; i < 2; i++) {
        run = begin("./a.png");
        assert_contains(run->play->saves.offer.text, "unsaved edits");
        action_perform(run->play, ACTION_RESTORE);
        idle(run, 3);
        check(terrain_hash(run->play->session.open_world->world.terrain), ==, edited);
        require(save_manager_has_unsaved_edits(&run->play->saves));
        (i ? quit : crash)(run);
    }
    run = begin("a.png");
    action_perform(run->play, ACTION_DECLINE);
    quit(run);
    require(!hash_on_offer("a.png"));
    shell_ok("ls $XDG_STATE_HOME/scree/declined/*-a-*.scree");
}

TEST(resetting_opening_another_world_and_quitting_each_put_the_edits_aside) {
    write_map("b.png", map_create(64, 32, 32, map_hills));
    playing *run = begin_on_flat();
    uint64_t edited = dig(run, 500);
    action_perform(run->play, ACTION_RESET);
    idle(run, 20);
    check(hash_on_offer("a.png"), ==, edited);

    edited = dig(run, 900);
    world_switch_to_file(&run->play->session, &run->play->saves, "missing.png");
    require(run->play->session.notice.is_error);
    check(terrain_hash(run->play->session.open_world->world.terrain), ==, edited);
    world_switch_to_file(&run->play->session, &run->play->saves, "b.png");
    assert_contains(run->play->session.notice.text, "autosaved");
    check(hash_on_offer("a.png"), ==, edited);
    check(terrain_hash(run->play->session.open_world->world.terrain), ==, saved_hash("b.png"));

    edited = dig(run, 700);
    quit(run);
    check(hash_on_offer("b.png"), ==, edited);
}

TEST(a_save_withdraws_what_an_undone_reset_put_aside) {
    playing *run = begin_on_flat();
    dig(run, 500);
    action_perform(run->play, ACTION_RESET);
    action_perform(run->play, ACTION_UNDO);
    const uint64_t edited = dig(run, 900);
    save_manager_save(&run->play->saves);
    quit(run);
    check(saved_hash("a.scree"), ==, edited);
    require(!hash_on_offer("a.png"));
    require(!hash_on_offer("a.scree"));
}

TEST(a_failed_save_says_so_and_quitting_with_nowhere_to_autosave_asks_twice) {
    shell_ok("mkdir gone");
    write_map("gone/a.png", map_create(64, 32, 32, map_flat));
    playing *run = begin("gone/a.png");
    shell_ok("rm -r gone; touch $XDG_STATE_HOME/scree");
    dig(run, 500);
    save_manager_save(&run->play->saves);
    idle(run, 0);
    assert_contains(run->play->session.notice.text, "Not saved: gone/a.scree: cannot write");
    action_perform(run->play, ACTION_QUIT);
    require(!run->play->session.quit);
    action_perform(run->play, ACTION_QUIT);
    require(run->play->session.quit);
    check(save_manager_stop(&run->play->saves).code, ==, SCREE_IO_ERROR);
    crash(run);
}

TEST(an_autosave_is_offered_once_its_run_has_ended_whoever_has_its_process_id_now) {
    playing *run = begin_on_flat();
    const uint64_t edited = dig(run, 500);
    idle(run, 3);
    check(hash_on_offer("a.png"), ==, 0);
    crash(run);
    /* Process 1 is always running. */
    shell_ok(
        "cd $XDG_STATE_HOME/scree; for f in *; do mv $f ${f/Z-%ld-/Z-1-}; done; ls *Z-1-*.scree",
        process_id());
    check(hash_on_offer("a.png"), ==, edited);
}

TEST(what_a_kill_left_behind_is_cleared_away_but_a_save_under_way_is_not) {
    lock writing = {0};
    check(lock_create(".scree-2-0.tmp", &writing), ==, 0);
    write_map("a.png", map_create(64, 32, 32, map_flat));
    shell_ok("mkdir $XDG_STATE_HOME/scree; touch notes.tmp .scree-1-0.tmp "
             "$XDG_STATE_HOME/scree/{.scree-1-0.tmp,a.scree.lock}");
    quit(begin("a.png"));
    assert_string_equal(shell_ok("ls -A $XDG_STATE_HOME/scree").out, "");
    require(!file_exists(".scree-1-0.tmp"));
    require(file_exists(".scree-2-0.tmp"));
    lock_release(&writing);
    write_text("other.txt", "Any write clears its folder.");
    require(!file_exists(".scree-2-0.tmp"));
    require(file_exists("notes.tmp"));
}

static void press(playing *run, int code, bool control) {
    for (int down = 1; down >= 0; down--) {
        const key_press key = {code, .label = (char)(code < KEY_ESCAPE ? code : 0),
                               .control = control};
        session_handle_input(&run->play->session,
                             &(input_event){INPUT_KEY, .down = down, .key = key});
    }
    idle(run, 0);
}

static void save_and_expect(playing *run, save_question question) {
    press(run, 's', true);
    check(run->play->saves.question, ==, question);
    check(session_holds_game(&run->play->session), ==, question != SAVE_ASKS_NOTHING);
}

static void choose(playing *run, int choice) {
    if (choice == 1) {
        press(run, KEY_DOWN, false);
    }
    press(run, KEY_ENTER, false);
}

static playing *begin_on_file(const char *made_by) {
    write_map("a.png", map_create(128, 32, 32, map_flat));
    outcome_check(run_script("a.png", made_by), __FILE__, __LINE__);
    return begin("a.scree");
}

TEST(a_file_that_another_window_has_saved_is_left_alone_until_the_player_chooses) {
    playing *run = begin_on_file("save a.scree");
    playing *other = begin("a.scree");
    const uint64_t theirs = dig(other, 900), mine = dig(run, 500);
    save_and_expect(other, SAVE_ASKS_NOTHING);
    save_and_expect(run, SAVE_ASKS_ABOUT_OTHER_FILE);
    press(run, KEY_ESCAPE, false);
    require(!run->play->session.quit);
    check(saved_hash("a.scree"), ==, theirs);
    require(save_manager_has_unsaved_edits(&run->play->saves));

    save_and_expect(run, SAVE_ASKS_ABOUT_OTHER_FILE);
    choose(run, 0);
    check(saved_hash("a.scree"), ==, theirs);
    check(saved_hash("a-2.scree"), ==, mine);
    const uint64_t later = dig(run, 700);
    save_and_expect(run, SAVE_ASKS_NOTHING);
    check(saved_hash("a-2.scree"), ==, later);

    shell_ok("cp a-2.scree a.scree");
    save_and_expect(other, SAVE_ASKS_ABOUT_OTHER_FILE);
    choose(other, 1);
    check(saved_hash("a.scree"), ==, theirs);
    quit(other);
    quit(run);
}

TEST(a_file_that_was_only_touched_or_was_removed_is_saved_without_a_question) {
    playing *run = begin_on_file("save a.scree");
    static const char *const changes[] = {"touch a.scree", "rm a.scree"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const uint64_t edited = dig(run, 500 + 400 * i);
        shell_ok("%s", changes[i]);
        save_and_expect(run, SAVE_ASKS_NOTHING);
        check(saved_hash("a.scree"), ==, edited);
    }
    quit(run);
}

TEST(restored_edits_do_not_silently_replace_a_file_that_was_saved_after_them) {
    playing *run = begin_on_file("save a.scree");
    dig(run, 500);
    quit(run);
    run_script("a.scree", "dig 900 640 900 400 60;save a.scree");
    run = begin("a.scree");
    press(run, KEY_F9, false);
    save_and_expect(run, SAVE_ASKS_ABOUT_OTHER_FILE);
    quit(run);
}

#define RACED_COURSE "finish 2500 700;throttle 1;wait 1400;save a.scree"

TEST(saving_a_course_after_play_asks_and_can_keep_it_as_it_was_made_with_its_ghost) {
    playing *run = begin_on_file(RACED_COURSE);
    const uint64_t made = saved_hash("a.scree");
    save_and_expect(run, SAVE_ASKS_NOTHING);
    const uint64_t played = dig(run, 900);
    save_and_expect(run, SAVE_ASKS_WHICH_PART);
    choose(run, 0);
    check(saved_hash("a.scree"), ==, made);
    const outcome reopened = run_script("a.scree", "state");
    check(output_number(&reopened, 0, "best_seconds"), >, 0);
    require(!save_manager_has_unsaved_edits(&run->play->saves));

    save_and_expect(run, SAVE_ASKS_WHICH_PART);
    choose(run, 1);
    check(saved_hash("a.scree"), ==, played);
    quit(run);
    check(hash_on_offer("a.scree"), ==, 0);
}

TEST(an_autosave_keeps_the_course_apart_from_what_play_did_to_it) {
    playing *run = begin_on_file(RACED_COURSE);
    play(session_game(&run->play->session), "tool fill;press 3500 700;release;edit off");
    const uint64_t made = terrain_hash(session_game(&run->play->session)->terrain);
    const uint64_t played = dig(run, 900);
    quit(run);
    run = begin("a.scree");
    press(run, KEY_F9, false);
    check(terrain_hash(session_game(&run->play->session)->terrain), ==, played);
    save_and_expect(run, SAVE_ASKS_WHICH_PART);
    choose(run, 0);
    check(saved_hash("a.scree"), ==, made);
    quit(run);
    assert_string_equal(
        shell_ok("cd $XDG_STATE_HOME/scree; find . -type f -not -path './ghosts/*'").out, "");
}

TEST(escape_leaves_the_editor_before_it_opens_the_menu) {
    playing *run = begin_on_flat();
    press(run, KEY_TAB, false);
    press(run, KEY_ESCAPE, false);
    require(!session_game(&run->play->session)->editor.active);
    require(!screens_hold_game(&run->play->session.screens));
    press(run, KEY_ESCAPE, false);
    require(screens_hold_game(&run->play->session.screens));
    require(!run->play->session.quit);
    quit(run);
}

TEST(the_close_button_quits_from_the_editor_a_panel_and_a_question_and_keeps_the_edits) {
    static const struct {
        int code;
        bool control;
    } openers[] = {{KEY_TAB, false}, {'n', true}, {'s', true}};
    for (int i = 0; i < COUNT_OF(openers); i++) {
        playing *run = begin_on_file(RACED_COURSE);
        const uint64_t played = dig(run, 500 + 200 * i);
        press(run, openers[i].code, openers[i].control);
        session_handle_input(&run->play->session, &(input_event){.kind = INPUT_CLOSE});
        require(run->play->session.quit);
        quit(run);
        check(hash_on_offer("a.scree"), ==, played);
    }
}

TEST(a_best_run_that_the_first_release_stored_for_the_built_in_level_still_counts) {
    shell_ok("mkdir -p $XDG_STATE_HOME/scree/ghosts && echo '{\"seconds\": 50, \"flags\": "
             "\"000cee3eeba4a90a\", "
             "\"ground\": \"1fcdab2ed14a1fb8\", \"poses\": [[385, 4833, 0]]}' "
             ">$XDG_STATE_HOME/scree/ghosts/000cee3eeba4a90a1fcdab2ed14a1fb8.json");
    game *played = play_on(map_default_level());
    assert_ok(best_runs_update(&(best_runs){0}, played));
    require(race_ghost(played));
    check(race_ghost(played)->seconds, ==, 50);
    play_end(played);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saving_takes_a_snapshot_and_goes_beside_the_image_under_a_free_name),
        SCRATCH_TEST(edits_are_offered_back_after_a_crash_and_stay_safe_until_saved),
        SCRATCH_TEST(resetting_opening_another_world_and_quitting_each_put_the_edits_aside),
        SCRATCH_TEST(a_save_withdraws_what_an_undone_reset_put_aside),
        SCRATCH_TEST(a_failed_save_says_so_and_quitting_with_nowhere_to_autosave_asks_twice),
        SCRATCH_TEST(an_autosave_is_offered_once_its_run_has_ended_whoever_has_its_process_id_now),
        SCRATCH_TEST(what_a_kill_left_behind_is_cleared_away_but_a_save_under_way_is_not),
        SCRATCH_TEST(a_file_that_another_window_has_saved_is_left_alone_until_the_player_chooses),
        SCRATCH_TEST(a_file_that_was_only_touched_or_was_removed_is_saved_without_a_question),
        SCRATCH_TEST(restored_edits_do_not_silently_replace_a_file_that_was_saved_after_them),
        SCRATCH_TEST(saving_a_course_after_play_asks_and_can_keep_it_as_it_was_made_with_its_ghost),
        SCRATCH_TEST(an_autosave_keeps_the_course_apart_from_what_play_did_to_it),
        SCRATCH_TEST(escape_leaves_the_editor_before_it_opens_the_menu),
        SCRATCH_TEST(
            the_close_button_quits_from_the_editor_a_panel_and_a_question_and_keeps_the_edits),
        SCRATCH_TEST(a_best_run_that_the_first_release_stored_for_the_built_in_level_still_counts),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
