/* These run on every system, against its own version of base/os. */
#include "base/os/clock.h"
#include "base/os/folder.h"
#include "base/os/lock.h"
#include "base/os/path.h"
#include "base/os/path_syntax.h"
#include "base/os/process.h"
#include "tests/support/check.h"

#define FOREIGN_NAME "Mäki гора 山.scree"

typedef struct scratch {
    char folder[FILE_PATH_MAX], file[FILE_PATH_MAX];
} scratch;

static int make_scratch(void **state) {
    scratch *made = *state = calloc(1, sizeof *made);
    require(made);
    char name[64];
    snprintf(name, sizeof name, "os-ρ-%ld", process_id());
    require(path_make_full(name, made->folder));
    assert_ok(folder_create_private(made->folder));
    require(path_join(made->folder, FOREIGN_NAME, made->file));
    return 0;
}

static int remove_scratch(void **state) {
    scratch *made = *state;
    folder_listing names = folder_list(made->folder);
    for (int i = 0; i < names.count; i++) {
        path_join(made->folder, names.items[i], made->file);
        file_remove(made->file);
    }
    folder_listing_release(&names);
    remove(made->folder);
    free(made);
    return 0;
}

static int count_files(const char *folder) {
    folder_listing names = folder_list(folder);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        count += strspn(names.items[i], ".") < strlen(names.items[i]);
    }
    folder_listing_release(&names);
    return count;
}

TEST(a_file_is_replaced_byte_for_byte_and_nothing_is_left_beside_it) {
    const scratch *at = *state;
    uint8_t every_byte[256];
    for (size_t size = sizeof every_byte; size > 100; size -= 100) {
        for (size_t i = 0; i < size; i++) {
            every_byte[i] = (uint8_t)(i + size);
        }
        assert_ok(file_check_replaceable(at->file));
        assert_ok(file_replace(at->file, every_byte, size));
        blob back;
        assert_ok(file_read(at->file, size, &back));
        check(back.size, ==, size);
        assert_memory_equal(back.data, every_byte, size);
        free(back.data);
        check(count_files(at->folder), ==, 1);
    }
}

TEST(a_folder_gives_back_the_name_and_the_date_of_a_file) {
    const scratch *at = *state;
    assert_ok(file_replace(at->file, (const uint8_t *)"x", 1));
    folder_contents contents;
    assert_ok(folder_read(at->folder, (const char *[]){".scree", NULL}, &contents));
    check(contents.count, ==, 1);
    assert_string_equal(contents.items[0].name, FOREIGN_NAME);
    assert_near((double)contents.items[0].modified, (double)clock_date().tv_sec, 600);
    folder_contents_release(&contents);
    assert_ok(folder_check_writable(at->folder));
    require(folder_exists(at->folder) && !folder_exists(at->file));
}

TEST(two_spellings_name_one_file_and_two_files_are_told_apart) {
    const scratch *at = *state;
    char other[FILE_PATH_MAX], spelled[FILE_PATH_MAX + 64];
    path_join(at->folder, "other", other);
    snprintf(spelled, sizeof spelled, "%s/./" FOREIGN_NAME, at->folder);
    assert_ok(file_replace(at->file, (const uint8_t *)"x", 1));
    assert_ok(file_replace(other, (const uint8_t *)"x", 1));
    require(file_is_same(at->file, spelled));
    require(!file_is_same(at->file, other));
    require(file_rename(other, at->file));
    check(count_files(at->folder), ==, 1);
}

TEST(a_failed_write_names_the_file) {
    const scratch *at = *state;
    char lost[FILE_PATH_MAX];
    path_join(at->folder, "missing/" FOREIGN_NAME, lost);
    const scree_status status = file_replace(lost, (const uint8_t *)"x", 1);
    assert_contains(status.message, FOREIGN_NAME ": cannot write: ");
    check(file_check_replaceable(lost).code, ==, SCREE_IO_ERROR);
    check(file_replace(at->folder, (const uint8_t *)"x", 1).code, ==, SCREE_IO_ERROR);
    check(count_files(at->folder), ==, 0);
}

TEST(a_locked_file_is_cleared_away_only_once_it_is_let_go) {
    const scratch *at = *state;
    lock held = {0};
    check(lock_create(at->file, &held), ==, 0);
    require(lock_is_held(at->file));
    lock_remove_abandoned(at->folder, "M", ".scree");
    require(file_exists(at->file));
    lock_release(&held);
    require(!lock_is_held(at->file));
    lock_remove_abandoned(at->folder, "M", ".scree");
    require(!file_exists(at->file));
}

TEST(typed_paths_are_followed_as_the_system_would) {
    static const char *const plain[][3] = {
        {"/a/b", "c/./d", "/a/b/c/d"},
        {"/a", "../../..", "/"},
        {"/a", "/b//c/", "/b/c"},
        {"/a", "C:\\b", "/a/C:\\b"},
        {NULL},
    };
    static const char *const with_drives[][3] = {
        {"C:\\a\\b", "c/./d", "C:\\a\\b\\c\\d"},
        {"C:\\a", "..\\..\\..", "C:\\"},
        {"C:\\a", "D:/b\\\\c/", "D:\\b\\c"},
        {"C:\\a", "\\b", "C:\\b"},
        {"\\\\server\\share\\a", "../../b", "\\\\server\\share\\b"},
        {NULL},
    };
    for (const char *const(*row)[3] = *PATH_SEPARATORS == '/' ? plain : with_drives; (*row)[0];
         row++) {
        char joined[FILE_PATH_MAX];
        require(path_follow((*row)[0], (*row)[1], joined));
        assert_string_equal(joined, (*row)[2]);
    }
}

#define WITH_SCRATCH(name) cmocka_unit_test_setup_teardown(name, make_scratch, remove_scratch)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_file_is_replaced_byte_for_byte_and_nothing_is_left_beside_it),
        WITH_SCRATCH(a_folder_gives_back_the_name_and_the_date_of_a_file),
        WITH_SCRATCH(two_spellings_name_one_file_and_two_files_are_told_apart),
        WITH_SCRATCH(a_failed_write_names_the_file),
        WITH_SCRATCH(a_locked_file_is_cleared_away_only_once_it_is_let_go),
        cmocka_unit_test(typed_paths_are_followed_as_the_system_would),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
