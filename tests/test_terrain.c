/* Grids, the field, brushes and the history. */
#include "terrain/field.h"
#include "tests/support/maps.h"

enum { WIDTH = 101, HEIGHT = 70 };

static rect random_area(random_stream *random) {
    const int x = random_below(random, WIDTH + 40) - 30;
    const int y = random_below(random, HEIGHT + 40) - 30;
    return (rect){x, y, x + 1 + random_below(random, 64), y + 1 + random_below(random, 64)};
}

TEST(a_grid_behaves_like_a_plain_array_with_repeated_edges) {
    random_stream random = {1};
    uint8_t plain[HEIGHT][WIDTH] = {{0}};
    grid *tested = grid_create(WIDTH, HEIGHT, 0);
    for (int round = 0; round < 400; round++) {
        uint8_t texels[64][64];
        rect area = random_area(&random);
        for (int i = 0; i < 64 * 64; i++) {
            texels[i / 64][i % 64] =
                (uint8_t)(round % 3 ? round % 2 * 255 : random_below(&random, 256));
        }
        assert_ok(grid_write(tested, area, (uint8_t *)texels, 64, &(grid_edit){.stamp = 1}));
        const rect inside = rect_intersect(area, grid_bounds(tested));
        for (int y = inside.y0; y < inside.y1; y++) {
            for (int x = inside.x0; x < inside.x1; x++) {
                plain[y][x] = texels[y - area.y0][x - area.x0];
            }
        }
        area = random_area(&random);
        grid_read(tested, area, (uint8_t *)texels, 64);
        for (int y = area.y0; y < area.y1; y++) {
            for (int x = area.x0; x < area.x1; x++) {
                check(texels[y - area.y0][x - area.x0], ==,
                      plain[clamp_int(y, 0, HEIGHT - 1)][clamp_int(x, 0, WIDTH - 1)]);
            }
        }
    }
    /* The hash is of the contents, not of how they came about. */
    grid *direct = grid_create(WIDTH, HEIGHT, 9);
    assert_ok(
        grid_write(direct, grid_bounds(direct), (uint8_t *)plain, WIDTH, &(grid_edit){.stamp = 7}));
    check(grid_hash(direct), ==, grid_hash(tested));
    plain[HEIGHT - 1][WIDTH - 1]++;
    assert_ok(
        grid_write(direct, grid_bounds(direct), (uint8_t *)plain, WIDTH, &(grid_edit){.stamp = 8}));
    check(grid_hash(direct), !=, grid_hash(tested));
    grid_destroy(direct);
    grid_destroy(tested);
}

TEST(a_coarse_texel_is_the_mean_of_those_it_covers) {
    scree_terrain *terrain = map_create(WIDTH, HEIGHT, 32, map_noise);
    uint8_t coarse[12][17];
    grid_read_coarse(terrain->density, 3, (rect){-2, -2, 15, 10}, (uint8_t *)coarse, 17);
    for (int i = 0; i < 12 * 17; i++) {
        const rect block = rect_of_block(i % 17 - 2, i / 17 - 2, 8);
        const rect area = rect_clamp(block, grid_bounds(terrain->density));
        double sum = 0;
        for (int y = area.y0; y < area.y1; y++) {
            for (int x = area.x0; x < area.x1; x++) {
                sum += map_noise(x, y);
            }
        }
        const uint8_t mean = coarse[i / 17][i % 17];
        assert_near(mean, sum / rect_width(area) / rect_height(area), 0.5);
    }
    terrain_destroy(terrain);
}

/* Checks a random window of every level against plain means of the texels. */
static void check_coarse_levels(const grid *tested, random_stream *random) {
    enum { COLUMNS = 150, ROWS = 6 };
    for (int level = 1; level <= 12; level++) {
        const int left = random_below(random, (tested->width >> level) + 8) - 6;
        const int bottom = random_below(random, (tested->height >> level) + 6) - 4;
        const int columns = level < 5 ? COLUMNS : 12;
        uint8_t coarse[ROWS][COLUMNS];
        grid_read_coarse(tested, level, (rect){left, bottom, left + columns, bottom + ROWS},
                         (uint8_t *)coarse, COLUMNS);
        for (int i = 0; i < columns * ROWS; i++) {
            const rect block = rect_of_block(left + i % columns, bottom + i / columns, 1 << level);
            const rect area = rect_clamp(block, grid_bounds(tested));
            double sum = 0;
            for (int y = area.y0; y < area.y1; y++) {
                for (int x = area.x0; x < area.x1; x++) {
                    sum += grid_get(tested, x, y);
                }
            }
            const uint8_t mean = coarse[i / columns][i % columns];
            check(mean, ==, floor(sum / (double)rect_area(area) + 0.5));
        }
    }
}

