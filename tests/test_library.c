/* The public interface, through the shared library. */
#include "tests/support/check.h"

#include "app/platform/offscreen.h"

#include <limits.h>
#include <scree/collider.h>
#include <scree/renderer.h>

static void assert_bad(scree_status status, const char *part) {
    check(status.code, !=, SCREE_OK);
    assert_contains(status.message, part);
}

/* Makes a terrain with flat ground up to `height`. */
static scree_terrain *make_terrain(double height) {
    const scree_terrain_def def = scree_terrain_def_default();
    scree_brush_def brush = scree_brush_def_default();
    scree_terrain *terrain = NULL;
    brush.mode = SCREE_FILL;
    brush.to.x = 9000;
    brush.radius = height;
    assert_ok(scree_terrain_create(&def, &terrain));
    assert_ok(scree_terrain_brush(terrain, &brush));
    return terrain;
}

TEST(texels_are_written_read_sampled_and_stamped) {
    scree_terrain *terrain = make_terrain(320);
    const uint8_t image[2][3] = {{1, 2, 3}, {4, 5, 6}};
    const scree_rect area = {100, 100, 3, 2}, far = {0, 0, 8, 8};
    uint8_t back[2][3];
    uint64_t before = 0, near = 0, elsewhere = 0, all = 0;
    assert_ok(scree_terrain_revision(terrain, NULL, &before));
    assert_ok(scree_terrain_write(terrain, area, image[1], -3));
    assert_ok(scree_terrain_read(terrain, area, (uint8_t *)back, 3));
    check(back[0][0], ==, 4);
    check(back[1][2], ==, 3);
    assert_ok(scree_terrain_revision(terrain, &area, &near));
    assert_ok(scree_terrain_revision(terrain, &far, &elsewhere));
    assert_ok(scree_terrain_write(terrain, area, image[1], -3));
    assert_ok(scree_terrain_revision(terrain, NULL, &all));
    check(near, >, before);
    check(elsewhere, <=, before);
    check(all, ==, near);

    scree_hit hit;
    double density = 0;
    scree_terrain_def info = scree_terrain_def_default();
    info.width = 0;
    assert_ok(scree_terrain_raycast(terrain, (scree_vec){500, 900}, (scree_vec){500, 0}, &hit));
    assert_ok(scree_terrain_sample(terrain, hit.point, &density));
    assert_ok(scree_terrain_info(terrain, &info));
    require(hit.hit);
    check(hit.normal.y, >, 0.99);
    check(info.width, ==, 256);
    assert_near(hit.point.y, 320, 1);
    assert_near(density, 0.5, 1e-4);
    scree_terrain_destroy(terrain);
}

TEST(bad_arguments_are_named_and_destroying_null_is_harmless) {
    scree_terrain *terrain = make_terrain(320), *other = terrain;
    scree_collider *collider = NULL;
    scree_renderer *renderer = NULL;
    scree_collider_def no_space = scree_collider_def_default();
    scree_renderer_def no_loader = scree_renderer_def_default();
    scree_brush_def brush = scree_brush_def_default();
    uint8_t texels[16];
    no_space.terrain = no_loader.terrain = terrain;
    brush.radius = NAN;
    assert_bad(scree_terrain_create(&(scree_terrain_def){0}, &other), "scree_terrain_def_default");
    require(!other);
    assert_bad(scree_terrain_create(&(scree_terrain_def){.size = 999, 8, 8, 32}, &other), "newer");
    assert_bad(scree_terrain_create(
                   &(scree_terrain_def){.size = sizeof(scree_terrain_def), 70000, 8, 32}, &other),
               "65536");
    assert_bad(scree_terrain_read(terrain, (scree_rect){1, 0, INT_MAX, 1}, texels, 0),
               "within the map");
    assert_bad(scree_terrain_read(terrain, (scree_rect){0, 0, 4, 4}, texels, 2), "stride");
    assert_bad(scree_terrain_read(terrain, (scree_rect){0, 0, 4, 4}, texels, PTRDIFF_MIN),
               "stride");
    assert_bad(scree_terrain_write(NULL, (scree_rect){0}, texels, 0), "terrain is NULL");
    assert_bad(scree_terrain_sample(terrain, (scree_vec){0, INFINITY}, &brush.to.x), "point");
    assert_bad(scree_terrain_brush(terrain, &brush), "radius");
    assert_bad(scree_collider_create(&no_space, &collider), "space is NULL");
    assert_bad(scree_collider_update(NULL, 1), "collider is NULL");
    assert_bad(scree_renderer_create(&no_loader, &renderer), "loader is NULL");
    no_loader.loader = offscreen_gl_loader();
    assert_bad(scree_renderer_create(&no_loader, &renderer), "no context");
    scree_renderer_destroy(NULL);
    scree_collider_destroy(NULL);
    scree_terrain_destroy(NULL);
    scree_terrain_destroy(terrain);
}

