/* scree/world.h: opens and saves levels: images, and the .scree files of Scree's editor.
 *
 * These functions are in a library of their own, scree::world in CMake and scree-world in
 * pkg-config. It must come from the same build as libscree, and refuses to work with any other. */
#ifndef SCREE_PUBLIC_WORLD_H
#define SCREE_PUBLIC_WORLD_H

#include <scree/state.h>

#ifdef SCREE_BUILDING_WORLD
#define SCREE_WORLD_API SCREE_EXPORT
#else
#define SCREE_WORLD_API SCREE_IMPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a world file holds that a terrain does not: other tools' keys, and the best run. */
typedef struct scree_world_extras scree_world_extras;

typedef enum scree_artwork_choice {
    SCREE_ARTWORK_IF_PAINTED, /* A mask or a line drawing gives none. */
    SCREE_ARTWORK_ALWAYS,
    SCREE_ARTWORK_NEVER
} scree_artwork_choice;

typedef struct scree_world_def {
    size_t size;
    /* Give either the path of a file, or its bytes. Its name does not decide its format. */
    const char *path;
    const void *bytes;
    size_t byte_count;
    /* The side of a texel in your units, or 0 for the file's own, which for most images is 32.
     * Files do not record your units, so give the same two values when you open what you saved.
     * A world file keeps its own `world_texel_size`. An image gets one as a new terrain does. */
    double texel_size;
    bool y_down;
    /* These two apply only to an image, each of whose pixels makes a texel. `ground` says which
     * pixels are ground, as the program's --ground does: "opaque", "dark", "not=87ceeb" and so on.
     * If it is NULL, that is guessed. */
    const char *ground;
    int artwork; /* This is a scree_artwork_choice: whether the image is pinned to the map. */
    int left_edge, right_edge, bottom_edge, top_edge; /* As for scree_terrain_def. */
} scree_world_def;

static inline scree_world_def scree_world_def_default(void) {
    const scree_world_def def = {sizeof(scree_world_def),
                                 NULL,
                                 NULL,
                                 0,
                                 0,
                                 false,
                                 NULL,
                                 SCREE_ARTWORK_IF_PAINTED,
                                 SCREE_EDGE_REPEAT,
                                 SCREE_EDGE_REPEAT,
                                 SCREE_EDGE_REPEAT,
                                 SCREE_EDGE_REPEAT};
    return def;
}

/* Makes a terrain of a PNG, JPEG, GIF, WebP, BMP or TGA image, or of a world file. The data need
 * not be trusted. `extras` may be NULL if you do not want them. Both results are NULL after a
 * failure. */
SCREE_WORLD_API scree_status scree_world_open(const scree_world_def *def, scree_terrain **made,
                                              scree_world_extras **extras);

/* Passing NULL does nothing. */
SCREE_WORLD_API void scree_world_extras_destroy(scree_world_extras *extras);

/* Saves everything if the path ends in .scree, or the density alone if it ends in .png. A file is
 * replaced only once the new one is whole. `extras` may be NULL.
 *
 * Threads: saving and encoding take a snapshot, so the rule for scree_terrain_snapshot applies. */
SCREE_WORLD_API scree_status scree_world_save(const scree_terrain *terrain,
                                              const scree_world_extras *extras, const char *path);

typedef enum scree_world_format { SCREE_WORLD_FILE, SCREE_WORLD_PNG } scree_world_format;

/* Gives the bytes that saving would write, which you free with scree_bytes_free. `format` is a
 * scree_world_format. `*file` is empty after a failure. */
SCREE_WORLD_API scree_status scree_world_encode(const scree_terrain *terrain,
                                                const scree_world_extras *extras, int format,
                                                scree_bytes *file);

enum { SCREE_MOST_CHECKPOINTS = 64 };

/* The spawn and the flags, which a terrain carries. A flag's position is the foot of its pole. */
typedef struct scree_course {
    size_t size;
    bool has_spawn, has_finish;
    scree_pose spawn;
    scree_vec finish;
    int checkpoint_count;
    scree_vec checkpoints[SCREE_MOST_CHECKPOINTS];
} scree_course;

static inline scree_course scree_course_default(void) {
    const scree_course none = {
        sizeof(scree_course), false, false, {{0, 0}, 0}, {0, 0}, 0, {{0, 0}}};
    return none;
}

/* Initialise `out` with scree_course_default first. */
SCREE_WORLD_API scree_status scree_world_get_course(const scree_terrain *terrain,
                                                    scree_course *out);

/* Every position must lie within the map. */
SCREE_WORLD_API scree_status scree_world_set_course(scree_terrain *terrain,
                                                    const scree_course *given);

#ifdef __cplusplus
}
#endif

#endif
