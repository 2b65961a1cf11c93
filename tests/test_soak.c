/* Deals every command of the grammar to one world after another, in a random order and with random
 * values. SCREE_SEED and SCREE_SEEDS vary it. The last tests are mixes of commands that would be
 * dealt too rarely. */
#include "app/session/session.h"
#include "base/text.h"
#include "terrain/flow/water.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

enum { WIDTH = 112, HEIGHT = 72, TEXEL = 32 };
enum { ROUNDS = 3, MOST_ROUNDS = 12, MOST_TRIES = 40, REMEMBERED_POINTS = 64 };

static const char art[] = SCREE_SOURCE "/tests/fuzz/seeds/world/palette.png";

/* After each verb of the deck comes one of these, so that the world is always in motion. */
static const verb usual_verbs[] = {
    VERB_WAIT,  VERB_WAIT,     VERB_WAIT,  VERB_WAIT,      VERB_WAIT,          VERB_WAIT,
    VERB_PRESS, VERB_PRESS,    VERB_MOVE,  VERB_MOVE,      VERB_MOVE,          VERB_UNDO,
    VERB_UNDO,  VERB_REDO,     VERB_RESET, VERB_BLAST,     VERB_FIRE,          VERB_POUR,
    VERB_WATER, VERB_THROTTLE, VERB_TOOL,  VERB_EDIT,      VERB_EDIT,          VERB_DIG,
    VERB_FILL,  VERB_SHAPE,    VERB_CRATE, VERB_LAYER_ADD, VERB_DECORATION_ADD};

typedef struct soak {
    random_stream random;
    session session;
    vec last_point, landmarks[REMEMBERED_POINTS]; /* Those are where things have been put. */
    int landmark_count;
    bool draws;      /* Drawing is slow, so only one round of each seed does any. */
    bool is_pressed; /* The mouse button may be down, with an undo step open. */
    /* A run's log omits the editor's settings until it opens. Only a script uses them sooner. */
    bool has_unlogged_settings;
    uint64_t unedited; /* The hash before the first undo step, or 0 if that is not known. */
    int successes[VERB_COUNT];
} soak;

static bool one_in(soak *soak, int count) {
    return random_below(&soak->random, count) == 0;
}

#define PICK(soak, list) ((list)[random_below(&(soak)->random, COUNT_OF(list))])

/* Most points are near the buggy or an earlier one, so that commands meet. Some are off the map. */
static vec pick_point(soak *soak) {
    if (soak->landmark_count > 0 && one_in(soak, 4)) {
        const int count = min_int(soak->landmark_count, REMEMBERED_POINTS);
        return soak->landmarks[random_below(&soak->random, count)];
    }
    const game *game = session_game(&soak->session);
    const box map = terrain_bounds(game->terrain);
    box area = box_around((vec){0, 0}, (vec){map.x1, map.y1}, 100);
    if (one_in(soak, 2)) {
        const vec near = game->buggy && one_in(soak, 3) ? play_position(game) : soak->last_point;
        area = box_around(near, near, 250);
    }
    soak->last_point.x = round(random_between(&soak->random, area.x0, area.x1));
    soak->last_point.y = round(random_between(&soak->random, area.y0, area.y1));
    return soak->last_point;
}

static double pick_value(soak *soak, verb verb, const parameter *wanted) {
    if (wanted->kind == PARAMETER_CHOICE) {
        int count = 1, length = 0;
        while (grammar_choice(wanted, count, &length)) {
            count++;
        }
        return random_below(&soak->random, count);
    }
    /* The longest wait and the largest world would take too long. */
    const bool is_slow = verb == VERB_WAIT || wanted->most == TERRAIN_MAX_SIDE;
    if (one_in(soak, 40)) {
        return is_slow || one_in(soak, 2) ? wanted->least : wanted->most;
    }
    const double most = fmin(wanted->most, fmax(wanted->least, 0) + (is_slow ? 140 : 300));
    const double value = random_between(&soak->random, fmax(wanted->least, -300), most);
    return wanted->kind == PARAMETER_WHOLE ? round(value) : value;
}

