/* Water in the terrain pass. */
#include "terrain/flow/water.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"

enum { WIDTH = 320, HEIGHT = 180 };

static int basin(int x, int y) {
    return y < 8 || (y < 24 && (x < 8 || x >= 56)) ? 255 : 0;
}

static int change_at(const picture *dry, const picture *wet, int x, int y) {
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += abs(picture_at(wet, x, y)[i] - picture_at(dry, x, y)[i]);
    }
    return sum;
}

TEST(a_still_surface_is_flat_and_at_its_level_and_the_ground_stays_dry) {
    static const double sizes[] = {4, 32, 128};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const double size = sizes[i];
        scree_terrain *terrain = map_create(64, 40, size, basin);
        terrain_pass *renderer;
        assert_ok(renderer_create(terrain, &((canvas *)*state)->theme, &renderer));
        /* A texel is 5 pixels, and the level lies 0.3 of a pixel into row 83 from the top. */
        const viewport view = {{32 * size, 16 * size}, 36 * size, WIDTH, HEIGHT};
        const picture dry = canvas_draw(renderer, view, 0, RENDER_LIVE);
        assert_ok(water_fill_basin(terrain, view.centre, (16 + 6.7 / 5) * size, INFINITY, NULL));
        const picture wet = canvas_draw(renderer, view, 0, RENDER_LIVE);
        for (int x = 42; x < 278; x++) {
            check(change_at(&dry, &wet, x, 81), <=, 3);
            check(change_at(&dry, &wet, x, 84), >, 25);
            check(change_at(&dry, &wet, x, 127), >, 25);
            check(change_at(&dry, &wet, x, 133), <=, 3);
        }
        check(change_at(&dry, &wet, 37, 100), <=, 3);
        free(dry.rgba);
        free(wet.rgba);
        renderer_destroy(renderer);
        terrain_destroy(terrain);
    }
}

TEST(the_classes_draw_moving_water_as_the_reference_does) {
    scree_terrain *terrain = map_create(64, 40, 32, basin);
    terrain_pass *renderer;
    assert_ok(renderer_create(terrain, &((canvas *)*state)->theme, &renderer));
    assert_ok(water_add(terrain, (vec){200, 950}, 200));
    const viewport view = {{600, 600}, 900, WIDTH, HEIGHT};
    int submerged = 0;
    for (int round = 0; round < 5; round++) {
        const picture live = canvas_draw(renderer, view, 1, RENDER_LIVE);
        const picture reference = canvas_draw(renderer, view, 1, RENDER_REFERENCE);
        const picture paged = canvas_draw(renderer, view, 1, RENDER_PAGED);
        check(picture_difference(&live, &reference), <=, 2);
        double total = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            total += change_at(&live, &paged, i % WIDTH, i / WIDTH) / 3.0;
        }
        check(total / (WIDTH * HEIGHT), <, 1.5);
        const tiling *tiles = renderer_tiling(renderer);
        for (const tile_rect *each = tiles->rects.items;
             each < tiles->rects.items + tiles->rects.count; each++) {
            const rect *area = &each->pixels;
            submerged += each->style.is_submerged;
            if (each->style.is_submerged) {
                check(change_at(&live, &paged, (area->x0 + area->x1) / 2,
                                HEIGHT - 1 - (area->y0 + area->y1) / 2),
                      <=, 24);
            }
        }
        free(live.rgba);
        free(reference.rgba);
        free(paged.rgba);
        /* The last round is of a deep, calm lake. */
        if (round == 3) {
            assert_ok(water_add(terrain, (vec){600, 700}, 400));
        }
        for (int tick = 0; tick < (round == 3 ? 4800 : 120); tick++) {
            assert_ok(water_tick(terrain));
        }
    }
    check(submerged, >, 0);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_surface_is_flat_and_at_its_level_and_the_ground_stays_dry),
        cmocka_unit_test(the_classes_draw_moving_water_as_the_reference_does),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
