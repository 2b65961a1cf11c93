/* Artwork, materials, brushes and stamps, through the shared library. */
#include "tests/support/host.h"

/* Draws an anti-aliased disc that nearly fills a square. Free its pixels. */
static scree_image disc_image(int side, bool hard) {
    uint8_t *rgba = calloc((size_t)side * (size_t)side, 4);
    require(rgba);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const double depth = 0.45 * side - hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
            rgba[(y * side + x) * 4 + 3] =
                (uint8_t)(255 * (hard ? depth > 0 : clamp(depth + 0.5, 0, 1)));
        }
    }
    return (scree_image){side, side, rgba};
}

/* A flag of 40 by 20 pixels: red above and blue below, with its top-right quarter missing. */
static scree_image flag_image(uint8_t pixels[20][40][4]) {
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 40; x++) {
            memcpy(pixels[y][x],
                   (uint8_t[]){y < 10 ? 250 : 0, 30, y < 10 ? 0 : 250, y < 10 && x >= 20 ? 0 : 255},
                   4);
        }
    }
    return (scree_image){40, 20, (uint8_t *)pixels};
}

static scree_stamp_def stamp_at(const host *on, int mode, scree_image image, vec centre,
                                double pixel_texels, double angle) {
    scree_stamp_def def = scree_stamp_def_default();
    def.mode = mode;
    def.image = image;
    def.pose = (scree_pose){host_point(on, centre.x, centre.y), angle * on->up};
    def.scale = pixel_texels * on->texel;
    return def;
}

/* The disc is 54 texels across. A hard-edged picture places its edge only to half a pixel. */
TEST(a_stamped_disc_is_round_at_any_scale) {
    const struct {
        int side;
        bool hard;
        double tolerance;
    } cases[] = {
        {16, false, 0.4}, {60, false, 0.15}, {150, false, 0.1}, {600, true, 0.15}, {30, true, 1.2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const host on = host_open(i % HOST_KINDS);
        const scree_image image = disc_image(cases[i].side, cases[i].hard);
        const scree_stamp_def def =
            stamp_at(&on, SCREE_FILL, image, (vec){90.3, 50}, 60.0 / cases[i].side, i);
        assert_ok(scree_terrain_stamp(on.terrain, &def));
        for (int ray = 0; ray < 90; ray++) {
            const vec out = vec_from_angle(ray * 0.07), from = vec_along((vec){90.3, 50}, out, 40);
            scree_hit hit;
            assert_ok(scree_terrain_raycast(on.terrain, host_point(&on, from.x, from.y),
                                            def.pose.position, &hit));
            assert_near(vec_distance(host_texels(&on, hit.point), (vec){90.3, 50}), 27,
                        cases[i].tolerance);
            check(hit.normal.x * out.x + hit.normal.y * on.up * out.y, >,
                  cases[i].hard ? 0.9 : 0.99);
        }
        free((void *)image.rgba);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(a_painted_stamp_is_upright_turns_and_makes_artwork) {
    uint8_t pixels[20][40][4];
    for (int i = 0; i < 2 * HOST_KINDS; i++) {
        const host on = host_open(i / 2);
        const pose frame = {{100, 50}, i % 2 * 0.9};
        scree_stamp_def def =
            stamp_at(&on, SCREE_FILL, flag_image(pixels), frame.position, 0.5, frame.angle);
        def.paints = true;
        assert_ok(scree_terrain_stamp(on.terrain, &def));
        int detail = 0;
        assert_ok(scree_terrain_channel_detail(on.terrain, SCREE_CHANNEL_ARTWORK_RED, &detail));
        check(detail, ==, 2);
        const vec red = pose_to_world(frame, (vec){-5, 2.5}),
                  gap = pose_to_world(frame, (vec){5, 2.5});
        const vec blue = pose_to_world(frame, (vec){5, -2.5}),
                  past = pose_to_world(frame, (vec){5, -5.8});
        require(host_is_ground(&on, red.x, red.y));
        require(!host_is_ground(&on, gap.x, gap.y));
        require(!host_is_ground(&on, past.x, past.y));
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_RED, red.x, red.y), ==, 250);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_BLUE, blue.x, blue.y), ==, 250);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_BLUE, past.x, past.y), ==, 250);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_SHOWS, past.x, past.y), ==, 255);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_SHOWS, 20, 20), ==, 0);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(bedrock_survives_brushes_and_stamps_unless_they_may_cut_it) {
    const scree_image disc = disc_image(40, false);
    for (int i = 0; i < 8; i++) {
        const host on = host_open(i % HOST_KINDS);
        const int mode = i & 1 ? SCREE_BLAST : SCREE_DIG;
        host_floor(&on, 60, SCREE_NO_MATERIAL);
        host_floor(&on, 20, host_material(&on, 1, true, 1));
        scree_brush_def brush = host_stroke(&on, mode, (vec){100, 25}, (vec){100, 25}, 18);
        scree_stamp_def def = stamp_at(&on, mode, disc, (vec){100, 25}, 1, 0);
        brush.cuts_bedrock = def.cuts_bedrock = i & 2;
        assert_ok(i & 4 ? scree_terrain_stamp(on.terrain, &def)
                        : scree_terrain_brush(on.terrain, &brush));
        require(!host_is_ground(&on, 100, 21));
        check(host_is_ground(&on, 100, 19), ==, !(i & 2));
        check(host_channel(&on, SCREE_CHANNEL_WALL, 100, 30), ==, i & 1 ? 255 : 0);
        check(host_channel(&on, SCREE_CHANNEL_SCORCH, 119, 25) > 200, ==, i & 1);
        check(host_channel(&on, SCREE_CHANNEL_SCORCH, 127, 25), ==, 0);
        scree_terrain_destroy(on.terrain);
    }
    free((void *)disc.rgba);
}

