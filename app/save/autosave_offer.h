/* autosave_offer.h: an autosave that an earlier run left behind, while the player decides whether
 * to restore it. */
#ifndef SCREE_AUTOSAVE_OFFER_H
#define SCREE_AUTOSAVE_OFFER_H

#include "base/os/file.h"

/* Zeroed, there is nothing on offer. */
typedef struct autosave_offer {
    char path[FILE_PATH_MAX];
    char text[96]; /* Describes the autosave to the player. */
} autosave_offer;

/* `world_path` is the file that was opened, or NULL for the built-in level. */
void autosave_offer_find(autosave_offer *offer, const char *world_path);

/* Ends the offer, and moves its autosave and the world's older ones out of the way. */
void autosave_offer_decline(autosave_offer *offer, const char *world_path);

static inline bool autosave_offer_is_open(const autosave_offer *offer) {
    return *offer->text != '\0';
}

#endif
