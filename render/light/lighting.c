#include "render/light/lighting.h"

#include <stdlib.h>
#include <string.h>

/* The still sheets reach this many pixels past what is asked for, so that they last while the view
 * moves. */
#define SPARE_PIXELS 128.0
#define CROWDING 0.28F    /* The more light there is in one place, the less each light adds. */
#define SPRITE_LIFT 1.35F /* Sprites are this much less dark than the wall behind them. */
#define FAINTEST_STEPS 0.8F
#define LEAST_LEVEL 0.05F

static float brightness(colour tint) {
    return 0.3F * tint.r + 0.59F * tint.g + 0.11F * tint.b;
}

void lighting_init(lighting *made, const theme *theme) {
    made->theme = theme;
    light_sheet_clear(&made->darkness);
    light_sheet_clear(&made->still);
    light_sheet_clear(&made->moving);
    light_sheet_clear(&made->none);
}

void lighting_release(lighting *lighting) {
    light_sheet_release(&lighting->darkness);
    light_sheet_release(&lighting->still);
    light_sheet_release(&lighting->moving);
    light_sheet_release(&lighting->none);
    daylight_scratch_release(&lighting->daylight);
    light_cast_release(&lighting->cast);
    free(lighting->moving_lights.items);
    free(lighting->still_lights.items);
    free(lighting->sums.items);
    free(lighting->row.items);
}

void lighting_forget(lighting *lighting) {
    lighting->pixel = 0;
}

static colour ambient_at(const lighting *lighting, vec point) {
    const theme *theme = lighting->theme;
    return colour_mix(theme->daylight, theme->dark,
                      light_sheet_sample(&lighting->darkness, point).r);
}

static float dimness_of(const theme *theme, colour ambient) {
    return (float)clamp(
        (1 - brightness(ambient)) / clamp(1 - brightness(theme->dark), LEAST_LEVEL, 1), 0, 1);
}

static bool add_light(lighting *lighting, const scree_terrain *terrain, const light *source,
                      const light_sheet *sheet) {
    const light_cast *cast = &lighting->cast;
    /* The outer ring stays dark, as all beyond it is. */
    const rect inside = rect_grow(sheet->cells, -1);
    if (rect_empty(
            rect_intersect(box_cells(light_cast_bounds(source), sheet->cell_size), inside))) {
        return true;
    }
    if (!light_cast_run(&lighting->cast, terrain, source, sheet->cell_size, inside)) {
        return false;
    }
    const rect both = rect_intersect(cast->cells, inside);
    const colour tint = source->tint;
    for (int y = both.y0; y < both.y1; y++) {
        const float *share = cast->shares.items + rect_index(cast->cells, both.x0, y);
        colour *sum = lighting->sums.items + rect_index(sheet->cells, both.x0, y);
        for (int x = 0; x < rect_width(both); x++) {
            const float amount = share[x] * tint.a;
            sum[x] = (colour){sum[x].r + amount * tint.r, sum[x].g + amount * tint.g,
                              sum[x].b + amount * tint.b, sum[x].a + amount};
        }
    }
    return true;
}

/* The faintest gain is dropped, because it would not be seen and would make many tiles pay. */
static uint8_t gain_byte(float added, float ambient, uint8_t baked) {
    const float under = (ambient > LEAST_LEVEL ? ambient : LEAST_LEVEL) *
                        (LIGHTING_MOST_GAIN / 255) * (1 + LIGHTING_MOST_GAIN / 255 * (float)baked);
    return (uint8_t)clamp_int((int)(added / under - FAINTEST_STEPS), 0, 255);
}

/* `baked` is the sheet that is already in the colours which this one will multiply, or NULL. Its
 * cells are of the same size. */