static rect random_area_of(const grid *within, int longest, random_stream *random) {
    const int x = random_below(random, within->width + 20) - 20;
    const int y = random_below(random, within->height + 20) - 20;
    return (rect){x, y, x + 1 + random_below(random, longest),
                  y + 1 + random_below(random, longest)};
}

/* Checks random areas against a plain walk over their slots. */
static void check_summaries(const grid *tested, random_stream *random) {
    for (int i = 0; i < 40; i++) {
        const rect area = random_area_of(tested, 700, random);
        const rect chunks = rect_blocks(rect_clamp(area, grid_bounds(tested)), GRID_CHUNK);
        int uniform = grid_get(tested, area.x0, area.y0);
        uint64_t latest = 0;
        for (int row = chunks.y0; row < chunks.y1; row++) {
            for (int column = chunks.x0; column < chunks.x1; column++) {
                const grid_slot slot = tested->slots[row * tested->columns + column];
                uniform = slot.chunk || slot.value != uniform ? -1 : uniform;
                latest = slot.stamp > latest ? slot.stamp : latest;
            }
        }
        check(grid_uniform_value(tested, area), ==, uniform);
        check(grid_revision(tested, area), ==, latest);
    }
}

/* Makes seeded edits, undoes and redoes some, and checks the grid and a snapshot after each. */
static void check_through_edits(void (*check_grid)(const grid *, random_stream *)) {
    const int sizes[][2] = {{1, 1}, {33, 31}, {1031, 3}, {2, 517}, {256, 256}, {739, 421}};
    random_stream random = {5};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        grid *filled = grid_create(sizes[i][0], sizes[i][1], 201);
        check_grid(filled, &random);
        grid_destroy(filled);

        scree_terrain *terrain = NULL;
        assert_ok(terrain_create(sizes[i][0], sizes[i][1], 32, &terrain));
        history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
        for (int round = 0; round < 25; round++) {
            grid *before = grid_snapshot(terrain->density);
            uint8_t texels[200 * 200];
            for (int j = 0; j < COUNT_OF(texels); j++) {
                texels[j] = (uint8_t)(round % 2 ? 255 : random_below(&random, 256));
            }
            if (round % 5 < 3) {
                assert_ok(terrain_write(terrain, terrain->density,
                                        random_area_of(before, 200, &random), texels, 200));
                history_commit(steps);
            } else if (round % 10 == 9) {
                history_redo(steps);
            } else {
                history_undo(steps);
            }
            check_grid(terrain->density, &random);
            check_grid(before, &random);
            grid_destroy(before);
        }
        history_destroy(steps);
        terrain_destroy(terrain);
    }
}

TEST(coarse_levels_follow_edits_and_undo_at_any_size) {
    check_through_edits(check_coarse_levels);
}

TEST(the_revision_and_uniform_value_of_an_area_follow_edits_and_undo) {
    check_through_edits(check_summaries);
}

TEST(an_edit_stamps_only_the_chunks_it_changed_and_spares_snapshots) {
    scree_terrain *terrain = map_create(128, 64, 32, map_flat);
    scree_terrain *before = NULL;
    assert_ok(terrain_snapshot(terrain, &before));
    const uint64_t hash = terrain_hash(terrain);
    const capsule hole = {{500, FLAT_HEIGHT}, {500, FLAT_HEIGHT}, 80};
    assert_ok(brush_capsule(terrain, BRUSH_DIG, hole));
    check(grid_revision(terrain->density, (rect){0, 0, 32, 32}), >, before->clock);
    check(grid_revision(terrain->density, (rect){32, 0, 128, 64}), <=, before->clock);
    check(terrain_hash(before), ==, hash);
    check(terrain_hash(terrain), !=, hash);

    const uint64_t clock = terrain->clock;
    assert_ok(brush_capsule(terrain, BRUSH_DIG, hole));
    check(terrain->clock, ==, clock);
    terrain_destroy(before);
    terrain_destroy(terrain);
}

