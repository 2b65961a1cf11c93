#include "app/save/world_files.h"

#include "app/game/preset_worlds.h"
#include "app/platform/console.h"
#include "app/save/output_guard.h"

static void report_reading(const char *path, const import_options *options, const world *opened) {
    const image_reading *reading = &opened->reading;
    const double percent = 100 * terrain_ground_share(opened->terrain);
    if (reading->sure) {
        console_say("%s: read with --ground %s; %.1f%% is ground", path, opened->rule, percent);
    } else {
        console_say("%s: read with --ground %s; %.1f%% is ground. That is a guess; if it is wrong, "
                    "try --ground %s",
                    path, opened->rule, percent, ground_rule_name(&reading->alternatives[0]).text);
    }
    if (options->art == ART_ON && !reading->art) {
        console_say("%s: --art on is ignored, as a height map is seen from above", path);
    }
}

scree_status world_files_open(const char *path, const import_options *options, world *out) {
    if (!path) {
        return preset_world_default(options, out);
    }
    TRY(world_open(path, options, out));
    if (world_is_from_image(out)) {
        report_reading(path, options, out);
        return status_ok();
    }
    if (options->rule.kind != RULE_AUTO || options->texel_size != 0 || options->fit == FIT_ALWAYS) {
        console_say("%s: --ground and --texel-size are for images; a world file keeps its own",
                    path);
    }
    if (options->art != ART_IF_PAINTED) {
        console_say("%s: --art is for images; a world file keeps its own artwork", path);
    }
    return status_ok();
}

scree_status world_files_open_either(const built_in_level *level, const char *path,
                                     const import_options *options, world *out) {
    return level ? built_in_level_build(level, out) : world_files_open(path, options, out);
}

scree_status world_files_write(const world *source, const char *opened_from, const char *path) {
    TRY(world_check_name(path));
    if (world_is_from_image(source) && file_is_same(opened_from, path)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "%s: the world was opened from this image, which is never overwritten; "
                           "choose another name",
                           path);
    }
    TRY(output_guard_world(path));
    return world_save(source, path);
}
