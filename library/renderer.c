/* renderer.c: implements scree/renderer.h by checking the arguments and then calling the code
 * that the sandbox uses. */
#include "library/arguments.h"
#include "library/host_piece.h"
#include "library/host_state.h"
#include "library/host_theme.h"
#include "render/framing.h"

#include <stdlib.h>

#define FIRST_RENDERER_DEF SIZE_THROUGH(scree_renderer_def, transparent_air)
#define FIRST_VIEW SIZE_THROUGH(scree_view, seconds)
#define MOST_LIGHT_STRENGTH 16.0
enum { MOST_PIXELS = 8192, MOST_LIGHTS = 256 };

struct scree_renderer {
    host_context context;
    const scree_terrain *terrain;
    theme theme;
    terrain_pass *pass;
    bool has_sky;
    uint64_t material_hashes[LAYERS_MAX]; /* Those of the pictures that the pass has been given. */
};

static scree_status start(scree_renderer *renderer, const scree_renderer_def *def) {
    renderer->terrain = def->terrain;
    renderer->has_sky = !def->transparent_air;
    TRY(host_theme_create(def, &renderer->theme));
    TRY(host_context_load(def->loader, &renderer->context));
    const host_state host = host_state_save(&renderer->context);
    const scree_status status = renderer_create(def->terrain, &renderer->theme, &renderer->pass);
    host_state_restore(&host);
    if (!status.code && fmin(def->daylight, def->dark) < 1) {
        renderer_use_lighting(renderer->pass, LIGHTING_ON);
    }
    return status;
}

scree_status scree_renderer_create(const scree_renderer_def *def, scree_renderer **made) {
    NEED(made);
    *made = NULL;
    NEED(def);
    scree_renderer_def whole = scree_renderer_def_default();
    TRY(argument_adopt("scree_renderer_def", def, FIRST_RENDERER_DEF, &whole, sizeof whole));
    NEED(def->terrain);
    NEED(def->loader);
    scree_renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        return status_no_memory();
    }
    const scree_status status = start(renderer, &whole);
    if (status.code) {
        scree_renderer_destroy(renderer);
        return status;
    }
    *made = renderer;
    return status;
}

void scree_renderer_destroy(scree_renderer *renderer) {
    if (!renderer) {
        return;
    }
    if (renderer->pass) {
        const host_state host = host_state_save(&renderer->context);
        renderer_destroy(renderer->pass);
        host_state_restore(&host);
    }
    theme_release(&renderer->theme);
    free(renderer);
}

static scree_status read_view(const scree_renderer *renderer, const scree_view *view, framing *out,
                              double *seconds) {
    const host_units *units = &renderer->terrain->units;
    scree_view whole = scree_view_default();
    TRY(argument_adopt("scree_view", view, FIRST_VIEW, &whole, sizeof whole));
    pose camera;
    double height_units;
    TRY(argument_pose(units, "centre", (scree_pose){whole.centre, whole.angle}, &camera));
    TRY(argument_length(units, "height_units", whole.height_units, 1, 2 * ARGUMENT_FARTHEST,
                        &height_units));
    TRY(argument_check_number("width", whole.width, 1, MOST_PIXELS));
    TRY(argument_check_number("height", whole.height, 1, MOST_PIXELS));
    TRY(argument_check_number("seconds", whole.seconds, -1e15, 1e15));
    TRY(argument_check_number("x", whole.x, -MOST_PIXELS, 2 * MOST_PIXELS));
    TRY(argument_check_number("y", whole.y, -MOST_PIXELS, 2 * MOST_PIXELS));
    TRY(argument_check_number("parts", whole.parts, 1, SCREE_PART_ALL));
    *out = (framing){{camera.position, height_units, whole.width, whole.height},
                     whole.x,
                     whole.y,
                     camera.angle,
                     .shows_sky = renderer->has_sky && (whole.parts & SCREE_PART_SKY),
                     .shows_wall = whole.parts & SCREE_PART_WALL,
                     .shows_ground = whole.parts & SCREE_PART_GROUND};
    *seconds = whole.seconds;
    return status_ok();
}

