/* Feeds bytes to each reader that has no fuzzer of its own. The first byte names the reader. */
#include "app/cli/options.h"
#include "app/platform/pad_mappings.h"
#include "app/platform/web/events.h"
#include "app/save/output_guard.h"
#include "app/save/progress.h"
#include "app/save/recent_worlds.h"
#include "app/save/typed_path.h"
#include "app/session/runs/run_file.h"
#include "app/session/settings_file.h"
#include "app/ui/sign_text.h"
#include "app/ui/text_field.h"
#include "base/os/folder.h"
#include "base/os/path.h"
#include "terrain/flow/water.h"
#include "terrain/io/archive.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* This is both the state folder and the folder of settings. It is emptied after each input. */
static char home[] = "/tmp/scree-fuzz-XXXXXX", folder[FILE_PATH_MAX];

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Whatever fails must say why, and must not blame memory. */
static bool succeeds(scree_status status) {
    insist(!status.code || (*status.message && status.code != SCREE_NO_MEMORY));
    return !status.code;
}

static void write_file(const char *name, blob contents, char path[FILE_PATH_MAX]) {
    insist(path_join(folder, name, path));
    FILE *file = file_open_to_write(path);
    insist(file && fwrite(contents.data, 1, contents.size, file) == contents.size);
    insist(fclose(file) == 0);
}

static world make_world(void) {
    world made = {0};
    insist(!terrain_create(40, 24, 32, &made.terrain).code);
    insist(!brush_capsule(made.terrain, BRUSH_FILL, (capsule){{0, 0}, {900, 0}, 150}).code);
    return made;
}

static void read_settings(blob input) {
    char path[FILE_PATH_MAX];
    write_file("settings.json", input, path);
    player_settings read, again;
    if (!succeeds(settings_file_read(&read))) {
        return;
    }
    insist(file_remove(path));
    insist(!settings_file_write(&read, &read).code);
    insist(!settings_file_read(&again).code);
    for (action each = 0; each < ACTION_COUNT; each++) {
        const action_binding before = keymap_binding(&read.keys, each);
        const action_binding after = keymap_binding(&again.keys, each);
        insist(before.pad == after.pad);
        insist(keymap_keys_are_same(before.keys, after.keys, ACTION_MOST_KEYS));
    }
}

static void read_progress(blob input) {
    char path[FILE_PATH_MAX];
    write_file("progress.json", input, path);
    progress kept = {0}, again = {0};
    succeeds(progress_note_finish(&kept, "lake", 9, MEDAL_SILVER));
    insist(!progress_read(&again).code);
    const level_progress lake = progress_of(&again, "lake");
    insist(lake.finished && lake.seconds <= 9 && lake.medal >= MEDAL_SILVER);
    progress_release(&kept);
    progress_release(&again);
}

static void read_recent_worlds(blob input) {
    char path[FILE_PATH_MAX];
    write_file("recent.txt", input, path);
    recent_worlds recent;
    insist(!recent_worlds_add(&recent, path).code);
    insist(recent.count > 0 && strcmp(recent.items[0].path, path) == 0);
}

static void check_mapping(void *context, const char *mapping) {
    (void)context;
    insist(strlen(mapping) < 1024 && strcspn(mapping, ",") == 32);
}

static void read_pad_mappings(blob input) {
    char path[FILE_PATH_MAX];
    write_file("gamecontrollerdb.txt", input, path);
    succeeds(pad_mappings_read(check_mapping, NULL));
}

static bool is_within(vec point, double most) {
    return fabs(point.x) <= most && fabs(point.y) <= most;
}

/* The game uses these numbers as indices, and adds up the others. */
static void check_event(void *context, const input_event *event) {
    (void)context;
    const bool is_pad = event->kind == INPUT_PAD_BUTTON || event->kind == INPUT_PAD_AXES;
    const pad_axes *axes = &event->axes;
    insist(event->device >= 0 && event->device < (is_pad ? INPUT_MOST_PADS : INPUT_MOST_POINTERS));
    insist(event->key.code >= 0 && event->key.code < KEY_CODES);
    insist((event->button > PAD_NONE && event->button < PAD_BUTTONS) ==
           (event->kind == INPUT_PAD_BUTTON));
    insist(event->character <= 0x10FFFF && event->path && event->warning);
    insist(is_within(event->position, 1e9) && fabs(event->scroll) <= 1e9);
    insist(is_within(axes->left_stick, 1) && is_within(axes->right_stick, 1));
    insist(is_within((vec){axes->left_trigger - 0.5, axes->right_trigger - 0.5}, 0.5));
}

