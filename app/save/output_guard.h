/* output_guard.h: keeps an output from replacing a file of another kind, as a slip in typing its
 * name would otherwise do. A file's kind is told by its contents, and never by its name. */
#ifndef SCREE_OUTPUT_GUARD_H
#define SCREE_OUTPUT_GUARD_H

#include "base/status.h"

/* The first line of every recording starts with this. */
#define RECORDING_MARK "# A Scree recording."

/* Outlines start with these. Other SVG and JSON files are someone's own work. */
#define SVG_OUTLINE_MARK "<svg class=\"scree-outline\""
#define JSON_OUTLINE_MARK "{\"format\": \"scree-outline\""

typedef enum output_kind {
    OUTPUT_WORLD,
    OUTPUT_DENSITY, /* A world's density as a PNG. Any PNG may be a level, so it replaces any. */
    OUTPUT_PICTURE, /* A PNG to look at. It does not replace a density that Scree exported. */
    OUTPUT_RECORDING,
    OUTPUT_CLIP,
    OUTPUT_SVG_OUTLINE,
    OUTPUT_JSON_OUTLINE,
} output_kind;

/* Succeeds if there is nothing at `path`, or only an empty file, a pipe or a device, or a file of
 * the same kind. */
scree_status output_guard(const char *path, output_kind kind);

/* Does the same for what world_save would write to `path`. */
scree_status output_guard_world(const char *path);

#endif
