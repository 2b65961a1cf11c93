/* recorded_reading.h: the comment in a recording's heading that says how its image was read.
 *
 * It looks like this:  # reading --ground dark --texel-size 4 --art off */
#ifndef SCREE_RECORDED_READING_H
#define SCREE_RECORDED_READING_H

#include "base/os/file.h"
#include "terrain/io/import.h"

#define RECORDING_READING "# reading "

/* Each byte of a file's name may take three. */
enum { RECORDED_READING_SIZE = 3 * FILE_PATH_MAX + RULE_NAME_SIZE + 128 };

/* Describes the reading that `asked` gave, with nothing left to a guess or to a default. */
void recorded_reading_format(const import_options *asked, const image_reading *reading,
                             char line[RECORDED_READING_SIZE]);

/* Reads such a line. If it names a file of artwork, the options point into `art_path`. */
scree_status recorded_reading_parse(const char *line, import_options *out,
                                    char art_path[FILE_PATH_MAX]);

#endif
