/* Readers and writers of files, when memory runs out at each of their allocations in turn. */
#include "base/os/folder.h"
#include "render/io/layer_picture.h"
#include "render/io/theme_file.h"
#include "terrain/io/world.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <errno.h>
#include <stb/stb_image_write.h>

#define SAMPLES SCREE_SOURCE "/tests/samples/"
#define MOON "'" SCREE_SOURCE "/data/themes/moon'"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define HAS_OWN_ALLOCATOR
#endif
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(HAS_OWN_ALLOCATOR) || !defined(__GLIBC__)
int main(void) {
    return 77; /* The test is skipped, because it needs to stand in front of glibc's allocator. */
}
#else

/* The allocator has no context to keep these in. */
static long allowed = -1; /* How many more allocations succeed, or -1 for all of them. */
static bool refused;
static bool refuses_once; /* Memory comes back after a refusal, so an unchecked one does harm. */

static bool is_refused(void) {
    if (allowed == 0) {
        errno = ENOMEM;
        refused = true;
        allowed = refuses_once ? -1 : 0;
        return true;
    }
    allowed -= allowed > 0;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

__attribute__((visibility("default"))) void *malloc(size_t size) {
    return is_refused() ? NULL : __libc_malloc(size);
}

__attribute__((visibility("default"))) void *calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __libc_calloc(count, size);
}

__attribute__((visibility("default"))) void *realloc(void *old, size_t size) {
    return is_refused() ? NULL : __libc_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

/* The reader makes sure beforehand that Jansson can double its buffer for words, so the sizes that
 * this takes are never refused. */
static void *allocate_for_jansson(size_t size) {
    return size >= 32 && (size & (size - 1)) == 0 ? __libc_malloc(size) : malloc(size);
}

typedef scree_status job(const void *subject);

/* Runs a job with one more allocation allowed each time, until it has all that it asks for. */
static void assert_blames_memory(job *run, const void *subject) {
    for (long budget = 0;; budget++) {
        refused = false;
        allowed = budget;
        const scree_status status = run(subject);
        allowed = -1;
        if (!refused) {
            assert_ok(status);
            check(budget, >, 1);
            return;
        }
        /* A library may do without an allocation, and then the job succeeds. */
        if (status.code &&
            (status.code != SCREE_NO_MEMORY || !strstr(status.message, "out of memory"))) {
            FAIL("after %ld allocations: %s", budget, status.message);
        }
    }
}

static scree_status decode_world(const void *subject) {
    const blob *file = subject;
    world opened;
    const scree_status status =
        world_decode(file->data, file->size, &(import_options){.rule.kind = RULE_LIGHT}, &opened);
    world_release(&opened);
    return status;
}

static void assert_reading_blames_memory(const char *path) {
    blob file;
    assert_ok(file_read(path, 1 << 20, &file));
    assert_blames_memory(decode_world, &file);
    free(file.data);
}

TEST(reading_a_world_blames_memory_and_not_the_file) {
    assert_reading_blames_memory(SAMPLES "version1.scree");
    assert_reading_blames_memory(SAMPLES "version1-layers.scree");
    assert_reading_blames_memory(SAMPLES "version1-course.scree");
    assert_reading_blames_memory(SCREE_SOURCE "/tests/faults/backslash.scree");
}

TEST(reading_an_image_blames_memory_and_not_the_file) {
    uint8_t pixels[40 * 40 * 3] = {0};
    memset(pixels, 200, sizeof pixels / 2);
    require(stbi_write_png("a.png", 40, 40, 3, pixels, 0));
    require(stbi_write_jpg("a.jpg", 40, 40, 3, pixels, 90));
    require(stbi_write_bmp("a.bmp", 40, 40, 3, pixels));
    require(stbi_write_tga("a.tga", 40, 40, 3, pixels));
    static const char *const names[] = {"a.png", "a.jpg", "a.bmp", "a.tga"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_reading_blames_memory(names[i]);
    }
    /* Only an opaque, lossy WebP is tried: the lossless decoder of libwebp 1.2.4 crashes here. */
    static const char *const samples[] = {"turned.jpg", "moving.gif", "opaque.webp", "runs.bmp"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        char path[FILE_PATH_MAX];
        snprintf(path, sizeof path, SCREE_SOURCE "/tests/fuzz/seeds/world/%s", samples[i]);
        assert_reading_blames_memory(path);
    }
}

static game *play_with_everything(void) {
    static const char art[] = SCREE_SOURCE "/tests/fuzz/seeds/world/alpha.png";
    game *game = play_on(map_create(48, 40, 32, map_flat));
    artwork painted;
    assert_ok(artwork_create(48, 40, 1, &painted));
    assert_ok(artwork_write(&painted, (rect){3, 3, 4, 4}, (uint8_t[]){9, 8, 7, 255}, 4));
    terrain_set_artwork(game->terrain, &painted);
    play(game, "layer add %s; layer normal %s; layer specular %s; layer detail 2", art, art, art);
    play(game, "layer loose 30; shape build 0 0 1000 1000, 1200 1000, 1100 1200; wait 20");
    play(game, "decoration add %s; shape decorate 0 0 0 500, 900 500, 400 900", art);
    play(game, "spawn 200 700; checkpoint 600 700; finish 1400 700; floor open; darkness on");
    play(game, "title Zoë; author A; hint B; theme ice; forbid carry; budget dig 9; medals 1 2 3");
    play(game, "budget shells 2; checkpoints required; prop ball 500 700; sign 300 700 Go");
    play(game, "lamp 700 900 200; blast 800 400 90; water 600 1000 90; wait 9");
    game->world->best = ghost_create(race_course(game), 1, &(pose){{1, 2}, 0}, 1);
    game->world->custom_keys = json_string(",\n  \"mine\": [1, 2]");
    require(terrain_has_water(game->terrain) && layout_has_loose_material(&game->terrain->layout));
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        require(!channel_table[id].saved || terrain_stores_channel(game->terrain, id));
    }
    return game;
}

