#include "app/save/autosave_offer.h"

#include "app/platform/console.h"
#include "app/save/autosave_folder.h"
#include "base/os/clock.h"

void autosave_offer_find(autosave_offer *offer, const char *world_path) {
    struct timespec written;
    if (autosave_folder_find(world_path, offer->path) && file_modified_at(offer->path, &written)) {
        const struct tm fields = clock_local_fields(written.tv_sec);
        strftime(offer->text, sizeof offer->text, "There are unsaved edits from %d %b, %H:%M.",
                 &fields);
        console_say("unsaved edits were found in %s; press F9 to restore them", offer->path);
    }
}

void autosave_offer_decline(autosave_offer *offer, const char *world_path) {
    if (autosave_offer_is_open(offer)) {
        offer->text[0] = '\0';
        autosave_folder_decline(world_path, offer->path);
    }
}
