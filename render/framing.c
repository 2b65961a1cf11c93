#include "render/framing.h"

static rect target_of(const framing *frame) {
    return rect_move((rect){0, 0, frame->view.width, frame->view.height}, frame->left,
                     frame->bottom);
}

/* Returns where something that lies in the world comes in the view, in pixels. */
static pose on_screen(const framing *frame, pose in_world) {
    const viewport *view = &frame->view;
    const vec seen = pose_to_local((pose){view->centre, frame->angle}, in_world.position);
    return (pose){vec_along((vec){view->width / 2.0, view->height / 2.0}, seen,
                            1 / viewport_units_per_pixel(view)),
                  in_world.angle - frame->angle};
}

/* Returns the upright square that holds the view at any angle. Its size does not change as the
 * camera turns, so neither do its colour pages. */
static viewport square_round(const viewport *view) {
    const int side = (int)vec_length((vec){view->width, view->height}) + 3;
    return (viewport){view->centre, side * viewport_units_per_pixel(view), side, side};
}

scree_status framing_draw(terrain_pass *renderer, const framing *frame, double seconds) {
    render_request request = {frame->view, seconds, RENDER_PAGED, .target = target_of(frame)};
    if (frame->shows_sky && frame->shows_wall && frame->shows_ground && frame->angle == 0) {
        return renderer_draw_request(renderer, &request);
    }
    if (frame->shows_sky) {
        request.hides_wall = request.hides_ground = true;
        TRY(renderer_draw_request(renderer, &request));
    }
    if (!frame->shows_wall && !frame->shows_ground) {
        return status_ok();
    }
    request.mode = RENDER_CLEAR;
    request.hides_wall = !frame->shows_wall;
    request.hides_ground = !frame->shows_ground;
    if (frame->angle != 0) {
        request.view = square_round(&frame->view);
        request.corner = on_screen(frame, (pose){viewport_to_world(&request.view, (vec){0, 0}), 0});
    }
    return renderer_draw_request(renderer, &request);
}

scree_status framing_draw_piece(terrain_pass *renderer, const framing *frame,
                                const scree_terrain *piece, vec origin, pose where) {
    const double pixel = viewport_units_per_pixel(&frame->view);
    const vec middle = pose_to_local(where, frame->view.centre);
    const box seen = box_around(middle, middle, square_round(&frame->view).height_units / 2);
    const box all = terrain_bounds(piece);
    const box part = {fmax(seen.x0, 0), fmax(seen.y0, 0), fmin(seen.x1, all.x1),
                      fmin(seen.y1, all.y1)};
    if (part.x0 >= part.x1 || part.y0 >= part.y1) {
        return status_ok();
    }
    const int width = (int)ceil((part.x1 - part.x0) / pixel),
              height = (int)ceil((part.y1 - part.y0) / pixel);
    const vec corner = box_corner(part, 0);
    return renderer_draw_request(
        renderer,
        &(render_request){
            {vec_along(corner, (vec){width, height}, pixel / 2), height * pixel, width, height},
            .target = target_of(frame),
            .corner = on_screen(frame, (pose){pose_to_world(where, corner), where.angle}),
            .piece = piece,
            .origin = origin,
            .lit_at = pose_to_world(where, box_centre(all))});
}
