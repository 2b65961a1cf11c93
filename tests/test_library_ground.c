/* Edges, outlines and the collider, through the shared library and in several kinds of units. */
#include "render/target.h"
#include "tests/support/canvas.h"

#include <scree/collider.h>
#include <scree/outline.h>
#include <scree/query.h>
#include <scree/renderer.h>

/* The height is no whole number of tiles. Flat ground fills the lowest FLOOR rows. */
enum { COLUMNS = 96, ROWS = 70, FLOOR = 20 };

static const struct {
    double texel;
    bool y_down;
} hosts[] = {{32, false}, {0.05, true}, {1, true}, {500, false}};

/* The ball and the queries share this group, so that they do not meet. */
static const cpShapeFilter unlike_ball = {1, ~0U, ~0U};

typedef struct scene {
    scree_terrain_def def;
    scree_terrain *terrain;
    scree_outline *outline;
    scree_collider *collider;
    cpSpace *space;
    cpShape *ball;
} scene;

/* Takes texels from the bottom-left corner, and gives the host's coordinates. */
static scree_vec place(const scene *on, double x, double y) {
    return (scree_vec){x * on->def.texel_size,
                       (on->def.y_down ? ROWS - y : y) * on->def.texel_size};
}

static cpVect cp_place(const scene *on, double x, double y) {
    return cpv(place(on, x, y).x, place(on, x, y).y);
}

/* The digits of `edges` are the scree_edge of the left, right, bottom and top. */
static scene scene_open(int host, const char *edges) {
    scene on = {.def = {sizeof on.def, COLUMNS, ROWS, hosts[host].texel, hosts[host].y_down,
                        edges[0] - '0', edges[1] - '0', edges[2] - '0', edges[3] - '0',
                        .world_texel_size = 0}};
    uint8_t solid[FLOOR * COLUMNS];
    memset(solid, 255, sizeof solid);
    assert_ok(scree_terrain_create(&on.def, &on.terrain));
    assert_ok(scree_terrain_write(on.terrain,
                                  (scree_rect){0, on.def.y_down ? ROWS - FLOOR : 0, COLUMNS, FLOOR},
                                  solid, COLUMNS));
    scree_outline_def outline = scree_outline_def_default();
    scree_collider_def collider = scree_collider_def_default();
    outline.terrain = collider.terrain = on.terrain;
    collider.space = on.space = cpSpaceNew();
    cpSpaceSetGravity(on.space, cpvsub(cp_place(&on, 0, 0), cp_place(&on, 0, 60)));
    cpSpaceSetCollisionSlop(on.space, on.def.texel_size / 20);
    assert_ok(scree_outline_create(&outline, &on.outline));
    assert_ok(scree_collider_create(&collider, &on.collider));
    return on;
}

static void free_ball(scene *on) {
    cpShape *ball = on->ball;
    on->ball = NULL;
    if (ball) {
        cpBody *body = cpShapeGetBody(ball);
        cpSpaceRemoveShape(on->space, ball);
        cpSpaceRemoveBody(on->space, body);
        cpShapeFree(ball);
        /* This spoils the body, so that using it again crashes even without a sanitizer. */
        memset(body, 0x40, 256);
        cpfree(body);
    }
}

static void scene_close(scene *on) {
    scree_collider_destroy(on->collider);
    free_ball(on);
    cpSpaceFree(on->space);
    scree_outline_destroy(on->outline);
    scree_terrain_destroy(on->terrain);
}

/* The ball is two texels in radius, and cannot turn. */
static cpBody *add_ball(scene *on, double x, double y) {
    cpBody *body = cpSpaceAddBody(on->space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cp_place(on, x, y));
    on->ball = cpSpaceAddShape(on->space, cpCircleShapeNew(body, 2 * on->def.texel_size, cpvzero));
    cpShapeSetFilter(on->ball, unlike_ball);
    return body;
}

static void run(scene *on, double seconds) {
    for (int i = 0; i < seconds * 240; i++) {
        assert_ok(scree_collider_update(on->collider, 1.0 / 240));
        cpSpaceStep(on->space, 1.0 / 240);
    }
}