static void read_page_events(blob input) {
    events_send((char *)input.data, &(key_layout){0}, check_event, NULL);
}

/* The bytes are a file that is in the way of each kind of output. */
static void read_file_in_the_way(blob input) {
    char path[FILE_PATH_MAX];
    write_file("old", input, path);
    for (output_kind kind = OUTPUT_WORLD; kind <= OUTPUT_JSON_OUTLINE; kind++) {
        succeeds(output_guard(path, kind));
    }
}

static void read_theme(blob input) {
    static uint8_t dot[] = {0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 8, 0, 200};
    /* It may not read whichever files a mutation happens to name. */
    if (memchr(input.data, '/', input.size) || memchr(input.data, '\\', input.size)) {
        return;
    }
    char path[FILE_PATH_MAX];
    write_file("a.tga", (blob){dot, sizeof dot}, path);
    write_file("theme.json", input, path);
    theme read;
    if (succeeds(theme_load(folder, &read))) {
        theme_release(&read);
    }
}

static void read_ghost(blob input) {
    ghost *read = NULL, *again = NULL;
    blob written;
    if (succeeds(ghost_decode(input.data, input.size, 0, &read))) {
        insist(isfinite(ghost_pose_at(read, read->seconds / 2).angle));
        insist(!ghost_encode(read, &written).code);
        insist(!ghost_decode(written.data, written.size, 1, &again).code);
        insist(again->seconds == read->seconds && again->count == read->count);
        insist(course_id_matches(again->course, read->course));
        free(written.data);
    }
    ghost_release(read);
    ghost_release(again);
}

static void write_sound_run(const world *course, blob lines, const char *path) {
    const recorded_run run = {
        *course, {.items = (char *)lines.data, .count = (int)lines.size}, .ticks = 12};
    const run_source source = {.hash = terrain_full_hash(course->terrain)};
    bool wrote_world = false;
    insist(!run_file_write(&run, &source, path, "", &wrote_world).code);
}

/* Text that does not start as a recording does is given a sound heading and ending. */
static void read_run(blob input) {
    char path[FILE_PATH_MAX];
    world course = make_world();
    write_file("run.txt", input, path);
    if (*input.data != '#') {
        write_sound_run(&course, input, path);
    }
    recorded_run run;
    replay again;
    /* A line may not name a path, nor be a `move`, which is slow across millions of units. */
    if (succeeds(run_file_read(path, &course, &run)) && !memchr(input.data, '/', input.size) &&
        !strpbrk((char *)input.data, "mM") && succeeds(replay_open(&again, &run, 2))) {
        for (bool going = true; going && replay_now(&again) < 20;) {
            going = succeeds(replay_tick(&again));
        }
        replay_close(&again);
    }
    run_release(&run);
    world_release(&course);
}

static void read_recorded_reading(blob input) {
    import_options read, again;
    char art[FILE_PATH_MAX], art_again[FILE_PATH_MAX], line[RECORDED_READING_SIZE];
    if (succeeds(recorded_reading_parse((char *)input.data, &read, art))) {
        const image_reading reading = {
            .rule = read.rule, .texel_size = read.texel_size, .art = read.art != ART_OFF};
        recorded_reading_format(&read, &reading, line);
        insist(!recorded_reading_parse(line, &again, art_again).code);
        insist(again.texel_size == read.texel_size && again.row == read.row);
        insist(again.art == read.art && (read.art != ART_FILE || strcmp(art, art_again) == 0));
    }
}

