/* Playing with fingers on a phone, from the platform's events through the real HUD. */
#include "app/editor/tools.h"
#include "physics/convert.h"
#include "terrain/field.h"
#include "tests/support/headless.h"
#include "tests/support/process.h"

enum { WIDTH = 844, HEIGHT = 390, THUMB = 1, FINGER = 2, OTHER = 3 };
#define FRAME_SECONDS 0.02
#define SKY ((vec){560, 150})
#define GROUND ((vec){580, 290})

/* One game serves every test, because starting to draw is the slow part. */
typedef struct phone {
    void *folder;
    play_state *play;
    vec fingers[INPUT_MOST_POINTERS];
} phone;

static game *game_of(const phone *phone) {
    return session_game(&phone->play->session);
}

static camera *camera_of(const phone *phone) {
    return &session_scene(&phone->play->session)->camera;
}

/* Lays out the HUD and takes the view, as a frame does. */
static void draw(phone *phone) {
    phone->play->session.view = headless_draw_interface(phone->play, WIDTH, HEIGHT);
}

/* Lets frames go by for the fingers. The game does not tick. */
static void linger(phone *phone, double seconds) {
    for (int i = 0; i < lround(seconds / FRAME_SECONDS); i++) {
        phone->play->session.pacer.last += FRAME_SECONDS;
        play_screen_update(phone->play);
    }
}

static void tick(phone *phone, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(open_world_tick(phone->play->session.open_world));
    }
    draw(phone);
}

static void send(phone *phone, input_event event) {
    event.is_touch = true;
    event.position = phone->fingers[event.device];
    session_handle_input(&phone->play->session, &event);
}

static void move(phone *phone, int finger, vec to) {
    phone->fingers[finger] = to;
    send(phone, (input_event){INPUT_POINTER_MOVE, .device = finger});
}

static void land(phone *phone, int finger, vec at) {
    move(phone, finger, at);
    send(phone, (input_event){INPUT_POINTER_BUTTON, finger, .down = true});
}

static void lift(phone *phone, int finger) {
    send(phone, (input_event){INPUT_POINTER_BUTTON, .device = finger});
}

static void cancel(phone *phone, int finger) {
    send(phone, (input_event){INPUT_POINTER_BUTTON, finger, .is_cancelled = true});
}

static const ui_button *find_button(phone *phone, const char *caption) {
    draw(phone);
    return headless_find_button(phone->play, caption);
}

static vec place_of(phone *phone, const char *caption) {
    draw(phone);
    return headless_place_of(phone->play, caption);
}

static void tap(phone *phone, vec at) {
    land(phone, OTHER, at);
    lift(phone, OTHER);
    linger(phone, FRAME_SECONDS);
}

static void open_level(phone *phone, const built_in_level *level) {
    assert_ok(session_open_level(&phone->play->session, level));
    phone->play->session.aim.hand = HAND_DIG;
    linger(phone, FRAME_SECONDS);
    draw(phone);
    camera_cut_to(camera_of(phone), scene_subject(session_scene(&phone->play->session)));
    draw(phone);
}

static phone *begin(void **state, const char *name) {
    const built_in_level *level = NULL;
    assert_ok(built_in_level_find(name, &level));
    open_level(*state, level);
    return *state;
}

static int start_phone(void **state) {
    phone *started = calloc(1, sizeof *started);
    require(started);
    scratch_enter(&started->folder);
    started->play = headless_open((session_def){.width = 16, .height = 16, .no_shake = true});
    headless_open_display(started->play);
    started->play->shows_help = false;
    session_use_fingers(&started->play->session, true);
    *state = started;
    return 0;
}

static int end_phone(void **state) {
    phone *ended = *state;
    headless_close(ended->play);
    scratch_leave(&ended->folder);
    free(ended);
    return 0;
}

TEST(the_interface_follows_whether_a_finger_or_the_mouse_pressed_last) {
    phone *phone = begin(state, "loop");
    session_handle_input(&phone->play->session, &(input_event){INPUT_POINTER_BUTTON, .down = true});
    session_handle_input(&phone->play->session, &(input_event){.kind = INPUT_POINTER_BUTTON});
    require(!find_button(phone, "Lean back"));
    tap(phone, SKY);
    require(find_button(phone, "Lean back"));
}

