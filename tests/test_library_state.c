/* Channels, snapshots, the hash and changes as bytes, through the shared library. */
#include "base/os/file.h"
#include "tests/support/host.h"

#include <scree/collider.h>

static uint64_t hash_of(const scree_terrain *terrain) {
    uint64_t hash = 0;
    assert_ok(scree_terrain_hash(terrain, &hash));
    return hash;
}

/* Reads the whole of a channel, top row first. Returns NULL if there is none. */
static uint8_t *read_all(const host *on, int channel, scree_rect *area) {
    int detail = 0;
    assert_ok(scree_terrain_channel_detail(on->terrain, channel, &detail));
    *area = (scree_rect){0, 0, HOST_WIDTH * detail, HOST_HEIGHT * detail};
    if (detail == 0) {
        return NULL;
    }
    uint8_t *texels = malloc((size_t)area->width * (size_t)area->height);
    require(texels);
    const ptrdiff_t last = on->up > 0 ? (ptrdiff_t)area->width * (area->height - 1) : 0;
    assert_ok(scree_terrain_read_channel(on->terrain, channel, *area, texels + last,
                                         last ? -area->width : area->width));
    return texels;
}

static void assert_same_state(const host *a, const host *b) {
    for (int channel = 0; channel < SCREE_CHANNEL_MATERIAL + SCREE_MOST_MATERIALS; channel++) {
        scree_rect areas[2];
        uint8_t *ours = read_all(a, channel, &areas[0]), *theirs = read_all(b, channel, &areas[1]);
        check(areas[0].width, ==, areas[1].width);
        if (ours && theirs &&
            memcmp(ours, theirs, (size_t)areas[0].width * (size_t)areas[0].height) != 0) {
            FAIL("channel %d differs", channel);
        }
        free(ours);
        free(theirs);
    }
    assert_int_equal(hash_of(a->terrain), hash_of(b->terrain));
}

/* Returns how many bytes were sent. */
static size_t send_changes(const host *from, uint64_t since, const host *to) {
    scree_bytes bytes;
    assert_ok(scree_terrain_changes(from->terrain, since, &bytes));
    assert_ok(scree_terrain_apply(to->terrain, bytes.data, bytes.size));
    const size_t size = bytes.size;
    scree_bytes_free(&bytes);
    return size;
}

static scree_image noise_image(random_stream *random, uint8_t *pixels, int width, int height) {
    for (int i = 0; i < width * height * 4; i++) {
        pixels[i] = i % 4 == 3 ? 255 : (uint8_t)random_below(random, 256);
    }
    return (scree_image){width, height, pixels};
}

static int count_materials(const host *on) {
    int count = 0;
    for (int detail = 1; detail > 0; count += detail > 0) {
        assert_ok(
            scree_terrain_channel_detail(on->terrain, SCREE_CHANNEL_MATERIAL + count, &detail));
    }
    return count;
}

static void edit_at_random(const host *on, random_stream *random) {
    uint8_t pixels[300 * 8 * 4];
    const int choice = random_below(random, 12), materials = count_materials(on);
    const double x = random_between(random, 0, HOST_WIDTH);
    const vec at = {x, random_between(random, 0, HOST_HEIGHT)};
    const int material = random_below(random, materials + 1) - 1;
    if (choice == 0 && materials < SCREE_MOST_MATERIALS) {
        host_material(on, x / HOST_WIDTH, material == 0, 1 << random_below(random, 3));
    } else if (choice == 1) {
        const scree_image image = noise_image(random, pixels, at.y < 50 ? 300 : 9, 8);
        assert_ok(scree_terrain_set_artwork(on->terrain, x < 50 ? (scree_image){0} : image));
    } else if (choice < 4) {
        scree_stamp_def def = scree_stamp_def_default();
        def.image = noise_image(random, pixels, 30, 8);
        def.mode = SCREE_FILL;
        def.paints = true;
        def.pose = (scree_pose){host_point(on, at.x, at.y), x};
        def.scale = on->texel;
        assert_ok(scree_terrain_stamp(on->terrain, &def));
    } else {
        scree_brush_def brush = host_stroke(on, choice % 3, at, at, 4 * choice);
        brush.material = material;
        assert_ok(scree_terrain_brush(on->terrain, &brush));
    }
}

