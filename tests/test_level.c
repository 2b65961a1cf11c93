/* Which edits join the level: the reset point, and a course that is kept apart from play. */
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#define COURSE "spawn 500 672; finish 2000 700"
#define BOULDER "fill 5000 600 5000 1300 30; fill 5000 1400 5000 1400 120"
#define CUT_BOULDER "blast 5000 1000 100"

static int ground_texels(const scree_terrain *terrain, rect area) {
    int count = 0;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            count += grid_get(terrain->density, x, y) >= TERRAIN_SOLID;
        }
    }
    return count;
}

static uint64_t course_hash(const game *game) {
    world course;
    assert_ok(game_snapshot_course(game, &course));
    const uint64_t hash = terrain_full_hash(course.terrain);
    world_release(&course);
    return hash;
}

static int floor_of_fault(int x, int y) {
    (void)x;
    return y < 32 ? 255 : 0;
}

static outcome run_fault(const char *name) {
    write_map("flat.png", map_create(128, 96, 32, floor_of_fault));
    return shell_ok("scree flat.png --headless --script " SCREE_SOURCE "/tests/faults/%s", name);
}

TEST(an_edit_that_is_undone_and_redone_outlives_a_reset) {
    const outcome probed = run_fault("redo_reset.txt");
    check(output_number(&probed, 0, "ground"), ==, 1);
    check(output_number(&probed, 1, "ground"), ==, 1);
}

TEST(a_rock_that_was_in_the_air_when_the_editor_closed_outlives_a_reset) {
    run_fault("rock_reset.txt");
    world reset;
    assert_ok(world_open("after_reset.png", &(import_options){0}, &reset));
    const double boulder = 3.14 * 150 * 150 / (32 * 32);
    assert_between(ground_texels(reset.terrain, (rect){0, 52, 128, 96}), boulder, 1.3 * boulder);
    world_release(&reset);
}

/* The edit brings the new world's clock to what the old one's read when the editor opened. */
TEST(an_edit_to_a_blank_world_that_the_editor_made_outlives_a_reset) {
    const outcome probed =
        run_script("", "new 256 128; fill 900 3000 900 3000 90; edit on;"
                       "new 256 128; fill 900 3000 900 3000 90; edit off; reset; probe 900 3000");
    check(output_number(&probed, 0, "ground"), ==, 1);
}

TEST(a_reset_that_changes_nothing_keeps_the_rock_that_a_redo_brings_back) {
    game *game = play_on_flat();
    play(game, "edit on; " BOULDER "; edit off; " CUT_BOULDER "; undo; reset; redo");
    check(game->rubble.count, ==, 1);
    play_end(game);
}

/* The expected course is that of a second game, which is edited alike and never played. */
TEST(editing_a_course_after_play_adds_only_that_edit) {
    static const char *const edits[] = {
        "tool checkpoint; press 3000 900; release",
        "edit on; unflag 2000 700; tool fill; press 900 1500; finish 2200 700",
        "edit on; layer add ice; layer down; layer friction 2; decoration add grass",
        "edit on; layer detail 2; layer tint 9 9 9",
        "edit on; layer remove",
        "tool fill; press 7000 900; release",
        "tool fill; press 3000 600; release",
        "tool dig; brush 40 0 1; press 3000 600; release",
        "tool smooth; press 2900 600; move 3200 600; wait 30; release",
        "tool raise; press 3000 900; wait 30; release",
        "tool ramp; press 2800 640; move 3300 800; release",
        "tool blast; press 3100 600; release",
        "tool paint; limit slope 0 20; press 3000 600; move 5200 700; release",
        "edit on; dig 3000 600 3000 300 50; fill 4000 700 4000 700 50; undo; undo; redo",
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        game *played = play_on_flat(), *fresh = play_on_flat();
        const char *made = "edit on; " BOULDER
                           "; layer add sand; tool paint; press 5000 1400; " COURSE "; edit off";
        play(fresh, "%s; %s", made, edits[i]);
        play(played, "%s; blast 3000 640 150; press 4000 700; move 4000 400; release", made);
        play(played, CUT_BOULDER "; wait %d; %s", i % 2 ? 2000 : 20, edits[i]);
        const uint64_t expected = terrain_full_hash(fresh->terrain);
        require(!game_play_has_changed_course(fresh));
        require(game_play_has_changed_course(played));
        check(course_hash(played), ==, expected);
        play(played, "edit off; wait 100; reset");
        check(terrain_full_hash(played->terrain), ==, expected);
        require(!game_play_has_changed_course(played));
        play(played, "undo");
        require(game_play_has_changed_course(played));
        play_end(played);
        play_end(fresh);
    }
}

