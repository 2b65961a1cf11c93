/* Guessing which pixels are ground, doubting the guess, and telling a painting from a mask. */
#include "app/cli/options.h"
#include "terrain/field.h"
#include "terrain/io/world.h"
#include "tests/support/process.h"

#include <stb/stb_image_write.h>
#include <unistd.h>

#define FAULTS SCREE_SOURCE "/tests/faults/"

enum { WIDTH = 240, HEIGHT = 150 };
enum { WHITE = 0xffffff, BLACK = 0, BLUE = 0x8cc8fa, BROWN = 0x6e461e, GREEN = 0x46b43c };

typedef struct drawing {
    uint8_t rgb[HEIGHT][WIDTH][3];
    bool ground[HEIGHT][WIDTH];
} drawing;

static void dot(drawing *art, int x, int y, uint32_t rgb, bool ground) {
    memcpy(art->rgb[y][x], (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb}, 3);
    art->ground[y][x] = ground;
}

static void fill(drawing *art, rect area, uint32_t rgb, bool ground) {
    area = rect_intersect(area, (rect){0, 0, WIDTH, HEIGHT});
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            dot(art, x, y, rgb, ground);
        }
    }
}

static void clear(drawing *art, uint32_t rgb, bool ground) {
    fill(art, (rect){0, 0, WIDTH, HEIGHT}, rgb, ground);
}

static int hill_row(int x) {
    return (int)(100 + 25 * sin(x / 30.0));
}

/* Draws the hill's outline, or the whole hill if `depth` is HEIGHT. */
static void draw_hill(drawing *art, uint32_t rgb, int depth) {
    for (int x = 0; x < WIDTH; x++) {
        fill(art, (rect){x, hill_row(x), x + 1, hill_row(x) + depth}, rgb, true);
    }
}

static world open_drawing(drawing *art, const ground_rule *rule) {
    const image source = {WIDTH, HEIGHT, 3, .samples = art->rgb};
    const import_options options = {.rule = rule ? *rule : (ground_rule){0}};
    world opened = {0};
    assert_ok(import_terrain(&source, &options, &opened.terrain, &opened.reading));
    return opened;
}

static double misread_share(const drawing *art, const world *opened) {
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        wrong += (grid_get(opened->terrain->density, i % WIDTH, HEIGHT - 1 - i / WIDTH) >= 128) !=
                 art->ground[i / WIDTH][i % WIDTH];
    }
    return (double)wrong / (WIDTH * HEIGHT);
}

static void assert_is_plain(drawing *art, const char *rule, bool painted) {
    world opened = open_drawing(art, NULL);
    assert_string_equal(ground_rule_name(&opened.reading.rule).text, rule);
    check(misread_share(art, &opened), <=, 0.001);
    require(opened.reading.sure);
    check(artwork_is_present(&opened.terrain->artwork), ==, painted);
    world_release(&opened);
}

static world open_as(const char *path, const char *rule) {
    import_options options = {.art = ART_OFF};
    world opened;
    require(ground_rule_parse(rule, &options.rule));
    assert_ok(world_open(path, &options, &opened));
    return opened;
}

typedef struct known_picture {
    const char *file;
    double share;
    bool sure, painted;
} known_picture;

static void assert_reads_as_known(const known_picture *known, double tolerance) {
    world guessed = open_as(known->file, "auto");
    world named = open_as(known->file, guessed.rule);
    print_message("%s\n", known->file);
    assert_near(terrain_ground_share(guessed.terrain), known->share, tolerance);
    check(guessed.reading.sure, ==, known->sure);
    check(guessed.reading.painted, ==, known->painted);
    check(terrain_hash(named.terrain), ==, terrain_hash(guessed.terrain));
    check(named.reading.painted, ==, known->painted);
    world_release(&guessed);
    world_release(&named);
}

TEST(ordinary_pictures_read_right_and_the_rule_that_is_named_reads_them_alike) {
    static const known_picture pictures[] = {
        {FAULTS "line.png", 0.094, true, false},
        {FAULTS "photo_outline_even_grey.jpg", 0.025, true, false},
        {FAULTS "photo_outline_uneven_warm.jpg", 0.025, true, false},
        {FAULTS "white_bottom_row.png", 0.219, true, false},
        {FAULTS "gradient_sky.png", 0.25, true, true},
        {FAULTS "border_colour.png", 0.304, true, false},
        {FAULTS "transparent_margin.png", 0.209, true, false},
        {FAULTS "arena.png", 0.18, false, false},
        {FAULTS "border_bw.png", 0.304, false, false}};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        assert_reads_as_known(&pictures[i], 0.003);
    }
}

