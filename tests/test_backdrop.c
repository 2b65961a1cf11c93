/* When backdrops are painted, kept and stretched, on OpenGL and on OpenGL ES. */
#include "render/backdrops.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"

enum { PATIENCE = 200 }; /* Any backdrop here is painted within so many hurried draws. */

typedef struct scene {
    const theme *theme;
    scree_terrain *terrain;
    backdrops held;
} scene;

static scene scene_create(void **state) {
    return (scene){&((canvas *)*state)->theme, .terrain = map_create(128, 64, 32, map_hills)};
}

static void scene_release(scene *scene) {
    backdrops_release(&scene->held);
    terrain_destroy(scene->terrain);
}

/* The view is high above the ground, so that it shows all of the backdrop. */
static viewport sky_view(int width, int height) {
    return (viewport){{2000, 1900}, 720, width, height};
}

/* Asks for a backdrop as a draw does, and returns whether it was painted for this size. */
static bool gets_exact(scene *scene, int width, int height, bool hurried) {
    const viewport view = sky_view(width, height);
    const backdrop *chosen = NULL;
    assert_ok(
        backdrops_choose(&scene->held, scene->theme, scene->terrain, &view, hurried, &chosen));
    require(backdrop_is_painted(chosen));
    return chosen->view_width == width && chosen->view_height == height;
}

static terrain_pass *renderer_for(const scene *scene, bool hurried) {
    terrain_pass *made = NULL;
    assert_ok(renderer_create(scene->terrain, scene->theme, &made));
    renderer_set_hurried(made, hurried);
    return made;
}

/* Draws a view, and returns how far it is from the expected picture. */
static int difference_from(const picture *expected, terrain_pass *renderer, viewport view) {
    picture shot = canvas_draw(renderer, view, 0.3, RENDER_LIVE);
    const int difference = picture_difference(expected, &shot);
    free(shot.rgba);
    return difference;
}

TEST(a_hurried_resize_paints_nothing_until_the_size_settles_and_then_a_little_in_each_draw) {
    scene scene = scene_create(state);
    require(gets_exact(&scene, 320, 180, true));
    for (int step = 1; step < 80; step++) {
        require(!gets_exact(&scene, 320 + 4 * step, 180 + step, true));
        require(!gets_exact(&scene, 320 + 4 * step, 180 + step, true));
    }
    check(scene.held.paints, ==, 1);
    int draws = 0;
    while (!gets_exact(&scene, 1280, 720, true)) {
        check(++draws, <, PATIENCE);
    }
    check(draws, >, SETTLED_DRAWS + 5);
    check(scene.held.paints, ==, 2);
    scene_release(&scene);
}

static void add_unpainted_facade(scree_terrain *terrain) {
    layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    layer *added = &stack->items[stack->count];
    *added = layer_plain_material(stack->count++);
    layer_set_name(added, "facade");
    assert_ok(terrain_create_mask(terrain, 1, &added->mask));
}

TEST(a_second_facade_raises_a_skyline_which_is_the_same_however_it_is_painted) {
    scene scene = scene_create(state);
    terrain_pass *exact = renderer_for(&scene, false), *hurried = renderer_for(&scene, true);
    const viewport view = sky_view(701, 397);
    picture ridges = canvas_draw(exact, view, 0.3, RENDER_LIVE);
    add_unpainted_facade(scene.terrain);
    check(difference_from(&ridges, exact, view), ==, 0);
    add_unpainted_facade(scene.terrain);
    picture towers = canvas_draw(exact, view, 0.3, RENDER_LIVE);
    check(picture_difference(&ridges, &towers), >, 50);
    free(canvas_draw(hurried, sky_view(3, 2), 0, RENDER_LIVE).rgba);
    free(canvas_draw(hurried, sky_view(320, 200), 0, RENDER_LIVE).rgba);
    for (int draws = 0; difference_from(&towers, hurried, view) > 0; draws++) {
        check(draws, <, PATIENCE);
    }
    free(ridges.rgba);
    free(towers.rgba);
    renderer_destroy(exact);
    renderer_destroy(hurried);
    scene_release(&scene);
}

TEST(a_backdrop_painted_over_many_draws_gives_the_same_picture_as_one_painted_at_once) {
    scene scene = scene_create(state);
    terrain_pass *exact = renderer_for(&scene, false), *hurried = renderer_for(&scene, true);
    const viewport view = sky_view(701, 397);
    picture expected = canvas_draw(exact, view, 0.3, RENDER_LIVE);
    free(canvas_draw(hurried, sky_view(320, 200), 0, RENDER_LIVE).rgba);
    int draws = 0;
    while (difference_from(&expected, hurried, view) > 0) {
        check(++draws, <, PATIENCE);
    }
    check(draws, >, SETTLED_DRAWS);
    free(expected.rgba);
    renderer_destroy(exact);
    renderer_destroy(hurried);
    scene_release(&scene);
}

