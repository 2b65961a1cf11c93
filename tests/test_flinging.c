/* No body is put inside another, and none gains speed that nothing gave it. */
#include "physics/convert.h"
#include "tests/support/maps.h"
#include "tests/support/motion.h"
#include "tests/support/process.h"

#define FLOOR 1024.0
#define RESTING_OVERLAP 1.5
#define IMPACT_OVERLAP 16.0 /* Less than half a crate. */

static int flat_at_1024(int x, int y) {
    (void)x;
    return y < FLOOR / 32 ? 255 : 0;
}

static game *on_flat(void) {
    return play_on(map_create(256, 128, 32, flat_at_1024));
}

static void run(game *game, speed_rule *rule, int ticks) {
    speed_rule_accept(rule, game);
    while (ticks-- > 0) {
        speed_rule_tick(rule, game);
    }
}

/* Plays a script from tests/faults on flat ground, and requires the speed rule throughout. */
static game *play_fault(const char *name) {
    char line[512];
    snprintf(line, sizeof line, SCREE_SOURCE "/tests/faults/%s.txt", name);
    FILE *script = fopen(line, "r");
    require(script);
    game *game = on_flat();
    speed_rule rule = {0};
    while (fgets(line, sizeof line, script)) {
        line[strcspn(line, "\n")] = 0;
        if (strncmp(line, "wait ", 5) == 0) {
            run(game, &rule, (int)strtol(line + 5, NULL, 10));
        } else {
            play(game, "%s", line);
        }
    }
    fclose(script);
    check(rule.worst_share, <=, 1);
    check(rule.worst_speed, <=, MOTION_FREE_SPEED);
    return game;
}

static vec prop_position(const game *game, int index) {
    return body_pose(game->props.items[index].debris.body).position;
}

TEST(a_crate_dropped_on_a_wheel_lands_on_the_buggy_or_beside_it) {
    game *game = play_fault("crate_wheel");
    check(game->props.count, ==, 1);
    check(vec_distance(prop_position(game, 0), (vec){2000, 1056}), <, 150);
    assert_near(play_position(game).x, 2000, 20);
    play_end(game);
}

TEST(a_rock_that_falls_on_crates_flings_nothing) {
    play_end(play_fault("rock_crates"));
}

TEST(two_rocks_cut_from_one_place_fling_nothing) {
    play_end(play_fault("two_rocks"));
}

static void count_contact(cpBody *body, cpArbiter *arbiter, void *count) {
    (void)body, (void)arbiter;
    ++*(int *)count;
}

TEST(crates_dropped_on_one_spot_make_a_pile) {
    game *game = play_fault("crates_one_spot");
    check(game->props.count, ==, PROPS_MOST);
    play(game, "wait 240");
    check(motion_deepest_overlap(game), <, 3);
    for (int i = 0; i < game->props.count; i++) {
        check(vec_distance(prop_position(game, i), (vec){2000, FLOOR}), <, 1200);
        /* The cost of a step goes by the contacts, and a square can touch only eight others. */
        int contacts = 0;
        cpBodyEachArbiter(game->props.items[i].debris.body, count_contact, &contacts);
        check(contacts, <=, 8);
    }
    play_end(game);
}

TEST(crates_give_way_to_a_buggy_that_is_placed_among_them) {
    game *game = on_flat();
    play(game, "crate 1960 1045; crate 2000 1045; ball 2040 1045; wait 240; place 2000 1057");
    assert_near(vec_distance(play_position(game), (vec){2000, 1057}), 0, 1e-9);
    check(game->props.count, ==, 3);
    check(motion_deepest_overlap(game), <, RESTING_OVERLAP);
    play_end(game);
}