static void pick_text(soak *soak, verb verb, char text[FILE_PATH_MAX]) {
    static const char *const materials[] = {"scree", "ice", "bedrock", "facade", art};
    static const char *const decorations[] = {"grass", "crystals", "lanterns", art};
    static const char *const maps[] = {art, art, "none", "missing.png"};
    static const char *const words[] = {"", "Zoë's \"100%s\" # 1", "Hold {drive}"};
    *text = '\0';
    if (verb == VERB_SHAPE) {
        for (int i = 3 + random_below(&soak->random, 4); i > 0; i--) {
            const vec corner = pick_point(soak);
            text_append(text, FILE_PATH_MAX, "%g %g%s", corner.x, corner.y, i > 1 ? ", " : "");
        }
        return;
    }
    text_append(text, FILE_PATH_MAX, "%s",
                verb == VERB_LAYER_ADD        ? PICK(soak, materials)
                : verb == VERB_DECORATION_ADD ? PICK(soak, decorations)
                : verb == VERB_SCREENSHOT     ? "shot.png"
                : verb == VERB_CLIP           ? "clip.webp"
                : verb == VERB_SAVE           ? "saved.scree"
                : grammar[verb].sets_rule     ? PICK(soak, words)
                                              : PICK(soak, maps));
}

static command pick_command(soak *soak, verb verb, char text[FILE_PATH_MAX]) {
    command picked = {.verb = verb};
    const parameter *wanted = grammar[verb].parameters;
    for (int i = 0; wanted[i].name; i++) {
        if (wanted[i].kind == PARAMETER_FILE || wanted[i].kind == PARAMETER_TEXT) {
            pick_text(soak, verb, text);
            picked.text = text;
        } else if (wanted[i].name[0] == 'X') {
            const vec point = pick_point(soak);
            picked.values[i++] = point.x;
            picked.values[i] = point.y;
        } else {
            picked.values[i] = pick_value(soak, verb, &wanted[i]);
        }
    }
    return picked;
}

static void give(soak *soak, verb verb) {
    assert_ok(session_apply(&soak->session, &(command){.verb = verb}));
}

static void check_body(cpBody *body, void *context) {
    (void)context;
    require(isfinite(cpvlength(cpBodyGetPosition(body)) + cpBodyGetAngle(body)));
    require(isfinite(cpvlength(cpBodyGetVelocity(body)) + cpBodyGetAngularVelocity(body)));
}

static bool has_undo_steps(const soak *soak) {
    const open_world *open = soak->session.open_world;
    return open->earlier || history_depth(open->game->history) > 0;
}

static void let_run(soak *soak, int ticks) {
    soak->unedited = has_undo_steps(soak) ? soak->unedited : 0; /* What flows now is in no step. */
    const game *game = session_game(&soak->session);
    const double water = water_volume(game->terrain);
    const bool keeps_water = !game->terrain->layout.open_floor && !game->editor.stroke.active;
    for (int i = 0; i < ticks; i++) {
        assert_ok(open_world_tick(soak->session.open_world));
    }
    cpSpaceEachBody(game->simulation->space, check_body, NULL);
    if (keeps_water) {
        check(water_volume(game->terrain), ==, water);
    }
}

/* It takes the world. */
static void check_reopening(world *saved, const char *path) {
    world opened;
    assert_ok(world_save(saved, path));
    assert_ok(world_open(path, &(import_options){0}, &opened));
    check(terrain_hash(opened.terrain), ==, terrain_hash(saved->terrain));
    check(terrain_full_hash(opened.terrain), ==, terrain_full_hash(saved->terrain));
    world_release(&opened);
    world_release(saved);
}

