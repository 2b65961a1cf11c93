#include "app/save/save_job.h"

#include "app/save/autosave_folder.h"

static void release_snapshots(save_job *job) {
    world_release(&job->as_it_is);
    world_release(&job->course);
}

static scree_status take_snapshots(save_job *job, const game *source) {
    job->clock = terrain_edit_clock(source->terrain);
    TRY(game_snapshot(source, &job->as_it_is));
    return game_play_has_changed_course(source) ? game_snapshot_course(source, &job->course)
                                                : status_ok();
}

static game_hashes hash_snapshots(const save_job *job) {
    const uint64_t as_it_is = terrain_full_hash(job->as_it_is.terrain);
    return (game_hashes){as_it_is,
                         job->course.terrain ? terrain_full_hash(job->course.terrain) : as_it_is};
}

scree_status save_job_hash(const game *source, game_hashes *hashes) {
    save_job job = {0};
    const scree_status status = take_snapshots(&job, source);
    if (!status.code) {
        *hashes = hash_snapshots(&job);
    }
    release_snapshots(&job);
    return status;
}

static scree_status write_second_file(const save_job *job) {
    char path[FILE_PATH_MAX];
    autosave_folder_name_course(job->request.path, path);
    if (job->course.terrain) {
        return world_save(&job->course, path);
    }
    file_remove(path);
    return status_ok();
}

static scree_status write_snapshots(void *context) {
    save_job *job = context;
    const save_request *request = &job->request;
    job->hashes = hash_snapshots(job);
    const uint64_t found = request->checks_fingerprint ? file_fingerprint(request->path) : 0;
    job->met_other_file = found != 0 && found != request->fingerprint;
    if (job->met_other_file) {
        return status_fail(SCREE_IO_ERROR, "%s: another program has changed it", request->path);
    }
    if (request->part == SAVE_BOTH) {
        TRY(write_second_file(job));
    }
    const bool course_alone = request->part == SAVE_COURSE_AS_MADE && job->course.terrain;
    job->written_hash = course_alone ? job->hashes.course : job->hashes.as_it_is;
    TRY(world_save(course_alone ? &job->course : &job->as_it_is, request->path));
    job->fingerprint = request->checks_fingerprint ? file_fingerprint(request->path) : 0;
    return status_ok();
}

scree_status save_job_start(save_job *job, const game *source, const save_request *request) {
    job->request = *request;
    job->met_other_file = false;
    scree_status status = take_snapshots(job, source);
    if (!status.code) {
        status = worker_start(&job->worker, write_snapshots, job);
    }
    if (status.code) {
        release_snapshots(job);
    }
    return status_about(request->path, status);
}

bool save_job_finish(save_job *job, bool wait) {
    const bool finished = worker_finish(&job->worker, wait);
    if (finished) {
        release_snapshots(job);
    }
    return finished;
}
