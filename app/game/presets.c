#include "app/game/presets.h"

#include "base/array.h"
#include "data/built_in.h"
#include "terrain/field.h"
#include "terrain/io/layer_file.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

const preset presets[] = {
    {"rock", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"sand", .kind = LAYER_MATERIAL, .friction = 0.6},
    {"ice", .kind = LAYER_MATERIAL, .friction = 0.12},
    {"bedrock", .kind = LAYER_MATERIAL, .friction = 1, .bedrock = true},
    {"moss", .kind = LAYER_MATERIAL, .friction = 0.9},
    {"facade", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"grass", .kind = LAYER_DECORATION, .size = 30, .sway = 1},
    {"crystals", .kind = LAYER_DECORATION, .size = 44},
    {"stones", .kind = LAYER_DECORATION, .size = 20},
    {0},
};

static const preset from_a_file[LAYER_KINDS] = {
    [LAYER_MATERIAL] = {.friction = 1}, [LAYER_DECORATION] = {.size = 40, .sway = 0.4}};
static const char *const map_suffixes[ART_MAPS] = {"", "_normal", "_specular"};

scree_status presets_read_art(const char *path, art_file **made) {
    blob file;
    TRY(file_read(path, LAYER_ART_LIMIT, &file));
    const scree_status status = layer_art_from_bytes(file.data, file.size, made);
    free(file.data);
    return status_about(path, status);
}

static layer layer_like(const preset *model) {
    return (layer){.detail = 1,
                   .tint = 0xFFFFFF,
                   .friction = model->friction,
                   .bedrock = model->bedrock,
                   .size = model->size,
                   .sway = model->sway};
}

static scree_status make_built_in(const preset *chosen, layer *out) {
    *out = layer_like(chosen);
    for (int map = 0; map < ART_MAPS; map++) {
        char path[96];
        snprintf(path, sizeof path, "%s/%s%s.png",
                 chosen->kind == LAYER_MATERIAL ? "materials" : "decorations", chosen->name,
                 map_suffixes[map]);
        const embedded_file *file = built_in_find(path);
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
    for (const preset *each = presets; each->name; each++) {
        if (each->kind == kind && strcasecmp(each->name, name) == 0) {
            return make_built_in(each, out);
        }
    }
    *out = layer_like(&from_a_file[kind]);
    return load_users_art(name, out);
}

/* A preset is in the level if the level has a mask for it. */
static scree_status add_level_layers(scree_terrain *terrain) {
    for (const preset *each = presets; each->name; each++) {
        char path[96];
        snprintf(path, sizeof path, "level/%s.png", each->name);
        const embedded_file *mask = built_in_find(path);
        if (mask) {
            layer_stack *stack = &terrain->layout.stacks[each->kind];
            layer *added = &stack->items[stack->count++];
            TRY(make_built_in(each, added));
            added->seed = each->kind == LAYER_DECORATION ? stack->count : 0;
            TRY(terrain_create_mask(terrain, added->detail, &added->mask));
            TRY(import_grid(mask->begin, embedded_size(mask), terrain, added->mask));
        }
    }
    return status_ok();
}

static vec on_road(const scree_terrain *terrain, vec texel) {
    const vec above = vec_scale(texel, terrain->texel_size);
    return field_raycast(terrain, above, (vec){above.x, 0}).point;
}

static scree_status dress_level(scree_terrain *terrain) {
    /* In texels, a little over the road of data/sources/level.py. The last is the finish. */
    static const vec flags[] = {{214, 149},  {490, 145},  {860, 163},
                                {1200, 170}, {1570, 149}, {1966, 161}};
    course *course = &terrain->layout.course;
    for (int i = 0; i < COUNT_OF(flags) - 1; i++) {
        course->checkpoints[course->checkpoint_count++] = on_road(terrain, flags[i]);
    }
    course->has_finish = true;
    course->finish = on_road(terrain, flags[COUNT_OF(flags) - 1]);
    return add_level_layers(terrain);
}

scree_status presets_default_level(const import_options *options, world *out) {
    const embedded_file *level = built_in_find("level/density.png");
    TRY(world_decode(level->begin, embedded_size(level), options, out));
    /* Read by another rule it is another landscape, which the masks would not fit. */
    const scree_status status =
        strcmp(out->rule, "light") == 0 ? dress_level(out->terrain) : status_ok();
    if (status.code) {
        world_release(out);
    }
    return status;
}

scree_status presets_generate(const recipe *recipe, world *out) {
    *out = (world){0};
    return generate(recipe, &(gen_hooks){.make_layer = presets_make_layer}, &out->terrain);
}