static scree_status follow_materials(scree_renderer *renderer) {
    const layer_stack *stack = &renderer->terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < stack->count; i++) {
        const art_file *pixels = stack->items[i].pixels;
        const uint64_t hash = pixels ? pixels->hash : 0;
        if (hash != renderer->material_hashes[i]) {
            TRY(renderer_set_material(renderer->pass, i, pixels ? pixels->bytes : NULL));
            renderer->material_hashes[i] = hash;
        }
    }
    return status_ok();
}

scree_status scree_renderer_draw(scree_renderer *renderer, const scree_view *view) {
    NEED(renderer);
    NEED(view);
    framing frame;
    double seconds;
    TRY(read_view(renderer, view, &frame, &seconds));
    const host_state host = host_state_save(&renderer->context);
    scree_status status = follow_materials(renderer);
    status = status.code ? status : framing_draw(renderer->pass, &frame, seconds);
    host_state_restore(&host);
    return status;
}

static scree_status read_light(const host_units *units, const scree_light *given, light *out) {
    pose place;
    TRY(argument_pose(units, "position", (scree_pose){given->position, given->direction}, &place));
    TRY(argument_length(units, "reach", given->reach, 0, LIGHT_MOST_REACH, &out->reach));
    TRY(argument_check_number("red", given->red, 0, MOST_LIGHT_STRENGTH));
    TRY(argument_check_number("green", given->green, 0, MOST_LIGHT_STRENGTH));
    TRY(argument_check_number("blue", given->blue, 0, MOST_LIGHT_STRENGTH));
    TRY(argument_check_number("spread", given->spread, 0, PI));
    const double strength = fmax(fmax(given->red, given->green), fmax(given->blue, 1e-6));
    *out = (light){place.position,
                   fmax(out->reach, 1),
                   {(float)(given->red / strength), (float)(given->green / strength),
                    (float)(given->blue / strength), (float)strength},
                   place.angle,
                   given->spread};
    return status_ok();
}

scree_status scree_renderer_set_lights(scree_renderer *renderer, const scree_light *lights,
                                       int count) {
    NEED(renderer);
    TRY(argument_check_number("count", count, 0, MOST_LIGHTS));
    light checked[MOST_LIGHTS];
    for (int i = 0; i < count; i++) {
        NEED(lights);
        TRY(status_about("a light",
                         read_light(&renderer->terrain->units, &lights[i], &checked[i])));
    }
    return renderer_set_lights(renderer->pass, checked, count);
}

scree_status scree_renderer_light_at(const scree_renderer *renderer, scree_vec point,
                                     double rgb[3]) {
    NEED(renderer);
    NEED(rgb);
    vec at;
    TRY(argument_point(&renderer->terrain->units, "the point", point, &at));
    const colour found = lighting_at(renderer_lighting(renderer->pass), at);
    rgb[0] = found.r;
    rgb[1] = found.g;
    rgb[2] = found.b;
    return status_ok();
}

scree_status scree_renderer_draw_piece(scree_renderer *renderer, const scree_view *view,
                                       const scree_piece *piece, scree_pose where) {
    NEED(renderer);
    NEED(view);
    NEED(piece);
    framing frame;
    double seconds;
    pose corner;
    TRY(read_view(renderer, view, &frame, &seconds));
    TRY(host_piece_place(piece, renderer->terrain, where, &corner));
    const host_state host = host_state_save(&renderer->context);
    scree_status status = follow_materials(renderer);
    if (!status.code) {
        status = framing_draw_piece(renderer->pass, &frame, piece->fragment.shape,
                                    piece->fragment.origin, corner);
    }
    host_state_restore(&host);
    return status;
}

scree_status scree_renderer_warm_up(scree_renderer *renderer, const scree_view *view,
                                    double *share_done) {
    NEED(renderer);
    NEED(view);
    NEED(share_done);
    framing frame;
    double seconds;
    TRY(read_view(renderer, view, &frame, &seconds));
    const host_state host = host_state_save(&renderer->context);
    scree_status status = follow_materials(renderer);
    if (!status.code) {
        status =
            renderer_warm_up(renderer->pass, &frame.view,
                             renderer->has_sky ? RENDER_PAGED : RENDER_CLEAR, true, share_done);
    }
    host_state_restore(&host);
    return status;
}
