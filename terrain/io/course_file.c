#include "terrain/io/course_file.h"

#include <stdio.h>
#include <stdlib.h>

#define GHOST_PART "ghost.json"

static scree_status read_ghost(archive *zip, const char *name, world *out) {
    blob text;
    TRY(archive_read(zip, name, GHOST_FILE_LIMIT, &text));
    const scree_status status = ghost_decode(
        text.data, text.size, layout_materials_hash(&out->terrain->layout), &out->best);
    free(text.data);
    return status_about(name, status);
}

void course_file_read(doc_node root, world *out) {
    const box frame = terrain_bounds(out->terrain);
    layout *laid = &out->terrain->layout;
    const doc_node spawn = doc_key(root, "spawn");
    laid->has_spawn = doc_present(spawn);
    if (laid->has_spawn) {
        const doc_node angle = doc_key(spawn, "angle");
        laid->spawn.position = doc_point(spawn, frame);
        laid->spawn.angle = doc_present(angle) ? radians(doc_number(angle, -360, 360)) : 0;
    }
    const doc_node checkpoints = doc_key(root, "checkpoints");
    laid->course.checkpoint_count =
        doc_present(checkpoints) ? doc_length(checkpoints, 0, COURSE_MOST_CHECKPOINTS) : 0;
    for (int i = 0; i < laid->course.checkpoint_count; i++) {
        laid->course.checkpoints[i] = doc_point(doc_item(checkpoints, i), frame);
    }
    const doc_node finish = doc_key(root, "finish");
    laid->course.has_finish = doc_present(finish);
    if (laid->course.has_finish) {
        laid->course.finish = doc_point(finish, frame);
    }
    const doc_node floor = doc_key(root, "open_floor");
    laid->open_floor = doc_present(floor) && doc_boolean(floor);
}

void course_file_read_ghost(archive *zip, doc_node root, world *out) {
    const doc_node best = doc_key(root, "ghost");
    if (zip && doc_present(best) && !doc_failed(&best)) {
        doc_fault(best, read_ghost(zip, doc_string(best), out));
    }
}

static json_t *describe_point(vec point) {
    return json_pack("{sf sf}", "x", point.x, "y", point.y);
}

/* Converting to degrees and back can change an angle's last digit, so the neighbouring numbers are
 * tried for one that comes back exactly. */
static double degrees_to_store(double angle) {
    const double plain = degrees(fabs(angle) <= radians(360) ? angle : wrap_angle(angle));
    const double below = nextafter(plain, -360), above = nextafter(plain, 360);
    return radians(plain) == angle   ? plain
           : radians(below) == angle ? below
           : radians(above) == angle ? above
                                     : plain;
}

double course_file_nearest_angle(double angle) {
    return radians(degrees_to_store(angle));
}

static json_t *describe_spawn(const layout *source) {
    const pose *spawn = &source->spawn;
    return source->has_spawn ? json_pack("{sf sf sf}", "x", spawn->position.x, "y",
                                         spawn->position.y, "angle", degrees_to_store(spawn->angle))
                             : json_null();
}

scree_status course_file_write(const world *source, json_t *root, archive_part *parts, int *count) {
    const layout *laid = &source->terrain->layout;
    if (source->best) {
        archive_part *part = &parts[(*count)++];
        snprintf(part->name, sizeof part->name, GHOST_PART);
        TRY(ghost_encode(source->best, &part->contents));
    }
    json_t *checkpoints = json_array();
    int failed = 0;
    for (int i = 0; i < laid->course.checkpoint_count; i++) {
        failed |= json_array_append_new(checkpoints, describe_point(laid->course.checkpoints[i]));
    }
    failed |= json_object_update_new(
        root, json_pack("{so so so sb ss?}", "spawn", describe_spawn(laid), "checkpoints",
                        checkpoints, "finish",
                        laid->course.has_finish ? describe_point(laid->course.finish) : json_null(),
                        "open_floor", laid->open_floor, "ghost", source->best ? GHOST_PART : NULL));
    return failed ? status_no_memory() : status_ok();
}
