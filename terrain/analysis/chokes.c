#include "terrain/analysis/chokes.h"

#include "base/os/worker.h"

#include <stdlib.h>

/* A corridor's radius may vary by this many texels and still count as the same width. */
#define SAME_WIDTH 0.3
/* The least radius, in texels, of a second way between two regions. Anything narrower is just the
 * gap behind a speck of ground. */
#define LEAST_SECOND 1.25
enum { LONGEST_WALK = 4096 };

/* A texel that has another region beside it. */
typedef struct contact {
    int regions[2], at;
    bool seen;
} contact;

typedef struct seams {
    const clearance *map;
    ARRAY(contact) contacts; /* These are sorted by their pair of regions, and then by texel. */
    ARRAY(int) pending;
} seams;

static int compare_contacts(const void *left, const void *right) {
    const contact *a = left, *b = right;
    const int first = a->regions[0] - b->regions[0], second = a->regions[1] - b->regions[1];
    return first ? first : second ? second : a->at - b->at;
}

static bool list_contacts(seams *job, const int32_t *labels) {
    const int stride = job->map->stride, end = (int)clearance_size(job->map) - stride;
    for (int at = stride; at < end; at++) {
        worker_give_way_at(at);
        for (int step = 1; labels[at] != NO_REGION && step <= stride; step += stride - 1) {
            const int a = labels[at], b = labels[at + step];
            if (a != b && b != NO_REGION &&
                !ARRAY_PUSH(job->contacts, (contact){{min_int(a, b), max_int(a, b)}, at, false})) {
                return false;
            }
        }
    }
    if (job->contacts.count > 0) {
        qsort(job->contacts.items, (size_t)job->contacts.count, sizeof(contact), compare_contacts);
    }
    int kept = 0;
    for (int i = 0; i < job->contacts.count; i++) {
        if (kept == 0 ||
            compare_contacts(&job->contacts.items[kept - 1], &job->contacts.items[i])) {
            job->contacts.items[kept++] = job->contacts.items[i];
        }
    }
    job->contacts.count = kept;
    return ARRAY_RESERVE(job->pending, kept + 1);
}

/* A seam is a connected run of contacts between the same two regions. This marks the seam that
 * `first` is on as seen, and returns its texel with the most clearance. */
static int follow_seam(seams *job, int first) {
    contact *contacts = job->contacts.items;
    int saddle = contacts[first].at;
    contacts[first].seen = true;
    job->pending.items[0] = first;
    for (job->pending.count = 1; job->pending.count > 0;) {
        const contact here = contacts[job->pending.items[--job->pending.count]];
        saddle = job->map->distances[here.at] > job->map->distances[saddle] ? here.at : saddle;
        for (int direction = 0; direction < 8; direction++) {
            const contact wanted = {{here.regions[0], here.regions[1]},
                                    here.at + clearance_step(job->map, direction),
                                    false};
            contact *found = bsearch(&wanted, contacts, (size_t)job->contacts.count, sizeof wanted,
                                     compare_contacts);
            if (found && !found->seen) {
                found->seen = true;
                job->pending.items[job->pending.count++] = (int)(found - contacts);
            }
        }
    }
    return saddle;
}

/* Moves a choke sideways until it is equally far from both its walls. Positions are in texels
 * here. */
static choke centre_between_walls(const clearance *map, choke gap) {
    for (int round = 0; round < 2; round++) {
        double reach[2];
        for (int i = 0; i < 2; i++) {
            gap.walls[i] = clearance_refine(map, gap.centre, gap.walls[i]);
            reach[i] = vec_distance(gap.centre, gap.walls[i]);
        }
        gap.centre =
            vec_along(gap.centre, vec_unit(vec_sub(gap.walls[1], gap.walls[0]), (vec){0, 0}),
                      (reach[1] - reach[0]) / 2);
        gap.radius = (reach[0] + reach[1]) / 2;
    }
    return gap;
}

/* Moves a choke up to `most` texels along its corridor, for as long as the radius stays just under
 * `widest`. Returns how many texels it moved. */
static int walk(const clearance *map, choke *gap, int direction, int most, double widest) {
    for (int steps = 0; steps < most; steps++) {
        choke next = *gap;
        next.centre = vec_along(
            gap->centre, vec_perp(vec_unit(vec_sub(gap->walls[1], gap->walls[0]), (vec){0, 0})),
            direction);
        next = centre_between_walls(map, next);
        const bool blocked =
            clearance_at(map, clearance_index_at(map, next.centre)) < next.radius - 1.1;
        if (blocked || next.radius > widest || next.radius < widest - 3 * SAME_WIDTH) {
            return steps;
        }
        *gap = next;
    }
    return most;
}

/* Moves a choke to the middle of its corridor's length, and converts it to world units. */
static choke measure(const clearance *map, choke gap) {
    const double widest = gap.radius + SAME_WIDTH;
    choke ahead = gap, behind = gap;
    const int imbalance =
        walk(map, &ahead, 1, LONGEST_WALK, widest) - walk(map, &behind, -1, LONGEST_WALK, widest);
    walk(map, &gap, imbalance > 0 ? 1 : -1, abs(imbalance) / 2, widest);
    const double size = map->terrain->texel_size;
    return (choke){vec_scale(gap.centre, size),
                   {vec_scale(gap.walls[0], size), vec_scale(gap.walls[1], size)},
                   gap.radius * size,
                   {gap.regions[0], gap.regions[1]}};
}

/* Adds the chokes between one pair of regions, whose contacts run from `first` up to `end`. */
static bool add_pair(seams *job, int first, int end, choke_list *out) {
    const clearance *map = job->map;
    int widest = job->contacts.items[first].at;
    for (int i = first; i < end; i++) {
        const int at = job->contacts.items[i].at;
        widest = map->distances[at] > map->distances[widest] ? at : widest;
    }
    for (int i = first; i < end; i++) {
        const contact *each = &job->contacts.items[i];
        if (each->seen) {
            continue;
        }
        const int saddle = follow_seam(job, i);
        const choke gap = centre_between_walls(
            map, (choke){clearance_centre(map, saddle),
                         {clearance_border(map, saddle), clearance_other_border(map, saddle)},
                         0,
                         {each->regions[0], each->regions[1]}});
        /* Where three regions meet, two may touch along a slope that has no wall facing it. */
        const bool facing =
            vec_dot(vec_sub(gap.walls[0], gap.centre), vec_sub(gap.walls[1], gap.centre)) < 0;
        const bool counts = clearance_at(map, saddle) < LEAST_SECOND
                                ? map->distances[saddle] == map->distances[widest]
                                : facing;
        if (counts && !ARRAY_PUSH(*out, measure(map, gap))) {
            return false;
        }
    }
    return true;
}

scree_status chokes_find(const clearance *map, const regions *parts, choke_list *out) {
    seams job = {.map = map};
    bool ok = list_contacts(&job, parts->labels);
    const contact *contacts = job.contacts.items;
    for (int first = 0, end = 1; ok && end <= job.contacts.count; end++) {
        worker_give_way();
        if (end == job.contacts.count || contacts[end].regions[0] != contacts[first].regions[0] ||
            contacts[end].regions[1] != contacts[first].regions[1]) {
            ok = add_pair(&job, first, end, out);
            first = end;
        }
    }
    free(job.contacts.items);
    free(job.pending.items);
    return ok ? status_ok() : status_no_memory();
}
