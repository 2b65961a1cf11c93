/* water.c: decides which of the water takes part in each step. water_edits.c has the edits. */
#include "terrain/flow/water.h"

#include "terrain/flow/water_falls.h"
#include "terrain/flow/water_pipes.h"

#include <stdlib.h>

enum {
    TICKS_PER_STEP = 4,
    /* Water that has only crept for this many steps is put to sleep. A wave at its turn is slow
     * for less time than this. */
    MOST_CALM_STEPS = 120,
    /* A step does about this many substeps of spans. Unpacking and storing one counts as
     * several. */
    MOST_WORK = 45056,
    WORK_TO_UNPACK = 8
};

static shelf_header overall(const scree_terrain *terrain) {
    return water_read_header(terrain, water_strip_count(terrain));
}

bool water_is_moving(const scree_terrain *terrain) {
    return terrain->water && overall(terrain).is_awake;
}

double water_volume(const scree_terrain *terrain) {
    if (!terrain->water) {
        return 0;
    }
    double volume = 0;
    for (int strip = 0; strip < water_strip_count(terrain); strip++) {
        for (int i = water_read_header(terrain, strip).count - 1; i >= 0; i--) {
            volume += water_read_span(terrain, strip, i).volume;
        }
    }
    for (int i = water_count_drops(terrain) - 1; i >= 0; i--) {
        volume += water_read_drop(terrain, i).volume;
    }
    return volume * terrain->texel_size * terrain->texel_size;
}

/* Whether a sleeping strip's ground is not what it was fitted to. The stamps only save time: the
 * answer depends on its print alone. */
static bool is_disturbed(const scree_terrain *terrain, int strip, shelf_header header) {
    const uint64_t since = terrain->water_checked_at;
    return header.count > 0 && !header.is_awake &&
           (terrain->layout_stamp > since || terrain->water->slots[strip].stamp > since ||
            grid_revision(terrain->density, water_strip_ground(strip, header)) > since) &&
           water_ground_print(terrain, strip, header) != header.ground_print;
}

void water_look_over(scree_terrain *terrain) {
    for (int i = 0; terrain->water && i < water_strip_count(terrain); i++) {
        if (is_disturbed(terrain, i, water_read_header(terrain, i))) {
            return;
        }
    }
    terrain->water_checked_at = terrain->water ? terrain->clock : terrain->water_checked_at;
}

static scree_status wake_disturbed(scree_terrain *terrain) {
    const uint64_t since = terrain->water_checked_at;
    if (terrain->density->revision <= since && terrain->water->revision <= since &&
        terrain->layout_stamp <= since) {
        return status_ok();
    }
    const int strips = water_strip_count(terrain);
    for (int i = 0; i < strips; i++) {
        shelf_header header = water_read_header(terrain, i);
        if (is_disturbed(terrain, i, header)) {
            header.is_awake = true;
            TRY(water_write_header(terrain, i, header));
            header = overall(terrain);
            header.is_awake = true;
            header.calm_steps = 0;
            TRY(water_write_header(terrain, strips, header));
        }
    }
    return status_ok();
}

static scree_status step(scree_terrain *terrain) {
    water_work work;
    TRY(water_work_begin(&work, terrain));
    const int strips = water_strip_count(terrain), first = work.next_strip;
    ARRAY(water_strip *) active = {0};
    int room = MOST_WORK / (water_substeps(terrain) + WORK_TO_UNPACK);
    work.next_strip = 0;
    work.calm_steps = work.drops.count > 0 ? 0 : overall(terrain).calm_steps + 1;
    for (int i = 0; i < strips && !work.failed; i++) {
        const int number = (first + i) % strips;
        const shelf_header header = water_read_header(terrain, number);
        if (header.is_awake && room <= 0) {
            work.next_strip = number;
            break;
        }
        water_strip *strip = header.is_awake ? water_work_strip(&work, number * WATER_STRIP) : NULL;
        if (strip) {
            /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
            work.failed |= !ARRAY_PUSH(active, strip);
            strip->is_awake = false;
            strip->is_changed = true;
            room -= header.count;
        }
    }
    water_move_drops(&work);
    for (int i = 0; i < active.count; i++) {
        water_fall_in_strip(&work, active.items[i]);
    }
    water_run_pipes(&work, active.items, active.count);
    free((void *)active.items);
    return water_work_end(&work, true);
}

static scree_status fall_asleep(scree_terrain *terrain) {
    const int strips = water_strip_count(terrain);
    for (int i = 0; i < strips; i++) {
        shelf_header header = water_read_header(terrain, i);
        if (header.is_awake) {
            header.is_awake = false;
            TRY(water_write_header(terrain, i, header));
        }
    }
    return water_write_header(terrain, strips, (shelf_header){.count = overall(terrain).count});
}

static scree_status flow(scree_terrain *terrain) {
    TRY(wake_disturbed(terrain));
    shelf_header header = overall(terrain);
    if (header.is_awake) {
        header.ticks = (header.ticks + 1) % TICKS_PER_STEP;
        TRY(water_write_header(terrain, water_strip_count(terrain), header));
        if (header.ticks == 0) {
            TRY(step(terrain));
            TRY(overall(terrain).calm_steps > MOST_CALM_STEPS ? fall_asleep(terrain) : status_ok());
        }
    }
    terrain->water_checked_at = terrain->clock;
    return status_ok();
}

scree_status water_tick(scree_terrain *terrain) {
    if (!terrain->water ||
        (terrain->water_checked_at == terrain->clock && !water_is_moving(terrain))) {
        return status_ok();
    }
    const bool was_flowing = terrain->is_flowing;
    terrain->is_flowing = true;
    const scree_status status = flow(terrain);
    terrain->is_flowing = was_flowing;
    return status;
}
