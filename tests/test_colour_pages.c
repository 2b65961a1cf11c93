/* Colour pages, compared with the live pass in stills and in motion. */
#include "app/game/preset_worlds.h"
#include "app/view/layer_textures.h"
#include "render/colour_pages.h"
#include "terrain/edit/crater.h"
#include "terrain/edit/wall.h"
#include "terrain/flow/water.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"

#define ROUNDING 0.5 /* Filtering in 8 bits is off by about half a step, even on a flat wall. */
enum { WIDTH = 320, HEIGHT = 180 };

/* A world with two renderers, so that the live one shares nothing with the one under test. */
typedef struct pair {
    scree_terrain *terrain;
    theme theme;
    terrain_pass *paged, *live;
    layer_textures textures[2];
} pair;

static pair *pair_on(void **state, scree_terrain *terrain) {
    pair *made = calloc(1, sizeof *made);
    require(made);
    made->terrain = terrain;
    /* Water is in no page, and a far view lays it over the pages more coarsely than the live pass
     * draws it. */
    assert_ok(
        water_remove(terrain, (vec){0, 0}, vec_length(box_corner(terrain_bounds(terrain), 2))));
    /* A soft picture may be read unfiltered, which would differ by a texel between two lattices. */
    made->theme = ((canvas *)*state)->theme;
    made->theme.soft_ground = false;
    assert_ok(renderer_create(terrain, &made->theme, &made->paged));
    assert_ok(renderer_create(terrain, &made->theme, &made->live));
    return made;
}

static void pair_end(pair *both) {
    layer_textures_release(&both->textures[0]);
    layer_textures_release(&both->textures[1]);
    renderer_destroy(both->paged);
    renderer_destroy(both->live);
    terrain_destroy(both->terrain);
    free(both);
}

static scree_terrain *generated(gen_kind kind, int width, int height) {
    recipe wanted = recipe_default(kind);
    wanted.values[GEN_WIDTH] = width;
    wanted.values[GEN_HEIGHT] = height;
    world made;
    assert_ok(preset_world_generate(&wanted, &made));
    return made.terrain;
}

static void draw_both(pair *both, viewport view, picture *paged, picture *live) {
    assert_ok(layer_textures_update(&both->textures[0], both->terrain, both->paged, false));
    assert_ok(layer_textures_update(&both->textures[1], both->terrain, both->live, false));
    *paged = canvas_draw(both->paged, view, 0, RENDER_PAGED);
    *live = canvas_draw(both->live, view, 0, RENDER_LIVE);
}

/* In steps of colour. The last leaves out what mere resampling explains: it is how far a pixel lies
 * outside the range of the live pixels around it, so a seam, a hole or a stale page shows in it. */
typedef struct mismatch {
    double mean;
    int greatest, beyond_neighbours;
} mismatch;

static int beyond_neighbours(const picture *live, int x, int y, int channel, int value) {
    int least = 255, most = 0;
    for (int i = 0; i < 25; i++) {
        const int near = picture_at(live, x + i % 5 - 2, y + i / 5 - 2)[channel];
        least = min_int(least, near);
        most = max_int(most, near);
    }
    return max_int(least - value, value - most);
}

static mismatch compare(pair *both, viewport view) {
    picture paged, live;
    draw_both(both, view, &paged, &live);
    mismatch found = {.greatest = picture_difference(&paged, &live)};
    const rect inner = {2, 2, view.width - 2, view.height - 2};
    for (int i = 0; i < view.width * view.height * 4; i++) {
        const int x = i / 4 % view.width, y = i / 4 / view.width;
        const int difference = abs(paged.rgba[i] - live.rgba[i]);
        found.mean += difference / (3.0 * view.width * view.height);
        if (difference > found.beyond_neighbours && rect_contains(inner, x, y)) {
            found.beyond_neighbours = max_int(found.beyond_neighbours,
                                              beyond_neighbours(&live, x, y, i % 4, paged.rgba[i]));
        }
    }
    free(paged.rgba);
    free(live.rgba);
    return found;
}

