/* Saving, autosaving and opening other worlds in play, with no window. */
#include "app/save/autosave_folder.h"
#include "app/session/action_handlers.h"
#include "app/session/play_screen.h"
#include "base/os/process.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

typedef struct playing {
    play_state play;
    double now;
} playing;

static playing *begin(const char *path) {
    playing *run = calloc(1, sizeof *run);
    require(run);
    assert_ok(play_screen_open(&run->play, &(session_def){path, .width = 16, .height = 9}, NULL));
    autosave_offer_find(&run->play.saves.offer, path);
    return run;
}

/* The system would let go of a dead run's lock, and leave its file behind. */
static void crash(playing *run) {
    lock_release(&run->play.saves.autosaver.claim.lock);
    assert_ok(session_close(&run->play.session));
    free(run);
}

static void quit(playing *run) {
    assert_ok(play_screen_close(&run->play));
    free(run);
}

/* Lets seconds of frames go by, and any save that they start finish. */
static void idle(playing *run, int seconds) {
    for (int i = 0; i <= seconds; i++, run->now++) {
        do {
            save_manager_update(&run->play.saves, run->now);
        } while (run->play.saves.job.worker.busy || run->play.saves.autosaver.job.worker.busy);
    }
}

static uint64_t dig(playing *run, int x) {
    play(run->play.session.open_world->game, "dig %d 640 %d 400 60", x, x);
    return terrain_hash(run->play.session.open_world->world.terrain);
}

static uint64_t hash_of(const char *path) {
    world opened;
    assert_ok(world_open(path, &(import_options){0}, &opened));
    const uint64_t hash = terrain_hash(opened.terrain);
    world_release(&opened);
    return hash;
}

static uint64_t hash_on_offer(const char *world_path) {
    char path[FILE_PATH_MAX];
    return autosave_folder_find(world_path, path) ? hash_of(path) : 0;
}

static playing *begin_on_flat(void) {
    write_map("a.png", map_create(64, 32, 32, map_flat));
    return begin("a.png");
}

TEST(saving_takes_a_snapshot_and_goes_beside_the_image_under_a_free_name) {
    write_text("a.scree", "someone else's");
    playing *run = begin_on_flat();
    const uint64_t at_save = dig(run, 500);
    save_manager_save(&run->play.saves);
    const uint64_t later = dig(run, 900);
    idle(run, 3);
    check(hash_of("a-2.scree"), ==, at_save);
    require(save_manager_has_unsaved_edits(&run->play.saves));
    check(hash_of(run->play.saves.autosaver.claim.path), ==, later);
    assert_contains(run->play.saves.autosaver.claim.path, "-a-2-");
    require(!hash_on_offer("a.png"));
    save_manager_save(&run->play.saves);
    idle(run, 1);
    check(hash_of("a-2.scree"), ==, later);
    require(!save_manager_has_unsaved_edits(&run->play.saves));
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
        assert_contains(run->play.saves.offer.text, "unsaved edits");
        action_perform(&run->play, ACTION_RESTORE);
        idle(run, 3);
        check(terrain_hash(run->play.session.open_world->world.terrain), ==, edited);
        require(save_manager_has_unsaved_edits(&run->play.saves));
        (i ? quit : crash)(run);
    }
    run = begin("a.png");
    action_perform(&run->play, ACTION_DECLINE);
    quit(run);
    require(!hash_on_offer("a.png"));
    shell_ok("ls $XDG_STATE_HOME/scree/declined/*-a-*.scree");
}

TEST(resetting_opening_another_world_and_quitting_each_put_the_edits_aside) {
    write_map("b.png", map_create(64, 32, 32, map_hills));
    playing *run = begin_on_flat();
    uint64_t edited = dig(run, 500);
    action_perform(&run->play, ACTION_RESET);
    idle(run, 20);
    check(hash_on_offer("a.png"), ==, edited);

    edited = dig(run, 900);
    world_switch_to_file(&run->play.session, &run->play.saves, "missing.png");
    require(run->play.session.notice.is_error);
    check(terrain_hash(run->play.session.open_world->world.terrain), ==, edited);
    world_switch_to_file(&run->play.session, &run->play.saves, "b.png");
    assert_contains(run->play.session.notice.text, "autosaved");
    check(hash_on_offer("a.png"), ==, edited);
    check(terrain_hash(run->play.session.open_world->world.terrain), ==, hash_of("b.png"));

    edited = dig(run, 700);
    quit(run);
    check(hash_on_offer("b.png"), ==, edited);
}

TEST(a_save_withdraws_what_an_undone_reset_put_aside) {
    playing *run = begin_on_flat();
    dig(run, 500);
    action_perform(&run->play, ACTION_RESET);
    action_perform(&run->play, ACTION_UNDO);
    const uint64_t edited = dig(run, 900);
    save_manager_save(&run->play.saves);
    quit(run);
    check(hash_of("a.scree"), ==, edited);
    require(!hash_on_offer("a.png"));
    require(!hash_on_offer("a.scree"));
}

TEST(a_failed_save_says_so_and_quitting_with_nowhere_to_autosave_asks_twice) {
    shell_ok("mkdir gone");
    write_map("gone/a.png", map_create(64, 32, 32, map_flat));
    playing *run = begin("gone/a.png");
    shell_ok("rm -r gone; touch $XDG_STATE_HOME/scree");
    dig(run, 500);
    save_manager_save(&run->play.saves);
    idle(run, 0);
    assert_contains(run->play.session.notice.text, "Not saved: gone/a.scree: cannot write");
    action_perform(&run->play, ACTION_QUIT);
    require(!run->play.session.quit);
    action_perform(&run->play, ACTION_QUIT);
    require(run->play.session.quit);
    check(save_manager_stop(&run->play.saves).code, ==, SCREE_IO_ERROR);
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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saving_takes_a_snapshot_and_goes_beside_the_image_under_a_free_name),
        SCRATCH_TEST(edits_are_offered_back_after_a_crash_and_stay_safe_until_saved),
        SCRATCH_TEST(resetting_opening_another_world_and_quitting_each_put_the_edits_aside),
        SCRATCH_TEST(a_save_withdraws_what_an_undone_reset_put_aside),
        SCRATCH_TEST(a_failed_save_says_so_and_quitting_with_nowhere_to_autosave_asks_twice),
        SCRATCH_TEST(an_autosave_is_offered_once_its_run_has_ended_whoever_has_its_process_id_now),
        SCRATCH_TEST(what_a_kill_left_behind_is_cleared_away_but_a_save_under_way_is_not),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
