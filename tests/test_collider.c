/* Tracing, the tile cache, and bodies other than the buggy. */
#include "physics/convert.h"
#include "terrain/edit/crater.h"
#include "terrain/field.h"
#include "tests/support/maps.h"

#define DT (1.0 / 240)

static contour_list trace_all(const scree_terrain *terrain) {
    contour_list all = {0};
    const rect tiles = contour_tiles(terrain, terrain_bounds(terrain));
    for (int i = 0; i < tiles.x1 * tiles.y1; i++) {
        assert_ok(contour_trace(terrain, i % tiles.x1, i / tiles.x1, &all));
    }
    return all;
}

static double distance_to(const contour_list *all, vec point) {
    double least = INFINITY;
    for (int i = 0; i < all->count; i++) {
        least = fmin(least, segment_distance(point, all->items[i].a, all->items[i].b));
    }
    return least;
}

TEST(the_collision_surface_is_within_a_sixteenth_of_a_texel_of_the_field) {
    const double sizes[] = {4, 32, 128};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const double size = sizes[i];
        scree_terrain *terrain = map_create(130, 40, size, map_hills);
        assert_ok(
            brush_capsule(terrain, BRUSH_DIG,
                          (capsule){{14 * size, 30 * size}, {35 * size, 12 * size}, 2 * size}));
        assert_ok(
            brush_capsule(terrain, BRUSH_FILL,
                          (capsule){{64 * size, 18 * size}, {80 * size, 32 * size}, 2 * size}));
        contour_list all = trace_all(terrain);
        random_stream random = {1};
        for (int ray = 0; ray < 3000; ray++) {
            const vec from = {random_between(&random, 0, 130 * size),
                              random_between(&random, 10 * size, 40 * size)};
            const field_hit hit =
                field_raycast(terrain, from, vec_along(from, vec_from_angle(ray), 20 * size));
            if (hit.hit && !field_is_ground(terrain, from) &&
                box_contains(terrain_bounds(terrain), hit.point)) {
                assert_between(distance_to(&all, hit.point) + contour_radius(terrain), 0,
                               size / 16);
            }
        }
        free(all.items);
        terrain_destroy(terrain);
    }
}

static scree_terrain *crossed_strokes(random_stream *random, double size) {
    scree_terrain *terrain = map_create(40, 40, size, map_hills);
    for (int i = 0; i < 10; i++) {
        const double x = random_between(random, 0, 40);
        const vec from = {x, random_between(random, 5, 35)};
        const vec to = vec_along(from, vec_from_angle(random_between(random, 0, 2 * PI)), 20);
        const double radius = size * random_between(random, 0.7, 4);
        if (i % 4 == 3) {
            assert_ok(crater_make(terrain, BRUSH_DIG, vec_scale(from, size), 2 * radius));
        } else {
            assert_ok(brush_capsule(terrain, random_below(random, 2) ? BRUSH_DIG : BRUSH_FILL,
                                    (capsule){vec_scale(from, size), vec_scale(to, size), radius}));
        }
    }
    return terrain;
}

/* Returns the greatest distance from the drawn edge to the segments. The edge is found by crossing
 * it along rows and columns 1/23 texel apart, which do not line up with the tracer's. */
static double furthest_edge(const scree_terrain *terrain, const contour_list *all) {
    enum { STEPS = 40 * 23 };
    const double step = terrain->texel_size / 23;
    double furthest = 0;
    bool below[STEPS] = {0};
    for (int y = 0; y < STEPS; y++) {
        for (int x = 0; x < STEPS; x++) {
            const vec point = {(x + 0.5) * step, (y + 0.5) * step};
            const bool ground = field_is_ground(terrain, point);
            const bool across = x > 0 && below[x - 1] != ground, up = y > 0 && below[x] != ground;
            if (across || up) {
                const vec other = vec_along(point, (vec){across, !across}, -step);
                const field_hit edge =
                    field_raycast(terrain, ground ? other : point, ground ? point : other);
                furthest = fmax(furthest, distance_to(all, edge.point));
            }
            below[x] = ground;
        }
    }
    return furthest;
}

