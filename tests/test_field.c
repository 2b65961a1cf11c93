/* The field, the rays that are cast through it, and the surface that a brush leaves in it. */
#include "terrain/field.h"
#include "tests/support/maps.h"

TEST(the_field_is_the_cubic_b_spline_of_the_texels) {
    scree_terrain *terrain = map_create(37, 21, 24, map_noise);
    random_stream random = {2};
    for (int i = 0; i < 2000; i++) {
        const vec at = {random_between(&random, -200, 1100), random_between(&random, -200, 700)};
        assert_near(field_sample(terrain, at), map_reference_field(terrain, at), 1e-12);
        const vec steps[] = {{1e-3, 0}, {0, 1e-3}};
        for (int axis = 0; axis < 2; axis++) {
            const double change = map_reference_field(terrain, vec_add(at, steps[axis])) -
                                  map_reference_field(terrain, vec_sub(at, steps[axis]));
            assert_near(2 * vec_dot(field_gradient(terrain, at), steps[axis]), change, 1e-10);
        }
    }
    terrain_destroy(terrain);
}

TEST(a_point_exactly_on_the_threshold_is_ground) {
    scree_terrain *terrain = map_create(64, 64, 32, map_flat);
    for (int x = 0; x < 2000; x += 7) {
        require(field_is_ground(terrain, (vec){x + 0.3, FLAT_HEIGHT}));
        require(!field_is_ground(terrain, (vec){x + 0.3, FLAT_HEIGHT + 1e-6}));
    }
    terrain_destroy(terrain);
}

static int one_wall(int x, int y) {
    (void)y;
    return x == 700 ? 255 : 0;
}

TEST(a_ray_leaps_over_empty_chunks_but_not_over_a_thin_wall) {
    scree_terrain *terrain = map_create(1024, 64, 32, one_wall);
    /* The kernel 2/3 - d^2 + d^3/2 is 1/2 at this d. */
    const double face = (700.5 - 0.46590) * 32;
    for (int i = 0; i < 100; i++) {
        const field_hit hit = field_raycast(terrain, (vec){i * 13.7, 900}, (vec){32000, 1000 + i});
        require(hit.hit);
        assert_near(hit.point.x, face, 0.01);
        assert_near(hit.normal.x, -1, 1e-9);
    }
    require(!field_raycast(terrain, (vec){0, 900}, (vec){face - 1, 900}).hit);
    const field_hit inside = field_raycast(terrain, (vec){face + 5, 900}, (vec){0, 0});
    require(inside.hit);
    check(inside.point.x, ==, face + 5);
    terrain_destroy(terrain);
}

TEST(a_dug_capsule_has_the_radius_asked_for) {
    random_stream random = {3};
    for (int i = 0; i < 40; i++) {
        scree_terrain *terrain = map_create(64, 64, 32, map_solid);
        const vec from = {random_between(&random, 900, 1100), random_between(&random, 900, 1100)};
        const capsule shape = {from, vec_along(from, vec_from_angle(i), i % 2 * 400),
                               random_between(&random, 64, 300)};
        assert_ok(brush_capsule(terrain, BRUSH_DIG, shape));
        for (int ray = 0; ray < 50; ray++) {
            const field_hit hit =
                field_raycast(terrain, from, vec_along(from, vec_from_angle(ray), 1000));
            assert_near(segment_distance(hit.point, shape.from, shape.to), shape.radius, 3.2);
        }
        terrain_destroy(terrain);
    }
}

TEST(a_filled_line_one_texel_thick_is_unbroken_at_any_angle) {
    for (int i = 0; i < 40; i++) {
        scree_terrain *terrain = NULL;
        assert_ok(terrain_create(64, 64, 32, &terrain));
        const vec from = {1024 + i * 0.8, 1024};
        const vec to = vec_along(from, vec_from_angle(i * PI / 20), 800);
        assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){from, to, 16}));
        for (int along = 5; along < 95; along++) {
            require(field_is_ground(terrain, vec_lerp(from, to, along / 100.0)));
        }
        terrain_destroy(terrain);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_is_the_cubic_b_spline_of_the_texels),
        cmocka_unit_test(a_point_exactly_on_the_threshold_is_ground),
        cmocka_unit_test(a_ray_leaps_over_empty_chunks_but_not_over_a_thin_wall),
        cmocka_unit_test(a_dug_capsule_has_the_radius_asked_for),
        cmocka_unit_test(a_filled_line_one_texel_thick_is_unbroken_at_any_angle),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
