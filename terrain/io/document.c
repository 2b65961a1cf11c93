#include "terrain/io/document.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Jansson 2.14 aborts, or reads past its buffer, if it cannot make room for a long word or number.
 * So more memory than the text can need is asked for first, and given back. */
static bool has_room_to_parse(const uint8_t *text, size_t size) {
    enum { PER_CONTAINER = 320, PER_ITEM = 128, PER_BYTE = 6, SPARE = 4096 };
    size_t bytes = SPARE + PER_BYTE * size;
    for (size_t i = 0; i < size; i++) {
        bytes += text[i] == '{' || text[i] == '['   ? PER_CONTAINER
                 : text[i] == ',' || text[i] == ':' ? PER_ITEM
                                                    : 0;
    }
    void *volatile room = malloc(bytes); /* Otherwise the compiler would leave the call out. */
    const bool found = room != NULL;
    free(room);
    return found;
}

doc_node doc_open(document *opened, const uint8_t *text, size_t size) {
    *opened = (document){0};
    const size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    if (size >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0)) {
        opened->status = status_fail(SCREE_BAD_DATA, "the text is UTF-16; save it as UTF-8");
    } else if (!has_room_to_parse(text, size)) {
        opened->status = status_no_memory();
    } else {
        errno = 0;
        opened->root =
            json_loadb((const char *)text + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
        /* Jansson reports most failed allocations as errors of syntax. */
        if (!opened->root && errno == ENOMEM) {
            opened->status = status_no_memory();
        } else if (!opened->root) {
            opened->status =
                status_fail(SCREE_BAD_DATA, "line %d: not valid JSON: %s", error.line, error.text);
        }
    }
    return (doc_node){opened, opened->root, ""};
}

scree_status doc_close(document *document) {
    json_decref(document->root);
    document->root = NULL;
    return document->status;
}

/* json_dumps is avoided, because it can drop part of a key when an allocation fails. */
scree_status doc_write(const json_t *root, size_t flags, blob *out) {
    const size_t size = json_dumpb(root, NULL, 0, flags);
    *out = (blob){size > 0 ? malloc(size) : NULL, size};
    if (!out->data || json_dumpb(root, (char *)out->data, size, flags) != size) {
        free(out->data);
        *out = (blob){0};
        return status_no_memory();
    }
    return status_ok();
}

void doc_fault(doc_node node, scree_status status) {
    if (status.code && !doc_failed(&node)) {
        node.owner->status = status.code == SCREE_NO_MEMORY
                                 ? status_no_memory()
                                 : status_about(*node.path ? node.path : "the top level", status);
    }
}

/* Records a fault at the node unless `valid` is true, and returns `valid`. */
static bool expect(doc_node node, bool valid, const char *wanted) {
    if (!valid) {
        doc_fault(node, status_fail(SCREE_BAD_DATA, "%smust be %s",
                                    node.value ? "" : "is missing; it ", wanted));
    }
    return valid;
}

bool doc_present(doc_node node) {
    return node.value && !json_is_null(node.value);
}

doc_node doc_key(doc_node object, const char *key) {
    expect(object, json_is_object(object.value), "an object");
    doc_node child = {object.owner, json_object_get(object.value, key), ""};
    snprintf(child.path, sizeof child.path, "%.50s%s%.40s", object.path, *object.path ? "." : "",
             key);
    return child;
}

doc_node doc_item(doc_node array, int index) {
    doc_node child = {array.owner, json_array_get(array.value, (size_t)index), ""};
    snprintf(child.path, sizeof child.path, "%.80s[%d]", array.path, index);
    return child;
}

void doc_allow_keys(doc_node object, const char *const *keys) {
    for (void *at = json_object_iter(object.value); at;
         at = json_object_iter_next(object.value, at)) {
        const char *const *known = keys;
        while (*known && strcmp(*known, json_object_iter_key(at)) != 0) {
            known++;
        }
        if (!*known) {
            doc_fault(doc_key(object, json_object_iter_key(at)),
                      status_fail(SCREE_BAD_DATA, "is not a known key"));
        }
    }
}

int doc_length(doc_node array, int least, int most) {
    char wanted[64];
    snprintf(wanted, sizeof wanted, least == most ? "a list of %d" : "a list of %d to %d", least,
             most);
    const size_t length = json_array_size(array.value);
    const bool valid =
        json_is_array(array.value) && length >= (size_t)least && length <= (size_t)most;
    return expect(array, valid, wanted) ? (int)length : 0;
}

static double number_in(doc_node node, double least, double most, bool whole) {
    char wanted[96];
    snprintf(wanted, sizeof wanted, "a %snumber from %.10g to %.10g", whole ? "whole " : "", least,
             most);
    const double value = json_number_value(node.value);
    const bool valid = json_is_number(node.value) && value >= least && value <= most &&
                       (!whole || value == floor(value));
    return expect(node, valid, wanted) ? value : least;
}

double doc_number(doc_node node, double least, double most) {
    return number_in(node, least, most, false);
}

int doc_integer(doc_node node, int least, int most) {
    return (int)number_in(node, least, most, true);
}

bool doc_boolean(doc_node node) {
    return expect(node, json_is_boolean(node.value), "true or false") && json_is_true(node.value);
}

const char *doc_string(doc_node node) {
    return expect(node, json_is_string(node.value), "a string") ? json_string_value(node.value)
                                                                : "";
}

vec doc_point(doc_node node, box frame) {
    const double x = doc_number(doc_key(node, "x"), frame.x0, frame.x1);
    return (vec){x, doc_number(doc_key(node, "y"), frame.y0, frame.y1)};
}

colour doc_colour(doc_node node) {
    const char *text = json_string_value(node.value);
    const bool valid = text && text[0] == '#' && strlen(text) == 7 &&
                       strspn(text + 1, "0123456789abcdefABCDEF") == 6;
    return colour_hex(expect(node, valid, "a colour such as \"#ff8800\"") && text
                          ? (uint32_t)strtoul(text + 1, NULL, 16)
                          : 0,
                      1);
}
