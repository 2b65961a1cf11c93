#include "app/view/particles.h"

#include "terrain/field.h"

static const struct {
    sprite picture;
    double least_life, most_life;
    double least_size, most_size, growth; /* Radii, and what a whole life multiplies them by. */
    double gravity, drag, bounce, opacity;
} kinds[PARTICLE_KINDS] = {
    [PARTICLE_DUST] = {SPRITE_PUFF, 0.5, 1.1, 6, 12, 3.0, -60, 3.2, 0.1, 0.7},
    [PARTICLE_CRUMB] = {SPRITE_CRUMB, 0.6, 1.4, 1.3, 3.4, 0.8, 1200, 0.5, 0.4, 1},
};

#define SLIDE_KEPT 0.6    /* Of the speed along the ground, at each bounce. */
#define CRUST_SHARE 0.35F /* Of crumbs, which have the crust's colour. */

void particles_emit(particles *particles, particle_kind kind, vec position, vec velocity,
                    double scatter) {
    random_stream *random = &particles->random;
    particle fresh = {.kind = kind, .position = position, .material = particles->material};
    const vec direction = vec_from_angle(random_between(random, 0, 2 * PI));
    fresh.velocity = vec_along(velocity, direction, random_between(random, 0, scatter));
    fresh.lifetime = (float)random_between(random, kinds[kind].least_life, kinds[kind].most_life);
    fresh.size = (float)lerp(kinds[kind].least_size, kinds[kind].most_size,
                             pow(random_between(random, 0, 1), 2));
    fresh.angle = (float)random_between(random, 0, 2 * PI);
    fresh.spin = (float)random_between(random, -1, 1) * (kind == PARTICLE_CRUMB ? 12.0F : 1.5F);
    fresh.tone = (float)random_between(random, 0, 1);
    if (particles->count < PARTICLE_BUDGET) {
        particles->items[particles->count++] = fresh;
    } else {
        particles->next_replaced = (particles->next_replaced + 1) % PARTICLE_BUDGET;
        particles->items[particles->next_replaced] = fresh;
    }
}

static void move(particle *moved, const scree_terrain *terrain, double dt) {
    moved->velocity.y -= kinds[moved->kind].gravity * dt;
    moved->velocity = vec_scale(moved->velocity, 1 - kinds[moved->kind].drag * dt);
    const vec next = vec_along(moved->position, moved->velocity, dt);
    if (!field_is_ground(terrain, next)) {
        moved->position = next;
        moved->angle += moved->spin * (float)dt;
        return;
    }
    if (field_is_ground(terrain, moved->position)) {
        moved->age = moved->lifetime; /* Ground has grown over it. */
    }
    const vec normal = field_normal(terrain, next, (vec){0, 1});
    const double into = fmin(0, vec_dot(moved->velocity, normal));
    const vec along = vec_along(moved->velocity, normal, -into);
    moved->velocity =
        vec_along(vec_scale(along, SLIDE_KEPT), normal, -into * kinds[moved->kind].bounce);
    moved->spin /= 2;
}

void particles_step(particles *particles, const scree_terrain *terrain, double dt) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        particle *each = &particles->items[i];
        each->age += (float)dt;
        move(each, terrain, dt);
        if (each->age < each->lifetime) {
            particles->items[kept++] = *each;
        }
    }
    particles->count = kept;
}

static colour tint_of(const particle *shown, const theme *theme, const colour *material_colours) {
    if (shown->material >= 0) {
        const float paleness = shown->tone * 0.25F + (shown->kind == PARTICLE_DUST ? 0.2F : 0);
        return colour_mix(material_colours[shown->material], (colour){1, 1, 1, 1}, paleness);
    }
    if (shown->kind == PARTICLE_DUST) {
        return colour_mix(theme->dust, theme->dirt, shown->tone * 0.4F);
    }
    return shown->tone < CRUST_SHARE ? theme->crust
                                     : colour_mix(theme->dust, theme->dirt, shown->tone);
}

void particles_draw(const particles *particles, particle_kind kind, const theme *theme,
                    const colour *material_colours, const sprites *sprites, batch *batch,
                    double ahead) {
    const sprite picture = kinds[kind].picture;
    for (int i = 0; i < particles->count; i++) {
        const particle *each = &particles->items[i];
        if (each->kind != kind) {
            continue;
        }
        const double life = each->age / each->lifetime;
        const double radius = each->size * lerp(1, kinds[kind].growth, sqrt(life));
        const double fade = smoothstep(1, kind == PARTICLE_DUST ? 0.05 : 0.75, life);
        const pose where = {vec_along(each->position, each->velocity, ahead), each->angle};
        sprites_draw(
            sprites, batch, picture, where, radius / sprites->half_size[picture].x,
            colour_fade(tint_of(each, theme, material_colours), kinds[kind].opacity * fade));
    }
}
