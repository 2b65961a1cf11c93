/* How large blasts, the buggy's marker and the editor's flags are in screenshots. */
#include "tests/support/process.h"

/* Counts the pixels in a box that are nearly as red as can be, and have little blue. */
static int count_fiery(const char *path, rect area) {
    const picture shot = read_picture(path);
    int count = 0;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const uint8_t *rgb = picture_at(&shot, x, y);
            count += rgb[0] > 200 && rgb[2] < 0.8 * rgb[0];
        }
    }
    free(shot.rgba);
    return count;
}

/* The night sky has nothing of that colour. Each view makes the radius 30 pixels. */
TEST(a_fireball_is_at_least_as_large_as_its_crater) {
    for (int radius = 50; radius <= 800; radius *= 4) {
        char lines[160];
        snprintf(lines, sizeof lines,
                 "new 400 400; camera 9000 9000 %d; blast 9000 9000 %d; wait 28; screenshot a.png",
                 4 * radius, radius);
        check(run_script("--theme night --resolution 120x120", lines).status, ==, 0);
        check(count_fiery("a.png", (rect){0, 0, 120, 120}), >, PI * 30 * 30);
    }
}

/* The buggy itself is under three pixels long in the nearer of these views. */
TEST(from_afar_a_marker_of_one_size_stands_over_the_buggy) {
    const outcome ran = run_script("--theme night --resolution 400x400",
                                   "new 400 400; place 9000 9000; camera 9000 9000 20000;"
                                   "screenshot a.png; camera 9000 9000 40000; screenshot b.png");
    check(ran.status, ==, 0);
    const rect above = {188, 176, 212, 199};
    check(count_fiery("a.png", above), >, 40);
    assert_near(count_fiery("b.png", above), count_fiery("a.png", above), 15);
}

/* The flag is on a ledge in the middle of the view, well away from the buggy. At its own size it is
 * under three pixels high in the nearer of these views. */
TEST(from_afar_the_editor_draws_flags_at_one_size) {
    const outcome ran = run_script(
        "--theme night --resolution 400x400",
        "new 400 400; fill 9000 8940 9000 8940 60; checkpoint 9000 9050; camera 9000 9000 20000;"
        "screenshot driving.png; edit on; screenshot a.png; camera 9000 9000 40000; screenshot "
        "b.png");
    check(ran.status, ==, 0);
    const rect cloth = {200, 178, 214, 196};
    check(count_fiery("driving.png", cloth), ==, 0);
    check(count_fiery("a.png", cloth), >, 12);
    assert_near(count_fiery("b.png", cloth), count_fiery("a.png", cloth), 5);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_fireball_is_at_least_as_large_as_its_crater),
        SCRATCH_TEST(from_afar_a_marker_of_one_size_stands_over_the_buggy),
        SCRATCH_TEST(from_afar_the_editor_draws_flags_at_one_size),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