static void write_gains(const lighting *lighting, light_sheet *sheet, const light_sheet *baked) {
    static const uint8_t unlit[4] = {0};
    const theme *theme = lighting->theme;
    const rect cells = sheet->cells,
               baked_cells = baked && !baked->is_blank ? baked->cells : (rect){0};
    const colour *sum = lighting->sums.items;
    uint8_t *out = sheet->rgba.items;
    for (int y = cells.y0; y < cells.y1; y++) {
        light_sheet_sample_row(&lighting->darkness,
                               vec_scale((vec){cells.x0 + 0.5, y + 0.5}, sheet->cell_size),
                               sheet->cell_size, rect_width(cells), lighting->row.items);
        for (int x = cells.x0; x < cells.x1; x++, sum++, out += 4) {
            if (sum->a > 0) {
                const colour ambient =
                    colour_mix(theme->daylight, theme->dark, lighting->row.items[x - cells.x0]);
                const uint8_t *under =
                    baked && rect_contains(baked_cells, x, y) ? light_sheet_at(baked, x, y) : unlit;
                const float share = dimness_of(theme, ambient) / (1 + CROWDING * sum->a);
                out[0] = gain_byte(share * sum->r, ambient.r, under[0]);
                out[1] = gain_byte(share * sum->g, ambient.g, under[1]);
                out[2] = gain_byte(share * sum->b, ambient.b, under[2]);
                out[3] = out[0] | out[1] | out[2];
            }
        }
    }
}

/* Makes a sheet give the product of its own gain and that of `baked`, as colour pages would. */
static void multiply_gains(light_sheet *sheet, const light_sheet *baked) {
    const rect both = rect_intersect(rect_grow(sheet->cells, -1), baked->cells);
    for (int y = both.y0; y < both.y1; y++) {
        for (int x = both.x0; x < both.x1; x++) {
            const uint8_t *under = light_sheet_at(baked, x, y);
            uint8_t *out = light_sheet_at(sheet, x, y);
            for (int i = 0; under[3] && i < 3; i++) {
                const float overlap = LIGHTING_MOST_GAIN / 255 * (float)(out[i] * under[i]);
                out[i] = (uint8_t)min_int(out[i] + under[i] + (int)lroundf(overlap), 255);
            }
            out[3] |= under[3];
        }
    }
}

/* What goes into a sheet. */
typedef struct casting {
    const light_list *lights;
    const light_sheet *baked; /* As in write_gains. */
    bool includes_baked;
} casting;

static scree_status cast_lights(lighting *lighting, const scree_terrain *terrain, box area,
                                casting job, light_sheet *out) {
    const double cell_size = light_cast_cell_size(terrain, lighting->pixel);
    const rect wanted = rect_grow(
        rect_intersect(box_cells(area, cell_size), box_cells(lighting->dim_area, cell_size)), 1);
    rect reached = job.includes_baked ? rect_intersect(job.baked->cells, wanted) : (rect){0};
    for (int i = 0; lighting->is_dim && i < job.lights->count; i++) {
        const rect bounds = box_cells(light_cast_bounds(&job.lights->items[i]), cell_size);
        reached = rect_union(reached, rect_intersect(bounds, wanted));
    }
    if (rect_empty(reached)) {
        light_sheet_clear(out);
        return status_ok();
    }
    bool complete = light_sheet_begin(out, cell_size, rect_grow(reached, 1)) &&
                    ARRAY_RESERVE(lighting->sums, (int)rect_area(out->cells)) &&
                    ARRAY_RESERVE(lighting->row, rect_width(out->cells));
    if (complete) {
        memset(lighting->sums.items, 0, rect_area(out->cells) * sizeof(colour));
    }
    for (int i = 0; complete && i < job.lights->count; i++) {
        complete = add_light(lighting, terrain, &job.lights->items[i], out);
    }
    if (!complete) {
        light_sheet_clear(out);
        return status_no_memory();
    }
    write_gains(lighting, out, job.baked);
    if (job.includes_baked) {
        multiply_gains(out, job.baked);
    }
    light_sheet_finish(out);
    return status_ok();
}

