/* layers.h: what a terrain has besides its channels: materials, decorations, lamps, spawn,
 * flags and rules.
 *
 * Together these are the terrain's layout, a small value that is copied whole. A layer is a
 * material or a decoration, and has a mask that says where it is painted. Copies of a layout share
 * masks and art by reference count, so only the editing thread may make or release them. */
#ifndef SCREE_LAYERS_H
#define SCREE_LAYERS_H

#include "terrain/grid.h"
#include "terrain/rules.h"

enum { LAYERS_MAX = 8, LAYER_NAME_SIZE = 32, LAYER_FINEST_DETAIL = 4 };
enum { MATERIAL_SIDE = 512 }; /* The side of a material's finished picture, in pixels. */

#define LAYER_MOST_FRICTION 2.0
#define LAYER_LEAST_REPOSE 15.0
#define LAYER_USUAL_REPOSE 34.0
#define LAYER_MOST_REPOSE 50.0
#define LAYER_LEAST_SIZE 8.0
#define LAYER_MOST_SIZE 256.0

typedef enum layer_kind { LAYER_MATERIAL, LAYER_DECORATION, LAYER_KINDS } layer_kind;
typedef enum art_map { ART_DIFFUSE, ART_NORMAL, ART_SPECULAR, ART_MAPS } art_map;

/* The bytes of an image file. They never change, so layers can share them. */
typedef struct art_file {
    int references;
    uint64_t hash;
    size_t size;
    uint8_t bytes[];
} art_file;

typedef struct layer {
    char name[LAYER_NAME_SIZE];
    grid *mask;
    int detail;              /* How many mask texels lie along one density texel: 1, 2 or 4. */
    art_file *art[ART_MAPS]; /* All but the diffuse may be NULL. */
    /* A material's finished picture, as RGBA with the top row first, or NULL. Only the library
     * keeps one, because it cannot decode the art. */
    art_file *pixels;
    uint32_t tint; /* 0xRRGGBB. */
    /* These apply only to a material. */
    double friction; /* This multiplies the friction of plain ground. */
    bool bedrock;
    double repose; /* The angle at which it comes to rest, in degrees, or 0 if it is firm. */
    /* These apply only to a decoration. */
    double size, sway; /* A sprite's height in world units, and how much it sways, from 0 to 1. */
    int seed;
} layer;

/* The layers of one kind. Later ones lie over earlier ones. */
typedef struct layer_stack {
    layer items[LAYERS_MAX];
    int count;
} layer_stack;

enum { COURSE_MOST_CHECKPOINTS = 64 };

/* The flags of a time trial. Each position is the foot of a flag's pole. */
typedef struct course {
    vec checkpoints[COURSE_MOST_CHECKPOINTS];
    int checkpoint_count;
    bool has_finish;
    vec finish;
} course;

enum { LAYOUT_MOST_LAMPS = 256 };
#define LAMP_LEAST_REACH 16.0
#define LAMP_MOST_REACH 4000.0

typedef struct lamp {
    vec position;
    double reach; /* Its light fades to nothing at this distance. */
} lamp;

typedef struct layout {
    layer_stack stacks[LAYER_KINDS];
    bool has_spawn; /* If this is false, the game picks a place to start. */
    pose spawn;
    course course;
    bool open_floor; /* Whether bodies can fall out through the bottom of the map. */
    lamp lamps[LAYOUT_MOST_LAMPS];
    int lamp_count;
    bool darkens_artwork; /* A world with artwork is dark underground only if this is set. */
    rules rules;
} layout;

/* Returns NULL when out of memory. */
art_file *art_file_create(const uint8_t *bytes, size_t size);
void art_file_release(art_file *file);

/* Sets a layer's name. It is cut to fit, and anything that the font cannot show or that is not
 * valid UTF-8 is left out. */
void layer_set_name(layer *layer, const char *name);

/* A material that is like plain ground, is named for its index, and has no mask or picture yet. */
layer layer_plain_material(int index);

/* Makes a copy that uses the very same mask and art. */
layer layer_retain(const layer *source);

void layer_release(layer *layer);

static inline bool layer_is_loose(const layer *material) {
    return material->repose > 0;
}

static inline bool layer_repose_is_valid(double repose) {
    return repose == 0 || (repose >= LAYER_LEAST_REPOSE && repose <= LAYER_MOST_REPOSE);
}

/* Reads the mask's mean over each texel of the terrain in `area`, as `grid_read` would. */
static inline void layer_read_means(const layer *layer, rect area, uint8_t *means,
                                    ptrdiff_t stride) {
    grid_read_coarse(layer->mask, layer->detail / 2, area, means, stride);
}

/* Whether a decoration gives light. It does if its name starts with "crystal". */
bool layer_glows(const layer *decoration);

/* Whether a material makes the ground a building. It does if its name starts with "facade". */
bool layer_is_building(const layer *material);

/* Makes a copy that uses the very same masks, so painting on one shows in both. */
layout layout_retain(const layout *source);

/* Makes a copy with its own snapshots of the masks. Release `out` even on failure. */
scree_status layout_snapshot(const layout *source, layout *out);

void layout_release(layout *layout);

/* Copies all but the layers: the spawn, the flags, the floor, the lamps, the darkness and the
 * rules. */
void layout_copy_course(layout *to, const layout *from);

/* Whether two layouts have, in the same order, the very same masks or masks with the same
 * texels. */
bool layout_shares_masks(const layout *a, const layout *b);
bool layout_masks_match(const layout *a, const layout *b);

/* A hash of a layer's art and tint, which are all that its picture depends on. */
uint64_t layer_picture_hash(const layer *layer);

/* A hash of the spawn's position, the flags, the floor and the rules that bear on a race. */
uint64_t layout_course_hash(const layout *layout);

/* A hash of what the materials do in a race: where they lie, and their friction, hardness and
 * repose. It is 0 if all the ground behaves like plain ground. */
uint64_t layout_materials_hash(const layout *layout);

/* A hash of everything in the layout except the texels of its masks. */
uint64_t layout_hash(const layout *layout);

/* Returns the mask's value at a world point, from 0 to 1, filtered as the shader filters it. */
double layer_mask_at(const layer *layer, double texel_size, vec point);

bool layout_has_loose_material(const layout *layout);

/* Reads how much the loose materials cover each texel of the terrain in `area`, and which of them
 * covers it most. A firm material hides those under it. No side of `area` may be longer than
 * GRID_CHUNK, which is the step between the rows of both arrays. */
void layout_read_looseness(const layout *layout, rect area, uint8_t *cover, uint8_t *material);

/* The combined effect of the materials at a point. Each hides those under it by as much as its mask
 * says. */
typedef struct surface {
    double friction;
    int top;      /* The index of the highest material that covers at least half, or -1. */
    bool bedrock; /* Whether any material that covers at least half is bedrock. */
} surface;

surface layout_surface_at(const layout *layout, double texel_size, vec point);

#endif
