/* The terrain pass, through a real GL driver. */
#include "app/bench/baselines.h"
#include "render/material_baking.h"
#include "render/target.h"
#include "render/variants.h"
#include "terrain/edit/crater.h"
#include "terrain/edit/wall.h"
#include "terrain/field.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"

static void assert_tiles_cover_once(const tiling *tiling, viewport view) {
    int area = 0;
    for (int i = 0; i < tiling->rects.count; i++) {
        area +=
            rect_width(tiling->rects.items[i].pixels) * rect_height(tiling->rects.items[i].pixels);
    }
    assert_int_equal(area, view.width * view.height);
}

/* Fills the stack with materials of every mask detail, in random colours and blobs. */
static void paint_at_random(scree_terrain *terrain, terrain_pass *renderer, random_stream *random) {
    layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    const box frame = terrain_bounds(terrain);
    const size_t size = gl_texture_bytes(MATERIAL_SIDE, MATERIAL_SIDE, false);
    uint8_t *rgba = malloc(size);
    require(rgba);
    for (int i = 0; i < LAYERS_MAX; i++) {
        for (size_t j = 0; j < size; j++) {
            rgba[j] = (uint8_t)(hash_point(j % 4, i, (int)(j / 65536)) % 2 * 255);
        }
        assert_ok(renderer_set_material(renderer, i, rgba));
        if (i == stack->count) {
            stack->items[stack->count++].detail = 1 << i % 3;
            assert_ok(terrain_create_mask(terrain, stack->items[i].detail, &stack->items[i].mask));
        }
        for (int blob = 0; blob < 6; blob++) {
            const dab touch = {
                {random_between(random, 0, frame.x1), random_between(random, 0, frame.y1)},
                random_between(random, 1, 20) * terrain->texel_size,
                random_between(random, 0, 1),
                1};
            assert_ok(paint_mask(terrain, &stack->items[i], &touch, &PAINT_UNLIMITED, false));
        }
    }
    free(rgba);
}

TEST(the_specialised_tiles_match_the_reference_shader) {
    scree_terrain *terrains[] = {map_default_level(),
                                 map_create(67, 45, 32, map_noise),
                                 map_create(40, 40, 32, map_barely),
                                 map_create(40, 40, 7, map_checkerboard),
                                 map_create(300, 40, 128, map_hills),
                                 map_create(1, 1, 32, map_flat)};
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    int class_counts[TILE_CLASSES] = {0};
    /* Without filtering, two shaders may disagree about a pixel on the border of two texels. */
    theme filtered = ((canvas *)*state)->theme;
    filtered.soft_ground = false;
    for (int map = 0; map < COUNT_OF(terrains); map++) {
        terrain_pass *renderer = NULL;
        assert_ok(renderer_create(terrains[map], &filtered, &renderer));
        renderer_use_lighting(renderer, map < 2 ? LIGHTING_ON : LIGHTING_OFF);
        const box frame = terrain_bounds(terrains[map]);
        if (map % 2 == 0) {
            paint_at_random(terrains[map], renderer, &random);
        }
        for (int i = 0; i < (map == 0 ? 40 : 8); i++) {
            const double x = random_between(&random, -100, frame.x1 + 100);
            const vec on_ground =
                field_raycast(terrains[map], (vec){x, frame.y1}, (vec){x, 0}).point;
            const viewport view = {on_ground,
                                   i % 4 ? 90 * pow(2, random_between(&random, 0, 9)) : 720,
                                   i < 4 ? 1280 : 641, i < 4 ? 720 : 363};
            assert_ok(brush_capsule(terrains[map], i % 2 ? BRUSH_DIG : BRUSH_FILL,
                                    (capsule){on_ground, {x + 90, on_ground.y - 200}, 50}));
            if (i % 3 == 1) {
                assert_ok(crater_make(terrains[map], BRUSH_DIG, (vec){x - 200, on_ground.y - 150},
                                      40.0 * (i % 8 + 2)));
                assert_ok(wall_paint(terrains[map], (vec){x + 200, on_ground.y + 200}, 150, i % 2));
            }
            picture fast = canvas_draw(renderer, view, i, RENDER_LIVE);
            const tiling *tiling = renderer_tiling(renderer);
            assert_tiles_cover_once(tiling, view);
            for (int j = 0; j < tiling->rects.count; j++) {
                class_counts[tiling->rects.items[j].style.shading]++;
            }
            picture reference = canvas_draw(renderer, view, i, RENDER_REFERENCE);
            assert_between(picture_difference(&fast, &reference), 0, 2);
            for (int pixel = 0; pixel < view.width * view.height; pixel++) {
                check(reference.rgba[pixel * 4 + 3], ==, 255);
            }
            free(fast.rgba);
            free(reference.rgba);
        }
        renderer_destroy(renderer);
        terrain_destroy(terrains[map]);
    }
    for (int i = 0; i < TILE_CLASSES; i++) {
        if (class_counts[i] <= 20) {
            FAIL("only %d tiles were of the class %s", class_counts[i], tile_classes[i].name);
        }
    }
}

