/* The import panel in the real window, and the recordings of what was chosen in it. */
#include "terrain/io/png_encode.h"
#include "terrain/io/world.h"
#include "tests/support/player.h"

enum { WIDTH = 320, HEIGHT = 160, SKY = 0x88ccff, POND = 0x2040c0, SOIL = 0x805020 };

/* A fitted world has the area of a square of 5,120 units, which gives this picture 23 a texel. */
#define FITTED 23
#define SMALL "--mute --resolution 640x360"

/* The top half is sky, and a pond lies in the middle of the soil's top half. */
static uint32_t valley(int x, int y) {
    return y < HEIGHT / 2                                         ? SKY
           : y < HEIGHT * 3 / 4 && abs(x - WIDTH / 2) < WIDTH / 8 ? POND
                                                                  : SOIL;
}

/* A black frame round white may be an arena or an island. */
static uint32_t arena(int x, int y) {
    return abs(x - WIDTH / 2) < WIDTH / 2 - 20 && abs(y - HEIGHT / 2) < HEIGHT / 2 - 20 ? 0xffffff
                                                                                        : 0;
}

static uint32_t confetti(int x, int y) {
    return (uint32_t)hash_point(1, x, y) & 0xffffff;
}

static void paint(const char *path, uint32_t (*colour_at)(int x, int y)) {
    picture painted = {WIDTH, HEIGHT, malloc((size_t)WIDTH * HEIGHT * 4)};
    require(painted.rgba);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint32_t rgb = colour_at(i % WIDTH, i / WIDTH);
        memcpy(picture_at(&painted, i % WIDTH, i / WIDTH),
               (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}, 4);
    }
    assert_ok(png_save_picture(&painted, path));
    free(painted.rgba);
}

static void drop(const player *me, const char *name) {
    shell_ok("timeout 60 " DROP_FILE " %s \"$PWD/%s\"", me->window, name);
}

static void await_button(const char *caption) {
    await("grep -qsE ' %s$' buttons.txt", caption);
}

/* The swatches are numbered from the commonest colour: the sky, the soil and the pond. */
static player start_and_drop_valley(const char *arguments) {
    paint("valley.png", valley);
    const player me = player_start(arguments);
    drop(&me, "valley.png");
    await_button("Colour 1 is air");
    return me;
}

static void accept_and_save(const player *me) {
    player_do(me, "key Return");
    await_button("Drive");
    player_do(me, "key ctrl+s");
    await("[ -e valley.scree ]");
    player_quit(me);
}

TEST(a_click_makes_a_colour_air_and_the_dropped_picture_opens_fitted_in_its_own_colours) {
    const player me = start_and_drop_valley(SMALL);
    await_button("Colour 3 is ground");
    const outcome pond = shell_ok("awk '/ Picture$/ { printf \"%%d %%d\", ($1 + $3) / 2, $2 + 0.6 "
                                  "* ($4 - $2) }' buttons.txt");
    player_do(&me, "mousemove --window W %s click 1", pond.out);
    await_button("Colour 3 is air");
    accept_and_save(&me);
    const outcome info = shell_ok("scree info valley.scree --json");
    check(output_number(&info, 0, "texel_size"), ==, FITTED);
    check(output_number(&info, 0, "art"), ==, 1);
    assert_near(output_number(&info, 0, "ground_share"), 0.5 - 1.0 / 16, 0.005);
}

TEST(the_keys_alone_change_what_the_command_line_started_with) {
    const player me = start_and_drop_valley(SMALL " --texel-size 10");
    player_do(&me, "key 2 key 1 key Right key space");
    await_button("Colour 1 is ground");
    await_button("Artwork off");
    accept_and_save(&me);
    const outcome info = shell_ok("scree info valley.scree --json");
    check(output_number(&info, 0, "texel_size"), ==, 12);
    check(output_number(&info, 0, "art"), ==, 0);
    assert_near(output_number(&info, 0, "ground_share"), 0.5 + 1.0 / 16, 0.005);
}

TEST(a_cancelled_or_broken_picture_loses_nothing_and_an_accepted_one_keeps_the_edits_aside) {
    paint("valley.png", valley);
    shell_ok("cp valley.png other.png && head -c 200 valley.png >broken.png");
    const player me = player_start("valley.png " SMALL " 2>said.txt");
    player_do(&me, "key 3 mousemove --window W 400 100 click 1 key 2 click 1");
    await_recorded("^fire");
    await("ls $XDG_STATE_HOME/scree/*.scree");
    drop(&me, "other.png");
    await_button("Picture");
    player_do(&me, "key 3 key Escape");
    await_button("Drive");
    drop(&me, "broken.png");
    await("grep -q broken.png said.txt");
    player_let_run(&me, 30);
    drop(&me, "other.png");
    player_click(&me, "Open");
    await_recorded("^# hash");
    player_quit(&me);
    assert_contains(shell_ok("cat said.txt").out, "unsaved edits are kept");
    player_replay("valley.png", "");
    const outcome kept = shell_ok("scree info $XDG_STATE_HOME/scree/*.scree --json");
    check(output_number(&kept, 0, "texel_size"), ==, FITTED);
}

