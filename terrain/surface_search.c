#include "terrain/surface_search.h"

enum {
    STEPS = 4,        /* The field is sampled this many times along a texel. */
    MOST_READ = 1300, /* A square that depends on more texels than this is divided unread. */
};
/* A cast shrinks its circle by this much, so that rounding cannot stop one that slides along. */
#define SKIN_TEXELS 1e-4

/* Searches work in cells. Cell (0, 0) is one texel wide and starts at the first texel's centre, so
 * the field is one polynomial within each. */
typedef struct search {
    const grid *density;
    vec from;
    vec direction; /* This is zero when the nearest point is wanted. */
    double radius;
    contact best; /* Only something at a lesser distance than this is of interest. */
} search;

static bool is_cast(const search *job) {
    return job->direction.x != 0 || job->direction.y != 0;
}

static vec nearest_on_segment(vec point, vec a, vec b) {
    const vec along = vec_sub(b, a);
    return vec_along(a, along,
                     clamp(vec_dot(vec_sub(point, a), along) / vec_dot(along, along), 0, 1));
}

/* These two return how far the circle goes before it touches, or infinity. */
static double travel_to_point(const search *job, vec point) {
    const vec offset = vec_sub(point, job->from);
    const double ahead = vec_dot(offset, job->direction);
    const double aside = vec_dot(offset, vec_perp(job->direction));
    const double square = job->radius * job->radius - aside * aside;
    return ahead > 0 && square >= 0 ? fmax(0, ahead - sqrt(square)) : INFINITY;
}

static double travel_to_side(const search *job, vec a, vec b) {
    const vec along = vec_unit(vec_sub(b, a), (vec){0, 0});
    const double height = vec_dot(vec_sub(job->from, a), vec_perp(along));
    const double closing = vec_dot(job->direction, vec_perp(along)) * (height < 0 ? 1 : -1);
    if (!(closing > 0)) {
        return INFINITY;
    }
    const double travel = fmax(0, (fabs(height) - job->radius) / closing);
    const double foot = vec_dot(vec_sub(vec_along(job->from, job->direction, travel), a), along);
    return foot >= 0 && foot <= vec_distance(a, b) ? travel : INFINITY;
}

static void try_segment(search *job, vec a, vec b) {
    const double distance = is_cast(job)
                                ? fmin(travel_to_side(job, a, b),
                                       fmin(travel_to_point(job, a), travel_to_point(job, b)))
                                : segment_distance(job->from, a, b);
    if (distance < job->best.distance) {
        const vec centre = vec_along(job->from, job->direction, distance);
        job->best = (contact){true, nearest_on_segment(centre, a, b), .distance = distance};
    }
}

/* One step of marching squares. The corners are in the order of `box_corner`. */
static void try_square(search *job, box square, const double excess[4]) {
    vec crossings[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const double here = excess[i], next = excess[(i + 1) % 4];
        if ((here >= 0) != (next >= 0)) {
            crossings[count++] =
                vec_lerp(box_corner(square, i), box_corner(square, i + 1), here / (here - next));
        }
    }
    for (int i = 0; i + 1 < count; i += 2) {
        try_segment(job, crossings[i], crossings[i + 1]);
    }
}

static void try_cell(search *job, int x, int y) {
    uint8_t texels[4][4];
    grid_read(job->density, (rect){x - 1, y - 1, x + 3, y + 3}, (uint8_t *)texels, 4);
    double excess[STEPS + 1][STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        double rows[4];
        for (int j = 0; j < 4; j++) {
            const double row[4] = {texels[j][0], texels[j][1], texels[j][2], texels[j][3]};
            rows[j] = field_spline(row, (double)i / STEPS);
        }
        for (int j = 0; j <= STEPS; j++) {
            excess[j][i] = field_spline(rows, (double)j / STEPS) - FIELD_THRESHOLD * 36 * 255;
        }
    }
    const double step = 1.0 / STEPS;
    for (int j = 0; j < STEPS; j++) {
        for (int i = 0; i < STEPS; i++) {
            try_square(
                job, (box){x + i * step, y + j * step, x + (i + 1) * step, y + (j + 1) * step},
                (double[]){excess[j][i], excess[j][i + 1], excess[j + 1][i + 1], excess[j + 1][i]});
        }
    }
}

static bool may_hold_surface(const grid *density, rect cells) {
    /* Beyond the first texel outside the map, nothing new is to be read. */
    const rect area = rect_clamp((rect){cells.x0 - 1, cells.y0 - 1, cells.x1 + 2, cells.y1 + 2},
                                 rect_grow(grid_bounds(density), 1));
    const size_t count = rect_area(area);
    if (rect_width(cells) >= GRID_CHUNK / 2 && grid_uniform_value(density, area) >= 0) {
        return false;
    }
    if (count > MOST_READ) {
        return true;
    }
    uint8_t texels[MOST_READ];
    grid_read(density, area, texels, rect_width(area));
    size_t solid = 0;
    for (size_t i = 0; i < count; i++) {
        solid += texels[i] >= TERRAIN_SOLID;
    }
    return solid > 0 && solid < count;
}

/* Narrows the stretch of a path that lies between two bounds on one axis. */
static void clip(double from, double speed, double low, double high, double stretch[2]) {
    if (speed != 0) {
        stretch[0] = fmax(stretch[0], ((speed > 0 ? low : high) - from) / speed);
        stretch[1] = fmin(stretch[1], ((speed > 0 ? high : low) - from) / speed);
    } else if (from < low || from > high) {
        stretch[0] = INFINITY;
    }
}

