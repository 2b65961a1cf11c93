/* The menu's pictures of the levels, against the levels as they are now. */
#include "app/session/drawing.h"
#include "data/built_in.h"
#include "tests/support/process.h"

enum { BLOCK = 40, MOST_DIFFERENCE = 12, SHRUNK_BY = 2 };

static double mean_of_block(const picture *source, int side, int column, int row, int channel) {
    double sum = 0;
    for (int i = 0; i < side * side; i++) {
        const int x = column * side + i % side, y = row * side + i / side;
        sum += source->rgba[(y * source->width + x) * 4 + channel];
    }
    return sum / (side * side);
}

/* The greatest difference between the means of two blocks, in any colour. */
static double difference(const picture *a, const picture *b) {
    double greatest = 0;
    const int across = a->width / BLOCK, down = a->height / BLOCK;
    for (int each = 0; each < across * down * 3; each++) {
        const int column = each / 3 % across, row = each / 3 / across;
        greatest = fmax(greatest, fabs(mean_of_block(a, BLOCK, column, row, each % 3) -
                                       mean_of_block(b, SHRUNK_BY * BLOCK, column, row, each % 3)));
    }
    return greatest;
}

static double staleness(session *session, const built_in_level *level) {
    outcome view = shell_ok("sed -n 's/^%s /camera /p' '%s' | tr -d '\\n' | grep .", level->name,
                            SCREE_SOURCE "/data/sources/thumbnails.txt");
    view.out[strcspn(view.out, "\n")] = '\0';
    command camera;
    assert_ok(command_parse(view.out, &camera));
    char name[FILE_PATH_MAX];
    snprintf(name, sizeof name, "thumbnails/%s.webp", level->name);
    picture kept, fresh;
    assert_ok(built_in_load_picture(name, &kept));
    assert_ok(session_open_level(session, level));
    camera_fix(&session_scene(session)->camera, (vec){camera.values[0], camera.values[1]},
               camera.values[2]);
    assert_ok(
        drawing_take_picture(session, SHRUNK_BY * kept.width, SHRUNK_BY * kept.height, &fresh));
    const double found = difference(&kept, &fresh);
    free(kept.rgba);
    free(fresh.rgba);
    return found;
}

TEST(each_thumbnail_shows_its_level_as_it_is) {
    display display = {0};
    session *session = calloc(1, sizeof *session);
    require(session);
    assert_ok(session_prepare(session, &(session_def){.width = 64, .height = 36}, &display));
    for (int i = 0; i < built_in_level_count; i++) {
        const double found = staleness(session, &built_in_levels[i]);
        if (found > MOST_DIFFERENCE) {
            FAIL("the thumbnail of %s is off by %.0f; run scripts/make-thumbnails",
                 built_in_levels[i].name, found);
        }
    }
    assert_ok(session_close(session));
    display_close(&display);
    free(session);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_thumbnail_shows_its_level_as_it_is),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
