#include "app/view/explosion.h"

#include "base/array.h"
#include "terrain/field.h"

#define USUAL_RADIUS 100.0 /* The sizes and speeds here are for a blast of this radius. */
#define LEAST_SCALE 0.3
#define MOST_SCALE 4.0
#define FLASH_RADIUS 150.0
#define SMOKE_CHANCE 0.0012 /* The chance that one flame gives off a puff in one tick. */
enum { RIM_TRIES = 14 };

/* The particles of a blast. Each starts within `spread` of the centre, moving upwards at `rise` and
 * at up to `scatter` in a random direction. `size` multiplies the usual size of its kind. */
static const struct {
    particle_kind kind;
    int count;
    double spread, rise, scatter, size;
} bursts[] = {
    {PARTICLE_SMOKE, 11, 60, 110, 170, 1.35},
    {PARTICLE_CRUMB, 36, 60, 320, 520, 2},
    {PARTICLE_FIREBALL, 12, 55, 60, 480, 1.1},
    {PARTICLE_SPARK, 36, 20, 200, 900, 1},
};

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
    random_stream *random = &particles->random;
    for (int i = 0; i < COUNT_OF(bursts); i++) {
        for (int j = 0; j < bursts[i].count; j++) {
            const double distance = random_between(random, 0, bursts[i].spread * scale);
            const vec direction = vec_from_angle(random_between(random, 0, 2 * PI));
            const vec from = vec_along(centre, direction, distance);
            particle *made = particles_emit(particles, bursts[i].kind, from,
                                            (vec){0, bursts[i].rise * sqrt(scale)},
                                            bursts[i].scatter * sqrt(scale));
            made->size *= (float)(bursts[i].size * (bursts[i].kind == PARTICLE_SPARK ? 1 : scale));
        }
    }
    particle *flash = particles_emit(particles, PARTICLE_FLASH, centre, (vec){0, 0}, 0);
    flash->size = (float)(FLASH_RADIUS * scale);
    light_rim(particles, terrain, centre, radius, scale);
}

void explosion_show_shot(particles *particles, vec muzzle, vec direction) {
    particles_emit(particles, PARTICLE_FLASH, muzzle, (vec){0, 0}, 0)->size = 34;
    for (int i = 0; i < 5; i++) {
        particles_emit(particles, PARTICLE_SPARK, muzzle, vec_scale(direction, 500), 220);
        particle *fireball = particles_emit(particles, PARTICLE_FIREBALL, muzzle,
                                            vec_scale(direction, 70.0 * i), 50);
        fireball->size *= 0.25F;
    }
}

void explosion_smoulder(particles *particles) {
    for (int i = 0; i < particles->counts[PARTICLE_FLAME]; i++) {
        const particle *flame = &particles->items[PARTICLE_FLAME][i];
        if (random_between(&particles->random, 0, 1) < SMOKE_CHANCE) {
            const vec tip = {flame->position.x, flame->position.y + 3 * flame->size};
            particles_emit(particles, PARTICLE_SMOKE, tip, (vec){0, 40}, 15)->size *= 0.6F;
        }
    }
}
