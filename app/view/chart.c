#include "app/view/chart.h"

#include "base/os/worker.h"
#include "data/built_in.h"
#include "terrain/field.h"

#include <assert.h>
#include <stb/stb_truetype.h>

#define SKY colour_hex(0x4a3574, 1)
#define WALL colour_hex(0x231a38, 1)
#define GROUND colour_hex(0xa8664c, 1)
#define PAINTED colour_hex(0xb4a0a8, 1)
#define FLAG_RADIUS 3.0

chart chart_fit(picture *canvas, rect room, box shown) {
    const vec size = {shown.x1 - shown.x0, shown.y1 - shown.y0};
    assert(size.x > 0 && size.y > 0);
    const double scale = fmin(rect_width(room) / size.x, rect_height(room) / size.y);
    const int width = max_int(1, (int)lround(size.x * scale)),
              height = max_int(1, (int)lround(size.y * scale));
    const int x = (room.x0 + room.x1 - width) / 2, y = (room.y0 + room.y1 - height) / 2;
    return (chart){canvas, {x, y, x + width, y + height}, shown};
}

vec chart_to_pixel(const chart *chart, vec point) {
    const box *shown = &chart->shown;
    return (vec){
        lerp(chart->pixels.x0, chart->pixels.x1, (point.x - shown->x0) / (shown->x1 - shown->x0)),
        lerp(chart->pixels.y1, chart->pixels.y0, (point.y - shown->y0) / (shown->y1 - shown->y0))};
}

vec chart_to_world(const chart *chart, vec pixel) {
    return (vec){lerp(chart->shown.x0, chart->shown.x1,
                      (pixel.x - chart->pixels.x0) / rect_width(chart->pixels)),
                 lerp(chart->shown.y1, chart->shown.y0,
                      (pixel.y - chart->pixels.y0) / rect_height(chart->pixels))};
}

void chart_blend(const chart *chart, int x, int y, colour tint) {
    if (rect_contains(chart->pixels, x, y)) {
        uint8_t *pixel = picture_at(chart->canvas, x, y);
        const float channels[] = {tint.r, tint.g, tint.b, 1};
        for (int i = 0; i < 4; i++) {
            pixel[i] = (uint8_t)(lerp(pixel[i], 255 * channels[i], tint.a) + 0.49);
        }
    }
}

/* Colours the pixels that are `offset` from a segment, give or take `half_width`. An offset of 0
 * draws a line, and an offset from a single point draws a ring. */
static void stroke(const chart *chart, vec from, vec to, double offset, double half_width,
                   colour tint) {
    const rect area =
        rect_intersect(box_cells(box_around(from, to, offset + half_width + 1), 1), chart->pixels);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const double cover = half_width + 0.5 -
                                 fabs(segment_distance((vec){x + 0.5, y + 0.5}, from, to) - offset);
            if (cover > 0) {
                chart_blend(chart, x, y, colour_fade(tint, fmin(1, cover)));
            }
        }
    }
}

void chart_line(const chart *chart, vec from, vec to, double radius, colour tint) {
    stroke(chart, from, to, 0, radius, tint);
}
void chart_ring(const chart *chart, vec centre, double radius, double half_width, colour tint) {
    stroke(chart, centre, centre, radius, half_width, tint);
}

double chart_text(const chart *chart, const char *text, vec at, double pixels, colour tint) {
    stbtt_fontinfo face;
    stbtt_InitFont(&face, built_in_find("DejaVuSans.ttf")->begin, 0);
    const float scale = stbtt_ScaleForMappingEmToPixels(&face, (float)pixels);
    double width = 0;
    for (; *text; text++) {
        rect size;
        int advance = 0;
        uint8_t *glyph =
            stbtt_GetCodepointBitmapSubpixel(&face, scale, scale, (float)fraction(at.x + width), 0,
                                             *text, &size.x1, &size.y1, &size.x0, &size.y0);
        for (int i = 0; glyph && i < size.x1 * size.y1; i++) {
            chart_blend(chart, floor_int(at.x + width) + size.x0 + i % size.x1,
                        (int)at.y + size.y0 + i / size.x1, colour_fade(tint, glyph[i] / 255.0));
        }
        stbtt_FreeBitmap(glyph, NULL);
        stbtt_GetCodepointHMetrics(&face, *text, &advance, NULL);
        width += advance * (double)scale;
    }
    return width;
}

static colour bare_ground(const scree_terrain *terrain, vec point) {
    const artwork *art = &terrain->artwork;
    if (!artwork_is_present(art)) {
        return GROUND;
    }
    const vec pixel = vec_scale(point, art->detail / terrain->texel_size);
    uint8_t parts[ARTWORK_PLANES];
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        parts[i] = grid_get(art->planes[i], floor_int(pixel.x), floor_int(pixel.y));
    }
    return colour_mix(GROUND, colour_of_bytes(parts), (float)parts[ARTWORK_SHOWS] / 255);
}

static colour shade(const scree_terrain *terrain, vec point, bool magnified) {
    const int x = floor_int(point.x / terrain->texel_size),
              y = floor_int(point.y / terrain->texel_size);
    if (magnified ? field_is_ground(terrain, point)
                  : grid_get(terrain->density, x, y) >= TERRAIN_SOLID) {
        return terrain_surface_at(terrain, point).top < 0 ? bare_ground(terrain, point) : PAINTED;
    }
    return grid_get(terrain->wall, x, y) >= TERRAIN_SOLID ? WALL : SKY;
}

void chart_ground(const chart *chart, const scree_terrain *terrain) {
    const bool magnified =
        chart->shown.x1 - chart->shown.x0 < terrain->texel_size * rect_width(chart->pixels) / 1.5;
    for (int y = chart->pixels.y0; y < chart->pixels.y1; y++) {
        worker_give_way();
        for (int x = chart->pixels.x0; x < chart->pixels.x1; x++) {
            const colour first =
                shade(terrain, chart_to_world(chart, (vec){x + 0.25, y + 0.25}), magnified);
            const colour second =
                shade(terrain, chart_to_world(chart, (vec){x + 0.75, y + 0.75}), magnified);
            chart_blend(chart, x, y, colour_mix(first, second, 0.5F));
        }
    }
}

static void mark(const chart *chart, vec point, colour tint) {
    const vec at = chart_to_pixel(chart, point);
    chart_line(chart, at, at, FLAG_RADIUS + 1, WALL);
    chart_line(chart, at, at, FLAG_RADIUS, tint);
}

void chart_flags(const chart *chart, const layout *layout) {
    for (int i = 0; i < layout->course.checkpoint_count; i++) {
        mark(chart, layout->course.checkpoints[i], CHART_CHECKPOINT);
    }
    if (layout->has_spawn) {
        mark(chart, layout->spawn.position, CHART_SPAWN);
    }
    if (layout->course.has_finish) {
        mark(chart, layout->course.finish, CHART_FINISH);
    }
}
