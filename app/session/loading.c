#include "app/session/loading.h"

#include "app/platform/web_page.h"
#include "app/ui/loading_panel.h"
#include "base/os/clock.h"
#include "render/sprites/atlas.h"

/* The bar appears once the first of these has passed, if the rest looks like taking the second. */
#define PATIENCE_SECONDS 0.35
#define LEAST_SHOWN_SECONDS 0.6
/* Showing a picture may wait for the monitor, so quick steps share one. */
#define SECONDS_PER_PICTURE 0.08

scree_status loading_start(loading *started, const picture *icon) {
    *started =
        (loading){.is_under_way = true, .started_at = clock_seconds(), .icon_width = icon->width};
    return atlas_create(icon, 1, &started->icon);
}

static bool is_time_to_show(const loading *loading, double share_done) {
    const double now = clock_seconds();
    if (loading->shown_at > 0) {
        return now - loading->shown_at >= SECONDS_PER_PICTURE;
    }
    const double taken = now - loading->started_at;
    return taken >= PATIENCE_SECONDS &&
           taken * (1 - share_done) >= LEAST_SHOWN_SECONDS * share_done;
}

static scree_status show(loading *loading, const loading_tools *with, rect size,
                         const char *caption, double share_done) {
    if (web_page_exists()) {
        web_page_show_progress(caption, share_done);
        return status_ok();
    }
    batch *batch = with->painter->batch;
    glViewport(0, 0, size.x1, size.y1);
    TRY(ui_prepare(with->ui, batch, size.x1, size.y1, true));
    batch_begin_screen(batch, size.x1, size.y1);
    loading_panel_draw(with->ui, loading->icon, loading->icon_width, caption, share_done);
    batch_end(batch);
    display_present(with->display);
    loading->shown_at = clock_seconds();
    return status_ok();
}

scree_status loading_step(loading *loading, const loading_tools *with) {
    const rect size = display_bind(with->display);
    TRY(painter_warm_up(with->painter, &with->view, with->settings));
    /* A driver that compiles on another thread must not be left to catch up during play. */
    glFinish();
    const double share_done = with->painter->share_warm;
    const bool is_due =
        share_done < 1 ? is_time_to_show(loading, share_done) : loading->shown_at > 0;
    /* A page shows whatever has been drawn, so the warm-up's scribbles must be covered at once. */
    if (!rect_empty(size) && (is_due || web_page_exists())) {
        TRY(show(loading, with, size, "Preparing the graphics", share_done));
    }
    if (share_done >= 1) {
        loading_release(loading);
    }
    return status_ok();
}

scree_status loading_await_theme(loading *loading, const loading_tools *with, double share_done) {
    const rect size = display_bind(with->display);
    return !rect_empty(size) && is_time_to_show(loading, 0)
               ? show(loading, with, size, "Fetching the theme", share_done)
               : status_ok();
}

void loading_release(loading *released) {
    if (released->icon.texture) {
        glDeleteTextures(1, &released->icon.texture);
    }
    *released = (loading){0};
}
