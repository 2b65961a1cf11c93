/* import_choices.h: what the player has chosen in the import panel, and how a message changes
 * it. */
#ifndef SCREE_IMPORT_CHOICES_H
#define SCREE_IMPORT_CHOICES_H

#include "app/ui/image_palette.h"
#include "app/ui/message.h"
#include "terrain/io/import.h"

enum {
    IMPORT_MOST_OFFERED = READING_MOST_ALTERNATIVES + 1,
    IMPORT_MOST_READINGS = IMPORT_MOST_OFFERED + 1, /* The last is the player's own. */
    IMPORT_MOST_SWATCHES = 8,
};

typedef struct offered_reading {
    ground_rule rule;
    bool previewed; /* The fields below are those of this rule, and not of an earlier one. */
    palette_set air;
    double ground_share;
} offered_reading;

typedef struct import_choices {
    const image *source;          /* Borrowed. It may be a reduced copy. */
    const image_palette *palette; /* Borrowed. */
    import_options given;
    offered_reading readings[IMPORT_MOST_READINGS]; /* The likeliest is first. */
    int offered_count;
    int count; /* It is one more than the number offered, once the player has toggled a colour. */
    int selected;
    double texel_size, fit_texel_size;
    bool art;
    const char *complaint; /* Says why the last click did nothing, or is NULL. */
    /* A colour that was clicked before its reading had been previewed. */
    bool toggle_waits;
    uint8_t waiting_colour[3];
} import_choices;

/* Starts from the reading that the `given` options led to. */
import_choices import_choices_start(const image *source, const image_palette *palette,
                                    const import_options *given, const image_reading *reading);

/* Returns false if the message is not one of this panel's. */
bool import_choices_receive(import_choices *choices, const ui_message *message);

/* Call when a reading has been previewed. */
void import_choices_catch_up(import_choices *choices);

/* How many of the palette's colours are common enough to have a button. */
int import_choices_swatch_count(const import_choices *choices);

/* Gives the options for one of the readings, with nothing left to a guess or to a default. */
import_options import_choices_options(const import_choices *choices, int reading);

/* Whether two rules say the same in the same words. */
bool import_rules_match(const ground_rule *a, const ground_rule *b);

#endif
