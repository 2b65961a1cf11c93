/* Opening and saving levels, through the second shared library. */
#include "terrain/io/png_encode.h"
#include "tests/support/process.h"

#include <scree/flow.h>
#include <scree/paint.h>
#include <scree/water.h>
#include <scree/world.h>

#define SAMPLES SCREE_SOURCE "/tests/samples/"
#define PAINTED SCREE_SOURCE "/docs/pictures/painted-level.png"

static scree_world_def file_at(const char *path, double texel_size, bool y_down) {
    scree_world_def def = scree_world_def_default();
    def.path = path;
    def.texel_size = texel_size;
    def.y_down = y_down;
    return def;
}

static scree_terrain *open_terrain(scree_world_def def) {
    scree_terrain *terrain = NULL;
    assert_ok(scree_world_open(&def, &terrain, NULL));
    return terrain;
}

static bool is_ground(const scree_terrain *terrain, double x, double y) {
    double density = 0;
    assert_ok(scree_terrain_sample(terrain, (scree_vec){x, y}, &density));
    return density >= 0.5;
}

/* The picture is 1,200 by 500, with an island at (650, 170) and a cave under the bridge. */
TEST(an_image_opens_in_the_hosts_units_with_the_options_given) {
    scree_terrain *pixels = open_terrain(file_at(PAINTED, 1, true));
    require(is_ground(pixels, 650, 170));
    require(!is_ground(pixels, 650, 400));
    require(artwork_is_present(&pixels->artwork));
    scree_terrain_destroy(pixels);

    scree_world_def def = file_at(PAINTED, 0.05, false);
    def.artwork = SCREE_ARTWORK_NEVER;
    def.left_edge = SCREE_EDGE_OPEN;
    def.top_edge = SCREE_EDGE_WALL;
    scree_terrain *metres = open_terrain(def);
    require(is_ground(metres, 32.5, 16.5));
    require(!is_ground(metres, 32.5, 5));
    require(!is_ground(metres, -1, 1));
    require(is_ground(metres, 61, 1));
    require(is_ground(metres, 15, 26));
    require(!artwork_is_present(&metres->artwork));
    scree_terrain_destroy(metres);

    uint8_t halves[8 * 8 * 4];
    for (int i = 0; i < COUNT_OF(halves); i++) {
        halves[i] = i % 4 == 3 || i < COUNT_OF(halves) / 2 ? 255 : 0;
    }
    blob png;
    assert_ok(png_encode_picture(&(picture){8, 8, halves}, false, &png));
    def = file_at(NULL, 0, true);
    def.bytes = png.data;
    def.byte_count = png.size;
    for (int dark = 0; dark < 2; dark++) {
        def.ground = dark ? "dark" : "light";
        scree_terrain *terrain = open_terrain(def);
        check(is_ground(terrain, 128, 7 * 32), ==, dark);
        check(is_ground(terrain, 128, 32), ==, !dark);
        scree_terrain_destroy(terrain);
    }
    free(png.data);
}

TEST(a_round_trip_in_other_units_keeps_layers_the_ghost_and_custom_keys) {
    static const char *const paths[] = {
        SAMPLES "version1-layers.scree", SAMPLES "version1-course.scree",
        SAMPLES "version2.scree",        SAMPLES "version2-lamps.scree",
        SAMPLES "version2-rules.scree",  SCREE_SOURCE "/tests/faults/extra_keys.scree"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const scree_world_def def = file_at(paths[i], 0.05, true);
        scree_terrain *terrain = NULL;
        scree_world_extras *extras = NULL;
        assert_ok(scree_world_open(&def, &terrain, &extras));
        assert_ok(scree_world_save(terrain, extras, "library.scree"));
        scree_terrain_destroy(terrain);
        scree_world_extras_destroy(extras);
        shell_ok("rm -f program.scree; scree convert %s program.scree && cmp program.scree "
                 "library.scree",
                 paths[i]);
    }
}

/* The map is 48 texels of 32 units high. Its spawn is at (300, 544) and its finish at x = 2500. */
TEST(the_course_is_in_the_hosts_units_and_can_be_changed) {
    scree_terrain *terrain = open_terrain(file_at(SAMPLES "version1-course.scree", 0.5, true));
    scree_course flags = scree_course_default();
    assert_ok(scree_world_get_course(terrain, &flags));
    require(flags.has_spawn && flags.has_finish);
    check(flags.spawn.position.x, ==, 300 / 64.0);
    check(flags.spawn.position.y, ==, 24 - 544 / 64.0);
    check(flags.finish.x, ==, 2500 / 64.0);
    check(flags.checkpoint_count, ==, 1);
    assert_near(flags.checkpoints[0].y, 16, 1e-6);

    flags.spawn = (scree_pose){{1, 25}, 0.5};
    assert_contains(scree_world_set_course(terrain, &flags).message, "spawn must be from 0 to 24");
    flags.spawn.position.y = 4;
    assert_ok(scree_world_set_course(terrain, &flags));
    assert_ok(scree_world_save(terrain, NULL, "moved.scree"));
    scree_terrain_destroy(terrain);
    terrain = open_terrain(file_at("moved.scree", 0, false));
    assert_ok(scree_world_get_course(terrain, &flags));
    check(flags.spawn.position.y, ==, 20 * 64);
    assert_near(flags.spawn.angle, -0.5, 1e-12);
    scree_terrain_destroy(terrain);
}

