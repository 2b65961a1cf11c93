#include "app/ui/rules_panel.h"

#include "app/game/best_run.h"
#include "app/ui/layout.h"
#include "base/number.h"
#include "base/utf8.h"
#include "data/built_in.h"

#include <stdio.h>
#include <string.h>

#define WIDTH 560.0
#define BUTTON_WIDTH 94.0
enum { NUMBER_SIZE = 24 };

/* clang-format off */
static const struct {
    const char *heading, *caption;
    double least, most; /* The range of a number. */
} fields[RULES_FIELDS] = {
    [RULES_FIELD_TITLE] = {"TITLE", "Title", 0, 0},
    [RULES_FIELD_AUTHOR] = {"AUTHOR", "Author", 0, 0},
    [RULES_FIELD_HINT] = {"HINT", "A line to show at the start", 0, 0},
    [RULES_FIELD_DIGGING] = {"DIGGING BUDGET", "Any area", RULES_LEAST_DIGGING, RULES_MOST_DIGGING},
    [RULES_FIELD_SHELLS] = {"SHELLS", "Any number", 1, RULES_MOST_SHELLS},
    [RULES_FIELD_GOLD] = {"GOLD", "Seconds", RULES_LEAST_SECONDS, RULES_MOST_SECONDS},
    [RULES_FIELD_SILVER] = {"SILVER", "Seconds", RULES_LEAST_SECONDS, RULES_MOST_SECONDS},
    [RULES_FIELD_BRONZE] = {"BRONZE", "Seconds", RULES_LEAST_SECONDS, RULES_MOST_SECONDS},
    [RULES_FIELD_SIGN] = {"TEXT", "A line to show near here", 0, 0},
};
/* clang-format on */

static void set_text(rules_form *form, rules_field field, const char *text, size_t size) {
    text_field_set(&form->fields[field], text, size);
    form->fields[field].most_characters = (int)(size - 1) / UTF8_MOST_BYTES;
}

/* A rule that is not set has the number 0, and an empty field. */
static void set_number(rules_form *form, rules_field field, double value) {
    char text[NUMBER_SIZE] = "";
    if (value > 0) {
        snprintf(text, sizeof text, "%.15g", value);
    }
    text_field_set(&form->fields[field], text, sizeof text);
}

void rules_form_fill(rules_form *form, const rules *rules, int sign) {
    form->sign = sign;
    form->problem = status_ok();
    set_text(form, RULES_FIELD_TITLE, rules->title, sizeof rules->title);
    set_text(form, RULES_FIELD_AUTHOR, rules->author, sizeof rules->author);
    set_text(form, RULES_FIELD_HINT, rules->hint, sizeof rules->hint);
    set_text(form, RULES_FIELD_SIGN, sign >= 0 ? rules->signs[sign].text : "", RULES_LINE_SIZE);
    set_number(form, RULES_FIELD_DIGGING, rules->dig_budget);
    set_number(form, RULES_FIELD_SHELLS, rules->shell_budget);
    set_number(form, RULES_FIELD_GOLD, rules->medal_seconds[MEDAL_GOLD]);
    set_number(form, RULES_FIELD_SILVER, rules->medal_seconds[MEDAL_SILVER]);
    set_number(form, RULES_FIELD_BRONZE, rules->medal_seconds[MEDAL_BRONZE]);
}

void rules_form_suggest_medals(rules_form *form, double best_seconds) {
    static const struct {
        rules_field field;
        double allowance;
    } medals[] = {{RULES_FIELD_GOLD, 1.1}, {RULES_FIELD_SILVER, 1.4}, {RULES_FIELD_BRONZE, 2}};
    for (int i = 0; i < COUNT_OF(medals); i++) {
        set_number(form, medals[i].field, ceil(10 * best_seconds * medals[i].allowance) / 10);
    }
}

static scree_status read_number(const rules_form *form, rules_field field, const char *name,
                                double *value) {
    const char *text = form->fields[field].text;
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    const bool whole = field == RULES_FIELD_SHELLS;
    *value = length > 0 ? number_parse(text, length) : 0;
    if (length > 0 && !number_is_within(*value, fields[field].least, fields[field].most, whole)) {
        return status_fail(SCREE_BAD_DATA, "%s must be empty, or a %snumber from %.10g to %.10g%s",
                           name, whole ? "whole " : "", fields[field].least, fields[field].most,
                           strchr(text, ',') ? ", with no commas" : "");
    }
    return status_ok();
}

