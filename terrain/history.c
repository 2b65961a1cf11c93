#include "terrain/history.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct change {
    grid *target;
    int slot_index;
    grid_slot other; /* What the slot held before the step, or after it if the step is undone. */
} change;

/* What one step did to one terrain. */
typedef struct part {
    ARRAY(change) changes;
    layout *other_layout; /* NULL if the step left the layout alone. */
    rect reach;           /* The texels of the terrain that the changed chunks cover. */
} part;

typedef struct step {
    part parts[HISTORY_MOST_TERRAINS];
    size_t bytes;
} step;

/* One of the terrains that a history records. */
typedef struct track {
    history *history;
    scree_terrain *terrain;
    part *recording; /* Where changes go: into the open step, or the step being amended. */
    /* A slot with a later stamp than this has been recorded in that step already. */
    uint64_t opened_at;
    /* A slot with a later stamp than this has flowed since the last step, undo or redo. */
    uint64_t settled_at;
} track;

struct history {
    track tracks[HISTORY_MOST_TERRAINS];
    int track_count;
    size_t budget_bytes, bytes;
    /* The steps before `oldest` were dropped to keep the budget. Those from there up to `done` are
     * done, and the rest have been undone. */
    ARRAY(step) steps;
    int oldest, done;
    int forgotten; /* How many dropped steps no longer have a place in the array. */
    size_t steps_moved;
    step open;
};

static void free_step(step *dropped) {
    for (part *each = dropped->parts; each < dropped->parts + HISTORY_MOST_TERRAINS; each++) {
        for (int i = 0; i < each->changes.count; i++) {
            grid_slot_release(each->changes.items[i].other);
            grid_destroy(each->changes.items[i].target);
        }
        if (each->other_layout) {
            layout_release(each->other_layout);
            free(each->other_layout);
        }
        free(each->changes.items);
    }
}

static void drop_step(history *history, int index) {
    step *dropped = &history->steps.items[index];
    assert(history->bytes >= dropped->bytes);
    history->bytes -= dropped->bytes;
    free_step(dropped);
}

/* Drops steps until they fit the budget. The oldest go first, but not the last one done. Then the
 * undone steps go, starting with the last that redo would reach. */
static void keep_budget(history *history) {
    while (history->bytes > history->budget_bytes && history->steps.count - history->oldest > 1) {
        const bool has_older = history->done - history->oldest > 1;
        drop_step(history, has_older ? history->oldest++ : --history->steps.count);
    }
    /* The gap is closed only once it is most of the array, so that a drop moves one step on
     * average, however many are kept. */
    const int gap = history->oldest;
    if (gap > history->steps.count - gap) {
        history->steps.count -= gap;
        memmove(history->steps.items, history->steps.items + gap,
                (size_t)history->steps.count * sizeof(step));
        history->steps_moved += (size_t)history->steps.count;
        history->forgotten += gap;
        history->done -= gap;
        history->oldest = 0;
    }
}

/* How many texels of a channel or a mask lie along one texel of the terrain. */
static int detail_of(const scree_terrain *terrain, const grid *target) {
    return target->width / terrain->density->width;
}

static rect slot_area(const grid *target, int slot_index) {
    return rect_of_block(slot_index % target->columns, slot_index / target->columns, GRID_CHUNK);
}

/* The open step's place is reserved as soon as it holds something, so committing cannot fail. */
static bool reserve_place(const track *track) {
    history *history = track->history;
    return track->recording != &history->open.parts[track - history->tracks] ||
           ARRAY_RESERVE(history->steps, history->done + 1);
}

static bool part_is_empty(const part *checked) {
    return checked->changes.count == 0 && !checked->other_layout;
}

static bool is_empty(const step *checked) {
    for (int i = 0; i < HISTORY_MOST_TERRAINS; i++) {
        if (!part_is_empty(&checked->parts[i])) {
            return false;
        }
    }
    return true;
}

static bool add_change(const track *track, part *to, grid *changing, int slot_index) {
    const grid_slot slot = changing->slots[slot_index];
    if (!ARRAY_PUSH(to->changes, (change){changing, slot_index, slot})) {
        return false;
    }
    grid_slot_retain(slot);
    changing->references++;
    to->reach = rect_union(to->reach, rect_blocks(slot_area(changing, slot_index),
                                                  detail_of(track->terrain, changing)));
    return true;
}