static void blast(const scene *on, double x, double y, double radius) {
    scree_brush_def brush = scree_brush_def_default();
    brush.mode = SCREE_BLAST;
    brush.from = place(on, x, y);
    brush.radius = radius * on->def.texel_size;
    assert_ok(scree_terrain_brush(on->terrain, &brush));
}

static bool is_ground(const scree_terrain *terrain, scree_vec point) {
    double density = 0;
    assert_ok(scree_terrain_sample(terrain, point, &density));
    return density >= 0.5;
}

/* Lays a material with a friction of 0.25 over the map from one column on. */
static void lay_ice(scree_terrain *terrain, int column) {
    if (terrain->layout.stacks[LAYER_MATERIAL].count == 0) {
        layout iced = {.stacks[LAYER_MATERIAL] = {{{.detail = 1, .friction = 0.25}}, 1}};
        assert_ok(terrain_create_mask(terrain, 1, &iced.stacks[LAYER_MATERIAL].items[0].mask));
        assert_ok(terrain_set_layout(terrain, &iced));
    }
    uint8_t row[COLUMNS];
    memset(row, 255, sizeof row);
    assert_ok(terrain_write(terrain, terrain->layout.stacks[LAYER_MATERIAL].items[0].mask,
                            (rect){column, 0, COLUMNS, ROWS}, row, 0));
}

static cpSegmentQueryInfo query(const scene *on, cpVect from, cpVect to) {
    cpSegmentQueryInfo info;
    cpSpaceSegmentQueryFirst(on->space, from, to, 0, unlike_ball, &info);
    return info;
}

static const cpShape *ground_at(const scene *on, double x) {
    return query(on, cp_place(on, x, 40), cp_place(on, x, 1)).shape;
}

TEST(a_ball_slides_level_over_the_seams_in_any_units) {
    for (int host = 0; host < COUNT_OF(hosts); host++) {
        scene on = scene_open(host, "0000");
        const double texel = on.def.texel_size;
        cpBody *ball = add_ball(&on, 8, FLOOR + 6);
        run(&on, 1);
        cpBodySetVelocity(ball, cpv(40 * texel, 0));
        run(&on, 2);
        assert_near(cpBodyGetPosition(ball).x / texel, 88, 0.01);
        assert_near(cpBodyGetPosition(ball).y / texel, place(&on, 0, FLOOR + 2).y / texel, 0.07);
        assert_near(cpSegmentShapeGetRadius(ground_at(&on, 88)) / texel, 1.0 / 80, 1e-9);
        require(!ground_at(&on, 40));
        scene_close(&on);
    }
}

TEST(shapes_follow_a_materials_friction_through_painting_and_restoring) {
    for (int host = 0; host < 2; host++) {
        scene on = scene_open(host, "0000");
        scree_terrain *before = NULL;
        add_ball(&on, 40, FLOOR + 2);
        lay_ice(on.terrain, 42);
        run(&on, 0.01);
        check(cpShapeGetFriction(ground_at(&on, 41.5)), ==, 1);
        check(cpShapeGetFriction(ground_at(&on, 42.5)), ==, 0.25);
        assert_ok(terrain_snapshot(on.terrain, &before));
        lay_ice(on.terrain, 30);
        run(&on, 0.01);
        check(cpShapeGetFriction(ground_at(&on, 41.5)), ==, 0.25);
        assert_ok(terrain_restore(on.terrain, before));
        run(&on, 0.01);
        check(cpShapeGetFriction(ground_at(&on, 41.5)), ==, 1);
        terrain_destroy(before);
        scene_close(&on);
    }
}

