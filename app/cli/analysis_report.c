#include "app/cli/analysis_report.h"

#include <assert.h>
#include <stdio.h>

enum { MOST_LISTED = 12 };

static double tidy(double value) {
    return round(value * 1000) / 1000;
}

/* This and `extend` take ownership of the container and the item, and return the container. They
 * return NULL if either is NULL or memory runs out, so a chain of calls needs only one check. */
static json_t *append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *extend(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *describe_point(vec point) {
    return json_pack("[ff]", tidy(point.x), tidy(point.y));
}

static json_t *describe_place(vec point) {
    return json_pack("{sf sf}", "x", tidy(point.x), "y", tidy(point.y));
}

static json_t *describe_disc(vec centre, double radius) {
    return extend(describe_place(centre), "radius", json_real(tidy(radius)));
}

static bool shows(const findings *found, int region) {
    return region_filter_passes(found->filter, &found->analysis->regions.list.items[region]);
}
static bool shows_choke(const findings *found, const choke *gap) {
    return shows(found, gap->regions[0]) && shows(found, gap->regions[1]);
}

static json_t *describe_regions(const findings *found) {
    json_t *list = json_array();
    for (int i = 0; i < found->analysis->regions.list.count; i++) {
        const air_region *each = &found->analysis->regions.list.items[i];
        if (!shows(found, i)) {
            continue;
        }
        json_t *scores = json_object();
        for (int j = 0; j < attribute_count; j++) {
            scores = extend(scores, attributes[j].name, json_real(tidy(each->attributes[j])));
        }
        list = append(
            list, extend(extend(describe_disc(each->centre, each->radius), "id", json_integer(i)),
                         "attributes", scores));
    }
    return list;
}

static json_t *describe_chokes(const findings *found) {
    json_t *list = json_array();
    for (int i = 0; i < found->analysis->chokes.count; i++) {
        const choke *gap = &found->analysis->chokes.items[i];
        if (shows_choke(found, gap)) {
            json_t *line = extend(describe_disc(gap->centre, gap->radius), "regions",
                                  json_pack("[ii]", gap->regions[0], gap->regions[1]));
            list = append(list, extend(line, "buggy_fits",
                                       json_boolean(analysis_buggy_fits(found->analysis, gap))));
        }
    }
    return list;
}

static vec end_of_route(const analysis *analysis) {
    const route *way = &analysis->route;
    return way->points.count ? way->points.items[way->points.count - 1].at
                             : (vec){analysis->def.settings[SURVEY_FROM_X],
                                     analysis->def.settings[SURVEY_FROM_Y]};
}

static json_t *describe_route(const analysis *analysis) {
    if (!analysis->has_route) {
        return json_null();
    }
    const route *way = &analysis->route;
    json_t *points = json_array();
    for (int i = 0; i < way->points.count; i++) {
        points = append(points, describe_point(way->points.items[i].at));
    }
    return json_pack(
        "{sb so so so}", "reachable", way->reachable, "breaks_at",
        way->reachable ? json_null() : describe_point(end_of_route(analysis)), "proof_seconds",
        analysis->proof_seconds > 0 ? json_real(tidy(analysis->proof_seconds)) : json_null(),
        "points", points);
}

static json_t *describe_edge(const graph_edge *edge, bool medial) {
    static const char *const kinds[] = {
        [EDGE_DRIVE] = "drive", [EDGE_DROP] = "drop", [EDGE_JUMP] = "jump"};
    assert((int)edge->kind < COUNT_OF(kinds));
    json_t *line = json_pack("{si si}", "from", edge->from, "to", edge->to);
    if (!medial) {
        line = extend(line, "kind", json_string(kinds[edge->kind]));
        line = extend(line, "cost", json_real(tidy(edge->cost)));
    }
    if (edge->kind == EDGE_JUMP) {
        line = extend(line, "speed", json_real(tidy(edge->speed)));
    }
    return line;
}

static json_t *describe_graph(const graph *graph, bool medial) {
    json_t *nodes = json_array(), *edges = json_array();
    for (int i = 0; i < graph->nodes.count; i++) {
        const graph_node *node = &graph->nodes.items[i];
        nodes = append(
            nodes, extend(medial ? describe_disc(node->at, node->radius) : describe_place(node->at),
                          "id", json_integer(i)));
    }
    for (int i = 0; i < graph->edges.count; i++) {
        edges = append(edges, describe_edge(&graph->edges.items[i], medial));
    }
    return json_pack("{so so}", "nodes", nodes, "edges", edges);
}

json_t *findings_describe(const findings *found, bool with_graphs) {
    const test_drive *drive = found->drive;
    json_t *root = json_pack("{so so so sf}", "regions", describe_regions(found), "chokes",
                             describe_chokes(found), "route", describe_route(found->analysis),
                             "analysis_ms", tidy(found->analysis_ms));
    if (drive) {
        root = extend(root, "drive",
                      json_pack("{sb sf so si si}", "finished", drive->finished, "seconds",
                                tidy(drive->seconds), "stuck_at",
                                drive->finished ? json_null() : describe_point(drive->furthest),
                                "falls", drive->falls, "rescues", drive->rescues));
    }
    if (with_graphs) {
        root = extend(root, "graph", describe_graph(&found->analysis->medial, true));
        root =
            extend(root, "traversability", describe_graph(&found->analysis->traversability, false));
    }
    return root;
}

static void print_regions(const findings *found) {
    const regions *all = &found->analysis->regions;
    int count = 0;
    for (int i = 0; i < all->list.count; i++) {
        count += shows(found, i);
    }
    printf("regions  %d%s\n", count, count > MOST_LISTED ? ", of which the largest are" : "");
    for (int i = 0, listed = 0; i < all->list.count && listed < MOST_LISTED; i++) {
        const air_region *each = &all->list.items[i];
        if (shows(found, i)) {
            printf("  %4d  at %7.0f, %-7.0f radius %-6.0f", i, each->centre.x, each->centre.y,
                   each->radius);
            for (int j = 0; j < attribute_count; j++) {
                printf("  %s %.2f", attributes[j].name, each->attributes[j]);
            }
            putchar('\n');
            listed++;
        }
    }
}

static void print_chokes(const findings *found) {
    const choke_list *chokes = &found->analysis->chokes;
    int shown = 0, narrow = 0, listed = 0;
    for (int i = 0; i < chokes->count; i++) {
        if (shows_choke(found, &chokes->items[i])) {
            shown++;
            narrow += !analysis_buggy_fits(found->analysis, &chokes->items[i]);
        }
    }
    printf("chokes   %d, of which %d too narrow for the buggy\n", shown, narrow);
    /* The list may be cut short, so the chokes that are too narrow come first. */
    for (int fits = 0; fits < 2; fits++) {
        for (int i = 0; i < chokes->count && listed < MOST_LISTED; i++) {
            const choke *gap = &chokes->items[i];
            if (shows_choke(found, gap) && analysis_buggy_fits(found->analysis, gap) == fits) {
                printf("        at %7.0f, %-7.0f radius %-6.0f  joins %d and %d%s\n", gap->centre.x,
                       gap->centre.y, gap->radius, gap->regions[0], gap->regions[1],
                       fits ? "" : "; too narrow");
                listed++;
            }
        }
    }
}

void findings_print(const findings *found) {
    const analysis *analysis = found->analysis;
    print_regions(found);
    print_chokes(found);
    if (analysis->def.with_medial) {
        printf("medial   %d nodes, %d edges\n", analysis->medial.nodes.count,
               analysis->medial.edges.count);
    }
    if (!analysis->has_route) {
        puts("route    none: it needs a spawn or --from X,Y, and a finish or --to X,Y");
    } else if (analysis->proof_seconds > 0) {
        printf("route    reaches the finish, as a recorded run of %.2f s proves\n",
               analysis->proof_seconds);
    } else {
        printf("route    %s %.0f, %.0f\n", analysis->route.reachable ? "reaches" : "breaks at",
               end_of_route(analysis).x, end_of_route(analysis).y);
    }
    if (found->drive && found->drive->finished) {
        printf("drive    finished in %.2f s, with %d %s\n", found->drive->seconds,
               found->drive->falls, found->drive->falls == 1 ? "fall" : "falls");
    } else if (found->drive) {
        printf("drive    stuck at %.0f, %.0f\n", found->drive->furthest.x,
               found->drive->furthest.y);
    }
    printf("time     %.1f ms\n", found->analysis_ms);
}