/* Nothing in `cells` can be found at a lesser distance than this. */
static double least_distance(const search *job, rect cells) {
    const box area = {cells.x0, cells.y0, cells.x1, cells.y1};
    if (!is_cast(job)) {
        return vec_distance(job->from, (vec){clamp(job->from.x, area.x0, area.x1),
                                             clamp(job->from.y, area.y0, area.y1)});
    }
    const box grown = box_grow(area, job->radius);
    double stretch[2] = {0, job->best.distance};
    clip(job->from.x, job->direction.x, grown.x0, grown.x1, stretch);
    clip(job->from.y, job->direction.y, grown.y0, grown.y1, stretch);
    const vec end = vec_along(job->from, job->direction, job->best.distance);
    return stretch[0] <= stretch[1] && segment_distance(box_centre(area), job->from, end) <=
                                           job->radius + rect_width(cells)
               ? stretch[0]
               : INFINITY;
}

static rect quarter_of(rect square, int index) {
    const int half = rect_width(square) / 2;
    return rect_move(rect_of_block(index % 2, index / 2, half), square.x0, square.y0);
}

/* The side is a power of two, so this goes fewer than 32 calls deep. */
static void visit(search *job, rect square) { // NOLINT(misc-no-recursion)
    if (!may_hold_surface(job->density, square)) {
        return;
    }
    if (rect_width(square) == 1) {
        try_cell(job, square.x0, square.y0);
        return;
    }
    double distances[4];
    for (int i = 0; i < 4; i++) {
        distances[i] = least_distance(job, quarter_of(square, i));
    }
    for (;;) {
        int next = 0;
        for (int i = 1; i < 4; i++) {
            next = distances[i] < distances[next] ? i : next;
        }
        if (!(distances[next] < job->best.distance)) {
            return;
        }
        distances[next] = INFINITY;
        visit(job, quarter_of(square, next));
    }
}

static vec to_cells(const scree_terrain *terrain, vec point) {
    return (vec){point.x / terrain->texel_size - 0.5, point.y / terrain->texel_size - 0.5};
}

/* Searches `area`, and returns the best contact in world units, without its normal. */
static contact run(const scree_terrain *terrain, search job, box area) {
    const rect cells = box_cells(area, 1);
    int side = 1;
    while (side < max_int(rect_width(cells), rect_height(cells))) {
        side *= 2;
    }
    visit(&job, rect_move(rect_of_block(0, 0, side), cells.x0, cells.y0));
    if (job.best.hit) {
        job.best.point = vec_scale(vec_add(job.best.point, (vec){0.5, 0.5}), terrain->texel_size);
    }
    job.best.distance *= terrain->texel_size;
    return job.best;
}

contact surface_nearest(const scree_terrain *terrain, vec point, double reach) {
    const vec from = to_cells(terrain, point);
    const double most = reach / terrain->texel_size;
    /* Outside the map the surface runs straight on, so its nearest point is never further out. */
    const rect map = rect_grow(grid_bounds(terrain->density), FIELD_REACH + 1);
    const box area = {clamp(map.x0, from.x - most, from.x), clamp(map.y0, from.y - most, from.y),
                      clamp(map.x1, from.x, from.x + most), clamp(map.y1, from.y, from.y + most)};
    contact found = run(terrain, (search){terrain->density, from, .best.distance = most}, area);
    const double side = field_is_ground(terrain, point) ? -1 : 1;
    if (found.hit) {
        const vec out = vec_scale(vec_sub(point, found.point), side);
        found.normal = field_normal(terrain, found.point, vec_unit(out, (vec){0, 1}));
    }
    found.distance = side * (found.hit ? found.distance : reach);
    return found;
}

contact surface_cast_circle(const scree_terrain *terrain, vec from, vec to, double radius) {
    const double size = terrain->texel_size, length = vec_distance(from, to);
    const vec direction = vec_unit(vec_sub(to, from), (vec){0, -1});
    if (field_is_ground(terrain, from)) {
        const contact out = surface_nearest(terrain, from, INFINITY);
        return (contact){true, out.hit ? out.point : from,
                         out.hit ? out.normal : vec_scale(direction, -1), 0};
    }
    const double clearance = surface_nearest(terrain, from, radius).distance / size;
    const search job = {terrain->density, to_cells(terrain, from), direction,
                        fmax(clearance - SKIN_TEXELS, SKIN_TEXELS), .best.distance = length / size};
    contact found = run(terrain, job, box_around(job.from, to_cells(terrain, to), job.radius));
    if (!found.hit) {
        return (contact){.distance = length};
    }
    found.normal = vec_unit(vec_sub(vec_along(from, direction, found.distance), found.point),
                            field_normal(terrain, found.point, vec_scale(direction, -1)));
    /* Backing off by the skin keeps a circle that is cast again and again from sinking. */
    const double closing = -vec_dot(found.normal, direction);
    found.distance = closing > 0 ? fmax(0, found.distance - SKIN_TEXELS * size / closing) : 0;
    return found;
}

field_hit surface_raycast(const scree_terrain *terrain, vec from, vec to) {
    field_hit found = field_raycast(terrain, from, to);
    if (field_is_ground(terrain, from)) {
        const contact out = surface_nearest(terrain, from, INFINITY);
        found.normal = out.hit ? out.normal : found.normal;
    }
    return found;
}
