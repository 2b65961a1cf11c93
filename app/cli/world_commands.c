#include "app/cli/world_commands.h"

#include "app/platform/console.h"
#include "app/save/outline_file.h"
#include "app/save/world_files.h"
#include "terrain/io/rules_file.h"

/* A world file was never guessed at. */
static bool is_sure(const world *opened) {
    return opened->reading.alternative_count == 0;
}

static json_t *describe_alternatives(const image_reading *reading) {
    json_t *list = json_array();
    for (int i = 0; i < reading->alternative_count; i++) {
        if (json_array_append_new(list,
                                  json_string(ground_rule_name(&reading->alternatives[i]).text))) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static void print_text(const char *label, const char *text) {
    if (*text) {
        printf("%-12s%s\n", label, text);
    }
}

static void print_rules(const rules *rules) {
    print_text("title", rules->title);
    print_text("author", rules->author);
    print_text("hint", rules->hint);
    print_text("theme", rules->theme);
    for (play_tool tool = 0; tool < PLAY_TOOLS; tool++) {
        print_text("forbidden", rules_allow(rules, tool) ? "" : play_tool_word(tool));
    }
    if (rules->dig_budget > 0) {
        printf("digging     %.10g square units\n", rules->dig_budget);
    }
    if (rules->shell_budget > 0) {
        printf("shells      %d\n", rules->shell_budget);
    }
    print_text("checkpoints", rules->needs_checkpoints ? "required" : "");
    for (medal each = MEDAL_GOLD; rules_have_medals(rules) && each > MEDAL_NONE; each--) {
        printf("%-12s%.10g s\n", medal_word(each), rules->medal_seconds[each]);
    }
}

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
    const bool art = artwork_is_present(&terrain->artwork);
    const rules *rules = &terrain->layout.rules;
    if (options->json) {
        return console_print_json(json_pack(
            "{si si sf ss sf so sb so sb so}", "width", density->width, "height", density->height,
            "texel_size", terrain->texel_size, "rule", rule, "ground_share", share, "spawn",
            has_room ? json_pack("[ff]", spawn.position.x, spawn.position.y) : json_null(), "sure",
            is_sure(opened), "alternatives", describe_alternatives(&opened->reading), "art", art,
            "rules", rules_are_set(rules) ? rules_file_describe(rules) : json_null()));
    }
    printf("size        %dx%d texels\ntexel size  %g units\nrule        %s\nground      %.1f%%\n",
           density->width, density->height, terrain->texel_size, rule, 100 * share);
    if (has_room) {
        printf("spawn       %.0f, %.0f\n", spawn.position.x, spawn.position.y);
    } else {
        puts("spawn       none");
    }
    printf("art         %s\nsure        %s\n", art ? "yes" : "no", is_sure(opened) ? "yes" : "no");
    for (int i = 0; i < opened->reading.alternative_count; i++) {
        printf("or else     --ground %s\n",
               ground_rule_name(&opened->reading.alternatives[i]).text);
    }
    print_rules(rules);
    return console_flush();
}

scree_status info_run(const options *options) {
    world opened;
    TRY(world_files_open_either(options->session.level, options->session.world,
                                &options->session.import, &opened));
    const scree_status status = describe(&opened, options);
    world_release(&opened);
    return status;
}

scree_status convert_run(const options *options) {
    world opened;
    TRY(world_files_open_either(options->session.level, options->session.world,
                                &options->session.import, &opened));
    const scree_status status =
        outline_file_is_named(options->output)
            ? outline_file_write(opened.terrain, options->output)
            : world_files_write(&opened, options->session.world, options->output);
    world_release(&opened);
    return status;
}
