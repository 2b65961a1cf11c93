#include "app/save/world_files.h"

#include "app/game/game.h"
#include "app/game/presets.h"
#include "app/platform/console.h"

scree_status world_files_open(const char *path, const import_options *options, world *out) {
    if (!path) {
        return presets_default_level(options, out);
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
    return world_save(source, path);
}

static scree_status describe(const world *opened, const options *options) {
    hull outline;
    pose spawn;
    TRY(game_trace_outline(&outline));
    const bool has_room = game_find_spawn(opened, &outline, &spawn);
    if (!has_room) {
        console_say("%s: there is no room for the buggy", options->world);
    }
    const scree_terrain *terrain = opened->terrain;
    const grid *density = terrain->density;
    const char *rule = world_is_from_image(opened) ? opened->rule : "scree";
    const double share = terrain_ground_share(terrain);
    if (options->json) {
        return console_print_json(json_pack(
            "{si si sf ss sf so}", "width", density->width, "height", density->height, "texel_size",
            terrain->texel_size, "rule", rule, "ground_share", share, "spawn",
            has_room ? json_pack("[ff]", spawn.position.x, spawn.position.y) : json_null()));
    }
    printf("size        %dx%d texels\ntexel size  %g units\nrule        %s\nground      %.1f%%\n",
           density->width, density->height, terrain->texel_size, rule, 100 * share);
    if (has_room) {
        printf("spawn       %.0f, %.0f\n", spawn.position.x, spawn.position.y);
    } else {
        puts("spawn       none");
    }
    return console_flush();
}

scree_status files_info(const options *options) {
    world opened;
    TRY(world_files_open(options->world, &options->import, &opened));
    const scree_status status = describe(&opened, options);
    world_release(&opened);
    return status;
}

scree_status files_convert(const options *options) {
    world opened;
    TRY(world_files_open(options->world, &options->import, &opened));
    const scree_status status = world_files_write(&opened, options->world, options->output);
    world_release(&opened);
    return status;
}
