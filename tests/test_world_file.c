/* World files: round trips, damage, and saves that fail. */
#include "terrain/io/archive.h"
#include "terrain/io/world_file.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"
#include "tests/support/saved.h"

#include <signal.h>

#define FAULTS SCREE_SOURCE "/tests/faults/"
#define HEAD "{\"format\": \"scree\", \"version\": 1, "
#define HEAD_2 "{\"format\": \"scree\", \"version\": 2, "
#define SIZE "\"width\": 70, \"height\": 40, \"texel_size\": 32, "
#define GRID "\"density\": \"density.png\""

/* Writes a world file with this manifest and 70 by 40 texels of hills. */
static void write_world(const char *path, const char *folder, const char *manifest) {
    world source = {.terrain = map_create(70, 40, 32, map_hills)};
    archive_part parts[2] = {{.contents = {(uint8_t *)manifest, strlen(manifest)}}};
    snprintf(parts[0].name, sizeof parts[0].name, "%s%s", folder,
             *manifest ? "world.json" : "other");
    snprintf(parts[1].name, sizeof parts[1].name, "%sdensity.png", folder);
    blob zip;
    assert_ok(world_encode_density(&source, &parts[1].contents));
    assert_ok(archive_pack(parts, 2, &zip));
    assert_ok(file_replace(path, zip.data, zip.size));
    free(zip.data);
    free(parts[1].contents.data);
    world_release(&source);
}

TEST(a_saved_world_reopens_with_the_same_bytes_and_saves_the_same_again) {
    write_map("in.png", map_create(131, 77, 32, map_noise));
    const outcome before = run_script("in.png --ground light --texel-size 20",
                                      "dig 0 0 900 700 90;save my wörld.scree # a comment;state");
    const outcome after = run_script("'my wörld.scree'", "state");
    check(output_hash(&after, 0, "terrain_hash"), ==, output_hash(&before, 0, "terrain_hash"));
    shell_ok("cp my*.scree renamed.png; scree convert renamed.png again.scree && cmp my*.scree "
             "again.scree");
    shell_ok("scree convert again.scree b.png && scree convert b.png c.scree && scree convert "
             "c.scree d.png && cmp b.png d.png");
    const outcome info = shell_ok("scree info c.scree --json");
    check(output_number(&info, 0, "width"), ==, 131);
    check(output_number(&info, 0, "texel_size"), ==, 20);
}

TEST(the_sample_of_version_1_opens_whole) {
    world sample;
    assert_ok(
        world_open(SCREE_SOURCE "/tests/samples/version1.scree", &(import_options){0}, &sample));
    const grid *density = sample.terrain->density;
    check(density->width, ==, 70);
    check(density->height, ==, 40);
    check(sample.terrain->texel_size, ==, 24);
    for (int i = 0; i < 70 * 40; i++) {
        check(grid_get(density, i % 70, i / 70), ==,
              clamp_int(900 - 60 * (i / 70) + 3 * (i % 70), 0, 255));
    }
    const layout *laid = &sample.terrain->layout;
    require(laid->has_spawn);
    check(laid->spawn.position.x, ==, 500);
    check(laid->spawn.position.y, ==, 600);
    assert_near(degrees(laid->spawn.angle), 15, 1e-9);
    world_release(&sample);
}

TEST(the_sample_of_version_1_with_layers_opens_whole) {
    world sample;
    assert_ok(world_open(SCREE_SOURCE "/tests/samples/version1-layers.scree", &(import_options){0},
                         &sample));
    const layer *material = &sample.terrain->layout.stacks[LAYER_MATERIAL].items[0];
    const layer *decoration = &sample.terrain->layout.stacks[LAYER_DECORATION].items[0];
    check(material->detail, ==, 2);
    check(material->tint, ==, 0x102030);
    check(material->friction, ==, 0.25);
    require(material->bedrock);
    require(material->art[ART_DIFFUSE]);
    require(material->art[ART_NORMAL]);
    require(!material->art[ART_SPECULAR]);
    check(layer_mask_at(material, 24, (vec){500, 300}), ==, 1);
    check(layer_mask_at(material, 24, (vec){900, 300}), ==, 0);
    check(decoration->size, ==, 50);
    check(decoration->sway, ==, 0.5);
    check(layer_mask_at(decoration, 24, (vec){900, 300}), ==, 1);
    assert_string_equal(decoration->name, "alpha");
    world_release(&sample);
}