TEST(other_peoples_paintings_and_masks_are_told_apart) {
    static const known_picture maps[] = {
        {"hw_sheep.png", 0.178, true, true},      {"hw_octorama.png", 0.343, true, true},
        {"oc_boomrace.bmp", 0.427, false, false}, {"olx_mars.png", 0.488, true, false},
        {"olx_toxic.png", 0.128, false, false},   {"olx_2xkrossb.png", 0.723, false, false}};
    if (access(SCREE_MAPS, R_OK) != 0 || chdir(SCREE_MAPS) != 0) {
        skip();
    }
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_reads_as_known(&maps[i], 0.015);
    }
    world race = open_as("oc_boomrace.bmp", "not=000000,4a2a0f,#3B5F6F");
    assert_near(terrain_ground_share(race.terrain), 0.232, 0.015);
    world_release(&race);

    /* A height map that is guessed keeps all sixteen bits. */
    world guessed = open_as("height_fuji16.png", "auto");
    world named = open_as("height_fuji16.png", "height");
    check(terrain_hash(guessed.terrain), ==, terrain_hash(named.terrain));
    world_release(&guessed);
    world_release(&named);
}

TEST(plain_landscapes_are_sure_and_only_paintings_keep_their_colours) {
    drawing art;
    clear(&art, BLACK, false);
    draw_hill(&art, WHITE, HEIGHT);
    assert_is_plain(&art, "light", false);
    clear(&art, WHITE, false);
    draw_hill(&art, 0xc8c8c8, HEIGHT);
    assert_is_plain(&art, "not=ffffff", false);
    clear(&art, BLUE, false);
    draw_hill(&art, BROWN, HEIGHT);
    assert_is_plain(&art, "not=8cc8fa", false);
    draw_hill(&art, GREEN, 8);
    assert_is_plain(&art, "not=8cc8fa", true);
    for (int i = 0; i < WIDTH * 60; i += 7) {
        dot(&art, i % WIDTH, i / WIDTH, BLUE + 1, false);
    }
    assert_is_plain(&art, "unlike=8cc8fa", true);
}

TEST(deep_ground_under_a_strip_of_sky_is_not_turned_inside_out) {
    drawing art;
    for (int rows = 2; rows <= 20; rows += 3) {
        clear(&art, WHITE, true);
        fill(&art, (rect){0, 0, WIDTH, rows}, BLACK, false);
        assert_is_plain(&art, "light", false);
        clear(&art, BROWN, true);
        fill(&art, (rect){0, 0, WIDTH, rows}, BLUE, false);
        assert_is_plain(&art, "not=8cc8fa", false);
    }
}

TEST(specks_of_the_skys_colour_leave_no_holes_in_a_hill_but_a_shaft_stays_open) {
    drawing art;
    for (int y = 0; y < HEIGHT; y++) {
        fill(&art, (rect){0, y, WIDTH, y + 1}, 0x3c78f0 + (uint32_t)(y / 2) * 0x010100, false);
    }
    for (int x = 0; x < WIDTH; x++) {
        for (int y = hill_row(x); y < HEIGHT; y++) {
            const bool is_shaft = x >= 50 && x < 54 && y < 140;
            const bool is_speck = y > hill_row(x) + 6 && x > 60 && (x + 2 * y) % 7 == 0;
            if (!is_shaft && !is_speck) {
                dot(&art, x, y, BROWN, true);
            }
            art.ground[y][x] = !is_shaft;
        }
    }
    assert_is_plain(&art, "sky", true);
}

TEST(a_slanting_gradient_is_air_even_under_a_bridge_or_a_title_bar) {
    drawing art;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint32_t haze = (uint32_t)(i % WIDTH / 6 + i / WIDTH / 2);
        dot(&art, i % WIDTH, i / WIDTH, 0x3c78f0 + haze * 0x010100, false);
    }
    draw_hill(&art, BROWN, HEIGHT);
    fill(&art, (rect){0, 45, WIDTH, 50}, BROWN, true);
    fill(&art, (rect){110, 0, 125, HEIGHT}, GREEN, true);
    assert_is_plain(&art, "sky", true);
    fill(&art, (rect){0, 0, WIDTH, 6}, BLACK, false);
    assert_is_plain(&art, "sky", true);
}

TEST(a_density_ramp_of_any_width_is_not_taken_for_a_sky) {
    drawing art;
    for (int quarters = 12; quarters < 48; quarters++) {
        const double slope = quarters / 4.0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int depth = i / WIDTH + 20 - hill_row(i % WIDTH);
            dot(&art, i % WIDTH, i / WIDTH, 0x010101 * (uint32_t)clamp(128 + slope * depth, 0, 255),
                depth >= 0);
        }
        assert_is_plain(&art, "light", false);
    }
}

