#include "library/host_state.h"

/* These are from OpenGL 4.5. */
enum { CLIP_ORIGIN = 0x935C, CLIP_DEPTH_MODE = 0x935D };

/* Each of these would change the picture if it were left on. */
static const struct {
    GLenum name;
    bool desktop_only;
} switches[] = {
    {GL_DEPTH_TEST, false},         {GL_STENCIL_TEST, false},
    {GL_SCISSOR_TEST, false},       {GL_CULL_FACE, false},
    {GL_RASTERIZER_DISCARD, false}, {GL_SAMPLE_ALPHA_TO_COVERAGE, false},
    {GL_SAMPLE_COVERAGE, false},    {GL_FRAMEBUFFER_SRGB, true},
    {GL_SAMPLE_MASK, true},         {GL_SAMPLE_ALPHA_TO_ONE, true},
    {GL_COLOR_LOGIC_OP, true},      {GL_POLYGON_SMOOTH, true},
    {GL_CLIP_DISTANCE0, true},      {GL_CLIP_DISTANCE1, true},
    {GL_CLIP_DISTANCE2, true},      {GL_CLIP_DISTANCE3, true},
    {GL_CLIP_DISTANCE4, true},      {GL_CLIP_DISTANCE5, true},
    {GL_CLIP_DISTANCE6, true},      {GL_CLIP_DISTANCE7, true},
};
_Static_assert(COUNT_OF(switches) <= HOST_SWITCHES, "every switch needs a place to be saved in");

static const GLenum unpacks[HOST_UNPACKS] = {GL_UNPACK_ALIGNMENT,    GL_UNPACK_ROW_LENGTH,
                                             GL_UNPACK_SKIP_ROWS,    GL_UNPACK_SKIP_PIXELS,
                                             GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES};
static const GLenum blends[HOST_BLENDS] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                           GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                           GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

scree_status host_context_load(GLADloadfunc loader, host_context *out) {
    GladGLContext *table = &out->functions;
    TRY(gl_load(loader, table));
    GLint major = 0, minor = 0, most = 0;
    table->GetIntegerv(GL_MAJOR_VERSION, &major);
    table->GetIntegerv(GL_MINOR_VERSION, &minor);
    table->GetIntegerv(GL_MAX_DRAW_BUFFERS, &most);
    const int version = 10 * major + minor;
    out->is_gles = gl_is_gles(table);
    out->attachments = clamp_int(most, 1, HOST_ATTACHMENTS);
    out->masked_attachments = out->is_gles ? 0 : out->attachments;
    if (version >= (out->is_gles ? 32 : 40)) {
        out->masked_attachments = out->blended_attachments = out->attachments;
        out->blend_function_of = (void(GLAD_API_PTR *)(GLuint, GLenum, GLenum, GLenum,
                                                       GLenum))loader("glBlendFuncSeparatei");
        out->blend_equation_of =
            (void(GLAD_API_PTR *)(GLuint, GLenum, GLenum))loader("glBlendEquationSeparatei");
    }
    if (!out->is_gles && version >= 45) {
        out->clip_control = (void(GLAD_API_PTR *)(GLenum, GLenum))loader("glClipControl");
    }
    return status_ok();
}

