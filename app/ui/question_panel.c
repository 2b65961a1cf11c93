#include "app/ui/question_panel.h"

#include "app/ui/bindings.h"

#define WIDTH 560.0
#define PADDING 20.0
#define HEADING_HEIGHT 96.0
#define CHOICE_HEIGHT 54.0
#define CHOICE_PITCH 62.0
#define CANCEL_WIDTH 120.0
#define CANCEL_HEIGHT 32.0

static void draw_choice(ui *ui, box place, const question *question, int index, bool lit) {
    const char *label = question->choices[index].label;
    const double left = place.x0 + 14, middle = box_centre(place).y;
    ui_draw_blank_button(ui, place, label, (ui_message){UI_ANSWER, .choice = index}, lit);
    ui_text(ui, UI_BOLD, label, (vec){left, middle - 10}, 0, lit ? UI_DARK : UI_INK);
    ui_text(ui, UI_BODY, question->choices[index].detail, (vec){left, middle + 10}, 0,
            lit ? UI_DARK : UI_FAINT);
    const key_name key = binding_name_of_action(lit          ? ACTION_ACCEPT
                                                : index == 0 ? ACTION_LEAN_BACK
                                                             : ACTION_LEAN_FORWARD,
                                                &ui->layout);
    ui_text(ui, UI_SMALL, key.text, (vec){place.x1 - 14, middle - 10}, 1,
            lit ? UI_DARK : UI_ACCENT);
}

void question_panel_draw(ui *ui, const question *question, int selected) {
    const double height =
        HEADING_HEIGHT + QUESTION_CHOICES * CHOICE_PITCH + CANCEL_HEIGHT + PADDING + 4;
    const box panel = ui_box((ui->width - WIDTH) / 2, (ui->height - height) / 2, WIDTH, height);
    const double left = panel.x0 + PADDING;
    ui_block(ui, ui_box(0, 0, ui->width, ui->height));
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.96));
    ui_text(ui, UI_LARGE, question->title, (vec){left, panel.y0 + 36}, 0, UI_INK);
    ui_text(ui, UI_BODY, question->text, (vec){left, panel.y0 + 72}, 0, UI_FAINT);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        draw_choice(ui,
                    ui_box(left, panel.y0 + HEADING_HEIGHT + i * CHOICE_PITCH, WIDTH - 2 * PADDING,
                           CHOICE_HEIGHT),
                    question, i, i == selected);
    }
    const key_name cancel = binding_name_of_action(ACTION_BACK, &ui->layout);
    ui_draw_button(ui,
                   ui_box(panel.x1 - PADDING - CANCEL_WIDTH, panel.y1 - PADDING - CANCEL_HEIGHT,
                          CANCEL_WIDTH, CANCEL_HEIGHT),
                   "Cancel", cancel.text, (ui_message){.kind = UI_CANCEL}, false);
}
