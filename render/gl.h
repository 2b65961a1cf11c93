/* gl.h: the little that every renderer here needs from OpenGL: loading, programs and textures.
 *
 * Everything keeps to the subset that GL 3.3 core and ES 3.0 share. */
#ifndef SCREE_GL_H
#define SCREE_GL_H

#include "base/picture.h"
#include "base/status.h"

#include <glad/calls.h>
#include <stdbool.h>

/* glClear and all other GL calls on this thread go through this table. Whoever owns a context
 * also owns its table and points this at it, so contexts from different drivers can be used side
 * by side. */
extern _Thread_local GladGLContext *gl_current;

/* Fills a table for the current context, and refuses one older than GL 3.3 or ES 3.0. */
scree_status gl_load(GLADloadfunc loader, GladGLContext *table);

/* Whether the current context, whose table this is, is OpenGL ES. */
bool gl_is_gles(const GladGLContext *table);

/* Whether the context draws on the CPU. */
bool gl_is_software(void);

/* Returns the longest side that a texture may have. */
int gl_largest_texture(void);

/* Builds shaders/NAME.vert and shaders/NAME.frag with `defines` in front, and binds each sampler in
 * the NULL-ended list to the texture unit of its index. Leaves the program in use. */
scree_status gl_build_program(const char *name, const char *defines, const char *const *samplers,
                              GLuint *program);

enum { NO_ARRAY_SLICE = -1 };

/* Uploads a picture and its mipmaps into one slice of the bound texture array, whose levels must
 * exist already, or with NO_ARRAY_SLICE into the bound 2D texture. The mipmaps are averaged on the
 * CPU if there is memory for that, because a software renderer takes far longer to compile the
 * shaders behind glGenerateMipmap. */
void gl_upload_mipmaps(int slice, int width, int height, const uint8_t *rgba);

typedef struct gl_texture_def {
    int width, height;
    const uint8_t *pixels; /* If this is NULL, the pixels are undefined. */
    bool single_channel;   /* The format is R8 instead of RGBA8. */
    bool smooth;           /* The filter is bilinear instead of nearest. */
    bool mipmaps;
    bool repeat_x, repeat_y;
} gl_texture_def;

/* Leaves the texture bound to the active unit. */
GLuint gl_create_texture(const gl_texture_def *def);

/* Creates a texture to draw into, or to copy to the screen pixel for pixel. It is unfiltered and
 * repeats sideways. Its bytes are in the order of a desktop window's framebuffer, which lets a
 * software renderer copy whole rows. `rgba` may be NULL, and its contents may be changed. */
GLuint gl_create_screen_texture(int width, int height, uint8_t *rgba);

/* Creates a smooth, repeating texture with mipmaps. Its v axis runs down the picture. */
GLuint gl_create_tiling_texture(const picture *source);

void gl_bind_texture(int unit, GLuint texture);

/* Creates and binds a vertex array and its buffer. */
void gl_create_vertex_stream(GLuint *array, GLuint *buffer);

/* Describes one attribute of the vertices in the bound array buffer, and turns it on. */
void gl_set_attribute(GLuint index, int size, GLenum type, bool normalised, size_t stride,
                      size_t offset);

/* These two say which side of a quad each of the six vertices of its two triangles lies on. */
static inline bool gl_quad_right(int vertex) {
    return vertex == 1 || vertex >= 4;
}

static inline bool gl_quad_top(int vertex) {
    return vertex == 2 || vertex == 3 || vertex == 5;
}

/* Returns the number of bytes that an RGBA8 texture takes. */
size_t gl_texture_bytes(int width, int height, bool mipmaps);

#endif
