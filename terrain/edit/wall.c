#include "terrain/edit/wall.h"

#include "base/array.h"
#include "terrain/edit/brush.h"
#include "terrain/edit/new_ground.h"
#include "terrain/field.h"

#include <stdlib.h>

typedef struct survey {
    const scree_terrain *terrain;
    const patch *before;
    patch wall;
    ARRAY(rect) unroofed; /* Stretches of a column that have no roof. */
} survey;

scree_status wall_remember(const scree_terrain *terrain, box reach, patch *before) {
    const rect area = rect_grow(box_cells(reach, terrain->texel_size), 2 + FIELD_REACH);
    return patch_read(terrain->density, rect_intersect(area, grid_bounds(terrain->density)),
                      before);
}

static bool is_ground(const scree_terrain *terrain, int x, int y) {
    return grid_get(terrain->density, x, y) >= TERRAIN_SOLID;
}

/* A texel is hollow if it is air, and either has a wall behind it or was ground before this
 * edit. */
static bool is_hollow(const survey *job, int x, int y) {
    const int was = rect_contains(job->before->area, x, y) ? *patch_at(job->before, x, y) : 0;
    return rect_contains(grid_bounds(job->terrain->wall), x, y) && !is_ground(job->terrain, x, y) &&
           max_int(was, grid_get(job->terrain->wall, x, y)) >= TERRAIN_SOLID;
}

/* The unbroken run of hollow texels above and below (x, y). */
static rect hollow_at(const survey *job, int x, int y) {
    rect hollow = rect_of_block(x, y, 1);
    while (is_hollow(job, x, hollow.y0 - 1)) {
        hollow.y0--;
    }
    while (is_hollow(job, x, hollow.y1)) {
        hollow.y1++;
    }
    return hollow;
}

static void raise_wall(survey *job, rect area) {
    area = rect_intersect(area, job->before->area);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            uint8_t *wall = patch_at(&job->wall, x, y);
            *wall = (uint8_t)max_int(*wall, *patch_at(job->before, x, y));
        }
    }
}

/* Looks at each hollow that the edit dug into in one column. A hollow with a roof gets a wall, and
 * one without is listed to be cleared. Returns false when out of memory. */
static bool survey_column(survey *job, int x) {
    for (int y = job->before->area.y0; y < job->before->area.y1; y++) {
        if (*patch_at(job->before, x, y) <= grid_get(job->terrain->density, x, y) ||
            !is_hollow(job, x, y)) {
            continue;
        }
        const rect hollow = hollow_at(job, x, y);
        if (is_ground(job->terrain, x, hollow.y1)) {
            raise_wall(job, rect_grow(hollow, FIELD_REACH));
        } else if (!ARRAY_PUSH(job->unroofed, hollow)) {
            return false;
        }
        y = hollow.y1;
    }
    return true;
}

/* Clears the wall behind a hollow. The wall hidden behind the ground next to it goes too, or it
 * would stick out past the new surface. */
static scree_status clear_wall_behind(scree_terrain *terrain, rect hollow) {
    const rect area = rect_grow(hollow, 1);
    if (grid_uniform_value(terrain->wall, area) == 0) {
        return status_ok();
    }
    patch wall;
    TRY(patch_read(terrain->wall, area, &wall));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            if (x == hollow.x0 || is_ground(terrain, x, y)) {
                *patch_at(&wall, x, y) = 0;
            }
        }
    }
    return patch_commit(&wall, terrain, terrain->wall);
}

scree_status wall_follow_edit(scree_terrain *terrain, const patch *before) {
    survey job = {.terrain = terrain, .before = before};
    TRY(patch_read(terrain->wall, before->area, &job.wall));
    bool surveyed = true;
    for (int x = before->area.x0; surveyed && x < before->area.x1; x++) {
        surveyed = survey_column(&job, x);
    }
    scree_status status = patch_commit(&job.wall, terrain, terrain->wall);
    status = surveyed ? status : status_no_memory();
    for (int i = 0; i < job.unroofed.count && !status.code; i++) {
        status = clear_wall_behind(terrain, job.unroofed.items[i]);
    }
    free(job.unroofed.items);
    return status.code ? status : new_ground_clear_marks(terrain, before);
}

scree_status wall_remove_unroofed(scree_terrain *terrain, rect area) {
    const survey job = {terrain, .before = &(patch){.texels = NULL}};
    for (int x = area.x0; x < area.x1; x++) {
        for (int y = area.y0; y < area.y1; y++) {
            if (is_hollow(&job, x, y)) {
                const rect hollow = hollow_at(&job, x, y);
                if (!is_ground(terrain, x, hollow.y1)) {
                    TRY(clear_wall_behind(terrain, hollow));
                }
                y = hollow.y1;
            }
        }
    }
    return status_ok();
}

typedef struct disc {
    vec centre;
    double radius, texel_size;
    bool erase;
} disc;

static double disc_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const disc *shape = context;
    const int inside =
        brush_density((shape->radius - vec_distance(point, shape->centre)) / shape->texel_size);
    return shape->erase ? fmin(value, 255 - inside) : fmax(value, inside);
}

scree_status wall_paint(scree_terrain *terrain, vec centre, double radius, bool erase) {
    const box reach = box_around(centre, centre, radius + BRUSH_RAMP_TEXELS * terrain->texel_size);
    patch filled; /* Whatever was ground or wall keeps its artwork. */
    TRY(wall_remember(terrain, reach, &filled));
    for (int y = filled.area.y0; y < filled.area.y1; y++) {
        for (int x = filled.area.x0; x < filled.area.x1; x++) {
            uint8_t *texel = patch_at(&filled, x, y);
            *texel = (uint8_t)max_int(*texel, grid_get(terrain->wall, x, y));
        }
    }
    scree_status status = dab_apply(terrain, terrain->wall, reach, disc_rule,
                                    &(disc){centre, radius, terrain->texel_size, erase});
    status = status.code ? status : new_ground_hide_artwork(terrain, terrain->wall, &filled);
    free(filled.texels);
    return status;
}
