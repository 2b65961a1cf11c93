#include "app/ui/import_choices.h"

#include <string.h>

#define LEAST_SWATCH_SHARE 0.002
#define SCALE_PER_PRESS 1.2

bool import_rules_match(const ground_rule *a, const ground_rule *b) {
    return strcmp(ground_rule_name(a).text, ground_rule_name(b).text) == 0;
}

/* Returns `offered_count` if the rule is not among those offered. */
static int find_offered(const import_choices *choices, const ground_rule *rule) {
    int index = 0;
    while (index < choices->offered_count &&
           !import_rules_match(&choices->readings[index].rule, rule)) {
        index++;
    }
    return index;
}

static void offer(import_choices *choices, const ground_rule *rule) {
    if (choices->count < IMPORT_MOST_OFFERED && find_offered(choices, rule) == choices->count) {
        choices->readings[choices->count++].rule = *rule;
        choices->offered_count++;
    }
}

import_choices import_choices_start(const image *source, const image_palette *palette,
                                    const import_options *given, const image_reading *reading) {
    import_choices choices = {source,
                              palette,
                              *given,
                              .texel_size = reading->texel_size,
                              .fit_texel_size = reading->fit_texel_size,
                              .art = reading->art};
    offer(&choices, &reading->rule);
    for (int i = 0; i < reading->alternative_count; i++) {
        offer(&choices, &reading->alternatives[i]);
    }
    /* Scree may be sure and still be wrong, so the plain rules are always at hand. */
    if (reading->sure && palette->has_clear_pixels) {
        offer(&choices, &(ground_rule){.kind = RULE_OPAQUE});
    } else if (reading->sure) {
        offer(&choices, &(ground_rule){.kind = RULE_DARK});
        offer(&choices, &(ground_rule){.kind = RULE_LIGHT});
    }
    return choices;
}

void import_choices_catch_up(import_choices *choices) {
    const offered_reading *now = &choices->readings[choices->selected];
    ground_rule rule = now->rule;
    /* Only a preview tells which colours are air by a rule that does not list them. */
    if (!choices->toggle_waits || (!now->previewed && !ground_rule_lists_colours(&rule))) {
        return;
    }
    choices->toggle_waits = false;
    if (!image_palette_toggle(choices->palette, now->air, choices->waiting_colour, &rule)) {
        choices->complaint = rule.air_count == RULE_MOST_COLOURS
                                 ? "No more colours can be air."
                                 : "Some of the picture must be air.";
        return;
    }
    choices->selected = find_offered(choices, &rule);
    if (choices->selected == choices->offered_count) {
        choices->readings[choices->selected].rule = rule;
        choices->readings[choices->selected].previewed = false;
        choices->count = choices->offered_count + 1;
    }
}

static void toggle_colour(import_choices *choices, const uint8_t rgb[3]) {
    if (choices->readings[choices->selected].rule.kind == RULE_HEIGHT) {
        choices->complaint = "A height map's colours are heights, so they cannot be air.";
        return;
    }
    memcpy(choices->waiting_colour, rgb, 3);
    choices->toggle_waits = true;
    import_choices_catch_up(choices);
}

/* `at` is in shares of the picture's width and height. */
static void toggle_pixel(import_choices *choices, vec at) {
    const image *source = choices->source;
    const int x = clamp_int((int)(at.x * source->width), 0, source->width - 1),
              y = clamp_int((int)(at.y * source->height), 0, source->height - 1);
    const size_t pixel = image_index(source, x, y);
    if (image_alpha(source, pixel) < IMAGE_CLEAR_ALPHA) {
        choices->complaint = "That part is transparent, so it has no colour to toggle.";
        return;
    }
    uint8_t rgb[3];
    image_rgb(source, pixel, rgb);
    toggle_colour(choices, rgb);
}

int import_choices_swatch_count(const import_choices *choices) {
    int count = 0;
    while (count < min_int(choices->palette->count, IMPORT_MOST_SWATCHES) &&
           choices->palette->colours[count].share >= LEAST_SWATCH_SHARE) {
        count++;
    }
    return count;
}

static void select_reading(import_choices *choices, int index) {
    choices->selected = clamp_int(index, 0, choices->count - 1);
    choices->toggle_waits = false;
}

static void set_texel_size(import_choices *choices, double size) {
    choices->texel_size = clamp(size, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE);
}

/* The panel borrows the game's keys, so they follow the keyboard's layout and work on a gamepad. */
static bool receive_action(import_choices *choices, action asked) {
    switch (asked) {
    case ACTION_LEAN_BACK:
    case ACTION_LEAN_FORWARD:
        select_reading(choices, choices->selected + (asked == ACTION_LEAN_BACK ? -1 : 1));
        return true;
    case ACTION_REVERSE:
        set_texel_size(choices, round(choices->texel_size / SCALE_PER_PRESS));
        return true;
    case ACTION_DRIVE:
        set_texel_size(choices, round(choices->texel_size * SCALE_PER_PRESS));
        return true;
    case ACTION_FIRE:
        set_texel_size(choices, choices->fit_texel_size);
        return true;
    case ACTION_BRAKE:
        choices->art = !choices->art;
        return true;
    default:
        return false;
    }
}

bool import_choices_receive(import_choices *choices, const ui_message *message) {
    if (message->kind != UI_END_ACTION) {
        choices->complaint = NULL;
    }
    switch (message->kind) {
    case UI_CHOOSE_READING:
        select_reading(choices, message->choice);
        return true;
    case UI_TOGGLE_PIXEL:
        toggle_pixel(choices, message->point);
        return true;
    case UI_TOGGLE_SWATCH:
        if (message->choice < import_choices_swatch_count(choices)) {
            toggle_colour(choices, choices->palette->colours[message->choice].rgb);
        }
        return true;
    case UI_SET_TEXEL_SIZE:
        set_texel_size(choices, message->amount);
        return true;
    case UI_TOGGLE_ARTWORK:
        return receive_action(choices, ACTION_BRAKE);
    default:
        return message->kind == UI_ACTION && receive_action(choices, message->action);
    }
}

import_options import_choices_options(const import_choices *choices, int reading) {
    import_options options = choices->given;
    options.rule = choices->readings[reading].rule;
    options.texel_size = choices->texel_size;
    const bool is_height = options.rule.kind == RULE_HEIGHT;
    options.has_row &= is_height;
    if (!choices->art || options.art != ART_FILE) {
        options.art = choices->art && !is_height ? ART_ON : ART_OFF;
    }
    return options;
}
