/* The analyzer, on maps whose answers are known from geometry. */
#include "base/noise.h"
#include "terrain/analysis/region_filter.h"
#include "terrain/edit/patch.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

enum { SIDE = 360 };

/* Capsules of air, in texels about the map's middle. */
typedef struct known_map {
    int regions, chokes;
    double least_choke, most_choke;
    capsule air[7];
} known_map;

#define DISC(x, y, radius)                                                                         \
    { {x, y}, {x, y}, radius }
#define DUMBBELL(half, radius)                                                                     \
    {                                                                                              \
        2, 1, (radius)-0.25, (radius) + 0.25, {                                                    \
            DISC(-(half), 0, 40), DISC(half, 0, 30), {                                             \
                {-(half), 0}, {half, 0}, radius                                                    \
            }                                                                                      \
        }                                                                                          \
    }

static const known_map maps[] = {
    {1, 0, 0, 0, {DISC(0, 0, 40)}},
    {1, 0, 0, 0, {DISC(-60, 0, 40), {{-60, 0}, {120, 0}, 8}}},
    {1, 0, 0, 0, {{{-80, -80}, {80, 80}, 40}}},
    {2, 0, 0, 0, {DISC(-70, 0, 40), DISC(70, 0, 30)}},
    DUMBBELL(100, 8),
    DUMBBELL(100, 3),
    DUMBBELL(100, 1.5),
    DUMBBELL(40, 8),
    DUMBBELL(40, 3),
    DUMBBELL(40, 1.5),
    {2, 1, 23.95, 25, {DISC(-32, 0, 40), DISC(32, 0, 40)}},
    {2,
     2,
     5.75,
     9.25,
     {DISC(-100, 0, 40),
      DISC(100, 0, 40),
      {{-100, 20}, {100, 20}, 6},
      {{-100, -20}, {100, -20}, 9}}},
    {3,
     3,
     7.75,
     8.25,
     {DISC(-80, -50, 40),
      DISC(80, -50, 30),
      DISC(0, 90, 35),
      {{-80, -50}, {80, -50}, 8},
      {{80, -50}, {0, 90}, 8},
      {{0, 90}, {-80, -50}, 8}}},
};

typedef struct variation {
    double angle, flip, noise, grain;
    uint64_t seed;
    bool hard;
} variation;

static scree_terrain *carve(const known_map *map, variation how) {
    scree_terrain *terrain = NULL;
    patch texels;
    assert_ok(terrain_create(SIDE, SIDE, 32, &terrain));
    assert_ok(patch_create(grid_bounds(terrain->density), &texels));
    const vec turn = vec_from_angle(how.angle),
              shift = {hash_to_unit(hash_mix(how.seed, 1)), hash_to_unit(hash_mix(how.seed, 2))};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const vec at = vec_rotate(
                (vec){(x - SIDE / 2.0 + shift.x) * how.flip, y - SIDE / 2.0 + shift.y}, turn);
            double depth = INFINITY;
            for (const capsule *air = map->air; air->radius > 0; air++) {
                depth = fmin(depth, segment_distance(at, air->from, air->to) - air->radius);
            }
            if (fabs(depth) < 3) {
                depth += how.noise *
                         (how.grain > 0
                              ? clamp(1.5 * noise_at(how.seed, vec_scale(at, 1 / how.grain)), -1, 1)
                              : 2 * hash_to_unit(hash_point(how.seed, x, y)) - 1);
            }
            *patch_at(&texels, x, y) = how.hard ? 255 * (depth > 0) : brush_density(depth);
        }
    }
    assert_ok(patch_commit(&texels, terrain, terrain->density));
    return terrain;
}

static analysis analyse(const scree_terrain *terrain, const char *culls) {
    analysis_def def = analysis_default_def();
    analysis done;
    if (culls) {
        assert_ok(culls_parse(culls, &def.culls));
    }
    assert_ok(analysis_run(terrain, &def, &done));
    return done;
}

static void check_map(int index, variation how) {
    const known_map *map = &maps[index];
    scree_terrain *terrain = carve(map, how);
    analysis done = analyse(terrain, NULL);
    if (done.regions.list.count != map->regions || done.chokes.count != map->chokes) {
        FAIL("map %d, seed %d, grain %g: %d regions, %d chokes", index, (int)how.seed, how.grain,
             done.regions.list.count, done.chokes.count);
    }
    for (int i = 0; how.noise == 0 && i < map->chokes; i++) {
        const choke *gap = &done.chokes.items[i];
        assert_between(gap->radius / 32, map->least_choke, map->most_choke);
        /* In the middle of the corridor, which is 5 texels nearer the smaller disc. */
        assert_between(vec_distance(gap->centre, box_centre(terrain_bounds(terrain))) / 32, 0,
                       map->chokes == 1 ? 9 : 60);
    }
    assert_near(done.regions.list.items[0].radius / 32, 40, how.noise > 0 ? 1.5 : 0.25);
    analysis_release(&done);
    terrain_destroy(terrain);
}