/* Returns the greatest distance between the drawn surface and the traced one, including the
 * segments' radius. */
static double worst_gap(terrain_pass *renderer, const scree_terrain *terrain, viewport view) {
    picture mask = canvas_draw(renderer, view, 0, RENDER_MASK);
    contour_list traced = {0};
    const rect tiles = contour_tiles(terrain, box_grow(viewport_bounds(&view), 64));
    for (int row = tiles.y0; row < tiles.y1; row++) {
        for (int column = tiles.x0; column < tiles.x1; column++) {
            assert_ok(contour_trace(terrain, column, row, &traced));
        }
    }
    double worst = 0;
    for (int x = 0; x < view.width; x++) {
        const vec drawn = viewport_to_world(&view, (vec){x + 0.5, mask_surface(&mask, x)});
        double least = INFINITY;
        for (int i = 0; i < traced.count; i++) {
            least = fmin(least, segment_distance(drawn, traced.items[i].a, traced.items[i].b));
        }
        worst = fmax(worst, least + contour_radius(terrain));
    }
    free(traced.items);
    free(mask.rgba);
    return worst;
}

TEST(what_is_drawn_is_what_is_hit_before_and_after_edits) {
    scree_terrain *terrain = map_create(256, 64, 32, map_hills);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const viewport view = {{2048, 640}, 720, 1280, 720};
    assert_between(worst_gap(renderer, terrain, view), 0, 1.2);
    assert_ok(brush_capsule(terrain, BRUSH_DIG, (capsule){{2048, 800}, {2048, 800}, 220}));
    assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){{1536, 400}, {1536, 400}, 220}));
    assert_between(worst_gap(renderer, terrain, view), 0, 1.5);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

TEST(the_mask_agrees_with_the_field_on_any_map_and_outside_it) {
    map_shape *const shapes[] = {map_noise, map_barely, map_checkerboard};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        scree_terrain *terrain = map_create(21, 13, 32, shapes[shape]);
        terrain_pass *renderer = canvas_renderer(state, terrain);
        const viewport view = {{300, 200}, 600, 500, 300};
        picture mask = canvas_draw(renderer, view, 0, RENDER_MASK);
        int decided = 0;
        for (int y = 0; y < view.height; y++) {
            for (int x = 0; x < view.width; x++) {
                const int cover = *picture_at(&mask, x, y);
                const bool ground =
                    map_reference_field(
                        terrain, viewport_from_pointer(&view, (vec){x + 0.5, y + 0.5})) >= 0.5;
                if (ground) {
                    check(cover, >=, 126);
                } else {
                    check(cover, <=, 129);
                }
                decided += cover == 0 || cover == 255;
            }
        }
        check(decided, >, view.width * view.height * 0.75);
        free(mask.rgba);
        renderer_destroy(renderer);
        terrain_destroy(terrain);
    }
}

static int long_slope(int x, int y) {
    return brush_density(512 + (x - 2048) * 0.11 - y);
}

