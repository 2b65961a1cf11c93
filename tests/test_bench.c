/* The benchmark's report, through the real program. */
#include "tests/support/maps.h"
#include "tests/support/process.h"

static void check_means_and_comparisons(json_t *scene) {
    double cpu[3], live = 0, copy = 0, frame_mean = 0, terrain_mean = 0, fps = 0;
    check(json_unpack(scene, "{s{sf sf sf} sf sf s{sf} s{sf} sf}", "cpu_ms", "median", &cpu[0],
                      "p99", &cpu[1], "max", &cpu[2], "live_ms", &live, "copy_ms", &copy,
                      "frame_ms", "mean", &frame_mean, "terrain_ms", "mean", &terrain_mean, "fps",
                      &fps),
          ==, 0);
    check(cpu[0], >, 0);
    check(cpu[0], <=, cpu[1]);
    check(cpu[1], <=, cpu[2]);
    check(live, >, 0);
    check(copy, >, 0);
    check(terrain_mean, <=, frame_mean);
    assert_near(fps * frame_mean, 1000, 20);
}

TEST(the_bench_reports_every_scene_and_baseline_on_any_world) {
    write_map("dot.png", map_create(1, 1, 32, map_flat));
    const char *const worlds[] = {"", "dot.png"};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        const outcome result =
            shell_ok("scree %s --bench --frames 3 --resolution 160x90 --json", worlds[i]);
        json_t *report = output_line(&result, 0);
        const json_t *scenes = json_object_get(report, "scenes");
        check(json_array_size(scenes), ==, 10);
        check(output_number(&result, 0, "width"), ==, 160);
        for (size_t j = 0; j < json_array_size(scenes); j++) {
            int frames = 0;
            double ms[7];
            check(json_unpack(json_array_get(scenes, j), "{si s{sf sf} s{sf} sf sf sf sf}",
                              "frames", &frames, "frame_ms", "median", &ms[0], "max", &ms[1],
                              "terrain_ms", "median", &ms[2], "classic_ms", &ms[3], "multipass_ms",
                              &ms[4], "one_lookup_ms", &ms[5], "fps", &ms[6]),
                  ==, 0);
            check(frames, ==, 3);
            check(ms[2], >, 0);
            check(ms[2], <=, ms[0]);
            check(ms[0], <=, ms[1]);
            check(ms[3] * ms[4] * ms[5] * ms[6], >, 0);
            check_means_and_comparisons(json_array_get(scenes, j));
        }
        check(json_number_value(
                  json_object_get(json_object_get(report, "physics"), "ticks_per_second")),
              >, 0);
        double blasts = 0, bytes = 0;
        check(json_unpack(report, "{s{sf sf}}", "library", "blasts_per_second", &blasts,
                          "bytes_per_blast", &bytes),
              ==, 0);
        check(blasts, >, 0);
        /* A blast changes three channels in at most 4 by 4 chunks of 1,024 texels. */
        assert_between(bytes, 100, 3 * 16 * 1024);
        json_decref(report);
    }
    const outcome table =
        shell_ok("scree --bench --scene dig --frames 1 --resolution 160x90 --live");
    assert_contains(table.out, "\ndig ");
    assert_contains(table.out, "\nThe dig scene runs at ");
    assert_null(strchr(table.err, '\r'));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_bench_reports_every_scene_and_baseline_on_any_world),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
