/* The formats of images, compared with ImageMagick's reading of them, and EXIF orientation. */
#include "terrain/io/image.h"
#include "terrain/io/layer_file.h"
#include "terrain/io/world.h"
#include "tests/support/process.h"

#include <stb/stb_image_write.h>
#include <unistd.h>
#include <zlib.h>

/* The full path passes over any other program of that common name. */
#define MAGICK "/usr/bin/convert "
#define SEEDS SCREE_SOURCE "/tests/fuzz/seeds/world/"

enum { WIDTH = 45, HEIGHT = 22, EXIF_BYTES = 26 };

/* Writes a.png, which has no symmetry, 36 colours and a clear margin at the top left. */
static void write_original(void) {
    uint8_t pixels[HEIGHT][WIDTH][4];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int speckle = y > 15 ? x % 2 : 0;
            const uint8_t pixel[] = {(uint8_t)(x / 8 * 50), (uint8_t)(y / 8 * 100),
                                     (uint8_t)(speckle * 90), x < 6 || y < 4 ? 0 : 255};
            memcpy(pixels[y][x], pixel, 4);
        }
    }
    require(stbi_write_png("a.png", WIDTH, HEIGHT, 4, pixels, 0));
}

static blob read_whole(const char *path) {
    blob file;
    assert_ok(file_read(path, 1 << 20, &file));
    return file;
}

/* The colour of a clear pixel does not matter. */
static void assert_same_pixels(const char *path, const char *expected_path, int tolerance) {
    const picture read = read_picture(path);
    const picture expected = read_picture(expected_path);
    check(read.width, ==, expected.width);
    check(read.height, ==, expected.height);
    for (int i = 0; i < read.width * read.height * 4; i++) {
        if (expected.rgba[i | 3] > 0 || i % 4 == 3) {
            if (abs(read.rgba[i] - expected.rgba[i]) > tolerance) {
                FAIL("%s: byte %d is %d, not %d", path, i, read.rgba[i], expected.rgba[i]);
            }
        }
    }
    free(read.rgba);
    free(expected.rgba);
}

static void assert_reads_as_magick_does(const char *path, int tolerance) {
    shell_ok(MAGICK "'%s[0]' -strip png32:expected.png", path);
    assert_same_pixels(path, "expected.png", tolerance);
}

static bool is_lossy(const char *path) {
    const blob file = read_whole(path);
    image decoded;
    assert_ok(image_decode(file.data, file.size, true, &decoded));
    free(decoded.samples);
    free(file.data);
    return decoded.noisy;
}

TEST(a_gif_gives_its_first_frame_with_its_transparency) {
    static const char *const ways[] = {"", "-interlace GIF", "\\( a.png -negate -flip \\)",
                                       "-trim"};
    write_original();
    for (int i = 0; i < COUNT_OF(ways); i++) {
        shell_ok(MAGICK "a.png %s a.gif", ways[i]);
        assert_same_pixels("a.gif", "a.png", 0);
        require(!is_lossy("a.gif"));
    }
}

TEST(a_webp_gives_its_first_frame_and_says_whether_it_is_lossy) {
    write_original();
    shell_ok(MAGICK "a.png -flip b.png; cwebp -lossless a.png -o exact.webp;"
                    "cwebp a.png -o lossy.webp; cwebp -noalpha a.png -o opaque.webp;"
                    "img2webp a.png b.png -o moving.webp;"
                    "webpmux -frame lossy.webp +9 -frame exact.webp +9 -o lossy-moving.webp");
    assert_same_pixels("exact.webp", "a.png", 0);
    assert_same_pixels("moving.webp", "a.png", 0);
    assert_reads_as_magick_does("lossy.webp", 0);
    assert_same_pixels("lossy-moving.webp", "expected.png", 0);
    assert_reads_as_magick_does("opaque.webp", 0);
    require(!is_lossy("exact.webp") && !is_lossy("moving.webp"));
    require(is_lossy("lossy.webp") && is_lossy("opaque.webp") && is_lossy("lossy-moving.webp"));
}

TEST(a_run_length_coded_bmp_may_jump_and_end_early) {
    /* 5 by 3 pixels of 4 bits. From the bottom: a run, a jump up and along, and three literals. */
    shell_ok("z='\\0\\0\\0'; printf \"BM\\0$z\\0$z\\x42$z\\x28$z\\5$z\\3$z\\1\\0\\4\\0\\2$z"
             "\\0$z\\0$z\\0$z\\3$z\\0$z\\0$z\\x80\\x80\\x80\\0\\xff\\xff\\xff\\0"
             "\\2\\x12\\0\\2\\0\\1\\0\\3\\x21\\x20\\0\\1\" >a.bmp");
    static const uint8_t greys[] = {0, 0, 0, 0, 0, 0, 0, 255, 128, 255, 128, 255, 0, 0, 0};
    const picture read = read_picture("a.bmp");
    check(read.width * read.height, ==, COUNT_OF(greys));
    for (size_t i = 0; i < sizeof greys; i++) {
        check(read.rgba[4 * i], ==, greys[i]);
    }
    free(read.rgba);
    assert_refused(shell("printf '\\x09' | dd of=a.bmp bs=1 seek=66 conv=notrunc status=none;"
                         "scree info a.bmp"),
                   1, "longer than its row");
    assert_reads_as_magick_does(SEEDS "runs.bmp", 0);
}

