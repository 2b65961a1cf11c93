#include "app/view/sprites.h"

#include "base/array.h"
#include "data/built_in.h"
#include "render/sprites/atlas.h"

#include <assert.h>
#include <stdlib.h>

#define PIXELS_PER_UNIT 8.0 /* This keeps sprites sharp at the closest zoom. */

static const char *const files[SPRITE_COUNT] = {
    [SPRITE_CHASSIS] = "sprites/chassis.webp", [SPRITE_WHEEL] = "sprites/wheel.webp",
    [SPRITE_DRIVER] = "sprites/driver.webp",   [SPRITE_PUFF] = "sprites/puff.webp",
    [SPRITE_GLOW] = "sprites/glow.webp",       [SPRITE_SPRING] = "sprites/spring.webp",
    [SPRITE_ARM] = "sprites/arm.webp",         [SPRITE_CRUMB] = "sprites/crumb.webp",
    [SPRITE_POLE] = "sprites/pole.webp",       [SPRITE_CRATE] = "sprites/crate.webp",
    [SPRITE_BALL] = "sprites/ball.webp",       [SPRITE_FLAME] = "sprites/flame.webp",
    [SPRITE_FLAG] = "sprites/flag.webp",       [SPRITE_CHEQUERS] = "sprites/chequers.webp",
    [SPRITE_BARREL] = "sprites/barrel.webp",   [SPRITE_SHELL] = "sprites/shell.webp",
    [SPRITE_LAMP] = "sprites/lamp.webp",       [SPRITE_BALLOON] = "sprites/balloon.webp",
    [SPRITE_BOLT] = "sprites/bolt.webp",       [SPRITE_ROD] = "sprites/rod.webp",
    [SPRITE_SPARK] = "sprites/spark.webp",
};

static scree_status pack_sheets(void *context) {
    sprites *out = context;
    picture pictures[SPRITE_COUNT] = {{0}};
    scree_status status = status_ok();
    for (int i = 0; i < SPRITE_COUNT && !status.code; i++) {
        assert(files[i]);
        status = built_in_load_picture(files[i], &pictures[i]);
        out->half_size[i] =
            vec_scale((vec){pictures[i].width, pictures[i].height}, 0.5 / PIXELS_PER_UNIT);
    }
    if (!status.code) {
        status = atlas_pack(pictures, SPRITE_COUNT, out->of, &out->sheet);
    }
    for (int i = 0; i < SPRITE_COUNT; i++) {
        free(pictures[i].rgba);
    }
    TRY(status);
    worker_give_way();
    return scalable_sprites_pack(&out->scalable, &out->scalable_sheet);
}

scree_status sprites_start_loading(sprites *sprites) {
    return worker_start(&sprites->loader, pack_sheets, sprites);
}

scree_status sprites_finish_loading(sprites *sprites) {
    if (worker_finish(&sprites->loader, true) && !sprites->loader.status.code) {
        atlas_upload(&sprites->sheet, SPRITE_COUNT, sprites->of);
        atlas_upload(&sprites->scalable_sheet, COUNT_OF(sprites->scalable.of),
                     sprites->scalable.of);
    }
    return sprites->loader.status;
}

/* Every sprite's region names the same texture. */
static GLuint atlas_of(const sprites *sprites) {
    return sprites->of[0].texture;
}

void sprites_release(sprites *sprites) {
    worker_finish(&sprites->loader, true);
    free(sprites->sheet.rgba);
    free(sprites->scalable_sheet.rgba);
    const GLuint atlases[] = {atlas_of(sprites), sprites->scalable.of[0].texture};
    glDeleteTextures(COUNT_OF(atlases), atlases);
}

void sprites_prepare(const sprites *sprites, batch *batch, const viewport *view) {
    batch_choose_mipmap(batch, atlas_of(sprites), PIXELS_PER_UNIT * viewport_units_per_pixel(view));
}

void sprites_draw(const sprites *sprites, batch *batch, sprite which, pose where, double scale,
                  colour tint) {
    const vec right = vec_scale(vec_from_angle(where.angle), scale);
    batch_quad(batch, sprites->of[which], where.position,
               vec_scale(right, sprites->half_size[which].x),
               vec_scale(vec_perp(right), sprites->half_size[which].y), tint);
}
