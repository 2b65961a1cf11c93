#include "terrain/history.h"

#include "terrain/array.h"

#include <stdlib.h>
#include <string.h>

typedef struct change {
    grid *target;
    int slot_index;
    grid_slot other; /* The contents on the other side of the step. */
} change;

typedef struct step {
    ARRAY(change) changes;
    size_t bytes;
} step;

struct history {
    scree_terrain *terrain;
    size_t budget_bytes, bytes;
    ARRAY(step) steps;
    int done; /* Steps from here on have been undone. */
    step open;
    uint64_t opened_at; /* A slot stamped later than this is in the open step already. */
};

static void free_step(step *dropped) {
    for (int i = 0; i < dropped->changes.count; i++) {
        grid_slot_release(dropped->changes.items[i].other);
    }
    free(dropped->changes.items);
}

static void drop_steps(history *history, int first, int count) {
    step *dropped = history->steps.items + first;
    for (int i = 0; i < count; i++) {
        history->bytes -= dropped[i].bytes;
        free_step(&dropped[i]);
    }
    history->steps.count -= count;
    memmove(dropped, dropped + count, (size_t)(history->steps.count - first) * sizeof *dropped);
}

static bool remember(void *context, grid *changing, int slot_index) {
    history *history = context;
    const grid_slot slot = changing->slots[slot_index];
    if (slot.stamp > history->opened_at) {
        return true;
    }
    /* The step's place is reserved now, so that committing cannot fail. */
    if (!ARRAY_RESERVE(history->steps, history->done + 1) ||
        !ARRAY_PUSH(history->open.changes, (change){changing, slot_index, slot})) {
        return false;
    }
    grid_slot_retain(slot);
    return true;
}

history *history_create(scree_terrain *terrain, size_t budget_bytes) {
    history *made = malloc(sizeof *made);
    if (made) {
        *made = (history){
            .terrain = terrain, .budget_bytes = budget_bytes, .opened_at = terrain->clock};
        terrain->before_change = remember;
        terrain->listener = made;
    }
    return made;
}

void history_destroy(history *history) {
    if (!history) {
        return;
    }
    history->terrain->before_change = NULL;
    for (int i = 0; i < history->steps.count; i++) {
        free_step(&history->steps.items[i]);
    }
    free_step(&history->open);
    free(history->steps.items);
    free(history);
}

/* The most that a step holds, whether it is done or undone. */
static size_t weigh(const step *weighed) {
    size_t bytes = sizeof *weighed + (size_t)weighed->changes.capacity * sizeof(change);
    for (int i = 0; i < weighed->changes.count; i++) {
        const change *one = &weighed->changes.items[i];
        if (one->other.chunk || one->target->slots[one->slot_index].chunk) {
            bytes += sizeof(grid_chunk);
        }
    }
    return bytes;
}

void history_commit(history *history) {
    history->opened_at = history->terrain->clock;
    if (history->open.changes.count == 0) {
        return;
    }
    drop_steps(history, history->done, history->steps.count - history->done);
    history->open.bytes = weigh(&history->open);
    history->bytes += history->open.bytes;
    history->steps.items[history->steps.count++] = history->open;
    history->open = (step){0};
    while (history->bytes > history->budget_bytes && history->steps.count > 1) {
        drop_steps(history, 0, 1);
    }
    history->done = history->steps.count;
}

static void swap_step(history *history, step *taken) {
    const uint64_t stamp = ++history->terrain->clock;
    for (int i = 0; i < taken->changes.count; i++) {
        change *one = &taken->changes.items[i];
        grid_slot *slot = &one->target->slots[one->slot_index];
        const grid_slot present = *slot;
        *slot = one->other;
        slot->stamp = stamp;
        one->other = present;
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

size_t history_memory_bytes(const history *history) {
    return history->bytes;
}
