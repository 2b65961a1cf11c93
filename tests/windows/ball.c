/* A game on the two DLLs. It saves flat ground, opens it again, and drops a ball on it with the
 * Chipmunk that it shares with them. */
#include <scree/collider.h>
#include <scree/world.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 16, TEXEL = 32, GROUND_ROWS = 8, RADIUS = 10, STEPS_PER_SECOND = 240 };

static void check(scree_status status) {
    if (status.code != SCREE_OK) {
        puts(status.message);
        exit(EXIT_FAILURE);
    }
}

static void save_flat_ground(const char *path) {
    scree_terrain_def def = scree_terrain_def_default();
    def.width = def.height = SIDE;
    def.texel_size = TEXEL;
    uint8_t solid[GROUND_ROWS * SIDE];
    memset(solid, 255, sizeof solid);
    scree_terrain *made = NULL;
    check(scree_terrain_create(&def, &made));
    check(scree_terrain_write(made, (scree_rect){0, 0, SIDE, GROUND_ROWS}, solid, SIDE));
    check(scree_world_save(made, NULL, path));
    scree_terrain_destroy(made);
}

int main(void) {
    scree_world_def file = scree_world_def_default();
    file.path = "flat.scree";
    save_flat_ground(file.path);
    scree_terrain *terrain = NULL;
    check(scree_world_open(&file, &terrain, NULL));

    scree_collider_def def = scree_collider_def_default();
    def.terrain = terrain;
    def.space = cpSpaceNew();
    cpSpaceSetGravity(def.space, cpv(0, -500));
    cpBody *ball = cpSpaceAddBody(def.space, cpBodyNew(1, 50));
    cpBodySetPosition(ball, cpv(200, 400));
    cpSpaceAddShape(def.space, cpCircleShapeNew(ball, RADIUS, cpvzero));
    scree_collider *collider = NULL;
    check(scree_collider_create(&def, &collider));
    for (int i = 0; i < 2 * STEPS_PER_SECOND; i++) {
        check(scree_collider_update(collider, 1.0 / STEPS_PER_SECOND));
        cpSpaceStep(def.space, 1.0 / STEPS_PER_SECOND);
    }
    const double gap = cpBodyGetPosition(ball).y - RADIUS - GROUND_ROWS * TEXEL;
    printf("The ball rests %.2f units over the ground.\n", gap);
    return fabs(gap) < 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
