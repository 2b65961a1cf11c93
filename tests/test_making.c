/* Making a picture into a course, in a session with no window. */
#include "app/session/jobs/analysis_job.h"
#include "tests/support/headless.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

static play_state *open_editor(void) {
    write_map("flat.png", map_create(256, 64, 32, map_flat));
    play_state *editing = headless_open((session_def){"flat.png", .width = 64, .height = 36});
    headless_ask(editing, ACTION_EDIT);
    return editing;
}

TEST(the_finish_tool_fixes_the_start_so_that_later_edits_do_not_move_it) {
    game *game = play_on(map_create(256, 64, 32, map_flat));
    const vec start = play_position(game);
    play(game, "tool finish; press 5000 700; release; undo");
    require(!game->terrain->layout.has_spawn && !game->terrain->layout.course.has_finish);
    /* This shelf is level and further left, so it would be picked as a start. */
    play(game, "redo; fill -100 1400 900 1400 60; fill 500 640 500 640 60; edit off; reset");
    assert_near(vec_distance(play_position(game), start), 0, 1e-9);
    play_end(game);
}

TEST(the_finish_tool_finds_another_start_if_the_floor_of_the_first_has_gone) {
    game *game = play_on(map_create(256, 64, 32, map_flat));
    play(game, "edit on; dig 0 640 2000 640 300; tool finish; press 5000 700; release");
    require(game->terrain->layout.has_spawn);
    assert_near(game->terrain->layout.spawn.position.y, FLAT_HEIGHT - 300 + BUGGY_RIDE_HEIGHT, 4);
    play_end(game);
}

/* A run replays on a saved copy of its world only if the start comes back to the last digit. */
TEST(a_start_that_the_finish_tool_fixes_on_a_slope_is_saved_exactly) {
    for (int rise = 1; rise <= 40; rise++) {
        game *game = play_on_flat();
        play(game, "edit on; fill -200 700 8400 %d 200", 700 + 10 * rise);
        play(game, "edit off; reset; edit on; tool finish; press 5000 1500; release");
        const layout *laid = &game->terrain->layout;
        require(laid->has_spawn && laid->spawn.angle != 0);
        world reopened;
        assert_ok(world_save(game->world, "slope.scree"));
        assert_ok(world_open("slope.scree", &(import_options){0}, &reopened));
        check(reopened.terrain->layout.spawn.angle, ==, laid->spawn.angle);
        world_release(&reopened);
        play_end(game);
    }
}

TEST(saving_from_the_rules_saves_what_was_typed_unless_it_has_a_mistake) {
    play_state *editing = open_editor();
    text_field *fields = editing->rules.form.fields;
    headless_ask(editing, ACTION_RULES);
    text_field_set(&fields[RULES_FIELD_TITLE], "Pond", TEXT_FIELD_SIZE);
    text_field_set(&fields[RULES_FIELD_SHELLS], "many", TEXT_FIELD_SIZE);
    headless_ask(editing, ACTION_SAVE);
    require(screens_hold_game(&editing->session.screens));
    text_field_set(&fields[RULES_FIELD_SHELLS], "3", TEXT_FIELD_SIZE);
    headless_ask(editing, ACTION_SAVE);
    headless_close(editing);
    const outcome info = shell_ok("scree info flat.scree --json");
    assert_contains(info.out, "\"title\": \"Pond\"");
    assert_contains(info.out, "\"shell_budget\": 3");
}

TEST(the_key_of_a_tool_does_nothing_under_the_rules) {
    play_state *editing = open_editor();
    headless_ask(editing, ACTION_RULES);
    screens_send(&editing->session.screens,
                 &(ui_message){UI_COMMAND, .command = {VERB_TOOL, .values = {1}}});
    check(session_game(&editing->session)->editor.tool, ==, 0);
    headless_close(editing);
}

static bool takes_a_dropped_picture(play_state *editing) {
    session_handle_input(&editing->session,
                         &(input_event){INPUT_DROP, .position = {-1, -1}, .path = "flat.png"});
    return import_screen_is_open(&editing->import);
}