static void check_saving(const game *game) {
    world copy;
    assert_ok(game_snapshot(game, &copy));
    check_reopening(&copy, "played.scree");
    assert_ok(game_snapshot_course(game, &copy));
    check_reopening(&copy, "course.scree");
}

static void check_replay_of_attempt(const soak *soak) {
    const open_world *open = soak->session.open_world;
    recorded_run run;
    if (!run_log_has_attempt(&open->log, open->game) || open->log.fault.code ||
        soak->has_unlogged_settings) {
        return;
    }
    assert_ok(run_log_copy_attempt(&open->log, open->game, &run));
    replay again;
    assert_ok(replay_open(&again, &run, 2));
    while (replay_now(&again) < run.ticks) {
        assert_ok(replay_tick(&again));
    }
    check(terrain_hash(again.world->game->terrain), ==, terrain_hash(open->game->terrain));
    require(!again.has_strayed);
    replay_close(&again);
    run_release(&run);
}

static uint64_t present_hash(const soak *soak) {
    return terrain_full_hash(session_game(&soak->session)->terrain);
}

static void check_undo_and_redo(soak *soak, uint64_t before) {
    const uint64_t after = present_hash(soak);
    give(soak, VERB_UNDO);
    check(present_hash(soak), ==, before);
    give(soak, VERB_REDO);
    check(present_hash(soak), ==, after);
}

static void check_undoing_everything(soak *soak) {
    give(soak, VERB_RELEASE);
    soak->is_pressed = false;
    const uint64_t edited = present_hash(soak);
    int steps = 0;
    for (; has_undo_steps(soak); give(soak, VERB_UNDO)) {
        steps += session_game(&soak->session)->cannon.count == 0;
    }
    require(soak->unedited == 0 || present_hash(soak) == soak->unedited);
    for (; steps > 0; steps--) {
        give(soak, VERB_REDO);
    }
    check(present_hash(soak), ==, edited);
}

static bool uses_editor_settings(verb verb) {
    const char *word = grammar[verb].word;
    return verb == VERB_SHAPE || strstr(word, "layer") || strstr(word, "decoration");
}

static bool change_game(soak *soak, const command *given) {
    const game *game = session_game(&soak->session);
    const uint64_t before = terrain_full_hash(game->terrain);
    const int depth = history_depth(game->history);
    const bool is_dragging = soak->is_pressed;
    soak->is_pressed = given->verb == VERB_PRESS || (is_dragging && given->verb != VERB_RELEASE &&
                                                     !grammar[given->verb].ends_drag);
    if (!has_undo_steps(soak) && !is_dragging) {
        soak->unedited = before;
    }
    if (given->verb == VERB_RESET) {
        check_replay_of_attempt(soak);
        soak->has_unlogged_settings = false;
    }
    const scree_status status = session_apply(&soak->session, given);
    soak->has_unlogged_settings |=
        uses_editor_settings(given->verb) && !soak->session.open_world->log.has_editor_settings;
    if (status.code) {
        require(status.code != SCREE_NO_MEMORY && *status.message);
        require(is_dragging || terrain_full_hash(game->terrain) == before);
    } else if (grammar[given->verb].is_undo_step && !is_dragging) {
        const int steps = history_depth(game->history) - depth;
        assert_between(steps, terrain_full_hash(game->terrain) != before, 1);
        if (steps == 1 && game->cannon.count == 0 && one_in(soak, 3)) {
            check_undo_and_redo(soak, before);
        }
    }
    if (given->verb == VERB_RESET) {
        const uint64_t level = present_hash(soak);
        give(soak, VERB_RESET);
        check(present_hash(soak), ==, level);
    }
    return !status.code;
}

/* A script's own commands are only written into the recording, for the real program to run. */
static void note_for_script(soak *soak, const command *given) {
    recorder_write(soak->session.recorder, session_game(&soak->session)->tick, given);
}