TEST(followers_stay_equal_through_edits_and_restores) {
    for (int seed = 0; seed < setting("SCREE_SEEDS", HOST_KINDS); seed++) {
        random_stream random = {(uint64_t)seed};
        const host leader = host_open(seed % HOST_KINDS),
                   relay = host_open((seed + 1) % HOST_KINDS);
        const host last = host_open(0), dirty = host_open(1);
        host saved = leader;
        assert_ok(scree_terrain_snapshot(leader.terrain, &saved.terrain));
        uint64_t saved_hash = hash_of(leader.terrain);
        for (int turn = 0; turn < 40; turn++) {
            const uint64_t since = host_revision(&leader), relay_since = host_revision(&relay);
            edit_at_random(&leader, &random);
            if (turn % 7 == 3) {
                scree_terrain_destroy(saved.terrain);
                assert_ok(scree_terrain_snapshot(leader.terrain, &saved.terrain));
                saved_hash = hash_of(leader.terrain);
            } else if (turn % 7 == 6) {
                assert_ok(scree_terrain_restore(leader.terrain, saved.terrain));
                assert_same_state(&leader, &saved);
                assert_int_equal(hash_of(leader.terrain), saved_hash);
            }
            send_changes(turn % 7 == 3 ? &saved : &leader, since, &relay);
            send_changes(&relay, relay_since, &last);
            assert_same_state(&leader, &last);
            edit_at_random(&dirty, &random);
            if (turn % 10 == 9) {
                send_changes(&leader, 0, &dirty);
                assert_same_state(&leader, &dirty);
            }
        }
        const host all[] = {leader, relay, last, dirty, saved};
        for (int i = 0; i < COUNT_OF(all); i++) {
            scree_terrain_destroy(all[i].terrain);
        }
    }
}

TEST(a_blast_and_its_undoing_send_few_bytes_even_beside_a_materials_picture) {
    const host leader = host_open(2), follower = host_open(2);
    random_stream random = {1};
    uint8_t pixels[16 * 16 * 4];
    scree_material_def def = scree_material_def_default();
    def.picture = noise_image(&random, pixels, 16, 16);
    def.friction = 0.3;
    int material = 0;
    assert_ok(scree_terrain_add_material(leader.terrain, &def, &material));
    host_floor(&leader, 60, material);
    send_changes(&leader, 0, &follower);
    assert_near(host_surface(&follower, 9, 9).friction, 0.3, 1e-12);
    scree_terrain *saved;
    assert_ok(scree_terrain_snapshot(leader.terrain, &saved));

    uint64_t since = host_revision(&leader);
    check(send_changes(&leader, since, &follower), <, 32);
    host_disc(&leader, SCREE_BLAST, 100, 50, 25);
    check(send_changes(&leader, since, &follower), <, 2000);
    host_floor(&leader, 70, material);
    assert_ok(scree_terrain_restore(leader.terrain, saved));
    check(send_changes(&leader, since, &follower), <, 500);
    assert_int_equal(hash_of(follower.terrain), hash_of(saved));

    since = host_revision(&follower);
    send_changes(&leader, 0, &follower);
    check(host_revision(&follower), ==, since);
    scree_terrain_destroy(leader.terrain);
    scree_terrain_destroy(follower.terrain);
    scree_terrain_destroy(saved);
}

