/* minimap.h: a small picture of the world that follows its edits. A world too long or too tall to
 * fit scrolls with the camera. */
#ifndef SCREE_MINIMAP_H
#define SCREE_MINIMAP_H

#include "app/ui/ui.h"
#include "app/view/scene.h"

/* Zero-initialise, and release before using it for another terrain. */
typedef struct minimap {
    GLuint texture;
    int level; /* The terrain is shrunk 2^level times. */
    rect cells;
    uint64_t clock;       /* The terrain's clock when the texture was last brought up to date. */
    uint64_t water_clock; /* The same for the water, which is not redrawn in every frame. */
    int frames;
} minimap;

/* Redraws the parts that edits have changed. Call outside a batch. */
void minimap_update(minimap *minimap, const scree_terrain *terrain, const theme *theme);

void minimap_draw(const minimap *minimap, ui *ui, box place, const scene *scene,
                  const viewport *view);
void minimap_release(minimap *minimap);

#endif
