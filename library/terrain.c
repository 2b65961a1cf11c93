/* terrain.c: implements scree/terrain.h, but for its brush, and the channels of scree/state.h, by
 * checking the arguments and then calling the code that the sandbox uses. */
#include "library/arguments.h"
#include "terrain/state.h"
#include "terrain/surface_search.h"

#include <assert.h>
#include <scree/state.h>
#include <string.h>

#define FIRST_TERRAIN_DEF SIZE_THROUGH(scree_terrain_def, texel_size)

static_assert((int)SCREE_CHANNEL_WALL == CHANNEL_WALL &&
                  (int)SCREE_CHANNEL_SCORCH == CHANNEL_SCORCH &&
                  (int)SCREE_CHANNEL_ARTWORK_SHOWS == STATE_FIRST_PLANE + ARTWORK_SHOWS &&
                  (int)SCREE_CHANNEL_MATERIAL == STATE_FIRST_MASK,
              "a host's channels are the numbered grids");

scree_status scree_terrain_create(const scree_terrain_def *def, scree_terrain **made) {
    NEED(made);
    *made = NULL;
    NEED(def);
    scree_terrain_def whole = scree_terrain_def_default();
    TRY(argument_adopt("scree_terrain_def", def, FIRST_TERRAIN_DEF, &whole, sizeof whole));
    double texel_size;
    TRY(argument_texel_size(whole.texel_size, &texel_size));
    if (whole.world_texel_size != 0) {
        texel_size = whole.world_texel_size;
        TRY(argument_check_number("world_texel_size", texel_size, TERRAIN_MIN_TEXEL_SIZE,
                                  TERRAIN_MAX_TEXEL_SIZE));
    }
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
                                     (int)edges.top,
                                     terrain->texel_size};
    memcpy(info, &whole, whole.size);
    return status_ok();
}

static scree_status check_area(const scree_terrain *terrain, const grid *target, scree_rect area,
                               ptrdiff_t stride, rect *out) {
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 ||
        area.width > target->width - area.x || area.height > target->height - area.y) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "%dx%d texels at %d, %d do not lie within the map, which is %dx%d",
                           area.width, area.height, area.x, area.y, target->width, target->height);
    }
    if (area.height > 1 && stride < area.width && stride > -area.width) {
        return status_fail(SCREE_BAD_ARGUMENT, "a stride of %td is less than the width, %d", stride,
                           area.width);
    }
    if (area.height > 1 &&
        (stride > PTRDIFF_MAX / area.height || stride < -PTRDIFF_MAX / area.height)) {
        return status_fail(SCREE_BAD_ARGUMENT, "a stride of %td is larger than memory", stride);
    }
    const int bottom = terrain->units.y_down ? target->height - area.y - area.height : area.y;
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

static scree_status find_channel(const scree_terrain *terrain, int number, grid **found) {
    *found = state_grid(terrain, number);
    return *found ? status_ok()
                  : status_fail(SCREE_BAD_ARGUMENT, "the terrain has no channel %d%s", number,
                                number >= STATE_FIRST_MASK    ? "; add the material first"
                                : number >= STATE_FIRST_PLANE ? "; set its artwork first"
                                                              : "");
}

scree_status scree_terrain_channel_detail(const scree_terrain *terrain, int channel, int *detail) {
    NEED(terrain);
    NEED(detail);
    const grid *found = state_grid(terrain, channel);
    *detail = found ? found->width / terrain->density->width : 0;
    return status_ok();
}

scree_status scree_terrain_read_channel(const scree_terrain *terrain, int channel, scree_rect area,
                                        uint8_t *texels, ptrdiff_t stride) {
    grid *source;
    rect checked;
    NEED(terrain);
    NEED(texels);
    TRY(find_channel(terrain, channel, &source));
    TRY(check_area(terrain, source, area, stride, &checked));
    if (!rect_empty(checked)) {
        texels += bottom_row(terrain, checked, &stride);
        grid_read(source, checked, texels, stride);
    }
    return status_ok();
}

scree_status scree_terrain_write_channel(scree_terrain *terrain, int channel, scree_rect area,
                                         const uint8_t *texels, ptrdiff_t stride) {
    grid *target;
    rect checked;
    NEED(terrain);
    NEED(texels);
    TRY(find_channel(terrain, channel, &target));
    TRY(check_area(terrain, target, area, stride, &checked));
    texels += bottom_row(terrain, checked, &stride);
    return rect_empty(checked) ? status_ok()
                               : terrain_write(terrain, target, checked, texels, stride);
}

scree_status scree_terrain_read(const scree_terrain *terrain, scree_rect area, uint8_t *texels,
                                ptrdiff_t stride) {
    NEED(terrain);
    NEED(texels);
    return scree_terrain_read_channel(terrain, SCREE_CHANNEL_DENSITY, area, texels, stride);
}

scree_status scree_terrain_write(scree_terrain *terrain, scree_rect area, const uint8_t *texels,
                                 ptrdiff_t stride) {
    NEED(terrain);
    NEED(texels);
    return scree_terrain_write_channel(terrain, SCREE_CHANNEL_DENSITY, area, texels, stride);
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
    const field_hit found = surface_raycast(terrain, start, end);
    *hit = (scree_hit){found.hit, result_point(units, found.point),
                       result_direction(units, found.normal)};
    return status_ok();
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
    TRY(check_area(terrain, terrain->density, *area, area->width, &checked));
    *revision = rect_empty(checked) ? 0 : terrain_revision(terrain, checked);
    return status_ok();
}