/* Adds a slot to a step that has been closed, unless it is there already. */
static bool add_flow(const track *track, step *closed, grid *changing, int slot_index) {
    part *to = &closed->parts[track - track->history->tracks];
    for (int i = 0; i < to->changes.count; i++) {
        if (to->changes.items[i].slot_index == slot_index &&
            to->changes.items[i].target == changing) {
            return true;
        }
    }
    closed->bytes += sizeof(change) + sizeof(grid_chunk);
    track->history->bytes += sizeof(change) + sizeof(grid_chunk);
    return add_change(track, to, changing, slot_index);
}

static bool remember_flow(const track *track, grid *changing, int slot_index) {
    history *history = track->history;
    step *steps = history->steps.items;
    return changing->slots[slot_index].stamp > track->settled_at ||
           ((history->done == history->oldest ||
             add_flow(track, &steps[history->done - 1], changing, slot_index)) &&
            (history->done == history->steps.count ||
             add_flow(track, &steps[history->done], changing, slot_index)));
}

static bool remember(void *context, grid *changing, int slot_index) {
    track *track = context;
    const step *open = &track->history->open;
    if (track->terrain->is_flowing && is_empty(open)) {
        return remember_flow(track, changing, slot_index);
    }
    /* Flow may have stamped slots since the step was opened. */
    if (track->recording == &open->parts[track - track->history->tracks] &&
        track->recording->changes.count == 0) {
        track->opened_at = track->terrain->clock;
    }
    return changing->slots[slot_index].stamp > track->opened_at ||
           (reserve_place(track) && add_change(track, track->recording, changing, slot_index));
}

static bool remember_layout(void *context) {
    const track *track = context;
    part *recording = track->recording;
    if (!recording->other_layout && reserve_place(track) &&
        (recording->other_layout = malloc(sizeof(layout)))) {
        *recording->other_layout = layout_retain(&track->terrain->layout);
    }
    return recording->other_layout != NULL;
}

void history_add_terrain(history *history, scree_terrain *terrain) {
    assert(history->track_count < HISTORY_MOST_TERRAINS);
    const int index = history->track_count++;
    history->tracks[index] =
        (track){history, terrain, &history->open.parts[index], terrain->clock, terrain->clock};
    terrain->before_change = remember;
    terrain->before_layout_change = remember_layout;
    terrain->listener = &history->tracks[index];
}

history *history_create(scree_terrain *terrain, size_t budget_bytes) {
    history *made = malloc(sizeof *made);
    if (made) {
        *made = (history){.budget_bytes = budget_bytes};
        history_add_terrain(made, terrain);
    }
    return made;
}

void history_destroy(history *history) {
    if (!history) {
        return;
    }
    for (int i = 0; i < history->track_count; i++) {
        history->tracks[i].terrain->before_change = NULL;
        history->tracks[i].terrain->before_layout_change = NULL;
    }
    for (int i = history->oldest; i < history->steps.count; i++) {
        free_step(&history->steps.items[i]);
    }
    free_step(&history->open);
    free(history->steps.items);
    free(history);
}

/* The bytes of the masks and art that the layout `only` has and `other` does not. */
static size_t weigh_difference(const layout *only, const layout *other) {
    size_t bytes = 0;
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < only->stacks[kind].count; i++) {
            const layer *each = &only->stacks[kind].items[i];
            bool same_mask = false;
            bool same_art = false;
            for (int j = 0; j < other->stacks[kind].count; j++) {
                same_mask |= other->stacks[kind].items[j].mask == each->mask;
                same_art |=
                    memcmp(other->stacks[kind].items[j].art, each->art, sizeof each->art) == 0;
            }
            bytes += same_mask ? 0 : grid_memory_bytes(each->mask);
            for (int map = 0; map < ART_MAPS && !same_art; map++) {
                bytes += each->art[map] ? each->art[map]->size : 0;
            }
        }
    }
    return bytes;
}

/* The most bytes that a part keeps alive, whether it is done or undone. */
static size_t weigh(const part *weighed, const layout *present) {
    size_t bytes = (size_t)weighed->changes.capacity * sizeof(change);
    if (weighed->other_layout) {
        bytes += sizeof(layout) + weigh_difference(weighed->other_layout, present) +
                 weigh_difference(present, weighed->other_layout);
    }
    for (int i = 0; i < weighed->changes.count; i++) {
        const change *one = &weighed->changes.items[i];
        if (one->other.chunk || one->target->slots[one->slot_index].chunk) {
            bytes += sizeof(grid_chunk);
        }
    }
    return bytes;
}

