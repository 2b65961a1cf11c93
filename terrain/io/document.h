/* document.h: reads values out of JSON, with messages that name the key at fault.
 *
 * The first fault is kept and later reads return harmless values, so a reader can be written
 * straight through and check once at the end. */
#ifndef SCREE_DOCUMENT_H
#define SCREE_DOCUMENT_H

#include "base/geometry.h"
#include "base/os/file.h"
#include "base/picture.h"
#include "base/status.h"

#include <jansson.h>
#include <stdbool.h>

typedef struct document {
    json_t *root;
    scree_status status;
} document;

typedef struct doc_node {
    document *owner;
    json_t *value; /* NULL if the key is missing. */
    char path[96]; /* Such as "ridges[1].top". */
} doc_node;

/* Parses UTF-8, with or without a byte order mark, and returns the root. */
doc_node doc_open(document *document, const uint8_t *text, size_t size);

/* Frees the values and returns the first fault. */
scree_status doc_close(document *document);

/* Writes a value as text, with Jansson's `flags`. A NULL root stands for a lack of memory. */
scree_status doc_write(const json_t *root, size_t flags, blob *out);

static inline bool doc_failed(const doc_node *node) {
    return node->owner->status.code != SCREE_OK;
}

/* Whether a value is there and is not null. */
bool doc_present(doc_node node);

doc_node doc_key(doc_node object, const char *key);
doc_node doc_item(doc_node array, int index);

/* Records a fault if an object has a key that is not in `keys`, because it is probably misspelt.
 * The list ends with NULL. */
void doc_allow_keys(doc_node object, const char *const *keys);

/* Each of these records a fault if the value has the wrong type or is out of range. */
int doc_length(doc_node array, int least, int most);
double doc_number(doc_node node, double least, double most);
int doc_integer(doc_node node, int least, int most);
bool doc_boolean(doc_node node);
const char *doc_string(doc_node node);
vec doc_point(doc_node node, box frame); /* Reads the keys "x" and "y" of an object. */
colour doc_colour(doc_node node);        /* Reads a string such as "#RRGGBB". */

/* Records a fault that the caller found at this node. A successful status is ignored, and a
 * lack of memory is not blamed on the node. */
void doc_fault(doc_node node, scree_status status);

#endif
