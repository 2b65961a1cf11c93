#include "terrain/analysis/region_filter.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

bool region_filter_passes(const region_filter *filter, const air_region *region) {
    bool passes = true;
    for (int i = 0; i < attribute_count; i++) {
        passes &= region->attributes[i] >= filter->least[i] &&
                  1 - region->attributes[i] >= filter->short_of_one[i];
    }
    return passes;
}

static scree_status find_attribute(const char *name, size_t length, int *index) {
    char known[160] = "";
    for (*index = 0; *index < attribute_count; ++*index) {
        const char *each = attributes[*index].name;
        if (strlen(each) == length && strncmp(each, name, length) == 0) {
            return status_ok();
        }
        text_append(known, sizeof known, "%s%s", *known ? ", " : "", each);
    }
    return status_fail(SCREE_BAD_ARGUMENT, "'%.*s' is not one of %s", (int)length, name, known);
}

scree_status region_filter_parse(const char *text, region_filter *out) {
    for (const char *end = NULL; !end || *end; text = end + 1) {
        const size_t length = strcspn(text, "<>=,");
        int index = 0;
        TRY(find_attribute(text, length, &index));
        const char sign = text[length];
        const char *number = text + length + (sign ? 1 + (text[length + 1] == '=') : 0);
        end = number + strcspn(number, ",");
        const double bound = number_parse(number, (size_t)(end - number));
        if ((sign != '<' && sign != '>') || !number_is_within(bound, 0, 1, false)) {
            return status_fail(SCREE_BAD_ARGUMENT,
                               "'%s' should be like 'hill>0.5', with a number from 0 to 1", text);
        }
        (sign == '>' ? out->least : out->short_of_one)[index] = sign == '>' ? bound : 1 - bound;
    }
    return status_ok();
}

scree_status region_filter_colour_by(const char *name, region_filter *out) {
    out->coloured = true;
    return find_attribute(name, strlen(name), &out->colour);
}
