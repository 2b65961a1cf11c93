#include "app/view/overlay.h"

#include "physics/convert.h"

#define CIRCLE_ERROR_PIXELS 0.25
#define ARC_DOT_SECONDS 0.035
#define ARC_USUAL_SCREEN 960.0 /* The arc grows on a screen with more pixels along it. */
#define ARC_RING_DOTS 8.0
enum { LEAST_SIDES = 6, MOST_SIDES = 128, ARC_MOST_DOTS = 120 };

void overlay_line(const overlay_pen *pen, vec from, vec to, double pixels, colour tint) {
    batch_line(pen->batch, pen->solid, from, to, pixels * viewport_units_per_pixel(pen->view),
               tint);
}

static void outline(const overlay_pen *pen, box area, double pixels, colour tint) {
    for (int i = 0; i < 4; i++) {
        overlay_line(pen, box_corner(area, i), box_corner(area, i + 1), pixels, tint);
    }
}

static int circle_sides(const overlay_pen *pen, double radius) {
    /* A side of a polygon with n of them strays r (pi / n)^2 / 2 from the circle. */
    const double pixels = radius / viewport_units_per_pixel(pen->view);
    return (int)clamp(ceil(PI * sqrt(pixels / (2 * CIRCLE_ERROR_PIXELS))), LEAST_SIDES, MOST_SIDES);
}

void overlay_circle(const overlay_pen *pen, vec centre, double radius, double pixels, colour tint) {
    const int sides = circle_sides(pen, radius);
    const vec turn = vec_from_angle(2 * PI / sides);
    vec spoke = {radius, 0};
    for (int i = 0; i < sides; i++) {
        const vec next = vec_rotate(spoke, turn);
        overlay_line(pen, vec_add(centre, spoke), vec_add(centre, next), pixels, tint);
        spoke = next;
    }
}

void overlay_frame(const overlay_pen *pen, const scree_terrain *terrain) {
    box frame = terrain_bounds(terrain);
    frame.y0 = terrain->layout.open_floor ? -INFINITY : 0;
    /* The frame is cut to the view, because a line millions of units long would lose its place in
     * single precision. */
    const double pixel = viewport_units_per_pixel(pen->view);
    const box seen = box_grow(viewport_bounds(pen->view), 4 * pixel);
    const box shown = {fmax(frame.x0, seen.x0), fmax(frame.y0, seen.y0), fmin(frame.x1, seen.x1),
                       fmin(frame.y1, seen.y1)};
    if (box_overlaps(frame, seen)) {
        outline(pen, box_grow(shown, pixel), 1, colour_hex(0xfff4e6, 0.3F));
        const box outside[] = {{seen.x0, seen.y0, shown.x0, seen.y1},
                               {shown.x1, seen.y0, seen.x1, seen.y1},
                               {shown.x0, seen.y0, shown.x1, shown.y0},
                               {shown.x0, shown.y1, shown.x1, seen.y1}};
        for (int i = 0; i < COUNT_OF(outside); i++) {
            if (outside[i].x0 < outside[i].x1 && outside[i].y0 < outside[i].y1) {
                batch_box(pen->batch, pen->solid, outside[i], colour_hex(0x17112b, 0.4F));
            }
        }
    }
}

static void draw_shader_tiles(const overlay_pen *pen, const tiling *tiling) {
    for (int i = 0; i < tiling->rects.count; i++) {
        const tile_rect *tile = &tiling->rects.items[i];
        const box area = box_around(
            viewport_to_world(pen->view, (vec){tile->pixels.x0, tile->pixels.y0}),
            viewport_to_world(pen->view, (vec){tile->pixels.x1 - 1, tile->pixels.y1 - 1}), 0);
        batch_box(pen->batch, pen->solid, area,
                  colour_hex(tile_classes[tile->style.shading].tint, 0.22F));
    }
}

static void draw_collider(const overlay_pen *pen, const game *game) {
    const double size = CONTOUR_TILE * game->terrain->texel_size;
    int count = 0;
    const collider_tile *tiles = collider_tiles(game->simulation->collider, &count);
    for (const collider_tile *tile = tiles; count-- > 0; tile++) {
        outline(pen,
                (box){tile->column * size, tile->row * size, (tile->column + 1) * size,
                      (tile->row + 1) * size},
                2, colour_hex(0xffffff, 0.7F));
        for (int i = 0; i < tile->shapes.count; i++) {
            const vec a = from_cpv(cpSegmentShapeGetA(tile->shapes.items[i].segment));
            overlay_line(pen, a, from_cpv(cpSegmentShapeGetB(tile->shapes.items[i].segment)), 2,
                         colour_hex(0xff20c0, 1));
            batch_box(pen->batch, pen->solid,
                      box_around(a, a, 2.5 * viewport_units_per_pixel(pen->view)),
                      colour_hex(0xffffff, 1));
        }
    }
}

void overlay_debug(const overlay_pen *pen, const game *game, const tiling *tiling) {
    draw_shader_tiles(pen, tiling);
    draw_collider(pen, game);
    if (!game->buggy) {
        return;
    }
    const colour tint = colour_hex(0x40ffff, 1);
    const pose chassis = body_pose(game->buggy->chassis);
    const hull *shape = &game->outline;
    for (int i = 0; i < shape->count; i++) {
        overlay_line(pen, pose_to_world(chassis, shape->points[i]),
                     pose_to_world(chassis, shape->points[(i + 1) % shape->count]), 1.5, tint);
    }
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        overlay_circle(pen, body_pose(game->buggy->wheels[i].body).position, BUGGY_WHEEL_RADIUS,
                       1.5, tint);
    }
}

void overlay_trajectory(const overlay_pen *pen, const ring_sprites *rings, const game *game,
                        double angle) {
    /* The dots are as large to the eye on a phone's fine screen as on a monitor. */
    const double pixels = fmax(1, max_int(pen->view->width, pen->view->height) / ARC_USUAL_SCREEN);
    const double dot = pixels * viewport_units_per_pixel(pen->view);
    const colour ink = colour_hex(0xfff4e6, 0.9F), shade = colour_hex(0x17112b, 0.4F);
    projectile shell = cannon_load(game->buggy, angle, CANNON_SPEED);
    for (int i = 0; i < ARC_MOST_DOTS; i++) {
        if (cannon_advance(&shell, game->simulation, game->wind, ARC_DOT_SECONDS)) {
            overlay_circle(pen, shell.position, ARC_RING_DOTS * dot, 4 * pixels, shade);
            overlay_circle(pen, shell.position, ARC_RING_DOTS * dot, 2 * pixels, ink);
            return;
        }
        /* The smallest ring is a disc. A dark one under it shows it up against snow. */
        ring_sprites_draw(rings, pen->batch, shell.position, 1.6 * dot, 1.6 * dot, shade);
        ring_sprites_draw(rings, pen->batch, shell.position, dot, dot, ink);
    }
}
