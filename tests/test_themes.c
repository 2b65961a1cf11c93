/* The built-in themes, and a player's own folders of them. */
#include "render/io/theme_file.h"
#include "tests/support/canvas.h"
#include "tests/support/process.h"

TEST(each_theme_has_its_own_look_and_a_folder_works_as_one) {
    shell_ok("cp -r '" SCREE_SOURCE "/data/themes/ice' mine");
    const char *const themes[] = {"desert", "moon", "ice", "mine"};
    picture shots[COUNT_OF(themes)];
    for (int i = 0; i < COUNT_OF(themes); i++) {
        shell_ok(
            "echo screenshot a.png | scree --theme %s --script - --headless --resolution 160x90",
            themes[i]);
        shots[i] = read_picture("a.png");
    }
    check(picture_difference(&shots[0], &shots[1]), >, 60);
    check(picture_difference(&shots[1], &shots[2]), >, 60);
    assert_int_equal(picture_difference(&shots[2], &shots[3]), 0);
    for (int i = 0; i < COUNT_OF(themes); i++) {
        free(shots[i].rgba);
    }
}

TEST(a_broken_theme_names_its_file_and_key) {
    static const char *const cases[][2] = {
        {"s/\"size\": 1024/\"size\": \"big\"/",
         "mine/theme.json: ground.size: must be a number from 16"},
        {"s/\"parallax\": 0.08/\"parallax\": 8/", "ridges[1].parallax: must be"},
        {"s/\"rim\"/\"rin\"/", "crust.rin: is not a known key"},
        {"/\"stars\"/d", "sky.stars: is missing"},
        {"s/#ffffff/white/", "crust.sunlit: must be a colour"},
        {"s/far.webp/gone.png/", "ridges[0].image: mine/gone.png: cannot open"},
        {"s/far.webp/theme.json/", "ridges[0].image: mine/theme.json: not a PNG"},
        {"3s/\\[//", "mine/theme.json: line 5: not valid JSON"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shell_ok("rm -rf mine; cp -r '" SCREE_SOURCE
                 "/data/themes/desert' mine; sed -i '%s' mine/theme.json",
                 cases[i][0]);
        assert_refused(run_script("--theme mine", "state"), 1, cases[i][1]);
    }
    assert_refused(run_script("--theme lava", "state"), 1, "desert, ice, moon, night");
}

TEST(a_theme_may_give_only_one_of_the_waters_colours) {
    shell_ok("cp -r '" SCREE_SOURCE "/data/themes/night' mine; "
             "sed -i '1s/{/{\"water\": {\"deep\": \"#ff0000\"},/' mine/theme.json");
    theme mine;
    assert_ok(theme_load("mine", &mine));
    check(mine.deep_water.r, ==, 1);
    check(mine.shallow_water.g, ==, THEME_USUAL_SHALLOW_WATER.g);
    theme_release(&mine);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_theme_has_its_own_look_and_a_folder_works_as_one),
        SCRATCH_TEST(a_broken_theme_names_its_file_and_key),
        SCRATCH_TEST(a_theme_may_give_only_one_of_the_waters_colours),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
