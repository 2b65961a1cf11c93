/* Opening images: the rules, the formats and damaged files. */
#include "terrain/field.h"
#include "terrain/io/world.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <glob.h>
#include <png.h>
#include <stb/stb_image_write.h>
#include <unistd.h>

enum { WIDTH = 201, HEIGHT = 90 };

/* The height of the ground at a pixel's centre, in pixels from the bottom. */
typedef double skyline_shape(double x);

static double hill(double x) {
    return 30 + 20 * sin(x / 30);
}

typedef struct drawing {
    skyline_shape *shape;
    uint32_t air, ground; /* 0xRRGGBBAA. */
    bool soft;
    uint8_t rgba[HEIGHT][WIDTH][4];
} drawing;

static const void *draw(drawing *art) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int row = i / WIDTH;
        const double cover = clamp(art->shape(i % WIDTH + 0.5) - (HEIGHT - 1 - row), 0, 1);
        for (int c = 0; c < 4; c++) {
            const int shift = 24 - 8 * c;
            art->rgba[row][i % WIDTH][c] =
                (uint8_t)lround(lerp(art->air >> shift & 255, art->ground >> shift & 255,
                                     art->soft ? cover : round(cover)));
        }
    }
    return art->rgba;
}

/* Writes the red channel as grey at any depth, or as indices into a grey palette. */
static void write_grey_png(const char *path, drawing *art, int depth, bool palette,
                           int transparent) {
    draw(art);
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth,
                 palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_GRAY, depth == 4, 0, 0);
    png_color greys[] = {{255, 255, 255}, {0, 0, 0}};
    if (palette) {
        png_set_PLTE(png, info, greys, 2);
    }
    if (transparent >= 0) {
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = (png_uint_16)transparent});
    }
    png_set_gAMA(png, info, 1.0);
    png_write_info(png, info);
    png_set_packing(png);
    for (int row = 0, rows = png_set_interlace_handling(png) * HEIGHT; row < rows; row++) {
        uint8_t samples[2 * WIDTH];
        for (int i = 0; i < 2 * WIDTH; i++) {
            const unsigned grey = art->rgba[row % HEIGHT][depth == 16 ? i / 2 : i % WIDTH][0];
            samples[i] = (uint8_t)(grey >> max_int(0, 8 - depth));
        }
        png_write_row(png, samples);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void write_png(const char *path, drawing art) {
    require(stbi_write_png(path, WIDTH, HEIGHT, 4, draw(&art), 0));
}

static world open_as(const char *path, const char *rule) {
    import_options options = {0};
    world opened;
    require(ground_rule_parse(rule, &options.rule));
    assert_ok(world_open(path, &options, &opened));
    return opened;
}

static double surface_at(const world *opened, double x) {
    return field_raycast(opened->terrain, (vec){x * 32, terrain_bounds(opened->terrain).y1},
                         (vec){x * 32, 0})
               .point.y /
           32;
}

static void assert_is_the_hill(const char *path, const char *rule, double tolerance) {
    world opened = open_as(path, "auto");
    check(strncmp(opened.rule, rule, strlen(rule)), ==, 0);
    for (int x = 5; x < WIDTH - 5; x++) {
        assert_near(surface_at(&opened, x + 0.5), hill(x + 0.5), tolerance);
        check(grid_get(opened.terrain->density, x, 2), >, 240);
    }
    world_release(&opened);
}

TEST(one_hill_saved_in_sixteen_ways_gives_the_same_ground) {
    drawing white = {hill, 0x000000ff, 0xffffffff, .soft = false};
    drawing coloured = {hill, 0x80c0ffff, 0x306020ff, .soft = false};
    for (int depth = 1; depth <= 16; depth *= 2) {
        write_grey_png("a.png", &white, depth, false, -1);
        assert_is_the_hill("a.png", "light", 0.5);
    }
    write_grey_png("a.png", &white, 1, true, -1);
    assert_is_the_hill("a.png", "dark", 0.5);
    write_grey_png("a.png", &(drawing){hill, 0xffffffff, 0x101010ff, .soft = false}, 8, false, 255);
    assert_is_the_hill("a.png", "opaque", 0.5);
    write_png("a b é.jpg", (drawing){hill, 0xffffffff, 0x000000ff, .soft = true});
    assert_is_the_hill("a b é.jpg", "dark", 0.1);
    write_png("a.png", (drawing){hill, 0xffffff00, 0x102030ff, .soft = true});
    assert_is_the_hill("a.png", "opaque", 0.1);
    write_png("a.png", (drawing){hill, 0x00000000, 0x2060a064, .soft = true});
    assert_is_the_hill("a.png", "opaque", 0.1);
    write_png("a.png", (drawing){hill, 0x000000ff, 0x200800ff, .soft = false});
    assert_is_the_hill("a.png", "not=000000", 0.5);

    require(stbi_write_bmp("a", WIDTH, HEIGHT, 4, draw(&coloured)));
    assert_is_the_hill("a", "not=80c0ff", 0.5);
    for (stbi_write_tga_with_rle = 0; stbi_write_tga_with_rle < 2; stbi_write_tga_with_rle++) {
        require(stbi_write_tga("a.png", WIDTH, HEIGHT, 4, draw(&coloured)));
        assert_is_the_hill("a.png", "not=80c0ff", 0.5);
    }
    require(stbi_write_jpg("a.jpg", WIDTH, HEIGHT, 4, draw(&white), 60));
    assert_is_the_hill("a.jpg", "light", 0.6);
    require(stbi_write_jpg("a.jpg", WIDTH, HEIGHT, 4, draw(&coloured), 75));
    assert_is_the_hill("a.jpg", "not=", 0.8);
}

TEST(a_colour_image_falls_back_on_black_and_then_asks_for_a_rule) {
    drawing art = {hill, 0x000000ff, 0x806040ff, .soft = false};
    draw(&art);
    for (int x = 0; x < WIDTH; x++) {
        memcpy(art.rgba[0][x], (uint8_t[]){(uint8_t)x, 200, (uint8_t)(7 * x), 255}, 4);
    }
    require(stbi_write_png("a.png", WIDTH, HEIGHT, 4, art.rgba, 0));
    assert_contains(shell_ok("scree info a.png").err, "a.png: read with --ground not=000000; 3");
    require(stbi_write_png("a.png", WIDTH, 1, 4, art.rgba, 0));
    assert_refused(shell("scree info a.png"), 1, "--ground");
    assert_contains(shell_ok("scree info a.png --ground NOT=#00C800 --json").out,
                    "\"rule\": \"not=00c800\"");
}

static double ten_degrees(double x) {
    return 20 + x * tan(radians(10));
}

TEST(a_two_level_slope_is_smoothed_without_crossing_the_threshold) {
    drawing art = {ten_degrees, 0x282828ff, 0xc8c8c8ff, .soft = false};
    write_grey_png("a.png", &art, 8, false, -1);
    world opened = open_as("a.png", "auto");
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        check((grid_get(opened.terrain->density, i % WIDTH, HEIGHT - 1 - i / WIDTH) >= 128), ==,
              (art.rgba[i / WIDTH][i % WIDTH][0] >= 128));
    }
    for (int i = 40; i < 4 * (WIDTH - 10); i++) {
        const double x = i / 4.0;
        assert_near(surface_at(&opened, x), ten_degrees(x), 0.15);
        assert_near(degrees(atan(2 * (surface_at(&opened, x + 0.5) - surface_at(&opened, x)))), 10,
                    3.5);
    }
    world_release(&opened);
}

