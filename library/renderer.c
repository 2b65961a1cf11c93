/* renderer.c: implements scree/renderer.h by checking the arguments and then calling the code
 * that the sandbox uses. */
#include "render/renderer.h"
#include "library/arguments.h"
#include "library/host_state.h"
#include "library/host_theme.h"

#include <stdlib.h>

#define FIRST_RENDERER_DEF SIZE_THROUGH(scree_renderer_def, transparent_air)
#define FIRST_VIEW SIZE_THROUGH(scree_view, seconds)
enum { MOST_PIXELS = 8192 };

struct scree_renderer {
    GladGLContext functions;
    theme theme;
    terrain_pass *pass;
    render_mode mode;
};

static scree_status start(scree_renderer *renderer, const scree_renderer_def *def) {
    renderer->mode = def->transparent_air ? RENDER_CLEAR : RENDER_PAGED;
    TRY(host_theme_create(def, &renderer->theme));
    TRY(gl_load(def->loader, &renderer->functions));
    const host_state host = host_state_save(&renderer->functions);
    const scree_status status = renderer_create(def->terrain, &renderer->theme, &renderer->pass);
    host_state_restore(&host);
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
        const host_state host = host_state_save(&renderer->functions);
        renderer_destroy(renderer->pass);
        host_state_restore(&host);
    }
    theme_release(&renderer->theme);
    free(renderer);
}

scree_status scree_renderer_draw(scree_renderer *renderer, const scree_view *view) {
    NEED(renderer);
    NEED(view);
    scree_view whole = scree_view_default();
    TRY(argument_adopt("scree_view", view, FIRST_VIEW, &whole, sizeof whole));
    TRY(argument_check_point("centre", whole.centre));
    TRY(argument_check_number("height_units", whole.height_units, 1, 2 * ARGUMENT_FARTHEST));
    TRY(argument_check_number("width", whole.width, 1, MOST_PIXELS));
    TRY(argument_check_number("height", whole.height, 1, MOST_PIXELS));
    TRY(argument_check_number("seconds", whole.seconds, -1e15, 1e15));
    const viewport seen = {argument_vec(whole.centre), whole.height_units, whole.width,
                           whole.height};
    const host_state host = host_state_save(&renderer->functions);
    const scree_status status = renderer_draw(renderer->pass, &seen, whole.seconds, renderer->mode);
    host_state_restore(&host);
    return status;
}
