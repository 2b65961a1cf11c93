#include "app/ui/race_clock.h"

#include <stdio.h>

void race_clock_format(char *text, size_t size, const char *prefix, double seconds) {
    /* A time such as 8.2 is a hair under that in binary, and must not be shown as 8.19. */
    const long hundredths = (long)(seconds * 100 + 1e-6);
    snprintf(text, size, "%s%ld:%02ld.%02ld", prefix, hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
}

void race_clock_draw(ui *ui, const game *game, box panel) {
    if (!game->terrain->layout.course.has_finish) {
        return;
    }
    const race *race = &game->race;
    const ghost *best = race_ghost(game);
    const bool finished = race->phase == RACE_FINISHED;
    char text[48];
    ui_panel(ui, panel, UI_PANEL);
    race_clock_format(text, sizeof text, "", race->ticks * TICK_SECONDS);
    ui_text(ui, UI_LARGE, text, (vec){box_centre(panel).x, lerp(panel.y0, panel.y1, 0.41)}, 0.5,
            finished       ? UI_FINISHED
            : race->helped ? UI_FAINT
                           : UI_INK);
    const bool outdated =
        best && race->level_known && !course_id_shares_terrain(best->course, race->level);
    race_clock_format(text, sizeof text, outdated ? "Before edits " : "Best ",
                      best ? best->seconds : 0);
    ui_text(ui, UI_SMALL,
            game->referee.spoiled && race->phase == RACE_WAITING ? "Reset to be timed"
            : race->helped                                       ? "Helped, so not timed"
            : best                                               ? text
                                                                 : "Race to the finish",
            (vec){box_centre(panel).x, lerp(panel.y0, panel.y1, 0.81)}, 0.5, UI_FAINT);
}
