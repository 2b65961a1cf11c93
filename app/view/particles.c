#include "app/view/particles.h"

#include "base/array.h"
#include "terrain/field.h"
#include "terrain/flow/water_view.h"

#include <assert.h>
#include <string.h>

/* Large particles are slow to draw on a software renderer, so their budgets are small. */
static const struct {
    int budget;
    double least_life, most_life;
    double least_size, most_size; /* Its radius at birth is between these. */
    double growth;                /* Its radius is multiplied by this over its whole life. */
    double gravity, drag, bounce, spin;
    double opacity;
    double fade_from; /* The share of its life at which it starts to fade, or to shrink. */
} kinds[PARTICLE_KINDS] = {
    [PARTICLE_DUST] = {200, 0.5, 1.1, 6, 12, 3.0, -60, 3.2, 0.1, 1.5, 0.7, 0.05},
    [PARTICLE_CLOUD] = {48, 1.2, 2.4, 18, 30, 2.2, -40, 2.0, 0.1, 0.7, 0.75, 0.15},
    [PARTICLE_SMOKE] = {10, 0.55, 0.85, 17, 25, 1.9, -520, 3.5, 0.1, 0.5, 1, 0.3},
    [PARTICLE_CRUMB] = {320, 0.6, 1.4, 1.3, 3.4, 0.8, 1200, 0.5, 0.4, 12, 1, 0.75},
    [PARTICLE_FLAME] = {24, 1.6, 4.2, 7, 13, 0.6, 0, 0, 0, 0, 1, 0.7},
    [PARTICLE_FIREBALL] = {20, 0.28, 0.38, 30, 38, 2.0, -700, 11, 0, 0.8, 1, 0.35},
    [PARTICLE_SPARK] = {90, 0.35, 0.9, 2, 3.4, 0.6, 700, 1.4, 0.5, 0, 1, 0.6},
    [PARTICLE_SPRAY] = {260, 0.45, 0.95, 2.2, 6, 0.7, 1200, 0.6, 0, 3, 0.9, 0.6},
    [PARTICLE_FLASH] = {4, 0.06, 0.06, 1, 1, 1.3, 0, 0, 0, 0, 1, 1},
};

static const struct {
    sprite picture;
    scalable_sprite scalable; /* If there is one, it is drawn instead of the picture. */
    bool luminous;
    bool shrinks; /* It stays opaque and crisp to the end, where the others fade. */
} looks[PARTICLE_KINDS] = {
    [PARTICLE_DUST] = {SPRITE_PUFF, SCALABLE_NONE, .luminous = false},
    [PARTICLE_CLOUD] = {SPRITE_PUFF, SCALABLE_NONE, .luminous = false},
    [PARTICLE_SMOKE] = {.scalable = SCALABLE_SMOKE, .shrinks = true},
    [PARTICLE_CRUMB] = {SPRITE_CRUMB, SCALABLE_NONE, .luminous = false},
    [PARTICLE_FLAME] = {SPRITE_FLAME, SCALABLE_NONE, .luminous = true, .shrinks = true},
    [PARTICLE_FIREBALL] = {.scalable = SCALABLE_FIREBALL, .luminous = true, .shrinks = true},
    [PARTICLE_SPARK] = {SPRITE_SPARK, SCALABLE_NONE, .luminous = true, .shrinks = true},
    [PARTICLE_SPRAY] = {SPRITE_PUFF, SCALABLE_NONE, .shrinks = true},
    [PARTICLE_FLASH] = {.scalable = SCALABLE_BURST, .luminous = true},
};

/* The order of drawing, from back to front. */
static const struct {
    particle_kind kind;
    particle_pass pass;
} drawing_order[] = {
    {PARTICLE_DUST, PARTICLES_BEHIND},    {PARTICLE_SMOKE, PARTICLES_BEHIND},
    {PARTICLE_CLOUD, PARTICLES_BEHIND},   {PARTICLE_CRUMB, PARTICLES_IN_FRONT},
    {PARTICLE_FLAME, PARTICLES_IN_FRONT}, {PARTICLE_FIREBALL, PARTICLES_IN_FRONT},
    {PARTICLE_SPARK, PARTICLES_IN_FRONT}, {PARTICLE_FLASH, PARTICLES_IN_FRONT},
    {PARTICLE_SPRAY, PARTICLES_IN_FRONT},
};
_Static_assert(COUNT_OF(drawing_order) == PARTICLE_KINDS, "every kind must be drawn");

#define FLAME_FOOTING 6.0 /* How far from a flame the ground may be. */
#define FLAME_RISE 380.0  /* A wind of this speed leans a flame by 45 degrees. */
/* Fainter particles are skipped, because a fading puff is large and slow. */
#define FAINTEST 0.02
#define BILLOW_TILT 0.5 /* Billows are lit from above, so they start within this of upright. */
#define SPARK_STREAK_SECONDS 0.02
#define SLIDE_KEPT 0.6      /* The share of its speed along the ground that a bounce leaves. */
#define WET_SPEED_KEPT 0.85 /* The share of a crumb's speed that a step in water leaves. */
#define CRUST_SHARE 0.35F   /* The share of crumbs that have the crust's colour. */
/* A place is underground if the back wall stands this far above it. */
#define CAVE_HEADROOM 160.0

