/* A new player's first visit, in the real window: two levels, a medal, and then a level of their
 * own, which is named, opened again and shared as a clip.
 *
 * A recording ends with the first world, so this test follows the game by its buttons, its title
 * and the files that it writes. */
#include "app/game/built_in_levels.h"
#include "app/save/progress.h"
#include "app/session/open_world.h"
#include "tests/support/player.h"

#include <webp/demux.h>

enum { WIDTH = 960, HEIGHT = 540, LONGEST_PAN = 200, MOST_POINTS = 16 };
#define ARGUMENTS "--mute --resolution 960x540 --fps 30"

static void await_button(const char *caption) {
    await("grep -qsE '^(-?[0-9]+ ){4}%s$' buttons.txt", caption);
}

static void await_no_button(const char *caption) {
    await("! grep -qsE '^(-?[0-9]+ ){4}%s$' buttons.txt", caption);
}

/* Clicks a button that then goes away. */
static void choose(const player *me, const char *caption) {
    player_click(me, caption);
    await_no_button(caption);
}

/* The pointer aims at the last frame, so a frame must be drawn after the view has moved. */
static void await_frame(const player *me) {
    player_do(me, "key ctrl+m");
    choose(me, "Resume");
}

/* Drags the view with the right button, and moves the test's own camera in the same way. */
static void pan_to(const player *me, camera *camera, vec centre) {
    const double units = camera->height / HEIGHT;
    const vec way = vec_scale(vec_sub(centre, camera->centre), 1 / units);
    const int steps = 1 + (int)(vec_length(way) / LONGEST_PAN);
    const int x = (int)(way.x / steps), y = (int)(way.y / steps);
    for (int i = 0; i < steps; i++) {
        player_do(me, "mousemove --window W %d %d mousedown 3 mousemove --window W %d %d mouseup 3",
                  WIDTH / 2, HEIGHT / 2, WIDTH / 2 - x, HEIGHT / 2 + y);
        camera_pan(camera, (vec){x * units, y * units});
    }
    await_frame(me);
}

static void drag_through(const player *me, camera *camera, const vec *points, int count) {
    pan_to(me, camera, vec_lerp(points[0], points[count - 1], 0.3));
    const viewport view = camera_viewport(camera, 1, WIDTH, HEIGHT);
    for (int i = 0; i < count; i++) {
        const vec pixel = viewport_to_pixel(&view, points[i]);
        require(box_contains((box){0, 0, WIDTH, HEIGHT}, pixel));
        player_do(me, "mousemove --window W %.0f %.0f %s", pixel.x, HEIGHT - pixel.y,
                  i == 0 ? "mousedown 1" : "");
    }
    player_do(me, "mouseup 1");
}

/* Makes the drags of the level's solution with the mouse, all before driving off, so that nothing
 * depends on timing. */
static void shape_the_ground(const player *me, const built_in_level *level) {
    world built;
    open_world *twin = NULL;
    assert_ok(built_in_level_build(level, &built));
    assert_ok(open_world_create(&built, (double)WIDTH / HEIGHT, &twin));
    char *solution = strdup(built_in_level_solution(level));
    require(solution);
    vec points[MOST_POINTS];
    int count = 0;
    for (char *line = strtok(solution, "\n"); line; line = strtok(NULL, "\n")) {
        command read;
        assert_ok(command_parse(line, &read));
        if (read.verb == VERB_PRESS || read.verb == VERB_MOVE) {
            check(count, <, MOST_POINTS);
            points[count++] = (vec){read.values[0], read.values[1]};
        } else if (read.verb == VERB_RELEASE && count > 0) {
            drag_through(me, &twin->scene.camera, points, count);
            count = 0;
        }
    }
    free(solution);
    open_world_destroy(twin);
}

static void drive_to_the_finish(const player *me) {
    player_do(me, "keydown Right");
    await_button("Retry");
    player_do(me, "keyup Right");
}

static void win_two_medals(const player *me) {
    player_do(me, "key Escape");
    choose(me, "Levels");
    choose(me, built_in_levels[0].title);
    await_button("Drive");
    await_no_button("Resume");
    shape_the_ground(me, &built_in_levels[0]);
    drive_to_the_finish(me);
    choose(me, "Next.*");
    await_button("Drive");
    shape_the_ground(me, &built_in_levels[1]);
    drive_to_the_finish(me);

    progress kept = {0};
    assert_ok(progress_read(&kept));
    check(progress_of(&kept, built_in_levels[0].name).medal, >=, MEDAL_BRONZE);
    check(progress_of(&kept, built_in_levels[1].name).medal, >=, MEDAL_BRONZE);
    require(!progress_of(&kept, built_in_levels[2].name).finished);
    progress_release(&kept);
}

static void make_and_name_a_level(const player *me) {
    player_click(me, "Menu");
    await_button("Resume");
    player_click(me, "New");
    player_click(me, "512×256");
    player_click(me, "Blank");
    await_no_button("Shuffle");
    choose(me, "Create");
    await_button("Edit");
    await_no_button("Resume");
    player_click(me, "Edit");
    player_click(me, "Finish");
    player_do(me, "mousemove --window W %d %d click 1", WIDTH * 3 / 4, HEIGHT / 2);
    player_do(me, "key ctrl+r");
    player_click(me, "Title");
    shell_ok("xdotool type 'My first hill'");
    choose(me, "Done");
    player_do(me, "key ctrl+shift+s");
    await_button("A name");
    player_do(me, "key End space Cyrillic_GHE Cyrillic_o Cyrillic_er Cyrillic_a Return");
    await("[ -e 'My first hill Гора.scree' ]");

    world saved;
    assert_ok(world_open("My first hill Гора.scree", &(import_options){0}, &saved));
    assert_string_equal(saved.terrain->layout.rules.title, "My first hill");
    require(saved.terrain->layout.course.has_finish);
    world_release(&saved);
}

static void reopen_it_and_export_a_clip(const player *me) {
    player_do(me, "key Escape");
    player_click(me, "Open");
    choose(me, "My first hill Гора.scree");
    await("xdotool getwindowname %s | grep -q '^My first hill'", me->window);
    await_no_button("Resume");
    drive_to_the_finish(me);
    player_click(me, "Menu");
    choose(me, "Runs");
    player_click(me, "Save clip: last");
    await_button("A name");
    player_do(me, "key ctrl+a c l i p Return");
    await("[ -e clip.webp ]");

    blob clip;
    assert_ok(file_read("clip.webp", 1 << 24, &clip));
    WebPDemuxer *frames = WebPDemux(&(WebPData){clip.data, clip.size});
    require(frames);
    check(WebPDemuxGetI(frames, WEBP_FF_FRAME_COUNT), >, 10);
    WebPDemuxDelete(frames);
    free(clip.data);
}

TEST(a_newcomer_wins_medals_then_makes_names_reopens_and_shares_a_level) {
    shell_ok("setxkbmap us,ru");
    player me = player_start(ARGUMENTS);
    win_two_medals(&me);
    make_and_name_a_level(&me);
    player_quit(&me);
    me = player_start(ARGUMENTS);
    reopen_it_and_export_a_clip(&me);
    player_quit(&me);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_newcomer_wins_medals_then_makes_names_reopens_and_shares_a_level),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
