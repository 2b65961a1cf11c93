#include "terrain/io/loose_file.h"

void loose_file_read(doc_node object, layer_stack *materials) {
    const doc_node list = doc_key(object, "repose");
    const int count = doc_present(list) ? doc_length(list, materials->count, materials->count) : 0;
    for (int i = 0; i < count && !doc_failed(&list); i++) {
        const doc_node angle = doc_item(list, i);
        if (doc_present(angle)) {
            materials->items[i].repose = doc_number(angle, LAYER_LEAST_REPOSE, LAYER_MOST_REPOSE);
        }
    }
}

scree_status loose_file_write(const layout *source, json_t *object) {
    if (!layout_has_loose_material(source)) {
        return status_ok();
    }
    const layer_stack *materials = &source->stacks[LAYER_MATERIAL];
    json_t *list = json_array();
    int failed = 0;
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        failed |= json_array_append_new(list, layer_is_loose(each) ? json_real(each->repose)
                                                                   : json_null());
    }
    failed |= json_object_set_new(object, "repose", list);
    return failed ? status_no_memory() : status_ok();
}
