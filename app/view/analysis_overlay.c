#include "app/view/analysis_overlay.h"

#define TOLERANCE_PIXELS 0.7
#define MARGIN_PIXELS 8.0 /* No mark reaches further than this from its line. */
/* A kind of mark is gone when it has a segment for every so many pixels of the view, and starts to
 * fade at this share of that number. A small view is allowed as many as one of LEAST_PIXELS. */
#define PIXELS_PER_SEGMENT 400.0
#define FADES_FROM 0.7
#define LEAST_PIXELS (1280.0 * 720)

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

/* Each kind of mark is gone through twice, first to count its segments and then to draw them. */
typedef struct pass {
    const overlay_pen *pen;
    int *count; /* It is NULL when drawing. */
    int most;
    double opacity;
    const annotation_key *key; /* These two are for a line set. */
    vec lift;
} pass;

static void take_line(const void *context, vec from, vec to, double pixels, colour tint) {
    const pass *pass = context;
    if (pass->count) {
        ++*pass->count;
    } else {
        overlay_line(pass->pen, from, to, pixels, colour_fade(tint, pass->opacity));
    }
}

static void take_ring(const void *context, vec centre, double radius, double pixels, colour tint) {
    const pass *pass = context;
    if (pass->count) {
        *pass->count += overlay_circle_sides(pass->pen, radius);
    } else {
        overlay_circle(pass->pen, centre, radius, pixels, colour_fade(tint, pass->opacity));
    }
}

static bool take_segment(void *context, vec from, vec to) {
    const pass *pass = context;
    take_line(pass, vec_add(from, pass->lift), vec_add(to, pass->lift), pass->key->width,
              colour_hex(pass->key->tint, pass->key->opacity));
    return !pass->count || *pass->count < pass->most;
}

static void take_set(const line_set *set, int key, pass *pass, const annotator *annotator) {
    pass->key = &annotation_keys[key];
    line_set_visit(set, annotator->seen, TOLERANCE_PIXELS * annotator->units_per_pixel,
                   take_segment, pass);
}

/* Turns a pass that has counted into one that draws. Returns whether there is anything to draw. */
static bool start_drawing(pass *pass) {
    pass->opacity = smoothstep(pass->most, FADES_FROM * pass->most, *pass->count);
    pass->count = NULL;
    return pass->opacity > 0;
}

void analysis_overlay_draw(const analysis_overlay *overlay, const analysis *analysis,
                           const region_filter *filter, const overlay_pen *pen) {
    const viewport *view = pen->view;
    const double pixel = viewport_units_per_pixel(view);
    const int most =
        (int)(fmax(LEAST_PIXELS, (double)view->width * view->height) / PIXELS_PER_SEGMENT);
    pass now;
    const annotator annotator = {take_line, take_ring, &now,
                                 box_grow(viewport_bounds(view), MARGIN_PIXELS * pixel), pixel};

    const struct {
        const line_set *set;
        int key;
    } sets[] = {{&overlay->axis, KEY_AXIS}, {&overlay->floor, KEY_FLOOR}};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        now = (pass){pen, &(int){0}, .most = most};
        take_set(sets[i].set, sets[i].key, &now, &annotator);
        if (start_drawing(&now)) {
            take_set(sets[i].set, sets[i].key, &now, &annotator);
        }
    }
    /* A ring takes a dozen segments, and a choke only one. */
    now = (pass){pen, &(int){0}, .most = 2 * most};
    annotation_draw_regions(analysis, filter, &annotator);
    if (start_drawing(&now)) {
        annotation_draw_regions(analysis, filter, &annotator);
    }
    now = (pass){pen, &(int){0}, .most = most / 3};
    annotation_draw_chokes(analysis, filter, &annotator, false);
    if (start_drawing(&now)) {
        annotation_draw_chokes(analysis, filter, &annotator, false);
    }

    now = (pass){pen, .opacity = 1, .lift = {0, ANNOTATION_ROUTE_LIFT * pixel}};
    annotation_draw_chokes(analysis, filter, &annotator, true);
    take_set(&overlay->route, KEY_ROUTE, &now, &annotator);
    annotation_draw_break(&analysis->route, &annotator);
}
