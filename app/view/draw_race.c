#include "app/view/draw_race.h"

#define CLOTH_SIZE 58.0       /* This must match the sprites. */
#define LEAST_POLE_SHARE 0.05 /* In the editor, a pole is at least this share of the view. */
#define GHOST colour_hex(0xa8e8ff, 0.42F)
#define AHEAD colour_hex(0xffa04a, 1)
#define PASSED colour_hex(0x60f0a0, 1)
enum { CLOTH_STRIPS = 8 };

typedef struct race_drawing {
    const sprites *sprites;
    batch *batch;
    box seen;
    double seconds;
    double scale; /* How much the flags are enlarged. */
} race_drawing;

/* The cloth is cut into upright strips, which a wave runs along. */
static void draw_flag(const race_drawing *on, vec foot, sprite cloth, colour tint) {
    if (!box_contains(box_grow(on->seen, on->scale * (FLAG_POLE_HEIGHT + CLOTH_SIZE)), foot)) {
        return;
    }
    const region whole = on->sprites->of[cloth];
    const double width = CLOTH_SIZE / CLOTH_STRIPS;
    double lift = 0;
    for (int i = 0; i < CLOTH_STRIPS; i++) {
        const double next = 0.6 * (i + 1) * sin(0.8 * i - 7 * on->seconds + foot.x);
        region strip = whole;
        strip.u0 = (float)lerp(whole.u0, whole.u1, (double)i / CLOTH_STRIPS);
        strip.u1 = (float)lerp(whole.u0, whole.u1, (i + 1.0) / CLOTH_STRIPS);
        const vec middle = {(i + 0.5) * width, FLAG_POLE_HEIGHT - 32 + (lift + next) / 2};
        batch_quad(on->batch, strip, vec_along(foot, middle, on->scale),
                   vec_scale((vec){width, next - lift}, on->scale / 2),
                   (vec){0, on->scale * CLOTH_SIZE / 2}, tint);
        lift = next;
    }
    sprites_draw(on->sprites, on->batch, SPRITE_POLE,
                 (pose){{foot.x, foot.y + on->scale * (FLAG_POLE_HEIGHT / 2 - 4)}, 0}, on->scale,
                 (colour){1, 1, 1, 1});
}

static void draw_ghost(const race_drawing *on, pose chassis) {
    sprites_draw(on->sprites, on->batch, SPRITE_CHASSIS, chassis, 1, GHOST);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        const vec hub = pose_to_world(chassis, buggy_wheel_rest(i));
        sprites_draw(on->sprites, on->batch, SPRITE_WHEEL, (pose){hub, -hub.x / BUGGY_WHEEL_RADIUS},
                     1, GHOST);
    }
}

double draw_race_editor_scale(const viewport *view) {
    const box seen = viewport_bounds(view);
    return fmax(1, LEAST_POLE_SHARE * (seen.y1 - seen.y0) / FLAG_POLE_HEIGHT);
}

void draw_race_course(const game *game, const sprites *sprites, batch *batch, const viewport *view,
                      double blend) {
    const race_drawing on = {sprites, batch, viewport_bounds(view),
                             (double)game->tick * TICK_SECONDS,
                             game->editor.active ? draw_race_editor_scale(view) : 1};
    const course *flags = &game->terrain->layout.course;
    batch_set_luminous(batch, true); /* A racer must be able to read these in the dark. */
    for (int i = 0; i < flags->checkpoint_count; i++) {
        draw_flag(&on, flags->checkpoints[i], SPRITE_FLAG,
                  game->race.passed >> i & 1 ? PASSED : AHEAD);
    }
    if (flags->has_finish) {
        draw_flag(&on, flags->finish, SPRITE_CHEQUERS, (colour){1, 1, 1, 1});
    }
    const ghost *best = race_ghost(game);
    if (best && game->race.phase == RACE_RUNNING) {
        draw_ghost(&on, ghost_pose_at(best, (game->race.ticks - 2 + blend) * TICK_SECONDS));
    }
    batch_set_luminous(batch, false);
}
