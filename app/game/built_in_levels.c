#include "app/game/built_in_levels.h"

#include "app/game/game.h"
#include "app/game/preset_worlds.h"
#include "base/text.h"
#include "data/built_in.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const built_in_level built_in_levels[] = {
    {"ramp", "A Leg Up"},   {"wall", "Under the Wall"},  {"pillar", "Timber!"},
    {"ice", "Cold Feet"},   {"lake", "Pull the Plug"},   {"leap", "Small Steps"},
    {"slope", "Landslide"}, {"cave", "Lights Out"},      {"keystone", "Keystones"},
    {"tower", "Going Up"},  {"loop", "Head Over Heels"}, {"summit", "The Summit"},
};

const int built_in_level_count = COUNT_OF(built_in_levels);

scree_status built_in_level_find(const char *name, const built_in_level **found) {
    char names[256] = "";
    for (int i = 0; i < built_in_level_count; i++) {
        if (text_is_alike(name, built_in_levels[i].name)) {
            *found = &built_in_levels[i];
            return status_ok();
        }
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", built_in_levels[i].name);
    }
    return status_fail(SCREE_BAD_ARGUMENT, "the level must be one of %s, not '%s'", names, name);
}

const built_in_level *built_in_level_after(const built_in_level *level) {
    return level + 1 < built_in_levels + built_in_level_count ? level + 1 : NULL;
}

static const char *script_of(const built_in_level *level, const char *ending) {
    char path[96];
    snprintf(path, sizeof path, "levels/%s%s", level->name, ending);
    const embedded_file *file = built_in_find(path);
    assert(file);
    return (const char *)file->begin;
}

const char *built_in_level_solution(const built_in_level *level) {
    return script_of(level, ".solution.txt");
}

/* A level's script starts with `new`. Until then there is no game. */
typedef struct workshop {
    world world;
    game *game;
} workshop;

static scree_status run_line(workshop *shop, char *line) {
    command command;
    TRY(command_parse(line, &command));
    if (command.verb == VERB_NONE) {
        return status_ok();
    }
    assert((command.verb == VERB_NEW) == !shop->game);
    if (command.verb == VERB_NEW) {
        TRY(preset_world_blank(NULL, (int)command.values[0], (int)command.values[1], &shop->world));
        return game_create(&shop->world, &shop->game);
    }
    if (command.verb != VERB_WAIT) {
        return game_apply(shop->game, &command);
    }
    for (int i = 0; i < (int)command.values[0]; i++) {
        TRY(game_tick(shop->game));
    }
    return status_ok();
}

/* This cuts the script into its lines. */
static scree_status run_script(workshop *shop, char *script, const char *name) {
    for (int number = 1; *script; number++) {
        char *line = script;
        script += strcspn(script, "\n");
        script += *script != '\0';
        line[strcspn(line, "\r\n")] = '\0';
        const scree_status status = run_line(shop, line);
        if (status.code) {
            return status_fail(status.code, "the level %s, line %d: %s", name, number,
                               status.message);
        }
    }
    return status_ok();
}

scree_status built_in_level_build(const built_in_level *level, world *out) {
    const char *text = script_of(level, ".txt");
    char *script = malloc(strlen(text) + 1);
    if (!script) {
        return status_no_memory();
    }
    memcpy(script, text, strlen(text) + 1);
    workshop shop = {0};
    scree_status status = run_script(&shop, script, level->name);
    status = status.code ? status : game_snapshot_course(shop.game, out);
    game_destroy(shop.game);
    world_release(&shop.world);
    free(script);
    return status;
}
