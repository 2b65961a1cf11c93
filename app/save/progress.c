#include "app/save/progress.h"

#include "app/save/state_folder.h"
#include "terrain/io/document.h"

#include <math.h>
#include <stdlib.h>

#define LONGEST_SECONDS 1e9
enum { FILE_LIMIT = 1 << 20 };

static bool name_file(const char *extension, char path[FILE_PATH_MAX]) {
    char folder[STATE_FOLDER_MAX];
    if (!state_folder_name("", folder)) {
        return false;
    }
    snprintf(path, FILE_PATH_MAX, "%s/progress%s", folder, extension);
    return true;
}

level_progress progress_of(const progress *kept, const char *level_name) {
    const json_t *level = json_object_get(kept->levels, level_name);
    return (level_progress){level != NULL, json_number_value(json_object_get(level, "seconds")),
                            (medal)json_integer_value(json_object_get(level, "medal"))};
}

static scree_status keep_better(progress *kept, const char *name, double seconds, medal medal) {
    const level_progress old = progress_of(kept, name);
    kept->levels = kept->levels ? kept->levels : json_object();
    json_t *level =
        json_pack("{sfsi}", "seconds", old.finished ? fmin(old.seconds, seconds) : seconds, "medal",
                  max_int((int)old.medal, (int)medal));
    return json_object_set_new(kept->levels, name, level) == 0 ? status_ok() : status_no_memory();
}

/* With NULL for `kept` it only checks the text. */
static scree_status merge_text(progress *kept, blob text) {
    document json;
    const doc_node levels = doc_key(doc_open(&json, text.data, text.size), "levels");
    if (!json_is_object(levels.value)) {
        doc_fault(levels, status_fail(SCREE_BAD_DATA, "must be an object"));
    }
    for (void *at = json_object_iter(levels.value); at && !doc_failed(&levels);
         at = json_object_iter_next(levels.value, at)) {
        const char *name = json_object_iter_key(at);
        const doc_node level = doc_key(levels, name);
        const double seconds = doc_number(doc_key(level, "seconds"), 0, LONGEST_SECONDS);
        const medal won = (medal)doc_integer(doc_key(level, "medal"), 0, MEDAL_GOLD);
        doc_fault(level, kept ? keep_better(kept, name, seconds, won) : status_ok());
    }
    return doc_close(&json);
}

static scree_status set_aside(const char *path, scree_status fault) {
    char stem[FILE_PATH_MAX], aside[FILE_PATH_MAX];
    name_file("-damaged", stem);
    file_choose_free_name(stem, ".json", aside);
    return file_rename(path, aside)
               ? status_fail(fault.code, "%s is damaged (%s), so it is set aside as %s", path,
                             fault.message, file_name_of(aside))
               : status_about(path, fault);
}

scree_status progress_read(progress *kept) {
    char path[FILE_PATH_MAX];
    if (!name_file(".json", path) || !file_exists(path)) {
        return status_ok();
    }
    blob text = {0};
    scree_status status = file_read(path, FILE_LIMIT, &text);
    status = status.code ? status : merge_text(NULL, text);
    status = status.code ? status : merge_text(kept, text);
    free(text.data);
    if (status.code == SCREE_TOO_LARGE) {
        status = status_fail(SCREE_BAD_DATA, "it is too large");
    }
    return status.code == SCREE_BAD_DATA ? set_aside(path, status) : status;
}

void progress_release(progress *kept) {
    json_decref(kept->levels);
    *kept = (progress){0};
}

static scree_status write_file(const progress *kept) {
    char folder[STATE_FOLDER_MAX], path[FILE_PATH_MAX];
    TRY(state_folder_create("", folder));
    name_file(".json", path);
    json_t *root = json_pack("{sO}", "levels", kept->levels);
    blob text = {0};
    scree_status status = doc_write(root, JSON_INDENT(1) | JSON_SORT_KEYS, &text);
    status = status.code ? status : file_replace(path, text.data, text.size);
    json_decref(root);
    free(text.data);
    return status;
}

scree_status progress_note_finish(progress *kept, const char *level_name, double seconds,
                                  medal medal) {
    TRY(keep_better(kept, level_name, seconds, medal));
    /* A file that cannot be read now may hold other finishes, so it is not replaced. */
    const scree_status read = progress_read(kept);
    if (!read.code || read.code == SCREE_BAD_DATA) {
        TRY(status_about("Your progress is not kept", write_file(kept)));
    }
    return read;
}