TEST(a_hairline_on_shaded_paper_stops_every_ray) {
    drawing art;
    for (int x = 0; x < WIDTH; x++) {
        fill(&art, (rect){x, 0, x + 1, HEIGHT}, 0x010101 * (uint32_t)(240 - x * 130 / WIDTH),
             false);
    }
    draw_hill(&art, 0x202020, 1);
    assert_is_plain(&art, "ink", false);
    world opened = open_drawing(&art, NULL);
    for (int quarters = 8; quarters < 4 * (WIDTH - 2); quarters++) {
        const double x = quarters / 4.0;
        const field_hit hit =
            field_raycast(opened.terrain, (vec){32 * x, 32 * HEIGHT}, (vec){32 * x, 0});
        assert_near(HEIGHT - hit.point.y / 32, hill_row((int)x), 1.5);
    }
    world_release(&opened);
}

static void scatter(drawing *art, random_stream *random, int size, uint32_t rgb, bool ground) {
    for (int left = 2 + random_below(random, 5); left > 0; left--) {
        const int x = random_below(random, WIDTH);
        const int y = random_below(random, HEIGHT);
        const int reach = 4 + random_below(random, size);
        fill(art, (rect){x - reach, y - 2 - reach / 2, x + reach, y + 2 + reach / 2}, rgb, ground);
    }
}

/* The first colour is rock and the second is air. Beside white air, the third may be air too. */
static void draw_arena(drawing *art, random_stream *random) {
    uint32_t colours[] = {BLACK,    WHITE,    0x808080, 0xc0c0c0, 0x0000ff,
                          0xb85555, 0xfcfcfc, 0x404040, BROWN};
    for (int i = random_below(random, 3); i < COUNT_OF(colours); i++) {
        const int other = i + random_below(random, COUNT_OF(colours) - i);
        const uint32_t swapped = colours[other];
        colours[other] = colours[i];
        colours[i] = swapped;
    }
    const bool carved = random_below(random, 2);
    clear(art, colours[!carved], carved);
    scatter(art, random, carved ? 70 : 30, colours[carved], !carved);
    const int count = 2 + random_below(random, 4);
    for (int i = 2; i < count; i++) {
        const bool is_air = i == 2 && count < 5 && colours[1] == WHITE && random_below(random, 2);
        scatter(art, random, 25, colours[i], !is_air);
    }
    fill(art, (rect){90, 60, 150, 90}, colours[1], false);
    const int wall = 1 + random_below(random, 12);
    fill(art, (rect){0, 0, wall, HEIGHT}, colours[0], true);
    fill(art, (rect){WIDTH - wall, 0, WIDTH, HEIGHT}, colours[0], true);
    fill(art, (rect){0, HEIGHT - wall, WIDTH, HEIGHT}, colours[0], true);
    fill(art, (rect){0, 0, WIDTH, random_below(random, 4) ? wall : 0}, colours[0], true);
}

/* If the rock and the air are shades of white, there are more likely readings than places in the
 * list, so a few in a thousand may be missing. None may be wrong and sure. */
TEST(a_walled_arena_is_right_or_lists_the_right_reading) {
    const int seeds = setting("SCREE_SEEDS", 100);
    int missing = 0;
    for (int seed = 0; seed < seeds; seed++) {
        drawing art;
        draw_arena(&art, &(random_stream){(uint64_t)seed});
        world guessed = open_drawing(&art, NULL);
        double least = misread_share(&art, &guessed);
        for (int i = 0; i < guessed.reading.alternative_count && least > 0.015; i++) {
            world other = open_drawing(&art, &guessed.reading.alternatives[i]);
            least = misread_share(&art, &other);
            world_release(&other);
        }
        if (least > 0.015) {
            require(!guessed.reading.sure);
            print_message("seed %d is not read right\n", seed);
            missing++;
        }
        world_release(&guessed);
    }
    check(200 * missing, <=, seeds);
}

TEST(a_white_island_on_black_keeps_its_reading_but_is_in_doubt) {
    drawing art;
    clear(&art, BLACK, false);
    fill(&art, (rect){50, 60, 190, 110}, WHITE, true);
    require(stbi_write_png("a.png", WIDTH, HEIGHT, 3, art.rgb, 0));
    const outcome info = shell_ok("scree info a.png --json | tr -d ' \\n'");
    assert_contains(info.out, "\"rule\":\"light\"");
    assert_contains(info.out, "\"sure\":false,\"alternatives\":[\"dark\"],\"art\":false");
    assert_contains(info.err, "try --ground dark");
    assert_contains(shell_ok("scree info a.png").out, "or else     --ground dark");
    assert_contains(shell_ok("scree convert a.png a.scree").err, "try --ground dark");
    assert_contains(shell_ok("scree info a.png --ground light --json | tr -d ' \\n'").out,
                    "\"sure\":true,\"alternatives\":[]");
    assert_contains(shell_ok("scree info a.scree").out, "sure        yes");
}

