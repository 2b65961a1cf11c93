#include "app/view/splashes.h"

#include "physics/convert.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"

/* Speeds are in units per second. */
#define SOFTEST_ENTRY 90.0
#define HARDEST_ENTRY 900.0
#define FULL_WAKE_SPEED 700.0
#define WAKE_PER_SECOND 130.0 /* How many drops one body throws at that speed. */
#define SPLASH_DROPS 40.0
#define USUAL_RADIUS 16.0 /* A larger body throws more than that. */
#define LARGE_RADIUS 80.0 /* A larger rock throws spray all along its waterline instead. */
#define WATERLINE_STEP 40.0
/* Each step of it throws this many a second, at the hardest entry. */
#define WATERLINE_DROPS 70.0
#define SHELL_RADIUS 6.0
#define HEARING 1800.0
#define FALLS_SEEN 900.0 /* Falling water is watched this far from the middle of the view. */
#define LEAST_FOAM 0.45
enum { FOAM_TRIES = 4, MOST_SPANS = 4 };

typedef struct watcher {
    particles *particles;
    synth_controls *sound;
    const scree_terrain *terrain;
    vec listener;
} watcher;

static double chance(const watcher *watch, double least, double most) {
    return random_between(&watch->particles->random, least, most);
}

static double nearness(const watcher *watch, vec point) {
    return smoothstep(HEARING, 0, vec_distance(watch->listener, point));
}

static void splash(const watcher *watch, vec at, double radius, double force) {
    const double size = clamp(sqrt(radius / USUAL_RADIUS), 0.5, 2);
    for (int i = 0; i < (int)(SPLASH_DROPS * force * size); i++) {
        const double side = chance(watch, -1, 1);
        const vec thrown = {side * 170 * force, chance(watch, 120, 160 + 400 * force)};
        particles_emit(watch->particles, PARTICLE_SPRAY, (vec){at.x + side * radius, at.y}, thrown,
                       40)
            ->size *= (float)size;
    }
    watch->sound->splash = fmax(watch->sound->splash, force * size / 2 * nearness(watch, at));
}

static void watch_mover(const watcher *watch, vec at, vec velocity, double radius) {
    water_span water;
    if (!water_find_span(watch->terrain, at.x, at.y - radius, at.y + radius, &water) ||
        water.is_falling || water.level >= water.ceiling) {
        return;
    }
    const vec surface = {at.x, water.level};
    const double depth = water.level - (at.y - radius / 2);
    if (depth >= 0 && depth < -velocity.y * TICK_SECONDS) {
        splash(watch, surface, radius, sqrt(smoothstep(SOFTEST_ENTRY, HARDEST_ENTRY, -velocity.y)));
    }
    const double wake = fmin(1, fabs(velocity.x - water.speed) / FULL_WAKE_SPEED);
    if (water.level < at.y + radius) {
        watch->sound->rushing = fmax(watch->sound->rushing, wake * nearness(watch, at));
        if (chance(watch, 0, TICKS_PER_SECOND) < WAKE_PER_SECOND * wake) {
            particles_emit(watch->particles, PARTICLE_SPRAY, surface,
                           (vec){0.6 * velocity.x, 130 + 300 * wake}, 110);
        }
    }
}

static double radius_of(const cpBody *body) {
    return sqrt(2 * cpBodyGetMoment(body) / cpBodyGetMass(body));
}

/* Throws spray from one place on the surface, if the rock is passing through it there. */
static void watch_waterline(const watcher *watch, const rock *large, double x, double reach) {
    const pose where = body_pose(large->debris.body);
    water_span water;
    if (!water_find_span(watch->terrain, x, where.position.y - reach, where.position.y + reach,
                         &water) ||
        water.is_falling || water.level >= water.ceiling) {
        return;
    }
    const vec at = {x, water.level}, inside = vec_add(pose_to_local(where, at), large->centre);
    if (!box_contains(terrain_bounds(large->fragment.shape), inside) ||
        !field_is_ground(large->fragment.shape, inside)) {
        return;
    }
    const cpVect velocity = cpBodyGetVelocityAtWorldPoint(large->debris.body, to_cpv(at));
    const double force = sqrt(smoothstep(SOFTEST_ENTRY, HARDEST_ENTRY, cpvlength(velocity)));
    watch->sound->splash = fmax(watch->sound->splash, force * nearness(watch, at));
    if (chance(watch, 0, TICKS_PER_SECOND) < WATERLINE_DROPS * force) {
        particles_emit(watch->particles, PARTICLE_SPRAY, at, (vec){0, 220 + 420 * force}, 240)
            ->size *= 2.5F;
    }
}

