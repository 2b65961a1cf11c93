/* host_state.h: saves the host's GL state while the renderer works, and restores it afterwards. */
#ifndef SCREE_HOST_STATE_H
#define SCREE_HOST_STATE_H

#include "render/variants.h"

enum { HOST_SWITCHES = 32, HOST_UNPACKS = 6, HOST_BLENDS = 6, HOST_ATTACHMENTS = 8 };

/* A host's context. It may be newer than Scree needs, and then has state that glad's table cannot
 * reach. */
typedef struct host_context {
    GladGLContext functions;
    bool is_gles;
    int attachments; /* How many may be drawn to at once. */
    /* How many of those have their own blending switch and mask, and their own blending
     * function. */
    int masked_attachments, blended_attachments;
    void(GLAD_API_PTR *blend_function_of)(GLuint, GLenum, GLenum, GLenum, GLenum);
    void(GLAD_API_PTR *blend_equation_of)(GLuint, GLenum, GLenum);
    void(GLAD_API_PTR *clip_control)(GLenum, GLenum); /* This is NULL before OpenGL 4.5. */
} host_context;

typedef struct host_attachment {
    GLboolean blends, mask[4];
    GLint blending[HOST_BLENDS];
} host_attachment;

typedef struct host_state {
    const host_context *context;
    GladGLContext *functions; /* The table that was current before. */
    GLboolean switches[HOST_SWITCHES];
    host_attachment attachments[HOST_ATTACHMENTS];
    GLenum draw_buffers[HOST_ATTACHMENTS];
    int draw_buffer_count; /* This is 0 if the first is the only one. */
    GLint viewport[4], scissor[4], unpacks[HOST_UNPACKS], polygon_mode[2], clip[2];
    GLint program, vertex_array, array_buffer, unpack_buffer, active_unit;
    bool program_is_deleted;
    GLint textures[UNITS], texture_arrays[UNITS], samplers[UNITS];
} host_state;

scree_status host_context_load(GLADloadfunc loader, host_context *out);

/* Saves the host's state, points gl_current at the context's table, and sets the state that the
 * terrain pass assumes. */
host_state host_state_save(host_context *context);
void host_state_restore(const host_state *saved);

#endif
