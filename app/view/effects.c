#include "app/view/effects.h"

#include "app/game/landslide.h"
#include "app/view/explosion.h"
#include "app/view/splashes.h"
#include "physics/convert.h"
#include "terrain/field.h"

enum { TICKS_PER_PARTICLE_STEP = 4, CRUMB_TRIES = 10 };

/* These are in units per second. A landing's speed is measured into the ground. */
#define FULL_SLIP 350.0
#define FULL_SPEED 1000.0
#define SOFTEST_LANDING 170.0
#define HARDEST_LANDING 900.0

/* How many particles one wheel throws up at full slip or speed. */
#define DUST_PER_SECOND 85.0
#define CRUMBS_PER_SECOND 110.0
#define LANDING_PUFFS 14.0

/* The share of the digging sound, and of the shake, that is left after each tick. */
#define DIGGING_FADE 0.96
#define RUSHING_FADE 0.99
#define SHAKE_FADE 0.965

/* A slide that lays this many square units in a step is as loud and as dusty as any. */
#define FULL_SLIDE 6000.0
#define SLIDE_FADE 0.985

#define MOST_SHAKE 11.0 /* In world units. */
#define HEARING 2600.0  /* How far from the middle of the view a blast is felt. */

/* The first two are sizes of a rock's cloud of dust, in world units. */
#define LEAST_BOOMING_ROCK 60.0
#define LOUDEST_ROCK 300.0
#define ROCK_BOOM 0.7 /* The loudest rock, as a share of the loudest blast. */

static bool happens(effects *effects, double times_per_second) {
    return random_between(&effects->particles.random, 0, TICKS_PER_SECOND) < times_per_second;
}

static void kick_up(effects *effects, buggy_contact contact, vec velocity, double load) {
    const vec along = vec_scale(vec_perp(contact.normal), -1);
    const vec origin = vec_along(contact.point, contact.normal, 3);
    const double slip = clamp(contact.slip / FULL_SLIP, -1, 1);
    const double speed = fmin(1, vec_length(velocity) / FULL_SPEED);
    /* Dirt is thrown in the direction in which the tread slips over the ground. */
    const vec thrown = vec_along(vec_along(vec_scale(velocity, 0.35), along, slip * 260),
                                 contact.normal, 90 + 150 * fabs(slip) + 110 * speed);
    if (happens(effects, DUST_PER_SECOND * load * fmin(1, fabs(slip) + speed))) {
        particles_emit(&effects->particles, PARTICLE_DUST, origin, vec_scale(thrown, 0.45), 45);
    }
    if (happens(effects, CRUMBS_PER_SECOND * load * fmin(1, fabs(slip) + 0.3 * speed))) {
        particles_emit(&effects->particles, PARTICLE_CRUMB, origin, thrown, 110);
    }
    effects->sound.rolling = fmax(effects->sound.rolling, speed);
    effects->sound.skidding = fmax(effects->sound.skidding, fabs(slip));
}

static void land(effects *effects, buggy_contact contact, vec velocity) {
    const double force =
        smoothstep(SOFTEST_LANDING, HARDEST_LANDING, -vec_dot(velocity, contact.normal));
    const vec along = vec_perp(contact.normal);
    const vec drift = vec_scale(along, clamp(vec_dot(velocity, along) * 0.25, -400, 400));
    const vec origin = vec_along(contact.point, contact.normal, 4);
    for (int i = 0; i < (int)(LANDING_PUFFS * sqrt(force)); i++) {
        const vec spread =
            vec_along(drift, along, random_between(&effects->particles.random, -260, 260));
        particles_emit(&effects->particles, PARTICLE_DUST, origin,
                       vec_along(spread, contact.normal, 50), 50);
        particles_emit(&effects->particles, PARTICLE_CRUMB, origin,
                       vec_along(spread, contact.normal, 120 + 200 * force), 120);
    }
    effects->sound.thump = fmax(effects->sound.thump, sqrt(force));
}

