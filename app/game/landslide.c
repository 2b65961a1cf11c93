#include "app/game/landslide.h"

#include "app/editor/stack_edit.h"
#include "app/game/level.h"
#include "app/game/placement.h"
#include "physics/convert.h"
#include "terrain/field.h"
#include "terrain/flow/pour.h"

#include <assert.h>

/* A wheel digs once it slips at the first speed, and digs hardest from the second. */
#define LEAST_SLIP 120.0
#define FULL_SLIP 600.0
#define DIG_RATE 900.0 /* The most that a wheel digs, in square units a second. */
/* How far behind the wheel, and how far over the ground, the spray starts to fall. */
#define THROW_BACK 95.0
#define THROW_UP 50.0
#define HEADROOM 85.0 /* Scree cannot hang this near to the middle of the buggy. */

static_assert((int)BUGGY_WHEELS <= (int)SLIDE_MOST_THROWS, "every wheel must be able to throw");

scree_status landslide_pour(game *game, vec centre, double radius) {
    if (!(radius > 0)) {
        return status_ok();
    }
    int material = 0;
    TRY(layer_find_or_add_loose(game, "scree", &material));
    if (game->editor.active && level_draft(game)) {
        TRY(pour_disc(level_draft(game), material, centre, radius));
    }
    const scree_status status = pour_disc(game->terrain, material, centre, radius);
    placement_after_edit(game, box_around(centre, centre, radius));
    return status;
}

static void add_throw(const game *game, buggy_contact contact, slide_stirring *stirring) {
    const double share = smoothstep(LEAST_SLIP, FULL_SLIP, fabs(contact.slip));
    if (!contact.touching || share == 0) {
        return;
    }
    const vec back = vec_scale(vec_perp(contact.normal), -copysign(1, contact.slip));
    const vec hub = vec_along(contact.point, contact.normal, BUGGY_WHEEL_RADIUS);
    const vec to = vec_along(vec_along(contact.point, back, THROW_BACK), contact.normal, THROW_UP);
    if (!field_raycast(game->terrain, hub, to).hit) {
        stirring->throws[stirring->throw_count++] =
            (slide_throw){contact.point, to, share * DIG_RATE * SLIDE_STEP_SECONDS};
    }
}

static slide_stirring stirring_of(const game *game) {
    slide_stirring made = {0};
    if (!game->buggy || !layout_has_loose_material(&game->terrain->layout)) {
        return made;
    }
    for (int i = 0; game_controls(game).throttle != 0 && i < BUGGY_WHEELS; i++) {
        add_throw(game, buggy_contact_of(game->buggy->wheels[i].body), &made);
    }
    const vec at = body_pose(game->buggy->chassis).position;
    made.headroom = box_around(at, at, HEADROOM + game->terrain->texel_size / 2);
    return made;
}

scree_status landslide_tick(game *game) {
    if (game_ticks_since_start(game) % LANDSLIDE_TICKS != 0) {
        return status_ok();
    }
    if (game->editor.active && level_draft(game)) {
        TRY(slide_step(&game->draft_slide, level_draft(game), NULL));
    }
    const slide_stirring stirring = stirring_of(game);
    TRY(slide_step(&game->slide, game->terrain, &stirring));
    const rect changed = game->slide.last.changed;
    if (!rect_empty(changed)) {
        placement_after_flow(
            game, box_around(terrain_texel_centre(game->terrain, changed.x0, changed.y0),
                             terrain_texel_centre(game->terrain, changed.x1, changed.y1), 0));
    }
    return status_ok();
}