TEST(every_channel_can_be_written_and_erased_and_counts_in_the_hash) {
    const int channels[] = {SCREE_CHANNEL_DENSITY,       SCREE_CHANNEL_WALL,
                            SCREE_CHANNEL_SCORCH,        SCREE_CHANNEL_ARTWORK_RED,
                            SCREE_CHANNEL_ARTWORK_GREEN, SCREE_CHANNEL_ARTWORK_BLUE,
                            SCREE_CHANNEL_ARTWORK_SHOWS, SCREE_CHANNEL_MATERIAL};
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = host_open(kind);
        const scree_rect area = {3, 0, 1, 2};
        uint8_t old[2], pixels[2 * HOST_WIDTH * 4] = {0};
        assert_refused(scree_terrain_read_channel(on.terrain, SCREE_CHANNEL_MATERIAL, area, old, 1),
                       SCREE_BAD_ARGUMENT, "add the material");
        assert_refused(scree_terrain_write_channel(on.terrain, -1, area, pixels, 1),
                       SCREE_BAD_ARGUMENT, "no channel -1");
        host_material(&on, 1, false, 4);
        assert_ok(scree_terrain_set_artwork(on.terrain, (scree_image){2 * HOST_WIDTH, 1, pixels}));
        const uint64_t hash = hash_of(on.terrain);
        for (int i = 0; i < COUNT_OF(channels); i++) {
            assert_ok(scree_terrain_read_channel(on.terrain, channels[i], area, old, 1));
            assert_ok(
                scree_terrain_write_channel(on.terrain, channels[i], area, (uint8_t[]){7, 9}, 1));
            assert_int_not_equal(hash_of(on.terrain), hash);
            scree_rect all;
            uint8_t *texels = read_all(&on, channels[i], &all);
            require(texels);
            check(texels[(on.up > 0 ? all.height - 2 : 1) * all.width + 3], ==, 9);
            free(texels);
            assert_ok(scree_terrain_write_channel(on.terrain, channels[i], area, old, 1));
            assert_int_equal(hash_of(on.terrain), hash);
        }
        scree_terrain_destroy(on.terrain);
    }
}

static double height_of_shapes(const host *on, scree_collider *collider, cpSpace *space) {
    const scree_vec top = host_point(on, 100, 90), bottom = host_point(on, 100, 5);
    cpSegmentQueryInfo hit;
    assert_ok(scree_collider_require(collider, cpBBNew(top.x - on->texel, fmin(top.y, bottom.y),
                                                       top.x + on->texel, fmax(top.y, bottom.y))));
    assert_ok(scree_collider_update(collider, 0.01));
    require(cpSpaceSegmentQueryFirst(space, cpv(top.x, top.y), cpv(bottom.x, bottom.y), 0,
                                     CP_SHAPE_FILTER_ALL, &hit));
    return host_texels(on, (scree_vec){hit.point.x, hit.point.y}).y;
}

TEST(a_collider_follows_restores_and_applied_changes) {
    const host on = host_open(1);
    scree_collider_def def = scree_collider_def_default();
    scree_collider *collider;
    scree_terrain *saved;
    scree_bytes dug;
    def.terrain = on.terrain;
    def.space = cpSpaceNew();
    assert_ok(scree_collider_create(&def, &collider));
    host_floor(&on, 60, SCREE_NO_MATERIAL);
    assert_ok(scree_terrain_snapshot(on.terrain, &saved));
    host_disc(&on, SCREE_DIG, 100, 60, 20);
    assert_ok(scree_terrain_changes(on.terrain, 0, &dug));
    assert_near(height_of_shapes(&on, collider, def.space), 40, 0.1);
    assert_ok(scree_terrain_restore(on.terrain, saved));
    assert_near(height_of_shapes(&on, collider, def.space), 60, 0.1);
    assert_ok(scree_terrain_apply(on.terrain, dug.data, dug.size));
    assert_near(height_of_shapes(&on, collider, def.space), 40, 0.1);
    scree_bytes_free(&dug);
    scree_collider_destroy(collider);
    cpSpaceFree(def.space);
    scree_terrain_destroy(on.terrain);
    scree_terrain_destroy(saved);
}

/* Gives edited bytes the checksum that terrain/changes.h describes. */
static void seal(uint8_t *bytes, size_t size) {
    const uint64_t checksum = hash_bytes(size - 8, bytes, size - 8);
    for (size_t i = 0; i < 8; i++) {
        bytes[size - 8 + i] = (uint8_t)(checksum >> 8 * i);
    }
}