TEST(the_course_keeps_its_ghost_when_only_play_and_layers_have_changed_it) {
    game *game = play_on_flat();
    play(game, COURSE "; throttle 1; wait 900; throttle 0; blast 3000 640 150; edit on; layer add "
                      "ice; edit off");
    world course;
    assert_ok(game_snapshot_course(game, &course));
    require(best_run_of(&course));
    check(course.best->course.ground, ==, grid_hash(course.terrain->density));
    check(course.best->course.ground, ==, race_course(game).ground);
    world_release(&course);
    play_end(game);
}

TEST(the_first_finish_takes_in_all_that_is_there_and_a_rock_where_it_lands) {
    game *game = play_on_flat();
    play(game, BOULDER "; " CUT_BOULDER "; wait 20");
    require(!game_play_has_changed_course(game));
    play(game, "edit on; " COURSE "; edit off");
    check(game->rubble.count, ==, 1);
    require(!game_play_has_changed_course(game));
    play(game, "wait 4000");
    check(game->rubble.count, ==, 0);
    const uint64_t settled = terrain_full_hash(game->terrain);
    check(course_hash(game), ==, settled);
    play(game, "blast 3000 640 150; reset");
    check(terrain_full_hash(game->terrain), ==, settled);
    play_end(game);
}

TEST(a_world_that_is_left_without_its_finish_is_a_sandbox_again) {
    game *game = play_on_flat();
    play(game, COURSE "; blast 3000 640 150; edit on; unflag 2000 700; edit off; reset");
    require(!field_is_ground(game->terrain, (vec){3000, 600}));
    play_end(game);
}

TEST(a_shell_or_a_rock_that_lands_in_mid_stroke_leaves_it_one_undo_step) {
    static const char *const starts[] = {"fire 60 700", "fire 60 700; tool dig", CUT_BOULDER,
                                         CUT_BOULDER "; tool dig"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        game *game = play_on_flat();
        play(game, BOULDER "; spawn 500 672; %s", starts[i]);
        const int depth = history_depth(game->history);
        check(game->cannon.count + game->rubble.count, ==, 1);
        play(game, "press 3000 700; move 3000 400; wait 4000; move 3400 400; release");
        check(game->cannon.count + game->rubble.count, ==, 0);
        check(history_depth(game->history), ==, depth + 1);
        play(game, "undo");
        require(field_is_ground(game->terrain, (vec){3000, 500}));
        require(field_is_ground(game->terrain, (vec){3400, 400}));
        play_end(game);
    }
}

/* The model. A world is a few islands that are there or not, a few boulders whose stalks are cut or
 * not, and counts of its layers and flags. Every undo step keeps a whole copy of it. */
enum { ISLANDS = 5, BOULDERS = 3, TURNS = 80 };

typedef struct scenery {
    unsigned islands, cut; /* One bit for each. */
    int layers;
} scenery;

typedef struct model_step {
    scenery seen, made; /* What is there, and what would be there without play. */
    int checkpoints;
    bool has_finish, in_editor, kept;
} model_step;

typedef struct model {
    model_step steps[TURNS + 1];
    int done, count;
    bool editing, edited;
} model;

