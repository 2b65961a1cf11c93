#include "app/view/analysis_overlay.h"

#define TOLERANCE_PIXELS 0.9
#define MARGIN_PIXELS 8.0 /* No mark reaches further than this from its line. */

/* A kind of mark is gone when the view holds this many of its segments, rings or chokes, and starts
 * to fade at a share of that. A view with more pixels than USUAL_PIXELS has room for more. */
enum { MOST_AXIS = 900, MOST_FLOOR = 1400, MOST_REGIONS = 800, MOST_CHOKES = 500 };
#define FADES_FROM 0.7
#define USUAL_PIXELS (1280.0 * 720)

scree_status analysis_overlay_build(const analysis *analysis, analysis_overlay *out) {
    *out = (analysis_overlay){0};
    TRY(line_set_from_graph(&out->axis, &analysis->medial, annotation_is_axis));
    TRY(line_set_from_graph(&out->floor, &analysis->traversability, annotation_is_floor));
    return line_set_from_route(&out->route, &analysis->route);
}

void analysis_overlay_release(analysis_overlay *overlay) {
    line_set_release(&overlay->axis);
    line_set_release(&overlay->floor);
    line_set_release(&overlay->route);
}

typedef struct tally {
    int count, most;
} tally;

static tally start_tally(const viewport *view, int most) {
    return (tally){0, (int)(most * fmax(1, view->width / USUAL_PIXELS * view->height))};
}

static double opacity_for(tally counted) {
    return smoothstep(counted.most, FADES_FROM * counted.most, counted.count);
}

static bool count_segment(void *context, vec from, vec to) {
    (void)from;
    (void)to;
    tally *counted = context;
    return ++counted->count < counted->most;
}

/* How one kind of mark is drawn. */
typedef struct ink {
    overlay_pen pen;
    const ring_sprites *rings;
    double opacity;
    const annotation_key *key; /* These two are for a line set. */
    vec lift;
} ink;

static void draw_line(const void *context, vec from, vec to, double pixels, colour tint) {
    const ink *ink = context;
    overlay_line(&ink->pen, from, to, pixels, colour_fade(tint, ink->opacity));
}

static void draw_ring(const void *context, vec centre, double radius, double pixels, colour tint) {
    const ink *ink = context;
    const double pixel = viewport_units_per_pixel(ink->pen.view);
    tint = colour_fade(tint, ink->opacity);
    if (pixels == RING_SPRITE_WIDTH && radius <= RING_SPRITE_LARGEST * pixel) {
        ring_sprites_draw(ink->rings, ink->pen.batch, centre, radius, pixel, tint);
    } else {
        overlay_circle(&ink->pen, centre, radius, pixels, tint);
    }
}

static bool draw_segment(void *context, vec from, vec to) {
    const ink *ink = context;
    draw_line(ink, vec_add(from, ink->lift), vec_add(to, ink->lift), ink->key->width,
              colour_hex(ink->key->tint, ink->key->opacity));
    return true;
}

static void visit_set(const line_set *set, const annotator *pen, segment_visitor *visit,
                      void *context) {
    line_set_visit(set, pen->seen, TOLERANCE_PIXELS * pen->units_per_pixel, visit, context);
}

static void draw_set(const line_set *set, int key, int most, ink ink, const annotator *pen) {
    tally counted = start_tally(ink.pen.view, most);
    visit_set(set, pen, count_segment, &counted);
    ink.key = &annotation_keys[key];
    ink.opacity = opacity_for(counted);
    if (ink.opacity > 0) {
        visit_set(set, pen, draw_segment, &ink);
    }
}

static void draw_regions(const analysis *analysis, const region_filter *filter, ink ink,
                         annotator pen) {
    tally counted = start_tally(ink.pen.view, MOST_REGIONS);
    for (int i = 0; i < analysis->regions.list.count && counted.count < counted.most; i++) {
        counted.count +=
            annotation_shows_region(&analysis->regions.list.items[i], filter, pen.seen);
    }
    ink.opacity = opacity_for(counted);
    ink.pen.solid = ink.rings->solid; /* Large and small rings then share a draw call. */
    pen.context = &ink;
    if (ink.opacity > 0) {
        annotation_draw_regions(analysis, filter, &pen);
    }
}

static void draw_chokes(const analysis *analysis, const region_filter *filter, ink ink,
                        annotator pen) {
    tally counted = start_tally(ink.pen.view, MOST_CHOKES);
    for (int i = 0; i < analysis->chokes.count && counted.count < counted.most; i++) {
        counted.count +=
            annotation_shows_choke(analysis, &analysis->chokes.items[i], filter, pen.seen);
    }
    ink.opacity = opacity_for(counted);
    pen.context = &ink;
    if (ink.opacity > 0) {
        annotation_draw_chokes(analysis, filter, &pen, false);
    }
    if (ink.opacity < 1) {
        ink.opacity = 1;
        annotation_draw_chokes(analysis, filter, &pen, true);
    }
}

void analysis_overlay_draw(const analysis_overlay *overlay, const analysis *analysis,
                           const region_filter *filter, const overlay_pen *pen,
                           const ring_sprites *rings) {
    const double pixel = viewport_units_per_pixel(pen->view);
    ink full = {*pen, rings, .opacity = 1};
    const annotator annotator = {draw_line, draw_ring, &full,
                                 box_grow(viewport_bounds(pen->view), MARGIN_PIXELS * pixel),
                                 pixel};
    draw_set(&overlay->axis, KEY_AXIS, MOST_AXIS, full, &annotator);
    draw_set(&overlay->floor, KEY_FLOOR, MOST_FLOOR, full, &annotator);
    draw_regions(analysis, filter, full, annotator);
    draw_chokes(analysis, filter, full, annotator);
    full.key = &annotation_keys[KEY_ROUTE];
    full.lift = (vec){0, ANNOTATION_ROUTE_LIFT * pixel};
    visit_set(&overlay->route, &annotator, draw_segment, &full);
    annotation_draw_break(&analysis->route, &annotator);
}
