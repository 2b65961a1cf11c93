/* import_screen.h: shows the import panel in place of the game, keeps its pictures up to date, and
 * opens the reading that the player accepts. The open world is untouched until then. */
#ifndef SCREE_IMPORT_SCREEN_H
#define SCREE_IMPORT_SCREEN_H

#include "app/session/jobs/import_job.h"
#include "app/session/world_switch.h"
#include "app/ui/import_panel.h"

typedef enum import_step { IMPORT_IDLE, IMPORT_READS, IMPORT_PREVIEWS, IMPORT_MAKES } import_step;

/* Set the two pointers, which are borrowed. It must not move. */
typedef struct import_screen {
    session *session;
    save_manager *saves;
    char path[FILE_PATH_MAX];
    import_panel panel;
    import_job job;
    /* What the job is doing for the panel. It is idle if the job's image is no longer wanted. */
    import_step step;
    import_options shown; /* The options that the large picture was painted with. */
    /* This is a failure while the panel stands in for an image on the command line that could not
     * be read. Cancelling then ends the program with it. */
    scree_status unread;
} import_screen;

void import_screen_release(import_screen *screen);

/* Lets go of the previews, which are then painted again. */
void import_screen_forget_pictures(import_screen *screen);

/* Opens a file that the player has given. A world file needs no panel, and opens at once. */
void import_screen_open(import_screen *screen, const char *path);

bool import_screen_is_open(const import_screen *screen);

/* Call every frame, even while it is closed, because a job may still be running. */
void import_screen_update(import_screen *screen);

#endif