TEST(a_fill_lays_its_material_over_any_but_bedrock) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        const int rock = host_material(&on, 1, true, 1), ice = host_material(&on, 0.1, false, 4);
        const int sand = host_material(&on, 1.5, false, 2);
        host_floor(&on, 40, sand);
        host_floor(&on, 10, rock);
        scree_brush_def brush = host_stroke(&on, SCREE_FILL, (vec){100, 0}, (vec){100, 70}, 8);
        brush.material = ice;
        assert_ok(scree_terrain_brush(on.terrain, &brush));
        check(host_surface(&on, 100, 5).material, ==, rock);
        require(host_surface(&on, 100, 5).bedrock);
        check(host_surface(&on, 107.5, 25).material, ==, ice);
        check(host_surface(&on, 108.5, 25).material, ==, sand);
        assert_near(host_surface(&on, 108, 60).friction, 0.1, 1e-9);
        assert_near(host_surface(&on, 50, 40).friction, 1.5, 1e-9);
        check(host_surface(&on, 50, 80).material, ==, SCREE_NO_MATERIAL);
        brush.cuts_bedrock = true;
        assert_ok(scree_terrain_brush(on.terrain, &brush));
        require(!host_surface(&on, 100, 5).bedrock);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(new_ground_has_no_scorch_or_artwork_and_a_dig_may_leave_a_wall) {
    uint8_t pixels[20][40][4];
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        host_floor(&on, 90, SCREE_NO_MATERIAL);
        assert_ok(scree_terrain_set_artwork(on.terrain, flag_image(pixels)));
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_RED, 30, 75), ==, 250);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_BLUE, 30, 25), ==, 250);
        host_disc(&on, SCREE_BLAST, 50, 40, 15);
        check(host_channel(&on, SCREE_CHANNEL_SCORCH, 50, 40), >, 100);
        host_disc(&on, SCREE_FILL, 50, 40, 6);
        check(host_channel(&on, SCREE_CHANNEL_SCORCH, 50, 40), ==, 0);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_SHOWS, 50, 40), ==, 0);
        check(host_channel(&on, SCREE_CHANNEL_ARTWORK_SHOWS, 50, 10), ==, 255);

        scree_brush_def brush = host_stroke(&on, SCREE_DIG, (vec){120, 40}, (vec){160, 90}, 6);
        brush.leaves_wall = true;
        assert_ok(scree_terrain_brush(on.terrain, &brush));
        check(host_channel(&on, SCREE_CHANNEL_WALL, 120, 40), ==, 255);
        check(host_channel(&on, SCREE_CHANNEL_WALL, 150, 77), ==, 255);
        check(host_channel(&on, SCREE_CHANNEL_WALL, 160, 89), ==, 0);

        int detail = 1;
        assert_ok(scree_terrain_set_artwork(on.terrain, (scree_image){0}));
        assert_ok(scree_terrain_channel_detail(on.terrain, SCREE_CHANNEL_ARTWORK_RED, &detail));
        check(detail, ==, 0);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(repeating_any_stroke_or_stamp_changes_nothing) {
    uint8_t pixels[20][40][4];
    for (int seed = 0; seed < setting("SCREE_SEEDS", HOST_KINDS); seed++) {
        random_stream random = {(uint64_t)seed};
        const host on = host_open(seed % HOST_KINDS);
        host_floor(&on, 60, host_material(&on, 0.5, false, 2));
        host_floor(&on, 15, host_material(&on, 1, true, 1));
        host_material(&on, 2, false, 1);
        for (int i = 0; i < 150; i++) {
            const double x = random_between(&random, -10, HOST_WIDTH + 10);
            const vec at = {x, random_between(&random, -10, HOST_HEIGHT + 10)};
            const double size = random_between(&random, 0.01, 0.8);
            const int mode = random_below(&random, 3), options = random_below(&random, 64);
            scree_brush_def brush =
                host_stroke(&on, mode, at, vec_along(at, vec_from_angle(i), 9), 15 * size);
            scree_stamp_def def = stamp_at(&on, mode, flag_image(pixels), at, size, i);
            brush.cuts_bedrock = def.cuts_bedrock = options & 1;
            brush.leaves_wall = def.leaves_wall = options & 2;
            def.paints = options & 4;
            brush.material = def.material = options / 16 - 1;
            uint64_t revisions[2];
            for (int turn = 0; turn < 2; turn++) {
                assert_ok(options & 8 ? scree_terrain_stamp(on.terrain, &def)
                                      : scree_terrain_brush(on.terrain, &brush));
                revisions[turn] = host_revision(&on);
            }
            if (revisions[0] != revisions[1]) {
                FAIL("seed %d, edit %d: mode %d with options %d changed something again", seed, i,
                     mode, options);
            }
        }
        scree_terrain_destroy(on.terrain);
    }
}

