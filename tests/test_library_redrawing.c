/* The public renderer keeps up with every kind of change to its terrain. */
#include "tests/support/stage.h"

#include <scree/paint.h>
#include <scree/piece.h>
#include <scree/stamp.h>
#include <scree/state.h>

/* Fills a disc with a new material of one colour, or with an invisible one if `rgba` is NULL. */
static void lay_material(scree_terrain *terrain, const uint8_t *rgba, scree_vec centre) {
    scree_material_def material = scree_material_def_default();
    scree_brush_def brush = scree_brush_def_default();
    material.picture = (scree_image){1, 1, rgba};
    assert_ok(scree_terrain_add_material(terrain, &material, &brush.material));
    brush.mode = SCREE_FILL;
    brush.from = brush.to = centre;
    assert_ok(scree_terrain_brush(terrain, &brush));
}

static void check_following(offscreen_api api) {
    stage on = stage_open_usual(api);
    on.view.centre = (scree_vec){640, 360};
    on.view.height_units = 720;
    scree_terrain *saved;
    assert_ok(scree_terrain_snapshot(on.terrain, &saved));
    const picture plain = stage_draw(&on);
    lay_material(on.terrain, NULL, (scree_vec){600, 120});
    check(difference(stage_draw(&on), plain), ==, 0);

    const picture bare = stage_draw(&on);
    lay_material(on.terrain, (uint8_t[]){0, 0, 220, 255}, (scree_vec){200, 120});
    scree_stamp_def girder = scree_stamp_def_default();
    girder.image = (scree_image){1, 1, (const uint8_t[]){220, 0, 0, 255}};
    girder.mode = SCREE_FILL;
    girder.paints = true;
    girder.pose.position = (scree_vec){400, 520};
    girder.scale = 100;
    assert_ok(scree_terrain_stamp(on.terrain, &girder));
    const picture edited = stage_draw(&on);
    check(picture_at(&edited, 50, 150)[0], <, 10);
    check(picture_at(&edited, 50, 150)[2], >, 100);
    assert_near(picture_at(&edited, 100, 50)[0], 220, 2);
    check(picture_at(&edited, 100, 50)[2], <, 10);

    scree_bytes bytes;
    assert_ok(scree_terrain_changes(on.terrain, 0, &bytes));
    assert_ok(scree_terrain_restore(on.terrain, saved));
    check(difference(stage_draw(&on), bare), ==, 0);
    assert_ok(scree_terrain_apply(on.terrain, bytes.data, bytes.size));
    check(difference(stage_draw(&on), edited), ==, 0);
    scree_bytes_free(&bytes);
    scree_terrain_destroy(saved);
    stage_close(&on);
}

TEST(the_picture_follows_materials_stamps_restores_and_applied_changes) {
    check_following(OFFSCREEN_GL);
    check_following(OFFSCREEN_GLES);
}

/* This is a place in the ground, or just above it, on a map in metres with y down. */
static scree_vec random_place(random_stream *random) {
    const double x = random_between(random, 3, 14);
    return (scree_vec){x, random_between(random, 5, 9.5)};
}

static void edit_at_random(scree_terrain *terrain, random_stream *random) {
    uint8_t pixels[7 * 3 * 4];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = i % 4 == 3 ? 255 : (uint8_t)random_below(random, 256);
    }
    scree_stamp_def stamp = scree_stamp_def_default();
    stamp.image = (scree_image){7, 3, pixels};
    stamp.mode = random_below(random, 3);
    stamp.paints = random_below(random, 2);
    stamp.leaves_wall = true;
    stamp.pose.position = random_place(random);
    stamp.pose.angle = random_between(random, 0, PI);
    stamp.scale = random_between(random, 0.1, 0.5);
    const int kind = random_below(random, 10);
    assert_ok(kind == 0   ? scree_terrain_set_artwork(terrain, stamp.image)
              : kind == 1 ? scree_terrain_set_artwork(terrain, (scree_image){0})
                          : scree_terrain_stamp(terrain, &stamp));
}

/* Digs a ring, and lays what that cuts loose somewhere else. Returns the number of pieces. */
static int move_a_piece(scree_terrain *terrain, random_stream *random) {
    scree_terrain *before;
    assert_ok(scree_terrain_snapshot(terrain, &before));
    const scree_vec centre = {random_between(random, 3, 14), 8};
    scree_brush_def brush = scree_brush_def_default();
    brush.radius = 0.3;
    brush.leaves_wall = true;
    for (int i = 0; i < 8; i++) {
        brush.from = (scree_vec){centre.x + cos(i * PI / 4), centre.y + sin(i * PI / 4)};
        brush.to = (scree_vec){centre.x + cos((i + 1) * PI / 4), centre.y + sin((i + 1) * PI / 4)};
        assert_ok(scree_terrain_brush(terrain, &brush));
    }
    scree_piece_def def = scree_piece_def_default();
    def.before = before;
    scree_piece *piece = NULL;
    int count = 0;
    assert_ok(scree_terrain_take_pieces(terrain, &def, &piece, 1, &count));
    if (count > 0) {
        assert_ok(scree_terrain_lay_piece(terrain, piece, (scree_pose){random_place(random), 1}));
    }
    scree_piece_destroy(piece);
    scree_terrain_destroy(before);
    return count;
}

static void send_changes(const scree_terrain *from, scree_terrain *to, uint64_t *since) {
    scree_bytes bytes;
    assert_ok(scree_terrain_changes(from, *since, &bytes));
    assert_ok(scree_terrain_revision(from, NULL, since));
    assert_ok(scree_terrain_apply(to, bytes.data, bytes.size));
    scree_bytes_free(&bytes);
}

/* The copy's renderer keeps its pages and its light all along, so a stale one would show. */
TEST(a_copy_that_follows_the_change_bytes_is_lit_and_drawn_as_the_original_is_afresh) {
    scree_renderer_def def = scree_renderer_def_default();
    def.dark = 0.3;
    stage copy = stage_open(OFFSCREEN_GL, def, stage_terrain(0.0125, true));
    copy.view.centre = (scree_vec){8, 6};
    copy.view.height_units = 9;
    stage original = copy;
    def.terrain = original.terrain = stage_terrain(0.0125, true);
    def.loader = offscreen_gl_loader();
    scree_terrain *start;
    assert_ok(scree_terrain_snapshot(original.terrain, &start));
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    uint64_t since = 0;
    int moved = 0;
    for (int turn = 0; turn < setting("SCREE_TURNS", 6); turn++) {
        if (turn % 5 == 4) {
            assert_ok(scree_terrain_restore(original.terrain, start));
        }
        edit_at_random(original.terrain, &random);
        moved += move_a_piece(original.terrain, &random);
        edit_at_random(original.terrain, &random);
        send_changes(original.terrain, copy.terrain, &since);
        const scree_light torch = {random_place(&random), 4, 2, 1, 1, 0, 0};
        assert_ok(scree_renderer_create(&def, &original.renderer));
        assert_ok(scree_renderer_set_lights(original.renderer, &torch, 1));
        assert_ok(scree_renderer_set_lights(copy.renderer, &torch, 1));
        check(difference(stage_draw(&copy), stage_draw(&original)), <=, 1);
        scree_renderer_destroy(original.renderer);
    }
    check(moved, >, 0);
    scree_terrain_destroy(start);
    scree_terrain_destroy(original.terrain);
    stage_close(&copy);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_materials_stamps_restores_and_applied_changes),
        cmocka_unit_test(
            a_copy_that_follows_the_change_bytes_is_lit_and_drawn_as_the_original_is_afresh),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