TEST(sizes_over_the_limits_are_refused_with_the_limit) {
    assert_ok(terrain_check_size(65536, 1024));
    assert_ok(terrain_check_size(1, 1));
    const scree_status refusals[] = {terrain_check_size(65537, 1), terrain_check_size(8193, 8192)};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        assert_int_equal(refusals[i].code, SCREE_TOO_LARGE);
        assert_contains(refusals[i].message, "65536");
        assert_contains(refusals[i].message, "67108864");
    }
}

TEST(the_field_is_the_cubic_b_spline_of_the_texels) {
    scree_terrain *terrain = map_create(37, 21, 24, map_noise);
    random_stream random = {2};
    for (int i = 0; i < 2000; i++) {
        const vec at = {random_between(&random, -200, 1100), random_between(&random, -200, 700)};
        assert_near(field_sample(terrain, at), map_reference_field(terrain, at), 1e-12);
        const vec steps[] = {{1e-3, 0}, {0, 1e-3}};
        for (int axis = 0; axis < 2; axis++) {
            const double change = map_reference_field(terrain, vec_add(at, steps[axis])) -
                                  map_reference_field(terrain, vec_sub(at, steps[axis]));
            assert_near(2 * vec_dot(field_gradient(terrain, at), steps[axis]), change, 1e-10);
        }
    }
    terrain_destroy(terrain);
}

TEST(a_point_exactly_on_the_threshold_is_ground) {
    scree_terrain *terrain = map_create(64, 64, 32, map_flat);
    for (int x = 0; x < 2000; x += 7) {
        require(field_is_ground(terrain, (vec){x + 0.3, FLAT_HEIGHT}));
        require(!field_is_ground(terrain, (vec){x + 0.3, FLAT_HEIGHT + 1e-6}));
    }
    terrain_destroy(terrain);
}

static int one_wall(int x, int y) {
    (void)y;
    return x == 700 ? 255 : 0;
}

TEST(a_ray_leaps_over_empty_chunks_but_not_over_a_thin_wall) {
    scree_terrain *terrain = map_create(1024, 64, 32, one_wall);
    /* The kernel 2/3 - d^2 + d^3/2 is 1/2 at this d. */
    const double face = (700.5 - 0.46590) * 32;
    for (int i = 0; i < 100; i++) {
        const field_hit hit = field_raycast(terrain, (vec){i * 13.7, 900}, (vec){32000, 1000 + i});
        require(hit.hit);
        assert_near(hit.point.x, face, 0.01);
        assert_near(hit.normal.x, -1, 1e-9);
    }
    require(!field_raycast(terrain, (vec){0, 900}, (vec){face - 1, 900}).hit);
    const field_hit inside = field_raycast(terrain, (vec){face + 5, 900}, (vec){0, 0});
    require(inside.hit);
    check(inside.point.x, ==, face + 5);
    terrain_destroy(terrain);
}

static int solid(int x, int y) {
    (void)x, (void)y;
    return 255;
}

TEST(a_dug_capsule_has_the_radius_asked_for) {
    random_stream random = {3};
    for (int i = 0; i < 40; i++) {
        scree_terrain *terrain = map_create(64, 64, 32, solid);
        const vec from = {random_between(&random, 900, 1100), random_between(&random, 900, 1100)};
        const capsule shape = {from, vec_along(from, vec_from_angle(i), i % 2 * 400),
                               random_between(&random, 64, 300)};
        assert_ok(brush_capsule(terrain, BRUSH_DIG, shape));
        for (int ray = 0; ray < 50; ray++) {
            const field_hit hit =
                field_raycast(terrain, from, vec_along(from, vec_from_angle(ray), 1000));
            assert_near(segment_distance(hit.point, shape.from, shape.to), shape.radius, 3.2);
        }
        terrain_destroy(terrain);
    }
}

