#include "terrain/flow/water_view.h"

#include "terrain/field.h"
#include "terrain/flow/water_work.h"

/* A drop that is slower than this, in units a second, is drawn as long as one of this speed. */
#define LEAST_DRAWN_SPEED 40.0
enum { MOST_SPANS_AT_A_POINT = 4 };

static water_fall fall_of(const scree_terrain *terrain, int index) {
    const drop_record drop = water_read_drop(terrain, index);
    const double size = terrain->texel_size;
    const vec at = vec_scale(drop.at, size), velocity = vec_scale(drop.velocity, size);
    const double length = fmax(vec_length(velocity), LEAST_DRAWN_SPEED) * WATER_STEP_SECONDS;
    return (water_fall){vec_along(at, velocity, -WATER_STEP_SECONDS), at,
                        fmin(drop.volume * size * size / length, WATER_MOST_SPEED / 2)};
}

void water_visit_falls(const scree_terrain *terrain, box area, water_fall_visitor *visit,
                       void *context) {
    for (int i = 0, count = terrain->water ? water_count_drops(terrain) : 0; i < count; i++) {
        const water_fall each = fall_of(terrain, i);
        if (box_overlaps(area, box_around(each.from, each.to, each.width))) {
            visit(context, &each);
        }
    }
}

static void include(box *all, box part) {
    *all = (box){fmin(all->x0, part.x0), fmin(all->y0, part.y0), fmax(all->x1, part.x1),
                 fmax(all->y1, part.y1)};
}

static void include_fall(void *context, const water_fall *each) {
    include(context, box_around(each->from, each->to, each->width));
}

bool water_find_in(const scree_terrain *terrain, box area, box *found) {
    if (!terrain->water) {
        return false;
    }
    const double size = terrain->texel_size, width = WATER_STRIP * size;
    *found = (box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    const int last = floor_int(clamp(area.x1 / width, -1, water_strip_count(terrain) - 1));
    for (int i = floor_int(clamp(area.x0 / width, 0, last + 1)); i <= last; i++) {
        const shelf_header header = water_read_header(terrain, i);
        const box wet = {i * width, header.low * size, (i + 1) * width, (header.high + 1) * size};
        if (header.count > 0 && box_overlaps(area, wet)) {
            include(found, wet);
        }
    }
    water_visit_falls(terrain, area, include_fall, found);
    return found->x0 < found->x1;
}

uint64_t water_revision(const scree_terrain *terrain, int first, int end) {
    return terrain->water ? grid_revision(terrain->water, (rect){first, 0, end, TERRAIN_WATER_ROWS})
                          : 0;
}

/* A dry strip's header is all zeros. This is asked of every body at every tick, so it reads
 * none. */
static bool may_be_wet(const scree_terrain *terrain, int column) {
    return terrain->water && column >= 0 && column < terrain->density->width &&
           terrain->water->slots[column / WATER_STRIP].sum > 0;
}

int water_list_spans(const scree_terrain *terrain, int column, double bottom, double top,
                     water_span *out, int most) {
    if (!may_be_wet(terrain, column)) {
        return 0;
    }
    const double size = terrain->texel_size;
    const int strip = column / WATER_STRIP, count = water_read_header(terrain, strip).count;
    int listed = 0;
    for (int i = water_find_column(terrain, column, count); i < count && listed < most; i++) {
        const span_record each = water_read_span(terrain, strip, i);
        if (each.x != column) {
            break;
        }
        if (each.floor * size <= top && span_top(&each) * size >= bottom &&
            each.ceiling > each.floor) {
            const bool falls = each.kind == SPAN_FALLING;
            /* A span keeps the speed of a pipe only if its floor is the pipe's sill. */
            const int pipes = max_int(1, (each.speeds[0] != 0) + (each.speeds[1] != 0));
            out[listed++] =
                (water_span){each.floor * size,
                             each.ceiling * size,
                             (falls ? span_top(&each) : span_level(&each)) * size,
                             falls ? 0 : (each.speeds[0] + each.speeds[1]) / pipes * size,
                             each.foam / 255.0,
                             falls};
        }
    }
    return listed;
}

bool water_find_span(const scree_terrain *terrain, double x, double bottom, double top,
                     water_span *found) {
    const double at = clamp(x / terrain->texel_size - 0.5, -2, terrain->density->width + 1);
    if (!may_be_wet(terrain, floor_int(at)) && !may_be_wet(terrain, floor_int(at) + 1)) {
        return false;
    }
    water_span sides[2][MOST_SPANS_AT_A_POINT];
    int counts[2];
    const double margin = terrain->texel_size;
    for (int side = 0; side < 2; side++) {
        const int listed = water_list_spans(terrain, floor_int(at) + side, bottom - margin,
                                            top + margin, sides[side], MOST_SPANS_AT_A_POINT);
        counts[side] = 0;
        for (const water_span *each = sides[side]; each < sides[side] + listed; each++) {
            /* The margin is for slopes. It must not reach water that lies beyond a thin wall. */
            const bool is_near = each->floor <= top && fmin(each->level, each->ceiling) >= bottom;
            if (is_near || (counts[side] == 0 && each->floor <= top && each->ceiling >= bottom)) {
                sides[side][0] = *each;
                counts[side] = 1;
            }
        }
    }
    if (!counts[0] && !counts[1]) {
        return false;
    }
    const water_span *left = sides[!counts[0]], *right = sides[counts[1]];
    const double share = fraction(at);
    *found = share < 0.5 ? *left : *right;
    if (left->level < left->ceiling && right->level < right->ceiling) {
        found->level = lerp(left->level, right->level, share);
    }
    found->speed = lerp(left->speed, right->speed, share);
    return found->level >= bottom;
}

typedef struct fall_search {
    vec point;
    bool is_found;
} fall_search;

static void test_fall(void *context, const water_fall *each) {
    fall_search *search = context;
    search->is_found |= segment_distance(search->point, each->from, each->to) <= each->width / 2;
}

bool water_is_at(const scree_terrain *terrain, vec point) {
    if (!terrain->water || !box_contains(terrain_bounds(terrain), (vec){point.x, 0}) ||
        field_is_ground(terrain, point)) {
        return false;
    }
    water_span found;
    fall_search search = {point, water_find_span(terrain, point.x, point.y, point.y, &found)};
    if (!search.is_found) {
        water_visit_falls(terrain, box_around(point, point, 0), test_fall, &search);
    }
    return search.is_found;
}
