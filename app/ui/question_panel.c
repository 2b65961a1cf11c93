#include "app/ui/question_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"

#define WIDTH 560.0
#define CHOICE_PADDING 14.0
#define KEY_ROOM 40.0
#define CANCEL_WIDTH 120.0
#define CANCEL_HEIGHT 32.0

typedef struct asked {
    const question *question;
    int selected;
    int index; /* The choice that is being drawn. */
} asked;

static void lay_out_words(ui_column *at, const void *context) {
    const asked *now = context;
    const bool lit = now->index == now->selected;
    const key_name key = binding_name_of_action(lit               ? ACTION_ACCEPT
                                                : now->index == 0 ? ACTION_LEAN_BACK
                                                                  : ACTION_LEAN_FORWARD,
                                                &at->ui->keys);
    ui_text_within(at->ui, UI_SMALL, key.text, (vec){at->right, at->y + UI_LINE / 2}, 1, KEY_ROOM,
                   lit ? UI_DARK : UI_ACCENT);
    at->right -= KEY_ROOM;
    ui_paragraph(at, UI_BOLD, now->question->choices[now->index].label, 0, lit ? UI_DARK : UI_INK);
    at->right += KEY_ROOM;
    ui_paragraph(at, UI_BODY, now->question->choices[now->index].detail, 0,
                 lit ? UI_DARK : UI_FAINT);
}

static void lay_out_choices(ui_column *at, const void *context) {
    asked now = *(const asked *)context;
    ui_paragraph(at, UI_BODY, now.question->text, 0, UI_FAINT);
    for (now.index = 0; now.index < QUESTION_CHOICES; now.index++) {
        at->y += UI_PANEL_GAP;
        ui_column words = {at->ui, at->left + CHOICE_PADDING, at->right - CHOICE_PADDING,
                           .y = at->y + UI_PADDING};
        const double height = ui_measure(at->ui, ui_column_width(&words), lay_out_words, &now);
        ui_draw_blank_button(at->ui, ui_next_row(at, height + 2 * UI_PADDING),
                             now.question->choices[now.index].label,
                             (ui_message){UI_ANSWER, .choice = now.index},
                             now.index == now.selected);
        lay_out_words(&words, &now);
    }
}

static void lay_out_cancel(ui_column *at, const void *context) {
    (void)context;
    box place = ui_next_row(at, fmax(CANCEL_HEIGHT, ui_row_height(at->ui)));
    place.x0 = place.x1 - CANCEL_WIDTH;
    const key_name key = binding_name_of_action(ACTION_BACK, &at->ui->keys);
    ui_draw_button(at->ui, place, "Cancel", key.text, (ui_message){.kind = UI_CANCEL}, false);
}

void question_panel_draw(ui *ui, const question *question, int selected) {
    ui_draw_dialog(ui, &(ui_dialog){.title = question->title,
                                    .width = WIDTH,
                                    .body = lay_out_choices,
                                    .footer = lay_out_cancel,
                                    .context = &(asked){question, .selected = selected}});
}
