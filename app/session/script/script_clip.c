#include "app/session/script/script_clip.h"

#include "app/session/drawing.h"

static double seconds_at(const script_clip *clip, uint64_t tick) {
    return (double)(tick - clip->first_tick) / TICKS_PER_SECOND;
}

scree_status script_clip_start(script_clip *clip, const session *session, const char *path) {
    const session_def *def = &session->def;
    if (clip->file) {
        return status_fail(SCREE_BAD_DATA, "the clip %s is still open; end it with 'clip end'",
                           clip_file_path(clip->file));
    }
    if (file_is_same(path, def->world)) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s: the clip would overwrite the world", path);
    }
    *clip = (script_clip){.first_tick = session_game(session)->tick,
                          .fps = def->fps ? min_int(def->fps, CLIP_MOST_FPS) : CLIP_USUAL_FPS};
    return clip_file_create(path, def->width, def->height, &clip->file);
}

scree_status script_clip_end(script_clip *clip, const session *session) {
    if (!clip->file) {
        return status_fail(SCREE_BAD_DATA, "there is no clip to end; start one with 'clip FILE'");
    }
    if (clip->frame_count == 0) {
        return status_fail(SCREE_BAD_DATA,
                           "the clip %s has no frames; put a 'wait' before 'clip end'",
                           clip_file_path(clip->file));
    }
    TRY(clip_file_finish(clip->file, seconds_at(clip, session_game(session)->tick)));
    const scree_status status = clip_file_wait(clip->file);
    script_clip_abandon(clip);
    return status;
}

void script_clip_abandon(script_clip *clip) {
    clip_file_destroy(clip->file);
    *clip = (script_clip){0};
}

scree_status script_clip_check_length(const script_clip *clip, uint64_t tick) {
    return clip->file && seconds_at(clip, tick) > CLIP_MOST_SECONDS
               ? status_fail(SCREE_TOO_LARGE,
                             "the clip %s would be too long; the limit is %d seconds, or %d ticks",
                             clip_file_path(clip->file), CLIP_MOST_SECONDS,
                             CLIP_MOST_SECONDS * TICKS_PER_SECOND)
               : status_ok();
}

static uint64_t next_frame_tick(const script_clip *clip) {
    return clip->first_tick + (uint64_t)(clip->frame_count * TICKS_PER_SECOND / clip->fps);
}

scree_status script_clip_film(script_clip *clip, session *session, uint64_t *until) {
    if (!clip->file || session->loading.is_under_way) {
        return status_ok();
    }
    const uint64_t now = session_game(session)->tick;
    if (now >= next_frame_tick(clip)) {
        picture frame = {0};
        TRY(drawing_take_picture(session, session->def.width, session->def.height, &frame));
        TRY(clip_file_add(clip->file, frame, seconds_at(clip, now)));
        clip->frame_count++;
    }
    *until = next_frame_tick(clip) < *until ? next_frame_tick(clip) : *until;
    return status_ok();
}

scree_status script_clip_check_ended(const script_clip *clip) {
    return clip->file
               ? status_fail(SCREE_BAD_DATA, "the clip %s has no 'clip end', so it is not written",
                             clip_file_path(clip->file))
               : status_ok();
}