static bool try_verb(soak *soak, verb verb) {
    char text[FILE_PATH_MAX];
    const command given = pick_command(soak, verb, text);
    if (command_changes_game(&given)) {
        const bool succeeded = change_game(soak, &given);
        if (succeeded && grammar[verb].ends_drag && grammar[verb].is_undo_step) {
            soak->landmarks[soak->landmark_count++ % REMEMBERED_POINTS] = soak->last_point;
        }
        return succeeded;
    }
    if ((verb == VERB_CLIP || verb == VERB_CLIP_END || verb == VERB_SCREENSHOT) && !soak->draws) {
        return false;
    }
    if (verb == VERB_WAIT) {
        let_run(soak, (int)given.values[0]);
    } else if (verb == VERB_CLIP) {
        note_for_script(soak, &given);
        let_run(soak, 12);
        note_for_script(soak, &(command){.verb = VERB_CLIP_END});
    } else if (verb != VERB_CLIP_END) {
        note_for_script(soak, &given);
    }
    if (verb == VERB_SAVE) {
        check_saving(session_game(&soak->session));
    }
    return true;
}

static void deal(soak *soak, verb verb) {
    for (int i = 0; i < MOST_TRIES; i++) {
        if (try_verb(soak, verb)) {
            soak->successes[verb]++;
            return;
        }
    }
}

/* A blank world gives the other commands little to meet, so `new` comes late. */
static void shuffle(soak *soak, verb deck[VERB_COUNT]) {
    for (int i = 0; i < VERB_COUNT; i++) {
        const int other = random_below(&soak->random, i + 1);
        deck[i] = deck[other];
        deck[other] = (verb)i;
    }
    for (int i = 0; i < VERB_COUNT - 10; i++) {
        if (deck[i] == VERB_NEW) {
            deck[i] = deck[i + 1];
            deck[i + 1] = VERB_NEW;
        }
    }
}

static void play_round(soak *soak, const char *path) {
    const session_def def = {.world = path, .record = "played.txt", .width = 160, .height = 90};
    soak->session = (session){.has_player = true};
    soak->is_pressed = soak->has_unlogged_settings = false;
    soak->unedited = 0;
    assert_ok(session_open(&soak->session, &def, NULL));
    assert_ok(session_start_recording(&soak->session));
    verb deck[VERB_COUNT] = {0};
    shuffle(soak, deck);
    for (int i = 0; i < VERB_COUNT; i++) {
        if (deck[i] == VERB_NEW) {
            check_replay_of_attempt(soak);
            check_undoing_everything(soak);
            check_saving(session_game(&soak->session));
            shell_ok("cp played.scree next.scree");
        }
        deal(soak, deck[i]);
        deal(soak, PICK(soak, usual_verbs));
    }
    const uint64_t hash = game_hash(session_game(&soak->session));
    assert_ok(session_close(&soak->session));
    const outcome replayed = shell_ok(
        "scree %s --script played.txt --headless --resolution 160x90 >out.txt && tail -1 out.txt",
        path);
    check(output_hash(&replayed, 0, "hash"), ==, hash);
}

static int hills_and_towers(int x, int y) {
    return x % 36 >= 26 && x % 36 < 31 && y < 52 ? 255 : map_hills(x, y);
}

static void write_level(soak *soak) {
    world built;
    const int index = random_below(&soak->random, built_in_level_count);
    assert_ok(built_in_level_build(&built_in_levels[index], &built));
    assert_ok(world_save(&built, "start.scree"));
    world_release(&built);
}

static void write_towers(soak *soak) {
    game *game = play_on(map_create(WIDTH, HEIGHT, TEXEL, hills_and_towers));
    play(game, "layer add scree; decoration add grass; water 1500 800 250; lamp 900 1200 400");
    if (one_in(soak, 2)) {
        play(game, "spawn 300 900; finish 3300 900");
    }
    if (one_in(soak, 2)) {
        artwork painted;
        uint8_t row[WIDTH * 4];
        memset(row, 255, sizeof row);
        assert_ok(artwork_create(WIDTH, HEIGHT, 1, &painted));
        assert_ok(artwork_write(&painted, (rect){0, 0, WIDTH, HEIGHT}, row, 0));
        terrain_set_artwork(game->terrain, &painted);
    }
    assert_ok(world_save(game->world, "start.scree"));
    play_end(game);
}

