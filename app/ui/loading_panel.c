#include "app/ui/loading_panel.h"

#define ICON_SIDE 96.0
#define BAR_WIDTH 320.0
#define BAR_HEIGHT 10.0

void loading_panel_draw(ui *ui, region icon, int icon_width, const char *caption,
                        double share_done) {
    const vec middle = {ui->width / 2, ui->height / 2};
    ui_fill(ui, ui_box(0, 0, ui->width + 1, ui->height + 1), UI_DARK);
    const box place = ui_box(middle.x - ICON_SIDE / 2, middle.y - 130, ICON_SIDE, ICON_SIDE);
    batch_choose_mipmap(ui->batch, icon.texture, icon_width / (ICON_SIDE * ui->scale));
    batch_box(ui->batch, icon, ui_to_pixels(ui, place), (colour){1, 1, 1, 1});
    ui_text(ui, UI_LARGE, "Scree", (vec){middle.x, middle.y - 4}, 0.5, UI_INK);

    box bar = ui_box(middle.x - BAR_WIDTH / 2, middle.y + 36, BAR_WIDTH, BAR_HEIGHT);
    ui_panel(ui, bar, colour_fade(UI_FAINT, 0.18));
    bar.x1 = lerp(bar.x0 + BAR_HEIGHT, bar.x1, share_done);
    ui_panel(ui, bar, UI_ACCENT);
    ui_text(ui, UI_BODY, caption, (vec){middle.x, bar.y1 + 24}, 0.5, UI_FAINT);
}
