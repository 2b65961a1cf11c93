#include "terrain/analysis/navigator.h"

#include <stdlib.h>
#include <string.h>

/* These are distances from the middle of a repair, in world units. */
#define SURVEY_REACH 4608.0  /* It surveys this far, which leaves room for run-ups and landings. */
#define STRETCH_REACH 3072.0 /* It replaces the waypoints that are within this. */
#define EDIT_REACH 1024.0    /* An edit this near to a waypoint calls for one. */
#define LIFT 16.0            /* A waypoint is raised by this much, to be clear of its own floor. */

enum {
    TICK_WORK = 1 << 17, /* A tick's share of a survey takes about a sixth of a millisecond. */
    SMALL_WORLD_WORK = 1 << 25,  /* A first survey that is no larger than this is made at once. */
    SMALL_GRAPH_NODES = 1 << 14, /* Searching this many nodes costs no more than a repair. */
    MOST_REPAIRS = 3, /* Edits in more places than this are left to a survey of the whole world. */
    CHECK_SPACING = 16, /* Edits are looked for around one waypoint in this many. */
    RUNNING_OUT = 80,   /* An open-ended route is extended when it has this few waypoints left. */
};

void navigator_start(navigator *guide, const scree_terrain *terrain,
                     const double settings[SURVEY_SETTINGS], vec goal) {
    navigator_release(guide);
    *guide = (navigator){terrain, .goal = goal, .checked_at = terrain_ground_revision(terrain)};
    memcpy(guide->settings, settings, sizeof guide->settings);
}

void navigator_release(navigator *guide) {
    survey_destroy(guide->survey);
    graph_release(&guide->floors);
    free(guide->route.points.items);
    *guide = (navigator){0};
}

static bool has_fresh_graph(const navigator *guide) {
    return guide->floors.nodes.count > 0 &&
           guide->surveyed_at == terrain_ground_revision(guide->terrain);
}

static bool survey_has_ended(const navigator *guide) {
    return guide->survey && survey_work_left(guide->survey) == 0;
}

scree_status navigator_look_further(navigator *guide) {
    if (guide->survey || has_fresh_graph(guide)) {
        return status_ok();
    }
    graph_release(&guide->floors);
    guide->surveyed_at = terrain_ground_revision(guide->terrain);
    return survey_create(guide->terrain, guide->settings, terrain_bounds(guide->terrain),
                         &guide->survey);
}

static scree_status advance(navigator *guide, int64_t work) {
    if (!guide->survey) {
        return status_ok();
    }
    const int64_t before = survey_work_left(guide->survey);
    const scree_status status = survey_advance(guide->survey, work);
    guide->work += before - survey_work_left(guide->survey);
    return status;
}

scree_status navigator_survey_all(navigator *guide) {
    TRY(navigator_look_further(guide));
    return advance(guide, INT64_MAX);
}

scree_status navigator_tick(navigator *guide) {
    return advance(guide, TICK_WORK);
}

static bool is_running_out(const navigator *guide) {
    return guide->open_ended && guide->route.points.count - guide->reached < RUNNING_OUT;
}

bool navigator_is_outdated(const navigator *guide) {
    return guide->checked_at != terrain_ground_revision(guide->terrain) ||
           survey_has_ended(guide) || is_running_out(guide);
}

static scree_status search_whole_world(navigator *guide, vec from) {
    guide->reached = 0;
    guide->open_ended = false;
    guide->checked_at = guide->surveyed_at;
    return traverse_find_route(guide->terrain, &guide->floors, from, guide->goal, &guide->route);
}

/* Finds a route with a survey of only what is near `middle`. */
static scree_status search_nearby(navigator *guide, vec middle, vec from, vec to, route *out) {
    survey *job = NULL;
    TRY(survey_create(guide->terrain, guide->settings, box_around(middle, middle, SURVEY_REACH),
                      &job));
    guide->work += survey_work_left(job);
    graph floors = {0};
    TRY(survey_finish(job, &floors));
    const scree_status status = traverse_find_route(guide->terrain, &floors, from, to, out);
    graph_release(&floors);
    return status;
}

/* Replaces the waypoints from `first` up to `end` with those of `leg`. */
static scree_status splice(route *whole, int first, int end, const route *leg) {
    const int after = whole->points.count - end;
    const int count = first + leg->points.count + after;
    if (!ARRAY_RESERVE(whole->points, count + 1)) {
        return status_no_memory();
    }
    waypoint *points = whole->points.items;
    memmove(points + first + leg->points.count, points + end, (size_t)after * sizeof *points);
    for (int i = 0; i < leg->points.count; i++) {
        points[first + i] = leg->points.items[i];
    }
    whole->points.count = count;
    return status_ok();
}

static vec above_waypoint(const navigator *guide, int index) {
    return vec_add(guide->route.points.items[index].at, (vec){0, LIFT});
}

static bool is_in_stretch(const navigator *guide, int index, vec middle) {
    return index < guide->route.points.count &&
           box_contains(box_around(middle, middle, STRETCH_REACH),
                        guide->route.points.items[index].at);
}