TEST(a_crate_with_no_room_left_does_not_stop_a_script) {
    game *game = on_flat();
    play(game, "fill 4000 2000 4000 2000 9000; dig 500 500 500 500 70");
    for (int i = 0; i < 20; i++) {
        play(game, "crate 500 500");
    }
    assert_between(game->props.count, 1, PI * 70 * 70 / (DEBRIS_CRATE_SIDE * DEBRIS_CRATE_SIDE));
    check(motion_deepest_overlap(game), <, RESTING_OVERLAP);
    play_end(game);
}

TEST(a_ball_bounces_and_a_long_fall_is_as_fast_as_gravity_makes_it) {
    game *game = on_flat();
    play(game, "ball 3000 4000; wait 480");
    const cpBody *ball = game->props.items[0].debris.body;
    assert_near(cpBodyGetVelocity(ball).y, -2 * WORLD_GRAVITY, 1);
    const double landing = sqrt(2 * WORLD_GRAVITY * (4000 - FLOOR - DEBRIS_BALL_RADIUS));
    while (cpBodyGetVelocity(ball).y < 0) {
        play(game, "wait 1");
    }
    assert_near(cpBodyGetVelocity(ball).y, 0.65 * landing, 20);
    play_end(game);
}

TEST(a_rock_that_the_mouse_presses_onto_other_bodies_stays_out_of_them) {
    for (int i = 0; i < 6; i++) {
        game *game = on_flat();
        play(game, "place %d 1057; crate 2480 1045; crate 2480 1080; ball %d 1045; wait 240",
             i % 2 ? 2400 : 500, 2520 + 10 * i);
        play(game, "fill 2000 1000 2000 1400 40; fill 2000 1400 2450 1400 40;"
                   "fill 2400 1400 2550 1400 130; blast 2130 1400 100; press 2450 1400");
        require(grab_is_holding(&game->grab));
        const int teleports = game->teleports;
        for (int tick = 0; tick < 480; tick++) {
            play(game, "move 2450 %d; wait 1", 1400 - 2 * tick);
            check(motion_deepest_overlap(game), <, IMPACT_OVERLAP / 2);
            for (int j = 0; j < game->props.count; j++) {
                check(prop_position(game, j).y, >, FLOOR + 5);
                check(cpvlength(cpBodyGetVelocity(game->props.items[j].debris.body)), <,
                      MOTION_FREE_SPEED);
            }
        }
        check(game->teleports, ==, teleports);
        play_end(game);
    }
}

static double number_of(const json_t *body, const char *key) {
    require(json_is_number(json_object_get(body, key)));
    return json_number_value(json_object_get(body, key));
}

TEST(the_bodies_report_lists_the_buggy_the_props_and_the_rocks) {
    write_map("flat.png", map_create(128, 64, 32, map_flat));
    const outcome result = run_script(
        "flat.png", "fill 2000 600 2000 1100 80; fill 2000 1100 2600 1100 70; blast 2170 1100 100;"
                    "place 500 1500 30; velocity 240 0; crate 800 1500; ball 900 1500; wait 24;"
                    "bodies; undo; bodies");
    json_t *report = output_line(&result, 0), *undone = output_line(&result, 1);
    const json_t *bodies = json_object_get(report, "bodies");
    const char *const kinds[] = {"buggy", "crate", "ball", "rock"};
    check(json_array_size(bodies), ==, COUNT_OF(kinds));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_string_equal(json_string_value(json_object_get(json_array_get(bodies, i), "kind")),
                            kinds[i]);
    }
    const json_t *chassis = json_array_get(bodies, 0), *crate = json_array_get(bodies, 1);
    assert_near(number_of(chassis, "angle"), 30, 1);
    assert_near(number_of(chassis, "x"), 524, 3);
    assert_near(number_of(crate, "x"), 800, 1e-9);
    assert_near(number_of(crate, "y"), 1500 - WORLD_GRAVITY * 0.1 * 0.1 / 2, 0.5);
    assert_near(number_of(crate, "vx"), 0, 1e-9);
    assert_near(number_of(crate, "vy"), -WORLD_GRAVITY * 0.1, 1e-6);
    check(json_array_size(json_object_get(undone, "bodies")), ==, 3);
    json_decref(report);
    json_decref(undone);
}

