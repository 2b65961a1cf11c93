#include "game.h"

#include <scree/paint.h>
#include <scree/query.h>
#include <scree/stamp.h>
#include <scree/state.h>
#include <scree/world.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXEL 0.5 /* The level's picture has two pixels to a unit. */
#define GRAVITY 600.0
#define WALK_SPEED 90.0
#define JUMP_SPEED 250.0
#define MOST_THROW_SPEED 620.0
#define FUSE_SECONDS 2.0
#define STEEPEST_FLOOR 0.45 /* The cosine of the steepest slope that a walker can stand on. */
#define REST_SPEED 4.5
#define REST_SECONDS 0.4

void check(scree_status status) {
    if (status.code != SCREE_OK) {
        fprintf(stderr, "artillery: %s\n", status.message);
        exit(1);
    }
}

static cpVect from_scree(scree_vec point) {
    return cpv(point.x, point.y);
}

static scree_status open_level(const char *path, scree_terrain **made) {
    scree_world_def def = scree_world_def_default();
    def.path = path;
    def.texel_size = TEXEL;
    def.y_down = true;
    def.left_edge = def.right_edge = def.bottom_edge = def.top_edge = SCREE_EDGE_OPEN;
    return scree_world_open(&def, made, NULL);
}

/* The lowest band of the picture cannot be blasted. It needs no picture of its own. */
static void lay_bedrock(scree_terrain *terrain) {
    scree_material_def bedrock = scree_material_def_default();
    scree_brush_def brush = scree_brush_def_default();
    bedrock.bedrock = true;
    check(scree_terrain_add_material(terrain, &bedrock, &brush.material));
    brush.mode = SCREE_FILL;
    brush.from = (scree_vec){0, LEVEL_HEIGHT};
    brush.to = (scree_vec){LEVEL_WIDTH, LEVEL_HEIGHT};
    brush.radius = 22;
    check(scree_terrain_brush(terrain, &brush));
}

static walker new_walker(int player) {
    return (walker){.at = {player ? 960 : 250, 240}, .health = 1};
}

void game_start(game *duel, const char *level_path) {
    *duel = (game){.walkers = {new_walker(0), new_walker(1)}, .since_blast = INFINITY};
    check(open_level(level_path, &duel->terrain));
    lay_bedrock(duel->terrain);

    scree_terrain_def same = scree_terrain_def_default();
    check(scree_terrain_info(duel->terrain, &same));
    check(scree_terrain_create(&same, &duel->remote));
    game_send_changes(duel);

    scree_collider_def ground = scree_collider_def_default();
    ground.terrain = duel->terrain;
    ground.space = duel->space = cpSpaceNew();
    cpSpaceSetGravity(duel->space, cpv(0, GRAVITY));
    check(scree_collider_create(&ground, &duel->collider));
}

static void add_rock(game *duel, scree_piece *piece) {
    scree_piece_info info = scree_piece_info_default();
    check(scree_piece_describe(piece, &info));
    cpBody *body = cpSpaceAddBody(duel->space, cpBodyNew(info.mass, info.moment));
    cpBodySetPosition(body, from_scree(info.centre));
    for (const scree_polygon *part = info.parts; part < info.parts + info.part_count; part++) {
        cpVect corners[SCREE_POLYGON_MOST_CORNERS];
        for (int i = 0; i < part->count; i++) {
            corners[i] = from_scree(part->corners[i]);
        }
        cpShape *shape = cpPolyShapeNewRaw(body, part->count, corners, 0);
        cpShapeSetFriction(cpSpaceAddShape(duel->space, shape), 0.8);
    }
    duel->rocks[duel->rock_count++] = (rock){piece, body, 0};
}

static void free_shape(cpBody *body, cpShape *shape, void *unused) {
    (void)unused;
    cpSpaceRemoveShape(cpBodyGetSpace(body), shape);
    cpShapeFree(shape);
}

static void remove_rock(game *duel, rock *removed) {
    cpBodyEachShape(removed->body, free_shape, NULL);
    cpSpaceRemoveBody(duel->space, removed->body);
    cpBodyFree(removed->body);
    scree_piece_destroy(removed->piece);
    *removed = duel->rocks[--duel->rock_count];
}

static void remove_all_rocks(game *duel) {
    while (duel->rock_count > 0) {
        remove_rock(duel, &duel->rocks[0]);
    }
}

void game_end(game *duel) {
    remove_all_rocks(duel);
    scree_collider_destroy(duel->collider);
    cpSpaceFree(duel->space);
    scree_terrain_destroy(duel->remote);
    scree_terrain_destroy(duel->terrain);
}