static model_step *model_add_step(model *model) {
    model_step *added = &model->steps[model->done + 1];
    *added = model->steps[model->done];
    added->in_editor = model->editing;
    added->kept = false;
    model->count = ++model->done;
    model->edited = true;
    return added;
}

static void model_keep(model *model) {
    bool keeps = false;
    for (int i = model->count; i > 0; i--) {
        keeps |= i <= model->done || model->steps[i].in_editor;
        model->steps[i].kept |= keeps;
    }
}

static scenery model_level(const model *model) {
    const model_step *step = &model->steps[model->done];
    while (!step->kept) {
        step--;
    }
    return step->has_finish ? step->made : step->seen;
}

static vec island_at(int index) {
    return (vec){1000 + 600 * index, 1850};
}

static int boulder_x(int index) {
    return 4000 + 1500 * index;
}

static void toggle_island(game *game, model *model, int index) {
    model_step *step = model_add_step(model);
    const unsigned bit = 1U << index;
    const vec at = island_at(index);
    const bool digs = step->seen.islands & bit;
    play(game, "%s %f %f %f %f %d", digs ? "dig" : "fill", at.x, at.y, at.x, at.y, digs ? 150 : 70);
    step->seen.islands ^= bit;
    if (model->editing) {
        step->made.islands = (step->made.islands & ~bit) | (step->seen.islands & bit);
    }
}

static void change_layers(game *game, model *model, bool adds) {
    model_step *step = model_add_step(model);
    adds = step->seen.layers == 0 || (adds && step->seen.layers < LAYERS_MAX);
    play(game, "%s", adds ? "layer add ice" : "layer remove");
    step->made.layers = step->seen.layers += adds ? 1 : -1;
}

static void place_flag(game *game, model *model, bool is_finish) {
    model_step *step = model_add_step(model);
    if (step->has_finish || !is_finish) {
        play(game, "checkpoint 1500 700");
        step->checkpoints++;
        return;
    }
    play(game, "finish 2000 700");
    step->has_finish = true;
    step->made = step->seen;
    if (!model->editing) {
        model_keep(model);
    }
}

static void toggle_editor(game *game, model *model) {
    play(game, "edit %s", model->editing ? "off" : "on");
    if (model->editing && model->edited) {
        model_keep(model);
    }
    model->editing = !model->editing;
    model->edited = false;
}

/* The model cannot know whether rocks and walls are just as they were, so it takes from the game
 * whether a reset was a step. If it should have been, the scenery will not match. */
static void reset(game *game, model *model) {
    const scenery level = model_level(model);
    const uint64_t clock = game->terrain->clock;
    play(game, "reset");
    model->edited |= game->terrain->clock != clock;
    if (history_depth(game->history) > model->done) {
        model_add_step(model);
    }
    model->steps[model->done].seen = model->steps[model->done].made = level;
}

static void take_turn(game *game, model *model, random_stream *random) {
    const int kind = random_below(random, 20);
    const int boulder = random_below(random, BOULDERS);
    if (kind < 3) {
        toggle_island(game, model, random_below(random, ISLANDS));
    } else if (kind < 4) {
        change_layers(game, model, random_below(random, 2));
    } else if (kind < 5) {
        place_flag(game, model, random_below(random, 2));
    } else if (kind < 8) {
        toggle_editor(game, model);
    } else if (kind < 14) {
        const int wanted = model->done + (kind < 11 ? -1 : 1);
        play(game, "%s", kind < 11 ? "undo" : "redo");
        model->done = clamp_int(wanted, 0, model->count);
        model->edited |= model->done == wanted;
    } else if (kind < 16) {
        reset(game, model);
    } else if (kind < 18 || model->editing || model->steps[model->done].seen.cut >> boulder & 1) {
        const uint64_t clock = game->terrain->clock;
        play(game, "wait %d", kind % 2 ? 20 : 900);
        model->edited |= game->terrain->clock != clock; /* A rock has landed. */
    } else {
        model_add_step(model)->seen.cut |= 1U << boulder;
        play(game, "blast %d 1000 100", boulder_x(boulder));
    }
}