static vec start_of(const scree_terrain *terrain) {
    const course *flags = &terrain->layout.course;
    return flags->checkpoints[flags->checkpoint_count / 2];
}

static scree_terrain *world_number(int index) {
    static const gen_kind kinds[] = {GEN_CAVES, GEN_CITY, GEN_ISLANDS};
    return index < COUNT_OF(kinds) ? generated(kinds[index], 512, 256) : map_default_level();
}
enum { WORLDS = 4 };

static int baked_by(terrain_pass *renderer, viewport view) {
    free(canvas_draw(renderer, view, 0, RENDER_PAGED).rgba);
    return renderer_stats(renderer).baked_pages;
}

/* The view is 720 pixels high, where live tiles are as wide as baked ones and so bend the strata
 * alike. */
TEST(a_first_picture_is_the_live_one_at_any_zoom) {
    for (int i = 0; i < WORLDS; i++) {
        pair *both = pair_on(state, world_number(i));
        const vec start = start_of(both->terrain);
        assert_ok(crater_make(both->terrain, BRUSH_DIG, start, 60));
        for (int height = 180; height < 100000; height *= 4) {
            const mismatch found = compare(both, (viewport){start, height, WIDTH, 720});
            check(found.mean, <, 0.1);
            check(found.beyond_neighbours, <=, 12);
        }
        pair_end(both);
    }
}

/* Returns how far the live picture changes when the view moves by half a pixel each way. */
static double change_in_half_a_pixel(pair *both, viewport view) {
    picture here = canvas_draw(both->live, view, 0, RENDER_LIVE);
    view.centre = vec_along(view.centre, (vec){0.5, 0.5}, viewport_units_per_pixel(&view));
    picture there = canvas_draw(both->live, view, 0, RENDER_LIVE);
    double sum = 0;
    for (int i = 0; i < view.width * view.height * 4; i++) {
        sum += abs(here.rgba[i] - there.rgba[i]);
    }
    free(here.rgba);
    free(there.rgba);
    return sum / (3.0 * view.width * view.height);
}

/* Resampling the pages must change less than moving by half a pixel does, apart from rounding,
 * which is an independent error. It pans by fractions of a pixel, past both seams of the textures,
 * while it widens as at speed. */
static void assert_steady_in_motion(pair *both, int frames) {
    const vec start = start_of(both->terrain);
    for (int i = 0; i < frames; i++) {
        const double share = (double)i / frames;
        const viewport view = {vec_add(start, (vec){523.7 * share, -301.3 * share * share}),
                               HEIGHT * (1 + 0.5 * share), WIDTH, HEIGHT};
        const mismatch found = compare(both, view);
        check(found.mean, <, hypot(change_in_half_a_pixel(both, view), ROUNDING));
        check(found.beyond_neighbours, <=, 40);
    }
}

TEST(nothing_tears_or_pops_while_the_view_moves) {
    for (int i = 0; i < WORLDS; i++) {
        pair *both = pair_on(state, world_number(i));
        assert_steady_in_motion(both, 40);
        pair_end(both);
    }
}

static void edit_at_random(scree_terrain *terrain, history *history, vec at, double size,
                           random_stream *random) {
    const layer *top = &terrain->layout.stacks[LAYER_MATERIAL].items[0];
    layout changed;
    switch (random_below(random, 7)) {
    case 0:
        assert_ok(crater_make(terrain, BRUSH_DIG, at, size));
        break;
    case 1:
        assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){at, at, size}));
        break;
    case 2:
        assert_ok(wall_paint(terrain, at, size, random_below(random, 2)));
        break;
    case 3:
        assert_ok(paint_mask(terrain, top, &(dab){at, size, 0.3, 1}, &PAINT_UNLIMITED,
                             random_below(random, 2)));
        break;
    case 4:
        changed = layout_retain(&terrain->layout);
        changed.stacks[LAYER_MATERIAL].items[0].tint = (uint32_t)random_below(random, 1 << 24);
        assert_ok(terrain_set_layout(terrain, &changed));
        break;
    default:
        history_undo(history);
    }
    history_commit(history);
}