TEST(a_thumb_slides_between_pedals_while_another_leans_and_a_cancel_lets_go) {
    phone *phone = begin(state, "wall");
    const buggy_controls *controls = &game_of(phone)->controls;
    const uint64_t clock = game_of(phone)->terrain->clock;
    land(phone, THUMB, place_of(phone, "Drive"));
    land(phone, FINGER, place_of(phone, "Lean back"));
    require(controls->throttle == 1 && controls->lean == 1);
    move(phone, THUMB, place_of(phone, "Brake"));
    require(controls->throttle == 0 && controls->brake == 1 && controls->lean == 1);
    move(phone, THUMB, place_of(phone, "Reverse"));
    move(phone, THUMB, SKY);
    move(phone, THUMB, GROUND);
    linger(phone, 1);
    require(controls->throttle == -1 && controls->brake == 0);
    cancel(phone, THUMB);
    cancel(phone, FINGER);
    require(controls->throttle == 0 && controls->lean == 0);
    check(game_of(phone)->terrain->clock, ==, clock);
}

TEST(a_finger_digs_under_a_held_pedal_and_a_tap_undoes_that) {
    phone *phone = begin(state, "wall");
    const game *game = game_of(phone);
    const vec point = viewport_from_pointer(&phone->play->session.view, GROUND);
    require(field_is_ground(game->terrain, point));
    land(phone, THUMB, place_of(phone, "Drive"));
    land(phone, FINGER, SKY);
    move(phone, FINGER, GROUND);
    linger(phone, 0.2);
    require(!field_is_ground(game->terrain, point));
    lift(phone, FINGER);
    check(game->controls.throttle, ==, 1);
    lift(phone, THUMB);
    tap(phone, place_of(phone, "Undo"));
    require(field_is_ground(game->terrain, point));
}

/* The first finger is well on its way before the second lands, and goes on after that lifts. */
static void pinch_clumsily(phone *phone) {
    land(phone, FINGER, (vec){500, 170});
    linger(phone, 0.06);
    move(phone, FINGER, (vec){500, 290});
    linger(phone, 0.06);
    land(phone, OTHER, (vec){600, 290});
    const vec grip = viewport_from_pointer(&phone->play->session.view, (vec){550, 290});
    const double height = camera_of(phone)->height;
    move(phone, FINGER, (vec){400, 250});
    move(phone, OTHER, (vec){600, 250});
    linger(phone, 0.5);
    lift(phone, OTHER);
    move(phone, FINGER, GROUND);
    linger(phone, 0.5);
    lift(phone, FINGER);
    tick(phone, 1);
    assert_near(camera_of(phone)->height, height / 2, 1);
    assert_near(
        vec_distance(viewport_from_pointer(&phone->play->session.view, (vec){500, 250}), grip), 0,
        1);
}

TEST(a_pinch_keeps_the_world_under_the_fingers_and_neither_digs_nor_fires) {
    const char *buttons[] = {"Dig", "Cannon", "Edit"};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        phone *phone = begin(state, "summit");
        const game *game = game_of(phone);
        tap(phone, place_of(phone, buttons[i]));
        const uint64_t clock = game->terrain->clock;
        pinch_clumsily(phone);
        check(game->terrain->clock, ==, clock);
        check(game->cannon.count, ==, 0);
        require(!game->referee.has_used_tools);
        tap(phone, place_of(phone, game->editor.active ? "Drive" : "Follow"));
        check(camera_of(phone)->mode, ==, CAMERA_FOLLOW);
    }
}

TEST(the_cannon_fires_at_the_lift_and_its_shell_lands_where_the_arc_ended) {
    phone *phone = begin(state, "pillar");
    const game *game = game_of(phone);
    const aim *aim = &phone->play->session.aim;
    land(phone, FINGER, SKY);
    cancel(phone, FINGER);
    require(!aim_is_for_cannon(aim));
    land(phone, FINGER, GROUND);
    move(phone, FINGER, SKY);
    linger(phone, 1);
    require(aim_is_for_cannon(aim));
    check(game->cannon.count, ==, 0);
    projectile foreseen = cannon_load(
        game->buggy, aim_cannon_angle(aim, game->buggy, &phone->play->session.view), CANNON_SPEED);
    for (int i = 0; !cannon_advance(&foreseen, game->simulation, game->wind, 0.035); i++) {
        check(i, <, 200);
    }
    lift(phone, FINGER);
    check(game->cannon.count, ==, 1);
    vec last = {0};
    while (game->cannon.count > 0) {
        last = game->cannon.shells[0].position;
        assert_ok(open_world_tick(phone->play->session.open_world));
    }
    check(vec_distance(last, foreseen.position), <, 2 * CANNON_SPEED * TICK_SECONDS);
}