TEST(the_known_maps_have_their_regions_and_chokes_however_they_are_turned) {
    for (int i = 0; i < COUNT_OF(maps) * setting("SCREE_TURNS", 5); i++) {
        const int turn = i / COUNT_OF(maps);
        check_map(i % COUNT_OF(maps), (variation){radians(turn < 3 ? 45 * turn : 37 * turn),
                                                  turn % 2 ? -1 : 1, .seed = (uint64_t)i});
    }
}

TEST(noise_on_the_walls_changes_no_count) {
    for (int i = 0; i < COUNT_OF(maps) * setting("SCREE_TURNS", 6); i++) {
        const int turn = i / COUNT_OF(maps);
        /* A whole texel off each wall of the thinnest corridor really closes it. */
        const double noise = maps[i % COUNT_OF(maps)].least_choke == 1.25 ? 0.7 : 1;
        check_map(i % COUNT_OF(maps),
                  (variation){radians(15 * turn), 1, noise, (const double[]){0, 3, 7}[turn % 3],
                              (uint64_t)i, turn / 3 % 2});
    }
}

static int air(int x, int y) {
    return 0 * x * y;
}
static int ground(int x, int y) {
    return 255 - air(x, y);
}

TEST(all_air_is_one_region_and_all_ground_is_none) {
    for (int i = 0; i < 6; i++) {
        scree_terrain *terrain = map_create(i < 4 ? 200 : 1,
                                            i < 2   ? 61
                                            : i < 4 ? 200
                                                    : 1,
                                            32, i % 2 ? ground : air);
        analysis done = analyse(terrain, "all");
        check(done.regions.list.count, ==, (i % 2 == 0 && i < 4));
        check(done.chokes.count, ==, 0);
        if (i == 0) {
            check(fabs(done.regions.list.items[0].radius - 30.5 * 32), <, 4);
        }
        analysis_release(&done);
        terrain_destroy(terrain);
    }
}

static double cast_clearance(const scree_terrain *terrain, vec from) {
    double least = 50 * 32;
    for (int angle = 0; angle < 360; angle++) {
        least = fmin(
            least,
            vec_distance(from, field_raycast(terrain, from,
                                             vec_along(from, vec_from_angle(radians(angle)), least))
                                   .point));
    }
    return least;
}

TEST(the_medial_axis_keeps_a_loop_has_true_radii_and_culls_down_to_it) {
    scree_terrain *terrain = carve(&maps[COUNT_OF(maps) - 1], (variation){.angle = 0.3, .flip = 1});
    analysis whole = analyse(terrain, NULL), culled = analyse(terrain, "all"),
             bare = analyse(terrain, "min-radius,isolated");
    /* A connected graph with one loop has as many edges as nodes. */
    assert_int_equal(whole.medial.edges.count, whole.medial.nodes.count);
    assert_between(whole.medial.nodes.count, 400, 900);
    for (int i = 0; i < whole.medial.nodes.count; i += 7) {
        assert_near(whole.medial.nodes.items[i].radius,
                    cast_clearance(terrain, whole.medial.nodes.items[i].at), 0.12 * 32);
    }
    assert_between(culled.medial.nodes.count, 3, 20);
    assert_int_equal(culled.medial.edges.count, culled.medial.nodes.count);
    assert_near(culled.medial.nodes.items[0].radius, 40 * 32, 32);
    assert_int_equal(bare.medial.nodes.count, whole.medial.nodes.count);
    analysis_release(&whole);
    analysis_release(&culled);
    analysis_release(&bare);
    terrain_destroy(terrain);
}

/* Nodes 0, 1 and 2 form a triangle, nodes 3, 4 and 5 a tail from node 2, and node 6 is alone. */
static void assert_cull_leaves(const char *name, int nodes, int edges) {
    static const double radii[] = {300, 100, 200, 90, 85, 40, 500};
    static const int ends[][2] = {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 5}};
    static const double xs[] = {0, 250, 1000, 1310, 3000, 4000, 9000};
    graph net = {0};
    for (int i = 0; i < 7; i++) {
        require(ARRAY_PUSH(net.nodes, (graph_node){{xs[i], 0}, radii[i]}));
    }
    for (int i = 0; i < COUNT_OF(ends); i++) {
        require(ARRAY_PUSH(net.edges, (graph_edge){.from = ends[i][0], .to = ends[i][1]}));
    }
    analysis_def def = analysis_default_def();
    def.settings[SURVEY_CORRIDOR_CONSTANT] = 30;
    assert_ok(culls_parse(name, &def.culls));
    assert_ok(culls_apply(&net, &def.culls, def.settings, NULL));
    assert_int_equal(net.nodes.count, nodes);
    assert_int_equal(net.edges.count, edges);
    graph_release(&net);
}

