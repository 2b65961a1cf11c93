/* Resizing a world, and the room that the editor's view leaves for its panels. */
#include "app/view/camera.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

static void make_course(void) {
    write_map("flat.png", map_create(128, 64, 32, map_flat));
    run_script("flat.png", "edit on; layer add ice; layer detail 2; tool paint; press 900 600; "
                           "release; dig 3500 640 3500 640 200; water 3500 540 70; wait 1800; "
                           "lamp 300 900 200; spawn 500 672; checkpoint 1500 700; finish 2500 700; "
                           "edit off; reset; throttle 1; wait 700; save course.scree");
}

TEST(growing_moves_everything_by_the_anchor_and_carries_the_floor_on) {
    make_course();
    /* The world moves 64 texels right and 32 up. */
    const outcome grown =
        run_script("course.scree", "state; resize 192 96 top-right; wait 240; state; "
                                   "raycast 100 3000 100 0; probe 5548 1480; save grown.scree");
    assert_near(output_number(&grown, 1, "x"), 500 + 2048, 2);
    assert_near(output_number(&grown, 1, "y"), 672 + 1024, 2);
    assert_near(output_number(&grown, 1, "water"), output_number(&grown, 0, "water"), 20);
    assert_near(output_number(&grown, 1, "best_seconds"), output_number(&grown, 0, "best_seconds"),
                0);
    assert_near(output_number(&grown, 2, "y"), 640 + 1024, 0.5);
    assert_contains(grown.out, "\"water\": true");
    world opened;
    assert_ok(world_open("grown.scree", &(import_options){0}, &opened));
    const layout *laid = &opened.terrain->layout;
    assert_near(laid->course.finish.x, 2500 + 2048, 0);
    assert_near(laid->course.checkpoints[0].x, 1500 + 2048, 0);
    assert_near(laid->lamps[0].position.y, 900 + 1024, 0);
    assert_near(opened.best->poses[0].position.x, 500 + 2048, 2);
    check(terrain_surface_at(opened.terrain, (vec){900 + 2048, 600 + 1024}).top, ==, 0);
    check(terrain_surface_at(opened.terrain, (vec){900, 600}).top, ==, -1);
    world_release(&opened);
}

TEST(undo_and_redo_cross_a_resize_until_a_new_edit_is_made) {
    make_course();
    const outcome run =
        run_script("course.scree",
                   "state; dig 900 640 900 640 90; state; resize 64 64; dig 300 640 300 640 90; "
                   "state; undo; undo; state; undo; state; redo; redo; redo; state; "
                   "undo; undo; undo; dig 100 640 100 640 90; state; redo; state");
    assert_contains(run.err, "leaves out 1 of");
    static const int same[][2] = {{3, 1}, {4, 0}, {5, 2}, {7, 6}};
    for (int i = 0; i < COUNT_OF(same); i++) {
        check(output_hash(&run, same[i][0], "terrain_hash"), ==,
              output_hash(&run, same[i][1], "terrain_hash"));
    }
    check(output_hash(&run, 2, "terrain_hash"), !=, output_hash(&run, 1, "terrain_hash"));
}

TEST(a_size_that_a_fine_mask_cannot_have_is_refused) {
    make_course();
    assert_refused(shell("echo resize 8192 4096 | scree course.scree --headless --script -"), 1,
                   "the mask of 'ice'");
    assert_refused(shell("echo resize 65536 65536 | scree course.scree --headless --script -"), 1,
                   "too large");
}

TEST(a_buggy_in_the_corner_of_the_map_comes_out_from_under_the_panels) {
    const camera_subject subject = {.position = {100, 100}};
    camera view = camera_create((box){0, 0, 8000, 4000}, 16.0 / 9, subject);
    camera_pan(&view, (vec){0, 0}); /* Opening the editor does this. */
    camera_allow_for_panels(&view, (box){0.3, 0.36, 0.2, 0}, subject);
    for (int tick = 0; tick < 240; tick++) {
        check(100 - (view.centre.x - 640), >, 0.3 * 1280 + 64);
        check(100 - (view.centre.y - 360), >, 0.36 * 720 + 32);
        camera_tick(&view, subject, 1.0 / 240);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(growing_moves_everything_by_the_anchor_and_carries_the_floor_on),
        SCRATCH_TEST(undo_and_redo_cross_a_resize_until_a_new_edit_is_made),
        SCRATCH_TEST(a_size_that_a_fine_mask_cannot_have_is_refused),
        SCRATCH_TEST(a_buggy_in_the_corner_of_the_map_comes_out_from_under_the_panels),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