TEST(required_shapes_stay_half_a_second_and_follow_edits) {
    scene on = scene_open(1, "0000");
    assert_ok(scree_collider_require(on.collider, cpBBNewForCircle(cp_place(&on, 8, FLOOR), 0.1)));
    blast(&on, 27, FLOOR, 3);
    run(&on, 0.2);
    require(ground_at(&on, 8));
    blast(&on, 8, FLOOR, 3);
    run(&on, 0.2);
    assert_near(query(&on, cp_place(&on, 8, 40), cp_place(&on, 8, 1)).point.y,
                place(&on, 8, FLOOR - 3).y, 0.01);
    run(&on, 0.2);
    require(!ground_at(&on, 8));
    scene_close(&on);
}

static void free_ball_later(cpSpace *space, void *on, void *unused) {
    (void)space, (void)unused;
    free_ball(on);
}

static void end_level_later(cpSpace *space, void *context, void *unused) {
    (void)space, (void)unused;
    scene *on = context;
    if (on->collider) {
        assert_contains(scree_collider_update(on->collider, 0).message, "middle of another call");
        scree_collider_destroy(on->collider);
        scree_terrain_destroy(on->terrain);
        on->collider = NULL;
        on->terrain = NULL;
        free_ball(on);
    }
}

static void free_on_parting(cpArbiter *arbiter, cpSpace *space, void *on) {
    (void)arbiter;
    cpSpaceAddPostStepCallback(space, free_ball_later, on, NULL);
}

static void end_on_parting(cpArbiter *arbiter, cpSpace *space, void *on) {
    (void)arbiter;
    cpSpaceAddPostStepCallback(space, end_level_later, on, NULL);
}

TEST(a_callback_may_free_a_body_or_the_collider_inside_any_call) {
    for (int i = 0; i < 6; i++) {
        scene on = scene_open(0, "0000");
        scree_collider *collider = on.collider;
        add_ball(&on, 32, FLOOR + 2);
        run(&on, 0.1);
        cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(on.space);
        handler->separateFunc = i % 2 ? end_on_parting : free_on_parting;
        handler->userData = &on;
        blast(&on, 32, FLOOR, 5);
        if (i < 2) {
            assert_ok(scree_collider_update(collider, 0.01));
        } else if (i < 4) {
            assert_ok(scree_collider_require(collider, cpBBNew(0, 0, INFINITY, INFINITY)));
        } else {
            scree_collider_destroy(collider);
            on.collider = NULL;
        }
        require(!on.ball);
        scene_close(&on);
    }
}

TEST(walls_go_on_past_corners_and_open_sides_are_air) {
    for (int host = 0; host < COUNT_OF(hosts); host++) {
        scene on = scene_open(host, "2101");
        scree_terrain *copy = NULL;
        scree_terrain_def info = scree_terrain_def_default();
        assert_ok(terrain_snapshot(on.terrain, &copy));
        assert_ok(scree_terrain_info(copy, &info));
        check(info.left_edge, ==, SCREE_EDGE_WALL);
        check(info.top_edge, ==, SCREE_EDGE_OPEN);
        require(is_ground(copy, place(&on, -0.1, 5000)));
        require(!is_ground(copy, place(&on, 0.1, 5000)));
        require(!is_ground(copy, place(&on, COLUMNS + 0.1, -50)));
        require(is_ground(copy, place(&on, COLUMNS - 0.1, -50)));
        terrain_destroy(copy);

        scree_contact nearest;
        assert_ok(scree_terrain_nearest(on.terrain, place(&on, 10, 5000), INFINITY, &nearest));
        assert_near(nearest.distance / on.def.texel_size, 10, 0.05);
        assert_ok(scree_terrain_cast_circle(on.terrain, place(&on, 200, 10), place(&on, 0, 10),
                                            on.def.texel_size, &nearest));
        assert_near(nearest.distance / on.def.texel_size, 200 - COLUMNS - 1, 0.05);

        scree_tile tile;
        assert_ok(scree_outline_tile_at(on.outline, place(&on, 1, 5000), &tile));
        check(tile.count, ==, 1);
        check(tile.row, ==, 312);
        cpBody *ball = add_ball(&on, 10, 5000);
        cpBodySetVelocity(ball, cpv(-40 * on.def.texel_size, 0));
        run(&on, 0.5);
        assert_near(cpBodyGetPosition(ball).x / on.def.texel_size, 2, 0.1);
        assert_ok(
            scree_collider_require(on.collider, cpBBNew(-INFINITY, -INFINITY, INFINITY, INFINITY)));
        scene_close(&on);
    }
    scree_terrain_def def = scree_terrain_def_default();
    scree_terrain *terrain = NULL;
    def.bottom_edge = 3;
    assert_contains(scree_terrain_create(&def, &terrain).message, "bottom_edge");
}