TEST(a_filled_line_one_texel_thick_is_unbroken_at_any_angle) {
    for (int i = 0; i < 40; i++) {
        scree_terrain *terrain = NULL;
        assert_ok(terrain_create(64, 64, 32, &terrain));
        const vec from = {1024 + i * 0.8, 1024};
        const vec to = vec_along(from, vec_from_angle(i * PI / 20), 800);
        assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){from, to, 16}));
        for (int along = 5; along < 95; along++) {
            require(field_is_ground(terrain, vec_lerp(from, to, along / 100.0)));
        }
        terrain_destroy(terrain);
    }
}

TEST(undo_and_redo_restore_every_step_exactly) {
    scree_terrain *terrain = map_create(WIDTH, HEIGHT, 32, map_noise);
    history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
    random_stream random = {4};
    uint64_t hashes[31] = {terrain_hash(terrain)};
    for (int i = 1; i <= 30; i++) {
        for (int dab = 0; dab < 3; dab++) {
            const vec at = {random_between(&random, 0, WIDTH * 32),
                            random_between(&random, 0, HEIGHT * 32)};
            assert_ok(
                brush_capsule(terrain, dab % 2 ? BRUSH_DIG : BRUSH_FILL, (capsule){at, at, 200}));
        }
        history_commit(steps);
        hashes[i] = terrain_hash(terrain);
    }
    for (int i = 29; i >= 0; i--) {
        const uint64_t clock = terrain->clock;
        require(history_undo(steps));
        check(terrain_hash(terrain), ==, hashes[i]);
        check(terrain->clock, >, clock);
    }
    require(!history_undo(steps));
    for (int i = 1; i <= 20; i++) {
        require(history_redo(steps));
        check(terrain_hash(terrain), ==, hashes[i]);
    }
    assert_ok(brush_capsule(terrain, BRUSH_DIG, (capsule){{0, 0}, {3000, 2000}, 99}));
    require(!history_redo(steps));
    require(history_undo(steps));
    check(terrain_hash(terrain), ==, hashes[20]);
    history_destroy(steps);
    terrain_destroy(terrain);
}

/* Moves a grain from one place to another, so the sum of the density stays the same. */
static void flow_at_random(scree_terrain *terrain, random_stream *random) {
    terrain->is_flowing = true;
    for (int change = -1; change <= 1; change += 2) {
        const int x = random_below(random, WIDTH);
        const rect texel = rect_of_block(x, random_below(random, HEIGHT), 1);
        const uint8_t value = (uint8_t)(grid_get(terrain->density, texel.x0, texel.y0) + change);
        assert_ok(terrain_write(terrain, terrain->density, texel, &value, 1));
    }
    terrain->is_flowing = false;
}

TEST(flow_belongs_to_the_edit_before_it_and_clears_no_redo) {
    enum { TURNS = 600 };
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    scree_terrain *terrain = map_create(WIDTH, HEIGHT, 32, map_noise);
    history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
    /* The hash just before each step was last made or redone, and just before it was last
     * undone. */
    uint64_t before[TURNS], after[TURNS];
    for (int turn = 0, done = 0, count = 0; turn < TURNS; turn++) {
        const int choice = random_below(&random, 6);
        const uint64_t hash = terrain_hash(terrain), edits = terrain_edit_clock(terrain);
        if (choice == 0) {
            const uint8_t value =
                (uint8_t)(grid_get(terrain->density, turn % WIDTH, turn % HEIGHT) + 1);
            assert_ok(terrain_write(terrain, terrain->density,
                                    rect_of_block(turn % WIDTH, turn % HEIGHT, 1), &value, 1));
            flow_at_random(terrain, &random);
            require(history_commit(steps));
            before[done] = hash;
            count = ++done;
        } else if (choice == 1 && done > 0) {
            require(history_undo(steps));
            after[--done] = hash;
            check(terrain_hash(terrain), ==, before[done]);
        } else if (choice == 2 && done < count) {
            require(history_redo(steps));
            before[done] = hash;
            check(terrain_hash(terrain), ==, after[done++]);
        } else {
            flow_at_random(terrain, &random);
            check(terrain_edit_clock(terrain), ==, edits);
        }
    }
    history_destroy(steps);
    terrain_destroy(terrain);
}