/* Plans again from `from`, which takes the place of waypoint `first`, to where the route leaves the
 * stretch around `middle`. If there is no way to there, the route ends as near as it can. `*next`
 * gets the index of the first waypoint after the new ones. */
static scree_status repair(navigator *guide, vec middle, vec from, int first, int *next) {
    route *whole = &guide->route;
    int end = first;
    while (is_in_stretch(guide, end, middle)) {
        end++;
    }
    const bool rejoins = end > first && end < whole->points.count;
    route leg = {0};
    scree_status status = search_nearby(guide, middle, from,
                                        rejoins ? above_waypoint(guide, end) : guide->goal, &leg);
    const bool rejoined = rejoins && leg.reachable;
    if (!status.code && rejoined) {
        leg.points.count--; /* The old waypoint is kept, because it knows of any jump from there. */
    }
    if (!status.code) {
        status = splice(whole, first, rejoined ? end : whole->points.count, &leg);
    }
    *next = first + leg.points.count;
    free(leg.points.items);
    if (status.code || rejoined) {
        return status;
    }
    const bool was_reachable = whole->reachable;
    whole->reachable = leg.reachable;
    guide->open_ended =
        !rejoins && !leg.reachable && *next > first && !is_in_stretch(guide, *next - 1, middle);
    const bool may_go_round = !leg.reachable && (was_reachable || rejoins || guide->open_ended);
    return may_go_round ? navigator_look_further(guide) : status_ok();
}

/* Whether the ground or its grip has changed near a point since the route was checked. */
static bool has_changed_near(const navigator *guide, vec point) {
    const scree_terrain *terrain = guide->terrain;
    const rect area = box_cells(box_around(point, point, EDIT_REACH), terrain->texel_size);
    bool changed = grid_revision(terrain->density, area) > guide->checked_at;
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; !changed && i < materials->count; i++) {
        const layer *each = &materials->items[i];
        changed = grid_revision(each->mask, rect_scale(area, each->detail)) > guide->checked_at;
    }
    return changed;
}

/* Repairs the route wherever it passes an edit, from waypoint `next` on. */
static scree_status repair_edits(navigator *guide, vec from, int next) {
    for (int repairs = 0; next < guide->route.points.count; next += CHECK_SPACING) {
        const vec middle = guide->route.points.items[next].at;
        if (!has_changed_near(guide, middle)) {
            continue;
        }
        if (repairs++ == MOST_REPAIRS) {
            return navigator_look_further(guide);
        }
        int first = next;
        while (first > guide->reached && is_in_stretch(guide, first - 1, middle)) {
            first--;
        }
        TRY(repair(guide, middle, first == guide->reached ? from : above_waypoint(guide, first),
                   first, &next));
    }
    return status_ok();
}

static int nearest_waypoint(const route *way, vec point) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < way->points.count; i++) {
        const double distance = vec_distance(point, way->points.items[i].at);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Plans from a place that may be off the route. `*next` is as for `repair`. */
static scree_status find_way_back(navigator *guide, vec from, int *next) {
    if (has_fresh_graph(guide) && guide->floors.nodes.count <= SMALL_GRAPH_NODES) {
        return search_whole_world(guide, from);
    }
    const vec floor = traverse_floor_under(guide->terrain, from);
    if (!is_in_stretch(guide, guide->reached, floor)) {
        guide->reached = nearest_waypoint(&guide->route, floor);
    }
    const bool was_reachable = guide->route.reachable;
    TRY(repair(guide, floor, from, guide->reached, next));
    if (has_fresh_graph(guide) && !guide->route.reachable && (was_reachable || guide->open_ended)) {
        *next = 0;
        return search_whole_world(guide, from);
    }
    return status_ok();
}

scree_status navigator_replan(navigator *guide, vec from, bool strayed) {
    if (guide->work == 0) {
        TRY(navigator_look_further(guide));
        if (survey_work_left(guide->survey) <= SMALL_WORLD_WORK) {
            TRY(navigator_survey_all(guide));
        }
    }
    int next = 0;
    if (survey_has_ended(guide)) {
        survey *ended = guide->survey;
        guide->survey = NULL;
        TRY(survey_finish(ended, &guide->floors));
        TRY(search_whole_world(guide, from));
        /* A graph that is out of date may have no floor where the traveller now is. */
        strayed = guide->route.points.count == 0 && !has_fresh_graph(guide);
    }
    if (strayed || is_running_out(guide)) {
        TRY(find_way_back(guide, from, &next));
    }
    if (guide->checked_at != terrain_ground_revision(guide->terrain)) {
        TRY(repair_edits(guide, from, max_int(next, guide->reached)));
    }
    /* A change to a material's friction or to the world's floor can matter anywhere. */
    const bool laid_out_again = guide->terrain->layout_stamp > guide->checked_at;
    guide->checked_at = terrain_ground_revision(guide->terrain);
    return laid_out_again ? navigator_look_further(guide) : status_ok();
}
