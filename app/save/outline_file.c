#include "app/save/outline_file.h"

#include "app/save/output_guard.h"
#include "base/os/file.h"
#include "physics/polygons.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PIECE = 512, SVG_LONGER_SIDE = 1600 /* The size at which it opens, in pixels. */ };

/* The text is printed directly, because a tree of JSON values would take over ten times the memory.
 * It holds only numbers, so nothing needs escaping. */
typedef struct writer {
    ARRAY(char) text;
    bool out_of_memory;
    const polygons *outline;
    double texel_size;
    box frame;
} writer;

/* What goes round and between the parts of the file, and how a point is printed. */
typedef struct format {
    const char *open_polygon, *first_hole, *next_hole, *close_polygon, *close_solid_polygon;
    const char *between_polygons, *point, *between_points, *ending;
    bool y_down;
} format;

static const format svg_format = {.open_polygon = "<path d=\"M",
                                  .first_hole = "Z M",
                                  .next_hole = "Z M",
                                  .close_polygon = "Z\"/>",
                                  .close_solid_polygon = "Z\"/>",
                                  .between_polygons = "\n",
                                  .point = "%.11g,%.11g",
                                  .between_points = " ",
                                  .ending = "\n</svg>\n",
                                  .y_down = true};

static const format json_format = {.open_polygon = "{\"outer\": [",
                                   .first_hole = "], \"holes\": [[",
                                   .next_hole = "], [",
                                   .close_polygon = "]]}",
                                   .close_solid_polygon = "], \"holes\": []}",
                                   .between_polygons = ",\n",
                                   .point = "[%.11g,%.11g]",
                                   .between_points = ",",
                                   .ending = "\n]}\n"};

static void put(writer *out, const char *piece) {
    const int length = (int)strlen(piece);
    out->out_of_memory = out->out_of_memory || !ARRAY_RESERVE(out->text, out->text.count + length);
    if (!out->out_of_memory && length > 0) {
        memcpy(out->text.items + out->text.count, piece, (size_t)length);
        out->text.count += length;
    }
}

static double to_thousandths(double value) {
    return round(value * 1000) / 1000;
}

static void put_ring(writer *out, const format *style, const polygon_ring *ring) {
    for (int i = 0; i < ring->count; i++) {
        const vec point = vec_scale(out->outline->points.items[ring->first + i], out->texel_size);
        char piece[LONGEST_PIECE];
        snprintf(piece, sizeof piece, style->point, to_thousandths(point.x),
                 to_thousandths(style->y_down ? out->frame.y1 - point.y : point.y));
        put(out, i > 0 ? style->between_points : "");
        put(out, piece);
    }
}

static void put_polygons(writer *out, const format *style) {
    const polygon_ring *rings = out->outline->rings.items;
    const char *separator = "";
    for (int i = 0; i < out->outline->rings.count; i++) {
        if (rings[i].is_hole) {
            continue;
        }
        put(out, separator);
        separator = style->between_polygons;
        put(out, style->open_polygon);
        put_ring(out, style, &rings[i]);
        for (int hole = rings[i].next_hole; hole >= 0; hole = rings[hole].next_hole) {
            put(out, hole == rings[i].next_hole ? style->first_hole : style->next_hole);
            put_ring(out, style, &rings[hole]);
        }
        put(out, rings[i].next_hole >= 0 ? style->close_polygon : style->close_solid_polygon);
    }
    put(out, style->ending);
}

static void put_heading(writer *out, bool is_svg) {
    const double width = to_thousandths(out->frame.x1), height = to_thousandths(out->frame.y1);
    const double shrink = SVG_LONGER_SIDE / fmax(width, height);
    char piece[LONGEST_PIECE];
    if (is_svg) {
        snprintf(piece, sizeof piece,
                 SVG_OUTLINE_MARK
                 " xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
                 "viewBox=\"0 0 %.11g %.11g\" fill=\"#7a5c3e\" "
                 "fill-rule=\"evenodd\">\n",
                 ceil(width * shrink), ceil(height * shrink), width, height);
    } else {
        snprintf(piece, sizeof piece,
                 JSON_OUTLINE_MARK ", \"width\": %.11g, \"height\": %.11g, \"texel_size\": %.11g, "
                                   "\"polygons\": [\n",
                 width, height, out->texel_size);
    }
    put(out, piece);
}

bool outline_file_is_named(const char *path) {
    return file_has_extension(path, ".svg") || file_has_extension(path, ".json");
}

scree_status outline_file_write(const scree_terrain *terrain, const char *path) {
    const bool is_svg = file_has_extension(path, ".svg");
    TRY(output_guard(path, is_svg ? OUTPUT_SVG_OUTLINE : OUTPUT_JSON_OUTLINE));
    polygons outline;
    writer out = {
        .outline = &outline, .texel_size = terrain->texel_size, .frame = terrain_bounds(terrain)};
    scree_status status = status_about(path, polygons_trace(terrain, &outline));
    if (!status.code) {
        put_heading(&out, is_svg);
        put_polygons(&out, is_svg ? &svg_format : &json_format);
        status = out.out_of_memory
                     ? status_about(path, status_no_memory())
                     : file_replace(path, (const uint8_t *)out.text.items, (size_t)out.text.count);
    }
    free(out.text.items);
    polygons_release(&outline);
    return status;
}
