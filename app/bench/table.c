#include "app/bench/table.h"

#include "app/platform/console.h"

#include <stdio.h>
#include <string.h>

static double number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static double figure(const json_t *scene, const char *spread, const char *key) {
    return number(json_object_get(scene, spread), key);
}

static double lead_over_classic(const json_t *scene) {
    return number(scene, "classic_ms") / figure(scene, "terrain_ms", "median");
}

static void print_scenes(const json_t *scenes) {
    printf("\n%16s %-14s| %-21s| %-14s| %s\n", "|", "frame ms", "terrain ms", "CPU ms",
           "for comparison, median ms");
    printf("%-8s %5s | %6s %6s | %6s %6s %6s | %6s %6s | %5s %7s %9s %6s %5s | %s\n", "scene",
           "fps", "median", "worst", "median", "mean", "worst", "median", "worst", "live",
           "classic", "multipass", "lookup", "copy", "vs classic");
    for (size_t i = 0; i < json_array_size(scenes); i++) {
        const json_t *scene = json_array_get(scenes, i);
        printf("%-8s %5.0f | %6.2f %6.2f |", json_string_value(json_object_get(scene, "name")),
               number(scene, "fps"), figure(scene, "frame_ms", "median"),
               figure(scene, "frame_ms", "max"));
        printf(" %6.2f %6.2f %6.2f | %6.2f %6.2f |", figure(scene, "terrain_ms", "median"),
               figure(scene, "terrain_ms", "mean"), figure(scene, "terrain_ms", "max"),
               figure(scene, "cpu_ms", "median"), figure(scene, "cpu_ms", "max"));
        printf(" %5.2f %7.2f %9.2f %6.2f %5.2f | %9.2fx\n", number(scene, "live_ms"),
               number(scene, "classic_ms"), number(scene, "multipass_ms"),
               number(scene, "one_lookup_ms"), number(scene, "copy_ms"), lead_over_classic(scene));
    }
}

/* Speaks of ordinary driving if that was measured, and otherwise of the one scene that was. */
static void print_verdict(const json_t *scenes) {
    const json_t *chosen = json_array_get(scenes, 0);
    for (size_t i = 0; i < json_array_size(scenes); i++) {
        const json_t *scene = json_array_get(scenes, i);
        if (strcmp(json_string_value(json_object_get(scene, "name")), "drive") == 0) {
            chosen = scene;
        }
    }
    if (chosen) {
        printf(
            "\nThe %s scene runs at %.0f frames a second here, and its ground is drawn %.1f times "
            "as fast as by an ordinary terrain shader.\n",
            json_string_value(json_object_get(chosen, "name")), number(chosen, "fps"),
            lead_over_classic(chosen));
    }
}

static void print_scale(const json_t *worlds) {
    printf("\n%-11s %9s %9s %15s %8s\n", "world", "frame ms", "load ms", "bytes per texel",
           "GPU MiB");
    for (size_t i = 0; i < json_array_size(worlds); i++) {
        const json_t *world = json_array_get(worlds, i);
        printf("%6.0fx%-4.0f %9.2f %9.1f %15.3f %8.1f\n", number(world, "width"),
               number(world, "height"), number(world, "frame_ms"), number(world, "load_ms"),
               number(world, "bytes_per_texel"), number(world, "gpu_bytes") / (1 << 20));
    }
}

scree_status bench_print_table(const json_t *results) {
    printf("%s, %.0fx%.0f, %s\n", json_string_value(json_object_get(results, "gl_renderer")),
           number(results, "width"), number(results, "height"),
           json_is_true(json_object_get(results, "headless")) ? "headless" : "in a window");
    if (json_array_size(json_object_get(results, "scenes")) > 0) {
        print_scenes(json_object_get(results, "scenes"));
    }
    const json_t *physics = json_object_get(results, "physics");
    if (physics) {
        printf(
            "\nphysics  %.0f ticks per second, and %.0f with no water; %.0f us to retrace a tile\n",
            number(physics, "ticks_per_second"), number(physics, "dry_ticks_per_second"),
            number(physics, "retrace_us"));
    }
    const json_t *library = json_object_get(results, "library");
    if (library) {
        printf("%slibrary  %.0f blasts per second, traced and drawn; %.0f bytes to send one\n",
               physics ? "" : "\n", number(library, "blasts_per_second"),
               number(library, "bytes_per_blast"));
    }
    if (json_object_get(results, "scale")) {
        print_scale(json_object_get(results, "scale"));
    }
    const json_t *kinds = json_object_get(results, "generate");
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        const json_t *kind = json_array_get(kinds, i);
        printf("generate %-8s %6.1f ms; %7.1f ms for 16 times the area\n",
               json_string_value(json_object_get(kind, "kind")), number(kind, "default_ms"),
               number(kind, "area_16x_ms"));
    }
    const json_t *worlds = json_object_get(results, "analyze");
    for (size_t i = 0; i < json_array_size(worlds); i++) {
        const json_t *world = json_array_get(worlds, i);
        printf("analyze  %-8s %9.0f texels %7.1f ms\n",
               json_string_value(json_object_get(world, "world")), number(world, "texels"),
               number(world, "ms"));
    }
    print_verdict(json_object_get(results, "scenes"));
    return console_flush();
}
