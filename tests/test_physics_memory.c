/* Running out of memory in the physics is a status, though Chipmunk checks no allocation.
 *
 * This program replaces the C library's allocator with one that can refuse, which Chipmunk then
 * uses too. AddressSanitizer has its own allocator, so the tests are skipped under it. */
#include "tests/support/maps.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 /* NOLINT */
#endif
#endif

static long calls_left = LONG_MAX; /* The allocation that takes this to zero is refused. */
static long bytes_used, most_bytes = LONG_MAX;

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
enum { CAN_REFUSE = true };

/* NOLINTBEGIN: these are glibc's own names. */
#define REPLACED __attribute__((visibility("default")))
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

static bool is_refused(size_t size) {
    const bool refused = --calls_left == 0 || bytes_used + (long)size > most_bytes;
    errno = refused ? ENOMEM : errno;
    return refused;
}

REPLACED void *realloc(void *block, size_t size) {
    if (is_refused(size)) {
        return NULL;
    }
    bytes_used -= (long)malloc_usable_size(block);
    block = __libc_realloc(block, size);
    bytes_used += (long)malloc_usable_size(block);
    return block;
}

REPLACED void *calloc(size_t count, size_t size) {
    void *block = is_refused(count * size) ? NULL : __libc_calloc(count, size);
    bytes_used += (long)malloc_usable_size(block);
    return block;
}

REPLACED void *malloc(size_t size) {
    return calloc(1, size);
}

REPLACED void free(void *block) {
    bytes_used -= (long)malloc_usable_size(block);
    __libc_free(block);
}
/* NOLINTEND */
#else
enum { CAN_REFUSE = false };
#endif

TEST(tracing_reports_whichever_allocation_fails_and_leaks_nothing) {
    if (!CAN_REFUSE) {
        skip();
    }
    scree_terrain *terrain = map_create(16, 16, 32, map_noise);
    long refused = 0;
    for (bool whole = false; !whole;) {
        const long before = bytes_used;
        contour_list traced = {0};
        calls_left = ++refused;
        const scree_status status = contour_trace(terrain, 0, 0, &traced);
        whole = calls_left > 0;
        calls_left = LONG_MAX;
        free(traced.items);
        check(status.code, ==, whole ? SCREE_OK : SCREE_NO_MEMORY);
        check(bytes_used, ==, before);
    }
    check(refused, >, 10);
    terrain_destroy(terrain);
}

static scree_status drop_things(game *game) {
    for (int i = 0; i < 30; i++) {
        TRY(props_add(&game->props, i % 2 ? PROP_CRATE : PROP_BALL, (vec){900, 700}));
    }
    command blast;
    TRY(command_parse("blast 1170 1100 100", &blast));
    TRY(game_apply(game, &blast));
    for (int i = 0; i < 20; i++) {
        TRY(game_tick(game));
    }
    return collider_require(game->simulation->collider, terrain_bounds(game->terrain));
}

TEST(a_game_with_any_amount_of_memory_left_runs_or_says_so) {
    if (!CAN_REFUSE) {
        skip();
    }
    int failures = 0;
    for (bool ran = false; !ran;) {
        game *game = play_on(map_create(64, 48, 32, map_hills));
        play(game, "fill 1000 600 1000 1100 80; fill 1000 1100 1600 1100 70");
        most_bytes = bytes_used + 20011L * failures;
        const scree_status status = drop_things(game);
        most_bytes = LONG_MAX;
        ran = status.code == SCREE_OK;
        if (!ran) {
            check(status.code, ==, SCREE_NO_MEMORY);
            failures++;
        }
        play(game, "wait 2");
        play_end(game);
    }
    check(failures, >, 10);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracing_reports_whichever_allocation_fails_and_leaks_nothing),
        cmocka_unit_test(a_game_with_any_amount_of_memory_left_runs_or_says_so),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
