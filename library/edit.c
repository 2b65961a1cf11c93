/* edit.c: implements the brush of scree/terrain.h and the stamp of scree/stamp.h, which differ only
 * in their shapes. */
#include "library/arguments.h"
#include "terrain/edit/coat.h"
#include "terrain/edit/crater.h"
#include "terrain/edit/new_ground.h"
#include "terrain/edit/stamp.h"
#include "terrain/edit/wall.h"

#include <scree/stamp.h>
#include <stdlib.h>

#define FIRST_BRUSH_DEF SIZE_THROUGH(scree_brush_def, radius)
#define FIRST_STAMP_DEF SIZE_THROUGH(scree_stamp_def, scale)
#define LEAST_STAMP_SCALE 1e-6 /* In world units. */
enum { STAMP_MOST_SIDE = 2048 };

typedef struct edit {
    int mode, material;
    bool cuts_bedrock, leaves_wall;
    figure shape;
    const capsule *stroke; /* This is NULL for a stamp. */
} edit;

static scree_status check_edit(const scree_terrain *terrain, const edit *job) {
    TRY(argument_check_number("mode", job->mode, SCREE_DIG, SCREE_BLAST));
    const int count = terrain->layout.stacks[LAYER_MATERIAL].count;
    return job->material >= SCREE_NO_MATERIAL && job->material < count
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT, "there is no material %d; the terrain has %d",
                             job->material, count);
}

static brush_mode mode_of(const edit *job) {
    return job->mode == SCREE_FILL ? BRUSH_FILL : job->cuts_bedrock ? BRUSH_DIG : BRUSH_DIG_SOFT;
}

static scree_status change_density(void *context, scree_terrain *terrain) {
    const edit *job = context;
    return job->stroke ? brush_capsule(terrain, mode_of(job), *job->stroke)
                       : brush_figure(terrain, mode_of(job), &job->shape);
}

static scree_status fill(scree_terrain *terrain, edit *job) {
    if (job->material < 0 && !job->shape.colour && !artwork_is_present(&terrain->artwork) &&
        grid_is_blank(terrain->scorch)) {
        return change_density(job, terrain);
    }
    patch before;
    TRY(wall_remember(terrain, job->shape.bounds, &before));
    scree_status status = change_density(job, terrain);
    if (!status.code && !job->shape.colour) {
        status = new_ground_clear_marks(terrain, &before);
    }
    if (!status.code) {
        status = coat_figure(terrain, &job->shape, &before, job->material, job->cuts_bedrock);
    }
    free(before.texels);
    return status;
}

static scree_status perform(scree_terrain *terrain, edit *job) {
    if (!(job->shape.deepest > 0)) {
        return status_ok();
    }
    if (job->mode == SCREE_FILL) {
        return fill(terrain, job);
    }
    if (job->mode == SCREE_BLAST) {
        return job->stroke
                   ? crater_make(terrain, mode_of(job), job->stroke->from, job->stroke->radius)
                   : crater_make_figure(terrain, mode_of(job), &job->shape);
    }
    return job->leaves_wall ? wall_edit_ground(terrain, job->shape.bounds, change_density, job)
                            : change_density(job, terrain);
}

static double depth_in_stroke(const void *context, vec point) {
    const capsule *stroke = context;
    return stroke->radius - segment_distance(point, stroke->from, stroke->to);
}

scree_status scree_terrain_brush(scree_terrain *terrain, const scree_brush_def *brush) {
    NEED(terrain);
    NEED(brush);
    scree_brush_def whole = scree_brush_def_default();
    TRY(argument_adopt("scree_brush_def", brush, FIRST_BRUSH_DEF, &whole, sizeof whole));
    capsule stroke;
    edit job = {whole.mode, whole.material, whole.cuts_bedrock, whole.leaves_wall,
                .stroke = &stroke};
    TRY(check_edit(terrain, &job));
    TRY(argument_point(&terrain->units, "from", whole.from, &stroke.from));
    TRY(argument_point(&terrain->units, "to", whole.to, &stroke.to));
    TRY(argument_length(&terrain->units, "radius", whole.radius, 0, ARGUMENT_FARTHEST,
                        &stroke.radius));
    job.shape = (figure){box_around(stroke.from, stroke.to, stroke.radius), stroke.radius,
                         depth_in_stroke, .context = &stroke};
    return perform(terrain, &job);
}

scree_status scree_terrain_stamp(scree_terrain *terrain, const scree_stamp_def *def) {
    NEED(terrain);
    NEED(def);
    scree_stamp_def whole = scree_stamp_def_default();
    TRY(argument_adopt("scree_stamp_def", def, FIRST_STAMP_DEF, &whole, sizeof whole));
    edit job = {whole.mode, whole.material, whole.cuts_bedrock, .leaves_wall = whole.leaves_wall};
    pose centre;
    double pixel_size;
    TRY(check_edit(terrain, &job));
    TRY(argument_check_image("the image", whole.image, STAMP_MOST_SIDE));
    TRY(argument_pose(&terrain->units, "the position", whole.pose, &centre));
    TRY(argument_length(&terrain->units, "scale", whole.scale, LEAST_STAMP_SCALE, ARGUMENT_FARTHEST,
                        &pixel_size));
    const picture image = argument_picture(whole.image);
    stamp *made;
    scree_status status = stamp_create(terrain, &image, centre, pixel_size,
                                       whole.paints && whole.mode == SCREE_FILL, &made);
    if (!status.code) {
        job.shape = stamp_figure(made);
        status = perform(terrain, &job);
    }
    stamp_destroy(made);
    return status;
}