TEST(stretched_tiles_match_the_reference_shader) {
    scene scene = scene_create(state);
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    terrain_pass *renderer = renderer_for(&scene, true);
    free(canvas_draw(renderer, sky_view(640, 360), 0, RENDER_LIVE).rgba);
    const size_t bytes = renderer_stats(renderer).texture_bytes;
    /* Simple ratios are the ones that could put a pixel's centre on a border between texels. */
    const int simple[][2] = {{320, 180}, {960, 540}, {1280, 720}, {480, 270}, {641, 359}, {1, 1}};
    for (int i = 0; i < 24; i++) {
        viewport view = sky_view(0, 0);
        view.width = i < COUNT_OF(simple) ? simple[i][0] : 40 + random_below(&random, 1000);
        view.height = i < COUNT_OF(simple) ? simple[i][1] : 40 + random_below(&random, 700);
        view.centre.x = random_between(&random, -40000, -4000);
        view.centre.y = random_between(&random, 500, 4000);
        picture reference = canvas_draw(renderer, view, 0.3, RENDER_REFERENCE);
        check(difference_from(&reference, renderer, view), <=, 2);
        free(reference.rgba);
    }
    check(renderer_stats(renderer).texture_bytes, ==, bytes);
    renderer_destroy(renderer);
    scene_release(&scene);
}

TEST(the_twinkles_of_a_stretched_backdrop_lie_inside_the_view) {
    theme starry = ((canvas *)*state)->theme;
    starry.sky.stars = theme_limits.stars.most;
    scene scene = scene_create(state);
    scene.theme = &starry;
    require(gets_exact(&scene, 320, 180, true));
    for (int side = 100; side < 8000; side += 37) {
        require(!gets_exact(&scene, side, side, true));
        const twinkles *placed = &scene.held.on_screen->backdrop.twinkles;
        check(placed->count, >, 0);
        for (int i = 0; i < placed->count; i++) {
            check(placed->areas[i].x1, <=, side);
            check(placed->areas[i].y1, <=, side);
        }
    }
    scene_release(&scene);
}

TEST(a_picture_is_the_same_in_bands_of_one_row_as_whole) {
    enum { WIDTH = 203, HEIGHT = 117, BYTES = WIDTH * HEIGHT * 4 };
    theme starry = ((canvas *)*state)->theme;
    starry.sky.stars = theme_limits.stars.most;
    uint8_t *whole = calloc(2, BYTES), *banded = calloc(2, BYTES);
    require(whole);
    require(banded);
    twinkles found;
    require(backdrop_paint_sky(&starry.sky, WIDTH, HEIGHT, whole, WIDTH, &found));
    require(backdrop_paint_ridge(&starry.ridges[0].strip, WIDTH, HEIGHT, whole + BYTES));
    for (int y = 0; y < HEIGHT; y++) {
        backdrop_band band = {WIDTH, HEIGHT, y, y + 1, banded + (ptrdiff_t)y * WIDTH * 4, WIDTH};
        require(backdrop_paint_sky_band(&starry.sky, &found, &band));
        band.rgba += BYTES;
        require(backdrop_paint_ridge_band(&starry.ridges[0].strip, &band));
    }
    assert_memory_equal(whole, banded, (size_t)2 * BYTES);
    free(whole);
    free(banded);
}

TEST(a_stretched_picture_is_close_to_the_exact_one) {
    scene scene = scene_create(state);
    terrain_pass *exact = renderer_for(&scene, false), *hurried = renderer_for(&scene, true);
    free(canvas_draw(hurried, sky_view(400, 225), 0, RENDER_LIVE).rgba);
    picture expected = canvas_draw(exact, sky_view(592, 333), 0, RENDER_LIVE);
    picture stretched = canvas_draw(hurried, sky_view(592, 333), 0, RENDER_LIVE);
    double sum = 0;
    for (int i = 0; i < 592 * 333 * 4; i++) {
        sum += abs(expected.rgba[i] - stretched.rgba[i]);
    }
    assert_between(sum / (592 * 333 * 3), 0.01, 2);
    free(expected.rgba);
    free(stretched.rgba);
    renderer_destroy(exact);
    renderer_destroy(hurried);
    scene_release(&scene);
}

TEST(an_unhurried_resize_is_stretched_from_its_third_step_until_a_size_repeats) {
    for (int steady_views = 0; steady_views <= 1; steady_views++) {
        scene scene = scene_create(state);
        for (int step = 0; step < 50; step++) {
            for (int i = 0; i < 2 * steady_views; i++) {
                require(gets_exact(&scene, 64, 64, false));
            }
            check(gets_exact(&scene, 320 + step, 180, false), ==, step < 2);
        }
        require(gets_exact(&scene, 320 + 49, 180, false));
        check(scene.held.paints, ==, 3 + steady_views);
        scene_release(&scene);
    }
}