TEST(a_manifest_edited_with_ordinary_tools_is_read_and_its_extra_keys_are_kept) {
    write_world("a.scree", "level/",
                "\xEF\xBB\xBF\r\n" HEAD "\r\n\t" SIZE GRID
                ",\r\n\r\n\"author\": \"Zoë\", \"spawn\": {\"x\": 900, \"y\": 1.1e3}}\r\n");
    assert_contains(shell_ok("scree info a.scree --json").out, "\"spawn\": [900.0, 1100.0]");
    shell_ok("scree convert a.scree a.scree && grep -aq '\"author\": \"Zoë\"' a.scree");
}

/* Converts a world twice over, and checks that the copy's manifest fits and has the same key. */
static void assert_key_survives(const char *path, const char *key, size_t limit_bytes) {
    shell_ok("scree convert %s b.scree && scree convert b.scree c.scree && cmp b.scree c.scree",
             path);
    json_t *before = saved_manifest(path, 1 << 20), *after = saved_manifest("c.scree", limit_bytes);
    require(json_equal(json_object_get(before, key), json_object_get(after, key)));
    json_decref(before);
    json_decref(after);
}

TEST(a_world_with_many_custom_keys_saves_and_reopens) {
    assert_key_survives(FAULTS "extra_keys.scree", "my_game", 1 << 20);
}

/* Writes a world whose manifest is `size` bytes long, nearly all of them copies of `item`. */
static void write_filled_world(const char *item, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text);
    size_t used = (size_t)sprintf(text, HEAD "\"x\\u0079\" : [0");
    const char *ending = "], " SIZE GRID "}";
    while (used + strlen(item) + 1 + strlen(ending) <= size) {
        used += (size_t)sprintf(text + used, ",%s", item);
    }
    sprintf(text + used, "%*s", (int)(size - used), ending);
    write_world("a.scree", "", text);
    free(text);
}

TEST(custom_keys_do_not_grow_when_they_are_saved) {
    static const char *const items[] = {"0.1", "1e15", "\"} \\\\\\\",\\\\\"", "{\"a\":[{}]}",
                                        "0.30000000000000004"};
    for (int i = 0; i < COUNT_OF(items); i++) {
        write_filled_world(items[i], (1 << 20) - 150);
        assert_key_survives("a.scree", "xy", 1 << 20);
    }
    char nested[4001] = "";
    memset(nested, '[', 2000);
    memset(nested + 2000, ']', 2000);
    write_filled_world(nested, 100000);
    assert_key_survives("a.scree", "xy", 1 << 20);
}

TEST(the_fullest_manifest_still_has_room_for_every_flag_and_layer) {
    write_filled_world("1", 1 << 20);
    shell_ok(
        "(for i in $(seq 64); do echo checkpoint $((i * 30)).1 900; done; for i in $(seq 8); do "
        "echo layer add sand; echo decoration add grass; done; echo save a.scree) | "
        "scree a.scree --headless --script - && scree convert a.scree b.scree && cmp a.scree "
        "b.scree");
    json_t *root = saved_manifest("b.scree", 2 << 20);
    check(json_array_size(json_object_get(root, "checkpoints")), ==, 64);
    check(json_array_size(json_object_get(root, "xy")), >, 500000);
    json_decref(root);
}

