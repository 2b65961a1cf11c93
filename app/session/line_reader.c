#include "app/session/line_reader.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

/* A byte of UTF-8, a unit of UTF-16, or EOF. */
static int read_unit(line_reader *reader) {
    int first = getc(reader->file);
    if (!reader->started && (first == 0xFF || first == 0xFE)) {
        if (getc(reader->file) != (first ^ 1)) {
            return 0; /* Not text. */
        }
        reader->encoding = first == 0xFF ? LINE_UTF16_LITTLE : LINE_UTF16_BIG;
        first = getc(reader->file);
    }
    reader->started = true;
    if (reader->encoding == LINE_UTF8 || first == EOF) {
        return first;
    }
    const int second = getc(reader->file);
    if (second == EOF) {
        return 0;
    }
    return reader->encoding == LINE_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static int append_as_utf8(line_reader *reader, int length, int unit) {
    static const int leads[] = {0, 0xC0, 0xE0, 0xF0};
    const bool wide = reader->encoding != LINE_UTF8;
    const bool paired = wide && (unit & 0xFC00) == 0xD800;
    const int code = paired ? 0x10000 + ((unit & 0x3FF) << 10) + (read_unit(reader) & 0x3FF) : unit;
    const int more = wide ? (code >= 0x80) + (code >= 0x800) + paired : 0;
    reader->text[length++] = (char)(leads[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; i--) {
        reader->text[length++] = (char)(0x80 | (code >> 6 * i & 0x3F));
    }
    return length;
}

/* Drops `old` from the end of the text, if it is there. */
static bool drop_suffix(const char *text, int *length, const char *old) {
    const int size = (int)strlen(old);
    const bool found = *length >= size && memcmp(text + *length - size, old, (size_t)size) == 0;
    *length -= found ? size : 0;
    return found;
}

scree_status line_reader_next(line_reader *reader) {
    reader->number++;
    int length = 0;
    int unit = read_unit(reader);
    unit = unit == '\n' && reader->after_return ? read_unit(reader) : unit;
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = read_unit(reader)) {
        if (unit == 0) {
            return status_fail(SCREE_BAD_DATA, "this is not a text file");
        }
        if (length > LINE_LONGEST - 8) {
            return status_fail(SCREE_BAD_DATA, "the line is longer than %d bytes",
                               LINE_LONGEST - 8);
        }
        length = append_as_utf8(reader, length, unit);
        drop_suffix(reader->text, &length, BYTE_ORDER_MARK);
        if (drop_suffix(reader->text, &length, NO_BREAK_SPACE)) {
            reader->text[length++] = ' ';
        }
    }
    reader->text[length] = '\0';
    reader->after_return = unit == '\r';
    reader->ended = unit == EOF;
    return ferror(reader->file) ? status_fail(SCREE_IO_ERROR, "cannot read: %s", strerror(errno))
                                : status_ok();
}