/* Compares the picture with the field at every pixel that is not close to the surface. */
static void check_picture(const scene *on, scree_renderer *renderer, double texels_per_pixel) {
    enum { SIDE = 160 };
    scree_view view = scree_view_default();
    view.width = view.height = SIDE;
    view.centre = place(on, COLUMNS / 2.0, ROWS / 2.0);
    view.height_units = SIDE * texels_per_pixel * on->def.texel_size;
    view.parts = SCREE_PART_WALL | SCREE_PART_GROUND;
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_ok(scree_renderer_draw(renderer, &view));
    picture shot;
    assert_ok(target_read(SIDE, SIDE, &shot));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int column = i % SIDE, row = i / SIDE;
        const double x = (COLUMNS + (2 * column + 1 - SIDE) * texels_per_pixel) / 2;
        const double y = (ROWS - (2 * row + 1 - SIDE) * texels_per_pixel) / 2;
        int solid = 0;
        for (int j = 0; j < 4; j++) {
            const vec near =
                box_corner(box_around((vec){x, y}, (vec){x, y}, 3 * texels_per_pixel), j);
            solid += is_ground(on->terrain, place(on, near.x, near.y));
        }
        const bool drawn = memcmp(picture_at(&shot, column, row), (uint8_t[]){255, 0, 255}, 3) != 0;
        if (!box_contains((box){-3, -3, COLUMNS + 3, ROWS + 3}, (vec){x, y}) && solid % 4 == 0 &&
            drawn != (solid == 4)) {
            FAIL("at %g, %g the picture %s ground", x, y, drawn ? "shows" : "lacks");
        }
    }
    free(shot.rgba);
}

/* Rays from the air meet the collider's shapes where they meet the field. */
static void check_rays(const scene *on) {
    const double texel = on->def.texel_size;
    assert_ok(scree_collider_require(on->collider, cpBBNewForCircle(cpvzero, 300 * texel)));
    for (int i = 0; i < 400; i++) {
        const vec a = vec_along((vec){48.5, 35.5}, vec_from_angle(i * 0.7), i % 90);
        const vec b = vec_along(a, vec_from_angle(i * 2.3), 90);
        scree_hit hit;
        assert_ok(
            scree_terrain_raycast(on->terrain, place(on, a.x, a.y), place(on, b.x, b.y), &hit));
        const cpSegmentQueryInfo met = query(on, cp_place(on, a.x, a.y), cp_place(on, b.x, b.y));
        if (!is_ground(on->terrain, place(on, a.x, a.y))) {
            if (hit.hit != (met.shape != NULL)) {
                FAIL("only one of them meets the ray from %g, %g to %g, %g", a.x, a.y, b.x, b.y);
            }
            const cpVect apart = cpvsub(met.point, cpv(hit.point.x, hit.point.y));
            assert_near(cpvdot(apart, met.normal) / texel, 0, 1.0 / 16);
        }
    }
}

TEST(picture_queries_and_collider_agree_beyond_the_map) {
    static const char *const edges[] = {"1111", "2211", "1221", "2122"};
    offscreen *context = NULL;
    render_target target;
    assert_ok(offscreen_open(OFFSCREEN_GL, &context));
    assert_ok(target_create(160, 160, &target));
    for (int host = 0; host < COUNT_OF(hosts); host++) {
        scene on = scene_open(host, edges[host]);
        blast(&on, 0, 10, 6);
        blast(&on, 60, 0, 6);
        check_rays(&on);
        scree_renderer_def def = scree_renderer_def_default();
        scree_renderer *renderer = NULL;
        def.terrain = on.terrain;
        def.loader = offscreen_gl_loader();
        def.transparent_air = true;
        assert_ok(scree_renderer_create(&def, &renderer));
        check_picture(&on, renderer, 0.9);
        check_picture(&on, renderer, 5);
        scree_renderer_destroy(renderer);
        scene_close(&on);
    }
    target_release(&target);
    offscreen_close(context);
}