TEST(each_cull_removes_what_it_should) {
    assert_cull_leaves("min-radius", 6, 5);
    assert_cull_leaves("largest-first", 6, 4);
    assert_cull_leaves("region-merge", 5, 3);
    assert_cull_leaves("triangle", 6, 4);
    assert_cull_leaves("leaf", 4, 3);
    assert_cull_leaves("corridor", 6, 5);
    assert_cull_leaves("isolated", 6, 6);
    assert_cull_leaves("triangle,leaf,isolated", 0, 0);
    assert_cull_leaves("isolated,leaf,triangle", 2, 1);
}

TEST(attributes_score_filter_and_colour_regions) {
    write_map("two.png", carve(&maps[4], (variation){.angle = -PI / 2, .flip = 1}));
    const outcome all = shell_ok("scree analyze two.png --json --image map.png --colour hill");
    json_t *report = output_line(&all, 0);
    double hill[2], choked = 0, openness = 0, cover = 0;
    check(json_unpack(report, "{s[{s{sf sf}} {s{sf sf sf}}]}", "regions", "attributes", "hill",
                      &hill[0], "choke", &choked, "attributes", "hill", &hill[1], "openness",
                      &openness, "cover", &cover),
          ==, 0);
    json_decref(report);
    check(hill[0], ==, 0);
    check(hill[1], ==, 1);
    check(cover, >, 0.8);
    assert_near(choked, 1 - 8.0 / 40, 0.02);
    assert_near(openness, 0.75, 0.02);
    assert_contains(shell_ok("scree analyze two.png --filter 'hill>0.5,openness<0.9'").out,
                    "regions  1\n");
    picture map = read_picture("map.png");
    const uint8_t *upper = picture_at(&map, 540, 270), *lower = picture_at(&map, 540, 930);
    check(upper[0], >, upper[2]);
    check(lower[2], >, lower[0]);
    free(map.rgba);
    assert_refused(shell("scree analyze two.png --filter 'height>1'"), 2, "hill, choke");
    assert_refused(shell("scree analyze two.png --culls leaf,twig"), 2, "'twig'");
    assert_refused(shell("scree analyze two.png --max-slope 91"), 2, "0 to 89");
}

/* A ridge from south to north, with a pass at y = 40. */
static int ridge(int x, int y) {
    return abs(y - 40) < 8 ? 0 : max_int(0, 255 - 32 * abs(x - 60));
}

TEST(from_above_the_route_goes_through_the_pass_or_over_a_ridge_that_is_gentle_enough) {
    write_map("ridge.png", map_create(120, 80, 32, ridge));
    const char *const limits[] = {"--max-slope 20", "--max-slope 89 --max-height 100",
                                  "--max-slope 89"};
    for (int i = 0; i < 3; i++) {
        const outcome result = shell_ok(
            "scree analyze ridge.png --top-down --json --from 300,300 --to 3500,300 %s", limits[i]);
        json_t *report = output_line(&result, 0);
        const json_t *points = json_object_get(json_object_get(report, "route"), "points");
        double furthest = 0;
        for (size_t j = 0; j < json_array_size(points); j++) {
            furthest =
                fmax(furthest, json_number_value(json_array_get(json_array_get(points, j), 1)));
        }
        assert_near(furthest, i < 2 ? 34 * 32 : 300, 64);
        assert_int_equal(json_array_size(json_object_get(report, "chokes")), i < 2);
        json_decref(report);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_known_maps_have_their_regions_and_chokes_however_they_are_turned),
        SCRATCH_TEST(noise_on_the_walls_changes_no_count),
        SCRATCH_TEST(all_air_is_one_region_and_all_ground_is_none),
        SCRATCH_TEST(the_medial_axis_keeps_a_loop_has_true_radii_and_culls_down_to_it),
        SCRATCH_TEST(each_cull_removes_what_it_should),
        SCRATCH_TEST(attributes_score_filter_and_colour_regions),
        SCRATCH_TEST(
            from_above_the_route_goes_through_the_pass_or_over_a_ridge_that_is_gentle_enough),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