/* A rock that has come to rest becomes ground again. */
static void move_rocks(game *duel) {
    check(scree_collider_update(duel->collider, TICK));
    cpSpaceStep(duel->space, TICK);
    for (int i = duel->rock_count - 1; i >= 0; i--) {
        rock *each = &duel->rocks[i];
        const bool still =
            cpBodyKineticEnergy(each->body) < REST_SPEED * REST_SPEED * cpBodyGetMass(each->body);
        each->still_seconds = still ? each->still_seconds + TICK : 0;
        if (each->still_seconds > REST_SECONDS) {
            scree_pose pressed_in = rock_pose(each);
            pressed_in.position.y += 3 * TEXEL; /* This joins it to the ground under it. */
            check(scree_terrain_lay_piece(duel->terrain, each->piece, pressed_in));
            duel->rocks_landed++;
            remove_rock(duel, each);
        } else if (rock_pose(each).position.y > 2 * LEVEL_HEIGHT) {
            remove_rock(duel, each);
        }
    }
}

static void blast_ground(game *duel, cpVect centre) {
    scree_terrain *before = NULL;
    check(scree_terrain_snapshot(duel->terrain, &before));
    scree_brush_def blast = scree_brush_def_default();
    blast.mode = SCREE_BLAST;
    blast.from = to_scree(centre);
    blast.radius = BLAST_RADIUS;
    check(scree_terrain_brush(duel->terrain, &blast));

    scree_piece_def loose = scree_piece_def_default();
    loose.before = before;
    loose.least_texels = 200;
    loose.most_texels = 100000; /* The apple tree can fall. */
    loose.most_side = 512;
    scree_piece *pieces[MOST_ROCKS];
    int count = 0;
    check(scree_terrain_take_pieces(duel->terrain, &loose, pieces, MOST_ROCKS - duel->rock_count,
                                    &count));
    scree_terrain_destroy(before);
    for (int i = 0; i < count; i++) {
        add_rock(duel, pieces[i]);
    }
}

static void explode(game *duel) {
    blast_ground(duel, duel->grenade);
    for (walker *each = duel->walkers; each < duel->walkers + PLAYERS; each++) {
        const cpVect away = cpvsub(each->at, duel->grenade);
        const double force = cpfclamp01(1 - cpvlength(away) / (2 * BLAST_RADIUS));
        if (force > 0) {
            each->health -= force / 2;
            each->velocity = cpvmult(cpvadd(cpvnormalize(away), cpv(0, -1)), force * JUMP_SPEED);
            each->standing = false;
        }
    }
    duel->since_blast = 0;
    duel->turn = (duel->turn + 1) % PLAYERS;
}

/* Moves a circle for one tick. What it touches takes away its speed into the ground, and gives
 * `bounce` of that back. */
static scree_contact fly(const game *duel, cpVect *at, cpVect *velocity, double radius,
                         double bounce) {
    velocity->y += GRAVITY * TICK;
    const cpVect to = cpvadd(*at, cpvmult(*velocity, TICK));
    scree_contact contact;
    check(scree_terrain_cast_circle(duel->terrain, to_scree(*at), to_scree(to), radius, &contact));
    *at = cpvlerpconst(*at, to, contact.distance);
    const cpVect normal = from_scree(contact.normal);
    *velocity =
        cpvsub(*velocity, cpvmult(normal, (1 + bounce) * fmin(0, cpvdot(*velocity, normal))));
    return contact;
}

static void move_walker(const game *duel, walker *moved, double walk, bool jump) {
    if (moved->standing && jump) {
        moved->velocity = cpv(walk * WALK_SPEED, -JUMP_SPEED);
        moved->standing = false;
    } else if (moved->standing) {
        moved->velocity = cpv(walk * WALK_SPEED, 0);
        moved->at.x += moved->velocity.x * TICK;
    }
    if (!moved->standing) {
        moved->velocity.x += walk * WALK_SPEED * TICK;
        fly(duel, &moved->at, &moved->velocity, WALKER_RADIUS, 0);
    }
    /* The nearest surface holds a walker on a floor, and pushes it out of walls and new ground. */
    scree_contact near;
    check(scree_terrain_nearest(duel->terrain, to_scree(moved->at), 20 * WALKER_RADIUS, &near));
    const double gap = near.distance - WALKER_RADIUS;
    const bool rising = cpvdot(moved->velocity, from_scree(near.normal)) > WALK_SPEED;
    moved->standing = gap < 1 && near.normal.y < -STEEPEST_FLOOR && !rising;
    if (moved->standing || gap < 0) {
        moved->at = cpvsub(moved->at, cpvmult(from_scree(near.normal), gap));
    }
}

