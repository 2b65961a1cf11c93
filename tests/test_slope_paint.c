/* Paint that is limited to some slopes: where it sticks, and how much work that takes. */
#include "terrain/edit/slope_stencil.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#define FAULTS SCREE_SOURCE "/tests/faults/"

/* The slope at one point, by casting a ray from it. */
static double slope_by_ray(const scree_terrain *terrain, vec point, double radius) {
    const bool near = vec_length(field_gradient(terrain, point)) * terrain->texel_size >= 0.08;
    if (!near && !dab_pick_floor(terrain, point, 2 * radius + 2 * terrain->texel_size, &point)) {
        return NAN;
    }
    return degrees(acos(clamp(field_normal(terrain, point, (vec){0, 1}).y, -1, 1)));
}

static int map_caves(int x, int y) {
    return clamp_int((int)(128 + 300 * (sin(x * 0.21) + sin(y * 0.17 + x * 0.05))), 0, 255);
}

/* Returns how many of a dab's texels differ from the rays, and counts them all in `total`. */
static int count_differences(const scree_terrain *terrain, int detail, dab touch, double least,
                             double most, int *total) {
    layer painted = {.detail = detail};
    slope_stencil stencil;
    assert_ok(terrain_create_mask(terrain, detail, &painted.mask));
    assert_ok(slope_stencil_create(terrain, &painted, &touch, least, most, &stencil));
    const rect area = stencil.allowed.area;
    int differences = 0;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const vec point = vec_scale((vec){x + 0.5, y + 0.5}, terrain->texel_size / detail);
            if (vec_distance(point, touch.centre) < touch.radius) {
                const double slope = slope_by_ray(terrain, point, touch.radius);
                differences +=
                    *patch_at(&stencil.allowed, x, y) != (slope >= least && slope <= most);
                ++*total;
            }
        }
    }
    free(stencil.allowed.texels);
    layer_release(&painted);
    return differences;
}

TEST(paint_sticks_where_a_ray_from_each_texel_finds_the_right_slope) {
    static map_shape *const shapes[] = {map_flat, map_hills, map_caves, map_noise};
    static const double limits[][2] = {{0, 30}, {20, 90}, {90, 180}, {0, 0}};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        int differences = 0, total = 0;
        for (int i = 0; i < 60; i++) {
            const double size = 4 << i % 5;
            scree_terrain *terrain = map_create(96, 64, size, shapes[shape]);
            const dab touch = {{(i * 37 % 100 - 1.7) * size, (i * 11 % 66 - 0.6) * size},
                               (1.3 + i * 7 % 19) * size,
                               0.5,
                               1};
            differences += count_differences(terrain, 1 << i % 3, touch, limits[i % 4][0],
                                             limits[i % 4][1], &total);
            terrain_destroy(terrain);
        }
        check(total, >, 50000);
        check(differences, <=, total / 1000.0);
    }
}

TEST(a_large_dab_samples_the_field_for_few_of_its_texels) {
    world fine;
    assert_ok(world_open(FAULTS "fine.scree", &(import_options){0}, &fine));
    for (int detail = 1; detail <= LAYER_FINEST_DETAIL; detail *= 2) {
        layer painted = {.detail = detail};
        slope_stencil stencil;
        assert_ok(terrain_create_mask(fine.terrain, detail, &painted.mask));
        assert_ok(slope_stencil_create(fine.terrain, &painted, &(dab){{1500, 500}, 1024, 0.5, 1}, 0,
                                       30, &stencil));
        check(stencil.samples, >, 0);
        check(stencil.samples, <, (double)rect_area(stencil.allowed.area) / 4);
        free(stencil.allowed.texels);
        layer_release(&painted);
    }
    world_release(&fine);
}

TEST(on_level_ground_a_limit_that_allows_it_changes_nothing) {
    const char *run = "(grep -v '%s' " FAULTS "slope_paint.txt; echo state) | scree " FAULTS
                      "fine.scree --headless --script -";
    const outcome limited = shell_ok(run, "^#"), unlimited = shell_ok(run, "^limit"),
                  bare = shell_ok(run, "^press");
    check(output_hash(&limited, 0, "terrain_hash"), ==, output_hash(&unlimited, 0, "terrain_hash"));
    check(output_hash(&limited, 0, "terrain_hash"), !=, output_hash(&bare, 0, "terrain_hash"));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paint_sticks_where_a_ray_from_each_texel_finds_the_right_slope),
        cmocka_unit_test(a_large_dab_samples_the_field_for_few_of_its_texels),
        SCRATCH_TEST(on_level_ground_a_limit_that_allows_it_changes_nothing),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
