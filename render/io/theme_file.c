#include "render/io/theme_file.h"

#include "base/os/file.h"
#include "base/os/folder.h"
#include "data/built_in.h"
#include "terrain/io/document.h"
#include "terrain/io/image.h"

#include <stdio.h>
#include <stdlib.h>

#define FILE_LIMIT ((size_t)64 << 20)
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct source {
    bool built_in;
    const embedded_file *late;
    char folder[FILE_PATH_MAX / 2];
} source;

static scree_status read_file(const source *from, const char *name, char path[FILE_PATH_MAX],
                              blob *out) {
    snprintf(path, FILE_PATH_MAX, "%s/%s", from->folder, name);
    if (!from->built_in) {
        return file_read(path, FILE_LIMIT, out);
    }
    const embedded_file *file = embedded_find(from->late, path);
    file = file ? file : built_in_find(path);
    return file && file->begin ? blob_copy(file->begin, embedded_size(file), out)
                               : status_fail(SCREE_IO_ERROR, "%s is not in this build", path);
}

static picture read_picture(const source *from, doc_node node) {
    picture loaded = {0};
    const char *name = doc_string(node);
    if (doc_failed(&node)) {
        return loaded;
    }
    char path[FILE_PATH_MAX];
    blob file = {0};
    scree_status status = read_file(from, name, path, &file);
    if (!status.code) {
        status = status_about(
            path, image_decode_picture(file.data, file.size, THEME_MAX_PICTURE_SIDE, &loaded));
        free(file.data);
    }
    doc_fault(node, status);
    return loaded;
}

static double read_number(doc_node object, const char *key, theme_range range) {
    return doc_number(doc_key(object, key), range.least, range.most);
}

static void read_gradient(doc_node node, theme_sky *sky) {
    sky->stop_count = doc_length(node, 1, THEME_MAX_SKY_STOPS);
    for (int i = 0; i < sky->stop_count; i++) {
        const doc_node stop = doc_item(node, i);
        doc_allow_keys(stop, KEYS("at", "colour"));
        sky->stops[i].at = read_number(stop, "at", theme_limits.sky_stop);
        sky->stops[i].tint = doc_colour(doc_key(stop, "colour"));
        doc_fault(doc_key(stop, "at"), theme_check_stop_order(sky, i));
    }
}

static void read_sky(const source *from, doc_node node, theme_sky *sky) {
    doc_allow_keys(node, KEYS("gradient", "stars", "clouds", "planet"));
    read_gradient(doc_key(node, "gradient"), sky);
    sky->stars = read_number(node, "stars", theme_limits.stars);
    if (doc_present(doc_key(node, "clouds"))) {
        sky->clouds = read_picture(from, doc_key(node, "clouds"));
    }
    const doc_node planet = doc_key(node, "planet");
    if (doc_present(planet)) {
        doc_allow_keys(planet, KEYS("image", "x", "y", "height"));
        sky->planet = read_picture(from, doc_key(planet, "image"));
        sky->planet_x = read_number(planet, "x", theme_limits.planet_place);
        sky->planet_y = read_number(planet, "y", theme_limits.planet_place);
        sky->planet_height = read_number(planet, "height", theme_limits.planet_height);
    }
}

static void read_ridge(const source *from, doc_node node, theme_ridge *ridge) {
    doc_allow_keys(node, KEYS("image", "top", "height", "parallax"));
    ridge->strip = read_picture(from, doc_key(node, "image"));
    ridge->top = read_number(node, "top", theme_limits.ridge_top);
    ridge->height = read_number(node, "height", theme_limits.ridge_height);
    ridge->parallax = read_number(node, "parallax", theme_limits.ridge_parallax);
}

static void read_earth(const source *from, doc_node ground, doc_node crust, theme *theme) {
    doc_allow_keys(ground, KEYS("image", "size", "deep", "soft"));
    theme->soft_ground =
        doc_present(doc_key(ground, "soft")) && doc_boolean(doc_key(ground, "soft"));
    theme->ground = read_picture(from, doc_key(ground, "image"));
    theme->ground_size = read_number(ground, "size", theme_limits.repeat_size);
    theme->deep = doc_colour(doc_key(ground, "deep"));

    doc_allow_keys(crust, KEYS("image", "size", "thickness", "sunlit", "shaded", "rim"));
    theme->crust = read_picture(from, doc_key(crust, "image"));
    theme->crust_size = read_number(crust, "size", theme_limits.repeat_size);
    theme->crust_thickness = read_number(crust, "thickness", theme_limits.crust_thickness);
    theme->sunlit = doc_colour(doc_key(crust, "sunlit"));
    theme->shaded = doc_colour(doc_key(crust, "shaded"));
    theme->rim = doc_colour(doc_key(crust, "rim"));
}

