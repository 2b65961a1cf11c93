/* The events that the web page sends, as the program reads them. */
#include "app/platform/web/events.h"
#include "tests/support/check.h"

typedef struct received {
    input_event events[8];
    int count;
    key_layout layout;
} received;

static void keep(void *context, const input_event *event) {
    received *got = context;
    check(got->count, <, COUNT_OF(got->events));
    got->events[got->count++] = *event;
}

/* The events are written with single quotes, and with no brackets round them. */
static received receive(const char *events) {
    char json[512];
    snprintf(json, sizeof json, "[%s]", events);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    received got = {0};
    events_send(json, &got.layout, keep, &got);
    return got;
}

TEST(keys_are_known_by_their_places_and_labels_are_noted) {
    static const struct {
        const char *name;
        int code;
    } cases[] = {{"KeyA", 'a'},        {"KeyZ", 'z'},       {"Digit0", '0'},
                 {"Digit9", '9'},      {"F1", KEY_F1},      {"F12", KEY_F12},
                 {"Space", ' '},       {"ArrowUp", KEY_UP}, {"F13", KEY_OTHER},
                 {"Fn", KEY_OTHER},    {"F1x", KEY_OTHER},  {"F4294967297", KEY_OTHER},
                 {"Keys", KEY_OTHER},  {"Key", KEY_OTHER},  {"Digit\\u00e9", KEY_OTHER},
                 {"Digits", KEY_OTHER}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char event[64];
        snprintf(event, sizeof event, "{'kind': 'key', 'code': '%s'}", cases[i].name);
        const received got = receive(event);
        check(got.count, ==, 1);
        check(got.events[0].key.code, ==, cases[i].code);
    }
    const received got = receive("{'kind': 'label', 'code': 'KeyQ', 'label': 'a'}");
    check(got.count, ==, 0);
    check(got.layout.labels['q' - 'a'], ==, 'a');
}

TEST(an_event_of_no_known_device_button_or_character_is_left_out) {
    const received got =
        receive("{'kind': 'move', 'device': 8}, {'kind': 'button', 'device': -1}, {'kind': 'new'},"
                "{'kind': 'pad axes', 'device': 16}, {'kind': 'pad button', 'button': -1},"
                "{'kind': 'pad button', 'button': 16}, {'kind': 'character', 'character': 1114112},"
                "{'kind': 'move', 'device': 7}, {'kind': 'pad button', 'device': 15, 'button': 15},"
                "{'kind': 'character', 'character': 1114111}");
    check(got.count, ==, 3);
    check(got.events[0].device, ==, 7);
    check(got.events[1].button, ==, PAD_RIGHT);
    check(got.events[2].character, ==, 0x10FFFF);
}

TEST(sticks_and_triggers_stay_within_their_travel) {
    const received got = receive("{'kind': 'pad axes', 'leftX': 1.2, 'leftY': -0.5, 'rightY': -9,"
                                 " 'leftTrigger': -1, 'rightTrigger': 3}");
    const pad_axes *axes = &got.events[0].axes;
    check(axes->left_stick.x, ==, 1);
    check(axes->left_stick.y, ==, -0.5);
    check(axes->right_stick.y, ==, -1);
    check(axes->left_trigger, ==, 0);
    check(axes->right_trigger, ==, 1);
}

/* A release that was lost would leave its key held. */
TEST(an_odd_value_does_not_cost_the_other_events_of_its_frame) {
    const received got = receive("{'kind': 'key', 'down': true, 'typed': '\\u0000'},"
                                 "{'kind': 'move', 'x': 100000000000000000000},"
                                 "{'kind': 'key', 'code': 'ArrowRight'}");
    check(got.count, ==, 3);
    check(got.events[0].key.typed, ==, 0);
    check(got.events[2].key.code, ==, KEY_RIGHT);
    require(!got.events[2].down);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_known_by_their_places_and_labels_are_noted),
        cmocka_unit_test(an_event_of_no_known_device_button_or_character_is_left_out),
        cmocka_unit_test(sticks_and_triggers_stay_within_their_travel),
        cmocka_unit_test(an_odd_value_does_not_cost_the_other_events_of_its_frame),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
