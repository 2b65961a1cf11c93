#include "app/view/draw_falling.h"

#include "base/random.h"
#include "terrain/field.h"
#include "terrain/flow/falling.h"

/* These are in world units. */
#define STONE_RADIUS 5.0
#define LEAST_SPREAD 14.0
#define DUST_RADIUS 26.0
#define MARGIN 160.0 /* A parcel is drawn no further than this, and a texel, from where it is. */

#define LEAST_STONE_PIXELS 1.3
#define AREA_PER_STONE 1.2   /* In squares of a stone's radius. */
#define STRETCH_SECONDS 0.09 /* Parcels draw apart as they gather speed, so each is stretched. */
#define FAN_SPEED 22.0
#define DUST_SHARE 0.06
#define DUST_OPACITY 0.2
enum { MOST_STONES = 8000 };

typedef struct drawing {
    const scree_terrain *terrain;
    const colour *material_colours;
    const sprites *sprites;
    batch *batch;
    double steps, radius;
    int stones_left;
} drawing;

/* Cuts a number from 0 to 1 out of a hash. */
static double part_of(uint64_t hash, int index) {
    return (double)(hash >> 10 * index & 1023) / 1024;
}

static void draw_stone(const drawing *job, uint64_t hash, vec centre, double seconds, colour base) {
    const double tone = part_of(hash, 2), size = part_of(hash, 3);
    const vec turn = vec_from_angle(2 * PI * tone + (part_of(hash, 4) - 0.5) * 24 * seconds);
    const bool is_dust = part_of(hash, 5) < DUST_SHARE;
    const vec right = vec_scale(turn, is_dust ? DUST_RADIUS : job->radius * (0.55 + size * size));
    const colour tint = tone < 0.45
                            ? colour_mix(base, (colour){0, 0, 0, 1}, (float)(0.45 - tone) * 0.6F)
                            : colour_mix(base, (colour){1, 0.96F, 0.88F, 1}, (float)(tone - 0.45));
    batch_quad(job->batch, job->sprites->of[is_dust ? SPRITE_PUFF : SPRITE_CRUMB], centre, right,
               vec_perp(right), is_dust ? colour_fade(tint, DUST_OPACITY) : tint);
}

static void draw_parcel(drawing *job, int x, int y, int amount) {
    const scree_terrain *terrain = job->terrain;
    const double size = terrain->texel_size;
    const int flight = grid_get(terrain->grids[CHANNEL_FLIGHT], x, y), age = flight_age(flight);
    /* The row in which a parcel started stays the same as it falls, and so do its stones. */
    const int start = y + (int)falling_texels(terrain, age);
    const uint64_t seed = hash_point(0, x, start);
    const double now = age + job->steps, seconds = now * SLIDE_STEP_SECONDS;
    const vec middle = {(x + 0.5) * size, (start + 0.5 - falling_texels(terrain, now)) * size};
    const vec spread = {fmax(size, LEAST_SPREAD) + 2 * FAN_SPEED * seconds,
                        size + STRETCH_SECONDS * falling_speed(now)};
    const double stones =
        amount / 255.0 * size * size / (AREA_PER_STONE * job->radius * job->radius);
    const int count = min_int((int)(stones + part_of(seed, 0)), job->stones_left);
    job->stones_left -= count;
    for (int i = 0; i < count; i++) {
        const uint64_t hash = hash_mix(seed, (uint64_t)i);
        const vec centre = {middle.x + spread.x * (part_of(hash, 0) - 0.5),
                            middle.y + spread.y * (part_of(hash, 1) - 0.5)};
        if (!field_is_ground(terrain, centre)) {
            draw_stone(job, hash, centre, seconds, job->material_colours[flight_material(flight)]);
        }
    }
}

void draw_falling(const scree_terrain *terrain, const colour *material_colours,
                  const sprites *sprites, batch *batch, const viewport *view, double steps) {
    const grid *falling = terrain->grids[CHANNEL_FALLING];
    const rect seen =
        rect_intersect(box_cells(box_grow(viewport_bounds(view), MARGIN + terrain->texel_size),
                                 terrain->texel_size),
                       grid_bounds(falling));
    if (rect_empty(seen) || grid_uniform_value(falling, seen) == 0) {
        return;
    }
    const double radius = fmax(STONE_RADIUS, LEAST_STONE_PIXELS * viewport_units_per_pixel(view));
    drawing job = {terrain, material_colours, sprites, batch, steps, radius, MOST_STONES};
    const rect chunks = rect_blocks(seen, GRID_CHUNK);
    for (int row = chunks.y0; row < chunks.y1; row++) {
        for (int column = chunks.x0; column < chunks.x1; column++) {
            const rect part = rect_intersect(seen, rect_of_block(column, row, GRID_CHUNK));
            const bool is_empty = grid_uniform_value(falling, part) == 0;
            for (int y = part.y0; !is_empty && y < part.y1; y++) {
                for (int x = part.x0; x < part.x1; x++) {
                    if (grid_get(falling, x, y)) {
                        draw_parcel(&job, x, y, grid_get(falling, x, y));
                    }
                }
            }
        }
    }
}
