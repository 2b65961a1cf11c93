/* The undo history: its steps, its budget, and amendments to an earlier step. */
#include "terrain/field.h"
#include "tests/support/maps.h"

enum { WIDTH = 101, HEIGHT = 70 };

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
    /* The hash just before each step was last made or redone, and before it was last undone. */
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
    scree_terrain *terrain = map_create(2048, 32, 32, map_solid);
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
        scree_terrain *terrain = map_create(2048, 32, 32, map_solid);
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
    scree_terrain *terrain = map_create(256, 32, 32, map_solid);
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
    scree_terrain *terrain = map_create(32, 32, 32, map_solid);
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
        cmocka_unit_test(undo_and_redo_restore_every_step_exactly),
        cmocka_unit_test(flow_belongs_to_the_edit_before_it_and_clears_no_redo),
        cmocka_unit_test(the_history_drops_its_oldest_steps_to_keep_its_budget),
        cmocka_unit_test(amending_a_step_keeps_the_budget_whether_the_later_ones_are_undone_or_not),
        cmocka_unit_test(an_amendment_is_made_again_only_after_the_steps_that_changed_its_area),
        cmocka_unit_test(an_amended_history_is_the_one_that_making_the_edit_at_the_time_gives),
        cmocka_unit_test(a_full_history_moves_no_more_steps_than_it_drops),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