TEST(the_edge_is_one_pixel_wide_and_in_place_at_every_zoom) {
    scree_terrain *terrain = map_create(4096, 1024, 32, long_slope);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    for (int height = 90; height < 70000; height *= 3) {
        const viewport view = {{2048.5 * 32, 512.5 * 32}, height, 640, 360};
        picture mask = canvas_draw(renderer, view, 0, RENDER_MASK);
        int grey = 0;
        for (int i = 0; i < view.width * view.height; i++) {
            grey += mask.rgba[i * 4L] % 255 != 0;
        }
        assert_near((double)grey / view.width, 1, 0.25);
        for (int x = 0; x < view.width; x++) {
            const vec top = viewport_from_pointer(&view, (vec){x + 0.5, 0});
            const vec surface = field_raycast(terrain, top, (vec){top.x, 0}).point;
            assert_near(mask_surface(&mask, x), viewport_to_pixel(&view, surface).y, 0.25);
        }
        free(mask.rgba);
    }
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

TEST(an_edit_uploads_only_the_texels_near_it_and_gives_the_same_picture_as_a_fresh_start) {
    scree_terrain *terrain = map_create(256, 64, 32, map_hills);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const viewport view = {{3000, 700}, 2400, 640, 360};
    free(canvas_draw(renderer, view, 0, RENDER_LIVE).rgba);
    free(canvas_draw(renderer, view, 0, RENDER_LIVE).rgba);
    assert_int_equal(renderer_stats(renderer).uploads.calls, 0);

    assert_ok(brush_capsule(terrain, BRUSH_DIG, (capsule){{3072, 640}, {3072, 640}, 48}));
    picture updated = canvas_draw(renderer, view, 0, RENDER_LIVE);
    /* The brush changes 6 texels across, and the depth map 6 more on each side. */
    assert_between(renderer_stats(renderer).uploads.texels, 1, 9 * 9 + 21 * 21);
    terrain_pass *fresh = canvas_renderer(state, terrain);
    picture expected = canvas_draw(fresh, view, 0, RENDER_LIVE);
    assert_int_equal(picture_difference(&updated, &expected), 0);
    free(updated.rgba);
    free(expected.rgba);
    renderer_destroy(fresh);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

TEST(the_far_end_of_the_widest_world_is_as_exact_and_steady_as_its_origin) {
    scree_terrain *terrain = map_create(TERRAIN_MAX_SIDE, 40, 32, map_hills);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    viewport view = {{700.03, 760}, 90, 640, 360};
    picture near = canvas_draw(renderer, view, 0, RENDER_MASK);
    view.centre.x += 1023 * 2048;
    picture far = canvas_draw(renderer, view, 0, RENDER_MASK);
    assert_between(mask_surface(&far, 320), 10, 350);
    assert_between(picture_difference(&near, &far), 0, 1);

    /* Moving by one pixel must move the ground's texture by exactly that. */
    view.centre.y = 400;
    picture before = canvas_draw(renderer, view, 0, RENDER_LIVE);
    view.centre.x += viewport_units_per_pixel(&view);
    picture after = canvas_draw(renderer, view, 0, RENDER_LIVE);
    for (int i = 0; i < 359 * 640; i++) {
        if (i % 640 != 639) {
            assert_near(after.rgba[i * 4L], before.rgba[i * 4L + 4], 2);
        }
    }
    picture whole =
        canvas_draw(renderer, (viewport){{1 << 20, 640}, 1.2e6, 640, 360}, 0, RENDER_MASK);
    assert_near(mask_surface(&whole, 320), 180, 1);
    const picture all[] = {near, far, before, after, whole};
    for (int i = 0; i < COUNT_OF(all); i++) {
        free(all[i].rgba);
    }
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static int soft_ramp(int x, int y) {
    (void)x;
    return clamp_int(128 + (39 - 2 * y) * 6, 0, 255);
}

static int ceiling(int x, int y) {
    return 255 - map_flat(x, y);
}

typedef struct crust_seen {
    double thickness, brightness;
} crust_seen;

/* The default theme's crust is the only thing in the ground that is greener than it is red. */
static crust_seen see_crust(void **state, map_shape *shape) {
    scree_terrain *terrain = map_create(64, 64, 32, shape);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const viewport view = {{1000, FLAT_HEIGHT}, 360, 640, 360};
    picture shot = canvas_draw(renderer, view, 0, RENDER_LIVE);
    picture mask = canvas_draw(renderer, view, 0, RENDER_MASK);
    crust_seen seen = {0};
    for (size_t at = 0; at < (size_t)640 * 360 * 4; at += 4) {
        const bool crust = mask.rgba[at] == 255 && shot.rgba[at + 1] > shot.rgba[at];
        seen.thickness += crust;
        seen.brightness += crust * shot.rgba[at + 1];
    }
    free(shot.rgba);
    free(mask.rgba);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
    return (crust_seen){seen.thickness / 640, seen.brightness / seen.thickness};
}

TEST(the_crust_is_as_thick_on_a_soft_ramp_as_on_a_sharp_one_and_dark_underneath) {
    const crust_seen sharp = see_crust(state, map_flat);
    assert_between(sharp.thickness, 12, 25);
    assert_near(see_crust(state, soft_ramp).thickness, sharp.thickness, 1.5);
    assert_between(see_crust(state, ceiling).brightness, 20, 0.6 * sharp.brightness);
}

TEST(stars_twinkle_and_ridges_move_more_slowly_than_the_ground) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create(256, 64, 32, &terrain));
    terrain_pass *renderer = canvas_renderer(state, terrain);
    viewport view = {{1000, 600}, 720, 1280, 720};
    picture first = canvas_draw(renderer, view, 0, RENDER_LIVE);
    picture later = canvas_draw(renderer, view, 1.4, RENDER_LIVE);
    assert_between(picture_difference(&first, &later), 40, 255);
    view.centre.x += 100;
    picture moved = canvas_draw(renderer, view, 0, RENDER_LIVE);
    const theme *theme = &((canvas *)*state)->theme;
    const int shift = (int)lround(100 * theme->ridges[theme->ridge_count - 1].parallax);
    assert_memory_equal(picture_at(&moved, 0, 520), picture_at(&first, shift, 520), 4000);
    assert_memory_not_equal(picture_at(&moved, 0, 520), picture_at(&first, 0, 520), 4000);
    assert_memory_equal(picture_at(&moved, 0, 50), picture_at(&first, 0, 50), 4000);
    free(first.rgba);
    free(later.rgba);
    free(moved.rgba);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

TEST(the_baselines_really_draw_the_terrain) {
    scree_terrain *terrain = map_create(64, 64, 32, map_flat);
    baselines *plain = NULL;
    render_target target;
    picture shots[BASELINE_COUNT];
    assert_ok(baselines_create(&((canvas *)*state)->theme, &plain));
    assert_ok(target_create(320, 180, &target));
    baselines_prepare(plain, terrain, &(viewport){{1000, FLAT_HEIGHT}, 180, 320, 180});
    for (int i = 0; i < BASELINE_COUNT; i++) {
        baselines_draw(plain, (baseline)i);
        assert_ok(target_read(320, 180, &shots[i]));
    }
    const uint8_t *crust = picture_at(&shots[BASELINE_CLASSIC], 160, 92);
    const uint8_t *ground = picture_at(&shots[BASELINE_CLASSIC], 160, 150);
    check(crust[1], >, 2 * crust[0]);
    check(ground[0], >, ground[1]);
    /* The two read different mipmaps of the mix table, so only the edge's own rows may differ. */
    int different = 0;
    for (int i = 0; i < 320 * 180 * 4; i++) {
        different += abs(shots[BASELINE_CLASSIC].rgba[i] - shots[BASELINE_MULTIPASS].rgba[i]) > 2;
    }
    assert_between(different, 0, 2 * 320 * 3);
    assert_between(picture_difference(&shots[BASELINE_CLASSIC], &shots[BASELINE_ONE_LOOKUP]), 50,
                   255);
    for (int i = 0; i < BASELINE_COUNT; i++) {
        free(shots[i].rgba);
    }
    target_release(&target);
    baselines_destroy(plain);
    terrain_destroy(terrain);
}

TEST(a_cached_page_is_held_until_another_wraps_onto_its_slot) {
    page_slot slots[4 * 2] = {0};
    page_cache cache = {4, 2, slots};
    const page_key key = {-1, 3, .recipe = 7};
    require(!page_cache_find(&cache, (page_key){0}).held);
    page_cache_store(&cache, key, 42);
    const page_lookup found = page_cache_find(&cache, key);
    require(found.held);
    check(found.checked_at, ==, 42);
    check(found.column, ==, 3);
    check(found.row, ==, 1);
    check(found.index, ==, 7);
    require(!page_cache_find(&cache, (page_key){-1, 3, .recipe = 8}).held);

    page_cache_store(&cache, (page_key){0, 3, .recipe = 7}, 43);
    require(page_cache_find(&cache, key).held);
    page_cache_store(&cache, (page_key){3, 3, .recipe = 7}, 43);
    require(!page_cache_find(&cache, key).held);
    require(page_cache_find(&cache, key).filled);
}

TEST(a_transient_page_neither_finds_a_cached_one_nor_passes_for_it) {
    page_slot slot = {0};
    page_cache cache = {1, 1, &slot};
    const page_key usual = {.transient = false}, transient = {.transient = true};
    page_cache_store(&cache, usual, 1);
    require(!page_cache_find(&cache, transient).held);
    page_cache_store(&cache, transient, 1);
    require(!page_cache_find(&cache, usual).held);
    require(!page_cache_find(&cache, transient).held);
}

TEST(every_class_has_a_variant_in_every_mode_and_only_air_is_left_out_where_that_is_clear) {
    variants all;
    variants_init(&all);
    for (int i = 0; i < SHADING_MODES * TILE_CLASSES * 4; i++) {
        const shading_mode mode = (shading_mode)(i / 4 / TILE_CLASSES);
        const tile_class shading = (tile_class)(i / 4 % TILE_CLASSES);
        const bool is_clear = mode == SHADE_CLEAR || mode == SHADE_PAGED_CLEAR;
        const int chosen = variants_choose(&all, i / 2 % 2, mode, shading, (unsigned)i % 2);
        check(chosen == NO_VARIANT, ==, is_clear && !tile_class_has_rock(shading));
        if (is_clear && chosen != NO_VARIANT) {
            check(all.items[chosen].features & SHADER_ANY_BACKDROP, ==, 0);
        }
    }
}

TEST(baking_only_tints_a_flat_picture_and_leaves_ambient_light_on_a_slope_facing_away) {
    uint8_t rgba[] = {200, 100, 50, 77};
    picture diffuse = {1, 1, rgba};
    const picture none = {0};
    material_bake(&diffuse, &none, &none, (colour){1, 0.5F, 0, 1});
    assert_memory_equal(rgba, ((uint8_t[]){200, 50, 0, 77}), 4);

    const picture facing_down = {1, 1, (uint8_t[]){128, 0, 128, 255}};
    material_bake(&diffuse, &facing_down, &none, (colour){1, 1, 1, 1});
    assert_memory_equal(rgba, ((uint8_t[]){80, 20, 0, 77}), 4);
}

/* This test replaces the group's context, so it comes last. */
TEST(opengl_es_draws_the_same_picture) {
    canvas *opened = *state;
    scree_terrain *terrain = map_create(128, 64, 32, map_hills);
    picture shots[2];
    const offscreen_api apis[] = {OFFSCREEN_GL, OFFSCREEN_GLES};
    for (int i = 0; i < COUNT_OF(apis); i++) {
        offscreen_close(opened->context);
        assert_ok(offscreen_open(apis[i], &opened->context));
        terrain_pass *renderer = canvas_renderer(state, terrain);
        paint_at_random(terrain, renderer, &(random_stream){1});
        shots[i] = canvas_draw(renderer, (viewport){{2000, 700}, 720, 640, 360}, 0, RENDER_LIVE);
        renderer_destroy(renderer);
    }
    assert_between(picture_difference(&shots[0], &shots[1]), 0, 2);
    free(shots[0].rgba);
    free(shots[1].rgba);
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_specialised_tiles_match_the_reference_shader),
        cmocka_unit_test(what_is_drawn_is_what_is_hit_before_and_after_edits),
        cmocka_unit_test(the_mask_agrees_with_the_field_on_any_map_and_outside_it),
        cmocka_unit_test(the_edge_is_one_pixel_wide_and_in_place_at_every_zoom),
        cmocka_unit_test(
            an_edit_uploads_only_the_texels_near_it_and_gives_the_same_picture_as_a_fresh_start),
        cmocka_unit_test(the_far_end_of_the_widest_world_is_as_exact_and_steady_as_its_origin),
        cmocka_unit_test(
            the_crust_is_as_thick_on_a_soft_ramp_as_on_a_sharp_one_and_dark_underneath),
        cmocka_unit_test(stars_twinkle_and_ridges_move_more_slowly_than_the_ground),
        cmocka_unit_test(the_baselines_really_draw_the_terrain),
        cmocka_unit_test(a_cached_page_is_held_until_another_wraps_onto_its_slot),
        cmocka_unit_test(a_transient_page_neither_finds_a_cached_one_nor_passes_for_it),
        cmocka_unit_test(
            every_class_has_a_variant_in_every_mode_and_only_air_is_left_out_where_that_is_clear),
        cmocka_unit_test(
            baking_only_tints_a_flat_picture_and_leaves_ambient_light_on_a_slope_facing_away),
        cmocka_unit_test(opengl_es_draws_the_same_picture),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