static scree_status medals_command(const rules_form *form, command *out) {
    double *times = out->values;
    TRY(read_number(form, RULES_FIELD_GOLD, "Gold", &times[0]));
    TRY(read_number(form, RULES_FIELD_SILVER, "Silver", &times[1]));
    TRY(read_number(form, RULES_FIELD_BRONZE, "Bronze", &times[2]));
    const int given = (times[0] > 0) + (times[1] > 0) + (times[2] > 0);
    out->verb = given > 0 ? VERB_MEDALS : VERB_MEDALS_NONE;
    return given == 0 || given == 3
               ? status_ok()
               : status_fail(SCREE_BAD_DATA, "Give a time for all three medals, or for none");
}

scree_status rules_form_command(const rules_form *form, const rules *rules, rules_field field,
                                command *out) {
    *out = (command){.text = form->fields[field].text};
    if ((form->sign >= 0) != (field == RULES_FIELD_SIGN)) {
        return status_ok();
    }
    if (field == RULES_FIELD_SIGN) {
        out->verb = *out->text ? VERB_SIGN : VERB_UNSIGN;
        out->values[0] = rules->signs[form->sign].position.x;
        out->values[1] = rules->signs[form->sign].position.y;
    } else if (field == RULES_FIELD_DIGGING) {
        TRY(read_number(form, field, "The digging budget", out->values));
        out->verb = out->values[0] > 0 ? VERB_BUDGET_DIG : VERB_BUDGET_DIG_UNLIMITED;
    } else if (field == RULES_FIELD_SHELLS) {
        TRY(read_number(form, field, "Shells", out->values));
        out->verb = out->values[0] > 0 ? VERB_BUDGET_SHELLS : VERB_BUDGET_SHELLS_UNLIMITED;
    } else if (field == RULES_FIELD_GOLD) {
        return medals_command(form, out);
    } else {
        static const verb verbs[RULES_FIELDS] = {[RULES_FIELD_TITLE] = VERB_TITLE,
                                                 [RULES_FIELD_AUTHOR] = VERB_AUTHOR,
                                                 [RULES_FIELD_HINT] = VERB_HINT};
        out->verb = verbs[field];
    }
    return status_ok();
}

typedef struct shown_form {
    rules_form *form;
    const game *game;
} shown_form;

/* Lays out the fields from `first` to `last` side by side, each under its heading. */
static void lay_out_fields(ui_column *at, rules_form *form, rules_field first, rules_field last) {
    const int count = (int)last - (int)first + 1;
    const box headings = ui_next_row(at, UI_LINE - UI_GAP);
    for (int i = 0; i < count; i++) {
        const int field = (int)first + i;
        ui_text(at->ui, UI_SMALL, fields[field].heading,
                (vec){ui_share_of(headings, i, count).x0, box_centre(headings).y + 1}, 0, UI_FAINT);
        text_field_draw(
            &form->fields[field], at->ui, ui_next_cell(at, i, count), fields[field].caption,
            field == RULES_FIELD_SIGN ? ui_choice_message(RULES_DONE, 0) : (ui_message){0});
    }
}

static void lay_out_themes(ui_column *at, const rules *rules) {
    ui_heading(at, "THEME");
    const int across = ui_cells_across(at, BUTTON_WIDTH);
    for (int i = 0; i == 0 || built_in_theme_name(i - 1); i++) {
        const char *name = i > 0 ? built_in_theme_name(i - 1) : "";
        char label[UI_CAPTION_SIZE] = "Player's own";
        if (*name) {
            snprintf(label, sizeof label, "%c%s", name[0] - 'a' + 'A', name + 1);
        }
        ui_draw_button(at->ui, ui_next_cell(at, i, across), label, NULL,
                       ui_command_message((command){VERB_THEME, .values = {i}}),
                       strcmp(name, rules->theme) == 0);
    }
}