static void watch_buggy(effects *effects, const game *game) {
    const buggy *buggy = game->buggy;
    effects->sound.revs = fabs(buggy_engine_spin(buggy)) / BUGGY_TOP_SPIN;
    effects->sound.load = fabs(game_controls(game).throttle) * (buggy_is_airborne(buggy) ? 0.4 : 1);
    for (int i = 0; i <= BUGGY_WHEELS; i++) {
        cpBody *part = i < BUGGY_WHEELS ? buggy->wheels[i].body : buggy->chassis;
        const buggy_contact contact = buggy_contact_of(part);
        if (contact.touching) {
            particles_take_source(&effects->particles, game->terrain, contact.point);
            if (!effects->parts[i].touching) {
                land(effects, contact, effects->parts[i].velocity);
            }
            const double load = i < BUGGY_WHEELS ? 0.4 + buggy_compression(buggy, i) : 1;
            kick_up(effects, contact, effects->parts[i].velocity, load);
        }
        effects->parts[i].touching = contact.touching;
        effects->parts[i].velocity = from_cpv(cpBodyGetVelocity(part));
    }
}

/* Crumbs come off wherever the brush's outline now lies along a surface. */
static void shed_crumbs(effects *effects, const scree_terrain *terrain, capsule brush) {
    random_stream *random = &effects->particles.random;
    for (int i = 0; i < CRUMB_TRIES; i++) {
        const vec centre = vec_lerp(brush.from, brush.to, random_between(random, 0, 1));
        const vec outward = vec_from_angle(random_between(random, 0, 2 * PI));
        const vec inner = vec_along(centre, outward, brush.radius - 5);
        const vec outer = vec_along(centre, outward, brush.radius + 5);
        const bool dug = field_is_ground(terrain, outer);
        if (dug != field_is_ground(terrain, inner) && i % 3 == 0) {
            particles_emit(&effects->particles, i ? PARTICLE_CRUMB : PARTICLE_DUST,
                           dug ? inner : outer, vec_scale(outward, dug ? -70 : 70), 70);
        }
    }
    effects->sound.digging = 1;
}

static void watch_blast(effects *effects, const game *game, capsule blast, vec listener) {
    const double force = fmin(1, sqrt(blast.radius / 100)) *
                         smoothstep(HEARING, 0, vec_distance(listener, blast.from) - blast.radius);
    explosion_show_blast(&effects->particles, game->terrain, blast.from, blast.radius);
    splashes_blast(&effects->particles, &effects->sound, game->terrain, blast.from, blast.radius);
    effects->sound.boom = fmax(effects->sound.boom, lerp(0.15, 1, force));
    effects->shake = fmax(effects->shake, force);
}

/* Dust rises, and stones bounce downhill, where loose ground is being laid. */
static void watch_slide(effects *effects, const game *game, vec listener) {
    const slide_report *report = &game->slide.last;
    const double force = fmin(1, sqrt(report->area / FULL_SLIDE));
    random_stream *random = &effects->particles.random;
    for (int i = 0; force > 0 && i < SLIDE_SIGNS; i++) {
        const double size = game->terrain->texel_size;
        const double nearness = smoothstep(HEARING, 0, vec_distance(listener, report->signs[i]));
        effects->sound.sliding = fmax(effects->sound.sliding, force * nearness);
        const vec over = {report->signs[i].x + random_between(random, -size, size),
                          report->signs[i].y + size};
        const field_hit floor =
            field_raycast(game->terrain, over, (vec){over.x, over.y - 3 * size});
        if (nearness > 0 && floor.hit && random_between(random, 0, 1) < force) {
            const vec origin = vec_along(floor.point, floor.normal, 5);
            const vec downhill = {330 * floor.normal.x, 40};
            particles_take_source(&effects->particles, game->terrain, floor.point);
            particles_emit(&effects->particles, PARTICLE_CRUMB, origin, downhill, 90);
            if (i % 2) {
                particles_emit(&effects->particles, PARTICLE_DUST, origin, vec_scale(downhill, 0.5),
                               40)
                    ->size *= 1.6F;
            }
        }
    }
}

