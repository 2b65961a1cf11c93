#include "tests/support/maps.h"

#include "app/save/world_files.h"
#include "physics/convert.h"
#include "terrain/field.h"

int map_flat(int x, int y) {
    (void)x;
    return y < FLAT_HEIGHT / 32 ? 255 : 0;
}

int map_hills(int x, int y) {
    const double turn = 2 * PI * (x % 64) / 64;
    return brush_density(20 + 5 * sin(turn) + 1.5 * sin(3 * turn) - y);
}

int map_solid(int x, int y) {
    (void)x, (void)y;
    return 255;
}

int map_noise(int x, int y) {
    return (int)(hash_point(1, x, y) & 255);
}

int map_checkerboard(int x, int y) {
    return (x + y) % 2 * 255;
}

int map_barely(int x, int y) {
    return 127 + (int)(hash_point(2, x, y) & 1);
}

scree_terrain *map_create(int width, int height, double texel_size, map_shape *shape) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create(width, height, texel_size, &terrain));
    uint8_t *texels = malloc((size_t)width * (size_t)height);
    require(texels);
    for (int i = 0; i < width * height; i++) {
        texels[i] = (uint8_t)shape(i % width, i / width);
    }
    assert_ok(
        terrain_write(terrain, terrain->density, grid_bounds(terrain->density), texels, width));
    free(texels);
    return terrain;
}

scree_terrain *map_default_level(void) {
    world level;
    assert_ok(world_files_open(NULL, &(import_options){0}, &level));
    return level.terrain;
}

static double kernel(double distance) {
    const double d = fabs(distance);
    return d < 1 ? 2.0 / 3 - d * d + d * d * d / 2 : d < 2 ? pow(2 - d, 3) / 6 : 0;
}

double map_reference_field(const scree_terrain *terrain, vec point) {
    const vec at = vec_scale(point, 1 / terrain->texel_size);
    double sum = 0;
    for (int y = floor_int(at.y) - 2; y <= floor_int(at.y) + 2; y++) {
        for (int x = floor_int(at.x) - 2; x <= floor_int(at.x) + 2; x++) {
            sum +=
                kernel(x + 0.5 - at.x) * kernel(y + 0.5 - at.y) * grid_get(terrain->density, x, y);
        }
    }
    return sum / 255;
}

game *play_on(scree_terrain *terrain) {
    world *played = calloc(1, sizeof *played);
    require(played);
    played->terrain = terrain;
    game *made = NULL;
    assert_ok(game_create(played, &made));
    return made;
}

game *play_on_flat(void) {
    return play_on(map_create(256, 64, 32, map_flat));
}

double play_floor_at(const game *game, double x) {
    return field_raycast(game->terrain, (vec){x, 2000}, (vec){x, 0}).point.y;
}

void play_end(game *game) {
    world *played = game->world;
    game_destroy(game);
    world_release(played);
    free(played);
}

void play(game *game, const char *format, ...) {
    char script[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(script, sizeof script, format, arguments);
    va_end(arguments);
    char *rest = NULL;
    for (char *line = strtok_r(script, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        command command;
        assert_ok(command_parse(line, &command));
        if (command_changes_game(&command)) {
            assert_ok(game_apply(game, &command));
        }
        for (int i = 0; command.verb == VERB_WAIT && i < command.values[0]; i++) {
            assert_ok(game_tick(game));
        }
    }
}

vec play_position(const game *game) {
    return body_pose(game->buggy->chassis).position;
}

vec play_velocity(const game *game) {
    return from_cpv(cpBodyGetVelocity(game->buggy->chassis));
}

double play_degrees(const game *game) {
    return degrees(wrap_angle(cpBodyGetAngle(game->buggy->chassis)));
}
