/* hud.h: what is drawn over the world: gauges, buttons, pedals, panels and notices.
 *
 * It keeps no state. Whoever draws it tells it the facts to show. */
#ifndef SCREE_HUD_H
#define SCREE_HUD_H

#include "app/ui/minimap.h"
#include "app/ui/notice.h"
#include "app/view/painter.h"

typedef struct hud_facts {
    bool shows_help, paused;
    bool is_covered;   /* A panel is open, so only the notice is drawn. */
    bool shows_finish; /* The finish's panel will be drawn after the HUD. */
    bool folds_tools;  /* The editor's panels are hidden. */
    double fps;        /* It is 0 until it is known. */
    const notice *notice;
    const char *offer; /* Describes an autosave that can be restored, or is NULL. */
    const minimap *minimap;
    const colour *material_colours; /* The mean colour of each of the world's materials. */
} hud_facts;

/* Draws into the screen batch that `ui` was prepared with. */
void hud_draw(ui *ui, const frame *frame, const hud_facts *facts);

#endif
