/* Height maps of few levels must come out as smooth slopes, and keep their cliffs and plateaus. */
#include "terrain/field.h"
#include "terrain/io/terraces.h"
#include "terrain/io/world.h"
#include "tests/support/check.h"

enum { COUNT = 1024 };

static double surface_at(const scree_terrain *terrain, double x) {
    const double size = terrain->texel_size;
    const vec top = {x * size, terrain_bounds(terrain).y1};
    return field_raycast(terrain, top, (vec){top.x, 0}).point.y / size;
}

/* The file holds sin(x / 160), which is stretched to 64 texels either way. The slope is
 * measured over the length of the buggy. */
TEST(a_wave_of_21_levels_has_the_slope_of_the_wave) {
    world opened;
    assert_ok(world_open(SCREE_SOURCE "/tests/faults/height_21_levels.png",
                         &(import_options){.rule.kind = RULE_HEIGHT}, &opened));
    for (int x = 4; x < COUNT - 4; x++) {
        const double rise =
            surface_at(opened.terrain, x + 2.5) - surface_at(opened.terrain, x - 1.5);
        const double expected = 64.0 / 160 * cos(x / 160.0);
        assert_near(degrees(atan(rise / 4)), degrees(atan(expected)), 1.5);
    }
    world_release(&opened);
}

TEST(a_straight_slope_stays_straight_at_any_number_of_levels) {
    static const int steps[] = {4, 5, 9, 20, 50, 130, 255};
    for (int i = 0; i < 2 * COUNT_OF(steps); i++) {
        /* The levels are either next to each other, or spread from black to white. */
        const int count = steps[i / 2];
        const double step = i % 2 ? 255.0 / count : 1;
        double heights[COUNT];
        for (int x = 0; x < COUNT; x++) {
            heights[x] = round(round((double)x * count / (COUNT - 1)) * step);
        }
        assert_ok(terraces_smooth(heights, COUNT, 1));
        const double expected = count * step / (COUNT - 1);
        for (int x = 1; x < COUNT; x++) {
            assert_near(heights[x] - heights[x - 1], expected, expected / 8);
        }
    }
}

TEST(a_plateau_stays_level_and_a_cliff_stays_sheer) {
    double heights[COUNT];
    for (int x = 0; x < COUNT; x++) {
        heights[x] = x < 800 ? round(clamp(x / 10.0, 0, 10) + clamp(x / 10.0 - 50, 0, 10)) : 3;
    }
    assert_ok(terraces_smooth(heights, COUNT, 1));
    for (int x = 0; x < COUNT; x++) {
        const double level = x > 110 && x < 490 ? 10 : x > 610 && x < 799 ? 20 : x > 800 ? 3 : NAN;
        if (!isnan(level)) {
            assert_near(heights[x], level, 0.02);
        }
    }
}

TEST(three_levels_that_are_far_apart_are_cliffs) {
    double heights[300];
    for (int x = 0; x < 300; x++) {
        heights[x] = x - x % 100;
    }
    assert_ok(terraces_smooth(heights, 300, 1));
    for (int x = 0; x < 300; x += 100) {
        assert_near(heights[x + 1], x, 0.02);
        assert_near(heights[x + 98], x, 0.02);
    }
}

/* The curve and its slack may each take half a step, and the last blur two thirds of one. */
TEST(a_random_row_stays_close_to_its_levels) {
    random_stream random = {7};
    for (int trial = 0; trial < 2000; trial++) {
        const int count = 1 + random_below(&random, 60);
        const int calm = 3 + random_below(&random, 20);
        double measured[60] = {0};
        double heights[60];
        for (int x = 1; x < count; x++) {
            const int roll = random_below(&random, calm);
            measured[x] = measured[x - 1] + (roll < 3 ? roll - 1 : 0);
        }
        memcpy(heights, measured, sizeof heights);
        assert_ok(terraces_smooth(heights, count, 1));
        for (int x = 0; x < count; x++) {
            assert_near(heights[x], measured[x], 5.0 / 3);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_of_21_levels_has_the_slope_of_the_wave),
        cmocka_unit_test(a_straight_slope_stays_straight_at_any_number_of_levels),
        cmocka_unit_test(a_plateau_stays_level_and_a_cliff_stays_sheer),
        cmocka_unit_test(three_levels_that_are_far_apart_are_cliffs),
        cmocka_unit_test(a_random_row_stays_close_to_its_levels),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
