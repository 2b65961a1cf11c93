#include "render/gl.h"

#include "base/array.h"
#include "base/embedded.h"
#include "base/geometry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const embedded_file embedded_shaders[];

_Thread_local GladGLContext *gl_current;

bool gl_is_gles(const GladGLContext *table) {
    const char *version = (const char *)table->GetString(GL_VERSION);
    return version && strncmp(version, "OpenGL ES", 9) == 0;
}

scree_status gl_load(GLADloadfunc loader, GladGLContext *table) {
    const int version = gladLoadGLContext(table, loader);
    if (!version) {
        return status_fail(SCREE_GL_ERROR, "cannot load OpenGL: no context is current");
    }
    const bool usable = gl_is_gles(table)
                            ? gladLoadGLES2Context(table, loader) >= GLAD_MAKE_VERSION(3, 0)
                            : version >= GLAD_MAKE_VERSION(3, 3);
    return usable ? status_ok()
                  : status_fail(SCREE_GL_ERROR, "OpenGL 3.3 is needed, but the driver offers %s",
                                table->GetString(GL_VERSION));
}

bool gl_is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; renderer && i < COUNT_OF(names); i++) {
        if (strstr(renderer, names[i])) {
            return true;
        }
    }
    return false;
}

int gl_largest_texture(void) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    return largest;
}

static scree_status refused(const char *name, char *log) {
    log[strcspn(log, "\n")] = '\0';
    return status_fail(SCREE_GL_ERROR, "the driver refused the shader %s: %s", name, log);
}

static scree_status attach_shader(GLuint program, GLenum stage, const char *name,
                                  const char *defines) {
    char file[64];
    snprintf(file, sizeof file, "%s.%s", name, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    const embedded_file *source = embedded_find(embedded_shaders, file);
    if (!source) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no shader %s", file);
    }
    const char *parts[] = {gl_is_gles(gl_current) ? "#version 300 es\n" : "#version 330 core\n",
                           defines, "#line 1\n", (const char *)source->begin};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 4, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[400] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); /* The program keeps it alive. */
    return compiled ? status_ok() : refused(file, log);
}

static scree_status link_program(GLuint program, const char *name, const char *defines) {
    TRY(attach_shader(program, GL_VERTEX_SHADER, name, defines));
    TRY(attach_shader(program, GL_FRAGMENT_SHADER, name, defines));
    glLinkProgram(program);
    GLint linked = 0;
    char log[400] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked ? status_ok() : refused(name, log);
}

scree_status gl_build_program(const char *name, const char *defines, const char *const *samplers,
                              GLuint *program) {
    const GLuint built = glCreateProgram();
    const scree_status status = link_program(built, name, defines);
    if (status.code) {
        glDeleteProgram(built);
        return status;
    }
    glUseProgram(built);
    for (int unit = 0; samplers[unit]; unit++) {
        glUniform1i(glGetUniformLocation(built, samplers[unit]), unit);
    }
    *program = built;
    return status;
}

#define LOW_BYTES UINT64_C(0x00ff00ff00ff00ff)
#define HALF_OF_FOUR UINT64_C(0x0002000200020002)

/* Gives each channel of a pixel 16 bits, so that one addition sums all four. */
static uint64_t spread(const uint8_t *rgba) {
    uint32_t pixel;
    memcpy(&pixel, rgba, sizeof pixel);
    return (pixel & 0x00ff00ffU) | (uint64_t)(pixel & 0xff00ff00U) << 24;
}

/* Averages each 2x2 block of pixels into one. `out` may be the same memory as `rgba`. */
static void halve(const uint8_t *rgba, int width, int height, uint8_t *out) {
    const size_t right = width > 1 ? 4 : 0, below = height > 1 ? (size_t)width * 4 : 0;
    for (int y = 0; y < max_int(1, height / 2); y++) {
        const uint8_t *in = rgba + (size_t)y * 2 * below;
        for (int x = 0; x < max_int(1, width / 2); x++, in += 8, out += 4) {
            const uint64_t sums =
                spread(in) + spread(in + right) + spread(in + below) + spread(in + below + right);
            const uint64_t means = (sums + HALF_OF_FOUR) >> 2 & LOW_BYTES;
            const uint32_t pixel = (uint32_t)(means | means >> 24);
            memcpy(out, &pixel, sizeof pixel);
        }
    }
}

void gl_upload_mipmaps(int slice, int width, int height, const uint8_t *rgba) {
    uint8_t *smaller = malloc(gl_texture_bytes(width / 2 + 1, height / 2 + 1, false));
    for (int level = 0;; level++) {
        if (slice == NO_ARRAY_SLICE) {
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, rgba);
        } else {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, slice, width, height, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, rgba);
        }
        if (!smaller || (width == 1 && height == 1)) {
            break;
        }
        halve(rgba, width, height, smaller);
        rgba = smaller;
        width = max_int(1, width / 2);
        height = max_int(1, height / 2);
    }
    if (!smaller) {
        glGenerateMipmap(slice == NO_ARRAY_SLICE ? GL_TEXTURE_2D : GL_TEXTURE_2D_ARRAY);
    }
    free(smaller);
}

GLuint gl_create_texture(const gl_texture_def *def) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const GLint filter = def->smooth ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    def->mipmaps ? GL_LINEAR_MIPMAP_NEAREST : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, def->repeat_x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, def->repeat_y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    if (def->mipmaps && def->pixels) {
        gl_upload_mipmaps(NO_ARRAY_SLICE, def->width, def->height, def->pixels);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, def->single_channel ? GL_R8 : GL_RGBA8, def->width,
                     def->height, 0, def->single_channel ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE,
                     def->pixels);
    }
    return texture;
}

GLuint gl_create_screen_texture(int width, int height, uint8_t *rgba) {
    if (gl_is_gles(gl_current)) {
        return gl_create_texture(&(gl_texture_def){width, height, rgba, .repeat_x = true});
    }
    for (size_t at = 0; rgba && at < gl_texture_bytes(width, height, false); at += 4) {
        const uint8_t red = rgba[at];
        rgba[at] = rgba[at + 2];
        rgba[at + 2] = red;
    }
    const GLuint texture = gl_create_texture(&(gl_texture_def){1, 1, .repeat_x = true});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, rgba);
    return texture;
}

GLuint gl_create_tiling_texture(const picture *source) {
    return gl_create_texture(&(gl_texture_def){source->width, source->height, source->rgba,
                                               .smooth = true, .mipmaps = true, .repeat_x = true,
                                               .repeat_y = true});
}

void gl_bind_texture(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void gl_create_vertex_stream(GLuint *array, GLuint *buffer) {
    glGenVertexArrays(1, array);
    glGenBuffers(1, buffer);
    glBindVertexArray(*array);
    glBindBuffer(GL_ARRAY_BUFFER, *buffer);
}

void gl_set_attribute(GLuint index, int size, GLenum type, bool normalised, size_t stride,
                      size_t offset) {
    glVertexAttribPointer(index, size, type, normalised, (GLsizei)stride,
                          (const void *)offset); /* NOLINT(performance-no-int-to-ptr): GL's way. */
    glEnableVertexAttribArray(index);
}

size_t gl_texture_bytes(int width, int height, bool mipmaps) {
    const size_t base = (size_t)width * (size_t)height * 4;
    return mipmaps ? base + base / 3 : base;
}
