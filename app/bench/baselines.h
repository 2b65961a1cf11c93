/* baselines.h: the plain ways to draw such a terrain, for the bench to compare against.
 *
 * They draw the same view of the same world with the theme's own pictures. Their uploads are made
 * outside the timing, which favours them. */
#ifndef SCREE_BASELINES_H
#define SCREE_BASELINES_H

#include "render/theme.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

typedef enum baseline {
    BASELINE_CLASSIC,    /* One full-screen shader with six bilinear lookups. */
    BASELINE_MULTIPASS,  /* The same picture in four blended passes. */
    BASELINE_ONE_LOOKUP, /* One bilinear lookup for each pixel. */
    BASELINE_COUNT
} baseline;

typedef struct baselines baselines;

/* The baselines borrow the theme. Destroy them even if this fails. */
scree_status baselines_create(const theme *theme, baselines **made);
void baselines_destroy(baselines *baselines);

/* Uploads the density in view and sets the GL state for the draws that follow. */
void baselines_prepare(baselines *baselines, const scree_terrain *terrain, const viewport *view);
void baselines_draw(const baselines *baselines, baseline which);

#endif