TEST(the_history_drops_its_oldest_steps_to_keep_its_budget) {
    enum { BUDGET = 10000 };
    scree_terrain *terrain = map_create(2048, 32, 32, solid);
    history *steps = history_create(terrain, BUDGET);
    for (int i = 0; i < 60; i++) {
        const vec at = {512 + i * 1024, 512};
        assert_ok(brush_capsule(terrain, BRUSH_DIG, (capsule){at, at, 100}));
        history_commit(steps);
        check(history_memory_bytes(steps), <=, BUDGET);
    }
    int undone = 0;
    while (history_undo(steps)) {
        undone++;
    }
    assert_between(undone, 5, (double)BUDGET / sizeof(grid_chunk));
    require(field_is_ground(terrain, (vec){512 + 59 * 1024, 512}));
    require(!field_is_ground(terrain, (vec){512, 512}));
    history_destroy(steps);
    terrain_destroy(terrain);
}

static scree_status dig_far_along(void *context, scree_terrain *terrain) {
    (void)context;
    return brush_capsule(terrain, BRUSH_DIG, (capsule){{40000, 512}, {44000, 512}, 100});
}

TEST(amending_a_step_keeps_the_budget_whether_the_later_ones_are_undone_or_not) {
    enum { BUDGET = 10000, STEPS = 6 };
    for (int undone = 0; undone <= STEPS; undone++) {
        scree_terrain *terrain = map_create(2048, 32, 32, solid);
        history *steps = history_create(terrain, BUDGET);
        for (int i = 0; i < STEPS; i++) {
            const vec at = {512 + i * 1024, 512};
            assert_ok(brush_capsule(terrain, BRUSH_DIG, (capsule){at, at, 100}));
            history_commit(steps);
        }
        for (int i = 0; i < undone; i++) {
            require(history_undo(steps));
        }
        assert_ok(history_amend(steps, min_int(1, STEPS - undone), dig_far_along, NULL));
        check(history_memory_bytes(steps), <=, BUDGET);
        assert_int_equal(history_depth(steps), STEPS - undone);
        while (history_redo(steps)) {
        }
        for (int i = 0; i < STEPS; i++) {
            check(field_is_ground(terrain, (vec){512 + i * 1024, 512}), ==,
                  (i >= history_depth(steps)));
        }
        require(!field_is_ground(terrain, (vec){42000, 512}));
        history_destroy(steps);
        terrain_destroy(terrain);
    }
}

static scree_status fill_and_count(void *context, scree_terrain *terrain) {
    ++*(int *)context;
    return brush_capsule(terrain, BRUSH_FILL, (capsule){{950, 500}, {1100, 500}, 60});
}

static void brush_at(scree_terrain *terrain, brush_mode mode, vec at) {
    assert_ok(brush_capsule(terrain, mode, (capsule){at, at, 70}));
}

TEST(an_amendment_is_made_again_only_after_the_steps_that_changed_its_area) {
    scree_terrain *terrain = map_create(256, 32, 32, solid);
    history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
    const vec first = {1000, 500}, same_chunk = {300, 500}, far = {6000, 500};
    brush_at(terrain, BRUSH_DIG, first);
    history_commit(steps);
    for (int i = 0; i < 500; i++) {
        brush_at(terrain, i / 2 % 2 ? BRUSH_FILL : BRUSH_DIG, i % 2 ? same_chunk : far);
        if (i == 250) {
            brush_at(terrain, BRUSH_DIG, (vec){1100, 500});
        }
        require(history_commit(steps));
    }
    const rect around_far = {180, 10, 195, 20};
    const uint64_t revision = grid_revision(terrain->density, around_far);
    int made = 0;
    assert_ok(history_amend(steps, 1, fill_and_count, &made));
    check(made, ==, 3); /* The rehearsal, its own step, and the one later step that dug there. */
    check(grid_revision(terrain->density, around_far), ==, revision);
    history_destroy(steps);
    terrain_destroy(terrain);
}