static int thin_things(int x, int y) {
    return y < 10 || x == 20 || (x >= 30 && x < 40 && y < 20) || (x > 50 && y > 14 && (x + y) % 2)
               ? 255
               : 0;
}

static int upside_down_stairs(int x, int y) {
    return y > 10 + x / 6 ? 255 : 0;
}

static void assert_opens_as(const char *path, const char *rule, map_shape *shape,
                            double texel_size) {
    world opened = open_as(path, rule);
    scree_terrain *expected = map_create(70, 40, 32, shape);
    check(terrain_hash(opened.terrain), ==, terrain_hash(expected));
    check(opened.terrain->texel_size, ==, texel_size);
    terrain_destroy(expected);
    world_release(&opened);
}

TEST(density_maps_thin_walls_and_exports_are_taken_byte_for_byte) {
    map_shape *const shapes[] = {map_noise, map_barely, thin_things};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        write_map("a.png", map_create(70, 40, 32, shapes[i]));
        assert_opens_as("a.png", i ? "auto" : "light", shapes[i], 32);
    }
    /* Without its mark, this would be inverted and smoothed. */
    world exported = {.terrain = map_create(70, 40, 12.5, upside_down_stairs)};
    assert_ok(world_save(&exported, "a.png"));
    world_release(&exported);
    assert_opens_as("a.png", "auto", upside_down_stairs, 12.5);
}

TEST(a_height_map_gives_a_normalised_profile_without_terraces) {
    drawing art = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        art.rgba[i / WIDTH][i % WIDTH][0] =
            (uint8_t)(i / WIDTH == 3 ? 200 - i % WIDTH / 2 : 100 + (i % WIDTH + 10) / 20);
        memset(&art.rgba[i / WIDTH][i % WIDTH][1], art.rgba[i / WIDTH][i % WIDTH][0], 3);
    }
    require(stbi_write_png("a.png", WIDTH, HEIGHT, 4, art.rgba, 0));
    world opened = open_as("a.png", "height");
    assert_near(surface_at(&opened, WIDTH - 0.5) - surface_at(&opened, 0.5), 25, 0.3);
    for (int x = 2; x < WIDTH - 3; x++) {
        assert_near(surface_at(&opened, x + 1) - surface_at(&opened, x), 0.125, 0.04);
    }
    world_release(&opened);
    const outcome row = run_script("a.png --ground height --row 3 --texel-size 8",
                                   "raycast 4 700 4 0;raycast 1604 700 1604 0");
    assert_near(output_number(&row, 0, "y") - output_number(&row, 1, "y"), 25 * 8, 3);
    assert_refused(shell("scree info a.png --ground height --row 90"), 1, "from 0 to 89");
}

