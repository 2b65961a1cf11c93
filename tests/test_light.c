/* Daylight, darkness and lights in the terrain pass. */
#include "terrain/artwork_pin.h"
#include "terrain/edit/ground_change.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"

enum { WIDTH = 320, HEIGHT = 180, SURFACE = 96 }; /* The ground is this many texels deep. */

static int deep_ground(int x, int y) {
    (void)x;
    return y < SURFACE ? 255 : 0;
}

/* All places and lengths in these tests are in texels. */
typedef struct site {
    scree_terrain *terrain;
    theme theme;
    terrain_pass *renderer;
} site;

static site *site_open(void **state, double texel_size) {
    site *made = calloc(1, sizeof *made);
    require(made);
    made->terrain = map_create(160, 128, texel_size, deep_ground);
    made->theme = ((canvas *)*state)->theme;
    made->theme.soft_ground = false;
    assert_ok(renderer_create(made->terrain, &made->theme, &made->renderer));
    renderer_use_lighting(made->renderer, LIGHTING_UNLESS_PAINTED);
    return made;
}

static void site_close(site *closed) {
    renderer_destroy(closed->renderer);
    terrain_destroy(closed->terrain);
    free(closed);
}

static vec place(const site *on, vec texels) {
    return vec_scale(texels, on->terrain->texel_size);
}

/* The wall is painted too, so that these tests do not depend on when digging leaves one. */
static void hollow(site *on, vec from, vec to, double radius) {
    const capsule shape = {place(on, from), place(on, to), radius * on->terrain->texel_size};
    assert_ok(brush_capsule(on->terrain, BRUSH_DIG, shape));
    for (int i = 0; i <= 32; i++) {
        const vec centre = vec_lerp(shape.from, shape.to, i / 32.0);
        if (centre.y + shape.radius < SURFACE * on->terrain->texel_size) {
            assert_ok(
                wall_paint(on->terrain, centre, shape.radius + 2 * on->terrain->texel_size, false));
        }
    }
}

static void hang_lamp(site *on, vec at, double reach) {
    layout changed = layout_retain(&on->terrain->layout);
    changed.lamps[changed.lamp_count++] = (lamp){place(on, at), reach * on->terrain->texel_size};
    assert_ok(terrain_set_layout(on->terrain, &changed));
}

static picture draw_round(const site *on, vec centre, double height, render_mode mode) {
    return canvas_draw(
        on->renderer,
        (viewport){place(on, centre), height * on->terrain->texel_size, WIDTH, HEIGHT}, 0, mode);
}

/* The mean brightness of a square with a side of `side`. */
static double brightness_at(const site *on, vec centre, double side) {
    const picture shot = canvas_draw(
        on->renderer, (viewport){place(on, centre), side * on->terrain->texel_size, 90, 90}, 0,
        RENDER_PAGED);
    double sum = 0;
    for (int i = 0; i < 90 * 90; i++) {
        const uint8_t *pixel = picture_at(&shot, i % 90, i / 90);
        sum += 0.3 * pixel[0] + 0.59 * pixel[1] + 0.11 * pixel[2];
    }
    free(shot.rgba);
    return sum / (90 * 90);
}

static void
a_sealed_chamber_is_dark_a_lamp_doubles_that_and_five_texels_of_rock_stop_it(void **state) {
    for (int texel_size = 4; texel_size <= 64; texel_size *= 2) {
        site *on = site_open(state, texel_size);
        const vec chamber = {60.3, 40}, neighbour = {60.3 + 8 + 5 + 8, 40};
        hollow(on, chamber, chamber, 8);
        hollow(on, neighbour, neighbour, 8);
        const double dark = brightness_at(on, chamber, 11);
        check(dark, <, 0.45 * brightness_at(on, (vec){20, SURFACE - 1.5 - 30.0 / texel_size}, 3));
        check(dark, >, 8);
        const vec far_side = {neighbour.x - 8 + 16, 40};
        const picture before = draw_round(on, far_side, 18, RENDER_PAGED);
        hang_lamp(on, chamber, 30);
        const picture after = draw_round(on, far_side, 18, RENDER_PAGED);
        check(brightness_at(on, chamber, 11), >=, 2 * dark);
        check(picture_difference(&before, &after), <=, 1);
        free(before.rgba), free(after.rgba);
        site_close(on);
    }
}

