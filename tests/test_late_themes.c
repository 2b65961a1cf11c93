/* Themes whose pictures are left out of the program, and arrive slowly or not at all. */
#include "app/session/drawing.h"
#include "app/session/late_picture.h"
#include "app/session/real_time.h"
#include "base/os/clock.h"
#include "render/target.h"
#include "tests/support/check.h"

enum { WIDTH = 160, HEIGHT = 90, SLOW_FRAMES = 5 };
#define MOST_SECONDS 60

/* This stands in for the platform's downloads. A file comes only once the test lets it. */
typedef enum network_state { STALLED, FLOWING, DOWN, GARBLING } network_state;
static network_state network;
static int started, unfinished;

struct download {
    const char *name;
};

scree_status download_start(const char *name, download **made) {
    *made = malloc(sizeof **made);
    require(*made);
    (*made)->name = name;
    started++;
    unfinished++;
    return status_ok();
}

scree_status download_poll(download *download, blob *arrived) {
    char path[FILE_PATH_MAX];
    snprintf(path, sizeof path, SCREE_SOURCE "/data/%s",
             network == GARBLING ? "built_in.h" : download->name);
    *arrived = (blob){0};
    return network == STALLED ? status_ok()
           : network == DOWN  ? status_fail(SCREE_IO_ERROR, "the network is down")
                              : file_read(path, (size_t)1 << 24, arrived);
}

void download_destroy(download *download) {
    unfinished -= download != NULL;
    free(download);
}

static void run_frame(session *session) {
    session->pacer.owed_ticks = 1;
    assert_ok(real_time_advance(session, UINT64_MAX));
    assert_ok(real_time_present(session, &(next_frame){0}));
}

static void run_slow_frames(session *session) {
    for (int i = 0; i < SLOW_FRAMES; i++) {
        run_frame(session);
    }
}

/* With `warm` it also waits for the shaders, which is slow. */
static void run_until_settled(session *session, bool warm) {
    const double start = clock_seconds();
    do {
        run_frame(session);
        check(clock_seconds() - start, <, MOST_SECONDS);
    } while (session->theme_job.is_under_way || (warm && session->painter->share_warm < 1));
}

static session *open_session(display *display, const char *theme) {
    network = STALLED;
    started = unfinished = 0;
    session *made = calloc(1, sizeof *made);
    require(made);
    const session_def def = {
        .theme = theme, .width = WIDTH, .height = HEIGHT, .fps = 60, .mute = true};
    assert_ok(session_open(made, &def, display));
    assert_ok(drawing_open_display(made, true, false));
    made->view = camera_viewport(&session_scene(made)->camera, 1, WIDTH, HEIGHT);
    return made;
}

static void close_session(session *session) {
    display *display = session->display;
    assert_ok(session_close(session));
    display_close(display);
    free(session);
    check(unfinished, ==, 0);
}

/* The desert's sky is red at the horizon, and the ice's is not. */
static double redness_of_picture(session *session) {
    picture shot;
    assert_ok(drawing_draw(session, display_bind(session->display), 1, false));
    assert_ok(target_read(WIDTH, HEIGHT, &shot));
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += shot.rgba[4 * i] - shot.rgba[4 * i + 2];
    }
    free(shot.rgba);
    return sum / (WIDTH * HEIGHT);
}

TEST(the_game_plays_on_in_the_old_theme_until_the_new_one_has_come) {
    session *session = open_session(&(display){0}, NULL);
    run_until_settled(session, true);
    check(started, ==, 0);

    session->def.theme = "ice";
    const uint64_t tick = session_game(session)->tick;
    run_slow_frames(session);
    check(session_game(session)->tick, ==, tick + SLOW_FRAMES);
    check(started, ==, THEME_MOST_PICTURES);
    check(redness_of_picture(session), >, 0);

    network = FLOWING;
    session->pacer.paused = true;
    run_until_settled(session, true);
    check(redness_of_picture(session), <, 0);
    require(session->pacer.paused);
    close_session(session);
}

TEST(a_world_that_has_not_been_seen_waits_for_its_theme_but_not_for_ever) {
    session *session = open_session(&(display){0}, "ice");
    run_frame(session);
    const uint64_t tick = session_game(session)->tick;
    run_slow_frames(session);
    require(session->loading.is_under_way);
    check(session->painter->share_warm, ==, 0);
    check(session_game(session)->tick, ==, tick);

    session->loading.started_at -= MOST_SECONDS;
    run_frame(session);
    check(session->painter->share_warm, >, 0);
    network = FLOWING;
    run_until_settled(session, false);
    assert_string_equal(session->shown_theme, "ice");
    close_session(session);
}

TEST(a_theme_that_cannot_be_had_is_reported_and_is_tried_again_with_the_next_world) {
    session *session = open_session(&(display){0}, "moon");
    network = DOWN;
    run_until_settled(session, false);
    run_slow_frames(session);
    assert_contains(session->notice.text, "the network is down");
    assert_string_equal(session->shown_theme, THEME_DEFAULT);
    check(started, ==, THEME_MOST_PICTURES);

    network = GARBLING;
    assert_ok(session_read_world(session, &session->def.import));
    run_until_settled(session, false);
    assert_contains(session->notice.text, "themes/moon/");
    assert_string_equal(session->shown_theme, THEME_DEFAULT);
    close_session(session);
}

TEST(going_back_to_the_shown_theme_abandons_the_download) {
    session *session = open_session(&(display){0}, "ice");
    check(unfinished, ==, THEME_MOST_PICTURES);
    session->def.theme = NULL;
    run_frame(session);
    check(unfinished, ==, 0);
    require(!session->theme_job.is_under_way);
    close_session(session);
}

TEST(a_late_picture_is_nothing_until_it_has_come_and_a_built_in_one_is_there_at_once) {
    network = STALLED;
    started = unfinished = 0;
    download *under_way = NULL;
    picture got;
    assert_ok(late_picture_poll(&under_way, "sprites/icon.webp", &got));
    check(got.width, ==, 128);
    free(got.rgba);
    for (int i = 0; i < SLOW_FRAMES; i++) {
        assert_ok(late_picture_poll(&under_way, "thumbnails/ramp.webp", &got));
        assert_null(got.rgba);
    }
    check(started, ==, 1);

    network = FLOWING;
    assert_ok(late_picture_poll(&under_way, "thumbnails/ramp.webp", &got));
    check(got.width * 9, ==, got.height * 16);
    assert_non_null(got.rgba);
    free(got.rgba);
    network = DOWN;
    assert_contains(late_picture_poll(&under_way, "thumbnails/wall.webp", &got).message, "down");
    check(unfinished, ==, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_plays_on_in_the_old_theme_until_the_new_one_has_come),
        cmocka_unit_test(a_world_that_has_not_been_seen_waits_for_its_theme_but_not_for_ever),
        cmocka_unit_test(
            a_theme_that_cannot_be_had_is_reported_and_is_tried_again_with_the_next_world),
        cmocka_unit_test(going_back_to_the_shown_theme_abandons_the_download),
        cmocka_unit_test(
            a_late_picture_is_nothing_until_it_has_come_and_a_built_in_one_is_there_at_once),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