TEST(extreme_stamps_do_what_their_shapes_say) {
    const uint8_t solid[4 * 4] = {[3] = 255, [7] = 255, [11] = 255, [15] = 255}, clear[4] = {0};
    const host on = host_open(0);
    const scree_stamp_def harmless[] = {
        stamp_at(&on, SCREE_FILL, (scree_image){1, 1, clear}, (vec){50, 50}, 9, 0),
        stamp_at(&on, SCREE_FILL, (scree_image){2, 2, solid}, (vec){50, 50}, 1e-6, 0),
        stamp_at(&on, SCREE_FILL, (scree_image){2, 2, solid}, (vec){-3e5, 3e5}, 9, 0)};
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        scree_stamp_def def = harmless[i];
        def.paints = true;
        assert_ok(scree_terrain_stamp(on.terrain, &def));
        check(host_revision(&on), ==, 0);
    }
    const scree_stamp_def dot =
        stamp_at(&on, SCREE_FILL, (scree_image){1, 1, solid}, (vec){50, 50}, 20, 0);
    assert_ok(scree_terrain_stamp(on.terrain, &dot));
    require(host_is_ground(&on, 57, 50));
    require(!host_is_ground(&on, 61, 50));
    const scree_stamp_def huge =
        stamp_at(&on, SCREE_FILL, (scree_image){2, 2, solid}, (vec){50, 50}, 3e5, 1);
    assert_ok(scree_terrain_stamp(on.terrain, &huge));
    require(host_is_ground(&on, 199, 99));
    scree_terrain_destroy(on.terrain);
}

TEST(a_refused_edit_names_its_argument_and_changes_nothing) {
    const host on = host_open(2);
    const uint8_t pixel[4] = {255, 255, 255, 255};
    scree_stamp_def def = stamp_at(&on, SCREE_FILL, (scree_image){0}, (vec){5, 5}, 0, 0);
    assert_refused(scree_terrain_stamp(on.terrain, &def), SCREE_BAD_ARGUMENT, "rgba is NULL");
    def.image = (scree_image){1, 1, pixel};
    assert_refused(scree_terrain_stamp(on.terrain, &def), SCREE_BAD_ARGUMENT, "scale");
    def.material = 0;
    assert_refused(scree_terrain_stamp(on.terrain, &def), SCREE_BAD_ARGUMENT, "no material 0");
    assert_refused(scree_terrain_set_artwork(on.terrain, (scree_image){60000, 60000, pixel}),
                   SCREE_TOO_LARGE, "2^26");
    scree_material_def material = scree_material_def_default();
    int index;
    material.picture = (scree_image){0, 1, pixel};
    assert_refused(scree_terrain_add_material(on.terrain, &material, &index), SCREE_BAD_ARGUMENT,
                   "width");
    material.detail = 3;
    assert_refused(scree_terrain_add_material(on.terrain, &material, &index), SCREE_BAD_ARGUMENT,
                   "detail");
    check(host_revision(&on), ==, 0);
    for (int i = 0; i < SCREE_MOST_MATERIALS; i++) {
        check(host_material(&on, 1, false, 1), ==, i);
    }
    assert_refused(scree_terrain_add_material(on.terrain, &material, &index), SCREE_TOO_LARGE,
                   "only 8");
    scree_terrain_destroy(on.terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamped_disc_is_round_at_any_scale),
        cmocka_unit_test(a_painted_stamp_is_upright_turns_and_makes_artwork),
        cmocka_unit_test(bedrock_survives_brushes_and_stamps_unless_they_may_cut_it),
        cmocka_unit_test(a_fill_lays_its_material_over_any_but_bedrock),
        cmocka_unit_test(new_ground_has_no_scorch_or_artwork_and_a_dig_may_leave_a_wall),
        cmocka_unit_test(repeating_any_stroke_or_stamp_changes_nothing),
        cmocka_unit_test(extreme_stamps_do_what_their_shapes_say),
        cmocka_unit_test(a_refused_edit_names_its_argument_and_changes_nothing),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