static void watch_large_rock(const watcher *watch, const rock *large) {
    const box shape = terrain_bounds(large->fragment.shape);
    const double reach = vec_distance(box_corner(shape, 0), box_centre(shape)) +
                         vec_distance(box_centre(shape), large->centre);
    const double left =
        body_pose(large->debris.body).position.x - reach + chance(watch, 0, WATERLINE_STEP);
    for (int i = 0; i * WATERLINE_STEP < 2 * reach; i++) {
        watch_waterline(watch, large, left + i * WATERLINE_STEP, reach);
    }
}

static void watch_body(cpBody *body, void *watch) {
    if (cpBodyGetType(body) == CP_BODY_TYPE_DYNAMIC &&
        cpvlengthsq(cpBodyGetVelocity(body)) >= SOFTEST_ENTRY * SOFTEST_ENTRY &&
        radius_of(body) <= LARGE_RADIUS) {
        watch_mover(watch, body_pose(body).position, from_cpv(cpBodyGetVelocity(body)),
                    radius_of(body));
    }
}

/* Looks at one column in the view, for foam where water is landing. */
static void watch_foam(const watcher *watch) {
    const double x = watch->listener.x + chance(watch, -FALLS_SEEN, FALLS_SEEN);
    water_span spans[MOST_SPANS];
    const int count = water_list_spans(watch->terrain, floor_int(x / watch->terrain->texel_size),
                                       watch->listener.y - FALLS_SEEN,
                                       watch->listener.y + FALLS_SEEN, spans, MOST_SPANS);
    for (const water_span *each = spans; each < spans + count; each++) {
        const vec at = {x, each->level};
        const double churn = fmax(each->foam, fmin(1, fabs(each->speed) / FULL_WAKE_SPEED));
        watch->sound->rushing = fmax(watch->sound->rushing, churn * nearness(watch, at));
        if (each->foam > LEAST_FOAM && each->level < each->ceiling) {
            particles_emit(watch->particles, PARTICLE_SPRAY, at,
                           (vec){each->speed / 2, 300 * each->foam}, 150);
        }
    }
}

void splashes_tick(particles *particles, synth_controls *sound, const game *game, vec listener) {
    if (!game->terrain->water) {
        return;
    }
    watcher watch = {particles, sound, game->terrain, listener};
    cpSpaceEachBody(game->simulation->space, watch_body, &watch);
    for (int i = 0; i < game->rubble.count; i++) {
        const rock *each = &game->rubble.rocks[i];
        if (rock_is_live(each) && radius_of(each->debris.body) > LARGE_RADIUS) {
            watch_large_rock(&watch, each);
        }
    }
    for (int i = 0; i < game->cannon.count; i++) {
        const projectile *shell = &game->cannon.shells[i];
        watch_mover(&watch, shell->position, shell->velocity, SHELL_RADIUS);
    }
    for (int i = 0; i < FOAM_TRIES && water_is_moving(game->terrain); i++) {
        watch_foam(&watch);
    }
}

void splashes_blast(particles *particles, synth_controls *sound, const scree_terrain *terrain,
                    vec centre, double radius) {
    water_span water;
    if (water_find_span(terrain, centre.x, centre.y - radius, centre.y + radius, &water) &&
        water.level < fmin(water.ceiling, centre.y + 4 * radius)) {
        splash(&(watcher){particles, sound, terrain, centre}, (vec){centre.x, water.level}, radius,
               1);
    }
}
