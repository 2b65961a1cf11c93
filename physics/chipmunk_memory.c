#include "physics/chipmunk_memory.h"

#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>

/* Chipmunk's pools grow by CP_BUFFER_BYTES at a time, and one call may grow three of them. */
enum { POOLS = 3, BYTES_PER_SHAPE = 256 };

bool chipmunk_has_memory(int shapes) {
    /* The pointer is volatile so that the compiler cannot leave the allocation out. */
    void *volatile trial =
        malloc((size_t)POOLS * CP_BUFFER_BYTES + (size_t)shapes * BYTES_PER_SHAPE);
    const bool granted = trial != NULL;
    free(trial);
    return granted;
}

typedef struct marching {
    const march_def *def;
    bool started;
    jmp_buf escape;
} marching;

/* cpMarchSoft allocates one row, and asks for its first sample before it writes to that row. If the
 * allocation failed there is nothing to free, so it is safe to jump out from here. */
static cpFloat sample_or_escape(cpVect point, void *context) {
    marching *job = context;
    if (!job->started) {
        job->started = true;
        if (errno == ENOMEM) {
            longjmp(job->escape, 1);
        }
    }
    return job->def->sample(point, job->def->context);
}

bool chipmunk_march(const march_def *def) {
    marching job = {.def = def};
    if (setjmp(job.escape)) {
        return false;
    }
    errno = 0;
    cpMarchSoft(def->area, (unsigned long)def->columns, (unsigned long)def->rows, def->threshold,
                def->segment, def->context, sample_or_escape, &job);
    return true;
}
