/* content_box.h: finds the picture inside a transparent margin or a thin border. */
#ifndef SCREE_CONTENT_BOX_H
#define SCREE_CONTENT_BOX_H

#include "terrain/io/image.h"

typedef struct content_box {
    rect area; /* It is the whole image if there is neither a margin nor a border. */
    bool has_margin, has_border;
    bool is_irregular; /* The margin or the border is missing from some sides, or is very wide. */
    double border_inside; /* The share of the area that has the border's colour. */
} content_box;

/* A margin surrounds a filled rectangle. A border runs along at least the top, in a colour that the
 * picture hardly uses; otherwise it is a wall, and belongs to the picture. */
content_box content_box_find(const image *source);

#endif
