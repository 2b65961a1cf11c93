#include "app/cli/levels_command.h"

#include "app/platform/console.h"

static json_t *describe_levels(void) {
    json_t *list = json_array();
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        if (json_array_append_new(list,
                                  json_pack("{ss ss}", "name", each->name, "title", each->title))) {
            json_decref(list);
            return NULL;
        }
    }
    return json_pack("{so}", "levels", list);
}

scree_status levels_run(const options *options) {
    if (options->solved) {
        fputs(built_in_level_solution(options->solved), stdout);
        return console_flush();
    }
    if (options->json) {
        return console_print_json(describe_levels());
    }
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        printf("%-10s %s\n", each->name, each->title);
    }
    return console_flush();
}
