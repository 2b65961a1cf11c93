/* terrain.c: implements scree/terrain.h by checking the arguments and then calling the code that
 * the sandbox uses. */
#include "library/arguments.h"
#include "terrain/edit/crater.h"
#include "terrain/field.h"

#include <string.h>

#define FIRST_TERRAIN_DEF SIZE_THROUGH(scree_terrain_def, texel_size)
#define FIRST_BRUSH_DEF SIZE_THROUGH(scree_brush_def, radius)

scree_status scree_terrain_create(const scree_terrain_def *def, scree_terrain **made) {
    NEED(made);
    *made = NULL;
    NEED(def);
    scree_terrain_def whole = scree_terrain_def_default();
    TRY(argument_adopt("scree_terrain_def", def, FIRST_TERRAIN_DEF, &whole, sizeof whole));
    double texel_size;
    TRY(argument_texel_size(whole.texel_size, &texel_size));
    grid_edges edges;
    TRY(argument_edges(&whole, &edges));
    TRY(terrain_create(whole.width, whole.height, texel_size, made));
    terrain_set_units(*made, whole.texel_size, whole.y_down);
    terrain_set_edges(*made, edges);
    return status_ok();
}

void scree_terrain_destroy(scree_terrain *terrain) {
    terrain_destroy(terrain);
}

scree_status scree_terrain_info(const scree_terrain *terrain, scree_terrain_def *info) {
    NEED(terrain);
    NEED(info);
    TRY(argument_check_size("scree_terrain_def", info->size, FIRST_TERRAIN_DEF, sizeof *info));
    const grid_edges edges = terrain->density->edges;
    const scree_terrain_def whole = {info->size,
                                     terrain->density->width,
                                     terrain->density->height,
                                     terrain->units.texel_size,
                                     terrain->units.y_down,
                                     (int)edges.left,
                                     (int)edges.right,
                                     (int)edges.bottom,
                                     (int)edges.top};
    memcpy(info, &whole, whole.size);
    return status_ok();
}

static scree_status check_area(const scree_terrain *terrain, scree_rect area, ptrdiff_t stride,
                               rect *out) {
    const grid *density = terrain->density;
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 ||
        area.width > density->width - area.x || area.height > density->height - area.y) {
        return status_fail(
            SCREE_BAD_ARGUMENT, "%dx%d texels at %d, %d do not lie within the map, which is %dx%d",
            area.width, area.height, area.x, area.y, density->width, density->height);
    }
    if (area.height > 1 && stride < area.width && stride > -area.width) {
        return status_fail(SCREE_BAD_ARGUMENT, "a stride of %td is less than the width, %d", stride,
                           area.width);
    }
    if (area.height > 1 &&
        (stride > PTRDIFF_MAX / area.height || stride < -PTRDIFF_MAX / area.height)) {
        return status_fail(SCREE_BAD_ARGUMENT, "a stride of %td is larger than memory", stride);
    }
    const int bottom = terrain->units.y_down ? density->height - area.y - area.height : area.y;
    *out = (rect){area.x, bottom, area.x + area.width, bottom + area.height};
    return status_ok();
}

/* Gives the offset of the bottom row in a host's buffer, and makes `stride` the step upwards. */
static ptrdiff_t bottom_row(const scree_terrain *terrain, rect area, ptrdiff_t *stride) {
    if (!terrain->units.y_down || rect_height(area) <= 1) {
        return 0;
    }
    *stride = -*stride;
    return -*stride * (rect_height(area) - 1);
}

scree_status scree_terrain_read(const scree_terrain *terrain, scree_rect area, uint8_t *texels,
                                ptrdiff_t stride) {
    rect checked;
    NEED(terrain);
    NEED(texels);
    TRY(check_area(terrain, area, stride, &checked));
    if (!rect_empty(checked)) {
        texels += bottom_row(terrain, checked, &stride);
        grid_read(terrain->density, checked, texels, stride);
    }
    return status_ok();
}

scree_status scree_terrain_write(scree_terrain *terrain, scree_rect area, const uint8_t *texels,
                                 ptrdiff_t stride) {
    rect checked;
    NEED(terrain);
    NEED(texels);
    TRY(check_area(terrain, area, stride, &checked));
    texels += bottom_row(terrain, checked, &stride);
    return rect_empty(checked) ? status_ok()
                               : terrain_write(terrain, terrain->density, checked, texels, stride);
}

scree_status scree_terrain_sample(const scree_terrain *terrain, scree_vec point, double *density) {
    NEED(terrain);
    NEED(density);
    vec at;
    TRY(argument_point(&terrain->units, "the point", point, &at));
    *density = field_sample(terrain, at);
    return status_ok();
}

scree_status scree_terrain_raycast(const scree_terrain *terrain, scree_vec from, scree_vec to,
                                   scree_hit *hit) {
    NEED(terrain);
    NEED(hit);
    const host_units *units = &terrain->units;
    vec start, end;
    TRY(argument_point(units, "from", from, &start));
    TRY(argument_point(units, "to", to, &end));
    const field_hit found = field_raycast(terrain, start, end);
    *hit = (scree_hit){found.hit, result_point(units, found.point),
                       result_direction(units, found.normal)};
    return status_ok();
}

scree_status scree_terrain_brush(scree_terrain *terrain, const scree_brush_def *brush) {
    NEED(terrain);
    NEED(brush);
    scree_brush_def whole = scree_brush_def_default();
    TRY(argument_adopt("scree_brush_def", brush, FIRST_BRUSH_DEF, &whole, sizeof whole));
    TRY(argument_check_number("mode", whole.mode, SCREE_DIG, SCREE_BLAST));
    capsule shape;
    TRY(argument_point(&terrain->units, "from", whole.from, &shape.from));
    TRY(argument_point(&terrain->units, "to", whole.to, &shape.to));
    TRY(argument_length(&terrain->units, "radius", whole.radius, 0, ARGUMENT_FARTHEST,
                        &shape.radius));
    return whole.mode == SCREE_BLAST
               ? crater_make(terrain, BRUSH_DIG, shape.from, shape.radius)
               : brush_capsule(terrain, whole.mode == SCREE_FILL ? BRUSH_FILL : BRUSH_DIG, shape);
}

scree_status scree_terrain_revision(const scree_terrain *terrain, const scree_rect *area,
                                    uint64_t *revision) {
    NEED(terrain);
    NEED(revision);
    if (!area) {
        *revision = terrain->clock;
        return status_ok();
    }
    rect checked;
    TRY(check_area(terrain, *area, area->width, &checked));
    *revision = rect_empty(checked) ? 0 : terrain_revision(terrain, checked);
    return status_ok();
}