TEST(a_tap_with_the_sign_tool_asks_for_its_words) {
    phone *phone = begin(state, "loop");
    session *session = &phone->play->session;
    tap(phone, place_of(phone, "Edit"));
    int sign = 0;
    while (tools[sign].cursor != TOOL_CURSOR_SIGN) {
        sign++;
    }
    session_try(session, &(command){VERB_TOOL, .values = {sign}});
    draw(phone);
    tap(phone, GROUND);
    require(find_button(phone, "Remove"));
    headless_ask(phone->play, ACTION_BACK);
    tap(phone, place_of(phone, "Drive"));
}

/* Fails if a player could not touch the point, because it is out of sight or under a button. */
static vec pixel_of(phone *phone, vec point) {
    const session *session = &phone->play->session;
    vec pixel = viewport_to_pixel(&session->view, point);
    pixel.y = HEIGHT - pixel.y;
    require(box_contains((box){0, 0, WIDTH, HEIGHT}, pixel) && !ui_button_at(&session->ui, pixel));
    return pixel;
}

static void hold_pedal(phone *phone, int finger, const char *caption) {
    lift(phone, finger);
    if (caption) {
        land(phone, finger, place_of(phone, caption));
    }
}

static void choose_hand(phone *phone, const char *caption) {
    if (find_button(phone, caption)) {
        tap(phone, place_of(phone, caption));
    }
}

static void do_by_touch(phone *phone, const command *step) {
    const double value = step->values[0];
    if (step->verb == VERB_WAIT) {
        tick(phone, (int)value);
    } else if (step->verb == VERB_THROTTLE) {
        hold_pedal(phone, THUMB, value > 0 ? "Drive" : value < 0 ? "Reverse" : NULL);
    } else if (step->verb == VERB_BRAKE) {
        hold_pedal(phone, OTHER + 1, value > 0 ? "Brake" : NULL);
    } else if (step->verb == VERB_FIRE) {
        const vec pivot = pose_to_world(body_pose(game_of(phone)->buggy->chassis), CANNON_PIVOT);
        choose_hand(phone, "Cannon");
        tap(phone, pixel_of(phone, vec_along(pivot, vec_from_angle(radians(value)), 300)));
    } else if (step->verb == VERB_PRESS) {
        choose_hand(phone, "Dig");
        land(phone, FINGER, pixel_of(phone, command_point(step, 0)));
    } else if (step->verb == VERB_MOVE) {
        move(phone, FINGER, pixel_of(phone, command_point(step, 0)));
        linger(phone, 0.2);
    } else if (step->verb == VERB_RELEASE) {
        lift(phone, FINGER);
    } else {
        check(step->verb, ==, VERB_NONE);
    }
}

/* Each solution is played through the pedals and the screen, after one pinch to see further. */
TEST(every_level_can_be_finished_by_touch_alone) {
    phone *phone = *state;
    for (int i = 0; i < built_in_level_count; i++) {
        open_level(phone, &built_in_levels[i]);
        land(phone, FINGER, (vec){300, 200});
        land(phone, OTHER, (vec){540, 200});
        move(phone, FINGER, (vec){360, 200});
        move(phone, OTHER, (vec){480, 200});
        lift(phone, FINGER);
        lift(phone, OTHER);
        draw(phone);
        for (const char *rest = built_in_level_solution(&built_in_levels[i]); *rest;) {
            char line[256];
            command step;
            const size_t length = strcspn(rest, "\n");
            snprintf(line, sizeof line, "%.*s", (int)length, rest);
            rest += length + (rest[length] != '\0');
            assert_ok(command_parse(line, &step));
            do_by_touch(phone, &step);
        }
        lift(phone, THUMB);
        const race *race = &game_of(phone)->race;
        if (race->phase != RACE_FINISHED || race->helped) {
            FAIL("%s was not finished", built_in_levels[i].name);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interface_follows_whether_a_finger_or_the_mouse_pressed_last),
        cmocka_unit_test(a_thumb_slides_between_pedals_while_another_leans_and_a_cancel_lets_go),
        cmocka_unit_test(a_finger_digs_under_a_held_pedal_and_a_tap_undoes_that),
        cmocka_unit_test(a_pinch_keeps_the_world_under_the_fingers_and_neither_digs_nor_fires),
        cmocka_unit_test(the_cannon_fires_at_the_lift_and_its_shell_lands_where_the_arc_ended),
        cmocka_unit_test(a_tap_with_the_sign_tool_asks_for_its_words),
        cmocka_unit_test(every_level_can_be_finished_by_touch_alone),
    };
    return RUN_TESTS(tests, start_phone, end_phone);
}
