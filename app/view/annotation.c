#include "app/view/annotation.h"

#include <assert.h>

const annotation_key annotation_keys[ANNOTATION_KEYS] = {
    [KEY_AXIS] = {"Medial axis", 0xd8d0f0, 0.55F, 1.2},
    [KEY_FLOOR] = {"Drivable", 0x70f070, 0.9F, 2},
    [KEY_CHOKE] = {"Choke", 0x40e0ff, 1, 2.5},
    [KEY_NARROW] = {"Too narrow", 0xff4050, 1, 2.5},
    [KEY_ROUTE] = {"Route", 0xffe030, 1, 2.5},
    [KEY_BREAK] = {"Route breaks", 0xff40e0, 1, 3.5},
};

colour annotation_scale(double value) {
    const colour middle = colour_hex(0x30c0a0, 1);
    return value < 0.5 ? colour_mix(colour_hex(0x3848d0, 1), middle, (float)(2 * value))
                       : colour_mix(middle, colour_hex(0xffe860, 1), (float)(2 * value - 1));
}

colour annotation_region_colour(const analysis *analysis, const region_filter *filter, int region) {
    assert(region >= 0 && region < analysis->regions.list.count);
    if (filter->coloured) {
        return annotation_scale(analysis->regions.list.items[region].attributes[filter->colour]);
    }
    /* Steps of the golden angle give regions with nearby numbers very different hues. */
    const double hue = 2.4 * region;
    return (colour){(float)(0.72 + 0.26 * cos(hue)), (float)(0.76 + 0.2 * cos(hue + 2.1)),
                    (float)(0.76 + 0.22 * cos(hue + 4.2)), 1};
}

bool annotation_is_axis(const graph *graph, const graph_edge *edge) {
    (void)graph;
    return edge->kind == EDGE_DRIVE;
}

/* A slope that is too steep to climb has only a downhill edge, so drawing just the uphill edges
 * marks the floor that can be driven both ways. */
bool annotation_is_floor(const graph *graph, const graph_edge *edge) {
    const vec from = graph->nodes.items[edge->from].at, to = graph->nodes.items[edge->to].at;
    return edge->kind == EDGE_DRIVE && (to.y > from.y || (to.y == from.y && to.x > from.x));
}

bool annotation_shows_region(const air_region *region, const region_filter *filter, box seen) {
    return box_contains(box_grow(seen, region->radius), region->centre) &&
           region_filter_passes(filter, region);
}

bool annotation_shows_choke(const analysis *analysis, const choke *gap, const region_filter *filter,
                            box seen) {
    const air_region *list = analysis->regions.list.items;
    return box_overlaps(seen, box_around(gap->walls[0], gap->walls[1], 0)) &&
           region_filter_passes(filter, &list[gap->regions[0]]) &&
           region_filter_passes(filter, &list[gap->regions[1]]);
}

static void mark(const annotator *pen, vec from, vec to, int key) {
    if (box_overlaps(pen->seen, box_around(from, to, 0))) {
        const annotation_key *style = &annotation_keys[key];
        pen->line(pen->context, from, to, style->width, colour_hex(style->tint, style->opacity));
    }
}

static void draw_graph(const annotator *pen, const graph *graph,
                       bool (*is_drawn)(const struct graph *, const graph_edge *), int key) {
    for (int i = 0; i < graph->edges.count; i++) {
        const graph_edge *edge = &graph->edges.items[i];
        if (is_drawn(graph, edge)) {
            mark(pen, graph->nodes.items[edge->from].at, graph->nodes.items[edge->to].at, key);
        }
    }
}

void annotation_draw_regions(const analysis *analysis, const region_filter *filter,
                             const annotator *pen) {
    const air_region *list = analysis->regions.list.items;
    for (int i = 0; i < analysis->regions.list.count; i++) {
        if (annotation_shows_region(&list[i], filter, pen->seen)) {
            pen->ring(pen->context, list[i].centre, list[i].radius, 2,
                      annotation_region_colour(analysis, filter, i));
        }
    }
}

void annotation_draw_chokes(const analysis *analysis, const region_filter *filter,
                            const annotator *pen, bool only_narrow) {
    for (int i = 0; i < analysis->chokes.count; i++) {
        const choke *gap = &analysis->chokes.items[i];
        const bool fits = analysis_buggy_fits(analysis, gap);
        if (!(fits && only_narrow) && annotation_shows_choke(analysis, gap, filter, pen->seen)) {
            mark(pen, gap->walls[0], gap->walls[1], fits ? KEY_CHOKE : KEY_NARROW);
        }
    }
}

void annotation_draw_break(const route *way, const annotator *pen) {
    const annotation_key *style = &annotation_keys[KEY_BREAK];
    if (!way->reachable && way->points.count > 0) {
        pen->ring(pen->context, way->points.items[way->points.count - 1].at,
                  14 * pen->units_per_pixel, style->width, colour_hex(style->tint, style->opacity));
    }
}

void annotation_draw(const analysis *analysis, const region_filter *filter, const annotator *pen) {
    draw_graph(pen, &analysis->medial, annotation_is_axis, KEY_AXIS);
    if (!analysis->def.land) {
        draw_graph(pen, &analysis->traversability, annotation_is_floor, KEY_FLOOR);
    }
    annotation_draw_regions(analysis, filter, pen);
    annotation_draw_chokes(analysis, filter, pen, false);
    const route *way = &analysis->route;
    const vec lift = {0, ANNOTATION_ROUTE_LIFT * pen->units_per_pixel};
    for (int i = 1; i < way->points.count; i++) {
        mark(pen, vec_add(way->points.items[i - 1].at, lift),
             vec_add(way->points.items[i].at, lift), KEY_ROUTE);
    }
    annotation_draw_break(way, pen);
}
