/* clip_job.h: makes a clip of a run a little in each frame, while the player goes on playing.
 *
 * It has a replay, a theme and a painter of its own, so it outlasts the world that was open. */
#ifndef SCREE_CLIP_JOB_H
#define SCREE_CLIP_JOB_H

#include "app/save/clip_file.h"
#include "app/session/runs/replay.h"

enum { CLIP_JOB_WIDTH = 640, CLIP_JOB_HEIGHT = 360 };

/* Zeroed, it is idle. It must not move. */
typedef struct clip_job {
    clip_file *file;
    replay replay;
    theme theme;
    painter *painter;
    uint64_t first_tick, next_tick; /* Those of the clip's first frame, and of the one to come. */
    bool is_writing;
} clip_job;

/* The job must be idle. Of a run that is too long for a clip it films the end. */
scree_status clip_job_start(clip_job *job, const recorded_run *run, const theme *theme,
                            const char *path);

/* Call every frame, with a current OpenGL context. `lender` must outlast the job, and `solid` is as
 * for painter_draw_sprites. Once `is_written` or after a failure, stop the job. */
scree_status clip_job_advance(clip_job *job, const painter *lender, region solid, bool *is_written);

/* Leaves it idle. Nothing is written unless every frame had been filmed. */
void clip_job_stop(clip_job *job);

/* Lets go of what it holds on the GPU. It then goes on with a new painter. */
void clip_job_forget_painter(clip_job *job);

static inline bool clip_job_is_busy(const clip_job *job) {
    return job->file != NULL;
}

static inline double clip_job_share_done(const clip_job *job) {
    return replay_share_played(&job->replay, job->first_tick);
}

#endif
