/* session.h: one run of the program: its stage, its display and its recording. */
#ifndef SCREE_SESSION_H
#define SCREE_SESSION_H

#include "app/platform/display.h"
#include "app/session/open_world.h"
#include "app/session/recorder.h"

/* Zero-initialise; then it can be closed however far opening got. */
typedef struct session {
    const options *options;
    open_world *open_world;
    hud hud;
    theme theme;
    display display;
    recorder *recorder;
    viewport view; /* Of the last frame. */
    bool quit;
} session;

/* Takes `opened`; `name` is for messages. Ends any recording. */
scree_status session_replace_world(session *session, world *opened, const char *name);

/* Opens the world that the options name. Touches no GL. */
scree_status session_open(session *session, const options *options);

/* Completes the recording, which can fail. */
scree_status session_close(session *session);

scree_status session_open_display(session *session, bool headless);

/* If the options ask for one. It comes last, so that a failed start overwrites no file. */
scree_status session_start_recording(session *session);

/* Shows a failure on the HUD and on standard error. Returns whether it was one. */
bool session_complain(session *session, scree_status status);

/* Changes the game, and records that. */
scree_status session_apply(session *session, const command *command);

/* Into the bound framebuffer. */
scree_status session_draw(session *session, rect size, double blend);

/* Opens a headless display if there is none yet. */
scree_status session_screenshot(session *session, int width, int height, const char *path);

#endif
