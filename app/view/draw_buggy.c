#include "app/view/draw_buggy.h"

#include "app/game/cannon.h"
#include "physics/convert.h"
#include "terrain/field.h"

/* These are points on the chassis sprite. The arm's and the spring's are for the front wheel, and
 * are mirrored for the rear one. */
#define DRIVER_SHOULDER ((vec){-1, 7.5})
#define ARM_PIVOT ((vec){18, -8})
#define SPRING_TOP ((vec){29, 5})
#define TAIL_LAMP ((vec){-56.5, 7.6})
#define EXHAUST ((vec){-66, 4.5})

/* The distance between a strut's two mounting holes, as a share of its sprite's width. */
#define STRUT_EYES_SHARE 0.75

/* The marker fades in as the view's height grows from the first of these to the second. */
#define MARKER_FIRST_HEIGHT 3000.0
#define MARKER_FULL_HEIGHT 4000.0
#define MARKER_SHARE 0.045 /* Its size, as a share of the view's height. */
#define MARKER_GAP 50.0    /* How far its tip is above the buggy's centre. */

#define BEAM_LENGTH 340.0
#define BEAM_SPREAD 0.2 /* Half its width, as a share of its length. */
#define BEAM_TINT colour_hex(0xffecb8, 0.8F)

static const colour plain = {1, 1, 1, 1};

drawn_buggy drawn_buggy_of(const buggy *buggy, double sway) {
    drawn_buggy now = {.chassis = body_pose(buggy->chassis), .sway = sway};
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        now.compression[i] = buggy_compression(buggy, i);
        now.wheel_angles[i] = cpBodyGetAngle(buggy->wheels[i].body);
    }
    return now;
}

drawn_buggy drawn_buggy_standing(vec ground) {
    const double hanging = buggy_wheel_place(BUGGY_FRONT, 0).y;
    const double compression = (buggy_wheel_rest(BUGGY_FRONT).y - hanging) /
                               (buggy_wheel_place(BUGGY_FRONT, 1).y - hanging);
    return (drawn_buggy){.chassis.position = {ground.x, ground.y + BUGGY_RIDE_HEIGHT},
                         .compression = {compression, compression}};
}

drawn_buggy drawn_buggy_lerp(const drawn_buggy *a, const drawn_buggy *b, double t) {
    drawn_buggy between = {.chassis = pose_lerp(a->chassis, b->chassis, t),
                           .sway = lerp(a->sway, b->sway, t)};
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        between.compression[i] = lerp(a->compression[i], b->compression[i], t);
        between.wheel_angles[i] = lerp(a->wheel_angles[i], b->wheel_angles[i], t);
    }
    return between;
}

static void draw_strut(const sprites *sprites, batch *batch, sprite which, vec from, vec to,
                       double side) {
    const vec half = vec_scale(vec_sub(to, from), 0.5);
    const vec up =
        vec_scale(vec_perp(vec_unit(half, (vec){1, 0})), side * sprites->half_size[which].y);
    batch_quad(batch, sprites->of[which], vec_add(from, half),
               vec_scale(half, 1 / STRUT_EYES_SHARE), up, plain);
}

/* The wheel is drawn on its line of travel, not where the solver left it, so that a hard landing
 * never shows it coming away from its struts. */
static void draw_wheel(const drawn_buggy *drawn, int wheel, const sprites *sprites, batch *batch) {
    const double side = wheel == BUGGY_FRONT ? 1 : -1;
    const vec hub =
        pose_to_world(drawn->chassis, buggy_wheel_place(wheel, drawn->compression[wheel]));
    sprites_draw(sprites, batch, SPRITE_WHEEL, (pose){hub, drawn->wheel_angles[wheel]}, 1, plain);
    draw_strut(sprites, batch, SPRITE_SPRING,
               pose_to_world(drawn->chassis, (vec){side * SPRING_TOP.x, SPRING_TOP.y}), hub, side);
    draw_strut(sprites, batch, SPRITE_ARM,
               pose_to_world(drawn->chassis, (vec){side * ARM_PIVOT.x, ARM_PIVOT.y}), hub, side);
}

static void draw_glow(const drawn_buggy *drawn, const sprites *sprites, batch *batch, vec at,
                      vec radii, colour tint) {
    const vec right = vec_from_angle(drawn->chassis.angle);
    batch_quad(batch, sprites->of[SPRITE_GLOW], pose_to_world(drawn->chassis, at),
               vec_scale(right, radii.x), vec_scale(vec_perp(right), radii.y), tint);
}

void draw_buggy(const drawn_buggy *drawn, buggy_controls controls, double aim,
                const sprites *sprites, batch *batch) {
    const pose driver = {pose_to_world(drawn->chassis, DRIVER_SHOULDER),
                         drawn->chassis.angle + drawn->sway};
    sprites_draw(sprites, batch, SPRITE_DRIVER, driver, 1, plain);
    sprites_draw(sprites, batch, SPRITE_CHASSIS, drawn->chassis, 1, plain);
    sprites_draw(sprites, batch, SPRITE_BARREL,
                 (pose){pose_to_world(drawn->chassis, CANNON_PIVOT), aim}, 1, plain);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        draw_wheel(drawn, i, sprites, batch);
    }

    batch_set_glow(batch, true);
    draw_glow(drawn, sprites, batch, BUGGY_HEADLAMP, (vec){17, 13}, colour_hex(0xffe9a8, 0.8F));
    draw_glow(drawn, sprites, batch, TAIL_LAMP, (vec){12, 12},
              colour_fade(colour_hex(0xff3040, 1), 0.35 + 0.65 * controls.brake));
    if (controls.throttle != 0) {
        const double flicker = 0.85 + 0.15 * sin(drawn->wheel_angles[BUGGY_REAR] * 1.7);
        draw_glow(drawn, sprites, batch, EXHAUST, (vec){20 * flicker, 6},
                  colour_fade(colour_hex(0x70e0ff, 1), fabs(controls.throttle)));
    }
    batch_set_glow(batch, false);
}

void draw_buggy_beam(pose chassis, double night, const scree_terrain *terrain,
                     const sprites *sprites, batch *batch, const viewport *view) {
    const vec from = pose_to_world(chassis, BUGGY_HEADLAMP);
    const vec furthest = vec_along(from, vec_from_angle(chassis.angle), BEAM_LENGTH);
    const vec to = field_raycast(terrain, from, furthest).point;
    const double length = vec_distance(from, to);
    batch_set_glow(batch, true);
    batch_line(batch,
               scalable_sprites_pick(&sprites->scalable, SCALABLE_BEAM,
                                     length / viewport_units_per_pixel(view)),
               from, to, 2 * BEAM_SPREAD * length, colour_fade(BEAM_TINT, night));
    batch_set_glow(batch, false);
}

void draw_buggy_marker(vec position, const sprites *sprites, batch *batch, const viewport *view) {
    const double opacity = smoothstep(MARKER_FIRST_HEIGHT, MARKER_FULL_HEIGHT, view->height_units);
    if (opacity > 0) {
        const double half = MARKER_SHARE * view->height_units / 2;
        batch_quad(
            batch,
            scalable_sprites_pick(&sprites->scalable, SCALABLE_MARKER, MARKER_SHARE * view->height),
            (vec){position.x, position.y + MARKER_GAP + half}, (vec){half, 0}, (vec){0, half},
            colour_fade(plain, opacity));
    }
}
