/* The script commands that make an animated WebP. */
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <webp/demux.h>

#define SMALL "flat.png --resolution 160x90"

static int enter_with_map(void **state) {
    scratch_enter(state);
    write_map("flat.png", map_create(128, 64, 32, map_flat));
    return 0;
}

typedef struct clip_facts {
    int frames, milliseconds;
    double last_error; /* The last frame's mean difference from a picture, out of 255. */
} clip_facts;

static clip_facts examine(const char *path, const char *like_last) {
    blob file;
    assert_ok(file_read(path, 1 << 24, &file));
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    WebPAnimInfo info;
    require(decoder && WebPAnimDecoderGetInfo(decoder, &info));
    const picture shot = read_picture(like_last);
    check(info.canvas_width, ==, shot.width);
    check(info.canvas_height, ==, shot.height);
    clip_facts facts = {0};
    for (uint8_t *rgba; WebPAnimDecoderGetNext(decoder, &rgba, &facts.milliseconds);) {
        const int bytes = 4 * shot.width * shot.height;
        facts.frames++;
        facts.last_error = 0;
        for (int i = 0; i < bytes; i++) {
            facts.last_error += abs(rgba[i] - (i % 4 == 3 ? 255 : shot.rgba[i])) / (double)bytes;
        }
    }
    WebPAnimDecoderDelete(decoder);
    free(shot.rgba);
    free(file.data);
    return facts;
}

TEST(a_clip_has_the_scripts_length_and_pictures_and_leaves_the_game_alone) {
    const outcome filmed = run_script(SMALL, "throttle 1;wait 100;screenshot first.png;clip a.webp;"
                                             "wait 350;screenshot last.png;wait 10;clip end;state");
    require(!filmed.status);
    const clip_facts facts = examine("a.webp", "last.png");
    check(facts.frames, ==, 36);
    check(facts.milliseconds, ==, 1500);
    check(facts.last_error, <, 5);
    check(examine("a.webp", "first.png").last_error, >, 1.5 * facts.last_error);
    const outcome plain = run_script(SMALL, "throttle 1;wait 460;state");
    check(output_hash(&filmed, 0, "hash"), ==, output_hash(&plain, 0, "hash"));
}

TEST(fps_sets_the_rate_and_a_second_clip_replaces_the_first) {
    require(!run_script(SMALL " --fps 10", "throttle 1;clip a.webp;wait 48;clip end;"
                                           "clip a.webp;wait 120;clip end;screenshot a.png")
                 .status);
    check(examine("a.webp", "a.png").frames, ==, 5);
}

TEST(misuse_is_explained_and_writes_nothing) {
    static const char *const cases[][2] = {
        {"clip a.webp;wait 5", "a.webp has no 'clip end'"},
        {"clip a.webp;wait 5;clip b.webp", ":3: the clip a.webp is still open"},
        {"clip a.webp;clip end", ":2: the clip a.webp has no frames"},
        {"clip end", "no clip to end"},
        {"clip", "expected 'clip FILE'"},
        {"clip a.webp;wait 28801", ":2: the clip a.webp would be too long"},
        {"clip none/a.webp;wait 5;clip end", ":1: none/a.webp: cannot write: No such file"},
        {"clip .;wait 5;clip end", ":1: .: cannot write: Is a directory"},
        {"clip script.txt", "is not a WebP picture"},
        {"clip flat.png", "would overwrite the world"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const outcome result = run_script(SMALL, cases[i][0]);
        check(result.status, ==, 1);
        assert_contains(result.err, cases[i][1]);
        assert_string_equal(shell_ok("ls -A | grep -E 'webp|tmp' || true").out, "");
    }
}

TEST(a_clip_that_cannot_be_written_whole_leaves_the_old_one) {
    require(!run_script(SMALL, "throttle 1;clip a.webp;wait 240;clip end").status);
    shell_ok("cp a.webp old.webp");
    const outcome result =
        shell("export MESA_SHADER_CACHE_DISABLE=true; trap '' XFSZ; ulimit -f 2; scree " SMALL
              " --script script.txt --headless");
    assert_contains(result.err, "a.webp: cannot write");
    shell_ok("cmp a.webp old.webp");
}

int main(int argc, char **argv) {
#define CLIP_TEST(name) cmocka_unit_test_setup_teardown(name, enter_with_map, scratch_leave)
    const struct CMUnitTest tests[] = {
        CLIP_TEST(a_clip_has_the_scripts_length_and_pictures_and_leaves_the_game_alone),
        CLIP_TEST(fps_sets_the_rate_and_a_second_clip_replaces_the_first),
        CLIP_TEST(misuse_is_explained_and_writes_nothing),
        CLIP_TEST(a_clip_that_cannot_be_written_whole_leaves_the_old_one),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