typedef struct scene {
    game *game;
    random_stream random;
    speed_rule rule;
    double thinnest; /* The radius of the thinnest stroke that leaves ground. */
    double worst_placing, worst_overlap;
} scene;

static vec random_point(random_stream *random, box area) {
    const double x = random_between(random, area.x0, area.x1);
    return (vec){x, random_between(random, area.y0, area.y1)};
}

/* The scenes are 4,096 units by 2,560 at every texel size, with the floor at about FLOOR. */
static scree_terrain *scene_ground(random_stream *random, double size, bool rough) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create((int)(4096 / size), (int)(2560 / size), size, &terrain));
    assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){{0, 724}, {4096, 724}, 300}));
    for (int i = 0; rough && i < 40; i++) {
        const vec at = random_point(random, (box){1200, FLOOR - 30, 2800, FLOOR + 10});
        assert_ok(brush_capsule(terrain, i % 2 ? BRUSH_DIG : BRUSH_FILL,
                                (capsule){at, at, random_between(random, 15, 70)}));
    }
    return terrain;
}

/* Builds a lump on an arm, on a post, and blasts the post. */
static void drop_rock(scene *scene, vec at) {
    const double post = at.x + (random_below(&scene->random, 2) ? 330 : -330);
    const vec end =
        random_point(&scene->random, (box){at.x - 90, at.y + 250, at.x + 90, at.y + 450});
    play(scene->game, "fill %f %f %f %f %f; fill %f %f %f %f %f; fill %f %f %f %f %f", post,
         FLOOR - 60, post, end.y, scene->thinnest, post, end.y, at.x, end.y, scene->thinnest, at.x,
         end.y, end.x, end.y, random_between(&scene->random, 30, 160));
    run(scene->game, &scene->rule, 20 * random_below(&scene->random, 2));
    play(scene->game, "blast %f %f %f", post, FLOOR + 150, fmax(70, 2 * scene->thinnest));
}

static vec some_body(scene *scene) {
    const game *game = scene->game;
    const int index = random_below(&scene->random, 1 + game->props.count + 4 * game->rubble.count);
    if (index == 0) {
        return play_position(game);
    }
    return index <= game->props.count
               ? prop_position(game, index - 1)
               : body_pose(game->rubble.rocks[index % game->rubble.count].debris.body).position;
}

static void drag(scene *scene, vec from, vec to) {
    if (!grab_body_at(scene->game->simulation->space, from)) {
        return;
    }
    speed_rule_accept(&scene->rule, scene->game);
    play(scene->game, "press %f %f", from.x, from.y);
    for (int i = 1; i <= 150; i++) {
        const vec pointer = vec_lerp(from, to, fmin(1, i / 100.0));
        play(scene->game, "move %f %f", pointer.x, pointer.y);
        speed_rule_tick(&scene->rule, scene->game);
    }
    scene->worst_overlap = fmax(scene->worst_overlap, motion_deepest_overlap(scene->game));
    play(scene->game, "release");
}

