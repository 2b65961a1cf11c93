/* The text field, and the UTF-8 and the paths that typing relies on. */
#include "app/ui/text_field.h"
#include "base/os/path.h"
#include "base/utf8.h"
#include "tests/support/check.h"

static void press(text_field *field, int code, bool control, bool shift) {
    require(text_field_press(field, (key_press){code, .control = control, .shift = shift}));
}

TEST(every_code_point_survives_utf8_and_broken_bytes_are_skipped_one_by_one) {
    for (uint32_t character = 1; character <= 0x10FFFF;
         character += character == 0xD7FF ? 0x801 : 1) {
        char bytes[UTF8_MOST_BYTES + 1] = "";
        const char *at = bytes;
        const int length = utf8_write(character, bytes);
        require(utf8_next(&at) == character && at == bytes + length);
    }
    const char *euro = "\xE2\x82\xAC";
    check(utf8_next(&euro), ==, 0x20AC);
    const char *broken[] = {"\x80", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        const char *at = broken[i];
        check(utf8_next(&at), ==, UTF8_REPLACEMENT);
        check(at - broken[i], ==, 1);
    }
}

TEST(keys_move_select_and_delete_by_whole_characters) {
    text_field field;
    text_field_set(&field, "old", TEXT_FIELD_SIZE);
    text_field_insert(&field, "Λόφος у реки");
    press(&field, KEY_BACKSPACE, false, false);
    press(&field, KEY_HOME, false, false);
    press(&field, KEY_DELETE, false, false);
    text_field_insert(&field, "Ł");
    assert_string_equal(field.text, "Łόφος у рек");
    press(&field, KEY_END, false, false);
    press(&field, KEY_LEFT, true, true);
    char selected[TEXT_FIELD_SIZE];
    text_field_copy_selection(&field, selected);
    assert_string_equal(selected, "рек");
    press(&field, KEY_BACKSPACE, false, false);
    press(&field, KEY_BACKSPACE, true, false);
    assert_string_equal(field.text, "Łόφος ");
    press(&field, 'z', true, false);
    assert_string_equal(field.text, "Łόφος у ");
}

TEST(text_is_cut_between_characters_and_loses_its_control_characters) {
    text_field field;
    text_field_set(&field, "a\tб\nвгд", 7);
    assert_string_equal(field.text, "aбв");
    press(&field, KEY_END, false, false);
    text_field_insert(&field, "ж");
    text_field_insert(&field, "z");
    assert_string_equal(field.text, "aбвz");
}

TEST(no_run_of_keys_leaves_the_text_too_long_or_unsound) {
    static const int keys[] = {KEY_LEFT,      KEY_RIGHT, KEY_HOME, KEY_END, KEY_DELETE,
                               KEY_BACKSPACE, 'a',       'z',      'z',     'y'};
    static const char *const pieces[] = {
        "a", " ", "я", "€/", "𝄞", "\xFF", "a longer piece of text"};
    text_field field;
    text_field_set(&field, "", 40);
    for (uint64_t turn = 0; turn < 50000; turn++) {
        const uint64_t draw = hash_mix(7, turn);
        const int key = keys[(draw >> 8) % COUNT_OF(keys)];
        if (draw % 3 == 0) {
            text_field_insert(&field, pieces[(draw >> 8) % COUNT_OF(pieces)]);
        } else {
            press(&field, key, key < KEY_ESCAPE || (draw >> 32 & 1), draw >> 33 & 1);
        }
        int count = 0;
        for (const char *at = field.text; *at; count++) {
            require(utf8_next(&at) == field.characters[count]);
        }
        require(strlen(field.text) < 40 && count == field.length);
        assert_between(field.editing.cursor, 0, count);
    }
}

TEST(a_typed_path_may_be_a_name_a_relative_path_a_full_one_or_under_home) {
    static const char *const cases[][2] = {
        {"c", "/a/b/c"},       {"../c/./d/", "/a/c/d"}, {"../../../..", "/"}, {"//x//y", "/x/y"},
        {"~/w", "/home/me/w"}, {"~w", "/a/b/~w"},       {"...", "/a/b/..."}};
    setenv("HOME", "/home/me", 1);
    char path[FILE_PATH_MAX], shown[FILE_PATH_MAX];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        require(path_follow("/a/b", cases[i][0], path));
        assert_string_equal(path, cases[i][1]);
    }
    path_shorten("/home/me/w", shown);
    assert_string_equal(shown, "~/w");
    path_shorten("/home/meg", shown);
    assert_string_equal(shown, "/home/meg");
    memset(shown, 'x', sizeof shown - 1);
    shown[sizeof shown - 1] = '\0';
    require(!path_follow("/a", shown, path));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_point_survives_utf8_and_broken_bytes_are_skipped_one_by_one),
        cmocka_unit_test(keys_move_select_and_delete_by_whole_characters),
        cmocka_unit_test(text_is_cut_between_characters_and_loses_its_control_characters),
        cmocka_unit_test(no_run_of_keys_leaves_the_text_too_long_or_unsound),
        cmocka_unit_test(a_typed_path_may_be_a_name_a_relative_path_a_full_one_or_under_home),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
