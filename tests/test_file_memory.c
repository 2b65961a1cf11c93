/* Readers and writers of files, when memory runs out at each of their allocations in turn. */
#include "render/io/layer_picture.h"
#include "render/io/theme_file.h"
#include "terrain/io/world.h"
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

static bool is_refused(void) {
    if (allowed == 0) {
        errno = ENOMEM;
        refused = true;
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

/* A save that is reported as done must have written the same file as with plenty of memory. */
static scree_status save_world(const void *subject) {
    TRY(world_save(subject, "a.scree"));
    allowed = -1;
    shell_ok("cmp a.scree whole.scree");
    return status_ok();
}

static scree_status load_layer_picture(const void *subject) {
    picture loaded;
    TRY(layer_picture_load(subject, LAYER_MATERIAL, 50, &loaded));
    free(loaded.rgba);
    return status_ok();
}

TEST(saving_a_world_and_loading_its_art_blame_memory) {
    world sample;
    assert_ok(world_open(SAMPLES "version1-layers.scree", &(import_options){0}, &sample));
    sample.best = ghost_create((course_id){0}, 1, &(pose){{1, 2}, 0}, 1);
    assert_ok(world_save(&sample, "whole.scree"));
    assert_blames_memory(save_world, &sample);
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
        SCRATCH_TEST(saving_a_world_and_loading_its_art_blame_memory),
        SCRATCH_TEST(reading_a_theme_blames_memory_and_not_the_file),
    };
    json_set_alloc_funcs(allocate_for_jansson, free);
    return RUN_TESTS(tests, NULL, NULL);
}
#endif
