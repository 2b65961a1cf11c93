#include "app/view/explosion.h"

#include "base/array.h"
#include "terrain/field.h"

#define USUAL_RADIUS 100.0 /* The sizes and speeds here are for a blast of this radius. */
#define LEAST_SCALE 0.3
#define MOST_SCALE 11.0 /* This covers the editor's largest blast. */
#define MOST_DEBRIS_SCALE 4.0
#define RING_SCATTER 0.25
#define TONE_SCATTER 0.2F
#define FLASH_RADIUS 140.0
#define SMOKE_CHANCE 0.0012 /* The chance that one flame gives off a puff in one tick. */
#define MOST_DUST_SCALE 5.0
enum { RIM_TRIES = 14, CHIPS_PER_SCALE = 14, CHIPS_PER_CLOUD = 5 };

/* The debris of a blast. Each piece starts within `spread` of the centre, moving upwards at `rise`
 * and at up to `scatter` in a random direction. `size` multiplies the usual size of its kind. */
static const struct {
    particle_kind kind;
    int count;
    double spread, rise, scatter, size;
} debris[] = {
    {PARTICLE_CRUMB, 30, 60, 320, 560, 2.6},
    {PARTICLE_SPARK, 22, 30, 200, 1100, 1},
};

/* Its fire and smoke are rings of billows, from back to front. They are spaced evenly, so that a
 * few of them cover the crater. The outer fire is the coolest, and the smoke shows as it dies. */
static const struct {
    particle_kind kind;
    int count;
    double radius, speed, size;
    float tone;
} rings[] = {
    {PARTICLE_SMOKE, 4, 26, 50, 1.3, 0.5F},
    {PARTICLE_FIREBALL, 7, 44, 600, 1, 0.7F},
    {PARTICLE_FIREBALL, 3, 18, 200, 1.05, 0},
};

static void throw_debris(particles *particles, vec centre, double scale) {
    random_stream *random = &particles->random;
    for (int i = 0; i < COUNT_OF(debris); i++) {
        for (int j = 0; j < debris[i].count; j++) {
            const double distance = random_between(random, 0, debris[i].spread * scale);
            const vec direction = vec_from_angle(random_between(random, 0, 2 * PI));
            particle *made = particles_emit(
                particles, debris[i].kind, vec_along(centre, direction, distance),
                (vec){0, debris[i].rise * sqrt(scale)}, debris[i].scatter * sqrt(scale));
            made->size *= (float)(debris[i].size * sqrt(scale));
        }
    }
}

static void spread_billows(particles *particles, vec centre, double scale) {
    for (int i = 0; i < COUNT_OF(rings); i++) {
        const double first = random_between(&particles->random, 0, 2 * PI);
        const double speed = rings[i].speed * scale;
        for (int j = 0; j < rings[i].count; j++) {
            const vec outward = vec_from_angle(first + 2 * PI * j / rings[i].count);
            particle *made = particles_emit(particles, rings[i].kind,
                                            vec_along(centre, outward, rings[i].radius * scale),
                                            vec_scale(outward, speed), RING_SCATTER * speed);
            made->size *= (float)(rings[i].size * scale);
            made->tone = rings[i].tone + TONE_SCATTER * made->tone;
        }
    }
}

/* Leaves flames on the floor and sides of the crater. */
static void light_rim(particles *particles, const scree_terrain *terrain, vec centre, double radius,
                      double scale) {
    for (int i = 0; i < RIM_TRIES; i++) {
        const vec outward =
            vec_from_angle(2 * PI * (i + random_between(&particles->random, 0, 1)) / RIM_TRIES);
        const vec inner = vec_along(centre, outward, 0.8 * radius);
        const field_hit rim =
            field_raycast(terrain, inner, vec_along(centre, outward, 1.1 * radius));
        if (rim.hit && rim.normal.y > -0.2 && !field_is_ground(terrain, inner)) {
            particle *flame = particles_emit(particles, PARTICLE_FLAME, rim.point, (vec){0, 0}, 0);
            flame->size *= (float)sqrt(scale);
        }
    }
}

void explosion_show_blast(particles *particles, const scree_terrain *terrain, vec centre,
                          double radius) {
    const double scale = clamp(radius / USUAL_RADIUS, LEAST_SCALE, MOST_SCALE);
    const double debris_scale = fmin(scale, MOST_DEBRIS_SCALE);
    throw_debris(particles, centre, debris_scale);
    spread_billows(particles, centre, scale);
    particle *flash = particles_emit(particles, PARTICLE_FLASH, centre, (vec){0, 0}, 0);
    flash->size = (float)(FLASH_RADIUS * scale);
    light_rim(particles, terrain, centre, radius, debris_scale);
}

void explosion_show_shot(particles *particles, vec muzzle, vec direction) {
    particles_emit(particles, PARTICLE_FLASH, muzzle, (vec){0, 0}, 0)->size = 34;
    for (int i = 0; i < 5; i++) {
        particles_emit(particles, PARTICLE_SPARK, muzzle, vec_scale(direction, 500), 220);
        particle *fireball = particles_emit(particles, PARTICLE_FIREBALL, muzzle,
                                            vec_scale(direction, 70.0 * i), 50);
        fireball->size *= 0.2F;
    }
}

void explosion_show_dust(particles *particles, const scree_terrain *terrain, capsule where) {
    const double size = vec_distance(where.from, where.to) / 2 + where.radius;
    const double scale = clamp(size / USUAL_RADIUS, LEAST_SCALE, MOST_DUST_SCALE);
    random_stream *random = &particles->random;
    for (int i = 0; i < (int)(CHIPS_PER_SCALE * scale); i++) {
        const vec spine = vec_lerp(where.from, where.to, random_between(random, 0, 1));
        const vec outward = vec_from_angle(random_between(random, 0, 2 * PI));
        const vec from = vec_along(spine, outward, random_between(random, 0, where.radius));
        if (field_is_ground(terrain, from)) {
            continue;
        }
        particle *chip = particles_emit(particles, PARTICLE_CRUMB, from,
                                        (vec){0, 180 * sqrt(scale)}, 330 * sqrt(scale));
        chip->size *= (float)(1 + 1.5 * scale);
        if (i % CHIPS_PER_CLOUD == 0) {
            particles_emit(particles, PARTICLE_CLOUD, from, (vec){0, 30 * scale}, 170 * scale)
                ->size *= (float)scale;
        }
    }
}

void explosion_smoulder(particles *particles) {
    for (int i = 0; i < particles->counts[PARTICLE_FLAME]; i++) {
        const particle *flame = &particles->items[PARTICLE_FLAME][i];
        if (random_between(&particles->random, 0, 1) < SMOKE_CHANCE) {
            const vec tip = {flame->position.x, flame->position.y + 3 * flame->size};
            particles_emit(particles, PARTICLE_SMOKE, tip, (vec){0, 40}, 15)->size *= 0.3F;
        }
    }
}