/* Whether the drawn edge passes within `reach` of a point. */
static bool edge_is_within(const scree_terrain *terrain, vec point, double reach) {
    const bool ground = field_is_ground(terrain, point);
    for (int i = 0; i < 2000; i++) {
        const vec near = vec_along(point, vec_from_angle(2.4 * i), reach * sqrt(1 - i / 2000.0));
        if (field_is_ground(terrain, near) != ground) {
            return true;
        }
    }
    return false;
}

/* Set SCREE_SEEDS to try more maps. */
TEST(the_collider_and_the_edge_stay_a_sixteenth_of_a_texel_apart_at_sharp_tips) {
    const int first = setting("SCREE_SEED", 1);
    for (int seed = first; seed < first + setting("SCREE_SEEDS", 20); seed++) {
        random_stream random = {(uint64_t)seed};
        const double size = seed % 2 ? 32 : 8;
        scree_terrain *terrain = crossed_strokes(&random, size);
        contour_list all = trace_all(terrain);
        const double allowed = size / 16 - contour_radius(terrain);
        const double furthest = furthest_edge(terrain, &all);
        if (furthest > allowed) {
            FAIL("seed %d has an edge %.3f texels from the collider", seed, furthest / size);
        }
        for (int i = 0; i < 4 * all.count; i++) {
            const vec point = vec_lerp(all.items[i / 4].a, all.items[i / 4].b, i % 4 / 4.0);
            if (!edge_is_within(terrain, point, allowed)) {
                FAIL("seed %d has a collider far from the edge at %g, %g", seed, point.x, point.y);
            }
        }
        free(all.items);
        terrain_destroy(terrain);
    }
}

static int diagonals(int x, int y) {
    return (x + y) % 5 == 0 || x == y ? 255 : 0;
}

/* Whether the field is on both sides of the threshold within `reach` of a point. */
static bool near_surface(const scree_terrain *terrain, vec point, double reach) {
    int ground = 0;
    for (int i = 0; i < 81; i++) {
        const int row = i / 9;
        ground += field_is_ground(terrain, vec_along(point, (vec){i % 9 - 4, row - 4}, reach / 4));
    }
    return ground > 0 && ground < 81;
}

TEST(awkward_maps_give_closed_outlines_with_no_invisible_part) {
    map_shape *const shapes[] = {map_checkerboard, diagonals, map_barely, map_noise};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        scree_terrain *terrain = map_create(35, 21, 32, shapes[shape]);
        const box inside = box_grow(terrain_bounds(terrain), -1e-6);
        contour_list all = trace_all(terrain);
        check(all.count, >, 100);
        for (int i = 0; i < all.count; i++) {
            const vec end = all.items[i].b;
            int balance = 0;
            for (int j = 0; j < all.count; j++) {
                balance += (all.items[j].a.x == end.x && all.items[j].a.y == end.y) -
                           (all.items[j].b.x == end.x && all.items[j].b.y == end.y);
            }
            if (box_contains(inside, end)) {
                check(balance, ==, 0);
            }
            require(near_surface(terrain, vec_lerp(all.items[i].a, end, 0.5), 8));
        }
        free(all.items);
        terrain_destroy(terrain);
    }
}

typedef struct yard {
    scree_terrain *terrain;
    simulation *simulation;
    cpBody *bodies[300];
    cpShape *shapes[300];
    int count;
} yard;

static yard yard_create(int width, map_shape *shape) {
    yard made = {.terrain = map_create(width, 64, 32, shape)};
    assert_ok(simulation_create(made.terrain, &made.simulation));
    return made;
}

static cpBody *add_body(yard *yard, vec at, bool square) {
    cpBody *body = cpSpaceAddBody(yard->simulation->space, cpBodyNew(1, square ? INFINITY : 72));
    cpBodySetPosition(body, to_cpv(at));
    yard->shapes[yard->count] =
        cpSpaceAddShape(yard->simulation->space, square ? cpBoxShapeNew(body, 24, 24, 0)
                                                        : cpCircleShapeNew(body, 12, cpvzero));
    return yard->bodies[yard->count++] = body;
}

