/* What the view keeps from frame to frame, so that no frame has to do it all. */
#include "app/bench/scenes.h"
#include "app/view/baked_layers.h"
#include "app/view/decoration_cache.h"
#include "app/view/line_set.h"
#include "base/os/clock.h"
#include "tests/support/maps.h"

#define RADIUS 1000.0
enum { RING_NODES = 2000 };

static bool every_edge(const graph *graph, const graph_edge *edge) {
    (void)graph;
    (void)edge;
    return true;
}

typedef struct walk {
    int segments;
    double length, nearest; /* The second is how near a segment comes to the origin. */
} walk;

static bool add_to_walk(void *context, vec from, vec to) {
    walk *so_far = context;
    so_far->segments++;
    so_far->length += vec_distance(from, to);
    so_far->nearest = fmin(so_far->nearest, segment_distance((vec){0, 0}, from, to));
    return true;
}

static walk walk_along(const line_set *set, box seen, double tolerance) {
    walk made = {.nearest = INFINITY};
    line_set_visit(set, seen, tolerance, add_to_walk, &made);
    return made;
}

/* Every other edge points backwards. */
static graph ring_graph(void) {
    graph ring = {0};
    for (int i = 0; i < RING_NODES; i++) {
        const int next = (i + 1) % RING_NODES;
        const vec at = vec_scale(vec_from_angle(2 * PI * i / RING_NODES), RADIUS);
        require(ARRAY_PUSH(ring.nodes, (graph_node){.at = at}));
        require(
            ARRAY_PUSH(ring.edges, (graph_edge){.from = i % 2 ? i : next, .to = i % 2 ? next : i}));
    }
    return ring;
}

TEST(a_line_is_simplified_as_far_as_the_tolerance_allows_and_is_culled) {
    graph ring = ring_graph();
    line_set set = {0};
    assert_ok(line_set_from_graph(&set, &ring, every_edge));
    const box all = box_around((vec){0, 0}, (vec){0, 0}, RADIUS + 1);
    check(walk_along(&set, all, 0).segments, ==, RING_NODES);
    for (int tolerance = 1; tolerance <= 16; tolerance *= 4) {
        const walk simple = walk_along(&set, all, tolerance);
        const double fewest = PI / acos(1 - tolerance / RADIUS);
        check(simple.nearest, >=, RADIUS - tolerance);
        check(simple.segments, <=, 2 * fewest);
        assert_near(simple.length, 2 * PI * RADIUS, 3 * tolerance);
    }
    assert_near(walk_along(&set, (box){0, 0, RADIUS, RADIUS}, 0).length, PI * RADIUS / 2, 7);
    line_set_release(&set);
    graph_release(&ring);
}

TEST(each_edge_of_a_branching_graph_is_in_one_line) {
    graph wheel = ring_graph();
    require(ARRAY_PUSH(wheel.nodes, (graph_node){.at = {0, 0}}));
    for (int i = 0; i < 5; i++) {
        require(ARRAY_PUSH(wheel.edges, (graph_edge){.from = RING_NODES, .to = 300 * i}));
    }
    line_set set = {0};
    assert_ok(line_set_from_graph(&set, &wheel, every_edge));
    assert_near(walk_along(&set, box_around((vec){0, 0}, (vec){0, 0}, RADIUS + 1), 0).length,
                (2 * PI + 5) * RADIUS, 0.1);
    line_set_release(&set);
    graph_release(&wheel);
}

static const layer *top_layer(const game *game, layer_kind kind) {
    const layer_stack *stack = &game->terrain->layout.stacks[kind];
    return &stack->items[stack->count - 1];
}

TEST(a_layer_is_baked_once_although_it_is_removed_and_added_again) {
    game *game = play_on(map_create(64, 64, 32, map_flat));
    baked_layers baked = {0};
    const baked_layer *found = NULL;
    play(game, "decoration add grass");
    assert_ok(baked_layers_find(&baked, top_layer(game, LAYER_DECORATION), LAYER_DECORATION, false,
                                &found));
    assert_null(found);
    play(game, "decoration remove; decoration add stones");
    assert_ok(baked_layers_find(&baked, top_layer(game, LAYER_DECORATION), LAYER_DECORATION, true,
                                &found));
    require(found);
    const baked_layer *stones = found;
    play(game, "decoration add grass");
    assert_ok(baked_layers_find(&baked, top_layer(game, LAYER_DECORATION), LAYER_DECORATION, false,
                                &found));
    require(found);
    require(found != stones);
    assert_false(baked.worker.busy);
    baked_layers_release(&baked);
    play_end(game);
}

static void count_sprout(void *context, const sprout *each) {
    *(int *)context += each->foot.x > 1000 && each->foot.x < 3000;
}

static int count_sprouts(decoration_cache *cache, const game *game, int thinning) {
    int count = 0;
    decoration_cache_visit(cache, game->terrain, top_layer(game, LAYER_DECORATION),
                           (box){0, 0, 4000, 2000}, thinning, count_sprout, &count);
    return count;
}

TEST(decorations_that_there_is_no_time_to_find_are_shown_as_at_the_last_zoom) {
    game *game = play_on(map_create(256, 64, 32, map_flat));
    play(game, "decoration add grass; brush 1024 0 1; tool decorate; press 2000 640; release");
    decoration_cache *cache = calloc(1, sizeof *cache);
    require(cache);
    const int before = count_sprouts(cache, game, 2);
    check(before, >, 0);
    cache->deadline = clock_seconds() - 1;
    check(count_sprouts(cache, game, 1), ==, before);
    check(count_sprouts(cache, game, 4), ==, before);
    cache->deadline = 0;
    assert_near(count_sprouts(cache, game, 1), 2 * before, before / 4.0);
    free(cache);
    play_end(game);
}

TEST(the_bench_resizes_in_every_frame_around_the_usual_area) {
    enum { FRAMES = 120 };
    const rect usual = {0, 0, 1280, 720};
    double area = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const rect now = bench_resized(usual, frame), next = bench_resized(usual, frame + 1);
        check(abs(now.x1 - next.x1) + abs(now.y1 - next.y1), >, 0);
        area += (double)rect_area(now) / FRAMES;
    }
    assert_near(area / (double)rect_area(usual), 1, 0.001);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_simplified_as_far_as_the_tolerance_allows_and_is_culled),
        cmocka_unit_test(each_edge_of_a_branching_graph_is_in_one_line),
        cmocka_unit_test(a_layer_is_baked_once_although_it_is_removed_and_added_again),
        cmocka_unit_test(decorations_that_there_is_no_time_to_find_are_shown_as_at_the_last_zoom),
        cmocka_unit_test(the_bench_resizes_in_every_frame_around_the_usual_area),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