TEST(the_art_option_decides_or_says_why_it_cannot) {
    shell_ok("cp " FAULTS "gradient_sky.png painted.png; cp " FAULTS "line.png mask.png; "
             "head -c 60 painted.png >cut.png; scree convert painted.png painted.scree");
    static const char *const answers[][2] = {
        {"painted.png", "yes"},       {"painted.png --art off", "no"},
        {"mask.png --art on", "yes"}, {"mask.png --art painted.png", "yes"},
        {"mask.png", "no"},           {"painted.scree --art off", "yes"}};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_contains(shell_ok("scree info %s | grep ^art", answers[i][0]).out, answers[i][1]);
    }
    assert_contains(shell_ok("scree info painted.scree --art on").err, "--art is for images");
    assert_contains(shell_ok("scree info " FAULTS "height_21_levels.png --art on").err,
                    "--art on is ignored");
    assert_refused(shell("scree info mask.png --art gone.png"), 1, "--art: gone.png");
    assert_refused(shell("scree info mask.png --art cut.png"), 1, "--art: cut.png");
    assert_refused(shell("scree info mask.png --art on --ground height"), 2, "height map");
    assert_refused(shell("scree generate hills -o a.scree --art on"), 2, "does not apply");
    assert_refused(shell("scree info mask.png --ground not=ffffff,"), 2, "not=RRGGBB,...");
    assert_refused(shell("scree info mask.png --ground not=$(seq -s, 100000 100016)"), 2,
                   "at most 16 colours");
}

static double texel_size_from(char *first, char *second) {
    options parsed;
    char *arguments[] = {"scree", first, second, NULL};
    assert_ok(options_parse(second ? 3 : 2, arguments, &parsed));
    world opened;
    assert_ok(world_open(parsed.session.world, &parsed.session.import, &opened));
    const double size = opened.terrain->texel_size;
    world_release(&opened);
    return size;
}

TEST(only_a_painting_or_a_drawing_that_is_opened_to_play_is_fitted_unasked) {
    drawing art;
    clear(&art, BLUE, false);
    draw_hill(&art, BROWN, HEIGHT);
    require(stbi_write_png("mask.png", WIDTH, HEIGHT, 3, art.rgb, 0));
    draw_hill(&art, GREEN, 8);
    require(stbi_write_png("painted.png", WIDTH, HEIGHT, 3, art.rgb, 0));
    clear(&art, WHITE, false);
    draw_hill(&art, BLACK, 2);
    require(stbi_write_png("line.png", WIDTH, HEIGHT, 3, art.rgb, 0));
    const double fitted = round(5120 / sqrt(WIDTH * HEIGHT));
    check(texel_size_from("line.png", NULL), ==, fitted);
    check(texel_size_from("line.png", "--script=-"), ==, 32);
    check(texel_size_from("painted.png", NULL), ==, fitted);
    check(texel_size_from("painted.png", "--texel-size=9"), ==, 9);
    check(texel_size_from("painted.png", "--bench"), ==, 32);
    check(texel_size_from("painted.png", "--script=-"), ==, 32);
    check(texel_size_from("info", "painted.png"), ==, 32);
    check(texel_size_from("mask.png", NULL), ==, 32);
    check(texel_size_from("mask.png", "--texel-size=fit"), ==, fitted);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(ordinary_pictures_read_right_and_the_rule_that_is_named_reads_them_alike),
        SCRATCH_TEST(other_peoples_paintings_and_masks_are_told_apart),
        SCRATCH_TEST(plain_landscapes_are_sure_and_only_paintings_keep_their_colours),
        SCRATCH_TEST(deep_ground_under_a_strip_of_sky_is_not_turned_inside_out),
        SCRATCH_TEST(specks_of_the_skys_colour_leave_no_holes_in_a_hill_but_a_shaft_stays_open),
        SCRATCH_TEST(a_slanting_gradient_is_air_even_under_a_bridge_or_a_title_bar),
        SCRATCH_TEST(a_density_ramp_of_any_width_is_not_taken_for_a_sky),
        SCRATCH_TEST(a_hairline_on_shaded_paper_stops_every_ray),
        SCRATCH_TEST(a_walled_arena_is_right_or_lists_the_right_reading),
        SCRATCH_TEST(a_white_island_on_black_keeps_its_reading_but_is_in_doubt),
        SCRATCH_TEST(the_art_option_decides_or_says_why_it_cannot),
        SCRATCH_TEST(only_a_painting_or_a_drawing_that_is_opened_to_play_is_fitted_unasked),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