static colour read_optional_colour(doc_node object, const char *key, colour usual) {
    const doc_node node = doc_key(object, key);
    return doc_present(node) ? doc_colour(node) : usual;
}

static void read_light(doc_node node, theme *theme) {
    if (doc_present(node)) {
        doc_allow_keys(node, KEYS("day", "dark"));
        theme->daylight = read_optional_colour(node, "day", theme->daylight);
        theme->dark = read_optional_colour(node, "dark", theme->dark);
    }
}

static void read_water(doc_node node, theme *theme) {
    if (doc_present(node)) {
        doc_allow_keys(node, KEYS("shallow", "deep"));
        theme->shallow_water = read_optional_colour(node, "shallow", theme->shallow_water);
        theme->deep_water = read_optional_colour(node, "deep", theme->deep_water);
    }
}

static void read_theme(const source *from, doc_node root, theme *out) {
    doc_allow_keys(root, KEYS("sky", "ridges", "ground", "crust", "light", "water", "particles"));
    read_water(doc_key(root, "water"), out);
    read_light(doc_key(root, "light"), out);
    read_sky(from, doc_key(root, "sky"), &out->sky);
    const doc_node ridges = doc_key(root, "ridges");
    out->ridge_count = doc_length(ridges, 1, THEME_MAX_RIDGES);
    for (int i = 0; i < out->ridge_count; i++) {
        read_ridge(from, doc_item(ridges, i), &out->ridges[i]);
    }
    read_earth(from, doc_key(root, "ground"), doc_key(root, "crust"), out);
    const doc_node particles = doc_key(root, "particles");
    doc_allow_keys(particles, KEYS("dust", "dirt", "crust"));
    out->particles.dust = doc_colour(doc_key(particles, "dust"));
    out->particles.dirt = doc_colour(doc_key(particles, "dirt"));
    out->particles.crust = doc_colour(doc_key(particles, "crust"));
}

static scree_status locate(const char *name, source *from) {
    char path[FILE_PATH_MAX];
    snprintf(path, sizeof path, "themes/%s/theme.json", name);
    from->built_in = built_in_find(path) != NULL;
    snprintf(from->folder, sizeof from->folder, from->built_in ? "themes/%s" : "%s", name);
    if (!from->built_in && !folder_exists(name)) {
        return status_fail(
            SCREE_BAD_DATA,
            "the theme '%s' is neither built in (desert, ice, moon, night) nor a folder", name);
    }
    return status_ok();
}

int theme_list_late_files(const char *name, embedded_file late[THEME_MOST_PICTURES]) {
    char folder[FILE_PATH_MAX];
    snprintf(folder, sizeof folder, "themes/%s/", name);
    return built_in_list_late(folder, late, THEME_MOST_PICTURES);
}

scree_status theme_load(const char *name, theme *out) {
    return theme_load_with(name, &(embedded_file){0}, out);
}

scree_status theme_load_with(const char *name, const embedded_file *late, theme *out) {
    *out = (theme){.daylight = {1, 1, 1, 1},
                   .dark = THEME_USUAL_DARK,
                   .shallow_water = THEME_USUAL_SHALLOW_WATER,
                   .deep_water = THEME_USUAL_DEEP_WATER,
                   .material_size = THEME_MATERIAL_SIZE};
    source from = {.late = late};
    TRY(locate(name, &from));
    char path[FILE_PATH_MAX];
    blob file;
    TRY(read_file(&from, "theme.json", path, &file));
    document json;
    read_theme(&from, doc_open(&json, file.data, file.size), out);
    free(file.data);
    const scree_status status = doc_close(&json);
    if (status.code) {
        theme_release(out);
    }
    return status_about(path, status);
}
