#include "terrain/io/lighting_file.h"

void lighting_file_read(doc_node object, scree_terrain *terrain) {
    const box frame = terrain_bounds(terrain);
    layout *laid = &terrain->layout;
    const doc_node lamps = doc_key(object, "lamps");
    laid->lamp_count = doc_present(lamps) ? doc_length(lamps, 0, LAYOUT_MOST_LAMPS) : 0;
    for (int i = 0; i < laid->lamp_count; i++) {
        const doc_node item = doc_item(lamps, i);
        lamp *each = &laid->lamps[i];
        doc_allow_keys(item, (const char *const[]){"x", "y", "reach", NULL});
        each->position = doc_point(item, frame);
        each->reach = doc_number(doc_key(item, "reach"), LAMP_LEAST_REACH, LAMP_MOST_REACH);
    }
    const doc_node darkness = doc_key(object, "darkness");
    laid->darkens_artwork = doc_present(darkness) && doc_boolean(darkness);
}

scree_status lighting_file_write(const layout *source, json_t *object) {
    int failed = 0;
    if (source->lamp_count > 0) {
        json_t *lamps = json_array();
        for (int i = 0; i < source->lamp_count; i++) {
            const lamp *each = &source->lamps[i];
            failed |=
                json_array_append_new(lamps, json_pack("{sf sf sf}", "x", each->position.x, "y",
                                                       each->position.y, "reach", each->reach));
        }
        failed |= json_object_set_new(object, "lamps", lamps);
    }
    if (source->darkens_artwork) {
        failed |= json_object_set_new(object, "darkness", json_true());
    }
    return failed ? status_no_memory() : status_ok();
}
