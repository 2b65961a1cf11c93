#include "terrain/io/custom_keys.h"

#include "terrain/io/document.h"

#include <stdlib.h>
#include <string.h>

/* The functions here scan only text that Jansson has accepted. */

static bool is_space(uint8_t byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* Returns the length of the string that starts at `text`, or 1 if none does. */
static size_t token_length(const uint8_t *text) {
    size_t length = 1;
    if (*text == '"') {
        while (text[length] != '"') {
            length += text[length] == '\\' ? 2 : 1;
        }
        length++;
    }
    return length;
}

/* Returns the distance to the comma or brace that ends the member at `text`. */
static size_t member_length(const uint8_t *text) {
    size_t at = 0;
    for (int depth = 0; depth > 0 || (text[at] != ',' && text[at] != '}');
         at += token_length(text + at)) {
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
    }
    return at;
}

/* Removes the white space outside strings, and returns the new size. */
static size_t compact(blob text) {
    size_t used = 0;
    for (size_t at = 0, length; at < text.size; at += length) {
        length = token_length(text.data + at);
        if (!is_space(text.data[at])) {
            memmove(text.data + used, text.data + at, length);
            used += length;
        }
    }
    return used;
}

scree_status custom_keys_extract(json_t *root, blob text, key_test *known, json_t **made) {
    static const char separator[] = {',', '\n', ' ', ' '};
    blob kept = {malloc(text.size + json_object_size(root) * sizeof separator), 0};
    if (!kept.data) {
        return status_no_memory();
    }
    /* Jansson gives the keys in the order of the text. */
    const uint8_t *at = memchr(text.data, '{', text.size);
    for (void *member = json_object_iter(root); member;
         member = json_object_iter_next(root, member)) {
        do {
            at++;
        } while (is_space(*at));
        const size_t whole = member_length(at);
        size_t length = whole;
        while (is_space(at[length - 1])) {
            length--;
        }
        if (!known(json_object_iter_key(member))) {
            memcpy(kept.data + kept.size, separator, sizeof separator);
            memcpy(kept.data + kept.size + sizeof separator, at, length);
            kept.size += sizeof separator + length;
        }
        at += whole;
    }
    *made = json_stringn_nocheck((const char *)kept.data, kept.size);
    const bool fits = compact(kept) <= CUSTOM_KEYS_LIMIT;
    free(kept.data);
    if (!fits) {
        return status_fail(SCREE_TOO_LARGE, "the custom keys are too large: the limit is %zu KiB",
                           CUSTOM_KEYS_LIMIT >> 10);
    }
    return *made ? status_ok() : status_no_memory();
}

scree_status custom_keys_write(const json_t *root, const json_t *kept, size_t room_bytes,
                               blob *out) {
    static const char ending[] = {'\n', '}', '\n'};
    blob own;
    TRY(doc_write(root, JSON_INDENT(2), &own));
    const size_t head = own.size - strlen("\n}");
    const size_t added = json_string_length(kept);
    uint8_t *text = realloc(own.data, head + added + sizeof ending);
    if (!text) {
        free(own.data);
        return status_no_memory();
    }
    if (added > 0) {
        memcpy(text + head, json_string_value(kept), added);
    }
    memcpy(text + head + added, ending, sizeof ending);
    *out = (blob){text, head + added + sizeof ending};
    if (out->size > room_bytes) {
        out->size = compact(*out);
    }
    return status_ok();
}