static cpBool refuse_update(cpArbiter *arbiter, cpSpace *space, cpDataPointer collider) {
    (void)arbiter;
    assert_bad(scree_collider_update(collider, 0.01), "middle of a step");
    cpSpaceSetUserData(space, collider);
    return cpTrue;
}

TEST(two_terrains_hold_balls_in_two_spaces_with_the_hosts_filter_and_collision_type) {
    scree_collider_def defs[2];
    scree_collider *colliders[2];
    scree_terrain *terrains[2];
    cpShape *balls[2];
    for (int i = 0; i < 2; i++) {
        defs[i] = scree_collider_def_default();
        defs[i].terrain = terrains[i] = make_terrain(300 + 200 * i);
        cpSpace *space = defs[i].space = cpSpaceNew();
        defs[i].collision_type = 7;
        defs[i].filter.categories = 2;
        assert_ok(scree_collider_create(&defs[i], &colliders[i]));
        cpSpaceSetGravity(space, cpv(0, -1000));
        cpCollisionHandler *handler = cpSpaceAddWildcardHandler(space, 7);
        handler->beginFunc = refuse_update;
        handler->userData = colliders[i];
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 100));
        cpBodySetPosition(body, cpv(1000, 700));
        balls[i] = cpSpaceAddShape(space, cpCircleShapeNew(body, 20, cpvzero));
    }
    for (int step = 0; step < 2000; step++) {
        assert_ok(scree_collider_update(colliders[step % 2], 1.0 / 240));
        cpSpaceStep(defs[step % 2].space, 1.0 / 240);
    }
    for (int i = 0; i < 2; i++) {
        cpSpace *space = defs[i].space;
        cpBody *body = cpShapeGetBody(balls[i]);
        assert_near(cpBodyGetPosition(body).y, 320 + 200 * i, 1.5);
        assert_ptr_equal(cpSpaceGetUserData(space), colliders[i]);
        for (cpBitmask mask = 0; mask < 3; mask++) {
            if (mask) {
                assert_ok(scree_collider_require(colliders[i], cpBBNew(5990, 0, 6010, 900)));
            }
            const bool met =
                cpSpaceSegmentQueryFirst(space, cpv(6000, 900), cpv(6000, 0), 0,
                                         cpShapeFilterNew(0, ~0U, mask ? mask : ~0U), NULL);
            check(met, ==, (mask == 2));
        }
        scree_collider_destroy(colliders[i]);
        cpSpaceFree(space);
        cpShapeFree(balls[i]);
        cpBodyFree(body);
        scree_terrain_destroy(terrains[i]);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texels_are_written_read_sampled_and_stamped),
        cmocka_unit_test(bad_arguments_are_named_and_destroying_null_is_harmless),
        cmocka_unit_test(
            two_terrains_hold_balls_in_two_spaces_with_the_hosts_filter_and_collision_type),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
