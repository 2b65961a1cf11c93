#include "app/save/world_files.h"

#include "app/game/preset_worlds.h"
#include "app/platform/console.h"
#include "app/save/output_guard.h"

scree_status world_files_open(const char *path, const import_options *options, world *out) {
    if (!path) {
        return preset_world_default(options, out);
    }
    TRY(world_open(path, options, out));
    if (world_is_from_image(out)) {
        console_say("%s: read with --ground %s; %.1f%% is ground", path, out->rule,
                    100 * terrain_ground_share(out->terrain));
    } else if (options->rule.kind != RULE_AUTO || options->texel_size != 0) {
        console_say("%s: --ground and --texel-size are for images; a world file keeps its own",
                    path);
    }
    return status_ok();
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