/* The expected terrain has no history, and simply makes the edit after every step that needs it. */
TEST(an_amended_history_is_the_one_that_making_the_edit_at_the_time_gives) {
    enum { STEPS = 12 };
    for (uint64_t seed = 1; seed <= 200; seed++) {
        random_stream random = {seed};
        scree_terrain *terrain = map_create(96, 32, 32, map_noise);
        scree_terrain *expected = map_create(96, 32, 32, map_noise);
        history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
        const int own = 1 + random_below(&random, STEPS - 1);
        const bool leaves_open = seed % 3 == 0;
        uint64_t hashes[STEPS + 1] = {terrain_hash(expected)};
        int made = 0;
        for (int i = 1; i <= STEPS; i++) {
            const vec at = {random_between(&random, 0, 3000), random_between(&random, 300, 700)};
            const vec mark = {100 + 220 * i, 100}; /* This keeps every step from being empty. */
            brush_at(terrain, BRUSH_DIG, at);
            brush_at(terrain, BRUSH_DIG, mark);
            brush_at(expected, BRUSH_DIG, at);
            brush_at(expected, BRUSH_DIG, mark);
            if (i >= own) {
                assert_ok(fill_and_count(&made, expected));
            }
            hashes[i] = terrain_hash(expected);
            if (i < STEPS || !leaves_open) {
                require(history_commit(steps));
            }
        }
        for (int i = leaves_open ? 0 : random_below(&random, STEPS - own + 1); i > 0; i--) {
            require(history_undo(steps));
        }
        assert_ok(history_amend(steps, own, fill_and_count, &made));
        history_commit(steps);
        do {
            check(terrain_hash(terrain), ==, hashes[history_depth(steps)]);
        } while (history_undo(steps));
        while (history_redo(steps)) {
            check(terrain_hash(terrain), ==, hashes[history_depth(steps)]);
        }
        check(history_depth(steps), ==, STEPS);
        history_destroy(steps);
        terrain_destroy(terrain);
        terrain_destroy(expected);
    }
}

TEST(a_full_history_moves_no_more_steps_than_it_drops) {
    enum { STEPS = 5000 };
    scree_terrain *terrain = map_create(32, 32, 32, solid);
    history *steps = history_create(terrain, 500000);
    for (int i = 0; i < STEPS; i++) {
        brush_at(terrain, i % 2 ? BRUSH_FILL : BRUSH_DIG, (vec){500, 500});
        require(history_commit(steps));
    }
    const size_t moved = history_steps_moved(steps);
    int kept = 0;
    while (history_undo(steps)) {
        kept++;
        check(field_is_ground(terrain, (vec){500, 500}), ==, kept % 2 == 0);
    }
    assert_between(kept, 200, 500);
    assert_between((double)moved, 1, STEPS - kept);
    history_destroy(steps);
    terrain_destroy(terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_behaves_like_a_plain_array_with_repeated_edges),
        cmocka_unit_test(a_coarse_texel_is_the_mean_of_those_it_covers),
        cmocka_unit_test(coarse_levels_follow_edits_and_undo_at_any_size),
        cmocka_unit_test(the_revision_and_uniform_value_of_an_area_follow_edits_and_undo),
        cmocka_unit_test(an_edit_stamps_only_the_chunks_it_changed_and_spares_snapshots),
        cmocka_unit_test(sizes_over_the_limits_are_refused_with_the_limit),
        cmocka_unit_test(the_field_is_the_cubic_b_spline_of_the_texels),
        cmocka_unit_test(a_point_exactly_on_the_threshold_is_ground),
        cmocka_unit_test(a_ray_leaps_over_empty_chunks_but_not_over_a_thin_wall),
        cmocka_unit_test(a_dug_capsule_has_the_radius_asked_for),
        cmocka_unit_test(a_filled_line_one_texel_thick_is_unbroken_at_any_angle),
        cmocka_unit_test(undo_and_redo_restore_every_step_exactly),
        cmocka_unit_test(flow_belongs_to_the_edit_before_it_and_clears_no_redo),
        cmocka_unit_test(the_history_drops_its_oldest_steps_to_keep_its_budget),
        cmocka_unit_test(a_full_history_moves_no_more_steps_than_it_drops),
        cmocka_unit_test(an_amendment_is_made_again_only_after_the_steps_that_changed_its_area),
        cmocka_unit_test(an_amended_history_is_the_one_that_making_the_edit_at_the_time_gives),
        cmocka_unit_test(amending_a_step_keeps_the_budget_whether_the_later_ones_are_undone_or_not),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
