/* Artwork: how it is drawn, edited, carried and saved. */
#include "render/target.h"
#include "terrain/artwork_pin.h"
#include "terrain/edit/fragment.h"
#include "terrain/edit/ground_change.h"
#include "terrain/edit/paint.h"
#include "terrain/history.h"
#include "terrain/io/world.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"
#include "tests/support/saved.h"

enum { WIDTH = 320, HEIGHT = 180, TEXEL = 4, ORANGE = 0xf08020 };

typedef uint32_t painting(int x, int y); /* Gives 0xAARRGGBB. y counts from the bottom. */

static uint32_t confetti(int x, int y) {
    return 0xff000000 | (uint32_t)hash_mix(hash_mix(7, (uint64_t)x), (uint64_t)y);
}

static uint32_t orange(int x, int y) {
    (void)x, (void)y;
    return 0xff000000 | ORANGE;
}

static int solid(int x, int y) {
    (void)x, (void)y;
    return 255;
}

static int lower_half(int x, int y) {
    (void)x;
    return y < HEIGHT / 2 ? 255 : 0;
}

static int disc(int x, int y) {
    return (int)clamp(128 + 255 * (60 - hypot(x + 0.5 - WIDTH / 2.0, y + 0.5 - HEIGHT / 2.0)), 0,
                      255);
}

static void pin(scree_terrain *terrain, int width, int height, painting *paint) {
    picture art = {width, height, malloc((size_t)width * (size_t)height * 4)};
    require(art.rgba);
    for (int i = 0; i < width * height; i++) {
        const uint32_t argb = paint(i % width, height - 1 - i / width);
        for (int c = 0; c < 4; c++) {
            art.rgba[i * 4 + c] = (uint8_t)(argb >> (c == 3 ? 24 : 16 - 8 * c));
        }
    }
    assert_ok(artwork_pin(terrain, &art));
    free(art.rgba);
}

static scree_terrain *painted(map_shape *shape, painting *paint) {
    scree_terrain *terrain = map_create(WIDTH, HEIGHT, TEXEL, shape);
    pin(terrain, WIDTH, HEIGHT, paint);
    return terrain;
}

static const viewport whole = {
    {WIDTH * TEXEL / 2.0, HEIGHT *TEXEL / 2.0}, HEIGHT *TEXEL, WIDTH, HEIGHT};

/* How far a pixel of a screenshot is from a colour, in its worst channel. */
static int distance(const picture *shot, int x, int y, uint32_t rgb) {
    const uint8_t *pixel = picture_at(shot, x, shot->height - 1 - y);
    int worst = 0;
    for (int c = 0; c < 3; c++) {
        worst = max_int(worst, abs(pixel[c] - (int)(rgb >> (16 - 8 * c) & 255)));
    }
    return worst;
}

static uint32_t colour_at(const scree_terrain *terrain, int x, int y) {
    return colour_to_hex(terrain_artwork_at(terrain, terrain_texel_centre(terrain, x, y)));
}

static void
at_one_pixel_to_a_pixel_every_mode_shows_the_source_even_after_another_view(void **state) {
    scree_terrain *terrain = painted(lower_half, confetti);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const viewport near = {vec_add(whole.centre, (vec){1.3, 2.1}), whole.height_units / 1.1, WIDTH,
                           HEIGHT};
    free(canvas_draw(renderer, near, 0, RENDER_PAGED).rgba);
    const render_mode modes[] = {RENDER_PAGED, RENDER_LIVE, RENDER_REFERENCE};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const picture shot = canvas_draw(renderer, whole, 0, modes[i]);
        for (int at = 0; at < WIDTH * (HEIGHT / 2 - 2); at++) {
            check(distance(&shot, at % WIDTH, at / WIDTH, confetti(at % WIDTH, at / WIDTH)), <=, 2);
        }
        free(shot.rgba);
    }
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static uint32_t orange_hiding_white(int x, int y) {
    return disc(x, y) > 0 ? (uint32_t)disc(x, y) << 24 | ORANGE : 0x00ffffff;
}

static uint32_t orange_on_black(int x, int y) {
    return 0xff000000 | colour_to_hex(colour_mix(colour_hex(0, 1), colour_hex(ORANGE, 1),
                                                 (float)disc(x, y) / 255));
}