static void lay_out_allowed_tools(ui_column *at, const rules *rules) {
    static const char *const labels[PLAY_TOOLS] = {
        [PLAY_DIG] = "Digging",   [PLAY_PULL] = "Pulling up", [PLAY_CARRY] = "Carrying",
        [PLAY_CANNON] = "Cannon", [PLAY_CRATES] = "Crates",   [PLAY_BALLS] = "Balls",
        [PLAY_SCREE] = "Scree",   [PLAY_WATER] = "Water",     [PLAY_AUTOPILOT] = "Autopilot"};
    ui_heading(at, "THE PLAYER MAY USE");
    const int across = ui_cells_across(at, BUTTON_WIDTH);
    for (int tool = 0; tool <= PLAY_TOOLS; tool++) {
        const bool is_all = tool == PLAY_TOOLS;
        const bool allowed = is_all ? !rules->forbidden : rules_allow(rules, (play_tool)tool);
        ui_draw_button(
            at->ui, ui_next_cell(at, tool, across),
            !is_all   ? labels[tool]
            : allowed ? "Forbid all"
                      : "Allow all",
            NULL,
            ui_command_message((command){allowed ? VERB_FORBID : VERB_ALLOW, .values = {tool}}),
            allowed && !is_all);
    }
}

static void lay_out_rules(ui_column *at, const void *context) {
    const shown_form *shown = context;
    const game *game = shown->game;
    const rules *rules = game_rules(game);
    lay_out_fields(at, shown->form, RULES_FIELD_TITLE, RULES_FIELD_AUTHOR);
    lay_out_fields(at, shown->form, RULES_FIELD_HINT, RULES_FIELD_HINT);
    lay_out_themes(at, rules);
    lay_out_allowed_tools(at, rules);
    lay_out_fields(at, shown->form, RULES_FIELD_DIGGING, RULES_FIELD_SHELLS);
    char note[128];
    snprintf(note, sizeof note,
             "A tunnel as long as the buggy takes about 16000. You have dug %.0f in play.",
             game->referee.dug);
    ui_paragraph(at, UI_SMALL, note, 0, UI_FAINT);
    lay_out_fields(at, shown->form, RULES_FIELD_GOLD, RULES_FIELD_BRONZE);
    const int across = min_int(2, ui_cells_across(at, 2 * BUTTON_WIDTH));
    ui_draw_button(
        at->ui, ui_next_cell(at, 0, across), "Checkpoints must be passed", NULL,
        ui_command_message((command){VERB_CHECKPOINTS, .values = {!rules->needs_checkpoints}}),
        rules->needs_checkpoints);
    if (best_run_of(game->world)) {
        ui_draw_button(at->ui, ui_next_cell(at, 1, across), "Medals from the best run", NULL,
                       ui_choice_message(RULES_MEDALS_FROM_BEST, 0), false);
    }
}

static void lay_out_sign(ui_column *at, const void *context) {
    const shown_form *shown = context;
    lay_out_fields(at, shown->form, RULES_FIELD_SIGN, RULES_FIELD_SIGN);
    ui_paragraph(at, UI_SMALL,
                 "{drive}, {brake}, {lean}, {fire} and {reset} become the player's own keys.", 0,
                 UI_FAINT);
}

static void lay_out_footer(ui_column *at, const void *context) {
    const rules_form *form = ((const shown_form *)context)->form;
    ui_paragraph(at, UI_BODY, form->problem.message, 0, UI_TROUBLE);
    const box row = ui_next_row(at, ui_row_height(at->ui));
    if (form->sign >= 0 || form->problem.code) {
        ui_draw_button(at->ui, ui_share_of(row, 1, 3), form->sign >= 0 ? "Remove" : "Leave it out",
                       NULL,
                       form->sign >= 0 ? ui_choice_message(RULES_REMOVE_SIGN, 0)
                                       : (ui_message){.kind = UI_CANCEL},
                       false);
    }
    ui_draw_button(at->ui, ui_share_of(row, 2, 3), "Done", NULL, ui_choice_message(RULES_DONE, 0),
                   true);
}

void rules_panel_draw(rules_form *form, ui *ui, const game *game) {
    ui_draw_dialog(ui, &(ui_dialog){.title = form->sign >= 0 ? "Sign" : "Rules",
                                    .width = WIDTH,
                                    .body = form->sign >= 0 ? lay_out_sign : lay_out_rules,
                                    .footer = lay_out_footer,
                                    .context = &(shown_form){form, game}});
}
