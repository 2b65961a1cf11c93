#include "physics/bodies/footprint.h"

#include "physics/convert.h"
#include "terrain/field.h"

#define WIDEST_SPACING 9.0 /* The widest gap between points. It is less where texels are small. */
#define FINEST_RING_STEP 1.0
/* The search's step between rings and along them, as a share of a ring's radius. */
#define RING_GROWTH (1.0 / 48)
enum { REFINEMENTS = 10 };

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

/* Moves a spot that fits towards one that does not, until the footprint just touches the ground. */
static vec refine(const footprint *shape, const scree_terrain *terrain, vec blocked, vec roomy) {
    for (int i = 0; i < REFINEMENTS; i++) {
        const vec middle = vec_lerp(blocked, roomy, 0.5);
        *(footprint_fits(shape, terrain, middle) ? &roomy : &blocked) = middle;
    }
    return roomy;
}

bool footprint_find_room(const footprint *shape, const scree_terrain *terrain, vec centre,
                         vec *found) {
    const box frame = terrain_bounds(terrain);
    centre = (vec){clamp(centre.x, frame.x0, frame.x1), clamp(centre.y, frame.y0, frame.y1)};
    const double furthest = hypot(frame.x1, frame.y1);
    for (double radius = 0; radius < furthest;) {
        const double step = fmax(FINEST_RING_STEP, radius * RING_GROWTH);
        /* Each ring is searched from the top, down both sides in turn, so the highest of equally
         * near spots wins. */
        const int half = (int)ceil(PI * radius / step);
        for (int i = 1; i <= 2 * half || i == 1; i++) {
            const int away = i % 2 ? i / 2 : -i / 2;
            const vec direction = vec_from_angle(PI / 2 + PI * away / max_int(half, 1));
            const vec spot = vec_along(centre, direction, radius);
            if (footprint_fits(shape, terrain, spot)) {
                *found =
                    refine(shape, terrain, vec_along(spot, direction, -fmin(step, radius)), spot);
                return true;
            }
        }
        radius += step;
    }
    return false;
}
