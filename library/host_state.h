/* host_state.h: saves the host's GL state while the renderer works, and restores it afterwards. */
#ifndef SCREE_HOST_STATE_H
#define SCREE_HOST_STATE_H

#include "render/variants.h"

enum { HOST_SWITCHES = 5, HOST_UNPACKS = 4, HOST_BLENDS = 6 };

typedef struct host_state {
    GladGLContext *functions;
    GLboolean switches[HOST_SWITCHES], colour_mask[4];
    GLint viewport[4], scissor[4], blends[HOST_BLENDS], unpacks[HOST_UNPACKS];
    GLint program, vertex_array, array_buffer, unpack_buffer, active_unit;
    GLint textures[UNITS], samplers[UNITS];
} host_state;

/* Saves the host's state, points gl_current at `functions`, and sets the state that the terrain
 * pass assumes. */
host_state host_state_save(GladGLContext *functions);
void host_state_restore(const host_state *saved);

#endif