TEST(a_world_that_would_not_open_is_not_saved_over_the_old_file) {
    write_world("a.scree", "", HEAD SIZE GRID "}");
    shell_ok("cp a.scree old.scree");
    world source = {.terrain = map_create(70, 40, 32, map_hills)};
    source.terrain->layout.course = (course){.has_finish = true, .finish = {2241, 5}};
    const scree_status outside = world_save(&source, "a.scree");
    assert_contains(outside.message, "would not open again: world.json: finish.x: must be");
    source.terrain->layout.course.finish.x = 2240;
    source.best = ghost_create((course_id){0}, 1, &(pose){{NAN, 0}, 0}, 1);
    const scree_status lost = world_save(&source, "a.scree");
    assert_contains(lost.message, "the best run");
    shell_ok("cmp a.scree old.scree");
    world_release(&source);
}

TEST(a_spawn_and_a_best_time_come_back_exactly) {
    world source = {.terrain = map_create(7, 5, 4.1, map_flat)};
    const box frame = terrain_bounds(source.terrain);
    source.terrain->layout.has_spawn = true;
    for (int angle = -360; angle <= 360; angle++) {
        source.terrain->layout.spawn = (pose){{frame.x1, frame.y1}, radians(angle)};
        ghost_release(source.best);
        source.best = ghost_create((course_id){1, UINT64_MAX, 3}, (angle + 360) / 240.0,
                                   &(pose){{1, 2}, 0}, 1);
        blob file;
        world reopened;
        assert_ok(world_file_encode(&source, &file));
        assert_ok(world_decode(file.data, file.size, &(import_options){0}, &reopened));
        check(reopened.terrain->layout.spawn.angle, ==, radians(angle));
        check(reopened.terrain->layout.spawn.position.x, ==, frame.x1);
        check(reopened.best->seconds, ==, source.best->seconds);
        check(reopened.best->course.ground, ==, UINT64_MAX);
        check(reopened.best->course.materials, ==, 3);
        world_release(&reopened);
        free(file.data);
    }
    world_release(&source);
}

/* Zips a sound manifest and density under the first two names, and junk under any others. */
static void write_members(const char *const names[4]) {
    world source = {.terrain = map_create(70, 40, 32, map_hills)};
    archive_part parts[4] = {
        {.contents = {(uint8_t *)HEAD SIZE GRID "}", strlen(HEAD SIZE GRID "}")}}};
    assert_ok(world_encode_density(&source, &parts[1].contents));
    parts[2].contents = parts[3].contents = (blob){(uint8_t *)"junk", 4};
    int count = 0;
    for (; count < 4 && names[count]; count++) {
        snprintf(parts[count].name, sizeof parts[count].name, "%s", names[count]);
    }
    blob zip;
    assert_ok(archive_pack(parts, count, &zip));
    assert_ok(file_replace("a.scree", zip.data, zip.size));
    free(zip.data);
    free(parts[1].contents.data);
    world_release(&source);
}

TEST(members_are_found_however_a_zip_tool_spelt_them) {
    shell_ok("for name in plain backslash case; do scree convert " FAULTS
             "$name.scree $name.scree; "
             "cmp plain.scree $name.scree || exit 1; done");
    static const char *const zips[][4] = {
        {"./world.json", "density.png"},
        {"/world.json", ".\\DENSITY.png"},
        {"A\\b\\World.JSON", "a/B//density.png"},
        {"a/WORLD.json", "a/density.png", "__MACOSX/a/._WORLD.json", "__MACOSX/world.json"},
        {"a/world.json", "a/density.png", "a/old/world.json", "density.png"},
        {"world.json", "density.png", "World.json", "Density.png"},
    };
    for (int i = 0; i < COUNT_OF(zips); i++) {
        write_members(zips[i]);
        assert_contains(shell_ok("scree info a.scree").out, "70x40");
    }
    write_members((const char *[4]){"world.json", "Density.png", "density.PNG"});
    assert_refused(shell("scree info a.scree"), 1,
                   "density.png is ambiguous: the zip has both Density.png and density.PNG");
    write_members((const char *[4]){"World.json", "density.png", "WORLD.JSON"});
    assert_refused(shell("scree info a.scree"), 1, "world.json is ambiguous");
}

