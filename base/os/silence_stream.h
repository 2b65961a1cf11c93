/* silence_stream.h: silences a standard stream around a call into a library that prints. */
#ifndef SCREE_SILENCE_STREAM_H
#define SCREE_SILENCE_STREAM_H

#include <stdio.h>

/* Returns what silence_stream_end needs. If the stream cannot be silenced it is left as it is. */
int silence_stream_begin(FILE *stream);
void silence_stream_end(FILE *stream, int saved);

#endif
