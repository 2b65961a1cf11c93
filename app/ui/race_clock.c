#include "app/ui/race_clock.h"

#include <stdio.h>

#define FINISHED colour_hex(0x60f0a0, 1)

static void format_time(char *text, size_t size, const char *prefix, double seconds) {
    const long hundredths = (long)(seconds * 100);
    snprintf(text, size, "%s%ld:%02ld.%02ld", prefix, hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
}

void race_clock_draw(ui *ui, const game *game) {
    if (!game->terrain->layout.course.has_finish) {
        return;
    }
    const race *race = &game->race;
    const ghost *best = race_ghost(game);
    const bool finished = race->phase == RACE_FINISHED;
    const box panel = ui_box(UI_MARGIN + 186, UI_MARGIN, 150, 58);
    char text[48];
    ui_panel(ui, panel, UI_PANEL);
    format_time(text, sizeof text, "", race->ticks * TICK_SECONDS);
    ui_text(ui, UI_LARGE, text, (vec){box_centre(panel).x, panel.y0 + 24}, 0.5,
            finished       ? FINISHED
            : race->helped ? UI_FAINT
                           : UI_INK);
    const bool outdated = best && race->ground_known && best->course.ground != race->ground_hash;
    format_time(text, sizeof text, outdated ? "Before edits " : "Best ", best ? best->seconds : 0);
    ui_text(ui, UI_SMALL,
            race->helped ? "Helped, so not timed"
            : best       ? text
                         : "Race to the finish",
            (vec){box_centre(panel).x, panel.y0 + 47}, 0.5, UI_FAINT);
    if (finished) {
        const box banner = ui_box(ui->width / 2 - 150, 0.17 * ui->height, 300, 70);
        ui_panel(ui, banner, UI_PANEL);
        ui_text(ui, UI_LARGE, race->is_best ? "A new best!" : "Finished",
                (vec){ui->width / 2, banner.y0 + 26}, 0.5, FINISHED);
        ui_text(ui, UI_BODY, "Backspace races again", (vec){ui->width / 2, banner.y0 + 54}, 0.5,
                UI_INK);
    }
}
