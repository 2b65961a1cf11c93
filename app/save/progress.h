/* progress.h: the player's best time and medal on each built-in level, which are kept in
 * progress.json in the state folder. */
#ifndef SCREE_PROGRESS_H
#define SCREE_PROGRESS_H

#include "terrain/rules.h"

#include <stdbool.h>

typedef struct level_progress {
    bool finished; /* The rest is zero until this is true. */
    double seconds;
    medal medal;
} level_progress;

/* Zeroed, it holds no finish. */
typedef struct progress {
    struct json_t *levels; /* An object with a key for each level that has been finished. */
} progress;

/* Reads the file, if there is one. A damaged file is set aside under another name, which the
 * failure's message gives. After any failure `kept` is as it was, and can still be used. */
scree_status progress_read(progress *kept);
void progress_release(progress *kept);

level_progress progress_of(const progress *kept, const char *level_name);

/* Keeps the better time and the better medal. What another window has written since is kept too.
 * Even if the file cannot be written, `kept` holds the finish. */
scree_status progress_note_finish(progress *kept, const char *level_name, double seconds,
                                  medal medal);

#endif