TEST(a_dropped_picture_is_ignored_by_the_panels_that_do_not_open_worlds) {
    static const struct {
        action panel;
        bool takes_it;
    } cases[] = {{ACTION_RULES, false},   {ACTION_RESIZE, false}, {ACTION_SETTINGS, false},
                 {ACTION_LEVELS, false},  {ACTION_RUNS, false},   {ACTION_WATCH, false},
                 {ACTION_SAVE_AS, false}, {ACTION_OPEN, true},    {ACTION_MENU, true},
                 {ACTION_NEW_WORLD, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play_state *editing = open_editor();
        /* Watching needs a run. */
        headless_ask(editing, ACTION_EDIT);
        headless_ask(editing, ACTION_UPRIGHT);
        headless_ask(editing, cases[i].panel);
        require(screens_hold_game(&editing->session.screens));
        if (takes_a_dropped_picture(editing) != cases[i].takes_it) {
            FAIL("a drop on '%s' has the wrong effect", actions[cases[i].panel].word);
        }
        headless_ask(editing, ACTION_BACK);
        require(takes_a_dropped_picture(editing));
        headless_close(editing);
    }
}

TEST(a_dropped_picture_does_not_replace_a_world_that_a_question_is_about) {
    play_state *editing = open_editor();
    editing->saves.question = SAVE_ASKS_WHICH_PART;
    save_question_screen_update(&editing->save_question);
    require(!takes_a_dropped_picture(editing));
    headless_ask(editing, ACTION_BACK);
    require(takes_a_dropped_picture(editing));
    headless_close(editing);
}

TEST(the_whole_map_fits_beside_the_panels_and_driving_closes_in_again) {
    play_state *editing = open_editor();
    scene *scene = session_scene(&editing->session);
    camera *view = &scene->camera;
    camera_allow_for_panels(view, (box){.x0 = 0.25, .x1 = 0.25}, scene_subject(scene));
    camera_set_zoom(view, 1000);
    check(view->height * view->aspect / 2, >=, 256 * 32);
    headless_ask(editing, ACTION_EDIT);
    check(view->wanted_zoom, ==, 1);
    headless_ask(editing, ACTION_EDIT);
    camera_set_zoom(view, 1.5);
    headless_ask(editing, ACTION_EDIT);
    check(view->wanted_zoom, ==, 1.5);
    headless_close(editing);
}

typedef enum verdict { NO_ROUTE, ROUTE_FOUND, PROVED_BY_RUN } verdict;

static verdict overlay_verdict(const game *game) {
    analysis_job job = {0};
    assert_ok(analysis_job_update(&job, game, true));
    const analysis *shown = &job.shown.analysis;
    const verdict found = shown->proof_seconds > 0 ? PROVED_BY_RUN
                          : shown->route.reachable ? ROUTE_FOUND
                                                   : NO_ROUTE;
    analysis_job_release(&job);
    return found;
}

TEST(the_overlay_finds_no_route_up_a_slope_of_ice) {
    game *game = play_on(map_create(160, 80, 32, map_flat));
    play(game, "edit on; shape fill 0 0 600 600, 3600 1900, 5200 1900, 5200 600; spawn 300 680; "
               "finish 4500 1940");
    check(overlay_verdict(game), ==, ROUTE_FOUND);
    play(game, "layer add ice; shape paint 0 0 600 0, 3600 0, 3600 2400, 600 2400");
    check(overlay_verdict(game), ==, NO_ROUTE);
    play_end(game);
}

TEST(a_deep_lake_needs_a_run_to_prove_it_and_one_from_before_the_water_will_not_do) {
    game *game = play_on(map_create(160, 40, 32, map_flat));
    play(game, "edit on; shape dig 0 0 1000 700, 2000 400, 2400 400, 3400 700; spawn 300 680; "
               "finish 4000 680; edit off");
    check(overlay_verdict(game), ==, ROUTE_FOUND);
    play(game, "throttle 1; wait 1400; throttle 0");
    const double dry_seconds = race_ghost(game)->seconds;
    play(game, "edit on; lake 2200 630; edit off; reset");
    check(overlay_verdict(game), ==, NO_ROUTE);
    play(game, "throttle 1; wait 2400");
    check(race_ghost(game)->seconds, >, dry_seconds);
    check(overlay_verdict(game), ==, PROVED_BY_RUN);
    play(game, "layer add ice");
    check(overlay_verdict(game), ==, PROVED_BY_RUN);
    play(game, "tool paint; press 3000 600; release");
    check(overlay_verdict(game), ==, NO_ROUTE);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_finish_tool_fixes_the_start_so_that_later_edits_do_not_move_it),
        cmocka_unit_test(the_finish_tool_finds_another_start_if_the_floor_of_the_first_has_gone),
        SCRATCH_TEST(a_start_that_the_finish_tool_fixes_on_a_slope_is_saved_exactly),
        SCRATCH_TEST(saving_from_the_rules_saves_what_was_typed_unless_it_has_a_mistake),
        SCRATCH_TEST(the_key_of_a_tool_does_nothing_under_the_rules),
        SCRATCH_TEST(a_dropped_picture_is_ignored_by_the_panels_that_do_not_open_worlds),
        SCRATCH_TEST(a_dropped_picture_does_not_replace_a_world_that_a_question_is_about),
        SCRATCH_TEST(the_whole_map_fits_beside_the_panels_and_driving_closes_in_again),
        cmocka_unit_test(the_overlay_finds_no_route_up_a_slope_of_ice),
        cmocka_unit_test(
            a_deep_lake_needs_a_run_to_prove_it_and_one_from_before_the_water_will_not_do),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
