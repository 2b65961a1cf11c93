/* rules_file.h: a level's rules as JSON, which is how world files and reports both give them. */
#ifndef SCREE_RULES_FILE_H
#define SCREE_RULES_FILE_H

#include "terrain/io/document.h"
#include "terrain/terrain.h"

/* Reads an object of rules, which may be missing. Faults are recorded in the document. */
void rules_file_read(doc_node object, scree_terrain *terrain);

/* Returns an object with every key, or NULL when out of memory. */
json_t *rules_file_describe(const rules *source);

/* Sets the key "rules" in `object`, unless no rule is set. */
scree_status rules_file_write(const rules *source, json_t *object);

#endif
