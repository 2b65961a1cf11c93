#include "app/view/draw_lamps.h"

#include "app/view/lamp_mount.h"

/* These are in world units. A rod's picture has a clear margin, which its width includes. */
#define CORD_WIDTH 3.2
#define ARM_WIDTH 5.0
#define POST_WIDTH 7.5
#define BRACE_LENGTH 15.0
#define GLOW_RADIUS 46.0
#define COARSEST_PIXEL_FOR_MOUNTS 8.0

#define GLOW colour_hex(0xffc070, 0.6F)
#define UNLIT colour_hex(0xb8b0c0, 1)

static const colour plain = {1, 1, 1, 1};

static void draw_rod(const sprites *sprites, batch *batch, vec from, vec to, double width) {
    region middle = sprites->of[SPRITE_ROD];
    middle.u0 = middle.u1 = (middle.u0 + middle.u1) / 2;
    batch_line(batch, middle, from, to, width, plain);
}

static void draw_bolt(const sprites *sprites, batch *batch, vec at, double scale) {
    sprites_draw(sprites, batch, SPRITE_BOLT, (pose){at, 0}, scale, plain);
}

static void draw_mount(const sprites *sprites, batch *batch, vec flame, lamp_mount mount) {
    draw_rod(sprites, batch, (vec){flame.x, flame.y + LAMP_RING_HEIGHT}, mount.hook, CORD_WIDTH);
    if (mount.kind == MOUNT_BALLOON) {
        const vec centre = {mount.hook.x, mount.hook.y + sprites->half_size[SPRITE_BALLOON].y - 2};
        sprites_draw(sprites, batch, SPRITE_BALLOON, (pose){centre, 0}, 1, plain);
        return;
    }
    if (mount.kind == MOUNT_POST) {
        const vec corner = {mount.anchor.x, mount.hook.y};
        const double brace = copysign(BRACE_LENGTH, mount.hook.x - corner.x);
        draw_rod(sprites, batch, (vec){corner.x, fmax(mount.anchor.y, corner.y - BRACE_LENGTH)},
                 (vec){corner.x + brace, corner.y}, CORD_WIDTH);
        draw_rod(sprites, batch, corner, mount.hook, ARM_WIDTH);
        draw_rod(sprites, batch, mount.anchor, corner, POST_WIDTH);
        draw_bolt(sprites, batch, corner, 0.8);
    } else if (mount.kind == MOUNT_BRACKET) {
        draw_rod(sprites, batch, mount.anchor, mount.hook, POST_WIDTH);
    }
    draw_bolt(sprites, batch, mount.hook, 0.55);
    draw_bolt(sprites, batch, mount.anchor, 1);
}

void draw_lamps(const scree_terrain *terrain, const sprites *sprites, batch *batch,
                const viewport *view) {
    const box seen = box_grow(viewport_bounds(view), LAMP_MOUNT_REACH);
    const bool lit = terrain_has_darkness(terrain);
    for (int i = 0; i < terrain->layout.lamp_count; i++) {
        const vec flame = terrain->layout.lamps[i].position;
        if (!box_contains(seen, flame)) {
            continue;
        }
        if (viewport_units_per_pixel(view) < COARSEST_PIXEL_FOR_MOUNTS) {
            draw_mount(sprites, batch, flame, lamp_mount_find(terrain, flame));
        }
        if (lit) {
            batch_set_glow(batch, true);
            batch_box(batch, sprites->of[SPRITE_GLOW], box_around(flame, flame, GLOW_RADIUS), GLOW);
            batch_set_glow(batch, false);
        }
        batch_set_luminous(batch, true);
        sprites_draw(sprites, batch, SPRITE_LAMP, (pose){flame, 0}, 1, lit ? plain : UNLIT);
        batch_set_luminous(batch, false);
    }
}
