#include "app/bench/screen_copy.h"

#include <stdlib.h>

/* Leaving this share of the texture out on each side keeps a driver from copying whole rows. */
#define MARGIN 0.02F

scree_status screen_copy_init(screen_copy *copy, int width, int height) {
    TRY(gl_build_program("copy", "", (const char *const[]){"u_picture", NULL}, &copy->program));
    glUniform4fv(glGetUniformLocation(copy->program, "u_shown"), 1,
                 (const float[]){MARGIN, MARGIN, 1 - MARGIN, 1 - MARGIN});
    glGenVertexArrays(1, &copy->vertex_array);

    /* Memory that has never been written would be read from one page, and so too quickly. */
    const size_t size = gl_texture_bytes(width, height, false);
    uint8_t *rgba = malloc(size);
    if (!rgba) {
        return status_no_memory();
    }
    for (size_t i = 0; i < size; i++) {
        rgba[i] = (uint8_t)i;
    }
    copy->texture = gl_create_screen_texture(width, height, rgba);
    free(rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    return status_ok();
}

void screen_copy_release(screen_copy *copy) {
    if (copy->program) {
        glDeleteProgram(copy->program);
        glDeleteVertexArrays(1, &copy->vertex_array);
        glDeleteTextures(1, &copy->texture);
    }
    *copy = (screen_copy){0};
}

void screen_copy_draw(const screen_copy *copy) {
    glUseProgram(copy->program);
    glBindVertexArray(copy->vertex_array);
    gl_bind_texture(0, copy->texture);
    glDrawArrays(GL_TRIANGLES, 0, 6);
}
