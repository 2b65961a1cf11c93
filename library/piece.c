/* piece.c: implements scree/piece.h with the code that makes the sandbox's falling rocks. */
#include "library/arguments.h"
#include "library/host_piece.h"
#include "physics/convex_parts.h"
#include "terrain/edit/loose.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_PIECE_DEF SIZE_THROUGH(scree_piece_def, density)
#define FIRST_PIECE_INFO SIZE_THROUGH(scree_piece_info, part_count)
enum { MOST_TEXELS = 1 << 18, MOST_SIDE = 1024 };

/* A larger piece is fitted more loosely, which keeps its parts few. */
#define BULGE_PER_SIDE 0.01
#define LEAST_BULGE_TEXELS 0.15
#define MOST_BULGE_TEXELS 0.5
/* Box2D merges corners that are close, and then aborts if fewer than three are left. */
#define LEAST_EDGE_TEXELS 0.1

typedef struct shaping {
    scree_piece *piece;
    const host_units *units;
    ground_weight weight;
} shaping;

static scree_status add_part(const shaping *job, const cpVect *corners, int count) {
    const host_units *units = job->units;
    const double size = job->piece->fragment.shape->texel_size;
    if (count < 3 || cpAreaForPoly(count, corners, 0) < size * size * CONVEX_LEAST_AREA) {
        return status_ok();
    }
    scree_polygon part = {.count = count};
    for (int i = 0; i < count; i++) {
        const vec offset = vec_sub(from_cpv(corners[i]), job->weight.centre);
        /* Turning y over reverses the winding. */
        part.corners[units->y_down ? count - 1 - i : i] =
            result_direction(units, vec_scale(offset, 1 / units->scale));
    }
    return ARRAY_PUSH(job->piece->parts, part) ? status_ok() : status_no_memory();
}

/* Cuts a polygon into a fan of parts that have few enough corners. */
static scree_status add_polygon(void *context, const cpVect *corners, int count) {
    const shaping *job = context;
    const double least_edge = LEAST_EDGE_TEXELS * job->piece->fragment.shape->texel_size;
    cpVect part[SCREE_POLYGON_MOST_CORNERS] = {corners[0]};
    int used = 1;
    for (int i = 1; i < count; i++) {
        if (cpvnear(corners[i], part[used - 1], least_edge) ||
            cpvnear(corners[i], part[0], least_edge)) {
            continue;
        }
        part[used++] = corners[i];
        if (used == SCREE_POLYGON_MOST_CORNERS) {
            TRY(add_part(job, part, used));
            part[1] = corners[i];
            used = 2;
        }
    }
    return add_part(job, part, used);
}

typedef struct taking {
    scree_terrain *terrain;
    scree_piece_def def;
    scree_piece **pieces;
    int capacity, count;
} taking;

static scree_status measure(const taking *asked, int texels, scree_piece *piece) {
    const host_units *units = &asked->terrain->units;
    const double bulge =
        clamp(BULGE_PER_SIDE * sqrt(texels), LEAST_BULGE_TEXELS, MOST_BULGE_TEXELS);
    shaping job = {.piece = piece, .units = units};
    TRY(convex_parts_visit(
        &(convex_def){piece->fragment.shape, bulge, bulge / 2, add_polygon, &job}, &job.weight));
    const double square_unit = units->scale * units->scale;
    const double mass = asked->def.density * job.weight.area / square_unit;
    piece->centre = job.weight.centre;
    piece->info = (scree_piece_info){
        .centre = result_point(units, vec_add(piece->fragment.origin, piece->centre)),
        .mass = mass,
        .moment = mass * job.weight.moment_per_mass / square_unit,
        .parts = piece->parts.items,
        .part_count = piece->parts.count};
    return status_ok();
}

static scree_status take_piece(void *context, const patch *outline, int texels) {
    taking *asked = context;
    if (texels < asked->def.least_texels) {
        return fragment_lift(asked->terrain, outline, NULL);
    }
    if (asked->count == asked->capacity) {
        return status_ok();
    }
    scree_piece *piece = calloc(1, sizeof *piece);
    if (!piece) {
        return status_no_memory();
    }
    scree_status status = fragment_lift(asked->terrain, outline, &piece->fragment);
    status = status.code ? status : measure(asked, texels, piece);
    if (status.code || piece->parts.count == 0) {
        scree_piece_destroy(piece);
    } else {
        asked->pieces[asked->count++] = piece;
    }
    return status;
}

scree_status scree_terrain_take_pieces(scree_terrain *terrain, const scree_piece_def *def,
                                       scree_piece **pieces, int capacity, int *count) {
    NEED(count);
    *count = 0;
    NEED(terrain);
    NEED(def);
    NEED(pieces);
    taking asked = {terrain, scree_piece_def_default(), pieces, capacity, 0};
    TRY(argument_adopt("scree_piece_def", def, FIRST_PIECE_DEF, &asked.def, sizeof asked.def));
    NEED(def->before);
    TRY(argument_check_number("capacity", capacity, 0, INT32_MAX));
    TRY(argument_check_number("most_texels", def->most_texels, 1, MOST_TEXELS));
    TRY(argument_check_number("least_texels", def->least_texels, 0, MOST_TEXELS));
    TRY(argument_check_number("most_side", def->most_side, 1, MOST_SIDE));
    TRY(argument_check_number("density", def->density, 1e-30, 1e30));
    const grid *before = def->before->density;
    if (before->width != terrain->density->width || before->height != terrain->density->height) {
        return status_fail(SCREE_BAD_ARGUMENT, "the snapshot is of a map of another size");
    }
    const scree_status status = loose_visit_since(
        terrain, before, (loose_limits){def->most_texels, def->most_side}, take_piece, &asked);
    *count = asked.count;
    return status;
}

void scree_piece_destroy(scree_piece *piece) {
    if (piece) {
        terrain_destroy(piece->fragment.shape);
        free(piece->parts.items);
        free(piece);
    }
}

scree_status scree_piece_describe(const scree_piece *piece, scree_piece_info *info) {
    NEED(piece);
    NEED(info);
    TRY(argument_check_size("scree_piece_info", info->size, FIRST_PIECE_INFO, sizeof *info));
    scree_piece_info whole = piece->info;
    whole.size = info->size;
    memcpy(info, &whole, whole.size);
    return status_ok();
}

scree_status host_piece_place(const scree_piece *piece, const scree_terrain *terrain,
                              scree_pose where, pose *corner) {
    if (piece->fragment.shape->texel_size != terrain->texel_size) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "the piece is from a terrain with another texel size");
    }
    TRY(argument_pose(&terrain->units, "the pose", where, corner));
    corner->position = pose_to_world(*corner, vec_scale(piece->centre, -1));
    return status_ok();
}

scree_status scree_terrain_lay_piece(scree_terrain *terrain, const scree_piece *piece,
                                     scree_pose where) {
    NEED(terrain);
    NEED(piece);
    pose corner;
    TRY(host_piece_place(piece, terrain, where, &corner));
    return fragment_lay(&piece->fragment, corner, terrain);
}
