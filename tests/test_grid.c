/* Grids: their texels, coarse levels and stamps, and the limits on their size. */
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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_behaves_like_a_plain_array_with_repeated_edges),
        cmocka_unit_test(a_coarse_texel_is_the_mean_of_those_it_covers),
        cmocka_unit_test(coarse_levels_follow_edits_and_undo_at_any_size),
        cmocka_unit_test(the_revision_and_uniform_value_of_an_area_follow_edits_and_undo),
        cmocka_unit_test(an_edit_stamps_only_the_chunks_it_changed_and_spares_snapshots),
        cmocka_unit_test(sizes_over_the_limits_are_refused_with_the_limit),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