static verb find_untried_verb(const soak *soak) {
    verb found = VERB_NONE;
    for (verb each = 0; each < VERB_COUNT; each++) {
        found = soak->successes[each] == 0 ? each : found;
    }
    return found;
}

/* Each round opens the world that the last one saved. */
TEST(every_command_in_any_order_is_undone_saved_and_replayed_exactly) {
    soak *soak = calloc(1, sizeof *soak);
    require(soak);
    const int first = setting("SCREE_SEED", 1);
    for (int seed = first; seed < first + setting("SCREE_SEEDS", 1); seed++) {
        print_message("Seed %d\n", seed);
        *soak = (struct soak){.random = {(uint64_t)seed}};
        (seed % 3 == 0 ? write_level : write_towers)(soak);
        for (int round = 0; round < ROUNDS || find_untried_verb(soak) != VERB_NONE; round++) {
            if (round == MOST_ROUNDS) {
                FAIL("'%s' never succeeds", grammar[find_untried_verb(soak)].word);
            }
            soak->draws = round == 1;
            play_round(soak, "start.scree");
            shell_ok("mv next.scree start.scree");
        }
    }
    free(soak);
}

TEST(a_command_that_fails_during_a_drag_does_not_end_the_drag_in_the_recording) {
    write_map("flat.png", map_create(64, 48, 32, map_flat));
    const session_def def = {.world = "flat.png", .record = "played.txt", .width = 16, .height = 9};
    session *played = calloc(1, sizeof *played);
    require(played);
    assert_ok(session_open(played, &def, NULL));
    assert_ok(session_start_recording(played));
    assert_ok(session_apply(played, &(command){VERB_FILL, .values = {1900, 0, 1900, 2000, 200}}));
    assert_ok(session_apply(played, &(command){VERB_PRESS, .values = {900, 800}}));
    require(session_apply(played, &(command){VERB_CRATE, .values = {1900, 800}}).code);
    assert_ok(session_apply(played, &(command){VERB_MOVE, .values = {900, 400}}));
    const uint64_t hash = game_hash(session_game(played));
    assert_ok(session_close(played));
    free(played);
    const outcome replayed = shell_ok("scree flat.png --script played.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, hash);
}

TEST(a_run_replays_with_the_settings_that_were_carried_through_a_resize_and_its_undo) {
    soak *soak = calloc(1, sizeof *soak);
    require(soak);
    write_map("flat.png", map_create(64, 48, 32, map_flat));
    const session_def def = {.world = "flat.png", .width = 16, .height = 9};
    soak->session.has_player = true;
    assert_ok(session_open(&soak->session, &def, NULL));
    char lines[] = "seed 5; tool fill; resize 80 48; press 900 700; edit off; throttle 1; reset;"
                   "undo; seed 0; wind 900; tool roughen; undo; press 1200 640; edit off; lean 1";
    for (char *line = strtok(lines, ";"); line; line = strtok(NULL, ";")) {
        command given;
        assert_ok(command_parse(line, &given));
        require(change_game(soak, &given));
        let_run(soak, 5);
    }
    const open_world *open = soak->session.open_world;
    require(open->later && run_log_has_attempt(&open->log, open->game) && !open->log.fault.code);
    check_replay_of_attempt(soak);
    assert_ok(session_close(&soak->session));
    free(soak);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_command_in_any_order_is_undone_saved_and_replayed_exactly),
        SCRATCH_TEST(a_command_that_fails_during_a_drag_does_not_end_the_drag_in_the_recording),
        SCRATCH_TEST(
            a_run_replays_with_the_settings_that_were_carried_through_a_resize_and_its_undo),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