TEST(an_ambiguous_picture_on_the_command_line_is_asked_about_and_the_answer_is_recorded) {
    paint("arena.png", arena);
    const player me = player_start("arena.png " SMALL);
    player_click(&me, "Reading 2");
    player_do(&me, "key space key Return");
    await_button("Drive");
    player_let_run(&me, 60);
    player_quit(&me);
    const outcome chosen = player_replay("arena.png", "probe 3680 1840");
    const outcome from_file = shell_ok("scree arena.png --script played.txt --headless");
    check(output_hash(&from_file, 0, "hash"), ==, output_hash(&chosen, 0, "hash"));
    const outcome guessed = run_script("arena.png --texel-size fit", "probe 3680 1840");
    check(output_number(&chosen, 1, "ground"), !=, output_number(&guessed, 0, "ground"));
}

TEST(a_picture_that_no_guess_can_read_is_offered_and_cancelling_it_fails_and_writes_nothing) {
    paint("confetti.png", confetti);
    assert_refused(shell("scree info confetti.png"), 1, "cannot tell the ground from the air");
    player me = player_start_unrecorded("confetti.png " SMALL);
    player_click(&me, "Cancel");
    assert_refused(shell_finish(me.game), 1, "cannot tell the ground from the air");
    require(!file_exists("played.txt"));

    me = player_start_unrecorded("confetti.png " SMALL);
    player_click(&me, "Reading 2");
    player_click(&me, "Open");
    await_recorded("^# reading --ground dark");
    player_quit(&me);
    player_replay("confetti.png", "");
}

TEST(edits_to_a_fitted_picture_are_restored_at_its_scale_and_in_its_colours) {
    paint("valley.png", valley);
    player me = player_start("valley.png --ground not=88ccff " SMALL);
    player_do(&me,
              "mousemove --window W 500 100 mousedown 1 mousemove --window W 500 300 mouseup 1");
    player_quit(&me);
    const outcome dug = player_replay("valley.png", "");
    me = player_start("valley.png --ground not=88ccff --texel-size 50 --art off " SMALL);
    player_do(&me, "key F9 key ctrl+s");
    await("[ -e valley.scree ]");
    player_quit(&me);
    const outcome info = shell_ok("scree info valley.scree --json");
    const outcome restored = run_script("valley.scree", "state");
    check(output_number(&info, 0, "texel_size"), ==, FITTED);
    check(output_number(&info, 0, "art"), ==, 1);
    check(output_hash(&restored, 0, "terrain_hash"), ==, output_hash(&dug, 0, "terrain_hash"));
}

static uint32_t colour_at_bottom_left(const char *path) {
    world saved;
    uint8_t rgba[4];
    assert_ok(world_open(path, &(import_options){0}, &saved));
    require(artwork_is_present(&saved.terrain->artwork));
    artwork_read(&saved.terrain->artwork, 0, (rect){0, 0, 1, 1}, rgba, sizeof rgba);
    world_release(&saved);
    return colour_to_hex(colour_of_bytes(rgba));
}

TEST(a_recording_names_its_artwork_whatever_that_is_called) {
    paint("arena.png", arena);
    paint("a \"b\" #%41\nreset.png", valley);
    const player me = player_start("arena.png --ground dark --art a*reset.png " SMALL);
    player_let_run(&me, 30);
    player_quit(&me);
    player_replay("arena.png", "save first.scree");
    check(colour_at_bottom_left("first.scree"), ==, SOIL);
    shell_ok("! grep ^reset played.txt && mv a*reset.png moved.png");
    player_replay("arena.png --art moved.png", "save second.scree");
    check(colour_at_bottom_left("second.scree"), ==, SOIL);
}

TEST(a_script_keeps_the_default_scale_unless_it_is_a_recording_that_names_another) {
    paint("valley.png", valley);
    const char *old = "# A Scree recording.;# physics 2;raycast 100 3600 100 0";
    const outcome unscaled = run_script("valley.png", old);
    assert_near(output_number(&unscaled, 0, "y"), 32.0 * HEIGHT / 2, 1);
    const outcome scaled =
        run_script("valley.png", "# A Scree recording.;# physics 2;# reading --ground not=88ccff "
                                 "--texel-size 23 --art on;raycast 100 3600 100 0");
    assert_near(output_number(&scaled, 0, "y"), 23.0 * HEIGHT / 2, 1);
    write_text("bad.txt", "# A Scree recording.\n# physics 2\n# reading --ground dark\nstate\n");
    assert_refused(shell("scree valley.png --script bad.txt --headless"), 1,
                   "bad.txt:3: the recording's reading has no valid --texel-size");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(
            a_click_makes_a_colour_air_and_the_dropped_picture_opens_fitted_in_its_own_colours),
        SCRATCH_TEST(the_keys_alone_change_what_the_command_line_started_with),
        SCRATCH_TEST(
            a_cancelled_or_broken_picture_loses_nothing_and_an_accepted_one_keeps_the_edits_aside),
        SCRATCH_TEST(
            an_ambiguous_picture_on_the_command_line_is_asked_about_and_the_answer_is_recorded),
        SCRATCH_TEST(
            a_picture_that_no_guess_can_read_is_offered_and_cancelling_it_fails_and_writes_nothing),
        SCRATCH_TEST(edits_to_a_fitted_picture_are_restored_at_its_scale_and_in_its_colours),
        SCRATCH_TEST(a_recording_names_its_artwork_whatever_that_is_called),
        SCRATCH_TEST(a_script_keeps_the_default_scale_unless_it_is_a_recording_that_names_another),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
