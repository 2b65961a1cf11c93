/* The table of channels. Each flag is turned off and on for each channel that may lack it, to show
 * that the terrain follows the table and not the channel's name. */
#include "terrain/edit/fragment.h"
#include "terrain/history.h"
#include "terrain/io/archive.h"
#include "terrain/io/world.h"
#include "terrain/io/world_file.h"
#include "tests/support/check.h"

enum { SIDE = 64, MARK = 200 };

static const channel_id optional[] = {CHANNEL_WALL, CHANNEL_SCORCH};

/* An empty terrain that follows `table`, which starts as a copy of the real one. */
static scree_terrain *create_with(channel table[CHANNEL_COUNT]) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create(SIDE, SIDE, 32, &terrain));
    memcpy(table, channel_table, sizeof channel_table);
    terrain->channels = table;
    return terrain;
}

static void fill(scree_terrain *terrain, channel_id id, rect area, uint8_t value) {
    uint8_t row[SIDE];
    memset(row, value, sizeof row);
    assert_ok(terrain_write(terrain, terrain->grids[id], area, row, 0));
}

static const rect corner = {4, 4, 12, 12}, far_chunk = {32, 32, 64, 64};

TEST(an_edit_or_its_undoing_raises_the_revision_of_that_channel_alone) {
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table);
        history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
        fill(terrain, id, corner, MARK);
        fill(terrain, id, corner, MARK);
        check(terrain->grids[id]->revision, ==, 1);
        require(history_undo(steps));
        scree_terrain *copy = NULL;
        assert_ok(terrain_snapshot(terrain, &copy));
        for (channel_id other = 0; other < CHANNEL_COUNT; other++) {
            const int expected = other == id ? 2 : 0;
            check(terrain->grids[other]->revision, ==, expected);
            check(copy->grids[other]->revision, ==, expected);
            check(grid_revision(terrain->grids[other], corner), ==, expected);
            check(grid_revision(terrain->grids[other], far_chunk), ==, 0);
        }
        terrain_destroy(copy);
        history_destroy(steps);
        terrain_destroy(terrain);
    }
}

TEST(only_a_drawn_channel_makes_pictures_stale) {
    for (int i = 0; i < 2 * COUNT_OF(optional); i++) {
        const channel_id id = optional[i / 2];
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table);
        table[id].drawn = i % 2;
        fill(terrain, id, corner, MARK);
        check(terrain_revision(terrain, corner), ==, table[id].drawn ? 1 : 0);
        terrain_destroy(terrain);
    }
}

TEST(undo_spares_a_channel_that_is_not_undone_but_restoring_a_snapshot_does_not) {
    for (int i = 0; i < 2 * COUNT_OF(optional); i++) {
        const channel_id id = optional[i / 2];
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table), *blank = NULL;
        table[id].undone = i % 2;
        assert_ok(terrain_snapshot(terrain, &blank));
        history *steps = history_create(terrain, HISTORY_DEFAULT_BUDGET);
        fill(terrain, CHANNEL_DENSITY, corner, MARK);
        fill(terrain, id, corner, MARK);
        require(history_undo(steps));
        check(grid_get(terrain->density, 5, 5), ==, 0);
        check(grid_get(terrain->grids[id], 5, 5), ==, table[id].undone ? 0 : MARK);
        assert_ok(terrain_restore(terrain, blank));
        require(grid_is_blank(terrain->grids[id]));
        history_destroy(steps);
        terrain_destroy(blank);
        terrain_destroy(terrain);
    }
}

static world save_and_reopen(scree_terrain *terrain) {
    blob file;
    world reopened;
    assert_ok(world_file_encode(&(world){.terrain = terrain}, &file));
    assert_ok(world_decode(file.data, file.size, &(import_options){0}, &reopened));
    free(file.data);
    return reopened;
}

TEST(only_a_saved_channel_is_in_the_file_and_the_hash) {
    for (int i = 0; i < 2 * COUNT_OF(optional); i++) {
        const channel_id id = optional[i / 2];
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table);
        table[id].saved = i % 2;
        const uint64_t blank = terrain_hash(terrain);
        fill(terrain, id, corner, MARK);
        check(terrain_hash(terrain) != blank, ==, table[id].saved);
        world reopened = save_and_reopen(terrain);
        check(grid_get(reopened.terrain->grids[id], 5, 5), ==, table[id].saved ? MARK : 0);
        check(terrain_hash(reopened.terrain), ==, terrain_hash(terrain));
        world_release(&reopened);
        terrain_destroy(terrain);
    }
}

static bool is_in_saved_file(scree_terrain *terrain, const char *channel_name) {
    blob file, part = {0};
    archive *zip = NULL;
    char name[64];
    snprintf(name, sizeof name, "%s.png", channel_name);
    assert_ok(world_file_encode(&(world){.terrain = terrain}, &file));
    assert_ok(archive_open(file.data, file.size, "world.json", &zip));
    const bool found = !archive_read(zip, name, 1 << 20, &part).code;
    archive_close(zip);
    free(part.data);
    free(file.data);
    return found;
}

TEST(a_blank_channel_is_saved_and_hashed_only_if_it_is_required) {
    for (int i = 0; i < 2 * COUNT_OF(optional); i++) {
        const channel_id id = optional[i / 2];
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table);
        table[id].required = i % 2;
        check(terrain_hash(terrain) != grid_hash(terrain->density), ==, table[id].required);
        check(is_in_saved_file(terrain, table[id].name), ==, table[id].required);
        terrain_destroy(terrain);
    }
}

TEST(a_piece_of_ground_takes_along_only_the_carried_channels) {
    for (int i = 0; i < 2 * COUNT_OF(optional); i++) {
        const channel_id id = optional[i / 2];
        channel table[CHANNEL_COUNT];
        scree_terrain *terrain = create_with(table);
        table[id].carried = i % 2;
        fill(terrain, CHANNEL_DENSITY, corner, 255);
        fill(terrain, id, corner, MARK);
        patch piece;
        fragment lifted;
        assert_ok(patch_read(terrain->density, rect_grow(corner, 2), &piece));
        assert_ok(fragment_lift(terrain, &piece, &lifted));
        const pose moved = {vec_add(lifted.origin, (vec){40 * 32, 0}), 0};
        assert_ok(fragment_lay(&lifted, moved, terrain));
        check(grid_get(terrain->density, 48, 8), ==, 255);
        check(grid_get(terrain->grids[id], 48, 8), ==, table[id].carried ? MARK : 0);
        free(piece.texels);
        terrain_destroy(lifted.shape);
        terrain_destroy(terrain);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_or_its_undoing_raises_the_revision_of_that_channel_alone),
        cmocka_unit_test(only_a_drawn_channel_makes_pictures_stale),
        cmocka_unit_test(
            undo_spares_a_channel_that_is_not_undone_but_restoring_a_snapshot_does_not),
        cmocka_unit_test(only_a_saved_channel_is_in_the_file_and_the_hash),
        cmocka_unit_test(a_blank_channel_is_saved_and_hashed_only_if_it_is_required),
        cmocka_unit_test(a_piece_of_ground_takes_along_only_the_carried_channels),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