/* The clear mode is drawn over magenta, so any pixel must be a mix of that and the paint. */
static void the_outline_has_no_fringe_of_the_background_at_any_zoom(void **state) {
    painting *const paintings[] = {orange_hiding_white, orange_on_black};
    for (int i = 0; i < COUNT_OF(paintings) * 4; i++) {
        scree_terrain *terrain = painted(disc, paintings[i % 2]);
        terrain_pass *renderer = canvas_renderer(state, terrain);
        const viewport view = {vec_add(whole.centre, (vec){170, 170}), 90 << (i / 2 * 2), WIDTH,
                               HEIGHT};
        const picture shot = canvas_draw(renderer, view, 0, RENDER_CLEAR);
        int covered = 0;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            const uint8_t *pixel = picture_at(&shot, at % WIDTH, at / WIDTH);
            const double share = pixel[1] / 128.0;
            assert_near(pixel[0], lerp(255, 0xf0, share), 12);
            assert_near(pixel[2], lerp(255, 0x20, share), 24);
            covered += share > 0.9;
        }
        check(covered, >, 50);
        free(shot.rgba);
        renderer_destroy(renderer);
        terrain_destroy(terrain);
    }
}

static uint32_t chequers(int x, int y) {
    return (x + y) % 2 ? 0xffffffff : 0xff000000;
}

