/* layers.h: what is laid over a terrain's density: its materials, decorations, spawn and flags.
 *
 * Together they are its layout, a small value that is copied whole. Masks and art are shared
 * between copies by reference count, on the editing thread only. */
#ifndef SCREE_LAYERS_H
#define SCREE_LAYERS_H

#include "terrain/grid.h"

enum { LAYERS_MAX = 8, LAYER_NAME_SIZE = 32, LAYER_FINEST_DETAIL = 4 };

#define LAYER_MOST_FRICTION 2.0
#define LAYER_LEAST_SIZE 8.0
#define LAYER_MOST_SIZE 256.0

typedef enum layer_kind { LAYER_MATERIAL, LAYER_DECORATION, LAYER_KINDS } layer_kind;
typedef enum art_map { ART_DIFFUSE, ART_NORMAL, ART_SPECULAR, ART_MAPS } art_map;

/* An image file's bytes, which never change. */
typedef struct art_file {
    int references;
    uint64_t hash;
    size_t size;
    uint8_t bytes[];
} art_file;

typedef struct layer {
    char name[LAYER_NAME_SIZE];
    grid *mask;
    int detail;              /* Mask texels along a density texel: 1, 2 or 4. */
    art_file *art[ART_MAPS]; /* All but the diffuse may be NULL. */
    uint32_t tint;           /* 0xRRGGBB. */
    /* A material's. */
    double friction; /* Multiplies the plain ground's. */
    bool bedrock;
    /* A decoration's. */
    double size, sway; /* Its height in world units; from 0 to 1. */
    int seed;
} layer;

/* Bottom first. */
typedef struct layer_stack {
    layer items[LAYERS_MAX];
    int count;
} layer_stack;

enum { COURSE_MOST_CHECKPOINTS = 64 };

/* The flags of a time trial, by the feet of their poles. */
typedef struct course {
    vec checkpoints[COURSE_MOST_CHECKPOINTS];
    int checkpoint_count;
    bool has_finish;
    vec finish;
} course;

typedef struct layout {
    layer_stack stacks[LAYER_KINDS];
    bool has_spawn; /* Otherwise the game finds one. */
    pose spawn;
    course course;
    bool open_floor; /* What falls through the bottom of the frame is gone. */
} layout;

/* Returns NULL when out of memory. */
art_file *art_file_create(const uint8_t *bytes, size_t size);
void art_file_release(art_file *file);

/* Cut to fit, with anything that is not valid UTF-8 text left out. */
void layer_set_name(layer *layer, const char *name);

void layer_release(layer *layer);

/* A copy that shares the masks themselves. */
layout layout_retain(const layout *source);

/* A copy with snapshots of the masks. Release it even on failure. */
scree_status layout_snapshot(const layout *source, layout *out);

void layout_release(layout *layout);

/* Of a layer's art and tint: all that decides its picture. */
uint64_t layer_look_hash(const layer *layer);

/* Of the spawn, the flags and the floor. */
uint64_t layout_course_hash(const layout *layout);

/* Of everything but the masks' contents. */
uint64_t layout_hash(const layout *layout);

/* The mask at a world point, filtered as the shader does, from 0 to 1. */
double layer_mask_at(const layer *layer, double texel_size, vec point);

/* What the materials at a point come to. Each covers those under it by its mask. */
typedef struct surface {
    double friction;
    int top;      /* The highest material that mostly covers it, or -1. */
    bool bedrock; /* Whether any that does is bedrock. */
} surface;

surface layout_surface_at(const layout *layout, double texel_size, vec point);

#endif
