#include "app/view/draw_debris.h"

#include "physics/convert.h"
#include "terrain/field.h"

#include <stdlib.h>

/* A picture has sides of at most this many pixels, and overlaps the next so that no seam shows. */
enum { PICTURE_PIXELS = 254, OVERLAP_PIXELS = 2 };
#define FINEST_PIXEL 0.125
#define MOST_ENLARGEMENT 1.15

static const colour plain = {1, 1, 1, 1};

scree_status rock_picture_create(int width, int height, render_target *made) {
    TRY(target_create(batch_plain_side(width, 1), batch_plain_side(height, 1), made));
    glBindTexture(GL_TEXTURE_2D, made->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    return status_ok();
}

/* Returns the pose of a body's point `local`, as it was `lag` seconds before the last tick. */
static pose pose_before(const cpBody *body, vec local, double lag) {
    const pose now = body_pose(body);
    const pose then = {vec_along(now.position, from_cpv(cpBodyGetVelocity(body)), -lag),
                       now.angle - cpBodyGetAngularVelocity(body) * lag};
    return (pose){pose_to_world(then, local), then.angle};
}

static vec picture_size(const rock_picture *picture) {
    return vec_scale((vec){picture->target.width, picture->target.height}, picture->pixel);
}

static scree_status want_picture(rock_pictures *pictures, const rock *shown, terrain_pass *renderer,
                                 vec corner, double pixel) {
    for (int i = 0; i < pictures->count; i++) {
        rock_picture *held = &pictures->items[i];
        if (held->rock_id == shown->id && held->pixel == pixel &&
            vec_distance(held->corner, corner) == 0) {
            held->is_wanted = true;
            return status_ok();
        }
    }
    if (!ARRAY_PUSH(*pictures, (rock_picture){shown->id, corner, pixel, .is_wanted = true})) {
        return status_no_memory();
    }
    rock_picture *made = &pictures->items[pictures->count - 1];
    const vec rest = vec_sub(box_corner(terrain_bounds(shown->fragment.shape), 2), corner);
    TRY(rock_picture_create(min_int(PICTURE_PIXELS, (int)ceil(rest.x / pixel)),
                            min_int(PICTURE_PIXELS, (int)ceil(rest.y / pixel)), &made->target));
    const vec size = picture_size(made);
    return renderer_draw_piece(
        renderer, shown->fragment.shape, shown->fragment.origin,
        &(viewport){vec_along(corner, size, 0.5), size.y, made->target.width, made->target.height});
}

static scree_status want_pictures(rock_pictures *pictures, const rock *shown,
                                  terrain_pass *renderer, const viewport *view, double lag) {
    /* Pixels go in steps of two, so that zooming seldom draws the pictures again. */
    double pixel = FINEST_PIXEL;
    while (2 * pixel <= MOST_ENLARGEMENT * viewport_units_per_pixel(view)) {
        pixel *= 2;
    }
    const scree_terrain *shape = shown->fragment.shape;
    const double side = (PICTURE_PIXELS - OVERLAP_PIXELS) * pixel;
    const pose where = pose_before(shown->debris.body, vec_scale(shown->centre, -1), lag);
    const box seen = box_grow(viewport_bounds(view), side * sqrt(0.5));
    const vec middle = pose_to_local(where, view->centre);
    const box near = box_around(middle, middle, vec_distance(view->centre, box_corner(seen, 0)));
    const rect squares =
        rect_intersect(box_cells(near, side), box_cells(terrain_bounds(shape), side));
    for (int y = squares.y0; y < squares.y1; y++) {
        for (int x = squares.x0; x < squares.x1; x++) {
            const box square = {x * side, y * side, (x + 1) * side, (y + 1) * side};
            const rect texels = rect_grow(box_cells(square, shape->texel_size), FIELD_REACH);
            if (box_contains(seen, pose_to_world(where, box_centre(square))) &&
                grid_uniform_value(shape->density, texels) != 0) {
                TRY(want_picture(pictures, shown, renderer, box_corner(square, 0), pixel));
            }
        }
    }
    return status_ok();
}

static void drop_unwanted(rock_pictures *pictures) {
    int kept = 0;
    for (int i = 0; i < pictures->count; i++) {
        if (pictures->items[i].is_wanted) {
            pictures->items[i].is_wanted = false;
            pictures->items[kept++] = pictures->items[i];
        } else {
            target_release(&pictures->items[i].target);
        }
    }
    pictures->count = kept;
}

scree_status rock_pictures_update(rock_pictures *pictures, const game *game, terrain_pass *renderer,
                                  const viewport *view, double lag) {
    if (game->rubble.count == 0 && pictures->count == 0) {
        return status_ok();
    }
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    scree_status status = status_ok();
    for (int i = 0; i < game->rubble.count && !status.code; i++) {
        if (rock_is_live(&game->rubble.rocks[i])) {
            status = want_pictures(pictures, &game->rubble.rocks[i], renderer, view, lag);
        }
    }
    drop_unwanted(pictures);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    return status;
}

static void draw_rock(const rock_pictures *pictures, const rock *shown, batch *batch, double lag) {
    for (int i = 0; i < pictures->count; i++) {
        const rock_picture *picture = &pictures->items[i];
        if (picture->rock_id == shown->id) {
            const vec half = vec_scale(picture_size(picture), 0.5);
            const pose middle = pose_before(
                shown->debris.body, vec_sub(vec_add(picture->corner, half), shown->centre), lag);
            const vec right = vec_from_angle(middle.angle);
            batch_quad(batch, (region){picture->target.texture, 0, 1, 1, 0}, middle.position,
                       vec_scale(right, half.x), vec_scale(vec_perp(right), half.y), plain);
        }
    }
}

static void draw_shell(projectile flying, const sprites *sprites, batch *batch, double lag) {
    const pose where = {vec_along(flying.position, flying.velocity, -lag),
                        atan2(flying.velocity.y, flying.velocity.x)};
    const vec ahead = vec_from_angle(where.angle);
    batch_set_glow(batch, true);
    batch_quad(batch, sprites->of[SPRITE_GLOW], vec_along(where.position, ahead, -14),
               vec_scale(ahead, 38), vec_scale(vec_perp(ahead), 10), colour_hex(0xffa040, 1));
    batch_set_glow(batch, false);
    sprites_draw(sprites, batch, SPRITE_SHELL, where, 1, plain);
}

void draw_debris(const rock_pictures *rock_pictures, const game *game, const sprites *sprites,
                 batch *batch, const viewport *view, double lag) {
    for (int i = 0; i < game->rubble.count; i++) {
        draw_rock(rock_pictures, &game->rubble.rocks[i], batch, lag);
    }
    const box seen = box_grow(viewport_bounds(view), DEBRIS_CRATE_SIDE);
    for (int i = 0; i < game->props.count; i++) {
        const prop *each = &game->props.items[i];
        const pose where = pose_before(each->debris.body, (vec){0, 0}, lag);
        if (box_contains(seen, where.position)) {
            sprites_draw(sprites, batch, each->kind == PROP_CRATE ? SPRITE_CRATE : SPRITE_BALL,
                         where, 1, plain);
        }
    }
    for (int i = 0; i < game->cannon.count; i++) {
        draw_shell(game->cannon.shells[i], sprites, batch, lag);
    }
}

void rock_pictures_release(rock_pictures *pictures) {
    drop_unwanted(pictures);
    free(pictures->items);
    *pictures = (rock_pictures){0};
}