void game_tick(game *duel, double walk, bool jump) {
    for (int i = 0; i < PLAYERS; i++) {
        walker *each = &duel->walkers[i];
        move_walker(duel, each, i == duel->turn ? walk : 0, i == duel->turn && jump);
        if (each->at.y > 2 * LEVEL_HEIGHT || (each->health <= 0 && each->standing)) {
            *each = new_walker(i);
        }
    }
    if (duel->fuse > 0) {
        if (fly(duel, &duel->grenade, &duel->grenade_velocity, GRENADE_RADIUS, 0.4).hit) {
            duel->grenade_velocity = cpvmult(duel->grenade_velocity, 0.7);
        }
        duel->fuse -= TICK;
        if (duel->fuse <= 0) {
            explode(duel);
        }
    }
    duel->since_blast += TICK;
    move_rocks(duel);
}

void game_throw(game *duel, cpVect towards) {
    if (duel->fuse <= 0) {
        duel->grenade = duel->walkers[duel->turn].at;
        duel->grenade_velocity =
            cpvclamp(cpvmult(cpvsub(towards, duel->grenade), 3), MOST_THROW_SPEED);
        duel->fuse = FUSE_SECONDS;
    }
}

/* The girder's picture is a red beam with dark edges and a row of rivets. */
void game_place_girder(game *duel, scree_pose where) {
    enum { WIDTH = 2 * GIRDER_LENGTH, HEIGHT = 20 };
    static const uint8_t colours[][4] = {
        {214, 69, 52, 255}, {74, 38, 34, 255}, {255, 206, 170, 255}};
    uint8_t pixels[HEIGHT][WIDTH][4];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool edge = x < 3 || y < 3 || x >= WIDTH - 3 || y >= HEIGHT - 3;
            const bool rivet = hypot(x % HEIGHT - 9.5, y - 9.5) < 3;
            memcpy(pixels[y][x], colours[edge + 2 * rivet], 4);
        }
    }
    scree_stamp_def girder = scree_stamp_def_default();
    girder.image = (scree_image){WIDTH, HEIGHT, (const uint8_t *)pixels};
    girder.mode = SCREE_FILL;
    girder.paints = true;
    girder.pose = where;
    girder.scale = (double)GIRDER_LENGTH / WIDTH;
    check(scree_terrain_stamp(duel->terrain, &girder));
}

scree_status game_save(game *duel, const char *path) {
    scree_course flags = scree_course_default();
    flags.checkpoint_count = PLAYERS;
    for (int i = 0; i < PLAYERS; i++) {
        const cpBB level = {0, 0, LEVEL_WIDTH, LEVEL_HEIGHT};
        flags.checkpoints[i] = to_scree(cpBBClampVect(level, duel->walkers[i].at));
    }
    check(scree_world_set_course(duel->terrain, &flags));
    return scree_world_save(duel->terrain, NULL, path);
}

/* Restoring the terrain, rather than replacing it, lets the renderer, the collider and the remote
 * terrain follow as they do any edit. */
scree_status game_load(game *duel, const char *path) {
    scree_terrain *saved = NULL;
    scree_course flags = scree_course_default();
    scree_status status = open_level(path, &saved);
    status = status.code ? status : scree_world_get_course(saved, &flags);
    status = status.code ? status : scree_terrain_restore(duel->terrain, saved);
    scree_terrain_destroy(saved);
    if (status.code == SCREE_OK) {
        remove_all_rocks(duel);
        duel->fuse = 0;
        for (int i = 0; i < PLAYERS && i < flags.checkpoint_count; i++) {
            duel->walkers[i] = (walker){.at = from_scree(flags.checkpoints[i]), .health = 1};
        }
    }
    return status;
}

void game_send_changes(game *duel) {
    uint64_t revision = 0;
    check(scree_terrain_revision(duel->terrain, NULL, &revision));
    if (revision != duel->sent_revision) {
        scree_bytes changes;
        check(scree_terrain_changes(duel->terrain, duel->sent_revision, &changes));
        check(scree_terrain_apply(duel->remote, changes.data, changes.size));
        duel->sent_revision = revision;
        duel->sent_bytes = changes.size;
        scree_bytes_free(&changes);

        uint64_t here = 0, there = 0;
        check(scree_terrain_hash(duel->terrain, &here));
        check(scree_terrain_hash(duel->remote, &there));
        duel->in_step = here == there;
    }
}