TEST(a_bad_world_file_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {"", "a.scree: world.json is missing"},
        {"{\"format\": \"scree\", \"version\": 99, \"novel\": 1}",
         "format version 99, from a newer Scree"},
        {"{\"format\": \"other\"}", "format: must be \"scree\""},
        {"[1]", "the top level: must be an object"},
        {HEAD "\n\n oops}", "world.json: line 3: not valid JSON"},
        {HEAD "\"width\": \"70\"}", "width: must be a whole number from 1 to 65536"},
        {HEAD "\"width\": 65536, \"height\": 65536, \"texel_size\": 32}", "too large"},
        {HEAD "\"width\": 70, \"height\": 40, \"texel_size\": 0}",
         "texel_size: must be a number from 4 to 128"},
        {HEAD "\"width\": 70, \"height\": 41, \"texel_size\": 32, " GRID "}",
         "its size is 70x40, but the world needs 70x41"},
        {HEAD SIZE "\"density\": \"../density.png\"}", "../density.png is missing"},
        {HEAD SIZE "\"density\": \"world.json\"}", "world.json: not a PNG"},
        {HEAD SIZE GRID ", \"materials\": 3}", "materials: must be a list of 0 to 8"},
        {HEAD SIZE GRID
         ", \"materials\": [{\"name\": \"a\", \"tint\": \"#ffffff\", \"friction\": 1, \"bedrock\": "
         "false, \"detail\": 2, \"diffuse\": \"density.png\", \"mask\": \"density.png\"}]}",
         "materials[0].mask: density.png: its size is 70x40, but the world needs 140x80"},
        {HEAD SIZE GRID ", \"spawn\": {\"x\": -1, \"y\": 5}}",
         "spawn.x: must be a number from 0 to 2240"},
        {HEAD_2 SIZE GRID ", \"version_2\": {\"novel\": 1}}",
         "version_2.novel: is not a known key"},
        {HEAD_2 SIZE GRID
         ", \"version_2\": {\"artwork\": {\"detail\": 2, \"picture\": \"density.png\"}}}",
         "artwork.picture: density.png: its size is 70x40, but the world needs 140x80"},
        {HEAD_2 SIZE GRID
         ", \"version_2\": {\"artwork\": {\"detail\": 900, \"picture\": \"density.png\"}}}",
         "artwork.detail: 63000x36000 texels is too large"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_world("a.scree", "", cases[i][0]);
        assert_refused(shell("scree info a.scree"), 1, cases[i][1]);
    }
    char *huge = calloc(2 << 20, 1);
    require(huge);
    write_world("a.scree", "", memset(huge, ' ', (2 << 20) - 1));
    free(huge);
    assert_refused(shell("scree info a.scree"), 1, "world.json is too large when unpacked");
    assert_refused(shell("head -c 500 a.scree >b.scree; scree info b.scree"), 1,
                   "b.scree: the zip is truncated or damaged");
}

