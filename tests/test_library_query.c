/* The queries for a walking character, through the shared library. */
#include "tests/support/host.h"

static scree_contact nearest(const host *on, vec point, double reach) {
    scree_contact found = {0};
    assert_ok(scree_terrain_nearest(on->terrain, host_point(on, point.x, point.y),
                                    reach * on->texel, &found));
    found.distance /= on->texel;
    found.normal.y *= on->up;
    return found;
}

static scree_contact cast(const host *on, vec from, vec to, double radius) {
    scree_contact found = {0};
    assert_ok(scree_terrain_cast_circle(on->terrain, host_point(on, from.x, from.y),
                                        host_point(on, to.x, to.y), radius * on->texel, &found));
    found.distance /= on->texel;
    found.normal.y *= on->up;
    return found;
}

TEST(the_nearest_point_of_a_disc_lies_on_its_radius) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        require(!nearest(&on, (vec){5, 5}, INFINITY).hit);
        host_disc(&on, SCREE_FILL, 100, 40, 20);
        const double ranges[] = {8, 19.9, 20.1, 45, 5000};
        for (int i = 0; i < 40; i++) {
            const vec out = vec_from_angle(i * 0.7);
            const scree_contact found =
                nearest(&on, vec_along((vec){100, 40}, out, ranges[i % 5]), INFINITY);
            require(found.hit);
            assert_near(found.distance, ranges[i % 5] - 20, 0.03);
            check(vec_distance(host_texels(&on, found.point), vec_along((vec){100, 40}, out, 20)),
                  <, 0.8);
            check(found.normal.x * out.x + found.normal.y * out.y, >, 0.999);
        }
        const scree_contact buried = nearest(&on, (vec){100, 40}, 10);
        require(!buried.hit);
        assert_near(buried.distance, -10, 1e-9);
        scree_terrain_destroy(on.terrain);
    }
}

enum {
    FINE = 8,
    MARGIN = 3,
    COLUMNS = (HOST_WIDTH + 2 * MARGIN) * FINE,
    ROWS = (HOST_HEIGHT + 2 * MARGIN) * FINE
};

typedef ARRAY(vec) vec_list;

static vec lattice_point(int i) {
    const int row = i / COLUMNS;
    return (vec){(double)(i % COLUMNS) / FINE - MARGIN, (double)row / FINE - MARGIN};
}

/* Lists every place where the field crosses a half between two points of a fine lattice. */
static vec_list all_crossings(const host *on) {
    const int count = COLUMNS * ROWS;
    scree_vec *points = calloc((size_t)count, sizeof *points);
    double *values = calloc((size_t)count, sizeof *values);
    require(points && values);
    for (int i = 0; i < count; i++) {
        points[i] = host_point(on, lattice_point(i).x, lattice_point(i).y);
    }
    assert_ok(scree_terrain_sample_many(on->terrain, points, (size_t)count, values));
    vec_list found = {0};
    for (int i = 0; i < 2 * (count - COLUMNS); i++) {
        const int a = i / 2, b = a + (i % 2 ? 1 : COLUMNS);
        if (a % COLUMNS < COLUMNS - 1 && (values[a] >= 0.5) != (values[b] >= 0.5)) {
            const double share = (0.5 - values[a]) / (values[b] - values[a]);
            require(ARRAY_PUSH(found, vec_lerp(lattice_point(a), lattice_point(b), share)));
        }
    }
    free(points);
    free(values);
    return found;
}

static double distance_to_path(const vec_list *crossings, vec from, vec to) {
    double least = INFINITY;
    for (int i = 0; i < crossings->count; i++) {
        least = fmin(least, segment_distance(crossings->items[i], from, to));
    }
    return least;
}

static vec random_point(random_stream *random) {
    const double x = random_between(random, 0, HOST_WIDTH);
    return (vec){x, random_between(random, 0, HOST_HEIGHT)};
}

static void roughen(const host *on, random_stream *random) {
    for (int i = 0; i < 50; i++) {
        const vec at = random_point(random);
        host_disc(on, i % 3 ? SCREE_FILL : SCREE_DIG, at.x, at.y, random_between(random, 1, 14));
    }
    uint8_t solid[9 * 7];
    memset(solid, 255, sizeof solid);
    for (int i = 0; i < 8; i++) {
        const scree_rect block = {random_below(random, HOST_WIDTH - 9), 11 * i, 9, i % 6 + 2};
        assert_ok(scree_terrain_write(on->terrain, block, solid, 9));
    }
}

