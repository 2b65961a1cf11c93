#include "terrain/edit/fracture.h"

#include "base/noise.h"
#include "base/random.h"
#include "terrain/edit/loose.h"

#define CRACK_HALF_TEXELS 0.9 /* A narrower crack would not part the ground. */
#define PART_WIDTHS 1.4       /* A part is about this many times as long as it is wide. */
#define LEAST_PART_TEXELS 16.0
#define MOST_SHIFT 0.22 /* How far a crack is from its even place, as a share of a part. */
#define MOST_SLANT 0.45
#define FACE_SCORCH 100.0
#define FACE_TEXELS 1.2 /* The depth of that scorch, which then fades over as much again. */
#define WEDGE_SLOPE 0.42
/* A crack wanders in bays, whose length is a share of the piece's width, and in small teeth. */
#define BAY_WIDTHS 0.4
#define TOOTH_TEXELS 3.0
#define ROUGHNESS 0.3 /* The height of either, as a share of its length. */

fragment_build fracture_measure(const fragment *piece) {
    const grid *density = piece->shape->density;
    double count = 0, xx = 0, xy = 0, yy = 0;
    vec sum = {0, 0};
    for (int y = 0; y < density->height; y++) {
        for (int x = 0; x < density->width; x++) {
            if (grid_get(density, x, y) >= TERRAIN_SOLID) {
                const vec at = terrain_texel_centre(piece->shape, x, y);
                count++;
                sum = vec_add(sum, at);
                xx += at.x * at.x;
                xy += at.x * at.y;
                yy += at.y * at.y;
            }
        }
    }
    const double share = 1 / fmax(count, 1), size = piece->shape->texel_size;
    const vec centre = vec_scale(sum, share);
    xx = xx * share - centre.x * centre.x;
    xy = xy * share - centre.x * centre.y;
    yy = yy * share - centre.y * centre.y;
    /* The variance along a bar is a twelfth of the square of its length. */
    const double spread = vec_length((vec){xx - yy, 2 * xy});
    return (fragment_build){(int)count, centre, vec_from_angle(atan2(2 * xy, xx - yy) / 2),
                            sqrt(6 * (xx + yy + spread) + size * size),
                            sqrt(6 * fmax(0, xx + yy - spread) + size * size)};
}

/* A ragged line through `from`, which leaves it in the direction `along`. */
typedef struct crack {
    const fracture_def *def;
    vec from, along;
    vec onward; /* The unit vector across it. A wedge is all the ground behind it. */
    uint64_t seed;
} crack;

static double distance_past(const crack *line, vec point) {
    const double tooth = TOOTH_TEXELS * line->def->whole->shape->texel_size;
    const double bay = fmax(tooth, BAY_WIDTHS * line->def->build.width);
    const vec away = vec_sub(point, line->from);
    const double straight = vec_dot(away, line->onward), along = vec_dot(away, line->along);
    if (fabs(straight) > ROUGHNESS * (bay + tooth) + tooth) {
        return straight;
    }
    return straight + ROUGHNESS * (bay * noise_at(line->seed, (vec){along / bay, 0.3}) +
                                   tooth * noise_at(line->seed, (vec){along / tooth, 7.6}));
}

static double crack_depth(const void *context, vec point) {
    const crack *line = context;
    return CRACK_HALF_TEXELS * line->def->whole->shape->texel_size -
           fabs(distance_past(line, point));
}

static double wedge_depth(const void *line, vec point) {
    return -distance_past(line, point);
}

/* Nothing grows on scorched ground, so a little scorch keeps a crack's faces bare. */
static double scorch_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const figure *gap = context;
    const double inside = -gap->depth(gap->context, point) / gap->pixel_size;
    return fmax(value, FACE_SCORCH * smoothstep(2 * FACE_TEXELS, FACE_TEXELS, inside));
}

typedef struct parting {
    const fracture_def *def;
    scree_terrain *cracked;
    fracture *out;
} parting;

