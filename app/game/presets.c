#include "app/game/presets.h"

#include "app/data/data.h"
#include "terrain/io/layer_file.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

const preset presets[] = {
    {"rock", LAYER_MATERIAL, .friction = 1.1},
    {"sand", LAYER_MATERIAL, .friction = 0.6},
    {"ice", LAYER_MATERIAL, .friction = 0.12},
    {"bedrock", LAYER_MATERIAL, .friction = 1, .bedrock = true},
    {"moss", LAYER_MATERIAL, .friction = 0.9},
    {"grass", LAYER_DECORATION, .size = 30, .sway = 1},
    {"crystals", LAYER_DECORATION, .size = 44},
    {"stones", LAYER_DECORATION, .size = 20},
    {0},
};

static const preset from_a_file = {.friction = 1, .size = 40, .sway = 0.4};
static const char *const map_suffixes[ART_MAPS] = {"", "_normal", "_specular"};

scree_status presets_read_art(const char *path, art_file **made) {
    blob file;
    TRY(file_read(path, LAYER_ART_LIMIT, &file));
    const scree_status status = layer_art_from_bytes(file.data, file.size, made);
    free(file.data);
    return status_about(path, status);
}

static scree_status load_built_in_art(const preset *chosen, layer *out) {
    for (int map = 0; map < ART_MAPS; map++) {
        char path[96];
        snprintf(path, sizeof path, "%s/%s%s.png",
                 chosen->kind == LAYER_MATERIAL ? "materials" : "decorations", chosen->name,
                 map_suffixes[map]);
        const embedded_file *file = data_find(path);
        if (file && !(out->art[map] = art_file_create(file->begin, embedded_size(file)))) {
            return status_no_memory();
        }
    }
    layer_set_name(out, chosen->name);
    return status_ok();
}

static scree_status load_users_art(const char *path, layer *out) {
    const char *dot = strrchr(file_name_of(path), '.');
    const int stem = dot ? (int)(dot - path) : (int)strlen(path);
    char sibling[FILE_PATH_MAX];
    for (int map = 0; map < ART_MAPS; map++) {
        snprintf(sibling, sizeof sibling, "%.*s%s%s", stem, path, map_suffixes[map], path + stem);
        if (map == ART_DIFFUSE || access(sibling, F_OK) == 0) {
            TRY(presets_read_art(sibling, &out->art[map]));
        }
    }
    snprintf(sibling, sizeof sibling, "%.*s", stem, path);
    layer_set_name(out, file_name_of(sibling));
    return status_ok();
}

scree_status presets_make_layer(layer_kind kind, const char *name, layer *out) {
    const preset *chosen = presets;
    while (chosen->name && (chosen->kind != kind || strcasecmp(chosen->name, name) != 0)) {
        chosen++;
    }
    chosen = chosen->name ? chosen : &from_a_file;
    *out = (layer){.detail = 1, .tint = 0xFFFFFF};
    if (kind == LAYER_MATERIAL) {
        out->friction = chosen->friction;
        out->bedrock = chosen->bedrock;
    } else {
        out->size = chosen->size;
        out->sway = chosen->sway;
    }
    return chosen->name ? load_built_in_art(chosen, out) : load_users_art(name, out);
}

/* A preset is in the level if the level has a mask for it. */
static scree_status add_level_layers(scree_terrain *terrain) {
    for (const preset *each = presets; each->name; each++) {
        char path[96];
        snprintf(path, sizeof path, "level/%s.png", each->name);
        const embedded_file *mask = data_find(path);
        if (mask) {
            layer_stack *stack = &terrain->layout.stacks[each->kind];
            layer *added = &stack->items[stack->count++];
            TRY(presets_make_layer(each->kind, each->name, added));
            added->seed = each->kind == LAYER_DECORATION ? stack->count : 0;
            TRY(terrain_create_mask(terrain, added->detail, &added->mask));
            TRY(import_grid(mask->begin, embedded_size(mask), terrain, added->mask));
        }
    }
    return status_ok();
}

scree_status presets_default_level(const import_options *options, world *out) {
    const embedded_file *level = data_find("level/density.png");
    TRY(world_decode(level->begin, embedded_size(level), options, out));
    /* Read by another rule it is another landscape, which the masks would not fit. */
    const scree_status status =
        strcmp(out->rule, "light") == 0 ? add_level_layers(out->terrain) : status_ok();
    if (status.code) {
        world_release(out);
    }
    return status;
}
