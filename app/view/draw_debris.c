#include "app/view/draw_debris.h"

#include "physics/convert.h"

#define MOST_PIXELS 1024.0 /* A rock is at most this long in its picture. */

static const colour plain = {1, 1, 1, 1};

scree_status rock_picture_create(int width, int height, render_target *made) {
    TRY(target_create(batch_plain_side(width, 1), batch_plain_side(height, 1), made));
    glBindTexture(GL_TEXTURE_2D, made->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    return status_ok();
}

static scree_status draw_picture(const rock *shown, terrain_pass *renderer, double pixel,
                                 render_target *picture, vec *size) {
    const box frame = terrain_bounds(shown->fragment.shape);
    pixel = fmax(clamp(pixel, 0.25, 1), fmax(frame.x1, frame.y1) / MOST_PIXELS);
    TRY(rock_picture_create((int)ceil(frame.x1 / pixel), (int)ceil(frame.y1 / pixel), picture));
    *size = vec_scale((vec){picture->width, picture->height}, pixel);
    return renderer_draw_piece(
        renderer, shown->fragment.shape, shown->fragment.origin,
        &(viewport){vec_scale(*size, 0.5), size->y, picture->width, picture->height});
}

scree_status rock_pictures_update(rock_pictures *pictures, const game *game, terrain_pass *renderer,
                                  const viewport *view) {
    if (game->rubble.count == 0 && !pictures->rocks[0].id) {
        return status_ok();
    }
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    rock_pictures old = *pictures;
    *pictures = (rock_pictures){0};
    scree_status status = status_ok();
    for (int i = 0; i < game->rubble.count && !status.code; i++) {
        const rock *each = &game->rubble.rocks[i];
        for (int j = 0; j < RUBBLE_MOST_ROCKS; j++) {
            if (old.rocks[j].id == each->id) {
                pictures->rocks[i] = old.rocks[j];
                old.rocks[j].picture = (render_target){0};
            }
        }
        if (!pictures->rocks[i].id) {
            pictures->rocks[i].id = each->id;
            status = draw_picture(each, renderer, viewport_units_per_pixel(view),
                                  &pictures->rocks[i].picture, &pictures->rocks[i].size);
        }
    }
    rock_pictures_release(&old);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    return status;
}

static pose pose_before(const cpBody *body, double lag) {
    const pose now = body_pose(body);
    return (pose){vec_along(now.position, from_cpv(cpBodyGetVelocity(body)), -lag),
                  now.angle - cpBodyGetAngularVelocity(body) * lag};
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
        const rock *each = &game->rubble.rocks[i];
        if (rock_is_live(each)) {
            const pose where = pose_before(each->debris.body, lag);
            const vec half = vec_scale(rock_pictures->rocks[i].size, 0.5);
            const vec right = vec_from_angle(where.angle);
            batch_quad(batch, (region){rock_pictures->rocks[i].picture.texture, 0, 1, 1, 0},
                       pose_to_world(where, vec_sub(half, each->centre)), vec_scale(right, half.x),
                       vec_scale(vec_perp(right), half.y), plain);
        }
    }
    const box seen = box_grow(viewport_bounds(view), DEBRIS_CRATE_SIDE);
    for (int i = 0; i < game->props.count; i++) {
        const prop *each = &game->props.items[i];
        const pose where = pose_before(each->debris.body, lag);
        if (box_contains(seen, where.position)) {
            sprites_draw(sprites, batch, each->kind == PROP_CRATE ? SPRITE_CRATE : SPRITE_BALL,
                         where, 1, plain);
        }
    }
    for (int i = 0; i < game->cannon.count; i++) {
        draw_shell(game->cannon.shells[i], sprites, batch, lag);
    }
}

void rock_pictures_release(rock_pictures *rock_pictures) {
    for (int i = 0; i < RUBBLE_MOST_ROCKS; i++) {
        target_release(&rock_pictures->rocks[i].picture);
        rock_pictures->rocks[i].id = 0;
    }
}