/* A rock has struck something at a point, or has cracked along a line. */
static void watch_rock(effects *effects, const game *game, capsule where, vec listener) {
    const double size = vec_distance(where.from, where.to) / 2 + where.radius;
    const double force =
        fmin(1, sqrt(size / LOUDEST_ROCK)) *
        smoothstep(HEARING, 0, segment_distance(listener, where.from, where.to) - size);
    explosion_show_dust(&effects->particles, game->terrain, where);
    effects->sound.thump = fmax(effects->sound.thump, force);
    if (size > LEAST_BOOMING_ROCK) {
        effects->sound.boom = fmax(effects->sound.boom, ROCK_BOOM * lerp(0.15, 1, force));
        effects->sound.digging = fmax(effects->sound.digging, force);
        effects->shake = fmax(effects->shake, ROCK_BOOM * force);
    }
}

static void watch_events(effects *effects, const game *game, vec listener) {
    if (game->event_count - effects->events_seen > GAME_EVENT_RING) {
        effects->events_seen = game->event_count - GAME_EVENT_RING;
    }
    for (; effects->events_seen < game->event_count; effects->events_seen++) {
        const game_event *event = &game->events[effects->events_seen % GAME_EVENT_RING];
        particles_take_source(&effects->particles, game->terrain,
                              event->kind == EVENT_ROCK_CRACKED ? game->cracked_home
                                                                : event->where.from);
        switch (event->kind) {
        case EVENT_GROUND_MOVED:
            shed_crumbs(effects, game->terrain, event->where);
            break;
        case EVENT_BLAST:
            watch_blast(effects, game, event->where, listener);
            break;
        case EVENT_FIRED:
            explosion_show_shot(&effects->particles, event->where.to,
                                vec_unit(vec_sub(event->where.to, event->where.from), (vec){1, 0}));
            effects->sound.thump = 0.8;
            break;
        case EVENT_CRUMBLED:
            for (int i = 0; i < CRUMB_TRIES; i++) {
                particle *crumb = particles_emit(&effects->particles, PARTICLE_CRUMB,
                                                 event->where.from, (vec){0, 0}, 130);
                crumb->size *= (float)clamp(event->where.radius / 10, 1, 3);
            }
            break;
        case EVENT_ROCK_STRUCK:
        case EVENT_ROCK_CRACKED:
            watch_rock(effects, game, event->where, listener);
            break;
        case EVENT_RESCUED:
            for (int i = 0; i < (int)LANDING_PUFFS; i++) {
                particles_emit(&effects->particles, PARTICLE_DUST, event->where.from, (vec){0, 0},
                               4 * event->where.radius);
            }
            break;
        }
    }
}

void effects_tick(effects *effects, const game *game, vec listener) {
    synth_controls *sound = &effects->sound;
    *sound = (synth_controls){.engine = game->buggy != NULL,
                              .thump = sound->thump,
                              .boom = sound->boom,
                              .splash = sound->splash,
                              .rushing = sound->rushing * RUSHING_FADE,
                              .sliding = sound->sliding * SLIDE_FADE,
                              .digging = sound->digging * DIGGING_FADE};
    if (game->buggy) {
        watch_buggy(effects, game);
    }
    effects->shake = effects->shake < 0.01 ? 0 : effects->shake * SHAKE_FADE;
    watch_events(effects, game, listener);
    if (game_ticks_since_start(game) % LANDSLIDE_TICKS == 0) {
        watch_slide(effects, game, listener);
    }
    splashes_tick(&effects->particles, sound, game, listener);
    explosion_smoulder(&effects->particles);
    if (game->tick % TICKS_PER_PARTICLE_STEP == 0) {
        particles_step(&effects->particles, game->terrain, game->wind,
                       TICKS_PER_PARTICLE_STEP * TICK_SECONDS);
    }
}

double effects_lag_seconds(const game *game, double blend) {
    return ((double)(game->tick % TICKS_PER_PARTICLE_STEP) + blend - 1) * TICK_SECONDS;
}

vec effects_shake(const effects *effects, const game *game) {
    const double seconds = (double)game->tick * TICK_SECONDS;
    return vec_scale((vec){sin(71 * seconds), sin(97 * seconds)}, MOST_SHAKE * effects->shake);
}
