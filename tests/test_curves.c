/* The curve commands and the curve tool. */
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

static game *on_flat(void) {
    return play_on(map_create(256, 96, 32, map_flat));
}

/* Returns how far the first ground strays from a circle, as seen from its centre. */
static double worst_error(const game *game, vec centre, double radius, int from, int to) {
    double worst = 0;
    for (int angle = from; angle <= to; angle++) {
        const vec far = vec_along(centre, vec_from_angle(radians(angle)), 2 * radius);
        const vec met = field_raycast(game->terrain, centre, far).point;
        worst = fmax(worst, fabs(vec_distance(centre, met) - radius));
    }
    return worst;
}

/* Drags round a circle with a hand that shakes by 15 units, except at the ends. */
static void drag_round(game *game, vec centre, double radius, int from, int to) {
    enum { MOVES = 30 };
    for (int i = 0; i <= MOVES; i++) {
        const double shake = i % MOVES == 0 ? 0 : i % 2 ? 15 : -15;
        const double angle = radians(lerp(from, to, (double)i / MOVES));
        const vec at = vec_along(centre, vec_from_angle(angle), radius + shake);
        play(game, "%s %f %f", i ? "move" : "press", at.x, at.y);
    }
    play(game, "release");
}

TEST(a_curve_is_round_to_a_unit_and_stops_at_its_ends_and_is_one_undo_step) {
    game *game = on_flat();
    const uint64_t before = terrain_hash(game->terrain);
    play(game, "curve fill 4000 1600 500 120 -100 60");
    /* The band starts to round off in its last few degrees. */
    check(worst_error(game, (vec){4000, 1600}, 440, -92, 112), <, 1);
    ;
    assert_false(field_is_ground(game->terrain, (vec){3500, 1600}));
    play(game, "undo");
    check(terrain_hash(game->terrain), ==, before);
    play(game, "curve dig 2000 700 300 180 360 100");
    assert_false(field_is_ground(game->terrain, (vec){2000, 305}));
    assert_true(field_is_ground(game->terrain, (vec){2000, 295}));
    assert_true(field_is_ground(game->terrain, (vec){2000, 510}));
    play_end(game);
}

TEST(the_buggy_rides_a_half_loop_that_a_shaky_drag_made) {
    game *game = on_flat();
    play(game, "tool curve");
    drag_round(game, (vec){5000, 940}, 300, -90, 90);
    check(worst_error(game, (vec){5000, 940}, 300, -85, 80), <, 1.5);
    play(game, "edit off; place 2000 680; throttle 1");
    double speed_at_top = 0;
    for (int tick = 0; tick < 1400; tick++) {
        play(game, "wait 1");
        const cpBody *chassis = game->buggy->chassis;
        if (cpBodyGetPosition(chassis).y > 1190) {
            speed_at_top = fmax(speed_at_top, -cpBodyGetVelocity(chassis).x);
        }
    }
    /* Any slower, and the buggy would fall from the top of the loop. */
    check(speed_at_top, >, sqrt(WORLD_GRAVITY * (300 - BUGGY_RIDE_HEIGHT)));
    play_end(game);
}

TEST(a_bowl_is_emptied_and_a_hump_has_its_ground_underneath) {
    game *game = on_flat();
    play(game, "tool curve");
    drag_round(game, (vec){2000, 940}, 600, -30, -150);
    check(worst_error(game, (vec){2000, 940}, 600, -140, -40), <, 4);
    drag_round(game, (vec){5000, 340}, 600, 150, 30);
    assert_near(field_raycast(game->terrain, (vec){5000, 2000}, (vec){5000, 0}).point.y, 940, 4);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_curve_is_round_to_a_unit_and_stops_at_its_ends_and_is_one_undo_step),
        SCRATCH_TEST(the_buggy_rides_a_half_loop_that_a_shaky_drag_made),
        SCRATCH_TEST(a_bowl_is_emptied_and_a_hump_has_its_ground_underneath),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
