/* session.h: what playing, running a script and the bench all share: one open world, the screens
 * over it, and the recording of what is done to it. */
#ifndef SCREE_SESSION_H
#define SCREE_SESSION_H

#include "app/platform/display.h"
#include "app/session/input/input.h"
#include "app/session/jobs/theme_job.h"
#include "app/session/loading.h"
#include "app/session/pacer.h"
#include "app/session/runs/recorder.h"
#include "app/session/runs/replay.h"
#include "app/session/sound.h"
#include "app/ui/notice.h"
#include "terrain/gen/recipe.h"

/* The strings are borrowed, and are NULL where they were not given. */
typedef struct session_def {
    const char *world;           /* NULL opens the built-in level. */
    const built_in_level *level; /* If this is not NULL, it opens in place of `world`. */
    const recipe *recipe;        /* So does the world that this generates. */
    import_options import;
    const char *theme, *script, *record;
    int width, height; /* The size of the window and of screenshots, in pixels. */
    bool exact_size;   /* The window does not grow on a monitor of high density. */
    int fps;           /* A fixed frame rate, or 0 to follow the monitor. */
    bool headless, mute, no_shake, live;
} session_def;

/* Zero-initialise it, so that it can be closed however far opening got. */
typedef struct session {
    session_def def;
    display *display; /* Borrowed from the platform. */
    open_world *open_world;
    /* The world that was open before, until its analysis ends. Destroying it sooner would wait. */
    open_world *retired;
    /* Borrowed. While it is not NULL, it is shown and ticks in that world's place. */
    replay *replay;
    bool has_player; /* Runs are kept to be watched again, and the player's best comes first. */
    recorder *recorder;
    import_options read_with; /* The options that read the image that `def` names. */
    theme theme;
    /* The names of that theme, and of the last that was asked for. Both are empty at first. */
    char shown_theme[FILE_PATH_MAX], asked_theme[FILE_PATH_MAX];
    theme_job theme_job;
    const char *usual_theme; /* The player's choice for a world that names none, or NULL. */
    painter *painter; /* It is NULL until something is drawn, and then serves each world in turn. */

    screen_stack screens;
    input input;
    aim aim;
    ui ui;
    bool wants_large_buttons; /* The player has chosen them, even for the mouse. */
    notice notice;
    view_settings view_settings;
    viewport view; /* The view of the last frame, which is the one that the player aims at. */

    loading loading;
    pacer pacer;
    sound sound;
    bool quit;
} session;

/* Opens the world that `def` names. It needs no OpenGL. */
scree_status session_open(session *session, const session_def *def, display *display);

/* These are the two halves of that, for a caller that may read the world in another way. After a
 * failure the second can be tried again. It borrows the options' path. */
scree_status session_prepare(session *session, const session_def *def, display *display);
scree_status session_read_world(session *session, const import_options *options);

/* Closing completes the recording, which can fail. */
scree_status session_close(session *session);

/* Takes `opened`, and ends any recording. `name` is for messages. */
scree_status session_replace_world(session *session, world *opened, const char *name);

/* Does the same for a world that `options` made of the image at `path`. If that is the image being
 * recorded and nothing has been done to it yet, the recording goes on with the new reading. */
scree_status session_replace_image(session *session, world *opened, const char *path,
                                   const import_options *options);

/* Builds one of the built-in levels, and replaces the world with it. */
scree_status session_open_level(session *session, const built_in_level *level);

/* Destroys the retired world, if that can be done without waiting. */
void session_tidy(session *session);

/* Starts the recording, if one was asked for. Call it last, so that a failed start overwrites no
 * file. */
scree_status session_start_recording(session *session);

/* Changes the game, and records that. */
scree_status session_apply(session *session, const command *command);

/* Does the same for a player, who is shown a failure and plays on. */
void session_try(session *session, const command *command);

/* Makes the interface suit fingers, or the mouse and the keys. Each press does this too. */
void session_use_fingers(session *session, bool fingers);

void session_handle_input(session *session, const input_event *event);

/* Returns false once the player or a signal has asked to quit. */
bool session_is_running(const session *session);

static inline game *session_game(const session *session) {
    return session->open_world->game;
}

static inline scene *session_scene(const session *session) {
    return &session->open_world->scene;
}

/* Returns the built-in level that is open, or NULL if none is or the editor has changed it. */
static inline const built_in_level *session_level(const session *session) {
    return open_world_level(session->open_world);
}

static inline open_world *session_shown(const session *session) {
    return session->replay ? session->replay->world : session->open_world;
}

/* Whether the game waits, because it is paused or a panel is open. */
static inline bool session_holds_game(const session *session) {
    return session->pacer.paused || screens_hold_game(&session->screens);
}

/* Whether the world that is shown stands still. */
static inline bool session_is_frozen(const session *session) {
    return session->replay ? replay_is_still(session->replay) : session_holds_game(session);
}

#endif