static bool is_up_to_date(const lighting *lighting, const scree_terrain *terrain, box area,
                          double pixel) {
    const box *held = &lighting->area;
    if (pixel != lighting->pixel || !box_contains(*held, box_corner(area, 0)) ||
        !box_contains(*held, box_corner(area, 2))) {
        return false;
    }
    return lighting->clock == terrain->clock ||
           (terrain->artwork_stamp <= lighting->clock &&
            daylight_revision(terrain, *held, pixel, lighting->has_holes) <= lighting->clock &&
            still_lights_revision(terrain, *held) <= lighting->clock);
}

scree_status lighting_update_still(lighting *lighting, const scree_terrain *terrain, box area,
                                   double pixel) {
    if (is_up_to_date(lighting, terrain, area, pixel)) {
        lighting->clock = terrain->clock;
        return status_ok();
    }
    lighting->version++;
    lighting->area = box_grow(area, SPARE_PIXELS * pixel);
    lighting->pixel = pixel;
    lighting->clock = terrain->clock;
    lighting->still_lights.count = 0;
    const bool is_lit = lighting_applies(lighting, terrain);
    scree_status status = status_ok();
    if (is_lit) {
        status = daylight_measure(&lighting->daylight, terrain, lighting->area, pixel,
                                  lighting->has_holes, &lighting->darkness);
    } else {
        light_sheet_clear(&lighting->darkness);
    }
    const bool is_night = is_lit && brightness(lighting->theme->daylight) < 0.99F;
    /* Sprites reach past the view. */
    lighting->dim_area = box_grow(lighting->area, LIGHT_MOST_REACH);
    lighting->is_dim = !status.code &&
                       (is_night || light_sheet_find_red(&lighting->darkness, &lighting->dim_area));
    if (lighting->is_dim &&
        !still_lights_find(terrain, is_night ? lighting->area : lighting->dim_area, pixel,
                           &lighting->still_lights)) {
        status = status_no_memory();
    }
    if (!status.code) {
        status = cast_lights(lighting, terrain, lighting->area,
                             (casting){.lights = &lighting->still_lights}, &lighting->still);
    }
    if (status.code) {
        lighting_forget(lighting);
    }
    return status;
}

scree_status lighting_update_moving(lighting *lighting, const scree_terrain *terrain, box area,
                                    bool adds_still) {
    lighting->moving_has_still = adds_still;
    const casting job = {&lighting->moving_lights, &lighting->still,
                         adds_still && !lighting->still.is_blank};
    return cast_lights(lighting, terrain, area, job, &lighting->moving);
}

uint64_t lighting_hash(const lighting *lighting, box area) {
    return light_sheet_hash(&lighting->still, area, light_sheet_hash(&lighting->darkness, area, 0));
}

static float lit_level(float ambient, float still, float moving) {
    const float level = SPRITE_LIFT * ambient * (1 + LIGHTING_MOST_GAIN * still) *
                        (1 + LIGHTING_MOST_GAIN * moving);
    return level < 1 ? level : 1;
}

colour lighting_at(const lighting *lighting, vec point) {
    if (!lighting->is_dim || !box_contains(lighting->dim_area, point)) {
        return (colour){1, 1, 1, 1};
    }
    const colour ambient = ambient_at(lighting, point);
    const colour still =
        lighting->moving_has_still ? (colour){0} : light_sheet_sample(&lighting->still, point);
    const colour moving = light_sheet_sample(&lighting->moving, point);
    return (colour){lit_level(ambient.r, still.r, moving.r),
                    lit_level(ambient.g, still.g, moving.g),
                    lit_level(ambient.b, still.b, moving.b), 1};
}

size_t lighting_texture_bytes(const lighting *lighting) {
    const light_sheet *sheets[] = {&lighting->darkness, &lighting->still, &lighting->moving};
    size_t bytes = 0;
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        bytes += sheets[i]->is_blank ? 0 : 4 * rect_area(sheets[i]->cells);
    }
    return bytes;
}
