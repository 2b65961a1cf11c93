/* water_pipes.h: moves water sideways, through pipes that join overlapping spans.
 *
 * A pipe's water has momentum and is driven by the difference in level, which makes these the
 * shallow water equations on a staggered grid. Momentum is carried along as in Stelling and
 * Duinmeijer, "A staggered conservative scheme for every Froude number in rapidly varied shallow
 * water flows" (2003). */
#ifndef SCREE_WATER_PIPES_H
#define SCREE_WATER_PIPES_H

#include "terrain/flow/water_work.h"

/* Returns how many substeps make one step. Small texels need more. */
int water_substeps(const scree_terrain *terrain);

/* Runs one step for the spans of some strips and their neighbours, and wakes each strip in which
 * anything moved. */
void water_run_pipes(water_work *work, water_strip *const *strips, int count);

#endif
