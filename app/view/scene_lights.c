#include "app/view/scene_lights.h"

#define HEADLIGHT_DIP (-0.07) /* Radians. */
#define FLASH_REACH 3.2       /* These two are counted in the particle's sizes. */
#define FIREBALL_REACH 7.0
enum { MOST_FLAMES = 8, FIREBALLS_TO_A_LIGHT = 10, FLAMES_TO_A_LIGHT = 3 };

typedef struct listing {
    light *out;
    int count;
    box seen;
} listing;

static void add(listing *list, light shining) {
    shining.reach = fmin(shining.reach, LIGHT_MOST_REACH);
    if (list->count < SCENE_MOST_LIGHTS && box_overlaps(light_cast_bounds(&shining), list->seen)) {
        list->out[list->count++] = shining;
    }
}

static void add_buggy(listing *list, pose chassis) {
    add(list, (light){pose_to_world(chassis, BUGGY_HEADLAMP), 620, colour_hex(0xfff8d8, 3.0F),
                      chassis.angle + HEADLIGHT_DIP, 0.46});
    add(list,
        (light){pose_to_world(chassis, (vec){10, 14}), 150, .tint = colour_hex(0xffe0c0, 0.6F)});
}

/* Particles of one blast lie close together, so only a few of them stand for all. */
static void add_fire(listing *list, const particles *particles) {
    for (int i = 0; i < particles->counts[PARTICLE_FLASH]; i++) {
        const particle *flash = &particles->items[PARTICLE_FLASH][i];
        add(list, (light){flash->position, FLASH_REACH * flash->size + 120,
                          .tint = colour_hex(0xfff0d0, 3)});
    }
    for (int i = particles->counts[PARTICLE_FIREBALL] - 1; i >= 0; i -= FIREBALLS_TO_A_LIGHT) {
        const particle *fire = &particles->items[PARTICLE_FIREBALL][i];
        const float left = 1 - fire->age / fire->lifetime;
        add(list, (light){fire->position, FIREBALL_REACH * fire->size + 100,
                          .tint = colour_hex(0xffa050, 3 * left)});
    }
    for (int i = 0, lit = 0; i < particles->counts[PARTICLE_FLAME] && lit < MOST_FLAMES; i++) {
        const particle *flame = &particles->items[PARTICLE_FLAME][i];
        if (flame->tone * FLAMES_TO_A_LIGHT < 2) {
            const double flicker = 0.85 + 0.15 * sin(17.0 * flame->age + 90 * flame->tone);
            const double strength =
                flicker * smoothstep(flame->lifetime, 0.6 * flame->lifetime, flame->age);
            add(list, (light){{flame->position.x, flame->position.y + 2 * flame->size},
                              15 * flame->size,
                              .tint = colour_hex(0xff9040, (float)strength)});
            lit++;
        }
    }
}

int scene_lights_list(const scene *scene, const drawn_buggy *buggy, box seen, double lag,
                      light out[SCENE_MOST_LIGHTS]) {
    listing list = {out, .seen = seen};
    if (buggy) {
        add_buggy(&list, buggy->chassis);
    }
    add_fire(&list, &scene->effects.particles);
    const cannon *cannon = &scene->game->cannon;
    for (int i = 0; i < cannon->count; i++) {
        const projectile *shell = &cannon->shells[i];
        add(&list, (light){vec_along(shell->position, shell->velocity, -lag), 220,
                           .tint = colour_hex(0xffb060, 1.5F)});
    }
    return list.count;
}
