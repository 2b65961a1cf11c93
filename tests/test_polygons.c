/* The outline of a whole map as polygons, and the files that `scree convert` makes of them. */
#include "physics/polygons.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

static double ring_area(const polygons *all, const polygon_ring *ring) {
    const vec *points = all->points.items + ring->first;
    double area = 0;
    for (int i = 0; i < ring->count; i++) {
        area += vec_dot(vec_perp(points[i]), points[(i + 1) % ring->count]) / 2;
    }
    return area;
}

static bool ring_contains(const polygons *all, const polygon_ring *ring, vec point) {
    const vec *points = all->points.items + ring->first;
    bool inside = false;
    for (int i = 0; i < ring->count; i++) {
        const vec a = points[i], b = points[(i + 1) % ring->count];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)) > point.x;
    }
    return inside;
}

/* A hole under the wrong polygon, or under none, makes this differ from the field. */
static int polygons_over(const polygons *all, vec point) {
    const polygon_ring *rings = all->rings.items;
    int count = 0;
    for (int i = 0; i < all->rings.count; i++) {
        if (!rings[i].is_hole && ring_contains(all, &rings[i], point)) {
            count++;
            for (int hole = rings[i].next_hole; hole >= 0; hole = rings[hole].next_hole) {
                count -= ring_contains(all, &rings[hole], point);
            }
        }
    }
    return count;
}

static int solid(int x, int y) {
    (void)x, (void)y;
    return 255;
}

static int air(int x, int y) {
    return 255 - solid(x, y);
}

/* Ground with a hole, which holds an island with a hole, which holds an island. */
static int target(int x, int y) {
    return min_int(4, (int)(vec_distance((vec){x, y}, (vec){32, 24}) / 5)) % 2 ? 0 : 255;
}

static int sponge(int x, int y) {
    return hash_point(7, x / 2, y / 2) % 10 < 7 ? 255 : 0;
}

TEST(polygons_cover_the_ground_once_and_have_its_area) {
    map_shape *const shapes[] = {solid,     air,       target,           sponge,    map_flat,
                                 map_hills, map_noise, map_checkerboard, map_barely};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const int width = i % 2 ? 64 : 61, height = i % 3 ? 48 : 50;
        scree_terrain *terrain = map_create(width, height, 8, shapes[i]);
        polygons all;
        assert_ok(polygons_trace(terrain, &all));
        double area = 0, field_area = 0;
        for (int j = 0; j < all.rings.count; j++) {
            check(ring_area(&all, &all.rings.items[j]) < 0, ==, all.rings.items[j].is_hole);
            area += ring_area(&all, &all.rings.items[j]);
        }
        for (int j = 0; j < 64 * width * height; j++) {
            const int column = j % (8 * width), row = j / (8 * width);
            const double density = field_sample(terrain, (vec){column + 0.5, row + 0.5});
            field_area += (density >= 0.5) / 64.0;
            if (j % 61 == 0 && fabs(density - 0.5) > 0.05) {
                check(polygons_over(&all, (vec){(column + 0.5) / 8, (row + 0.5) / 8}), ==,
                      (density > 0.5));
            }
        }
        assert_near(area, field_area, 0.005 * field_area);
        polygons_release(&all);
        terrain_destroy(terrain);
    }
}

TEST(convert_writes_upright_outlines_and_replaces_only_its_own) {
    char text[1024];
    write_map("flat.png", map_create(40, 30, 32, map_flat));
    write_map("target.png", map_create(64, 48, 32, target));
    shell_ok("scree convert flat.png out.svg && scree convert flat.png out.json");
    read_text("out.svg", text, sizeof text);
    assert_contains(text, "viewBox=\"0 0 1280 960\"");
    assert_contains(text, "0,320 0,960 1280,960");
    read_text("out.json", text, sizeof text);
    assert_contains(text, "[0,640],[0,0],[1280,0]");

    shell_ok("scree convert target.png out.svg && scree convert target.png out.json");
    json_t *root = json_load_file("out.json", 0, NULL);
    const json_t *list = json_object_get(root, "polygons");
    check(json_array_size(list), ==, 3);
    for (size_t i = 0; i < 3; i++) {
        check(json_array_size(json_object_get(json_array_get(list, i), "holes")), ==, (i < 2));
    }
    json_decref(root);

    write_text("mine.json", "{}");
    const outcome refused = shell("scree convert flat.png mine.json");
    check(refused.status, !=, 0);
    assert_contains(refused.err, "not replaced");
    assert_refused(shell("scree convert flat.png out.txt"), 2, ".svg");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polygons_cover_the_ground_once_and_have_its_area),
        SCRATCH_TEST(convert_writes_upright_outlines_and_replaces_only_its_own),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