static void act(scene *scene) {
    game *game = scene->game;
    random_stream *random = &scene->random;
    const vec low = random_point(random, (box){1750, FLOOR + 10, 2250, FLOOR + 150});
    const vec body = some_body(scene);
    const vec near = random_point(random, box_around(body, body, 40));
    const vec at = random_below(random, 2) ? low : near;
    switch (random_below(random, 12)) {
    case 0:
    case 1:
    case 2:
        for (int i = random_below(random, 6); i >= 0; i--) {
            const char *kind = random_below(random, 2) ? "crate" : "ball";
            play(game, "%s %f %f", kind, at.x + random_between(random, -40, 40), at.y);
        }
        break;
    case 3:
    case 4:
    case 5:
        drop_rock(scene, low);
        break;
    case 6:
        play(game, "place %f %f %f", at.x, at.y, random_between(random, -180, 180));
        break;
    case 7:
        play(game, "throttle %d", random_below(random, 3) - 1);
        break;
    case 8:
        play(game, "fill %f %f %f %f %f", at.x, at.y, near.x, near.y,
             random_between(random, 10, 80));
        break;
    case 9:
        play(game, "undo");
        run(game, &scene->rule, random_below(random, 100));
        play(game, "crate %f %f; redo", near.x, near.y);
        break;
    case 10:
        play(game, "%s", random_below(random, 6) ? "upright" : "reset");
        break;
    default:
        drag(scene, body, (vec){low.x, low.y - 100});
    }
}

static scene play_scene(int seed) {
    const double sizes[] = {32, 16, 32, 8, 64};
    const double size = sizes[seed % COUNT_OF(sizes)];
    scene now = {.random = {(uint64_t)seed}, .thinnest = fmax(26, 0.85 * size)};
    now.game = play_on(scene_ground(&now.random, size, seed % 2));
    play(now.game, "place 2000 1060");
    for (int i = 0; i < 14; i++) {
        const double before = motion_deepest_overlap(now.game);
        const uint64_t tick = now.game->tick;
        act(&now);
        if (now.game->tick == tick) {
            now.worst_placing = fmax(now.worst_placing, motion_deepest_overlap(now.game) - before);
        }
        run(now.game, &now.rule, i == 13 ? 500 : random_below(&now.random, 120));
        now.worst_overlap = fmax(now.worst_overlap, motion_deepest_overlap(now.game));
    }
    play_end(now.game);
    return now;
}

/* In these two scenes the mouse brings a rock down on props that lie on each other. */
TEST(a_prop_is_not_shot_out_from_under_a_rock) {
    check(play_scene(1460).rule.worst_share, <=, 1);
    check(play_scene(1499).rule.worst_share, <=, 1);
}

/* Set SCREE_SCENES to run thousands, and SCREE_SEED for the first of them. */
TEST(in_random_scenes_nothing_is_flung_or_put_inside_another_body) {
    const int first = setting("SCREE_SEED", 1);
    int failures = 0;
    for (int seed = first; seed < first + setting("SCREE_SCENES", 40); seed++) {
        const scene played = play_scene(seed);
        if (played.rule.worst_share > 1 || played.worst_placing > RESTING_OVERLAP ||
            played.worst_overlap > IMPACT_OVERLAP) {
            failures++;
            print_message(
                "Seed %d: %.0f units/s is %.2f of its limit; a command left an overlap of "
                "%.1f, and motion one of %.1f\n",
                seed, played.rule.worst_speed, played.rule.worst_share, played.worst_placing,
                played.worst_overlap);
        }
    }
    check(failures, ==, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_dropped_on_a_wheel_lands_on_the_buggy_or_beside_it),
        cmocka_unit_test(a_rock_that_falls_on_crates_flings_nothing),
        cmocka_unit_test(two_rocks_cut_from_one_place_fling_nothing),
        cmocka_unit_test(crates_dropped_on_one_spot_make_a_pile),
        cmocka_unit_test(crates_give_way_to_a_buggy_that_is_placed_among_them),
        cmocka_unit_test(a_crate_with_no_room_left_does_not_stop_a_script),
        cmocka_unit_test(a_ball_bounces_and_a_long_fall_is_as_fast_as_gravity_makes_it),
        cmocka_unit_test(a_rock_that_the_mouse_presses_onto_other_bodies_stays_out_of_them),
        SCRATCH_TEST(the_bodies_report_lists_the_buggy_the_props_and_the_rocks),
        cmocka_unit_test(a_prop_is_not_shot_out_from_under_a_rock),
        cmocka_unit_test(in_random_scenes_nothing_is_flung_or_put_inside_another_body),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