/* Moving by whole pixels keeps the lattice on the screen's, so any stale pixel would show. */
TEST(every_edit_and_undo_shows_in_the_same_frame_even_if_made_out_of_sight) {
    static const double pixels[] = {2, 8, 20}; /* The last is so far away that edges are baked. */
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pair *both = pair_on(state, generated(GEN_CAVES, 512, 256));
        history *history = history_create(both->terrain, HISTORY_DEFAULT_BUDGET);
        const vec start = start_of(both->terrain);
        for (int turn = 0; turn < 50; turn++) {
            const vec centre = vec_along(start, (vec){turn % 4 * 23, turn % 3 * 17}, pixels[i]);
            const double across = random_between(&random, -200, 260);
            const vec at =
                vec_along(start, (vec){across, random_between(&random, -110, 150)}, pixels[i]);
            edit_at_random(both->terrain, history, at, random_between(&random, 30, 120), &random);
            check(compare(both, (viewport){centre, HEIGHT * pixels[i] + 1e-9, WIDTH, HEIGHT})
                      .beyond_neighbours,
                  <=, 12);
        }
        history_destroy(history);
        pair_end(both);
    }
}

TEST(only_what_comes_into_view_or_is_edited_is_baked) {
    pair *both = pair_on(state, map_create(256, 64, 32, map_hills));
    viewport view = {{3000, 600}, 720, 1280, 720};
    check(baked_by(both->paged, view), ==, 40 * 23);
    check(baked_by(both->paged, view), ==, 0);
    view.centre.x += COLOUR_PAGE_PIXELS;
    check(baked_by(both->paged, view), ==, 23);
    /* The brush changes 6 texels across, and the depth 6 more on each side. A page is a texel. */
    assert_ok(brush_capsule(both->terrain, BRUSH_DIG, (capsule){{3072, 600}, {3072, 600}, 48}));
    assert_between(baked_by(both->paged, view), 1, 22 * 22);
    assert_ok(brush_capsule(both->terrain, BRUSH_DIG, (capsule){{6000, 600}, {6000, 600}, 48}));
    check(baked_by(both->paged, view), ==, 0);
    pair_end(both);
}

TEST(views_that_take_turns_keep_their_own_pages_and_give_them_back) {
    pair *both = pair_on(state, map_create(256, 64, 32, map_hills));
    const viewport views[] = {
        {{3000, 600}, 720, 160, 90}, {{5000, 600}, 720, 160, 90}, {{4000, 1000}, 4000, 100, 50}};
    baked_by(both->paged, views[0]);
    const size_t alone = renderer_stats(both->paged).texture_bytes;
    for (int i = 0; i < 15 * COUNT_OF(views); i++) {
        const int baked = baked_by(both->paged, views[i % COUNT_OF(views)]);
        if (i >= 12 * COUNT_OF(views)) {
            check(baked, ==, 0);
        }
    }
    for (int i = 0; i < 600; i++) {
        baked_by(both->paged, views[0]);
    }
    check(renderer_stats(both->paged).texture_bytes, ==, alone);
    pair_end(both);
}

TEST(memory_depends_on_the_screen_alone) {
    pair *both = pair_on(state, generated(GEN_CAVES, 2048, 512));
    const vec start = start_of(both->terrain);
    baked_by(both->paged, (viewport){start, 720, WIDTH, HEIGHT});
    const size_t first = renderer_stats(both->paged).texture_bytes;
    for (int i = 0; i < 40; i++) {
        baked_by(both->paged,
                 (viewport){{start.x + i % 5 * 3000, start.y}, 90 * pow(1.22, i), WIDTH, HEIGHT});
        check(renderer_stats(both->paged).texture_bytes, ==, first);
    }
    pair_end(both);
}