/* What a host holds: the area that each tile adds by the shoelace formula, in square texels. */
typedef struct copy {
    double areas[8][8];
    double ice_length;
} copy;

/* Takes up to `most` changes, and returns how many there were. */
static int take_changes(const scene *on, copy *kept, int most) {
    const double texel = on->def.texel_size;
    for (int count = 0; count < most; count++) {
        scree_tile tile;
        bool found = false;
        assert_ok(scree_outline_next_change(on->outline, &tile, &found));
        if (!found) {
            return count;
        }
        double *area = &kept->areas[tile.row + 1][tile.column + 1];
        *area = 0;
        for (const scree_segment *each = tile.segments; each < tile.segments + tile.count; each++) {
            const vec a = {each->a.x, each->a.y}, b = {each->b.x, each->b.y};
            *area += vec_dot(vec_perp(a), b) / 2 / texel / texel;
            check(vec_dot(vec_sub(b, a), vec_sub(a, (vec){each->before.x, each->before.y})), >, 0);
            check(vec_dot(vec_sub(b, a), vec_sub((vec){each->after.x, each->after.y}, b)), >, 0);
            if (each->material == 0) {
                kept->ice_length += vec_distance(a, b) / texel;
                check(each->friction, <, 0.7);
            }
        }
    }
    return most;
}

static double area_of(const copy *kept) {
    double sum = 0;
    for (int i = 0; i < 64; i++) {
        sum += kept->areas[i / 8][i % 8];
    }
    return sum;
}

TEST(an_outline_winds_one_way_and_reports_only_tiles_that_differ) {
    for (int host = 0; host < COUNT_OF(hosts); host++) {
        scene on = scene_open(host, "1111");
        copy kept = {0};
        /* The area is positive only if the air is on the side that the header says. */
        take_changes(&on, &kept, 100);
        assert_near(area_of(&kept), COLUMNS * FLOOR, 2);
        check(take_changes(&on, &kept, 100), ==, 0);
        blast(&on, 40, 8, 3);
        check(take_changes(&on, &kept, 100), ==, 1);
        assert_near(area_of(&kept), COLUMNS * FLOOR - 9 * PI, 3);

        lay_ice(on.terrain, 70);
        take_changes(&on, &kept, 100);
        assert_near(kept.ice_length, 2 * (COLUMNS - 70) + FLOOR, 1.5);

        /* Edits in the middle of a pass are not missed, and emptied tiles are reported. */
        blast(&on, 48, 10, 14);
        check(take_changes(&on, &kept, 2), ==, 2);
        blast(&on, 48, 10, 200);
        take_changes(&on, &kept, 100);
        check(area_of(&kept), ==, 0);
        scene_close(&on);
    }
    scree_outline *outline = NULL;
    const scree_outline_def def = scree_outline_def_default();
    assert_contains(scree_outline_create(&def, &outline).message, "terrain is NULL");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_slides_level_over_the_seams_in_any_units),
        cmocka_unit_test(shapes_follow_a_materials_friction_through_painting_and_restoring),
        cmocka_unit_test(required_shapes_stay_half_a_second_and_follow_edits),
        cmocka_unit_test(a_callback_may_free_a_body_or_the_collider_inside_any_call),
        cmocka_unit_test(walls_go_on_past_corners_and_open_sides_are_air),
        cmocka_unit_test(picture_queries_and_collider_agree_beyond_the_map),
        cmocka_unit_test(an_outline_winds_one_way_and_reports_only_tiles_that_differ),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
