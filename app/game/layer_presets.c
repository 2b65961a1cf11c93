#include "app/game/layer_presets.h"

#include "base/array.h"
#include "base/os/file.h"
#include "base/text.h"
#include "data/built_in.h"
#include "terrain/io/layer_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const preset presets[] = {
    {"rock", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"sand", .kind = LAYER_MATERIAL, .friction = 0.6},
    {"ice", .kind = LAYER_MATERIAL, .friction = 0.12},
    {"bedrock", .kind = LAYER_MATERIAL, .friction = 1, .bedrock = true},
    {"moss", .kind = LAYER_MATERIAL, .friction = 0.9},
    {"facade", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"facade-brick", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"facade-glass", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"facade-deco", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"masonry", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"steel", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"girders", .kind = LAYER_MATERIAL, .friction = 1.1},
    {"scree", .kind = LAYER_MATERIAL, .friction = 0.9, .repose = LAYER_USUAL_REPOSE},
    {"grass", .kind = LAYER_DECORATION, .size = 30, .sway = 1},
    {"crystals", .kind = LAYER_DECORATION, .size = 44},
    {"stones", .kind = LAYER_DECORATION, .size = 20},
    {"tanks", .kind = LAYER_DECORATION, .size = 130},
    {"aerials", .kind = LAYER_DECORATION, .size = 110},
    {"vents", .kind = LAYER_DECORATION, .size = 40},
    {"lanterns", .kind = LAYER_DECORATION, .size = 130},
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
                   .repose = model->repose,
                   .size = model->size,
                   .sway = model->sway};
}

/* Smooth pictures are JPEGs, and those with few colours or with alpha are PNGs. */
static const embedded_file *find_built_in_art(const preset *chosen, int map) {
    static const char *const extensions[] = {"jpg", "png"};
    const embedded_file *file = NULL;
    for (int i = 0; i < COUNT_OF(extensions) && !file; i++) {
        char path[96];
        snprintf(path, sizeof path, "%s/%s%s.%s",
                 chosen->kind == LAYER_MATERIAL ? "materials" : "decorations", chosen->name,
                 map_suffixes[map], extensions[i]);
        file = built_in_find(path);
    }
    return file;
}

static scree_status make_built_in(const preset *chosen, layer *out) {
    *out = layer_like(chosen);
    for (int map = 0; map < ART_MAPS; map++) {
        const embedded_file *file = find_built_in_art(chosen, map);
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
        if (map == ART_DIFFUSE || file_exists(sibling)) {
            TRY(presets_read_art(sibling, &out->art[map]));
        }
    }
    snprintf(sibling, sizeof sibling, "%.*s", stem, path);
    layer_set_name(out, file_name_of(sibling));
    return status_ok();
}

/* A name that is no file may be a misspelt preset, so the message lists those. */
static scree_status suggest_presets(layer_kind kind, scree_status failure) {
    char names[128] = "";
    for (const preset *each = presets; each->name; each++) {
        if (each->kind == kind) {
            text_append(names, sizeof names, "%s%s", *names ? "|" : "", each->name);
        }
    }
    return status_fail(failure.code, "%s; expected a picture or one of %s", failure.message, names);
}

scree_status presets_make_layer(layer_kind kind, const char *name, layer *out) {
    for (const preset *each = presets; each->name; each++) {
        if (each->kind == kind && text_is_alike(each->name, name)) {
            return make_built_in(each, out);
        }
    }
    *out = layer_like(&from_a_file[kind]);
    const scree_status status = load_users_art(name, out);
    return status.code && !file_exists(name) ? suggest_presets(kind, status) : status;
}