void particles_take_source(particles *particles, const scree_terrain *terrain, vec point) {
    const vec above = {point.x, point.y + CAVE_HEADROOM};
    particles->source = (particle_source){terrain_surface_at(terrain, point).top,
                                          terrain_artwork_at(terrain, point),
                                          terrain_has_wall_texel(terrain, above)};
}

particle *particles_emit(particles *particles, particle_kind kind, vec position, vec velocity,
                         double scatter) {
    assert(kinds[kind].budget > 0 && kinds[kind].budget <= PARTICLE_BUDGET);
    random_stream *random = &particles->random;
    particle fresh = {.position = position, .source = particles->source};
    const vec direction = vec_from_angle(random_between(random, 0, 2 * PI));
    fresh.velocity = vec_along(velocity, direction, random_between(random, 0, scatter));
    fresh.lifetime = (float)random_between(random, kinds[kind].least_life, kinds[kind].most_life);
    fresh.size = (float)lerp(kinds[kind].least_size, kinds[kind].most_size,
                             pow(random_between(random, 0, 1), 2));
    fresh.angle = (float)random_between(random, 0, 2 * PI);
    if (kind == PARTICLE_SMOKE || kind == PARTICLE_FIREBALL) {
        fresh.angle = (float)(BILLOW_TILT * (fresh.angle / PI - 1));
    }
    fresh.spin = (float)(random_between(random, -1, 1) * kinds[kind].spin);
    fresh.tone = (float)random_between(random, 0, 1);
    particle *items = particles->items[kind];
    if (particles->counts[kind] == kinds[kind].budget) {
        memmove(items, items + 1, (size_t)--particles->counts[kind] * sizeof *items);
    }
    items[particles->counts[kind]] = fresh;
    return &items[particles->counts[kind]++];
}