TEST(a_flipped_bit_in_a_world_file_is_refused_or_harmless) {
    write_world("a.scree", "", HEAD SIZE GRID "}");
    scree_terrain *expected = map_create(70, 40, 32, map_hills);
    blob file;
    assert_ok(file_read("a.scree", 1 << 20, &file));
    int refused = 0;
    for (size_t bit = 0; bit < file.size * 8; bit++) {
        world opened;
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (world_decode(file.data, file.size, &(import_options){0}, &opened).code) {
            refused++;
        } else {
            check(terrain_hash(opened.terrain), ==, terrain_hash(expected));
            check(opened.terrain->texel_size, ==, 32);
            world_release(&opened);
        }
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    check(refused, >, (int)file.size * 6);
    free(file.data);
    terrain_destroy(expected);
}

TEST(the_image_that_was_opened_is_never_overwritten) {
    write_map("a.png", map_create(70, 40, 32, map_hills));
    shell_ok("cp a.png kept.png; ln -s a.png link.png");
    assert_contains(shell("scree convert a.png ./link.png").err, "never overwritten");
    assert_int_equal(run_script("a.png", "dig 0 0 900 900 90;save a.png").status, 1);
    assert_int_equal(run_script("a.png", "screenshot a.png").status, 1);
    shell_ok("cmp a.png kept.png");
}

TEST(a_save_that_fails_or_is_killed_leaves_the_old_file_whole) {
    write_map("big.png", map_create(1024, 1024, 32, map_noise));
    write_world("old.scree", "", HEAD SIZE GRID "}");
    shell_ok("chmod 640 old.scree; cp -p old.scree a.scree; scree convert big.png new.scree");
    const outcome full = shell("ulimit -f 64; scree convert big.png a.scree");
    check(full.status, ==, 1);
    assert_contains(full.err, "a.scree: cannot write: File too large");
    shell_ok("cmp a.scree old.scree && ! ls -A | grep tmp");

    /* The program saves over and over, and is killed once a temporary file shows a save begun. */
    shell_ok("yes 'save a.scree' | head -n 100000 >loop.txt");
    const pid_t child = shell_start("exec scree new.scree --script loop.txt --headless");
    shell_ok("until compgen -G '.scree-*.tmp'; do :; done");
    kill(child, SIGKILL);
    assert_int_equal(shell_finish(child).status, 128 + SIGKILL);
    shell_ok(
        "(cmp -s a.scree old.scree || cmp a.scree new.scree) && [ $(stat -c %%a a.scree) = 640 ]");
}

TEST(scripts_read_the_same_however_they_were_typed_or_saved) {
    write_text("clean", "throttle 0.5\nwait 60\nview mask\nstate\n");
    write_text("messy", "\xEF\xBB\xBF\r\n\tTHROTTLE\t+.5 \r\n\r\nWait\xC2\xA0"
                        "6e1#go\rVIEW Mask\r\nstate");
    const outcome clean = shell_ok("scree --script clean --headless");
    assert_string_equal(shell_ok("LC_ALL=tr_TR.UTF-8 scree --script messy --headless").out,
                        clean.out);
    assert_string_equal(shell_ok("iconv -t UTF-16 clean | scree --script - --headless").out,
                        clean.out);
    assert_refused(shell("printf 'wait 1\\r\\n\\r\\noops' | scree --script - --headless"), 1,
                   "<stdin>:3: unknown command");
    assert_refused(shell("scree --script scree --headless"), 1, "not a text file");
    shell_ok("echo 'dig 0 0 9000 9000 99' | scree --script - --headless && rmdir $XDG_STATE_HOME");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_world_reopens_with_the_same_bytes_and_saves_the_same_again),
        SCRATCH_TEST(the_sample_of_version_1_opens_whole),
        SCRATCH_TEST(the_sample_of_version_1_with_layers_opens_whole),
        SCRATCH_TEST(a_manifest_edited_with_ordinary_tools_is_read_and_its_extra_keys_are_kept),
        SCRATCH_TEST(a_world_with_many_custom_keys_saves_and_reopens),
        SCRATCH_TEST(custom_keys_do_not_grow_when_they_are_saved),
        SCRATCH_TEST(the_fullest_manifest_still_has_room_for_every_flag_and_layer),
        SCRATCH_TEST(a_world_that_would_not_open_is_not_saved_over_the_old_file),
        SCRATCH_TEST(a_spawn_and_a_best_time_come_back_exactly),
        SCRATCH_TEST(members_are_found_however_a_zip_tool_spelt_them),
        SCRATCH_TEST(a_bad_world_file_is_named_with_its_cause),
        SCRATCH_TEST(a_flipped_bit_in_a_world_file_is_refused_or_harmless),
        SCRATCH_TEST(the_image_that_was_opened_is_never_overwritten),
        SCRATCH_TEST(a_save_that_fails_or_is_killed_leaves_the_old_file_whole),
        SCRATCH_TEST(scripts_read_the_same_however_they_were_typed_or_saved),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
