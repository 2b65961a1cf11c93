#include "app/session/theme_switch.h"

#include "data/built_in.h"

#include <stdio.h>
#include <string.h>

/* A world may name only a built-in theme, and never a folder. Returns NULL if it names none. */
static const char *theme_of_world(const session *session) {
    for (int i = 0; session->open_world && built_in_theme_name(i); i++) {
        if (strcmp(built_in_theme_name(i), session_game(session)->terrain->layout.rules.theme) ==
            0) {
            return built_in_theme_name(i);
        }
    }
    return NULL;
}

static const char *wanted_theme(const session *session) {
    const char *own = theme_of_world(session);
    return session->def.theme     ? session->def.theme
           : own                  ? own
           : session->usual_theme ? session->usual_theme
                                  : THEME_DEFAULT;
}

void theme_switch_ask(session *session) {
    const char *wanted = wanted_theme(session);
    if (strcmp(wanted, session->asked_theme) != 0) {
        theme_job_release(&session->theme_job);
        snprintf(session->asked_theme, sizeof session->asked_theme, "%s", wanted);
        if (strcmp(wanted, session->shown_theme) != 0) {
            theme_job_start(&session->theme_job, session->asked_theme);
        }
    }
}

static scree_status take(session *session, const theme *fresh, const char *name) {
    theme_release(&session->theme);
    session->theme = *fresh;
    snprintf(session->shown_theme, sizeof session->shown_theme, "%s", name);
    if (!session->painter) {
        return status_ok();
    }
    minimap_release(&session->open_world->minimap);
    return painter_follow_theme(session->painter);
}

scree_status theme_switch_update(session *session, bool wait) {
    theme_switch_ask(session);
    const bool has_theme = *session->shown_theme;
    theme fresh;
    scree_status status;
    if (theme_job_finish(&session->theme_job, wait || !has_theme, &fresh, &status)) {
        if (!status.code) {
            return take(session, &fresh, session->asked_theme);
        }
        notice_report(&session->notice, status_about("the theme could not be loaded", status));
    }
    if (has_theme) {
        return status_ok();
    }
    TRY(theme_load(THEME_DEFAULT, &fresh));
    return take(session, &fresh, THEME_DEFAULT);
}