static void save_attachments(host_state *saved) {
    const host_context *context = saved->context;
    host_attachment *all = saved->attachments;
    all[0].blends = glIsEnabled(GL_BLEND);
    glGetBooleanv(GL_COLOR_WRITEMASK, all[0].mask);
    for (int i = 1; i < context->masked_attachments; i++) {
        all[i].blends = glIsEnabledi(GL_BLEND, (GLuint)i);
        glGetBooleani_v(GL_COLOR_WRITEMASK, (GLuint)i, all[i].mask);
    }
    for (int part = 0; part < HOST_BLENDS; part++) {
        glGetIntegerv(blends[part], &all[0].blending[part]);
        for (int i = 1; i < context->blended_attachments; i++) {
            glGetIntegeri_v(blends[part], (GLuint)i, &all[i].blending[part]);
        }
    }
    glDisable(GL_BLEND);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void restore_attachments(const host_state *saved) {
    const host_context *context = saved->context;
    const host_attachment *all = saved->attachments;
    (all[0].blends ? glEnable : glDisable)(GL_BLEND);
    glColorMask(all[0].mask[0], all[0].mask[1], all[0].mask[2], all[0].mask[3]);
    for (int i = 1; i < context->masked_attachments; i++) {
        (all[i].blends ? glEnablei : glDisablei)(GL_BLEND, (GLuint)i);
        glColorMaski((GLuint)i, all[i].mask[0], all[i].mask[1], all[i].mask[2], all[i].mask[3]);
    }
    const GLint *blend = all[0].blending;
    glBlendFuncSeparate((GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2], (GLenum)blend[3]);
    glBlendEquationSeparate((GLenum)blend[4], (GLenum)blend[5]);
    for (int i = 1; i < context->blended_attachments; i++) {
        blend = all[i].blending;
        context->blend_function_of((GLuint)i, (GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2],
                                   (GLenum)blend[3]);
        context->blend_equation_of((GLuint)i, (GLenum)blend[4], (GLenum)blend[5]);
    }
}

/* The shader has one output, and would leave undefined colours in any further attachment. */
static void draw_to_first_attachment(host_state *saved) {
    for (int i = 0; i < saved->context->attachments; i++) {
        GLint buffer = GL_NONE;
        glGetIntegerv(GL_DRAW_BUFFER0 + (GLenum)i, &buffer);
        saved->draw_buffers[i] = (GLenum)buffer;
        saved->draw_buffer_count = i > 0 && buffer != GL_NONE ? i + 1 : saved->draw_buffer_count;
    }
    if (saved->draw_buffer_count > 0) {
        glDrawBuffers(1, saved->draw_buffers);
    }
}

static void save_rasteriser(host_state *saved) {
    const host_context *context = saved->context;
    for (int i = 0; i < COUNT_OF(switches); i++) {
        saved->switches[i] =
            !(switches[i].desktop_only && context->is_gles) && glIsEnabled(switches[i].name);
        if (saved->switches[i]) {
            glDisable(switches[i].name);
        }
    }
    glGetIntegerv(GL_VIEWPORT, saved->viewport);
    glGetIntegerv(GL_SCISSOR_BOX, saved->scissor);
    if (!context->is_gles) {
        glGetIntegerv(GL_POLYGON_MODE, saved->polygon_mode);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    if (context->clip_control) {
        glGetIntegerv(CLIP_ORIGIN, &saved->clip[0]);
        glGetIntegerv(CLIP_DEPTH_MODE, &saved->clip[1]);
        context->clip_control(GL_LOWER_LEFT, (GLenum)saved->clip[1]);
    }
}

static void restore_rasteriser(const host_state *saved) {
    for (int i = 0; i < COUNT_OF(switches); i++) {
        if (saved->switches[i]) {
            glEnable(switches[i].name);
        }
    }
    glViewport(saved->viewport[0], saved->viewport[1], saved->viewport[2], saved->viewport[3]);
    glScissor(saved->scissor[0], saved->scissor[1], saved->scissor[2], saved->scissor[3]);
    if (!saved->context->is_gles) {
        glPolygonMode(GL_FRONT_AND_BACK, (GLenum)saved->polygon_mode[0]);
    }
    if (saved->context->clip_control) {
        saved->context->clip_control((GLenum)saved->clip[0], (GLenum)saved->clip[1]);
    }
}

static void save_bindings(host_state *saved) {
    glGetIntegerv(GL_CURRENT_PROGRAM, &saved->program);
    GLint deleted = GL_FALSE;
    if (saved->program) {
        glGetProgramiv((GLuint)saved->program, GL_DELETE_STATUS, &deleted);
    }
    saved->program_is_deleted = deleted;
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &saved->vertex_array);
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &saved->array_buffer);
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &saved->unpack_buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &saved->active_unit);
    for (int unit = UNITS - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &saved->textures[unit]);
        glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &saved->texture_arrays[unit]);
        glGetIntegerv(GL_SAMPLER_BINDING, &saved->samplers[unit]);
        glBindSampler((GLuint)unit, 0);
    }
}

static void restore_bindings(const host_state *saved) {
    for (int unit = 0; unit < UNITS; unit++) {
        gl_bind_texture(unit, (GLuint)saved->textures[unit]);
        glBindTexture(GL_TEXTURE_2D_ARRAY, (GLuint)saved->texture_arrays[unit]);
        glBindSampler((GLuint)unit, (GLuint)saved->samplers[unit]);
    }
    glActiveTexture((GLenum)saved->active_unit);
    /* A program that the host has deleted is gone as soon as another has been used. */
    glUseProgram(saved->program_is_deleted ? 0 : (GLuint)saved->program);
    glBindVertexArray((GLuint)saved->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, (GLuint)saved->array_buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)saved->unpack_buffer);
}

host_state host_state_save(host_context *context) {
    host_state saved = {context, .functions = gl_current};
    gl_current = &context->functions;
    for (int i = 0; i < HOST_UNPACKS; i++) {
        glGetIntegerv(unpacks[i], &saved.unpacks[i]);
        glPixelStorei(unpacks[i], unpacks[i] == GL_UNPACK_ALIGNMENT);
    }
    save_rasteriser(&saved);
    save_attachments(&saved);
    draw_to_first_attachment(&saved);
    save_bindings(&saved);
    return saved;
}

void host_state_restore(const host_state *saved) {
    for (int i = 0; i < HOST_UNPACKS; i++) {
        glPixelStorei(unpacks[i], saved->unpacks[i]);
    }
    restore_rasteriser(saved);
    restore_attachments(saved);
    if (saved->draw_buffer_count > 0) {
        glDrawBuffers(saved->draw_buffer_count, saved->draw_buffers);
    }
    restore_bindings(saved);
    gl_current = saved->functions;
}
