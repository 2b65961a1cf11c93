/* hud.h: what is drawn over the world: gauges, buttons, pedals, help and messages. */
#ifndef SCREE_HUD_H
#define SCREE_HUD_H

#include "app/ui/minimap.h"
#include "app/ui/new_world_panel.h"
#include "terrain/analysis/attributes.h"

/* What the left button does in play. In the order of their keys. */
typedef enum hand { HAND_DIG, HAND_CANNON, HAND_CRATE, HAND_BALL, HANDS } hand;

/* What the HUD shows that the game does not know. */
typedef struct hud {
    bool visible, help, paused, muted;
    bool no_shake; /* Blasts do not shake the view. */
    new_world_panel new_world_panel;
    region_filter filter; /* Of the analysis overlay. */
    hand hand;
    vec stick; /* The gamepad's aim; zero at rest. */

    double fps;  /* 0 until it is known. */
    vec pointer; /* Pixels from the top-left corner. */
    char message[sizeof(scree_status)];
    bool message_is_error;
    double message_seconds; /* Left to show it for. */
    char offer[96]; /* Describes an autosave that can be restored; empty if there is none. */
} hud;

__attribute__((format(printf, 3, 4))) void hud_say(hud *hud, bool is_error, const char *format,
                                                   ...);

static inline bool hud_holds_game(const hud *hud) {
    return hud->paused || hud->new_world_panel.open;
}

static inline bool hud_is_aiming(const hud *hud) {
    return hud->hand == HAND_CANNON || vec_length(hud->stick) > 0;
}

/* The cannon's angle in the world: along the stick, or else at the pointer. There must be a buggy.
 */
double hud_aim(const hud *hud, const game *game, const viewport *view);

/* Into a screen batch. */
void hud_draw(const hud *hud, ui *ui, minimap *minimap, const scene *scene, const viewport *view,
              const colour *material_colours);

#endif
