/* Falling pieces, through the shared library, in each kind of host's units. */
#include "render/target.h"
#include "tests/support/canvas.h"

#include <scree/paint.h>
#include <scree/piece.h>
#include <scree/renderer.h>
#include <scree/state.h>

enum { WIDTH = 400, HEIGHT = 300, FLOOR = 20 };

typedef struct host {
    double texel;
    bool y_down;
    int left_edge;
} host;

static const host hosts[] = {
    {.texel = 32}, {1, .y_down = true}, {0.05, .y_down = true}, {.texel = 500}};

/* The tests count in texels, with y up. */
static scree_vec at(host in, double x, double y) {
    return (scree_vec){x * in.texel, (in.y_down ? HEIGHT - y : y) * in.texel};
}

static void set_block(scree_terrain *terrain, host in, rect block, uint8_t value) {
    const scree_rect area = {block.x0, in.y_down ? HEIGHT - block.y1 : block.y0, rect_width(block),
                             rect_height(block)};
    uint8_t *texels = malloc(rect_area(block));
    require(texels);
    memset(texels, value, rect_area(block));
    assert_ok(scree_terrain_write(terrain, area, texels, area.width));
    free(texels);
}

static bool is_ground(const scree_terrain *terrain, host in, double x, double y) {
    double density = 0;
    assert_ok(scree_terrain_sample(terrain, at(in, x, y), &density));
    return density >= 0.5;
}

/* Makes a floor, and a stalk from it to (100, 80). */
static scree_terrain *make_stalk(host in) {
    const scree_terrain_def def = {sizeof def, WIDTH,     HEIGHT,
                                   in.texel,   in.y_down, .left_edge = in.left_edge};
    scree_terrain *terrain = NULL;
    assert_ok(scree_terrain_create(&def, &terrain));
    set_block(terrain, in, (rect){0, 0, WIDTH, FLOOR}, 255);
    set_block(terrain, in, (rect){98, FLOOR, 102, 80}, 255);
    return terrain;
}

static scree_terrain *copy_of(const scree_terrain *terrain) {
    scree_terrain *copy = NULL;
    assert_ok(scree_terrain_snapshot(terrain, &copy));
    return copy;
}

/* Removes the stalk, and returns the piece that this loosens, or NULL. */
static scree_piece *cut_stalk(scree_terrain *terrain, host in, scree_piece_def def) {
    scree_terrain *before = copy_of(terrain);
    def.before = before;
    set_block(terrain, in, (rect){98, FLOOR, 102, 80}, 0);
    scree_piece *pieces[2] = {NULL};
    int count = -1;
    assert_ok(scree_terrain_take_pieces(terrain, &def, pieces, 2, &count));
    check(count, ==, pieces[0] != NULL);
    scree_terrain_destroy(before);
    return pieces[0];
}

/* The L has a foot of 60 by 20 texels and an upright of 20 by 40, so its centre of mass is 22
 * texels from its corner each way. */
static scree_piece *cut_letter_l(scree_terrain *terrain, host in) {
    set_block(terrain, in, (rect){80, 80, 140, 100}, 255);
    set_block(terrain, in, (rect){80, 100, 100, 140}, 255);
    scree_piece_def def = scree_piece_def_default();
    def.density = 3;
    scree_piece *piece = cut_stalk(terrain, in, def);
    require(piece);
    return piece;
}

static scree_piece_info describe(const scree_piece *piece) {
    scree_piece_info info = scree_piece_info_default();
    assert_ok(scree_piece_describe(piece, &info));
    return info;
}

/* Checks that the parts are convex and wound as promised. Returns their area and its centre. */
static double measure_parts(scree_piece_info info, vec *centre) {
    double area = 0;
    vec moment = {0, 0};
    for (const scree_polygon *part = info.parts; part < info.parts + info.part_count; part++) {
        assert_between(part->count, 3, SCREE_POLYGON_MOST_CORNERS);
        for (int i = 0; i < part->count; i++) {
            vec p[3];
            for (int j = 0; j < 3; j++) {
                const scree_vec corner = part->corners[(i + j) % part->count];
                p[j] = (vec){corner.x, corner.y};
            }
            check(vec_dot(vec_perp(vec_sub(p[1], p[0])), vec_sub(p[2], p[1])), >, 0);
            const double wedge = vec_dot(vec_perp(p[0]), p[1]) / 2;
            area += wedge;
            moment = vec_along(moment, vec_add(p[0], p[1]), wedge / 3);
        }
    }
    *centre = vec_scale(moment, 1 / area);
    return area;
}