TEST(a_hurried_far_view_builds_within_a_budget_and_becomes_exact) {
    pair *both = pair_on(state, generated(GEN_CAVES, 2048, 512));
    const viewport view = {{30000, 8000}, 16000, 1280, 720};
    assert_ok(layer_textures_update(&both->textures[0], both->terrain, both->paged, false));
    renderer_set_hurried(both->paged, true);
    int frames = 0;
    do {
        baked_by(both->paged, view);
        /* The view has over 450 pages of the terrain, and each takes three uploads, and one for
         * each mask. */
        check(renderer_stats(both->paged).uploads.calls, <,
              120 * (3 + both->terrain->layout.stacks[LAYER_MATERIAL].count));
        check(++frames, <, 40);
    } while (renderer_stats(both->paged).rough_pages > 0);
    check(frames, >, 1);
    const mismatch found = compare(both, view);
    check(renderer_stats(both->paged).baked_pages, ==, 0);
    check(found.beyond_neighbours, <=, 12);
    pair_end(both);
}

static int thin_lines(int x, int y) {
    (void)x;
    return y == 300 || y == 701 || y == 702 ? 255 : 0;
}

TEST(lines_one_and_two_texels_thick_are_drawn_at_one_texel_to_a_pixel_on_a_large_screen) {
    static const render_mode modes[] = {RENDER_PAGED, RENDER_LIVE, RENDER_MASK};
    pair *both = pair_on(state, map_create(1920, 1080, 32, thin_lines));
    const viewport view = {{960 * 32, 540 * 32}, 1080 * 32, 1920, 1080};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        picture shot = canvas_draw(both->paged, view, 0, modes[i]);
        for (int row = 300; row < 1080; row += 401) {
            const uint8_t *line = picture_at(&shot, 900, 1079 - row),
                          *air = picture_at(&shot, 900, 1079 - row + 4);
            check(abs(line[0] - air[0]) + abs(line[1] - air[1]) + abs(line[2] - air[2]), >, 60);
        }
        free(shot.rgba);
    }
    pair_end(both);
}

TEST(another_terrain_keeps_nothing_of_the_last) {
    pair *both = pair_on(state, map_create(256, 64, 32, map_hills));
    const viewport view = {{3000, 600}, 500, WIDTH, HEIGHT};
    compare(both, view);
    terrain_destroy(both->terrain);
    both->terrain = map_create(256, 64, 32, map_flat);
    renderer_set_terrain(both->paged, both->terrain);
    renderer_destroy(both->live);
    assert_ok(renderer_create(both->terrain, &both->theme, &both->live));
    check(compare(both, view).beyond_neighbours, <=, 12);
    pair_end(both);
}

/* These two replace the group's context, so they come last. */
static void assert_steady_in_new_context(void **state, offscreen_api api, int frames) {
    canvas *opened = *state;
    offscreen_close(opened->context);
    assert_ok(offscreen_open(api, &opened->context));
    pair *both = pair_on(state, world_number(0));
    assert_steady_in_motion(both, frames);
    pair_end(both);
}

TEST(pages_are_as_steady_on_opengl_es) {
    assert_steady_in_new_context(state, OFFSCREEN_GLES, 40);
}

/* Mesa reads these when a context is made. Other drivers ignore them, and are tested once more. */
TEST(pages_are_as_steady_on_a_second_driver) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_DRIVER", "softpipe", 1);
    assert_steady_in_new_context(state, OFFSCREEN_GL, 12);
    print_message("The second driver is %s.\n", glGetString(GL_RENDERER));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_picture_is_the_live_one_at_any_zoom),
        cmocka_unit_test(nothing_tears_or_pops_while_the_view_moves),
        cmocka_unit_test(every_edit_and_undo_shows_in_the_same_frame_even_if_made_out_of_sight),
        cmocka_unit_test(only_what_comes_into_view_or_is_edited_is_baked),
        cmocka_unit_test(views_that_take_turns_keep_their_own_pages_and_give_them_back),
        cmocka_unit_test(memory_depends_on_the_screen_alone),
        cmocka_unit_test(a_hurried_far_view_builds_within_a_budget_and_becomes_exact),
        cmocka_unit_test(
            lines_one_and_two_texels_thick_are_drawn_at_one_texel_to_a_pixel_on_a_large_screen),
        cmocka_unit_test(another_terrain_keeps_nothing_of_the_last),
        cmocka_unit_test(pages_are_as_steady_on_opengl_es),
        cmocka_unit_test(pages_are_as_steady_on_a_second_driver),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