TEST(no_truncated_image_or_flipped_png_bit_goes_unnoticed) {
    drawing art = {hill, 0x000000ff, 0xffffffff, .soft = true};
    write_png("0", art);
    require(stbi_write_jpg("1", WIDTH, HEIGHT, 4, draw(&art), 80));
    require(stbi_write_bmp("2", WIDTH, HEIGHT, 4, art.rgba));
    require(stbi_write_tga("3", WIDTH, HEIGHT, 4, art.rgba));
    random_stream random = {1};
    for (int format = 0; format < 4; format++) {
        blob file;
        world opened;
        assert_ok(file_read((char[]){(char)('0' + format), 0}, 1 << 20, &file));
        for (int i = 0; i < 300; i++) {
            const int at = random_below(&random, (int)file.size);
            require(world_decode(file.data, (size_t)at, &(import_options){0}, &opened).code);
            file.data[at] ^= (uint8_t)(1 << i % 8);
            if (format == 0) {
                require(world_decode(file.data, file.size, &(import_options){0}, &opened).code);
            }
            file.data[at] ^= (uint8_t)(1 << i % 8);
        }
        free(file.data);
    }
    assert_refused(shell("head -c 300 0 >cut.png; scree info cut.png"), 1,
                   "cut.png: the PNG is truncated");
    assert_refused(shell(": >empty.png; scree info empty.png"), 1, "empty.png: the file is empty");
}

TEST(a_declared_size_over_the_limit_is_refused_before_decoding) {
    /* A header for 30,000 by 30,000 and nothing else. */
    assert_refused(shell("printf "
                         "'\\x89PNG\\r\\n\\x1a\\n\\0\\0\\0\\rIHDR\\0\\0\\x75\\x30\\0\\0\\x75\\x30\\"
                         "x08\\0\\0\\0\\0\\x43\\x4c\\xa7\\x66' >big.png; scree info big.png"),
                   1, "30000x30000 texels is too large");
}

TEST(the_subcommands_check_their_arguments) {
    static const char *const cases[][2] = {{"info", "needs a WORLD"},
                                           {"convert a.png", "OUT"},
                                           {"convert a.png b.txt", ".scree or .png"},
                                           {"info a.png --ground pink", "not=RRGGBB"},
                                           {"info a.png --ground not=12345", "not=RRGGBB"},
                                           {"a.png --texel-size 3", "from 4 to 128"},
                                           {"a.png --texel-size nan", "from 4 to 128"},
                                           {"a.png --row 3", "--ground height"},
                                           {"info a.png --bench", "does not apply to info"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("scree %s", cases[i][0]), 2, cases[i][1]);
    }
}

TEST(other_peoples_maps_read_as_their_makers_meant) {
    static const struct {
        const char *file, *rule;
        double share;
    } maps[] = {{"spacepatrol_terrain.png", "light", 0.352}, {"hw_cave.png", "opaque", 0.589},
                {"hw_sheep.png", "opaque", 0.178},           {"hw_octorama.png", "opaque", 0.343},
                {"oc_boomrace.bmp", "not=000000", 0.427},    {"olx_mars.png", "dark", 0.488}};
    if (access(SCREE_MAPS, R_OK) != 0 || chdir(SCREE_MAPS) != 0) {
        skip();
    }
    for (int i = 0; i < COUNT_OF(maps); i++) {
        world opened = open_as(maps[i].file, "auto");
        assert_string_equal(opened.rule, maps[i].rule);
        assert_near(terrain_ground_share(opened.terrain), maps[i].share, 0.015);
        game *game = play_on(opened.terrain);
        play(game, "wait 480");
        assert_near(vec_distance(play_position(game), game->spawn.position), 0, 10);
        assert_near(play_degrees(game), 0, 12);
        play_end(game);
    }
    glob_t suite;
    check(glob("pngsuite/*.png", 0, NULL, &suite), ==, 0);
    check(glob("height_*.png", GLOB_APPEND, NULL, &suite), ==, 0);
    for (size_t i = 0; i < suite.gl_pathc * 3; i++) {
        world opened =
            open_as(suite.gl_pathv[i / 3], (const char *[]){"light", "opaque", "height"}[i % 3]);
        world_release(&opened);
    }
    globfree(&suite);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_hill_saved_in_sixteen_ways_gives_the_same_ground),
        SCRATCH_TEST(a_colour_image_falls_back_on_black_and_then_asks_for_a_rule),
        SCRATCH_TEST(a_two_level_slope_is_smoothed_without_crossing_the_threshold),
        SCRATCH_TEST(density_maps_thin_walls_and_exports_are_taken_byte_for_byte),
        SCRATCH_TEST(a_height_map_gives_a_normalised_profile_without_terraces),
        SCRATCH_TEST(no_truncated_image_or_flipped_png_bit_goes_unnoticed),
        SCRATCH_TEST(a_declared_size_over_the_limit_is_refused_before_decoding),
        SCRATCH_TEST(the_subcommands_check_their_arguments),
        SCRATCH_TEST(other_peoples_maps_read_as_their_makers_meant),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