TEST(damaged_or_unsuitable_changes_are_refused_whole) {
    const host leader = host_open(0), follower = host_open(0);
    const int material = host_material(&leader, 1, false, 1);
    const uint64_t since = host_revision(&leader);
    host_floor(&leader, 30, material);
    scree_bytes bytes;
    assert_ok(scree_terrain_changes(leader.terrain, since, &bytes));
    assert_refused(scree_terrain_apply(follower.terrain, bytes.data, bytes.size), SCREE_BAD_DATA,
                   "were missed");
    scree_bytes_free(&bytes);
    assert_ok(scree_terrain_changes(leader.terrain, 0, &bytes));
    for (size_t i = 0; i < bytes.size; i++) {
        check(scree_terrain_apply(follower.terrain, bytes.data, i).code, ==, SCREE_BAD_DATA);
        bytes.data[i] ^= 16;
        check(scree_terrain_apply(follower.terrain, bytes.data, bytes.size).code, ==,
              SCREE_BAD_DATA);
        bytes.data[i] ^= 16;
    }
    seal(bytes.data, bytes.size - 1);
    assert_refused(scree_terrain_apply(follower.terrain, bytes.data, bytes.size - 1),
                   SCREE_BAD_DATA, "section");
    bytes.data[4]++;
    seal(bytes.data, bytes.size);
    assert_refused(scree_terrain_apply(follower.terrain, bytes.data, bytes.size), SCREE_BAD_DATA,
                   "201x100");
    check(host_revision(&follower), ==, 0);
    scree_bytes_free(&bytes);
    assert_refused(scree_terrain_changes(follower.terrain, 5, &bytes), SCREE_BAD_ARGUMENT,
                   "since is 5");

    uint8_t later[13 + 6 + 8] = {'S', 'C', 'R', 'C', HOST_WIDTH, [8] = HOST_HEIGHT, [13] = 9, 0x80};
    seal(later, sizeof later);
    assert_ok(scree_terrain_apply(follower.terrain, later, sizeof later));
    later[14] = 0x70;
    seal(later, sizeof later);
    assert_refused(scree_terrain_apply(follower.terrain, later, sizeof later), SCREE_BAD_DATA,
                   "newer Scree");
    scree_terrain_destroy(leader.terrain);
    scree_terrain_destroy(follower.terrain);
}

/* The file holds ground 20 texels deep over 5 of slippery bedrock, a crater of radius 6 at
 * (33, 18), and a block at (60, 30) whose red is 200. */
TEST(a_stored_state_is_still_read) {
    scree_terrain_def def = scree_terrain_def_default();
    def.width = 70;
    def.height = 40;
    def.texel_size = 1;
    host on = {NULL, 1, 1};
    const host other = host_open(0);
    blob file;
    assert_ok(scree_terrain_create(&def, &on.terrain));
    assert_ok(file_read(SCREE_SOURCE "/tests/fuzz/seeds/changes/whole", 1 << 20, &file));
    assert_ok(scree_terrain_apply(on.terrain, file.data, file.size));
    require(host_is_ground(&on, 10, 19.9) && !host_is_ground(&on, 10, 20.1));
    require(host_is_ground(&on, 33, 11.9) && !host_is_ground(&on, 33, 12.1));
    require(host_surface(&on, 10, 4).bedrock);
    check(host_surface(&on, 10, 3).friction, ==, 0.25);
    check(host_channel(&on, SCREE_CHANNEL_ARTWORK_RED, 60, 30), ==, 200);
    assert_refused(scree_terrain_restore(on.terrain, other.terrain), SCREE_BAD_ARGUMENT, "200x100");
    free(file.data);
    scree_terrain_destroy(on.terrain);
    scree_terrain_destroy(other.terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collider_follows_restores_and_applied_changes),
        cmocka_unit_test(followers_stay_equal_through_edits_and_restores),
        cmocka_unit_test(a_blast_and_its_undoing_send_few_bytes_even_beside_a_materials_picture),
        cmocka_unit_test(every_channel_can_be_written_and_erased_and_counts_in_the_hash),
        cmocka_unit_test(damaged_or_unsuitable_changes_are_refused_whole),
        cmocka_unit_test(a_stored_state_is_still_read),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