bool history_commit(history *history) {
    size_t bytes = sizeof(step);
    for (int i = 0; i < history->track_count; i++) {
        track *track = &history->tracks[i];
        track->opened_at = track->settled_at = track->terrain->clock;
        bytes += weigh(&history->open.parts[i], &track->terrain->layout);
    }
    if (is_empty(&history->open)) {
        return false;
    }
    while (history->steps.count > history->done) {
        drop_step(history, --history->steps.count);
    }
    history->open.bytes = bytes;
    history->bytes += bytes;
    assert(history->steps.count < history->steps.capacity);
    history->steps.items[history->steps.count++] = history->open;
    history->open = (step){0};
    history->done = history->steps.count;
    keep_budget(history);
    return true;
}

/* The texels of a change's chunk that lie in `area`, which is in texels of the terrain. */
static rect overlap(const scree_terrain *terrain, const change *one, rect area) {
    return rect_intersect(slot_area(one->target, one->slot_index),
                          rect_scale(area, detail_of(terrain, one->target)));
}

/* Swaps the part's layout, and those of its chunks that reach into `area`. */
static void swap_part(track *track, part *taken, rect area) {
    scree_terrain *terrain = track->terrain;
    const uint64_t stamp = ++terrain->clock;
    for (int i = 0; i < taken->changes.count; i++) {
        change *one = &taken->changes.items[i];
        if (!rect_empty(overlap(terrain, one, area))) {
            grid_swap_slot(one->target, one->slot_index, &one->other, stamp);
        }
    }
    if (taken->other_layout) {
        const layout present = terrain->layout;
        terrain->layout = *taken->other_layout;
        terrain->layout_stamp = stamp;
        *taken->other_layout = present;
    }
    track->opened_at = track->settled_at = stamp;
}

static void swap_step(history *history, step *taken) {
    for (int i = 0; i < history->track_count; i++) {
        swap_part(&history->tracks[i], &taken->parts[i], taken->parts[i].reach);
    }
}

bool history_undo(history *history) {
    history_commit(history);
    if (history->done == history->oldest) {
        return false;
    }
    swap_step(history, &history->steps.items[--history->done]);
    return true;
}

bool history_redo(history *history) {
    history_commit(history);
    if (history->done == history->steps.count) {
        return false;
    }
    swap_step(history, &history->steps.items[history->done++]);
    return true;
}

/* A step that has to do with the area that is being amended. */
typedef struct visit {
    step *step;
    bool needs_edit; /* It changed the area itself, and not only other texels of its chunks. */
} visit;

/* An amendment takes one area of one terrain back in time, and brings it forward with the edit. */
typedef struct amendment {
    track *track;
    int part_index;
    history_edit *edit;
    void *context;
    rect area;           /* The texels that the edit writes. */
    ARRAY(visit) visits; /* The oldest comes first. */
    int done;            /* The visits before this index are to steps that are done. */
} amendment;

static part *part_of(const amendment *job, step *whole) {
    return &whole->parts[job->part_index];
}

/* The open step is swapped whole, because its stamps are what says which slots it has recorded. */
static void swap_visit(amendment *job, const visit *visited) {
    part *taken = part_of(job, visited->step);
    const bool is_open = visited->step == &job->track->history->open;
    swap_part(job->track, taken, is_open ? taken->reach : job->area);
}

/* Whether the two sides of a step differ within the area. One of them must be in the terrain. */
static bool changes_area(const amendment *job, const part *checked) {
    const scree_terrain *terrain = job->track->terrain;
    bool differs =
        checked->other_layout && !layout_shares_masks(checked->other_layout, &terrain->layout);
    for (int i = 0; !differs && i < checked->changes.count; i++) {
        const change *one = &checked->changes.items[i];
        differs = !grid_slots_match(one->other, one->target->slots[one->slot_index],
                                    overlap(terrain, one, job->area));
    }
    return differs;
}

/* Lists the steps from `first` on that reach the area. `first` and the open step are always listed.
 * The undone steps are left out if committing the open step is about to drop them. */
static bool list_visits(amendment *job, int first) {
    history *history = job->track->history;
    const bool open = !is_empty(&history->open);
    for (int i = first; i < (open ? history->done : history->steps.count); i++) {
        step *each = &history->steps.items[i];
        const part *own = part_of(job, each);
        if (i == first || own->other_layout || !rect_empty(rect_intersect(own->reach, job->area))) {
            if (!ARRAY_PUSH(job->visits, (visit){.step = each})) {
                return false;
            }
            job->done += i < history->done;
        }
    }
    job->done += open;
    return !open || ARRAY_PUSH(job->visits, (visit){.step = &history->open});
}