static uint64_t hash_of(const scree_terrain *terrain) {
    uint64_t hash = 0;
    assert_ok(scree_terrain_hash(terrain, &hash));
    return hash;
}

/* The hash covers the materials' finished pictures. */
TEST(a_hosts_own_materials_come_back_from_memory_with_or_without_a_picture) {
    scree_terrain *terrain = open_terrain(file_at(SAMPLES "version1-layers.scree", 1, true));
    require(terrain->layout.stacks[LAYER_MATERIAL].items[0].pixels);
    for (int i = 0; i < 2; i++) {
        scree_material_def material = scree_material_def_default();
        material.picture =
            (scree_image){2, 1, i ? (const uint8_t[]){9, 200, 30, 255, 250, 1, 2, 90} : NULL};
        material.friction = 0.3;
        scree_brush_def brush = {sizeof brush, SCREE_FILL, {20, 9}, {30, 9 + 9 * i}, .radius = 5};
        assert_ok(scree_terrain_add_material(terrain, &material, &brush.material));
        assert_ok(scree_terrain_brush(terrain, &brush));
    }
    scree_bytes file;
    assert_ok(scree_world_encode(terrain, NULL, SCREE_WORLD_FILE, &file));
    scree_world_def def = file_at(NULL, 1, true);
    def.bytes = file.data;
    def.byte_count = file.size;
    scree_terrain *again = open_terrain(def);
    check(hash_of(again), ==, hash_of(terrain));
    scree_bytes_free(&file);

    assert_ok(scree_world_encode(terrain, NULL, SCREE_WORLD_PNG, &file));
    check(memcmp(file.data, "\x89PNG", 4), ==, 0);
    scree_bytes_free(&file);
    scree_terrain_destroy(again);
    scree_terrain_destroy(terrain);
}

/* The file's texels are 32 world units wide, where a new terrain's would be 4. */
TEST(a_terrain_made_from_an_opened_ones_definition_flows_as_it_does) {
    scree_terrain *both[2] = {open_terrain(file_at(SAMPLES "version1-course.scree", 0.5, true))};
    scree_terrain_def def = scree_terrain_def_default();
    assert_ok(scree_terrain_info(both[0], &def));
    check(def.world_texel_size, ==, 32);
    assert_ok(scree_terrain_create(&def, &both[1]));
    assert_ok(scree_terrain_restore(both[1], both[0]));
    for (int i = 0; i < 2; i++) {
        assert_ok(scree_water_add(both[i], (scree_vec){10, 5}, 2));
        assert_ok(scree_flow_step(both[i], 0.5, NULL));
    }
    check(hash_of(both[1]), ==, hash_of(both[0]));
    scree_terrain_destroy(both[1]);

    def.world_texel_size = 3;
    assert_contains(scree_terrain_create(&def, &both[1]).message, "must be from 4 to 128");
    def.world_texel_size = 0;
    assert_ok(scree_terrain_create(&def, &both[1]));
    assert_contains(scree_terrain_restore(both[1], both[0]).message,
                    "world_texel_size is 32, but the terrain's is 4");
    scree_terrain_destroy(both[0]);
    scree_terrain_destroy(both[1]);
}

TEST(bad_files_names_and_options_are_refused_with_their_cause) {
    scree_terrain *terrain = NULL;
    scree_world_def def = file_at("missing.png", 0, false);
    check(scree_world_open(&def, &terrain, NULL).code, ==, SCREE_IO_ERROR);
    def.bytes = "PK\3\4 and no more";
    def.byte_count = 16;
    assert_contains(scree_world_open(&def, &terrain, NULL).message, "either");
    def.path = NULL;
    check(scree_world_open(&def, &terrain, NULL).code, ==, SCREE_BAD_DATA);
    def.ground = "purple";
    assert_contains(scree_world_open(&def, &terrain, NULL).message, "not 'purple'");
    def = file_at(PAINTED, -1, false);
    assert_contains(scree_world_open(&def, &terrain, NULL).message, "texel_size");
    require(!terrain);

    terrain = open_terrain(file_at(SAMPLES "version1.scree", 0, false));
    assert_contains(scree_world_save(terrain, NULL, "level.jpg").message, ".scree or .png");
    check(scree_world_save(terrain, NULL, "no/folder.scree").code, ==, SCREE_IO_ERROR);
    scree_terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_opens_in_the_hosts_units_with_the_options_given),
        SCRATCH_TEST(a_round_trip_in_other_units_keeps_layers_the_ghost_and_custom_keys),
        SCRATCH_TEST(the_course_is_in_the_hosts_units_and_can_be_changed),
        cmocka_unit_test(a_hosts_own_materials_come_back_from_memory_with_or_without_a_picture),
        cmocka_unit_test(a_terrain_made_from_an_opened_ones_definition_flows_as_it_does),
        SCRATCH_TEST(bad_files_names_and_options_are_refused_with_their_cause),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
