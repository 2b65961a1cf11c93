/* import.h: makes a terrain of an image. */
#ifndef SCREE_IMPORT_H
#define SCREE_IMPORT_H

#include "base/picture.h"
#include "terrain/io/image.h"
#include "terrain/io/reading.h"
#include "terrain/terrain.h"

typedef enum art_choice {
    ART_IF_PAINTED,
    ART_ON,
    ART_OFF,
    ART_FILE,
} art_choice;

typedef enum fit_choice {
    FIT_NEVER,
    FIT_ALWAYS,
    FIT_IF_DRAWN, /* Only a painting or a line drawing is fitted. */
} fit_choice;

/* A zeroed struct asks for the defaults. */
typedef struct import_options {
    ground_rule rule;
    double texel_size; /* If it is 0, `fit` decides between the fitted size and the default. */
    fit_choice fit;
    /* Whether to use `row` of a height map, counted from the top. Otherwise the middle row is
     * used. */
    bool has_row;
    int row;
    art_choice art;
    /* For ART_FILE. `world_open` and `world_decode` read the path if there is no picture. The
     * functions here need the picture, which `import_open_art` gives. Both are borrowed. */
    const char *art_path;
    const picture *art_picture;
} import_options;

/* Works out how the options read an image, without making a terrain. It fails if a rule has to be
 * guessed and none fits. The image may be `deep` only for RULE_HEIGHT. */
scree_status import_survey(const image *source, const import_options *options, image_reading *out);

/* Surveys an image and makes its terrain, which is NULL after a failure. */
scree_status import_terrain(const image *source, const import_options *options,
                            scree_terrain **made, image_reading *applied);

/* Does the same for the bytes of an image file. */
scree_status import_image(const uint8_t *data, size_t size, const import_options *options,
                          scree_terrain **made, image_reading *applied);

/* Reads an image file to be used as artwork. Free `rgba` when done. */
scree_status import_open_art(const char *path, picture *out);

/* Copies an image's brightness, unchanged, into one of the terrain's grids. The two must have the
 * same size. */
scree_status import_grid(const uint8_t *data, size_t size, scree_terrain *terrain, grid *target);

#endif
