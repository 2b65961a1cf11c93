/* What a click in the import panel does to a rule, and how a painted level is shown. */
#include "app/session/open_world.h"
#include "app/ui/image_palette.h"
#include "terrain/io/import.h"
#include "terrain/io/png_encode.h"
#include "tests/support/process.h"

enum { BAND = 8, WIDTH = 64, MOST_BANDS = 32 };

/* An image of level bands, each of one colour. */
typedef struct bands {
    uint8_t rgba[MOST_BANDS * BAND][WIDTH][4];
    int count;
} bands;

static void add_band(bands *to, int red, int green, int blue, int alpha) {
    for (int i = 0; i < BAND * WIDTH; i++) {
        memcpy(to->rgba[to->count * BAND + i / WIDTH][i % WIDTH],
               (uint8_t[]){(uint8_t)red, (uint8_t)green, (uint8_t)blue, (uint8_t)alpha}, 4);
    }
    to->count++;
}

static scree_terrain *read_with(const image *source, const ground_rule *rule) {
    scree_terrain *terrain = NULL;
    image_reading applied;
    assert_ok(import_terrain(source, &(import_options){*rule, .art = ART_OFF}, &terrain, &applied));
    return terrain;
}

/* Clicks a band, and then gives a bit for each band that is ground, with the top one lowest. */
static uint32_t ground_after_click(bands *painted, ground_rule *rule, int band) {
    const image source = {WIDTH, painted->count * BAND, 4, .samples = painted->rgba};
    image_palette palette;
    assert_ok(image_palette_find(&source, &palette));
    scree_terrain *terrain = read_with(&source, rule);
    const palette_set air = image_palette_air(&palette, &source, terrain);
    terrain_destroy(terrain);
    require(image_palette_toggle(&palette, air, painted->rgba[(ptrdiff_t)band * BAND][0], rule));
    terrain = read_with(&source, rule);
    uint32_t ground = 0;
    for (int i = 0; i < painted->count; i++) {
        const int row = source.height - i * BAND - BAND / 2;
        ground |= (uint32_t)(grid_get(terrain->density, WIDTH / 2, row) >= TERRAIN_SOLID) << i;
    }
    terrain_destroy(terrain);
    return ground;
}

TEST(a_click_changes_only_its_own_colour_even_beside_a_close_one) {
    bands painted = {0};
    add_band(&painted, 250, 250, 250, 255);
    add_band(&painted, 245, 245, 245, 255);
    add_band(&painted, 20, 20, 20, 255);
    add_band(&painted, 25, 25, 25, 255);
    ground_rule rule = {.kind = RULE_DARK};
    check(ground_after_click(&painted, &rule, 2), ==, 0x8);
    check(ground_after_click(&painted, &rule, 1), ==, 0xa);
    check(ground_after_click(&painted, &rule, 2), ==, 0xe);
}

TEST(making_the_only_air_ground_turns_two_colours_inside_out) {
    bands painted = {0};
    add_band(&painted, 255, 255, 255, 255);
    add_band(&painted, 0, 0, 0, 255);
    ground_rule rule = {.kind = RULE_DARK};
    check(ground_after_click(&painted, &rule, 0), ==, 0x1);
}

TEST(transparent_pixels_stay_air_through_every_click) {
    bands painted = {0};
    add_band(&painted, 0, 0, 0, 0);
    add_band(&painted, 200, 0, 0, 255);
    add_band(&painted, 0, 0, 0, 255);
    ground_rule rule = {.kind = RULE_OPAQUE};
    check(ground_after_click(&painted, &rule, 1), ==, 0x4);
    check(ground_after_click(&painted, &rule, 1), ==, 0x6);
}

TEST(a_sky_of_more_shades_than_a_rule_can_list_stays_air) {
    enum { SHADES = 28 };
    bands painted = {0};
    for (int i = 0; i < SHADES; i++) {
        add_band(&painted, 130 + 3 * i, 160 + 3 * i, 255, 255);
    }
    add_band(&painted, 0, 0, 120, 255);
    add_band(&painted, 90, 50, 0, 255);
    ground_rule rule = {.kind = RULE_DARK};
    check(ground_after_click(&painted, &rule, SHADES), ==, 1U << (SHADES + 1));
}

/* The top third is white, and below it are two colours side by side. */
static void paint_halves(const char *path, int width, int height, uint32_t left, uint32_t right) {
    picture painted = {width, height, malloc((size_t)width * (size_t)height * 4)};
    require(painted.rgba);
    for (int i = 0; i < width * height; i++) {
        const uint32_t rgb = i / width < height / 3  ? 0xffffff
                             : i % width < width / 2 ? left
                                                     : right;
        memcpy(picture_at(&painted, i % width, i / width),
               (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}, 4);
    }
    assert_ok(png_save_picture(&painted, path));
    free(painted.rgba);
}

/* The minimap is 240 by 56 and lies in the middle of the bottom edge, and the map has its shape.
 * The artwork has three pixels to a texel, which no coarse level matches. */
TEST(the_minimap_shows_the_artwork_in_its_place) {
    paint_halves("map.png", 600, 140, 0, 0);
    paint_halves("art.png", 3 * 600, 3 * 140, 0xff0000, 0x00ff00);
    run_script("map.png --ground dark --art art.png", "hud on;screenshot shot.png");
    picture shot = read_picture("shot.png");
    const uint8_t *left = picture_at(&shot, 630, 695), *right = picture_at(&shot, 650, 695);
    check(left[0] - left[1], >, 200);
    check(right[1] - right[0], >, 200);
    free(shot.rgba);
}

/* The HUD's pedals and minimap take up the bottom 72 of the view's 720 units. */
TEST(a_buggy_on_the_floor_of_a_painted_level_is_seen_above_the_hud) {
    world painted = {0};
    open_world *opened = NULL;
    assert_ok(terrain_create(512, 512, 4, &painted.terrain));
    assert_ok(artwork_create(512, 512, 1, &painted.terrain->artwork));
    assert_ok(open_world_create(&painted, 16.0 / 9, &opened));
    assert_ok(
        open_world_apply(opened, &(command){VERB_PLACE, .values = {1000, BUGGY_RIDE_HEIGHT}}));
    camera *camera = &opened->scene.camera;
    camera_cut_to(camera, scene_subject(&opened->scene));
    const viewport view = camera_viewport(camera, 1, 1280, 720);
    check(viewport_to_pixel(&view, (vec){1000, 0}).y, >, 72);
    open_world_destroy(opened);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_changes_only_its_own_colour_even_beside_a_close_one),
        cmocka_unit_test(making_the_only_air_ground_turns_two_colours_inside_out),
        cmocka_unit_test(transparent_pixels_stay_air_through_every_click),
        cmocka_unit_test(a_sky_of_more_shades_than_a_rule_can_list_stays_air),
        SCRATCH_TEST(the_minimap_shows_the_artwork_in_its_place),
        cmocka_unit_test(a_buggy_on_the_floor_of_a_painted_level_is_seen_above_the_hud),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