/* A cut takes 200 units of stalk, which is 12 texels, and leaves wall behind the stump. No boulder,
 * which is 44 texels, may vanish or be doubled. This releases the world. */
static void check_scenery(world *seen, scenery expected, int uncut_texels) {
    const scree_terrain *terrain = seen->terrain;
    for (int i = 0; i < ISLANDS; i++) {
        check(field_is_ground(terrain, island_at(i)), ==, expected.islands >> i & 1);
    }
    for (int i = 0; i < BOULDERS; i++) {
        const bool is_cut = expected.cut >> i & 1;
        check(grid_get(terrain->wall, boulder_x(i) / 32, 880 / 32) > 0, ==, is_cut);
        uncut_texels -= 12 * is_cut;
    }
    assert_near(ground_texels(terrain, (rect){0, 20, 256, 53}), uncut_texels, 22);
    check(terrain->layout.stacks[LAYER_MATERIAL].count, ==, expected.layers);
    world_release(seen);
}

TEST(random_edits_undos_and_resets_agree_with_a_model_that_copies_the_world) {
    for (int seed = 1; seed <= setting("SCREE_SEEDS", 100); seed++) {
        random_stream random = {(uint64_t)seed};
        scree_terrain *terrain = map_create(256, 64, 32, map_flat);
        for (int i = 0; i < BOULDERS; i++) {
            const vec top = {boulder_x(i), 1400};
            assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){{top.x, 600}, top, 30}));
            assert_ok(brush_capsule(terrain, BRUSH_FILL, (capsule){top, top, 120}));
        }
        const int uncut_texels = ground_texels(terrain, (rect){0, 20, 256, 53});
        model model = {.steps = {{.kept = true, .has_finish = seed % 3 == 0}}};
        terrain->layout.course = (course){.has_finish = seed % 3 == 0, .finish = {2000, 640}};
        game *game = play_on(terrain);
        for (int turn = 0; turn < TURNS; turn++) {
            take_turn(game, &model, &random);
            const model_step *now = &model.steps[model.done];
            check(history_depth(game->history), ==, model.done);
            check(terrain->layout.course.checkpoint_count, ==, now->checkpoints);
            world copy;
            assert_ok(game_snapshot(game, &copy));
            check_scenery(&copy, now->seen, uncut_texels);
            assert_ok(game_snapshot_course(game, &copy));
            check_scenery(&copy, now->has_finish ? now->made : now->seen, uncut_texels);
            if (now->seen.islands != now->made.islands || now->seen.cut != now->made.cut) {
                check(game_play_has_changed_course(game), ==, now->has_finish);
            }
        }
        play_end(game);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_edit_that_is_undone_and_redone_outlives_a_reset),
        SCRATCH_TEST(a_rock_that_was_in_the_air_when_the_editor_closed_outlives_a_reset),
        SCRATCH_TEST(an_edit_to_a_blank_world_that_the_editor_made_outlives_a_reset),
        SCRATCH_TEST(a_reset_that_changes_nothing_keeps_the_rock_that_a_redo_brings_back),
        SCRATCH_TEST(editing_a_course_after_play_adds_only_that_edit),
        SCRATCH_TEST(the_course_keeps_its_ghost_when_only_play_and_layers_have_changed_it),
        SCRATCH_TEST(the_first_finish_takes_in_all_that_is_there_and_a_rock_where_it_lands),
        SCRATCH_TEST(a_world_that_is_left_without_its_finish_is_a_sandbox_again),
        SCRATCH_TEST(a_shell_or_a_rock_that_lands_in_mid_stroke_leaves_it_one_undo_step),
        SCRATCH_TEST(random_edits_undos_and_resets_agree_with_a_model_that_copies_the_world),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
