#include "render/target.h"

#include <stdlib.h>
#include <string.h>

scree_status target_create(int width, int height, render_target *made) {
    *made = (render_target){.width = width, .height = height};
    made->texture = gl_create_screen_texture(width, height, NULL);
    glGenFramebuffers(1, &made->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, made->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made->texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_release(made);
        return status_fail(SCREE_GL_ERROR, "the driver cannot draw %dx%d pixels", width, height);
    }
    return status_ok();
}

void target_release(render_target *target) {
    if (target->framebuffer) {
        glDeleteFramebuffers(1, &target->framebuffer);
        glDeleteTextures(1, &target->texture);
    }
    *target = (render_target){0};
}

framebuffer_binding target_binding(void) {
    framebuffer_binding binding;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &binding.draw);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &binding.read);
    return binding;
}

void target_restore_binding(framebuffer_binding binding) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)binding.draw);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)binding.read);
}

scree_status target_read(int width, int height, picture *out) {
    /* GL gives the bottom row first. The extra row is scratch space for turning the picture
     * over. */
    *out = (picture){width, height, malloc(gl_texture_bytes(width, height + 1, false))};
    if (!out->rgba) {
        return status_no_memory();
    }
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, out->rgba);
    const size_t row = gl_texture_bytes(width, 1, false);
    for (int y = 0; y < height / 2; y++) {
        memcpy(picture_at(out, 0, height), picture_at(out, 0, y), row);
        memcpy(picture_at(out, 0, y), picture_at(out, 0, height - 1 - y), row);
        memcpy(picture_at(out, 0, height - 1 - y), picture_at(out, 0, height), row);
    }
    return status_ok();
}
