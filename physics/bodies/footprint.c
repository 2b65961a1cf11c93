#include "physics/bodies/footprint.h"

#include "physics/bodies/room.h"
#include "physics/convert.h"
#include "terrain/field.h"

#define WIDEST_SPACING 9.0 /* The widest gap between points. It is less where texels are small. */
#define FINEST_RING_STEP 1.0
/* The search's step between rings and along them, as a share of a ring's radius. */
#define RING_GROWTH (1.0 / 48)

static void add_point(footprint *out, vec point) {
    if (out->count < FOOTPRINT_MAX_POINTS) {
        out->points[out->count++] = point;
    }
}

static void add_wheel(footprint *out, vec centre, double radius, double spacing) {
    add_point(out, centre);
    const int rings = (int)ceil(radius / spacing);
    for (int ring = rings; ring > 0; ring--) {
        const double ring_radius = radius * ring / rings;
        /* The rim is what touches the ground, so its points are twice as dense. */
        const int count = (int)ceil(2 * PI * ring_radius / spacing * (ring == rings ? 2 : 1));
        for (int i = 0; i < count; i++) {
            add_point(out, vec_along(centre, vec_from_angle(2 * PI * i / count), ring_radius));
        }
    }
}

static void add_chassis(footprint *out, const hull *outline, vec turn, double inset,
                        double spacing) {
    const size_t sides = (size_t)outline->count;
    hull inner = *outline;
    for (size_t i = 0; i < sides; i++) {
        const vec corner = outline->points[i];
        const vec in = vec_unit(vec_sub(corner, outline->points[(i + sides - 1) % sides]), turn);
        const vec on = vec_unit(vec_sub(outline->points[(i + 1) % sides], corner), turn);
        inner.points[i] =
            vec_along(corner, vec_perp(vec_add(in, on)), inset / (1 + vec_dot(in, on)));
    }
    for (size_t i = 0; i < sides; i++) {
        const vec a = inner.points[i];
        const vec b = inner.points[(i + 1) % sides];
        const int count = (int)ceil(vec_distance(a, b) / spacing);
        for (int j = 0; j < count; j++) {
            add_point(out, vec_rotate(vec_lerp(a, b, (double)j / count), turn));
        }
    }
    const int reach = (int)(BUGGY_CHASSIS_WIDTH / 2 / spacing);
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const vec point = {x * spacing, y * spacing};
            if (hull_contains(&inner, point)) {
                add_point(out, vec_rotate(point, turn));
            }
        }
    }
}

static void build(footprint *out, const scree_terrain *terrain, const hull *outline, double angle,
                  const vec wheels[BUGGY_WHEELS], double inset) {
    const double spacing = fmin(WIDEST_SPACING, terrain->texel_size * 1.1);
    out->count = 0;
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        add_wheel(out, wheels[i], BUGGY_WHEEL_RADIUS - inset, spacing);
    }
    add_chassis(out, outline, vec_from_angle(angle), inset, spacing);
}

void footprint_of_buggy(footprint *out, const scree_terrain *terrain, const buggy *buggy,
                        double inset) {
    const pose chassis = body_pose(buggy->chassis);
    vec wheels[BUGGY_WHEELS];
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        wheels[i] = vec_sub(body_pose(buggy->wheels[i].body).position, chassis.position);
    }
    build(out, terrain, &buggy->outline, chassis.angle, wheels, inset);
}

void footprint_at_rest(footprint *out, const scree_terrain *terrain, const hull *outline,
                       double angle) {
    vec wheels[BUGGY_WHEELS];
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        wheels[i] = vec_rotate(buggy_wheel_rest(i), vec_from_angle(angle));
    }
    build(out, terrain, outline, angle, wheels, 0);
}

bool footprint_fits(const footprint *shape, const scree_terrain *terrain, vec centre) {
    const box frame = terrain_bounds(terrain);
    /* Stepping by a prime visits every point, and visits far-apart ones first. A spot that does not
     * fit is then usually rejected within a few tries. */
    enum { PRIME_STRIDE = 643 };
    _Static_assert((int)PRIME_STRIDE > (int)FOOTPRINT_MAX_POINTS, "it must not divide the count");
    for (int i = 0; i < shape->count; i++) {
        const vec point = vec_add(centre, shape->points[i * PRIME_STRIDE % shape->count]);
        if (!box_contains(frame, point) || field_is_ground(terrain, point)) {
            return false;
        }
    }
    return true;
}

typedef struct fitting {
    const footprint *shape;
    const scree_terrain *terrain;
} fitting;

static bool fits_at(const void *context, vec spot) {
    const fitting *job = context;
    return footprint_fits(job->shape, job->terrain, spot);
}

bool footprint_find_room(const footprint *shape, const scree_terrain *terrain, vec centre,
                         vec *found) {
    const box frame = terrain_bounds(terrain);
    centre = (vec){clamp(centre.x, frame.x0, frame.x1), clamp(centre.y, frame.y0, frame.y1)};
    const room_search search = {fits_at, &(fitting){shape, terrain},
                                vec_length(box_corner(frame, 2)), FINEST_RING_STEP, RING_GROWTH};
    return room_search_around(&search, centre, found);
}
