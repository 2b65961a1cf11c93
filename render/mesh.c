#include "render/mesh.h"

#include "render/strata.h"

#include <stdlib.h>
#include <string.h>

void mesh_init(mesh *made) {
    *made = (mesh){0};
    gl_create_vertex_stream(&made->array, &made->buffer);
    gl_set_attribute(0, 2, GL_UNSIGNED_SHORT, false, sizeof(mesh_vertex), offsetof(mesh_vertex, x));
    gl_set_attribute(1, 4, GL_UNSIGNED_BYTE, false, sizeof(mesh_vertex),
                     offsetof(mesh_vertex, style));
    gl_set_attribute(2, 1, GL_FLOAT, false, sizeof(mesh_vertex), offsetof(mesh_vertex, bend));
}

void mesh_release(mesh *mesh) {
    glDeleteBuffers(1, &mesh->buffer);
    glDeleteVertexArrays(1, &mesh->array);
    free(mesh->vertices.items);
}

static void add_rectangle(const mesh_def *def, tile_rect tile, mesh_vertex out[6]) {
    const int strip = def->tiling->strip * def->tiling->screen.size;
    const int sides[] = {tile.pixels.x0, tile.pixels.x1};
    double bends[2] = {0};
    for (int i = 0; strip > 0 && tile_class_has_rock(tile.style.shading) && i < 2; i++) {
        bends[i] = strata_bend(def->view, def->shift, strip, sides[i]);
    }
    mesh_vertex vertex = {.style = {tile.style.pictures[0], tile.style.pictures[1],
                                    tile.style.materials, tile.style.wraps}};
    for (int corner = 0; corner < 6; corner++) {
        vertex.x = (uint16_t)sides[gl_quad_right(corner)];
        vertex.y = (uint16_t)(gl_quad_top(corner) ? tile.pixels.y1 : tile.pixels.y0);
        vertex.bend = (float)bends[gl_quad_right(corner)];
        out[corner] = vertex;
    }
}

static int variant_of(const mesh_def *def, const tile_rect *tile) {
    return variants_choose(def->variants, def->has_artwork, def->mode, tile->style.shading,
                           (tile->style.materials ? EXTRA_MATERIAL : 0U) |
                               (tile->style.is_lit ? EXTRA_MOVING_LIGHT : 0U) |
                               (tile->style.is_wet ? EXTRA_WATER : 0U) |
                               (tile->style.is_submerged ? EXTRA_SUBMERGED : 0U));
}

bool mesh_upload(mesh *mesh, const mesh_def *def) {
    const tiling *tiling = def->tiling;
    int *ends = mesh->ends;
    if (!ARRAY_RESERVE(mesh->vertices, tiling->rects.count * 6)) {
        return false;
    }
    /* This is a counting sort. Each entry of `ends` first becomes the start of its variant, and
     * then moves up to the end as the variant's rectangles are added. */
    memset(ends, 0, sizeof mesh->ends);
    for (int i = 0; i < tiling->rects.count; i++) {
        const int variant = variant_of(def, &tiling->rects.items[i]);
        if (variant != NO_VARIANT) {
            ends[variant + 1] += 6;
        }
    }
    for (int variant = 0; variant < MAX_VARIANTS; variant++) {
        ends[variant + 1] += ends[variant];
    }
    for (int i = 0; i < tiling->rects.count; i++) {
        const tile_rect tile = tiling->rects.items[i];
        const int variant = variant_of(def, &tile);
        if (variant != NO_VARIANT) {
            add_rectangle(def, tile, mesh->vertices.items + ends[variant]);
            ends[variant] += 6;
        }
    }
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    glBufferData(GL_ARRAY_BUFFER, ends[MAX_VARIANTS] * (GLsizeiptr)sizeof(mesh_vertex),
                 mesh->vertices.items, GL_STREAM_DRAW);
    return true;
}
