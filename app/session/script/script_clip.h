/* script_clip.h: films what a script does between `clip FILE` and `clip end`.
 *
 * Frames go by the game's ticks, so a clip is the same in a window and headless. */
#ifndef SCREE_SCRIPT_CLIP_H
#define SCREE_SCRIPT_CLIP_H

#include "app/save/clip_file.h"
#include "app/session/session.h"

/* Zeroed, it is filming nothing. */
typedef struct script_clip {
    clip_file *file;
    uint64_t first_tick;
    int fps, frame_count;
} script_clip;

scree_status script_clip_start(script_clip *clip, const session *session, const char *path);
scree_status script_clip_end(script_clip *clip, const session *session);

/* Writes nothing. */
void script_clip_abandon(script_clip *clip);

/* Refuses a wait until this tick, if it would make the clip too long. */
scree_status script_clip_check_length(const script_clip *clip, uint64_t tick);

/* Call before the game ticks. It takes a frame if one is due, and lowers `until` to the tick at
 * which it must be called again. */
scree_status script_clip_film(script_clip *clip, session *session, uint64_t *until);

/* Call at the script's end. It fails if a clip is still open. */
scree_status script_clip_check_ended(const script_clip *clip);

#endif
