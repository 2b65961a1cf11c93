/* Loose ground through the public interface, in each kind of host's units. */
#include "tests/support/host.h"

#include <scree/flow.h>

static int add_loose(const host *on, double repose) {
    scree_material_def def = scree_material_def_default();
    def.repose = repose;
    int material = -1;
    assert_ok(scree_terrain_add_material(on->terrain, &def, &material));
    return material;
}

static host open_and_pour(int kind) {
    const host on = host_open(kind);
    host_floor(&on, 20, SCREE_NO_MATERIAL);
    assert_ok(
        scree_flow_pour(on.terrain, add_loose(&on, 30), host_point(&on, 100, 50), 8 * on.texel));
    return on;
}

static void settle(const host *on) {
    bool moving = true;
    for (int frame = 0; moving; frame++) {
        assert_ok(scree_flow_step(on->terrain, 1.0 / 60, &moving));
        check(frame, <, 120 * 60);
    }
}

TEST(a_poured_disc_falls_down_the_screen_and_rests_as_a_cone) {
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = open_and_pour(kind);
        require(host_is_ground(&on, 100, 50));
        settle(&on);
        const double slope = tan(radians(30)), peak = 20 + sqrt(PI * 8 * 8 * slope);
        for (int x = 4; x <= 14; x += 5) {
            require(host_is_ground(&on, 100 + x, peak - slope * x - 0.4));
            require(!host_is_ground(&on, 100 - x, peak - slope * x + 0.4));
        }
        check(host_surface(&on, 100, 25).material, ==, 0);
        const uint64_t revision = host_revision(&on);
        assert_ok(scree_flow_step(on.terrain, 1, NULL));
        check(host_revision(&on), ==, revision);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(changes_taken_in_mid_pour_go_on_alike_in_another_terrain) {
    const host sender = open_and_pour(0), receiver = host_open(0);
    assert_ok(scree_flow_step(sender.terrain, 0.5, NULL));
    scree_bytes bytes;
    assert_ok(scree_terrain_changes(sender.terrain, 0, &bytes));
    assert_ok(scree_terrain_apply(receiver.terrain, bytes.data, bytes.size));
    scree_bytes_free(&bytes);
    int in_the_air = 0;
    for (int y = 20; y < 42; y++) {
        in_the_air += host_channel(&receiver, SCREE_CHANNEL_FALLING, 100, y);
    }
    check(in_the_air, >, 0);
    settle(&sender);
    settle(&receiver);
    uint64_t sent = 0, received = 1;
    assert_ok(scree_terrain_hash(sender.terrain, &sent));
    assert_ok(scree_terrain_hash(receiver.terrain, &received));
    require(sent == received);
    scree_terrain_destroy(sender.terrain);
    scree_terrain_destroy(receiver.terrain);
}

/* The short step is too short for loose ground to move, so both lists hold the same parcels. */
TEST(the_listed_parcels_hold_what_is_in_the_air_and_fall_at_their_speed) {
    enum { ROOM = 1024 };
    static scree_parcel before[ROOM], after[ROOM];
    for (int kind = 0; kind < HOST_KINDS; kind++) {
        const host on = open_and_pour(kind);
        int count = -1, in_the_air = 0;
        assert_ok(scree_flow_list_falling(on.terrain, before, ROOM, &count));
        check(count, ==, 0);
        assert_ok(scree_flow_step(on.terrain, 0.2, NULL));
        assert_ok(scree_flow_list_falling(on.terrain, before, 3, &count));
        check(count, ==, 3);
        assert_ok(scree_flow_list_falling(on.terrain, before, ROOM, &count));
        assert_ok(scree_flow_step(on.terrain, 0.01, NULL));
        assert_ok(scree_flow_list_falling(on.terrain, after, ROOM, &count));
        double area = 0;
        for (int i = 0; i < count; i++) {
            const vec at = host_texels(&on, before[i].position);
            assert_near(at.x, 100, 10);
            assert_near(at.y, 39, 20);
            assert_near(at.y - host_texels(&on, after[i].position).y,
                        0.01 * (before[i].speed + after[i].speed) / 2 / on.texel, 1e-6);
            area += before[i].area / (on.texel * on.texel);
        }
        for (int y = 0; y < HOST_HEIGHT; y++) {
            for (int x = 0; x < HOST_WIDTH; x++) {
                in_the_air += host_channel(&on, SCREE_CHANNEL_FALLING, x, y + 0.5);
            }
        }
        assert_near(area, in_the_air / 255.0, 1e-6);
        scree_terrain_destroy(on.terrain);
    }
}

TEST(a_wrong_angle_material_or_time_is_refused) {
    const host on = host_open(0);
    scree_material_def def = scree_material_def_default();
    def.repose = 80;
    int material = -1;
    assert_refused(scree_terrain_add_material(on.terrain, &def, &material), SCREE_BAD_ARGUMENT,
                   "repose");
    assert_refused(scree_flow_pour(on.terrain, add_loose(&on, 0), host_point(&on, 9, 9), 50),
                   SCREE_BAD_ARGUMENT, "no loose material");
    assert_refused(scree_flow_step(on.terrain, NAN, NULL), SCREE_BAD_ARGUMENT, "seconds");
    scree_terrain_destroy(on.terrain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poured_disc_falls_down_the_screen_and_rests_as_a_cone),
        cmocka_unit_test(changes_taken_in_mid_pour_go_on_alike_in_another_terrain),
        cmocka_unit_test(the_listed_parcels_hold_what_is_in_the_air_and_fall_at_their_speed),
        cmocka_unit_test(a_wrong_angle_material_or_time_is_refused),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