TEST(queries_agree_with_a_search_of_every_point_of_the_surface) {
    for (int seed = 0; seed < setting("SCREE_SEEDS", HOST_KINDS); seed++) {
        random_stream random = {(uint64_t)seed};
        const host on =
            host_open_with_edges(seed % HOST_KINDS, (scree_edge)((seed + seed / 3) % 3));
        roughen(&on, &random);
        vec_list crossings = all_crossings(&on);
        for (int i = 0; i < 300; i++) {
            const vec from = random_point(&random);
            const vec to = vec_lerp(from, random_point(&random), i % 2 ? 1 : 0.1);
            const double gap = distance_to_path(&crossings, from, from);
            const bool buried = host_is_ground(&on, from.x, from.y);
            /* Crossings are up to 0.18 texels apart, which matters only very near them. */
            assert_near(nearest(&on, from, INFINITY).distance, buried ? -gap : gap,
                        gap < 0.5 ? 0.09 : 0.03);
            const double radius = random_between(&random, 0.5, 3);
            if (buried || gap < radius + 0.03) {
                continue;
            }
            const scree_contact found = cast(&on, from, to, radius);
            const vec end = vec_lerp(from, to, found.distance / vec_distance(from, to));
            check(distance_to_path(&crossings, from, end), >, radius - 0.03);
            if (found.hit) {
                assert_near(distance_to_path(&crossings, end, end), radius, 0.03);
                const vec normal = {found.normal.x, found.normal.y};
                check(vec_distance(vec_along(host_texels(&on, found.point), normal, radius), end),
                      <, 0.03);
            } else {
                check(vec_distance(end, to), <, 1e-6);
            }
        }
        free(crossings.items);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(a_circle_on_the_floor_slides_and_jumps_but_never_sinks) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        host_floor(&on, 30, SCREE_NO_MATERIAL);
        vec at = {50, 60};
        for (int i = 0; i < 2000; i++) {
            at.y -= cast(&on, at, (vec){at.x, at.y - 40}, 4).distance;
        }
        assert_near(at.y, 34, 0.01);
        require(!cast(&on, at, (vec){150, at.y}, 4).hit);
        require(!cast(&on, at, (vec){55, 50}, 4).hit);
        require(!cast(&on, (vec){50, 32}, (vec){90, 32}, 4).hit);
        assert_near(cast(&on, (vec){50, 32}, (vec){90, 31}, 4).distance, 0, 1e-6);
        assert_near(cast(&on, (vec){50, 60}, (vec){50, 0}, 0).distance, 30, 0.01);
        const scree_contact buried = cast(&on, (vec){50, 10}, (vec){90, 10}, 4);
        require(buried.hit);
        check(buried.distance, ==, 0);
        check(buried.normal.y, >, 0.999);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(a_ray_from_underground_gives_the_shortest_way_out) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        host_floor(&on, 70, SCREE_NO_MATERIAL);
        host_disc(&on, SCREE_DIG, 150, 20, 10);
        scree_hit hit;
        assert_ok(scree_terrain_raycast(on.terrain, host_point(&on, 40, 20),
                                        host_point(&on, 90, 25), &hit));
        assert_near(host_texels(&on, hit.point).x, 40, 1e-9);
        check(hit.normal.y * on.up, >, 0.999);
        assert_ok(scree_terrain_raycast(on.terrain, host_point(&on, 130, 20),
                                        host_point(&on, 130, 0), &hit));
        check(hit.normal.x, >, 0.999);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(a_refused_query_names_its_argument_and_writes_nothing) {
    const host on = host_open(1);
    const scree_vec points[] = {{1, 1}, {1, NAN}};
    double values[2] = {7, 7};
    scree_contact found;
    assert_refused(scree_terrain_sample_many(on.terrain, points, 2, values), SCREE_BAD_ARGUMENT,
                   "points[1]");
    check(values[0], ==, 7);
    assert_ok(scree_terrain_sample_many(on.terrain, NULL, 0, NULL));
    assert_refused(scree_terrain_nearest(on.terrain, points[0], NAN, &found), SCREE_BAD_ARGUMENT,
                   "reach");
    assert_refused(scree_terrain_cast_circle(on.terrain, points[0], points[0], -1, &found),
                   SCREE_BAD_ARGUMENT, "radius");
    scree_terrain_destroy(on.terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_point_of_a_disc_lies_on_its_radius),
        cmocka_unit_test(queries_agree_with_a_search_of_every_point_of_the_surface),
        cmocka_unit_test(a_circle_on_the_floor_slides_and_jumps_but_never_sinks),
        cmocka_unit_test(a_ray_from_underground_gives_the_shortest_way_out),
        cmocka_unit_test(a_refused_query_names_its_argument_and_writes_nothing),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
