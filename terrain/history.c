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

typedef struct step {
    ARRAY(change) changes;
    layout *other_layout; /* NULL if the step left the layout alone. */
    size_t bytes;
} step;

struct history {
    scree_terrain *terrain;
    size_t budget_bytes, bytes;
    ARRAY(step) steps;
    int done; /* The steps before this index are done, and the rest have been undone. */
    /* How many of the oldest steps were dropped to keep the budget. */
    int dropped;
    step open;
    step *recording; /* Where changes go: the open step, or the step being amended. */
    /* A slot with a later stamp than this has been recorded in that step already. */
    uint64_t opened_at;
};

static void free_step(step *dropped) {
    for (int i = 0; i < dropped->changes.count; i++) {
        grid_slot_release(dropped->changes.items[i].other);
        grid_destroy(dropped->changes.items[i].target);
    }
    if (dropped->other_layout) {
        layout_release(dropped->other_layout);
        free(dropped->other_layout);
    }
    free(dropped->changes.items);
}

static void drop_steps(history *history, int first, int count) {
    assert(first >= 0 && count >= 0 && first + count <= history->steps.count);
    step *dropped = history->steps.items + first;
    for (int i = 0; i < count; i++) {
        assert(history->bytes >= dropped[i].bytes);
        history->bytes -= dropped[i].bytes;
        free_step(&dropped[i]);
    }
    history->steps.count -= count;
    memmove(dropped, dropped + count, (size_t)(history->steps.count - first) * sizeof *dropped);
}

/* Drops steps until they fit the budget. The oldest go first, but not the last one done. Then the
 * undone steps go, starting with the last that redo would reach. */
static void keep_budget(history *history) {
    while (history->bytes > history->budget_bytes && history->steps.count > 1) {
        if (history->done > 1) {
            drop_steps(history, 0, 1);
            history->dropped++;
            history->done--;
        } else {
            drop_steps(history, history->steps.count - 1, 1);
        }
    }
}

static bool remember(void *context, grid *changing, int slot_index) {
    history *history = context;
    const grid_slot slot = changing->slots[slot_index];
    if (slot.stamp > history->opened_at) {
        return true;
    }
    /* The step's place is reserved now, so that committing cannot fail. */
    if ((history->recording == &history->open &&
         !ARRAY_RESERVE(history->steps, history->done + 1)) ||
        !ARRAY_PUSH(history->recording->changes, (change){changing, slot_index, slot})) {
        return false;
    }
    grid_slot_retain(slot);
    changing->references++;
    return true;
}

static bool remember_layout(void *context) {
    history *history = context;
    step *open = &history->open;
    if (!open->other_layout && ARRAY_RESERVE(history->steps, history->done + 1) &&
        (open->other_layout = malloc(sizeof(layout)))) {
        *open->other_layout = layout_retain(&history->terrain->layout);
    }
    return open->other_layout != NULL;
}

history *history_create(scree_terrain *terrain, size_t budget_bytes) {
    history *made = malloc(sizeof *made);
    if (made) {
        *made = (history){
            .terrain = terrain, .budget_bytes = budget_bytes, .opened_at = terrain->clock};
        made->recording = &made->open;
        terrain->before_change = remember;
        terrain->before_layout_change = remember_layout;
        terrain->listener = made;
    }
    return made;
}

void history_destroy(history *history) {
    if (!history) {
        return;
    }
    history->terrain->before_change = NULL;
    history->terrain->before_layout_change = NULL;
    for (int i = 0; i < history->steps.count; i++) {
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

/* The most bytes that a step keeps alive, whether it is done or undone. */
static size_t weigh(const step *weighed, const layout *present) {
    size_t bytes = sizeof *weighed + (size_t)weighed->changes.capacity * sizeof(change);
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

static bool is_empty(const step *checked) {
    return checked->changes.count == 0 && !checked->other_layout;
}

bool history_commit(history *history) {
    history->opened_at = history->terrain->clock;
    if (is_empty(&history->open)) {
        return false;
    }
    drop_steps(history, history->done, history->steps.count - history->done);
    history->open.bytes = weigh(&history->open, &history->terrain->layout);
    history->bytes += history->open.bytes;
    assert(history->steps.count < history->steps.capacity);
    history->steps.items[history->steps.count++] = history->open;
    history->open = (step){0};
    history->done = history->steps.count;
    keep_budget(history);
    return true;
}

static void swap_step(history *history, step *taken) {
    const uint64_t stamp = ++history->terrain->clock;
    for (int i = 0; i < taken->changes.count; i++) {
        change *one = &taken->changes.items[i];
        grid_swap_slot(one->target, one->slot_index, &one->other, stamp);
    }
    if (taken->other_layout) {
        const layout present = history->terrain->layout;
        history->terrain->layout = *taken->other_layout;
        history->terrain->layout_stamp = stamp;
        *taken->other_layout = present;
    }
    history->opened_at = stamp;
}

bool history_undo(history *history) {
    history_commit(history);
    if (history->done == 0) {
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

/* Redoes a step, and then makes the edit and records it as part of that step. */
static scree_status redo_with(history *history, step *amended, history_edit *edit, void *context) {
    swap_step(history, amended);
    history->opened_at--;
    history->recording = amended;
    const scree_status status = edit(context, history->terrain);
    history->recording = &history->open;
    if (amended != &history->open) {
        history->bytes -= amended->bytes;
        amended->bytes = weigh(amended, &history->terrain->layout);
        history->bytes += amended->bytes;
        history->opened_at = history->terrain->clock;
    }
    return status;
}

scree_status history_amend(history *history, int depth, history_edit *edit, void *context) {
    assert(depth >= 0);
    assert(history->recording == &history->open);
    if (depth > history_depth(history)) {
        return edit(context, history->terrain);
    }
    const int first = max_int(depth - history->dropped - 1, 0);
    const bool open = !is_empty(&history->open);
    /* The undone steps need the edit too, unless committing the open step is about to drop them. */
    const int end = open ? history->done : history->steps.count;
    step *steps = history->steps.items;
    swap_step(history, &history->open);
    for (int i = history->done - 1; i >= first; i--) {
        swap_step(history, &steps[i]);
    }
    scree_status status = status_ok();
    if (depth <= history->dropped) {
        /* The step that the edit belongs to was dropped, so the edit is not recorded anywhere. */
        history->terrain->before_change = NULL;
        status = edit(context, history->terrain);
        history->terrain->before_change = remember;
        history->opened_at = history->terrain->clock;
    }
    for (int i = first; i < end + open; i++) {
        const scree_status redone =
            redo_with(history, i < end ? &steps[i] : &history->open, edit, context);
        status = status.code ? status : redone;
    }
    for (int i = end - 1; i >= history->done; i--) {
        swap_step(history, &steps[i]);
    }
    keep_budget(history);
    return status;
}

int history_depth(const history *history) {
    assert(history->done >= 0 && history->done <= history->steps.count);
    return history->dropped + history->done;
}

size_t history_memory_bytes(const history *history) {
    return history->bytes;
}
