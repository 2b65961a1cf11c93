#include "app/cli/annotated_map.h"

#include "app/view/annotation.h"
#include "app/view/chart.h"
#include "terrain/io/png_encode.h"

#include <stdio.h>
#include <stdlib.h>

#define INK colour_hex(0xfff4e6, 1)
#define TEXT_PIXELS 14.0
enum { LEAST_WIDTH = 1200, MOST_SIDE = 4096, LEGEND_HEIGHT = 44, SCALE_WIDTH = 90 };

static void draw_line(const void *chart, vec from, vec to, double width, colour tint) {
    chart_line(chart, chart_to_pixel(chart, from), chart_to_pixel(chart, to), width / 2, tint);
}

static void draw_ring(const void *chart, vec centre, double radius, double width, colour tint) {
    const vec middle = chart_to_pixel(chart, centre);
    chart_ring(chart, middle, chart_to_pixel(chart, vec_add(centre, (vec){radius, 0})).x - middle.x,
               width / 2, tint);
}

static void tint_regions(const chart *map, const analysis *analysis, const region_filter *filter) {
    const clearance *air = &analysis->clearance;
    const relief *land = analysis->def.land;
    for (int y = map->pixels.y0; y < map->pixels.y1; y++) {
        for (int x = map->pixels.x0; x < map->pixels.x1; x++) {
            const vec point = chart_to_world(map, (vec){x + 0.5, y + 0.5});
            const int region = analysis->regions.labels[clearance_index_at(
                air, vec_scale(point, 1 / air->terrain->texel_size))];
            if (land) {
                chart_blend(map, x, y,
                            colour_fade(INK, clamp(0.7 * relief_height_at(land, point) /
                                                       analysis->def.settings[SURVEY_RELIEF],
                                                   0, 1)));
            }
            if (region != NO_REGION &&
                region_filter_passes(filter, &analysis->regions.list.items[region])) {
                chart_blend(map, x, y,
                            colour_fade(annotation_region_colour(analysis, filter, region),
                                        filter->coloured ? 0.6 : 0.3));
            }
        }
    }
}

static void number_regions(const chart *map, const analysis *analysis,
                           const region_filter *filter) {
    for (int i = 0; i < analysis->regions.list.count; i++) {
        const air_region *each = &analysis->regions.list.items[i];
        const vec at = chart_to_pixel(map, each->centre);
        char text[16];
        const int digits = snprintf(text, sizeof text, "%d", i);
        if (region_filter_passes(filter, each) &&
            chart_to_pixel(map, vec_add(each->centre, (vec){each->radius, 0})).x - at.x >
                TEXT_PIXELS) {
            chart_text(map, text, (vec){at.x - 4.5 * digits, at.y + 5}, TEXT_PIXELS, INK);
        }
    }
}

/* Draws a line of that length, or a dot for 0, and its label. Returns the x of the next entry. */
static double draw_entry(const chart *strip, double x, double length, const char *label,
                         colour tint) {
    const double y = (strip->pixels.y0 + strip->pixels.y1) / 2.0;
    chart_line(strip, (vec){x, y}, (vec){x + length, y}, length > 0 ? 1.5 : 4, tint);
    return x + length + 28 +
           chart_text(strip, label, (vec){x + length + 9, y + 5}, TEXT_PIXELS, INK);
}

static void draw_legend(const chart *strip, const region_filter *filter) {
    double x = 16;
    for (int i = 0; i < ANNOTATION_KEYS; i++) {
        x = draw_entry(strip, x, 14, annotation_keys[i].label,
                       colour_hex(annotation_keys[i].tint, 1));
    }
    x = draw_entry(strip, x, 0, "Spawn", CHART_SPAWN);
    x = draw_entry(strip, x, 0, "Checkpoint", CHART_CHECKPOINT);
    x = draw_entry(strip, x, 0, "Finish", CHART_FINISH);
    if (!filter->coloured) {
        chart_text(strip, "Rings: regions", (vec){x, strip->pixels.y0 + 27}, TEXT_PIXELS, INK);
        return;
    }
    char text[48];
    snprintf(text, sizeof text, "%s, 0 to 1", attributes[filter->colour].name);
    for (int i = 0; i <= SCALE_WIDTH; i++) {
        draw_entry(strip, x + i, 0, i < SCALE_WIDTH ? "" : text,
                   annotation_scale((double)i / SCALE_WIDTH));
    }
}

scree_status annotated_map_save(const analysis *analysis, const region_filter *filter,
                                const char *path) {
    const scree_terrain *terrain = analysis->clearance.terrain;
    const rect size = grid_bounds(terrain->density);
    const double longest = max_int(size.x1, size.y1);
    const double scale = clamp(longest, LEAST_WIDTH, MOST_SIDE) / longest;
    picture canvas = {max_int(LEAST_WIDTH, (int)(size.x1 * scale)),
                      (int)ceil(size.y1 * scale) + LEGEND_HEIGHT, NULL};
    canvas.rgba = calloc((size_t)canvas.width * (size_t)canvas.height, 4);
    if (!canvas.rgba) {
        return status_no_memory();
    }
    const chart map = chart_fit(&canvas, (rect){0, 0, canvas.width, canvas.height - LEGEND_HEIGHT},
                                terrain_bounds(terrain));
    chart_ground(&map, terrain);
    tint_regions(&map, analysis, filter);
    annotation_draw(
        analysis, filter,
        &(annotator){draw_line, draw_ring, &map, map.shown, terrain->texel_size / scale});
    number_regions(&map, analysis, filter);
    chart_flags(&map, &terrain->layout);
    draw_legend(&(chart){&canvas,
                         {0, canvas.height - LEGEND_HEIGHT, canvas.width, canvas.height},
                         map.shown},
                filter);
    const scree_status status = png_save_picture(&canvas, path);
    free(canvas.rgba);
    return status;
}