TEST(the_bmp_suite_reads_as_imagemagick_reads_it) {
    if (access(SCREE_MAPS "/bmpsuite", R_OK) != 0) {
        skip();
    }
    assert_reads_as_magick_does(SCREE_MAPS "/bmpsuite/pal4rle.bmp", 0);
    assert_reads_as_magick_does(SCREE_MAPS "/bmpsuite/pal8rle.bmp", 0);
    assert_reads_as_magick_does(SCREE_MAPS "/bmpsuite/rgb24pal.bmp", 0);
    /* Five bits can be widened to eight in more than one way. */
    assert_reads_as_magick_does(SCREE_MAPS "/bmpsuite/rgb16-565pal.bmp", 1);
}

/* Makes a block of EXIF data that holds only an orientation. */
static void make_exif(uint8_t exif[EXIF_BYTES], int orientation, bool big) {
    const uint8_t value = (uint8_t)orientation;
    const uint8_t orders[2][EXIF_BYTES] = {
        {'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, value},
        {'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, value}};
    memcpy(exif, orders[big], EXIF_BYTES);
}

static void copy_inserting(const char *from, const char *to, size_t at, const uint8_t *bytes,
                           size_t count) {
    const blob file = read_whole(from);
    FILE *copy = fopen(to, "wb");
    require(copy);
    fwrite(file.data, 1, at, copy);
    fwrite(bytes, 1, count, copy);
    fwrite(file.data + at, 1, file.size - at, copy);
    check(fclose(copy), ==, 0);
    free(file.data);
}

static void write_turned_jpeg(int orientation, bool big) {
    uint8_t segment[10 + EXIF_BYTES] = {0xFF, 0xE1, 0, 8 + EXIF_BYTES, 'E', 'x', 'i', 'f'};
    make_exif(segment + 10, orientation, big);
    copy_inserting("a.jpg", "turned.jpg", 2, segment, sizeof segment);
}

static void write_turned_png(int orientation, bool big) {
    uint8_t chunk[12 + EXIF_BYTES] = {0, 0, 0, EXIF_BYTES, 'e', 'X', 'I', 'f'};
    make_exif(chunk + 8, orientation, big);
    const uLong crc = crc32(0, chunk + 4, 4 + EXIF_BYTES);
    for (int i = 0; i < 4; i++) {
        chunk[8 + EXIF_BYTES + i] = (uint8_t)(crc >> (24 - 8 * i));
    }
    copy_inserting("a.png", "turned.png", 33, chunk, sizeof chunk);
    assert_ok(file_replace("exif", chunk + 8, EXIF_BYTES));
}

TEST(all_eight_orientations_are_applied_in_both_byte_orders) {
    static const char *const turns[] = {"",           "-flop",      "-rotate 180", "-flip",
                                        "-transpose", "-rotate 90", "-transverse", "-rotate 270"};
    write_original();
    shell_ok(MAGICK "a.png -quality 98 a.jpg; cwebp -lossless a.png -o a.webp");
    for (int i = 0; i < 16; i++) {
        write_turned_jpeg(1 + i / 2, i % 2);
        write_turned_png(1 + i / 2, i % 2);
        shell_ok(MAGICK "turned.jpg -auto-orient -strip png32:jpeg.png;" MAGICK
                        "a.png %s -strip png32:exact.png;"
                        "webpmux -set exif exif a.webp -o turned.webp",
                 turns[i / 2]);
        assert_same_pixels("turned.jpg", "jpeg.png", 3);
        assert_same_pixels("turned.png", "exact.png", 0);
        assert_same_pixels("turned.webp", "exact.png", 0);
    }
    write_turned_jpeg(9, false);
    assert_same_pixels("turned.jpg", "a.jpg", 0);
}

TEST(a_photograph_on_its_side_opens_with_its_ground_at_the_bottom) {
    world opened;
    assert_ok(world_open(SEEDS "turned.jpg", &(import_options){0}, &opened));
    const grid *density = opened.terrain->density;
    check(density->width, ==, 64);
    check(density->height, ==, 32);
    for (int x = 0; x < 64; x++) {
        check(grid_get(density, x, 0), >=, TERRAIN_SOLID);
        check(grid_get(density, x, 31), <, TERRAIN_SOLID);
    }
    world_release(&opened);
}

TEST(a_layers_picture_is_kept_in_a_form_that_the_first_release_shows_alike) {
    static const char *const paths[] = {SEEDS "turned.jpg", SEEDS "moving.gif", SEEDS "lossy.webp",
                                        SEEDS "runs.bmp", SEEDS "colour.jpg"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const blob file = read_whole(paths[i]);
        art_file *art;
        image_facts facts;
        assert_ok(layer_art_from_bytes(file.data, file.size, &art));
        assert_ok(image_check(art->bytes, art->size, &facts));
        check(facts.format, ==, strstr(paths[i], "colour") ? IMAGE_JPEG : IMAGE_PNG);
        check(facts.orientation, ==, 1);
        assert_ok(file_replace("kept", art->bytes, art->size));
        assert_same_pixels("kept", paths[i], 0);
        art_file_release(art);
        free(file.data);
    }
}

/* The sample was saved by the first release, with turned.jpg as a material's picture. */
TEST(a_photograph_in_an_old_world_keeps_its_bytes) {
    world opened;
    assert_ok(world_open(SCREE_SOURCE "/tests/samples/version1-photograph.scree",
                         &(import_options){0}, &opened));
    const art_file *art = opened.terrain->layout.stacks[LAYER_MATERIAL].items[0].art[ART_DIFFUSE];
    const blob file = read_whole(SEEDS "turned.jpg");
    check(art->size, ==, file.size);
    assert_memory_equal(art->bytes, file.data, file.size);
    picture shown;
    assert_ok(image_decode_unturned(art->bytes, art->size, 64, &shown));
    check(shown.width, ==, 32);
    free(shown.rgba);
    free(file.data);
    world_release(&opened);
}

TEST(every_cut_of_a_file_is_called_truncated_and_no_damage_crashes) {
    static const char *const paths[] = {SEEDS "moving.gif", SEEDS "moving.webp", SEEDS "lossy.webp",
                                        SEEDS "runs.bmp", SEEDS "turned.jpg"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const blob file = read_whole(paths[i]);
        picture read;
        /* Twelve bytes name the format, and a BMP's last two say only that it has ended. */
        for (size_t size = 12; size < file.size - (file.data[0] == 'B' ? 2 : 0); size++) {
            const scree_status status = image_decode_picture(file.data, size, 256, &read);
            assert_contains(status.message, "truncated");
        }
        for (size_t bit = 0; bit < 8 * file.size; bit++) {
            file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
            const scree_status status = image_decode_picture(file.data, file.size, 256, &read);
            require(status.code ? *status.message && !read.rgba : read.rgba != NULL);
            free(read.rgba);
            file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        }
        free(file.data);
    }
}

TEST(a_jpeg_whose_huffman_table_overflows_is_refused) {
    uint8_t segment[21] = {0xFF, 0xC4, 0, 19};
    memset(segment + 5, 255, 16);
    copy_inserting(SEEDS "colour.jpg", "a.jpg", 2, segment, sizeof segment);
    assert_refused(shell("scree info a.jpg"), 1, "too many codes");
}

TEST(a_declared_size_over_the_limit_is_refused_in_every_format) {
    static const struct {
        const char *name, *size;
        int offset;
    } cases[] = {{"moving.gif", "\\x30\\x75\\x30\\x75", 6},
                 {"moving.webp", "\\x2f\\x75\\0\\x2f\\x75\\0", 24},
                 {"runs.bmp", "\\x30\\x75\\0\\0\\x30\\x75\\0\\0", 18}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("cat '" SEEDS "%s' >big; printf '%s' |"
                             "dd of=big bs=1 seek=%d conv=notrunc status=none; scree info big",
                             cases[i].name, cases[i].size, cases[i].offset),
                       1, "30000x30000 texels is too large");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_gif_gives_its_first_frame_with_its_transparency),
        SCRATCH_TEST(a_webp_gives_its_first_frame_and_says_whether_it_is_lossy),
        SCRATCH_TEST(a_run_length_coded_bmp_may_jump_and_end_early),
        SCRATCH_TEST(the_bmp_suite_reads_as_imagemagick_reads_it),
        SCRATCH_TEST(all_eight_orientations_are_applied_in_both_byte_orders),
        SCRATCH_TEST(a_photograph_on_its_side_opens_with_its_ground_at_the_bottom),
        SCRATCH_TEST(a_layers_picture_is_kept_in_a_form_that_the_first_release_shows_alike),
        SCRATCH_TEST(a_photograph_in_an_old_world_keeps_its_bytes),
        SCRATCH_TEST(every_cut_of_a_file_is_called_truncated_and_no_damage_crashes),
        SCRATCH_TEST(a_jpeg_whose_huffman_table_overflows_is_refused),
        SCRATCH_TEST(a_declared_size_over_the_limit_is_refused_in_every_format),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