static void move(particle *moved, particle_kind kind, const scree_terrain *terrain, double wind,
                 double dt) {
    moved->velocity.y -= kinds[kind].gravity * dt;
    moved->velocity = vec_lerp(moved->velocity, (vec){wind, 0}, kinds[kind].drag * dt);
    const vec next = vec_along(moved->position, moved->velocity, dt);
    if (kind == PARTICLE_FIREBALL || !field_is_ground(terrain, next)) {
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
    moved->velocity = vec_along(vec_scale(along, SLIDE_KEPT), normal, -into * kinds[kind].bounce);
    moved->spin /= 2;
}

/* A flame stands on the surface, and goes out if it is buried or its ground is removed. */
static void tend_flame(particle *flame, const scree_terrain *terrain, double wind) {
    const vec down = vec_scale(field_normal(terrain, flame->position, (vec){0, 1}), -FLAME_FOOTING);
    if (!field_is_ground(terrain, vec_add(flame->position, down)) ||
        field_is_ground(terrain, vec_sub(flame->position, down))) {
        flame->age = flame->lifetime;
    }
    flame->angle =
        (float)(0.12 * sin(9.0 * flame->age + 40 * flame->tone) - atan(wind / FLAME_RISE));
}

/* Water puts out fire, swallows the spray that falls back, and slows crumbs. */
static void soak(particle *each, particle_kind kind, const scree_terrain *terrain) {
    water_span found;
    const vec at = each->position;
    if (kind == PARTICLE_FLAME ? !water_is_at(terrain, (vec){at.x, at.y + FLAME_FOOTING / 2})
                               : !water_find_span(terrain, at.x, at.y, at.y, &found)) {
        return;
    }
    if (kind == PARTICLE_CRUMB) {
        each->velocity = vec_scale(each->velocity, WET_SPEED_KEPT);
    } else if (kind != PARTICLE_FLASH && kind != PARTICLE_FIREBALL &&
               (kind != PARTICLE_SPRAY || each->velocity.y < 0)) {
        each->age = each->lifetime;
    }
}

void particles_step(particles *particles, const scree_terrain *terrain, double wind, double dt) {
    for (particle_kind kind = 0; kind < PARTICLE_KINDS; kind++) {
        int kept = 0;
        for (int i = 0; i < particles->counts[kind]; i++) {
            particle *each = &particles->items[kind][i];
            each->age += (float)dt;
            if (kind == PARTICLE_FLAME) {
                tend_flame(each, terrain, wind);
            } else if (kind != PARTICLE_FLASH) {
                move(each, kind, terrain, wind, dt);
            }
            if (terrain->water) {
                soak(each, kind, terrain);
            }
            if (each->age < each->lifetime) {
                particles->items[kind][kept++] = *each;
            }
        }
        particles->counts[kind] = kept;
    }
}

static colour earth_tint(const particle *shown, bool dust, const theme *theme,
                         const colour *material_colours) {
    const particle_source *source = &shown->source;
    if (source->material >= 0 || source->artwork.a > 0.5F) {
        return colour_mix(source->material >= 0 ? material_colours[source->material]
                                                : source->artwork,
                          (colour){1, 1, 1, 1}, shown->tone * 0.25F + (dust ? 0.2F : 0));
    }
    if (dust) {
        return colour_mix(theme->particles.dust, theme->particles.dirt, shown->tone * 0.4F);
    }
    return shown->tone < CRUST_SHARE && !source->is_underground
               ? theme->particles.crust
               : colour_mix(theme->particles.dust, theme->particles.dirt, shown->tone);
}

/* This multiplies a picture of yellow fire. As `cooling` goes from 0 to 1, that turns through
 * orange and red to smoke. */
static colour fire_tint(double cooling) {
    static const uint32_t stops[] = {0xffffff, 0xffe8c0, 0xffa070, 0xe85848, 0x703848};
    const double at = clamp(cooling, 0, 0.999) * (COUNT_OF(stops) - 1);
    return colour_mix(colour_hex(stops[(int)at], 1), colour_hex(stops[(int)at + 1], 1),
                      (float)fraction(at));
}

static colour tint_of(const particle *shown, particle_kind kind, const particle_drawing *on) {
    const float life = shown->age / shown->lifetime;
    switch (kind) {
    case PARTICLE_SMOKE:
        return colour_mix(colour_hex(0x40304c, 1), colour_hex(0x9888a8, 1),
                          0.7F * life + 0.3F * shown->tone);
    case PARTICLE_FIREBALL:
        return fire_tint(life + 0.4 * shown->tone);
    case PARTICLE_SPARK:
        return colour_mix(colour_hex(0xfff4b0, 1), colour_hex(0xff8030, 1), life);
    case PARTICLE_SPRAY:
        return colour_mix(on->theme->shallow_water, (colour){1, 1, 1, 1},
                          0.5F + 0.5F * shown->tone);
    case PARTICLE_FLASH:
    case PARTICLE_FLAME:
        return (colour){1, 1, 1, 1};
    default:
        return earth_tint(shown, kind != PARTICLE_CRUMB, on->theme, on->material_colours);
    }
}

/* Returns how much is left of a particle, from 1 to 0. */
static double share_left(const particle *shown, particle_kind kind) {
    const double life = shown->age / shown->lifetime;
    return life <= kinds[kind].fade_from ? 1 : smoothstep(1, kinds[kind].fade_from, life);
}

static double particle_radius(const particle *particle, particle_kind kind) {
    const double life = particle->age / particle->lifetime;
    const double grown = lerp(1, kinds[kind].growth, sqrt(life));
    return particle->size * grown * (looks[kind].shrinks ? share_left(particle, kind) : 1);
}

static void draw_particle(const particle *shown, particle_kind kind, const particle_drawing *on) {
    const double radius = particle_radius(shown, kind);
    const double opacity =
        kinds[kind].opacity * (looks[kind].shrinks ? 1 : share_left(shown, kind));
    if (opacity < FAINTEST) {
        return;
    }
    vec centre = vec_along(shown->position, shown->velocity, on->ahead);
    vec right = vec_scale(vec_from_angle(shown->angle), radius);
    vec up = vec_perp(right);
    if (kind == PARTICLE_SPARK) {
        right = vec_scale(vec_unit(shown->velocity, (vec){1, 0}), radius);
        up = vec_perp(right);
        right = vec_along(right, shown->velocity, SPARK_STREAK_SECONDS);
    } else if (kind == PARTICLE_FLAME) {
        up = vec_scale(up, 2 + 0.35 * sin(17.0 * shown->age + 90 * shown->tone));
        centre = vec_along(centre, up, 0.7);
    }
    const region source =
        looks[kind].scalable == SCALABLE_NONE
            ? on->sprites->of[looks[kind].picture]
            : scalable_sprites_pick(&on->sprites->scalable, looks[kind].scalable,
                                    2 * radius / viewport_units_per_pixel(on->view));
    batch_quad(on->batch, source, centre, right, up,
               colour_fade(tint_of(shown, kind, on), opacity));
}

void particles_draw_pass(const particles *particles, particle_pass pass,
                         const particle_drawing *on) {
    for (int i = 0; i < COUNT_OF(drawing_order); i++) {
        const particle_kind kind = drawing_order[i].kind;
        batch_set_luminous(on->batch, looks[kind].luminous);
        for (int j = 0; drawing_order[i].pass == pass && j < particles->counts[kind]; j++) {
            draw_particle(&particles->items[kind][j], kind, on);
        }
    }
    batch_set_luminous(on->batch, false);
}
