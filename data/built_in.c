#include "data/built_in.h"

#include "base/array.h"
#include "terrain/io/image.h"

extern const embedded_file embedded_data[];

const embedded_file *built_in_find(const char *name) {
    return embedded_find(embedded_data, name);
}

int built_in_list_late(const char *prefix, embedded_file *late, int most) {
    int count = 0;
    for (const embedded_file *each = embedded_data; each->name && count < most; each++) {
        if (!each->begin && strncmp(each->name, prefix, strlen(prefix)) == 0) {
            late[count++] = *each;
        }
    }
    return count;
}

scree_status built_in_load_picture(const char *name, picture *out) {
    const embedded_file *file = built_in_find(name);
    if (!file) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s is not built in", name);
    }
    return status_about(name,
                        image_decode_picture(file->begin, embedded_size(file), INT16_MAX, out));
}

const char *built_in_theme_name(int index) {
    static const char *const names[] = {"desert", "ice", "moon", "night"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}
