#include "app/ui/button_list.h"

#include "base/os/file.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

scree_status button_list_update(button_list *list, const ui *ui) {
    const char *path = getenv("SCREE_BUTTON_LIST");
    if (!path) {
        return status_ok();
    }
    char text[UI_MAX_BUTTONS * (UI_CAPTION_SIZE + 32)] = "";
    for (const ui_button *each = ui->buttons; each < ui->buttons + ui->button_count; each++) {
        if (!ui_button_is_shown(each)) {
            continue;
        }
        text_append(text, sizeof text, "%.0f %.0f %.0f %.0f %s\n", each->place.x0, each->place.y0,
                    each->place.x1, each->place.y1, each->caption);
    }
    const uint64_t hash = hash_bytes(0, (const uint8_t *)text, strlen(text));
    if (hash == list->written_hash && file_exists(path)) {
        return status_ok();
    }
    list->written_hash = hash;
    return file_replace(path, (const uint8_t *)text, strlen(text));
}
