/* typed_json.h: reads JSON that a person has edited. It may be in any encoding that line_reader.h
 * reads, and have comments and trailing commas. */
#ifndef SCREE_TYPED_JSON_H
#define SCREE_TYPED_JSON_H

#include "terrain/io/document.h"

enum { TYPED_JSON_LIMIT = 1 << 16 };

/* Gives plain JSON with the same line numbers. What is wrong with the text is SCREE_BAD_DATA, and
 * then the message does not name the file. */
scree_status typed_json_read(const char *path, blob *out);

#endif