static uint64_t hash_of_file(const char *path) {
    allowed = -1;
    return file_fingerprint(path);
}

/* A save leaves the old file whole or writes the same as with plenty of memory, and no litter. */
static scree_status save_game(const void *subject) {
    const long budget = allowed;
    const uint64_t old = hash_of_file("old/a.scree");
    allowed = budget;
    world copy;
    TRY(game_snapshot(subject, &copy));
    const scree_status status = world_save(&copy, "old/a.scree");
    world_release(&copy);
    const uint64_t now = hash_of_file("old/a.scree");
    check(now, ==, status.code ? old : hash_of_file("whole.scree"));
    folder_listing names = folder_list("old");
    check(names.count, ==, 3); /* Two of those are the dots. */
    folder_listing_release(&names);
    if (now != old) {
        write_text("old/a.scree", "The old file");
    }
    return status;
}

/* A world that opens has lost nothing. */
static scree_status open_game(const void *subject) {
    const world *saved = subject;
    world opened;
    TRY(world_open("whole.scree", &(import_options){0}, &opened));
    check(terrain_full_hash(opened.terrain), ==, terrain_full_hash(saved->terrain));
    require(opened.best && opened.best->seconds == saved->best->seconds);
    require(json_equal(opened.custom_keys, saved->custom_keys));
    world_release(&opened);
    return status_ok();
}

TEST(a_world_with_everything_is_saved_and_opened_whole_or_not_at_all) {
    game *game = play_with_everything();
    assert_ok(world_save(game->world, "whole.scree"));
    assert_ok(folder_create("old"));
    write_text("old/a.scree", "The old file");
    for (int once = 0; once < 2; once++) {
        refuses_once = once;
        assert_blames_memory(save_game, game);
        assert_blames_memory(open_game, game->world);
    }
    refuses_once = false;
    play_end(game);
}

static scree_status load_layer_picture(const void *subject) {
    picture loaded;
    TRY(layer_picture_load(subject, LAYER_MATERIAL, 50, &loaded));
    free(loaded.rgba);
    return status_ok();
}

TEST(loading_a_layers_art_blames_memory) {
    world sample;
    assert_ok(world_open(SAMPLES "version1-layers.scree", &(import_options){0}, &sample));
    assert_blames_memory(load_layer_picture,
                         &sample.terrain->layout.stacks[LAYER_MATERIAL].items[0]);
    world_release(&sample);
}

static scree_status load_theme(const void *name) {
    theme loaded;
    TRY(theme_load(name, &loaded));
    theme_release(&loaded);
    return status_ok();
}

/* The built-in themes have WebPs with alpha, on which libwebp crashes as it does above. */
TEST(reading_a_theme_blames_memory_and_not_the_file) {
    shell_ok("mkdir mine && cd mine && sed s/webp/png/ %s/theme.json >theme.json && "
             "mogrify -path . -format png -sample 64x64 %s/*.webp",
             MOON, MOON);
    assert_blames_memory(load_theme, "mine");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reading_a_world_blames_memory_and_not_the_file),
        SCRATCH_TEST(reading_an_image_blames_memory_and_not_the_file),
        SCRATCH_TEST(a_world_with_everything_is_saved_and_opened_whole_or_not_at_all),
        SCRATCH_TEST(loading_a_layers_art_blames_memory),
        SCRATCH_TEST(reading_a_theme_blames_memory_and_not_the_file),
    };
    json_set_alloc_funcs(allocate_for_jansson, free);
    return RUN_TESTS(tests, NULL, NULL);
}
#endif
