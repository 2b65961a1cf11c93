/* What a page holds: its depth, its sunlight and its clearances. */
#include "render/page.h"
#include "tests/support/maps.h"

#define DISC_CENTRE ((vec){47.3, 48.6})
#define DISC_RADIUS 13.2

/* A gentle ramp, which the spline leaves almost as it is. */
static int disc(int x, int y) {
    return (int)clamp(128 + 30 * (DISC_RADIUS - vec_distance((vec){x, y}, DISC_CENTRE)), 0, 255);
}

static int blobs(int x, int y) {
    return (int)clamp(128 + 400 * sin(x * 0.21 + sin(y * 0.13)) * cos(y * 0.17), 0, 255);
}

static map_shape *const shapes[] = {blobs, map_noise, map_barely, map_checkerboard, map_hills};

TEST(the_depth_is_the_distance_to_the_surface) {
    scree_terrain *terrain = map_create(96, 96, 32, disc);
    for (int reach = 3; reach <= PAGE_MAX_REACH; reach++) {
        page built;
        page_build(&built, terrain, 0, 1, 1, reach);
        for (int y = 0; y <= PAGE_CELLS; y++) {
            for (int x = 0; x <= PAGE_CELLS; x++) {
                const double inside =
                    DISC_RADIUS - vec_distance((vec){32 + x, 32 + y}, DISC_CENTRE);
                assert_near((built.depth[y][x] - 127.5) / 127.5 * reach,
                            clamp(inside, -reach, reach), 0.1 + reach / 127.5);
            }
        }
    }
    terrain_destroy(terrain);
}

TEST(the_sunlight_is_how_squarely_the_surface_faces_the_sun) {
    scree_terrain *terrain = map_create(96, 96, 32, disc);
    page built;
    page_build(&built, terrain, 0, 1, 1, 6);
    for (int degree = 0; degree < 360; degree += 5) {
        const vec on_surface = vec_along(DISC_CENTRE, vec_from_angle(radians(degree)), DISC_RADIUS);
        const int x = floor_int(on_surface.x);
        const int y = floor_int(on_surface.y);
        const vec outwards = vec_unit(vec_sub((vec){x, y}, DISC_CENTRE), (vec){0, 0});
        assert_near(built.sunlight[y - 32][x - 32],
                    127.5 + 127.5 * vec_dot(outwards, (vec){-0.37, 0.93}), 6);
    }
    terrain_destroy(terrain);
}

TEST(neighbouring_pages_agree_exactly_along_their_border) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        scree_terrain *terrain = map_create(201, 157, 32, shapes[i]);
        for (int reach = 1; reach <= PAGE_MAX_REACH; reach++) {
            const int level = reach % 3;
            const int column = reach % 2 - 1;
            page here;
            page right;
            page above;
            page_build(&here, terrain, level, column, 0, reach);
            page_build(&right, terrain, level, column + 1, 0, reach);
            page_build(&above, terrain, level, column, 1, reach);
            for (int k = 0; k <= PAGE_CELLS; k++) {
                check(here.depth[k][PAGE_CELLS], ==, right.depth[k][0]);
                check(here.sunlight[k][PAGE_CELLS], ==, right.sunlight[k][0]);
                check(here.depth[PAGE_CELLS][k], ==, above.depth[0][k]);
                check(here.sunlight[PAGE_CELLS][k], ==, above.sunlight[0][k]);
            }
        }
        terrain_destroy(terrain);
    }
}

/* Checks a clearance against the shader's estimate of the distance at a point, in cells. */
static void check_clearance(const scree_terrain *terrain, vec cell, double clearance) {
    const vec at = vec_scale(vec_add(cell, (vec){0.5, 0.5}), terrain->texel_size);
    const double step = 1e-4 * terrain->texel_size;
    const double value = map_reference_field(terrain, at);
    const vec slope = {(map_reference_field(terrain, (vec){at.x + step, at.y}) - value) / 1e-4,
                       (map_reference_field(terrain, (vec){at.x, at.y + step}) - value) / 1e-4};
    const double excess = clearance > 0 ? value - 0.5 : 0.5 - value;
    check(0.999 * fabs(clearance) * vec_length(slope), <=, excess);
}

TEST(no_point_is_nearer_to_the_surface_than_its_clearance) {
    random_stream random = {1};
    int bounded = 0;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        scree_terrain *terrain = map_create(40, 40, 32, shapes[i]);
        page built;
        page_build(&built, terrain, 0, 0, 0, 6);
        for (int k = 0; k < 2 * PAGE_CELLS * PAGE_CELLS; k++) {
            const int x = k % PAGE_CELLS;
            const int y = k / PAGE_CELLS % PAGE_CELLS;
            const vec within = {random_between(&random, 0, 1), random_between(&random, 0, 1)};
            const double size = random_between(&random, 0, 0.5);
            const box part = {fmax(within.x - size, 0), fmax(within.y - size / 3, 0),
                              fmin(within.x + size, 1), fmin(within.y + size / 3, 1)};
            const double clearances[] = {(double)built.clearance[y][x] / CLEARANCE_STEPS,
                                         page_clearance_within(&built.density, x, y, part)};
            for (int j = 0; j < COUNT_OF(clearances); j++) {
                if (clearances[j] != 0) {
                    check_clearance(terrain, vec_add((vec){x, y}, within), clearances[j]);
                    bounded++;
                }
            }
        }
        terrain_destroy(terrain);
    }
    check(bounded, >, 8000);
}

TEST(a_stored_clearance_is_that_of_the_whole_cell) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        scree_terrain *terrain = map_create(40, 40, 32, shapes[i]);
        page built;
        page_build(&built, terrain, 0, 0, 0, 6);
        for (int y = 0; y < PAGE_CELLS; y++) {
            for (int x = 0; x < PAGE_CELLS; x++) {
                const double whole = page_clearance_within(&built.density, x, y, (box){0, 0, 1, 1});
                assert_near(built.clearance[y][x],
                            clamp(whole * CLEARANCE_STEPS, -INT8_MAX, INT8_MAX), 1.01);
            }
        }
        terrain_destroy(terrain);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_depth_is_the_distance_to_the_surface),
        cmocka_unit_test(the_sunlight_is_how_squarely_the_surface_faces_the_sun),
        cmocka_unit_test(neighbouring_pages_agree_exactly_along_their_border),
        cmocka_unit_test(no_point_is_nearer_to_the_surface_than_its_clearance),
        cmocka_unit_test(a_stored_clearance_is_that_of_the_whole_cell),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
