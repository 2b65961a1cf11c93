/* Water, as a host sees it. */
#include "tests/support/host.h"

#include <scree/flow.h>

static scree_water sample(const host *on, double x, double y) {
    scree_water found = {0};
    assert_ok(scree_water_sample(on->terrain, host_point(on, x, y), &found));
    return found;
}

static double square_texels(const host *on) {
    double volume = -1;
    assert_ok(scree_water_measure(on->terrain, &volume, NULL));
    return volume / (on->texel * on->texel);
}

TEST(water_falls_down_the_screen_and_lies_as_deep_as_its_area_says_in_any_units) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        host_floor(&on, 20, SCREE_NO_MATERIAL);
        assert_ok(scree_water_add(on.terrain, host_point(&on, 100, 60), 25 * on.texel));
        require(sample(&on, 100, 70).wet);
        for (int frame = 0; frame < 40 * 50; frame++) {
            assert_ok(scree_flow_step(on.terrain, 1.0 / 50, NULL));
        }
        const double area = radians(180) * 25 * 25;
        assert_near(square_texels(&on), area, 0.005 * area);
        assert_near(sample(&on, 30, 22).depth / on.texel, area / HOST_WIDTH - 2, 0.1);
        require(!sample(&on, 100, 70).wet);
        require(!sample(&on, 100, 10).wet);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(water_runs_off_an_open_edge) {
    const host on = host_open_with_edges(0, SCREE_EDGE_OPEN);
    host_floor(&on, 20, SCREE_NO_MATERIAL);
    assert_ok(scree_water_add(on.terrain, host_point(&on, 12, 28), 8 * on.texel));
    const double before = square_texels(&on);
    assert_ok(scree_flow_step(on.terrain, 10, NULL));
    check(square_texels(&on), <, 0.7 * before);
    scree_terrain_destroy(on.terrain);
}

TEST(bad_numbers_are_refused_by_name) {
    const host on = host_open(0);
    assert_refused(scree_flow_step(on.terrain, NAN, NULL), SCREE_BAD_ARGUMENT, "seconds");
    assert_refused(scree_water_add(on.terrain, (scree_vec){0, 0}, -1), SCREE_BAD_ARGUMENT,
                   "radius");
    assert_refused(scree_water_remove(NULL, (scree_vec){0, 0}, 1), SCREE_BAD_ARGUMENT, "terrain");
    scree_terrain_destroy(on.terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            water_falls_down_the_screen_and_lies_as_deep_as_its_area_says_in_any_units),
        cmocka_unit_test(water_runs_off_an_open_edge),
        cmocka_unit_test(bad_numbers_are_refused_by_name),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