/* Takes the area back to before the first visit, and notes on the way which steps changed it. */
static void rewind_area(amendment *job) {
    for (int i = job->done; i < job->visits.count; i++) {
        swap_visit(job, &job->visits.items[i]);
    }
    for (int i = job->visits.count - 1; i >= 0; i--) {
        visit *each = &job->visits.items[i];
        each->needs_edit = changes_area(job, part_of(job, each->step));
        swap_visit(job, each);
    }
}

/* Gives the chunks of a step that has just been redone the area as it was before that step. */
static scree_status carry_area(const amendment *job, const part *redone) {
    scree_terrain *terrain = job->track->terrain;
    for (int i = 0; i < redone->changes.count; i++) {
        const change *one = &redone->changes.items[i];
        const rect area = overlap(terrain, one, job->area);
        if (!rect_empty(area)) {
            uint8_t texels[GRID_CHUNK * GRID_CHUNK];
            grid_slot_read(one->other, area, texels);
            TRY(terrain_write(terrain, one->target, area, texels, GRID_CHUNK));
        }
    }
    return status_ok();
}

/* Redoes a step, with the edit's result recorded as part of it. */
static scree_status redo_with_edit(amendment *job, const visit *visited) {
    track *track = job->track;
    history *history = track->history;
    part *amended = part_of(job, visited->step);
    swap_visit(job, visited);
    track->opened_at--;
    track->recording = amended;
    const size_t weight = weigh(amended, &track->terrain->layout);
    const scree_status status =
        visited->needs_edit ? job->edit(job->context, track->terrain) : carry_area(job, amended);
    track->recording = part_of(job, &history->open);
    if (visited->step != &history->open) {
        const size_t new_weight = weigh(amended, &track->terrain->layout);
        const size_t growth = new_weight > weight ? new_weight - weight : 0;
        visited->step->bytes += growth;
        history->bytes += growth;
        track->opened_at = track->terrain->clock;
    }
    return status;
}

/* `is_dropped` says that the step which the edit belongs to is gone, so that no undo removes it. */
static scree_status replay_area(amendment *job, bool is_dropped) {
    track *track = job->track;
    scree_status status = status_ok();
    if (is_dropped) {
        track->terrain->before_change = NULL;
        status = job->edit(job->context, track->terrain);
        track->terrain->before_change = remember;
        track->opened_at = track->terrain->clock;
    }
    for (int i = 0; i < job->visits.count; i++) {
        job->visits.items[i].needs_edit |= i == 0 && !is_dropped;
        const scree_status redone = redo_with_edit(job, &job->visits.items[i]);
        status = status.code ? status : redone;
    }
    for (int i = job->visits.count - 1; i >= job->done; i--) {
        swap_visit(job, &job->visits.items[i]);
    }
    return status;
}

scree_status history_amend_terrain(history *history, scree_terrain *terrain, int depth,
                                   history_edit *edit, void *context) {
    assert(depth >= 0);
    if (depth > history_depth(history)) {
        return edit(context, terrain);
    }
    track *track = terrain->listener;
    assert(track->history == history);
    amendment job = {track, (int)(track - history->tracks), edit, context, .done = 0};
    terrain->rehearsed = &job.area;
    scree_status status = edit(context, terrain);
    terrain->rehearsed = NULL;
    const int own = depth - history->forgotten - 1;
    if (!status.code && !list_visits(&job, max_int(own, history->oldest))) {
        status = status_no_memory();
    }
    if (!status.code) {
        rewind_area(&job);
        status = replay_area(&job, own < history->oldest);
        track->settled_at = terrain->clock;
        keep_budget(history);
    }
    free(job.visits.items);
    return status;
}

scree_status history_amend(history *history, int depth, history_edit *edit, void *context) {
    return history_amend_terrain(history, history->tracks[0].terrain, depth, edit, context);
}

int history_depth(const history *history) {
    assert(history->done >= history->oldest && history->done <= history->steps.count);
    return history->forgotten + history->done;
}

size_t history_memory_bytes(const history *history) {
    return history->bytes;
}

size_t history_steps_moved(const history *history) {
    return history->steps_moved;
}
