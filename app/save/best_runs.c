#include "app/save/best_runs.h"

#include "app/save/state_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define FOLDER "/ghosts"

/* The built-in level of the first release had another density, but only off the racing line. So a
 * best run on it still counts. */
#define BUILT_IN_GROUND UINT64_C(0x17c55f204b98d7c2)
#define FIRST_BUILT_IN_GROUND UINT64_C(0x1fcdab2ed14a1fb8)

bool best_runs_name_file(course_id course, const char *extension, char path[FILE_PATH_MAX]) {
    char folder[STATE_FOLDER_MAX];
    if (!state_folder_name(FOLDER, folder)) {
        return false;
    }
    char materials[17] = "";
    if (course.materials != 0) {
        snprintf(materials, sizeof materials, "%016" PRIx64, course.materials);
    }
    snprintf(path, FILE_PATH_MAX, "%s/%016" PRIx64 "%016" PRIx64 "%s%s", folder, course.flags,
             course.ground, materials, extension);
    return true;
}

scree_status best_runs_create_folder(void) {
    char folder[STATE_FOLDER_MAX];
    return state_folder_create(FOLDER, folder);
}

/* The first release did not store which materials a run was driven on. They are taken to be the
 * present ones, unless the world's own best run shows that this ground had others. */
static uint64_t assumed_materials(const game *game, course_id now) {
    const ghost *best = race_ghost(game);
    return best && best->course.ground == now.ground ? best->course.materials : now.materials;
}

/* Adds the assumed materials to such a record, so that they are assumed only once. A newer record
 * comes out as long as it was, and is left alone. So is one that cannot be written. */
static void update_old_record(const char *path, blob stored, const ghost *run) {
    blob text;
    if (!ghost_encode(run, &text).code) {
        if (text.size != stored.size) {
            (void)file_replace(path, text.data, text.size);
        }
        free(text.data);
    }
}

/* Offers the run that is stored for one course as a run on the present one, `now`. */
static scree_status read_record(game *game, course_id course, course_id now) {
    char path[FILE_PATH_MAX];
    if (!best_runs_name_file(course, ".json", path) || !file_exists(path)) {
        return status_ok();
    }
    blob text;
    ghost *run = NULL;
    TRY(file_read(path, GHOST_FILE_LIMIT, &text));
    const scree_status status =
        ghost_decode(text.data, text.size, assumed_materials(game, now), &run);
    if (!status.code) {
        update_old_record(path, text, run);
        run->course.ground = run->course.ground == course.ground ? now.ground : run->course.ground;
        race_offer_ghost(game, run);
    }
    ghost_release(run);
    free(text.data);
    return status_about(path, status);
}

static scree_status write_record(const ghost *run) {
    char path[FILE_PATH_MAX];
    blob text;
    TRY(best_runs_create_folder());
    TRY(ghost_encode(run, &text));
    best_runs_name_file(run->course, ".json", path);
    const scree_status status = file_replace(path, text.data, text.size);
    free(text.data);
    return status;
}

scree_status best_runs_update(best_runs *best_runs, game *game) {
    if (!game->terrain->layout.course.has_finish) {
        return status_ok();
    }
    const course_id now = race_course(game);
    const bool unwritten = game->race.is_best && !best_runs->written;
    best_runs->written = game->race.is_best;
    if (unwritten) {
        return status_about("The best time is not kept", write_record(game->world->best));
    }
    if (course_id_matches(now, best_runs->course)) {
        return status_ok();
    }
    best_runs->course = now;
    if (now.ground == BUILT_IN_GROUND) {
        TRY(read_record(game, (course_id){now.flags, FIRST_BUILT_IN_GROUND, 0}, now));
    }
    if (now.materials != 0) { /* The first release's file names have no materials either. */
        TRY(read_record(game, (course_id){now.flags, now.ground, 0}, now));
    }
    return read_record(game, now, now);
}
