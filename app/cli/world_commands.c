#include "app/cli/world_commands.h"

#include "app/game/game.h"
#include "app/platform/console.h"
#include "app/save/world_files.h"

static scree_status describe(const world *opened, const options *options) {
    hull outline;
    pose spawn;
    TRY(game_trace_outline(&outline));
    const bool has_room = game_find_spawn(opened, &outline, &spawn);
    if (!has_room) {
        console_say("%s: there is no room for the buggy", options->session.world);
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

scree_status info_run(const options *options) {
    world opened;
    TRY(world_files_open(options->session.world, &options->session.import, &opened));
    const scree_status status = describe(&opened, options);
    world_release(&opened);
    return status;
}

scree_status convert_run(const options *options) {
    world opened;
    TRY(world_files_open(options->session.world, &options->session.import, &opened));
    const scree_status status = world_files_write(&opened, options->session.world, options->output);
    world_release(&opened);
    return status;
}
