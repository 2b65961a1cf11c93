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
    double radius;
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

static void draw_parcel(void *context, const parcel *each) {
    drawing *job = context;
    const uint64_t seed = hash_point(0, each->column, each->first_row);
    const double size = job->terrain->texel_size, seconds = each->age * SLIDE_STEP_SECONDS;
    const vec spread = {fmax(size, LEAST_SPREAD) + 2 * FAN_SPEED * seconds,
                        size + STRETCH_SECONDS * falling_speed(each->age)};
    const double stones = each->area / (AREA_PER_STONE * job->radius * job->radius);
    const int count = min_int((int)(stones + part_of(seed, 0)), job->stones_left);
    job->stones_left -= count;
    for (int i = 0; i < count; i++) {
        const uint64_t hash = hash_mix(seed, (uint64_t)i);
        const vec centre = {each->middle.x + spread.x * (part_of(hash, 0) - 0.5),
                            each->middle.y + spread.y * (part_of(hash, 1) - 0.5)};
        if (!field_is_ground(job->terrain, centre)) {
            draw_stone(job, hash, centre, seconds, job->material_colours[each->material]);
        }
    }
}

void draw_falling(const scree_terrain *terrain, const colour *material_colours,
                  const sprites *sprites, batch *batch, const viewport *view, double steps) {
    const box seen = box_grow(viewport_bounds(view), MARGIN + terrain->texel_size);
    const double radius = fmax(STONE_RADIUS, LEAST_STONE_PIXELS * viewport_units_per_pixel(view));
    drawing job = {terrain, material_colours, sprites, batch, radius, MOST_STONES};
    falling_visit(terrain, box_cells(seen, terrain->texel_size), steps, draw_parcel, &job);
}
