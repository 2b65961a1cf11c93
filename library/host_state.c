#include "library/host_state.h"

static const GLenum switches[HOST_SWITCHES] = {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST,
                                               GL_SCISSOR_TEST, GL_CULL_FACE};
static const GLenum unpacks[HOST_UNPACKS] = {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH,
                                             GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};
static const GLenum blends[HOST_BLENDS] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                           GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                           GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

host_state host_state_save(GladGLContext *functions) {
    host_state saved = {.functions = gl_current};
    gl_current = functions;
    for (int i = 0; i < HOST_SWITCHES; i++) {
        saved.switches[i] = glIsEnabled(switches[i]);
        glDisable(switches[i]);
    }
    for (int i = 0; i < HOST_UNPACKS; i++) {
        glGetIntegerv(unpacks[i], &saved.unpacks[i]);
        glPixelStorei(unpacks[i], unpacks[i] == GL_UNPACK_ALIGNMENT);
    }
    for (int i = 0; i < HOST_BLENDS; i++) {
        glGetIntegerv(blends[i], &saved.blends[i]);
    }
    glGetBooleanv(GL_COLOR_WRITEMASK, saved.colour_mask);
    glGetIntegerv(GL_VIEWPORT, saved.viewport);
    glGetIntegerv(GL_SCISSOR_BOX, saved.scissor);
    glGetIntegerv(GL_CURRENT_PROGRAM, &saved.program);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &saved.vertex_array);
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &saved.array_buffer);
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &saved.unpack_buffer);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &saved.active_unit);
    for (int unit = UNITS - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &saved.textures[unit]);
        glGetIntegerv(GL_SAMPLER_BINDING, &saved.samplers[unit]);
        glBindSampler((GLuint)unit, 0);
    }
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return saved;
}

void host_state_restore(const host_state *saved) {
    for (int i = 0; i < HOST_SWITCHES; i++) {
        (saved->switches[i] ? glEnable : glDisable)(switches[i]);
    }
    for (int i = 0; i < HOST_UNPACKS; i++) {
        glPixelStorei(unpacks[i], saved->unpacks[i]);
    }
    for (int unit = 0; unit < UNITS; unit++) {
        gl_bind_texture(unit, (GLuint)saved->textures[unit]);
        glBindSampler((GLuint)unit, (GLuint)saved->samplers[unit]);
    }
    const GLint *blend = saved->blends, *viewport = saved->viewport;
    const GLboolean *mask = saved->colour_mask;
    glBlendFuncSeparate((GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2], (GLenum)blend[3]);
    glBlendEquationSeparate((GLenum)blend[4], (GLenum)blend[5]);
    glColorMask(mask[0], mask[1], mask[2], mask[3]);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glScissor(saved->scissor[0], saved->scissor[1], saved->scissor[2], saved->scissor[3]);
    glUseProgram((GLuint)saved->program);
    glBindVertexArray((GLuint)saved->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, (GLuint)saved->array_buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)saved->unpack_buffer);
    glActiveTexture((GLenum)saved->active_unit);
    gl_current = saved->functions;
}