TEST(a_piece_has_the_mass_centre_moment_and_parts_of_its_shape) {
    for (const host *in = hosts; in < hosts + COUNT_OF(hosts); in++) {
        scree_terrain *terrain = make_stalk(*in);
        scree_piece *piece = cut_letter_l(terrain, *in);
        require(!is_ground(terrain, *in, 90, 90));
        scree_terrain_destroy(terrain);
        const scree_piece_info info = describe(piece);
        const double square = in->texel * in->texel;
        const double foot = 1200 * ((60 * 60 + 20 * 20) / 12.0 + 8 * 8 + 12 * 12);
        const double upright = 800 * ((20 * 20 + 40 * 40) / 12.0 + 12 * 12 + 18 * 18);
        assert_near(info.mass / square / 3, 2000, 5);
        assert_near(info.moment / square / square / 3 / (foot + upright), 1, 0.01);
        assert_near(info.centre.x, at(*in, 102, 102).x, 0.1 * in->texel);
        assert_near(info.centre.y, at(*in, 102, 102).y, 0.1 * in->texel);
        vec centre;
        assert_near(measure_parts(info, &centre) / square, 2000, 50);
        check(vec_length(centre), <, 0.3 * in->texel);
        /* The notch of the L is empty, which a mirrored set of parts would fill. */
        for (int i = 0; i < info.part_count * SCREE_POLYGON_MOST_CORNERS; i++) {
            const scree_vec corner =
                info.parts[i / SCREE_POLYGON_MOST_CORNERS].corners[i % SCREE_POLYGON_MOST_CORNERS];
            check(fmin(corner.x, in->y_down ? -corner.y : corner.y), <, in->texel);
        }
        scree_piece_destroy(piece);
    }
}

TEST(a_disc_of_16000_texels_falls_in_few_parts_unless_the_limits_are_lower) {
    const host in = hosts[1];
    scree_terrain *terrain = make_stalk(in);
    const scree_brush_def disc = {sizeof disc,      SCREE_FILL, at(in, 100, 150),
                                  at(in, 100, 150), 71,         .material = SCREE_NO_MATERIAL};
    assert_ok(scree_terrain_brush(terrain, &disc));
    scree_piece_def limits[] = {scree_piece_def_default(), scree_piece_def_default()};
    limits[0].most_texels = 15000;
    limits[1].most_side = 135;
    for (int i = 0; i < COUNT_OF(limits); i++) {
        require(!cut_stalk(terrain, in, limits[i]));
        set_block(terrain, in, (rect){98, FLOOR, 102, 80}, 255);
    }
    scree_piece *piece = cut_stalk(terrain, in, scree_piece_def_default());
    require(piece);
    vec centre;
    assert_near(measure_parts(describe(piece), &centre) / (PI * 71 * 71), 1, 0.01);
    assert_between(describe(piece).part_count, 2, 20);
    scree_piece_destroy(piece);
    scree_terrain_destroy(terrain);
}

TEST(pieces_beyond_the_capacity_wait_for_the_next_call_and_crumbs_vanish) {
    const host in = hosts[0];
    scree_terrain *terrain = make_stalk(in);
    set_block(terrain, in, (rect){300, FLOOR, 304, 80}, 255);
    set_block(terrain, in, (rect){200, FLOOR, 204, 44}, 255);
    scree_terrain *before = copy_of(terrain);
    scree_piece_def def = scree_piece_def_default();
    def.before = before;
    def.least_texels = 20;
    set_block(terrain, in, (rect){0, 30, WIDTH, 40}, 0);
    for (int call = 0; call < 3; call++) {
        scree_piece *piece = NULL;
        int count = -1;
        assert_ok(scree_terrain_take_pieces(terrain, &def, &piece, 1, &count));
        check(count, ==, call < 2);
        check(is_ground(terrain, in, 100, 60) + is_ground(terrain, in, 302, 60), ==, call == 0);
        require(!is_ground(terrain, in, 202, 42));
        scree_piece_destroy(piece);
    }
    scree_terrain_destroy(before);
    scree_terrain_destroy(terrain);
}

TEST(a_beam_hangs_from_the_side_of_the_map_unless_that_is_open) {
    for (int edge = SCREE_EDGE_REPEAT; edge <= SCREE_EDGE_WALL; edge++) {
        const host in = {1, true, edge};
        scree_terrain *terrain = make_stalk(in);
        set_block(terrain, in, (rect){0, 80, 110, 90}, 255);
        scree_piece *piece = cut_stalk(terrain, in, scree_piece_def_default());
        check(piece != NULL, ==, edge == SCREE_EDGE_OPEN);
        if (piece) {
            assert_near(describe(piece).mass, 1100, 5);
        }
        scree_piece_destroy(piece);
        scree_terrain_destroy(terrain);
    }
}

TEST(bedrock_holds_a_piece_up_and_another_material_travels_with_it) {
    const host in = hosts[2];
    for (int is_bedrock = 0; is_bedrock < 2; is_bedrock++) {
        scree_terrain *terrain = make_stalk(in);
        scree_material_def material = scree_material_def_default();
        material.bedrock = is_bedrock;
        scree_brush_def knob = {sizeof knob, SCREE_FILL, at(in, 100, 88), at(in, 100, 88),
                                .radius = 10 * in.texel};
        assert_ok(scree_terrain_add_material(terrain, &material, &knob.material));
        assert_ok(scree_terrain_brush(terrain, &knob));
        scree_piece *piece = cut_stalk(terrain, in, scree_piece_def_default());
        check(piece == NULL, ==, is_bedrock);
        if (piece) {
            scree_surface laid;
            assert_ok(scree_terrain_lay_piece(terrain, piece, (scree_pose){at(in, 300, 50), 1}));
            assert_ok(scree_terrain_material_at(terrain, at(in, 300, 50), &laid));
            check(laid.material, ==, knob.material);
        }
        scree_piece_destroy(piece);
        scree_terrain_destroy(terrain);
    }
}