static void run(yard *yard, int ticks) {
    while (ticks-- > 0) {
        assert_ok(simulation_step(yard->simulation, DT, NULL, NULL));
    }
}

static void yard_destroy(yard *yard) {
    for (int i = 0; i < yard->count; i++) {
        cpSpaceRemoveShape(yard->simulation->space, yard->shapes[i]);
        cpShapeFree(yard->shapes[i]);
        cpSpaceRemoveBody(yard->simulation->space, yard->bodies[i]);
        cpBodyFree(yard->bodies[i]);
    }
    simulation_destroy(yard->simulation);
    terrain_destroy(yard->terrain);
}

TEST(tiles_exist_only_near_bodies_and_are_retraced_only_when_edited) {
    yard yard = yard_create(2048, map_flat);
    scree_collider *collider = yard.simulation->collider;
    cpBody *ball = add_body(&yard, (vec){250, 700}, false);
    run(&yard, 240);
    assert_int_equal(collider_trace_count(collider), 1);
    assert_ok(brush_capsule(yard.terrain, BRUSH_DIG, (capsule){{9000, 640}, {9000, 600}, 60}));
    run(&yard, 10);
    assert_int_equal(collider_trace_count(collider), 1);
    assert_ok(brush_capsule(yard.terrain, BRUSH_DIG, (capsule){{420, 640}, {420, 640}, 40}));
    run(&yard, 10);
    assert_int_equal(collider_trace_count(collider), 2);

    cpBodySetPosition(ball, cpv(40200, 700));
    run(&yard, 240);
    int count = 0;
    const collider_tile *tiles = collider_tiles(collider, &count);
    check(count, ==, 1);
    check(tiles[0].column, ==, floor(40200.0 / 512));
    yard_destroy(&yard);
}

TEST(sliding_over_fifty_seams_gives_no_kick_and_loses_no_speed) {
    for (int square = 0; square < 2; square++) {
        yard yard = yard_create(1024, map_flat);
        cpBody *body = add_body(&yard, (vec){100, FLAT_HEIGHT + 13}, square);
        run(&yard, 240);
        cpBodySetVelocity(body, cpv(500, 0));
        while (cpBodyGetPosition(body).x < 52 * 512) {
            run(&yard, 1);
            assert_near(cpBodyGetVelocity(body).x, 500, 1e-3);
            assert_near(cpBodyGetVelocity(body).y, 0, 0.5);
        }
        yard_destroy(&yard);
    }
}

TEST(a_sleeping_body_wakes_when_its_ground_changes) {
    for (int mode = BRUSH_DIG; mode <= BRUSH_FILL; mode++) {
        yard yard = yard_create(64, map_flat);
        cpSpaceSetSleepTimeThreshold(yard.simulation->space, 0.5);
        cpBody *ball = add_body(&yard, (vec){700, 660}, false);
        run(&yard, 2400);
        require(cpBodyIsSleeping(ball));
        const vec centre = {700, mode == BRUSH_DIG ? FLAT_HEIGHT : FLAT_HEIGHT - 196};
        assert_ok(brush_capsule(yard.terrain, (brush_mode)mode, (capsule){centre, centre, 200}));
        run(&yard, 1);
        require(!cpBodyIsSleeping(ball));
        run(&yard, 240);
        require(mode == BRUSH_DIG ? cpBodyGetPosition(ball).y < FLAT_HEIGHT - 150
                                  : cpBodyGetPosition(ball).y > FLAT_HEIGHT + 14);
        yard_destroy(&yard);
    }
}

TEST(a_body_in_a_sealed_cave_inside_one_tile_rests_on_its_floor) {
    yard yard = yard_create(64, map_flat);
    assert_ok(brush_capsule(yard.terrain, BRUSH_DIG, (capsule){{768, 256}, {768, 256}, 120}));
    cpBody *ball = add_body(&yard, (vec){768, 256}, false);
    run(&yard, 1200);
    assert_near(cpBodyGetPosition(ball).y, 256 - 120 + 12, 2);
    yard_destroy(&yard);
}