/* Each line is one argument. A web page's link becomes a command line too. */
static void read_command_line(blob input) {
    char *words[32] = {(char[]){"scree"}};
    int count = 1;
    for (char *word = strtok((char *)input.data, "\n"); word && count < COUNT_OF(words) - 1;
         word = strtok(NULL, "\n")) {
        words[count++] = word;
    }
    options read;
    succeeds(options_parse(count, words, &read));
}

static void read_typed_text(blob input) {
    const char *typed = (char *)input.data;
    char path[FILE_PATH_MAX], filled[SIGN_TEXT_SIZE];
    if (succeeds(typed_path_follow(folder, typed, path))) {
        succeeds(typed_path_to_save(typed, ".scree", path));
    }
    typed_path_offer_name(folder, typed, ".scree", path, sizeof path);
    insist(*path && *path != '.' && !strchr(path, '/'));
    sign_text_fill(typed, &(keymap){0}, filled);
    text_field field = {0};
    text_field_set(&field, "", 1 + input.size % TEXT_FIELD_SIZE);
    text_field_insert(&field, typed);
    json_t *sound = json_string(field.text);
    insist(sound && strlen(field.text) < field.size);
    json_decref(sound);
}

/* The bytes become the water of a sound world file, which is then played. */
static void read_water(blob input) {
    char manifest[] = "{\"format\":\"scree\",\"version\":2,\"width\":40,\"height\":24,"
                      "\"texel_size\":32,\"density\":\"d.png\",\"version_2\":{\"water\":\"w\"}}";
    archive_part parts[] = {
        {"world.json", {(uint8_t *)manifest, strlen(manifest)}}, {.name = "d.png"}, {"w", input}};
    world dry = make_world(), wet;
    blob zip;
    insist(!world_encode_density(&dry, &parts[1].contents).code);
    insist(!archive_pack(parts, COUNT_OF(parts), &zip).code);
    if (succeeds(world_decode(zip.data, zip.size, &(import_options){0}, &wet))) {
        open_world *open = NULL;
        insist(!open_world_create(&wet, 2, &open).code);
        for (int i = 0; i < 12; i++) {
            insist(!open_world_tick(open).code);
        }
        insist(!open_world_apply(open, &(command){VERB_BLAST, .values = {600, 150, 90}}).code);
        insist(!open_world_apply(open, &(command){VERB_DRY, .values = {300, 200, 90}}).code);
        insist(!open_world_tick(open).code);
        insist(isfinite(water_volume(open->game->terrain)));
        insist(isfinite(cpvlength(cpBodyGetPosition(open->game->buggy->chassis))));
        open_world_destroy(open);
    }
    free(zip.data);
    free(parts[1].contents.data);
    world_release(&dry);
}

static const struct {
    uint8_t letter;
    void (*read)(blob input); /* A zero follows the input, which the reader may change. */
} readers[] = {{'c', read_command_line}, {'e', read_page_events},
               {'g', read_ghost},        {'h', read_recorded_reading},
               {'k', read_typed_text},   {'l', read_recent_worlds},
               {'m', read_pad_mappings}, {'o', read_file_in_the_way},
               {'p', read_progress},     {'r', read_run},
               {'s', read_settings},     {'t', read_theme},
               {'w', read_water}};

static void empty_folder(void) {
    folder_listing names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        char path[FILE_PATH_MAX];
        insist(path_join(folder, names.items[i], path));
        file_remove(path);
    }
    folder_listing_release(&names);
}

static void remove_home(void) {
    remove(folder);
    remove(home);
}

static void make_home(void) {
    insist(mkdtemp(home) && path_join(home, "scree", folder) && !folder_create(folder).code);
    setenv("XDG_STATE_HOME", home, 1);
    setenv("XDG_CONFIG_HOME", home, 1);
    atexit(remove_home);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!*folder) {
        make_home();
    }
    for (int i = 0; size > 0 && i < COUNT_OF(readers); i++) {
        if (data[0] == readers[i].letter) {
            const blob input = {calloc(size, 1), size - 1};
            insist(input.data);
            memcpy(input.data, data + 1, input.size);
            readers[i].read(input);
            free(input.data);
            empty_folder();
        }
    }
    return 0;
}