TEST(a_sealed_chamber_is_dark_but_not_black_in_every_daytime_theme) {
    static const char *const names[] = {"desert", "ice", "moon"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        canvas dressed = {0};
        assert_ok(theme_load(names[i], &dressed.theme));
        site *on = site_open(&(void *){&dressed}, 32);
        hollow(on, (vec){60, 40}, (vec){60, 40}, 8);
        assert_between(brightness_at(on, (vec){60, 40}, 11), 16,
                       0.45 * brightness_at(on, (vec){20, SURFACE - 2.5}, 3));
        site_close(on);
        theme_release(&dressed.theme);
    }
}

static void
daylight_comes_in_as_soon_as_a_shaft_reaches_the_surface_and_fades_with_depth(void **state) {
    site *on = site_open(state, 32);
    hollow(on, (vec){60, 30}, (vec){60, SURFACE - 9}, 3);
    const double sealed = brightness_at(on, (vec){60, SURFACE - 11}, 3);
    const double bottom = brightness_at(on, (vec){60, 35}, 3);
    hollow(on, (vec){60, SURFACE - 9}, (vec){60, SURFACE + 5}, 3);
    const double high = brightness_at(on, (vec){60, SURFACE - 11}, 3);
    check(high, >, 2 * sealed);
    assert_between(brightness_at(on, (vec){60, SURFACE - 28}, 3), 1.15 * bottom, 0.9 * high);
    assert_near(brightness_at(on, (vec){60, 35}, 3), bottom, 0.01);
    site_close(on);
}

static void ground_casts_a_shadow_and_a_beam_shines_only_ahead(void **state) {
    site *on = site_open(state, 32);
    const vec middle = {80, 40}, behind_rock = {92, 40}, aside = {80, 52}, back = {68, 40};
    hollow(on, middle, middle, 20);
    assert_ok(brush_capsule(on->terrain, BRUSH_FILL,
                            (capsule){place(on, (vec){86, 37}), place(on, (vec){86, 43}), 32}));
    const double shaded = brightness_at(on, behind_rock, 2), dark = brightness_at(on, aside, 2),
                 rear = brightness_at(on, back, 2);
    light torch = {place(on, middle), 900, .tint = {1, 1, 1, 2}};
    assert_ok(renderer_set_lights(on->renderer, &torch, 1));
    assert_near(brightness_at(on, behind_rock, 2), shaded, 0.05 * shaded);
    check(brightness_at(on, aside, 2), >, 2 * dark);
    torch.direction = PI / 2;
    torch.spread = 0.5;
    assert_ok(renderer_set_lights(on->renderer, &torch, 1));
    check(brightness_at(on, aside, 2), >, 2 * dark);
    assert_near(brightness_at(on, back, 2), rear, 0.01);
    site_close(on);
}

static void plain_daylight_is_drawn_by_the_same_variants_with_lights_as_without(void **state) {
    site *on = site_open(state, 32);
    const vec view = {40, SURFACE + 2};
    renderer_use_lighting(on->renderer, LIGHTING_OFF);
    const picture off = draw_round(on, view, 22, RENDER_PAGED);
    renderer_use_lighting(on->renderer, LIGHTING_ON);
    hang_lamp(on, view, 20);
    assert_ok(
        renderer_set_lights(on->renderer, &(light){place(on, view), 900, .tint = {1, 1, 1, 2}}, 1));
    const picture lit = draw_round(on, view, 22, RENDER_PAGED);
    check(picture_difference(&off, &lit), <=, 1);
    const tiling *tiles = renderer_tiling(on->renderer);
    for (int i = 0; i < tiles->rects.count; i++) {
        require(!tiles->rects.items[i].style.is_lit);
    }
    free(off.rgba), free(lit.rgba);
    site_close(on);
}

static void artwork_stays_as_painted_until_its_maker_turns_darkness_on(void **state) {
    site *on = site_open(state, 32);
    assert_ok(artwork_pin(on->terrain, &(picture){2, 2, memset((uint8_t[16]){0}, 200, 16)}));
    hollow(on, (vec){60, 40}, (vec){60, 40}, 8);
    assert_near(brightness_at(on, (vec){60, 30}, 2), 200, 0.6);
    const double wall = brightness_at(on, (vec){60, 40}, 4);
    layout changed = layout_retain(&on->terrain->layout);
    changed.darkens_artwork = true;
    assert_ok(terrain_set_layout(on->terrain, &changed));
    check(brightness_at(on, (vec){60, 30}, 2), <, 110);
    check(brightness_at(on, (vec){60, 40}, 4), <, 0.45 * wall);
    site_close(on);
}

static vec random_place(random_stream *random) {
    const double x = random_between(random, 50, 110);
    return (vec){x, random_between(random, SURFACE - 45, SURFACE + 2)};
}

static double mean_difference(const picture *a, const picture *b) {
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
        sum += abs(a->rgba[i] - b->rgba[i]);
    }
    return sum / (WIDTH * HEIGHT * 3);
}