TEST(hundreds_of_bodies_all_over_the_world_stay_on_the_ground) {
    yard yard = yard_create(4096, map_hills);
    random_stream random = {5};
    for (int i = 0; i < COUNT_OF(yard.bodies); i++) {
        cpBody *body = add_body(&yard, (vec){100 + i * 430, 1200}, i % 2);
        cpBodySetVelocity(
            body, cpv(random_between(&random, -2000, 2000), random_between(&random, -8000, 0)));
    }
    run(&yard, 300);
    for (int i = 0; i < yard.count; i++) {
        const vec at = body_pose(yard.bodies[i]).position;
        require(box_contains(terrain_bounds(yard.terrain), at));
        require(!field_is_ground(yard.terrain, at));
    }
    yard_destroy(&yard);
}

TEST(a_corner_that_lands_on_a_joint_does_not_slip_between_two_segments) {
    yard yard = yard_create(64, map_hills);
    contour_list all = trace_all(yard.terrain);
    cpBody *square = add_body(&yard, (vec){0, 0}, true);
    for (int i = 0; i < all.count * 8; i++) {
        const contour_segment *joint = &all.items[i / 8];
        const vec outward = vec_unit(vec_perp(vec_sub(joint->a, joint->b)), (vec){0, 1});
        const vec down = vec_scale(
            vec_unit(vec_add(outward, vec_unit(vec_perp(vec_sub(joint->b, joint->after)), outward)),
                     outward),
            -1);
        if (joint->b.x > 200 && joint->b.x < 1800) {
            require(field_is_ground(yard.terrain, vec_along(joint->b, down, 5)));
            cpBodySetAngle(square, atan2(down.y, down.x) + PI / 4);
            cpBodySetPosition(square, to_cpv(vec_along(joint->b, down, -30 - i % 8 * 0.5)));
            cpBodySetVelocity(square, to_cpv(vec_scale(down, 15000)));
            run(&yard, 2);
            require(!field_is_ground(yard.terrain, body_pose(square).position));
        }
    }
    free(all.items);
    yard_destroy(&yard);
}

TEST(the_outline_at_the_far_end_of_the_widest_world_is_that_at_its_origin) {
    scree_terrain *terrain = map_create(TERRAIN_MAX_SIDE, 40, 32, map_hills);
    contour_list near = {0};
    contour_list far = {0};
    assert_ok(contour_trace(terrain, 1, 1, &near));
    assert_ok(contour_trace(terrain, 4093, 1, &far));
    check(near.count, >, 2);
    check(near.count, ==, far.count);
    for (int i = 0; i < near.count; i++) {
        assert_near(far.items[i].b.x - 4092 * 512, near.items[i].b.x, 1e-6);
        assert_near(far.items[i].b.y, near.items[i].b.y, 1e-6);
    }
    free(near.items);
    free(far.items);
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_collision_surface_is_within_a_sixteenth_of_a_texel_of_the_field),
        cmocka_unit_test(the_collider_and_the_edge_stay_a_sixteenth_of_a_texel_apart_at_sharp_tips),
        cmocka_unit_test(awkward_maps_give_closed_outlines_with_no_invisible_part),
        cmocka_unit_test(tiles_exist_only_near_bodies_and_are_retraced_only_when_edited),
        cmocka_unit_test(sliding_over_fifty_seams_gives_no_kick_and_loses_no_speed),
        cmocka_unit_test(a_sleeping_body_wakes_when_its_ground_changes),
        cmocka_unit_test(a_body_in_a_sealed_cave_inside_one_tile_rests_on_its_floor),
        cmocka_unit_test(hundreds_of_bodies_all_over_the_world_stay_on_the_ground),
        cmocka_unit_test(a_corner_that_lands_on_a_joint_does_not_slip_between_two_segments),
        cmocka_unit_test(the_outline_at_the_far_end_of_the_widest_world_is_that_at_its_origin),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
