/* line_reader.h: reads a text file a line at a time, however an editor saved it.
 *
 * Lines may end in LF, CRLF or CR. The text is UTF-8, with or without a byte order mark, or UTF-16
 * with one. No-break spaces become spaces. It never reads ahead, so a pipe can be a
 * conversation. */
#ifndef SCREE_LINE_READER_H
#define SCREE_LINE_READER_H

#include "base/status.h"

#include <stdbool.h>
#include <stdio.h>

enum { LINE_LONGEST = 8192 };

/* Set `file` and leave the rest zero. */
typedef struct line_reader {
    FILE *file;
    int number; /* The number of the line in `text`, from 1. */
    char text[LINE_LONGEST];
    bool ended; /* The file has ended, and `text` is its last line. */
    bool started, after_return;
    enum { LINE_UTF8, LINE_UTF16_LITTLE, LINE_UTF16_BIG } encoding;
} line_reader;

scree_status line_reader_next(line_reader *reader);

#endif