/* The pages are kept from one edit to the next, so a stale one would show. */
static void pages_and_specialised_variants_agree_with_the_reference_after_any_edit(void **state) {
    site *on = site_open(state, 32);
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    const vec view = {80, SURFACE - 20};
    for (int turn = 0; turn < setting("SCREE_TURNS", 14); turn++) {
        const vec from = random_place(&random), to = random_place(&random);
        if (turn % 4 == 3) {
            hang_lamp(on, from, 25);
        } else if (turn % 4 == 2) {
            assert_ok(
                ground_change_crater(on->terrain, BRUSH_DIG, place(on, from), 150, NULL, NULL));
        } else {
            hollow(on, from, to, 3);
        }
        const light torch = {place(on, to), 600, {1, 0.9F, 0.7F, 1}, turn, turn % 2};
        assert_ok(renderer_set_lights(on->renderer, &torch, 1));
        const picture paged = draw_round(on, view, 44, RENDER_PAGED),
                      live = draw_round(on, view, 44, RENDER_LIVE);
        const picture reference = draw_round(on, view, 44, RENDER_REFERENCE);
        check(picture_difference(&live, &reference), <=, 2);
        /* Pages filter the still and the moving light apart, which differs at a shadow's edge. */
        check(mean_difference(&paged, &reference), <, 0.3);
        /* The torch is in no page, and would only magnify their rounding. On about one other seed
         * in eight a lone pixel still rounds further. A stale page differs over an area. */
        assert_ok(renderer_set_lights(on->renderer, &torch, 0));
        const picture kept = draw_round(on, view, 44, RENDER_PAGED);
        renderer_set_terrain(on->renderer, on->terrain);
        const picture afresh = draw_round(on, view, 44, RENDER_PAGED);
        check(picture_difference(&kept, &afresh), <=, 1);
        free(kept.rgba), free(afresh.rgba);
        free(paged.rgba), free(live.rgba), free(reference.rgba);
    }
    site_close(on);
}

static void a_lamp_and_a_moving_light_add_up_alike_from_pages_and_live(void **state) {
    site *on = site_open(state, 32);
    const vec middle = {80, 40};
    hollow(on, middle, middle, 20);
    hang_lamp(on, (vec){77, 40}, 25);
    const light torch = {place(on, (vec){83, 40}), 600, .tint = {1, 0.9F, 0.7F, 1}};
    assert_ok(renderer_set_lights(on->renderer, &torch, 1));
    const picture paged = draw_round(on, middle, 12, RENDER_PAGED),
                  live = draw_round(on, middle, 12, RENDER_LIVE);
    check(mean_difference(&paged, &live), <, 1);
    free(paged.rgba), free(live.rgba);
    site_close(on);
}

static void the_light_at_a_place_does_not_depend_on_where_the_view_is(void **state) {
    site *on = site_open(state, 32);
    hollow(on, (vec){40, SURFACE + 2}, (vec){100, 60}, 4);
    hang_lamp(on, (vec){98, 61}, 40);
    colour found[2][80];
    for (int side = 0; side < 2; side++) {
        free(draw_round(on, (vec){side ? 80 : 50, 78}, 22.5, RENDER_PAGED).rgba);
        for (int i = 0; i < 80; i++) {
            found[side][i] = lighting_at(renderer_lighting(on->renderer),
                                         place(on, (vec){61 + i * 0.1, 84 - i * 0.08}));
        }
    }
    for (int i = 0; i < 80; i++) {
        assert_between(found[0][i].g, 0.5, 0.999);
        assert_near(found[1][i].g, found[0][i].g, 0.015);
    }
    site_close(on);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_sealed_chamber_is_dark_a_lamp_doubles_that_and_five_texels_of_rock_stop_it),
        cmocka_unit_test(
            daylight_comes_in_as_soon_as_a_shaft_reaches_the_surface_and_fades_with_depth),
        cmocka_unit_test(a_sealed_chamber_is_dark_but_not_black_in_every_daytime_theme),
        cmocka_unit_test(ground_casts_a_shadow_and_a_beam_shines_only_ahead),
        cmocka_unit_test(plain_daylight_is_drawn_by_the_same_variants_with_lights_as_without),
        cmocka_unit_test(artwork_stays_as_painted_until_its_maker_turns_darkness_on),
        cmocka_unit_test(pages_and_specialised_variants_agree_with_the_reference_after_any_edit),
        cmocka_unit_test(a_lamp_and_a_moving_light_add_up_alike_from_pages_and_live),
        cmocka_unit_test(the_light_at_a_place_does_not_depend_on_where_the_view_is),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