/* After a quarter turn anticlockwise about (300, 200), the L's corner is at (322, 178). */
static scree_pose turned(host in) {
    return (scree_pose){at(in, 300, 200), in.y_down ? -PI / 2 : PI / 2};
}

static bool is_in_turned_l(double x, double y, double margin) {
    const bool in_foot = fabs(x - 312) < 10 + margin && fabs(y - 208) < 30 + margin;
    return in_foot || (fabs(x - 292) < 30 + margin && fabs(y - 188) < 10 + margin);
}

TEST(a_piece_is_drawn_and_then_laid_just_where_its_pose_says) {
    offscreen *context = NULL;
    render_target target;
    assert_ok(offscreen_open(OFFSCREEN_GL, &context));
    assert_ok(target_create(WIDTH, HEIGHT, &target));
    for (const host *in = hosts; in < hosts + 3; in += 2) {
        scree_terrain *terrain = make_stalk(*in);
        scree_piece *piece = cut_letter_l(terrain, *in);
        scree_renderer_def def = scree_renderer_def_default();
        def.terrain = terrain;
        def.loader = offscreen_gl_loader();
        def.transparent_air = true;
        scree_renderer *renderer = NULL;
        assert_ok(scree_renderer_create(&def, &renderer));
        const scree_view view = {sizeof view,
                                 at(*in, WIDTH / 2.0, HEIGHT / 2.0),
                                 HEIGHT * in->texel,
                                 WIDTH,
                                 HEIGHT,
                                 .parts = SCREE_PART_ALL};
        glClearColor(1, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        assert_ok(scree_renderer_draw_piece(renderer, &view, piece, turned(*in)));
        assert_ok(scree_terrain_lay_piece(terrain, piece, turned(*in)));
        picture shot;
        assert_ok(target_read(WIDTH, HEIGHT, &shot));
        for (int i = WIDTH * (FLOOR + 2); i < WIDTH * HEIGHT; i++) {
            const int column = i % WIDTH, row = i / WIDTH;
            const double x = column + 0.5, y = row + 0.5;
            if (is_in_turned_l(x, y, -1.2) || !is_in_turned_l(x, y, 1.2)) {
                const uint8_t *pixel = picture_at(&shot, column, HEIGHT - 1 - row);
                check(pixel[2] < 250 || pixel[1] > 5, ==, is_in_turned_l(x, y, 0));
                check(is_ground(terrain, *in, x, y), ==, is_in_turned_l(x, y, 0));
            }
        }
        free(shot.rgba);
        scree_renderer_destroy(renderer);
        scree_piece_destroy(piece);
        scree_terrain_destroy(terrain);
    }
    target_release(&target);
    offscreen_close(context);
}

TEST(wrong_snapshots_limits_poses_and_terrains_are_refused) {
    scree_terrain *terrain = make_stalk(hosts[0]), *other = NULL;
    scree_piece *piece = cut_letter_l(terrain, hosts[0]), *none = NULL;
    assert_ok(scree_terrain_create(
        &(scree_terrain_def){sizeof(scree_terrain_def), 8, 8, .texel_size = 16}, &other));
    scree_piece_def def = scree_piece_def_default();
    int count = -1;
    assert_contains(scree_terrain_take_pieces(terrain, &def, &none, 1, &count).message, "before");
    def.before = other;
    assert_contains(scree_terrain_take_pieces(terrain, &def, &none, 1, &count).message, "size");
    def.most_side = 1025;
    assert_contains(scree_terrain_take_pieces(terrain, &def, &none, 1, &count).message, "1024");
    check(count, ==, 0);
    assert_contains(scree_terrain_lay_piece(terrain, piece, (scree_pose){{0, 0}, NAN}).message,
                    "angle");
    assert_contains(scree_terrain_lay_piece(other, piece, (scree_pose){0}).message, "texel size");
    assert_ok(scree_terrain_lay_piece(terrain, piece, (scree_pose){{-9e6, 9e6}, 1}));
    scree_piece_destroy(piece);
    scree_terrain_destroy(other);
    scree_terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_has_the_mass_centre_moment_and_parts_of_its_shape),
        cmocka_unit_test(a_disc_of_16000_texels_falls_in_few_parts_unless_the_limits_are_lower),
        cmocka_unit_test(pieces_beyond_the_capacity_wait_for_the_next_call_and_crumbs_vanish),
        cmocka_unit_test(a_beam_hangs_from_the_side_of_the_map_unless_that_is_open),
        cmocka_unit_test(bedrock_holds_a_piece_up_and_another_material_travels_with_it),
        cmocka_unit_test(a_piece_is_drawn_and_then_laid_just_where_its_pose_says),
        cmocka_unit_test(wrong_snapshots_limits_poses_and_terrains_are_refused),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
