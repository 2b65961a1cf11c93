#include "app/view/annotation.h"

#include <assert.h>

const annotation_key annotation_keys[ANNOTATION_KEYS] = {
    [KEY_AXIS] = {"Medial axis", 0xd8d0f0}, [KEY_FLOOR] = {"Drivable", 0x70f070},
    [KEY_CHOKE] = {"Choke", 0x40e0ff},      [KEY_NARROW] = {"Too narrow", 0xff4050},
    [KEY_ROUTE] = {"Route", 0xffe030},      [KEY_BREAK] = {"Route breaks", 0xff40e0},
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

static void mark(const annotator *pen, vec from, vec to, double width, int key, float opacity) {
    if (box_overlaps(pen->seen, box_around(from, to, 0))) {
        pen->line(pen->context, from, to, width, colour_hex(annotation_keys[key].tint, opacity));
    }
}

static void draw_graph(const annotator *pen, const graph *graph, bool directed, double width,
                       int key, float opacity) {
    for (int i = 0; i < graph->edges.count; i++) {
        const graph_edge *edge = &graph->edges.items[i];
        if (edge->kind == EDGE_DRIVE) {
            const vec from = graph->nodes.items[edge->from].at,
                      to = graph->nodes.items[edge->to].at;
            /* A slope that is too steep to climb has only a downhill edge, so drawing just the
             * uphill edges marks the floor that can be driven both ways. */
            if (!directed || to.y > from.y || (to.y == from.y && to.x > from.x)) {
                mark(pen, from, to, width, key, opacity);
            }
        }
    }
}

static void draw_route(const annotator *pen, const route *way) {
    const vec lift = {0, 4 * pen->units_per_pixel};
    for (int i = 1; i < way->points.count; i++) {
        mark(pen, vec_add(way->points.items[i - 1].at, lift),
             vec_add(way->points.items[i].at, lift), 2.5, KEY_ROUTE, 1);
    }
    if (!way->reachable && way->points.count > 0) {
        pen->ring(pen->context, way->points.items[way->points.count - 1].at,
                  14 * pen->units_per_pixel, 3.5, colour_hex(annotation_keys[KEY_BREAK].tint, 1));
    }
}

void annotation_draw(const analysis *analysis, const region_filter *filter, const annotator *pen) {
    const air_region *list = analysis->regions.list.items;
    draw_graph(pen, &analysis->medial, false, 1.2, KEY_AXIS, 0.55F);
    if (!analysis->def.land) {
        draw_graph(pen, &analysis->traversability, true, 2, KEY_FLOOR, 0.9F);
    }
    for (int i = 0; i < analysis->regions.list.count; i++) {
        if (region_filter_passes(filter, &list[i]) &&
            box_overlaps(pen->seen, box_around(list[i].centre, list[i].centre, list[i].radius))) {
            pen->ring(pen->context, list[i].centre, list[i].radius, 2,
                      annotation_region_colour(analysis, filter, i));
        }
    }
    for (int i = 0; i < analysis->chokes.count; i++) {
        const choke *gap = &analysis->chokes.items[i];
        if (region_filter_passes(filter, &list[gap->regions[0]]) &&
            region_filter_passes(filter, &list[gap->regions[1]])) {
            mark(pen, gap->walls[0], gap->walls[1], 2.5,
                 analysis_buggy_fits(analysis, gap) ? KEY_CHOKE : KEY_NARROW, 1);
        }
    }
    draw_route(pen, &analysis->route);
}
