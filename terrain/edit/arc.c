#include "terrain/edit/arc.h"

arc arc_between(vec start, vec end, double turn) {
    const vec across = vec_perp(vec_sub(end, start));
    const vec centre = vec_along(vec_lerp(start, end, 0.5), across, 0.5 / tan(turn / 2));
    const vec spoke = vec_sub(start, centre);
    return (arc){centre, vec_length(spoke), atan2(spoke.y, spoke.x), turn};
}

vec arc_point(arc line, double share) {
    return vec_along(line.centre, vec_from_angle(line.from + share * line.turn), line.radius);
}

/* An arc is its own mirror image about its middle, so a point is measured in a frame whose x axis
 * runs from the centre through that middle, and is folded over to positive y. */
typedef struct arc_frame {
    arc line;
    vec turn_back; /* This turns the world's directions into the frame's. */
    vec end;       /* The direction of the end, in the frame. */
} arc_frame;

static arc_frame frame_of(arc line) {
    return (arc_frame){line, vec_from_angle(-line.from - line.turn / 2),
                       vec_from_angle(fabs(line.turn) / 2)};
}

static vec fold(const arc_frame *frame, vec point) {
    const vec local = vec_rotate(vec_sub(point, frame->line.centre), frame->turn_back);
    return (vec){local.x, fabs(local.y)};
}

/* How far a folded point lies past the spoke through the end. It is negative beside the arc. */
static double past_end(const arc_frame *frame, vec folded) {
    const double past = vec_dot(folded, vec_perp(frame->end));
    return vec_dot(folded, frame->end) > 0 ? past : copysign(vec_length(folded), past);
}

box arc_bounds(arc line) {
    const arc_frame frame = frame_of(line);
    box bounds = box_around(arc_point(line, 0), arc_point(line, 1), 0);
    for (int quarter = 0; quarter < 4; quarter++) {
        const vec extreme = vec_along(line.centre, vec_from_angle(quarter * PI / 2), line.radius);
        if (past_end(&frame, fold(&frame, extreme)) <= 0) {
            bounds = (box){fmin(bounds.x0, extreme.x), fmin(bounds.y0, extreme.y),
                           fmax(bounds.x1, extreme.x), fmax(bounds.y1, extreme.y)};
        }
    }
    return bounds;
}

typedef struct shape {
    arc_frame frame;
    double width;
    double side; /* For a track, 1 if its ground is outside the circle and -1 if it is inside. */
} shape;

static double band_depth(const void *context, vec point) {
    const shape *band = context;
    const double radius = band->frame.line.radius;
    const vec folded = fold(&band->frame, point);
    return band->width - (past_end(&band->frame, folded) > 0
                              ? vec_distance(folded, vec_scale(band->frame.end, radius))
                              : fabs(vec_length(folded) - radius));
}

static double ground_depth(const void *context, vec point) {
    const shape *track = context;
    const vec folded = fold(&track->frame, point);
    const double under = track->side * (vec_length(folded) - track->frame.line.radius);
    return fmin(fmin(under, track->width - under), -past_end(&track->frame, folded));
}

static double air_depth(const void *context, vec point) {
    const shape *track = context;
    const double radius = track->frame.line.radius;
    const vec folded = fold(&track->frame, point);
    const double over = track->side * (radius - vec_length(folded));
    const double within_ends = -past_end(&track->frame, folded);
    if (track->side < 0) {
        return fmin(fmin(over, track->width - over), within_ends);
    }
    const double within_chord = folded.x - radius * track->frame.end.x;
    return fmin(over, fmax(within_chord, fmin(within_chord + track->width, within_ends)));
}

static scree_status brush_shape(scree_terrain *terrain, brush_mode mode, const shape *what,
                                double (*depth)(const void *, vec)) {
    const figure outline = {box_grow(arc_bounds(what->frame.line), what->width), what->width, depth,
                            .context = what};
    return brush_figure(terrain, mode, &outline);
}

scree_status arc_brush(scree_terrain *terrain, brush_mode mode, arc_band band) {
    if (!(band.radius > 0)) {
        return status_ok();
    }
    return brush_shape(terrain, mode, &(shape){frame_of(band.line), .width = band.radius},
                       band_depth);
}

scree_status arc_lay_track(scree_terrain *terrain, arc_track track) {
    const shape both = {frame_of(track.surface), track.thickness, track.is_hump ? -1 : 1};
    TRY(brush_shape(terrain, BRUSH_DIG, &both, air_depth));
    return brush_shape(terrain, BRUSH_FILL, &both, ground_depth);
}