TEST(views_of_several_sizes_are_each_painted_once) {
    for (int hurried = 0; hurried <= 1; hurried++) {
        scene scene = scene_create(state);
        for (int frame = 0; frame < PATIENCE; frame++) {
            for (int i = 1; i <= MAX_BACKDROPS; i++) {
                const bool exact = gets_exact(&scene, 80 * i, 50 * i, hurried);
                require(exact || frame < (hurried ? PATIENCE / 2 : 1));
            }
        }
        check(scene.held.paints, ==, MAX_BACKDROPS);
        scene_release(&scene);
    }
}

TEST(a_backdrop_that_has_gone_out_of_use_is_freed) {
    for (int hurried = 0; hurried <= 1; hurried++) {
        scene scene = scene_create(state);
        require(gets_exact(&scene, 320, 180, hurried));
        const size_t bytes = backdrops_texture_bytes(&scene.held);
        for (int draw = 0; draw < 3 * PATIENCE; draw++) {
            gets_exact(&scene, 320, draw / PATIENCE == 1 ? 90 : 180, hurried);
        }
        check(scene.held.paints, ==, 3);
        check(backdrops_texture_bytes(&scene.held), ==, bytes);
        scene_release(&scene);
    }
}

TEST(screenshots_are_exact_and_never_make_the_window_repaint) {
    scene scene = scene_create(state);
    require(gets_exact(&scene, 320, 180, true));
    require(gets_exact(&scene, 320, 180, false));
    check(scene.held.paints, ==, 1);
    for (int shot = 0; shot < 100; shot++) {
        require(gets_exact(&scene, 100 + shot / 10, 60, false));
    }
    require(gets_exact(&scene, 320, 180, true));
    check(scene.held.paints, ==, 11);
    scene_release(&scene);
}

TEST(a_screenshot_finishes_the_backdrop_that_the_window_has_started) {
    scene scene = scene_create(state);
    require(gets_exact(&scene, 320, 180, true));
    for (int draw = 0; draw <= SETTLED_DRAWS; draw++) {
        require(!gets_exact(&scene, 640, 360, true));
    }
    check(scene.held.paints, ==, 2);
    require(gets_exact(&scene, 640, 360, false));
    require(gets_exact(&scene, 640, 360, true));
    check(scene.held.paints, ==, 2);
    scene_release(&scene);
}

TEST(a_backdrop_too_small_to_stretch_is_replaced_at_once) {
    scene scene = scene_create(state);
    require(gets_exact(&scene, 2, 2, true));
    require(gets_exact(&scene, 320, 180, true));
    scene_release(&scene);
}

TEST(a_view_too_large_for_the_driver_is_refused_and_the_others_carry_on) {
    scene scene = scene_create(state);
    require(gets_exact(&scene, 320, 180, false));
    const size_t bytes = backdrops_texture_bytes(&scene.held);
    viewport view = sky_view(320, 0);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &view.height);
    const backdrop *chosen = NULL;
    check(backdrops_choose(&scene.held, scene.theme, scene.terrain, &view, false, &chosen).code, ==,
          SCREE_TOO_LARGE);
    check(backdrops_texture_bytes(&scene.held), ==, bytes);
    require(gets_exact(&scene, 320, 180, false));
    check(scene.held.paints, ==, 1);
    scene_release(&scene);
}

static int canvas_open_es(void **state) {
    canvas_open(state);
    canvas *opened = *state;
    offscreen_close(opened->context);
    assert_ok(offscreen_open(OFFSCREEN_GLES, &opened->context));
    return 0;
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_hurried_resize_paints_nothing_until_the_size_settles_and_then_a_little_in_each_draw),
        cmocka_unit_test(
            a_backdrop_painted_over_many_draws_gives_the_same_picture_as_one_painted_at_once),
        cmocka_unit_test(a_second_facade_raises_a_skyline_which_is_the_same_however_it_is_painted),
        cmocka_unit_test(stretched_tiles_match_the_reference_shader),
        cmocka_unit_test(the_twinkles_of_a_stretched_backdrop_lie_inside_the_view),
        cmocka_unit_test(a_picture_is_the_same_in_bands_of_one_row_as_whole),
        cmocka_unit_test(a_stretched_picture_is_close_to_the_exact_one),
        cmocka_unit_test(an_unhurried_resize_is_stretched_from_its_third_step_until_a_size_repeats),
        cmocka_unit_test(views_of_several_sizes_are_each_painted_once),
        cmocka_unit_test(a_backdrop_that_has_gone_out_of_use_is_freed),
        cmocka_unit_test(screenshots_are_exact_and_never_make_the_window_repaint),
        cmocka_unit_test(a_screenshot_finishes_the_backdrop_that_the_window_has_started),
        cmocka_unit_test(a_backdrop_too_small_to_stretch_is_replaced_at_once),
        cmocka_unit_test(a_view_too_large_for_the_driver_is_refused_and_the_others_carry_on),
    };
    const int failures = RUN_TESTS(tests, canvas_open, canvas_close);
    return failures + RUN_TESTS(tests, canvas_open_es, canvas_close);
}
