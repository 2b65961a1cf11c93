#include "render/sprites/batch.h"

#include <cglm/cglm.h>
#include <stdlib.h>

enum { MAX_QUADS = 4096 };

/* A quad is six whole vertices, because indexed quads are no faster on llvmpipe. */
typedef struct batch_vertex {
    float x, y, u, v;
    uint8_t tint[4];
} batch_vertex;

struct batch {
    GLuint program, vertex_array, vertex_buffer;
    GLint projection;
    /* This is subtracted in double precision, so that sprites far from the world's origin do not
     * shake. */
    vec origin;
    vec reach; /* The distance from the origin to the edges of the screen. */
    GLuint texture;
    bool glowing, luminous, clips;
    box clip;
    batch_light *light;
    const void *light_context;
    int count, draw_calls;
    batch_vertex vertices[MAX_QUADS * 6];
};

scree_status batch_create(batch **made) {
    GLuint program = 0;
    TRY(gl_build_program("sprite", "", (const char *const[]){"u_picture", NULL}, &program));
    batch *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        glDeleteProgram(program);
        return status_no_memory();
    }
    fresh->program = program;
    fresh->projection = glGetUniformLocation(program, "u_projection");
    gl_create_vertex_stream(&fresh->vertex_array, &fresh->vertex_buffer);
    gl_set_attribute(0, 4, GL_FLOAT, false, sizeof(batch_vertex), offsetof(batch_vertex, x));
    gl_set_attribute(1, 4, GL_UNSIGNED_BYTE, true, sizeof(batch_vertex),
                     offsetof(batch_vertex, tint));
    *made = fresh;
    return status_ok();
}

void batch_destroy(batch *batch) {
    if (batch) {
        glDeleteProgram(batch->program);
        glDeleteBuffers(1, &batch->vertex_buffer);
        glDeleteVertexArrays(1, &batch->vertex_array);
        free(batch);
    }
}

/* `half` is the offset from the origin to the top-right corner. */
static void begin(batch *batch, vec origin, vec half) {
    mat4 projection;
    glm_ortho((float)-half.x, (float)half.x, (float)-half.y, (float)half.y, -1, 1, projection);
    batch->origin = origin;
    batch->reach = (vec){half.x, fabs(half.y)};
    batch->draw_calls = 0;
    glUseProgram(batch->program);
    glUniformMatrix4fv(batch->projection, 1, GL_FALSE, projection[0]);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void batch_begin_world(batch *batch, const viewport *view) {
    begin(batch, view->centre,
          vec_scale((vec){view->width, view->height}, viewport_units_per_pixel(view) / 2));
}

void batch_begin_screen(batch *batch, int width, int height) {
    begin(batch, (vec){width / 2.0, height / 2.0}, (vec){width / 2.0, -height / 2.0});
}

static void flush(batch *batch) {
    if (batch->count == 0) {
        return;
    }
    gl_bind_texture(0, batch->texture);
    glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof(batch_vertex), batch->vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, batch->count);
    batch->count = 0;
    batch->draw_calls++;
}

int batch_end(batch *batch) {
    flush(batch);
    glDisable(GL_BLEND);
    return batch->draw_calls;
}

void batch_choose_mipmap(batch *batch, GLuint texture, double texels_per_pixel) {
    if (texture == batch->texture) {
        flush(batch);
    }
    gl_bind_texture(0, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL,
                    (int)clamp(ceil(log2(texels_per_pixel)) - 1, 0, BATCH_LAST_MIPMAP));
}

void batch_set_glow(batch *batch, bool glowing) {
    batch->glowing = glowing;
}

void batch_set_luminous(batch *batch, bool luminous) {
    batch->luminous = luminous;
}

void batch_set_light(batch *batch, batch_light *light, const void *context) {
    batch->light = light;
    batch->light_context = context;
}

static uint8_t to_byte(float share) {
    return (uint8_t)(glm_clamp_zo(share) * 255 + 0.5F);
}

void batch_quad(batch *batch, region source, vec centre, vec right, vec up, colour tint) {
    centre = vec_sub(centre, batch->origin);
    if (fabs(centre.x) - fabs(right.x) - fabs(up.x) > batch->reach.x ||
        fabs(centre.y) - fabs(right.y) - fabs(up.y) > batch->reach.y) {
        return;
    }
    if (source.texture != batch->texture || batch->count == MAX_QUADS * 6) {
        flush(batch);
        batch->texture = source.texture;
    }
    batch_vertex corners[2][2];
    for (int i = 0; i < 4; i++) {
        const bool is_right = i % 2, is_top = i / 2;
        const vec corner =
            vec_along(vec_along(centre, right, is_right ? 1 : -1), up, is_top ? 1 : -1);
        const colour lit = batch->light && !batch->glowing && !batch->luminous
                               ? batch->light(batch->light_context, vec_add(corner, batch->origin))
                               : (colour){1, 1, 1, 1};
        corners[is_top][is_right] = (batch_vertex){
            (float)corner.x,
            (float)corner.y,
            is_right ? source.u1 : source.u0,
            is_top ? source.v0 : source.v1,
            {to_byte(lit.r * tint.r * tint.a), to_byte(lit.g * tint.g * tint.a),
             to_byte(lit.b * tint.b * tint.a), batch->glowing ? 0 : to_byte(tint.a)}};
    }
    for (int i = 0; i < 6; i++) {
        batch->vertices[batch->count++] = corners[gl_quad_top(i)][gl_quad_right(i)];
    }
}

void batch_set_clip(batch *batch, const box *clip) {
    batch->clips = clip != NULL;
    batch->clip = clip ? *clip : (box){0};
}

/* Returns whether anything is left. */
static bool cut_to(box clip, region *source, box *place) {
    const box kept = {fmax(place->x0, clip.x0), fmax(place->y0, clip.y0), fmin(place->x1, clip.x1),
                      fmin(place->y1, clip.y1)};
    if (kept.x1 <= kept.x0 || kept.y1 <= kept.y0) {
        return false;
    }
    const double across = (source->u1 - source->u0) / (place->x1 - place->x0);
    const double down = (source->v1 - source->v0) / (place->y1 - place->y0);
    source->u0 += (float)(across * (kept.x0 - place->x0));
    source->u1 += (float)(across * (kept.x1 - place->x1));
    source->v0 += (float)(down * (kept.y0 - place->y0));
    source->v1 += (float)(down * (kept.y1 - place->y1));
    *place = kept;
    return true;
}

void batch_box(batch *batch, region source, box place, colour tint) {
    if (batch->clips && !cut_to(batch->clip, &source, &place)) {
        return;
    }
    batch_quad(batch, source, box_centre(place), (vec){(place.x1 - place.x0) / 2, 0},
               (vec){0, (place.y0 - place.y1) / 2}, tint);
}

void batch_picture(batch *batch, region source, int width, box place) {
    if (place.x1 > place.x0) {
        const double texels = (double)(source.u1 - source.u0) * width;
        batch_choose_mipmap(batch, source.texture, texels / (place.x1 - place.x0));
        batch_box(batch, source, place, (colour){1, 1, 1, 1});
    }
}

void batch_line(batch *batch, region source, vec from, vec to, double width, colour tint) {
    const vec half = vec_scale(vec_sub(to, from), 0.5);
    batch_quad(batch, source, vec_add(from, half), half,
               vec_scale(vec_perp(vec_unit(half, (vec){1, 0})), width / 2), tint);
}