static scree_status keep_part(void *context, const patch *piece, int texels) {
    const parting *job = context;
    fracture *out = job->out;
    if (texels >= job->def->least_texels && out->part_count < FRACTURE_MOST_PARTS) {
        fragment *part = &out->parts[out->part_count];
        TRY(fragment_lift(job->cracked, piece, part));
        part->origin = vec_add(part->origin, job->def->whole->origin);
        out->part_count++;
        out->lost_texels -= texels;
    }
    return status_ok();
}

static scree_status part_along(const fracture_def *def, const crack *lines,
                               double (*depth)(const void *, vec), fracture *out) {
    parting job = {def, NULL, out};
    out->lost_texels = def->build.texels;
    TRY(terrain_snapshot(def->whole->shape, &job.cracked));
    scree_status status = status_ok();
    for (int i = 0; i < out->crack_count && !status.code; i++) {
        figure gap = {terrain_bounds(job.cracked), .depth = depth,
                      .pixel_size = job.cracked->texel_size, .context = &lines[i]};
        status = brush_figure(job.cracked, BRUSH_DIG, &gap);
        status = status.code
                     ? status
                     : dab_apply(job.cracked, job.cracked->scorch, gap.bounds, scorch_rule, &gap);
    }
    status = status.code ? status : loose_visit_all(job.cracked, keep_part, &job);
    terrain_destroy(job.cracked);
    return status;
}

scree_status fracture_across(const fracture_def *def, fracture *out) {
    const fragment_build *build = &def->build;
    const double size = def->whole->shape->texel_size;
    const double wanted = fmax(PART_WIDTHS * build->width, LEAST_PART_TEXELS * size);
    const int parts = clamp_int((int)(build->length / wanted + 0.5), 2, FRACTURE_MOST_CRACKS + 1);
    random_stream random = {def->seed};
    crack lines[FRACTURE_MOST_CRACKS];
    *out = (fracture){.crack_count = parts - 1};
    for (int i = 0; i < out->crack_count; i++) {
        const double place = (i + 1 + random_between(&random, -MOST_SHIFT, MOST_SHIFT)) / parts;
        const vec onward = vec_rotate(
            build->axis, vec_from_angle(random_between(&random, -MOST_SLANT, MOST_SLANT)));
        const vec from = vec_along(build->centre, build->axis, (place - 0.5) * build->length);
        lines[i] = (crack){def, from, vec_perp(onward), onward, hash_mix(def->seed, (uint64_t)i)};
        out->cracks[i] = (capsule){vec_along(from, lines[i].along, -build->width / 2),
                                   vec_along(from, lines[i].along, build->width / 2), size};
    }
    return part_along(def, lines, crack_depth, out);
}

scree_status fracture_foot(const fracture_def *def, vec foot, fracture *out) {
    const fragment_build *build = &def->build;
    const vec to_foot = vec_sub(foot, build->centre);
    const vec up = vec_scale(build->axis, -copysign(1, vec_dot(to_foot, build->axis)));
    const vec inward = vec_scale(vec_perp(up), -copysign(1, vec_dot(to_foot, vec_perp(up))));
    const vec corner =
        vec_along(vec_along(build->centre, up, vec_dot(to_foot, up)), inward, -build->width / 2);
    const vec along = vec_unit(vec_along(inward, up, WEDGE_SLOPE), inward);
    const crack line = {def, corner, along, vec_unit(vec_along(up, inward, -WEDGE_SLOPE), up),
                        def->seed};
    *out = (fracture){.cracks = {{corner, vec_along(corner, along, build->width),
                                  WEDGE_SLOPE * build->width / 2}},
                      .crack_count = 1};
    return part_along(def, &line, wedge_depth, out);
}

void fracture_release(fracture *broken) {
    while (broken->part_count > 0) {
        terrain_destroy(broken->parts[--broken->part_count].shape);
    }
}
