/* files.c: opens and saves a host's terrain with the code that the sandbox uses. */
#include "base/array.h"
#include "library/arguments.h"
#include "library/world/material_art.h"
#include "library/world/same_build.h"
#include "terrain/io/world.h"
#include "terrain/io/world_file.h"

#include <scree/world.h>
#include <stdlib.h>

#define FIRST_WORLD_DEF SIZE_THROUGH(scree_world_def, top_edge)

struct scree_world_extras {
    world rest; /* It has no terrain. */
};

static scree_status read_options(const scree_world_def *def, import_options *out) {
    static const art_choice choices[] = {[SCREE_ARTWORK_IF_PAINTED] = ART_IF_PAINTED,
                                         [SCREE_ARTWORK_ALWAYS] = ART_ON,
                                         [SCREE_ARTWORK_NEVER] = ART_OFF};
    if (!def->path == !def->bytes) {
        return status_fail(SCREE_BAD_ARGUMENT, "give either a path or bytes");
    }
    TRY(argument_check_number("artwork", def->artwork, 0, COUNT_OF(choices) - 1));
    *out = (import_options){.art = choices[def->artwork]};
    if (def->ground && !ground_rule_parse(def->ground, &out->rule)) {
        return status_fail(SCREE_BAD_ARGUMENT, "ground must be " RULE_WORDS ", not '%s'",
                           def->ground);
    }
    return def->texel_size == 0 ? status_ok()
                                : argument_texel_size(def->texel_size, &out->texel_size);
}

scree_status scree_world_open(const scree_world_def *def, scree_terrain **made,
                              scree_world_extras **extras) {
    if (extras) {
        *extras = NULL;
    }
    NEED(made);
    *made = NULL;
    NEED(def);
    TRY(same_build_check());
    TRY(argument_check_size("scree_world_def", def->size, FIRST_WORLD_DEF, sizeof *def));
    import_options options;
    TRY(read_options(def, &options));
    grid_edges edges;
    TRY(argument_edges(&(scree_terrain_def){.left_edge = def->left_edge,
                                            .right_edge = def->right_edge,
                                            .bottom_edge = def->bottom_edge,
                                            .top_edge = def->top_edge},
                       &edges));
    world opened;
    TRY(def->path ? world_open(def->path, &options, &opened)
                  : world_decode(def->bytes, def->byte_count, &options, &opened));
    scree_terrain *terrain = opened.terrain;
    scree_status status = material_art_decode(&terrain->layout.stacks[LAYER_MATERIAL]);
    if (!status.code && extras) {
        *extras = malloc(sizeof **extras);
        status = *extras ? status : status_no_memory();
    }
    if (!status.code) {
        terrain_set_units(terrain, def->texel_size != 0 ? def->texel_size : terrain->texel_size,
                          def->y_down);
        terrain_set_edges(terrain, edges);
        *made = terrain;
        opened.terrain = NULL;
    }
    if (extras && *extras) {
        (*extras)->rest = opened;
    } else {
        world_release(&opened);
    }
    return status;
}

void scree_world_extras_destroy(scree_world_extras *extras) {
    if (extras) {
        world_release(&extras->rest);
        free(extras);
    }
}

/* Makes the world that is to be written. It borrows the extras, so destroy only its terrain, even
 * on failure. */
static scree_status gather(const scree_terrain *terrain, const scree_world_extras *extras,
                           world *out) {
    *out = extras ? extras->rest : (world){0};
    TRY(terrain_snapshot(terrain, &out->terrain));
    return material_art_encode(&out->terrain->layout.stacks[LAYER_MATERIAL]);
}

scree_status scree_world_save(const scree_terrain *terrain, const scree_world_extras *extras,
                              const char *path) {
    NEED(terrain);
    NEED(path);
    TRY(same_build_check());
    TRY(world_check_name(path));
    world whole;
    scree_status status = gather(terrain, extras, &whole);
    status = status.code ? status : world_save(&whole, path);
    terrain_destroy(whole.terrain);
    return status;
}

scree_status scree_world_encode(const scree_terrain *terrain, const scree_world_extras *extras,
                                int format, scree_bytes *file) {
    NEED(file);
    *file = (scree_bytes){0};
    NEED(terrain);
    TRY(same_build_check());
    TRY(argument_check_number("format", format, SCREE_WORLD_FILE, SCREE_WORLD_PNG));
    world whole;
    blob encoded;
    scree_status status = gather(terrain, extras, &whole);
    if (!status.code) {
        status = (format == SCREE_WORLD_PNG ? world_encode_density : world_file_encode)(&whole,
                                                                                        &encoded);
    }
    terrain_destroy(whole.terrain);
    if (!status.code) {
        *file = (scree_bytes){encoded.data, encoded.size};
    }
    return status;
}