static void from_afar_fine_detail_is_its_mean_and_does_not_sparkle(void **state) {
    scree_terrain *terrain = painted(solid, chequers);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    for (int i = 0; i < 6; i++) {
        const viewport view = {vec_add(whole.centre, (vec){i * 1.7, 0}),
                               whole.height_units * (1.6 + i), WIDTH, HEIGHT};
        const picture shot = canvas_draw(renderer, view, 0, i % 2 ? RENDER_LIVE : RENDER_PAGED);
        for (int at = 0; at < 100; at++) {
            check(distance(&shot, WIDTH / 2 - 5 + at % 10, HEIGHT / 2 - 5 + at / 10, 0x808080), <=,
                  2);
        }
        free(shot.rgba);
    }
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static uint32_t ripples(int x, int y) {
    (void)y;
    return 0xff000000 | (uint32_t)lround(128 + 100 * sin((x + 0.5) * PI / 4)) * 0x010101;
}

/* Bilinear filtering would be 8 steps off at the crests, and the nearest pixel 38 at the slopes. */
static void enlarged_artwork_follows_the_smooth_curve_through_its_pixels(void **state) {
    scree_terrain *terrain = painted(solid, ripples);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const viewport view = {whole.centre, whole.height_units / 16, WIDTH, HEIGHT};
    const picture shot = canvas_draw(renderer, view, 0, RENDER_PAGED);
    for (int x = 0; x < WIDTH; x++) {
        const double pixel = viewport_to_world(&view, (vec){x + 0.5, 0}).x / TEXEL;
        assert_near(*picture_at(&shot, x, 50), 128 + 100 * sin(pixel * PI / 4), 3);
    }
    free(shot.rgba);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static uint32_t halves(int x, int y) {
    (void)y;
    return x < 20000 ? 0xffff0000 : 0xff0000ff;
}

static void artwork_may_be_finer_than_the_map_and_wider_than_any_texture(void **state) {
    scree_terrain *terrain = map_create(4000, 8, 40, solid);
    pin(terrain, 40000, 50, halves);
    check(terrain->artwork.detail, ==, 10);
    terrain_pass *renderer = canvas_renderer(state, terrain);
    const picture shot =
        canvas_draw(renderer, (viewport){{80000, 160}, 200, WIDTH, HEIGHT}, 0, RENDER_PAGED);
    check(distance(&shot, WIDTH / 2 - 8, 90, 0xff0000), <=, 2);
    check(distance(&shot, WIDTH / 2 + 8, 90, 0x0000ff), <=, 2);
    free(shot.rgba);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static picture edit_and_draw(terrain_pass *renderer, scree_terrain *terrain) {
    assert_ok(ground_change_crater(terrain, BRUSH_DIG, (vec){200, 160}, 80, NULL, NULL));
    assert_ok(ground_change_brush(terrain, BRUSH_FILL, (capsule){{800, 400}, {800, 400}, 160}, NULL,
                                  NULL));
    return canvas_draw(renderer, whole, 0, RENDER_PAGED);
}

static void a_crater_darkens_it_new_ground_takes_the_theme_and_undo_brings_it_back(void **state) {
    scree_terrain *terrain = painted(lower_half, orange),
                  *plain = map_create(WIDTH, HEIGHT, TEXEL, lower_half);
    terrain_pass *renderer = canvas_renderer(state, terrain),
                 *themed = canvas_renderer(state, plain);
    history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
    const uint64_t hash = terrain_full_hash(terrain);
    const picture before = canvas_draw(renderer, whole, 0, RENDER_PAGED);
    const picture after = edit_and_draw(renderer, terrain), expected = edit_and_draw(themed, plain);
    const uint8_t *wall = picture_at(&after, 50, HEIGHT - 40);
    assert_between(wall[0], 0.25 * 0xf0, 0.6 * 0xf0);
    assert_near((double)wall[1] / wall[0], 128.0 / 0xf0, 0.1);
    for (int y = 95; y < 138; y++) {
        assert_memory_equal(picture_at(&after, 200, HEIGHT - 1 - y),
                            picture_at(&expected, 200, HEIGHT - 1 - y), 3);
    }
    check(distance(&after, 200, 86, ORANGE), <=, 1);
    check(terrain_hash(terrain), ==, terrain_hash(plain));
    require(history_undo(steps));
    check(terrain_full_hash(terrain), ==, hash);
    const picture undone = canvas_draw(renderer, whole, 0, RENDER_PAGED);
    check(picture_difference(&undone, &before), <=, 1);
    free(before.rgba), free(after.rgba), free(expected.rgba), free(undone.rgba);
    history_destroy(steps);
    renderer_destroy(renderer), renderer_destroy(themed);
    terrain_destroy(terrain), terrain_destroy(plain);
}

static void a_material_covers_it(void **state) {
    scree_terrain *terrain = painted(solid, orange);
    layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    stack->items[stack->count++].detail = 1;
    assert_ok(terrain_create_mask(terrain, 1, &stack->items[0].mask));
    assert_ok(paint_mask(terrain, stack->items, &(dab){whole.centre, 100, 0.1, 1}, &PAINT_UNLIMITED,
                         false));
    terrain_pass *renderer = canvas_renderer(state, terrain);
    uint8_t *blue = malloc((size_t)MATERIAL_SIDE * MATERIAL_SIDE * 4);
    require(blue);
    for (int i = 0; i < MATERIAL_SIDE * MATERIAL_SIDE * 4; i++) {
        blue[i] = i % 4 < 2 ? 0 : 255;
    }
    assert_ok(renderer_set_material(renderer, 0, blue));
    const picture shot = canvas_draw(renderer, whole, 0, RENDER_PAGED);
    const uint8_t *middle = picture_at(&shot, WIDTH / 2, HEIGHT / 2);
    check(middle[0], ==, 0);
    check(middle[2], >, 60);
    check(distance(&shot, 20, 20, ORANGE), <=, 1);
    free(shot.rgba), free(blue);
    renderer_destroy(renderer);
    terrain_destroy(terrain);
}

static int block(int x, int y) {
    return x >= 12 && x < 32 && y >= 12 && y < 22 ? 255 : 0;
}

static void a_piece_carries_it_and_lays_it_turned(void **state) {
    scree_terrain *terrain = painted(block, confetti);
    patch outline;
    assert_ok(patch_read(terrain->density, (rect){10, 10, 34, 24}, &outline));
    fragment piece;
    assert_ok(fragment_lift(terrain, &outline, &piece));
    terrain_pass *renderer = canvas_renderer(state, terrain);
    render_target target;
    picture shot;
    assert_ok(target_create(24, 14, &target));
    assert_ok(renderer_draw_piece(renderer, piece.shape, piece.origin,
                                  &(viewport){{48, 28}, 56, 24, 14}));
    assert_ok(target_read(24, 14, &shot));
    assert_ok(fragment_lay(&piece, (pose){{200 * TEXEL, 100 * TEXEL}, PI / 2}, terrain));
    for (int at = 0; at < 18 * 8; at++) {
        const int x = 3 + at % 18, y = 3 + at / 18;
        check(distance(&shot, x, y, confetti(10 + x, 10 + y)), <=, 2);
        check(colour_at(terrain, 199 - y, 100 + x), ==, confetti(10 + x, 10 + y) & 0xffffff);
    }
    free(shot.rgba), free(outline.texels);
    target_release(&target);
    renderer_destroy(renderer);
    terrain_destroy(piece.shape), terrain_destroy(terrain);
}

TEST(restoring_a_snapshot_brings_back_or_takes_away_the_artwork) {
    scree_terrain *terrain = painted(disc, confetti),
                  *plain = map_create(WIDTH, HEIGHT, TEXEL, disc), *kept;
    assert_ok(terrain_snapshot(terrain, &kept));
    check(terrain_full_hash(plain), !=, terrain_full_hash(kept));
    assert_ok(terrain_restore(terrain, plain));
    require(!artwork_is_present(&terrain->artwork));
    assert_ok(terrain_restore(terrain, kept));
    require(terrain_texels_match(terrain, kept));
    terrain_destroy(terrain), terrain_destroy(plain), terrain_destroy(kept);
}

TEST(only_a_world_with_artwork_is_saved_as_version_2_and_it_opens_whole) {
    world saved = {.terrain = map_create(WIDTH, HEIGHT, TEXEL, lower_half)}, opened;
    assert_ok(world_save(&saved, "plain.scree"));
    check(saved_version("plain.scree"), ==, 1);
    pin(saved.terrain, 500, 200, confetti);
    assert_ok(ground_change_brush(saved.terrain, BRUSH_FILL, (capsule){{800, 400}, {800, 400}, 99},
                                  NULL, NULL));
    assert_ok(world_save(&saved, "art.scree"));
    check(saved_version("art.scree"), ==, 2);
    assert_ok(world_open("art.scree", &(import_options){0}, &opened));
    require(terrain_texels_match(opened.terrain, saved.terrain));
    world_release(&opened), world_release(&saved);
}

/* The sample is 16 by 8 texels of ground, with artwork twice as fine whose red counts its columns
 * in eights and whose green counts its rows in sixteens. Its top row of pixels does not show. */
TEST(the_sample_of_version_2_opens_whole) {
    world sample;
    assert_ok(
        world_open(SCREE_SOURCE "/tests/samples/version2.scree", &(import_options){0}, &sample));
    const artwork *art = &sample.terrain->artwork;
    check(art->detail, ==, 2);
    for (int at = 0; at < 32 * 16; at++) {
        const int x = at % 32, y = at / 32;
        check(grid_get(art->planes[ARTWORK_RED], x, y), ==, 8 * x);
        check(grid_get(art->planes[ARTWORK_GREEN], x, y), ==, 16 * y);
        check(grid_get(art->planes[ARTWORK_SHOWS], x, y), ==, y < 15 ? 255 : 0);
    }
    world_release(&sample);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            at_one_pixel_to_a_pixel_every_mode_shows_the_source_even_after_another_view),
        cmocka_unit_test(the_outline_has_no_fringe_of_the_background_at_any_zoom),
        cmocka_unit_test(from_afar_fine_detail_is_its_mean_and_does_not_sparkle),
        cmocka_unit_test(enlarged_artwork_follows_the_smooth_curve_through_its_pixels),
        cmocka_unit_test(artwork_may_be_finer_than_the_map_and_wider_than_any_texture),
        cmocka_unit_test(a_crater_darkens_it_new_ground_takes_the_theme_and_undo_brings_it_back),
        cmocka_unit_test(a_material_covers_it),
        cmocka_unit_test(a_piece_carries_it_and_lays_it_turned),
        cmocka_unit_test(restoring_a_snapshot_brings_back_or_takes_away_the_artwork),
        SCRATCH_TEST(only_a_world_with_artwork_is_saved_as_version_2_and_it_opens_whole),
        cmocka_unit_test(the_sample_of_version_2_opens_whole),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
