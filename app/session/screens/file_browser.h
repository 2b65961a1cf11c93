/* file_browser.h: asks the player for a file to open, or for a name to save under.
 *
 * Every such question goes through file_browser_ask, and is answered by one call with a path. In a
 * web page it lists what the browser holds, and offers the browser's picker for any other file. */
#ifndef SCREE_FILE_BROWSER_H
#define SCREE_FILE_BROWSER_H

#include "app/save/output_guard.h"
#include "app/session/session.h"
#include "app/ui/file_panel.h"

/* The title and the extensions must be constants. */
typedef struct file_request {
    const char *title;
    /* These are the files to list, and a NULL ends them. A saved name gets the first if it lacks
     * it. */
    const char *const *extensions;
    /* It starts in this file's folder. If this is NULL, it starts where it was. */
    const char *beside;
    bool saves;
    const char *name; /* For saving: the name to offer, with no extension. It may be any text. */
    output_kind kind; /* For saving: a file of another kind is never replaced. */
    /* It is called once the browser has closed, and not at all if the player cancels. */
    void (*chosen)(void *context, const char *path);
    void *context;
} file_request;

/* Set the session, which is borrowed. It must not move. */
typedef struct file_browser {
    session *session;
    file_request request;
    file_panel panel;
    char offered[TEXT_FIELD_SIZE];
    folder_contents contents;
    char filter[TEXT_FIELD_SIZE]; /* The typed text that the rows were chosen by. */
    struct {
        int row;
        double at;
    } entered; /* The press that opened this folder. */
    struct folder_job {
        worker worker;
        int visit;
        char folder[FILE_PATH_MAX];
        const char *const *extensions;
        folder_contents contents;
    } job;
} file_browser;

void file_browser_ask(file_browser *browser, const file_request *request);

/* Call every frame, even while it is closed, because a folder may still be being read. */
void file_browser_update(file_browser *browser);
void file_browser_release(file_browser *browser);

#endif
