/* clip_file.h: makes an animated WebP of pictures, one at a time, on another thread.
 *
 * Only one picture waits to be encoded, and the rest are held compressed. Nothing is written before
 * the end, and then the file is replaced in one step. */
#ifndef SCREE_CLIP_FILE_H
#define SCREE_CLIP_FILE_H

#include "base/picture.h"
#include "base/status.h"

#include <stdbool.h>

enum { CLIP_MOST_SECONDS = 120, CLIP_USUAL_FPS = 24, CLIP_MOST_FPS = 60 };

typedef struct clip_file clip_file;

/* Fails at once if the file could not be written, or would replace one of another kind. */
scree_status clip_file_create(const char *path, int width, int height, clip_file **made);

/* Abandons a clip that has not been finished. It accepts NULL. */
void clip_file_destroy(clip_file *clip);

const char *clip_file_path(const clip_file *clip);

/* Whether the other thread is still at work. The three functions below wait until it is not. */
bool clip_file_is_busy(clip_file *clip);

/* Takes the picture, even on failure. It shows from this time, which must rise with each call. */
scree_status clip_file_add(clip_file *clip, picture frame, double seconds);

/* Starts to write the file. The last picture shows until this time. */
scree_status clip_file_finish(clip_file *clip, double seconds);

/* Returns how the last picture or the writing went. */
scree_status clip_file_wait(clip_file *clip);

#endif
