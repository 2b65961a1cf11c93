/* Two players take turns to throw grenades. This file holds the window, the input and the loop. */
#include "draw.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>

#define SAVE_PATH "artillery.scree"
#define TITLE_SECONDS 0.25
#define LONGEST_FRAME 0.1 /* After a longer one, the game slows down rather than jumping. */

typedef struct app {
    game duel;
    scree_pose pointer;
    bool wants_to_save;
    scree_status news; /* What came of the last save or load. */
} app;

/* The cursor is counted in the window's units, which on a HiDPI screen are not pixels. */
static void on_cursor(GLFWwindow *window, double x, double y) {
    app *state = glfwGetWindowUserPointer(window);
    int width = 0, height = 0;
    glfwGetWindowSize(window, &width, &height);
    state->pointer.position =
        (scree_vec){x / width * LEVEL_WIDTH, LEVEL_HEIGHT - (1 - y / height) * VIEW_HEIGHT};
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    app *state = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS && button == GLFW_MOUSE_BUTTON_LEFT) {
        game_throw(&state->duel, cpv(state->pointer.position.x, state->pointer.position.y));
    } else if (action == GLFW_PRESS && button == GLFW_MOUSE_BUTTON_RIGHT) {
        game_place_girder(&state->duel, state->pointer);
    }
}

static void on_wheel(GLFWwindow *window, double across, double up) {
    (void)across;
    app *state = glfwGetWindowUserPointer(window);
    state->pointer.angle -= up * CP_PI / 12;
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    app *state = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS && key == GLFW_KEY_F5) {
        state->wants_to_save = true;
    } else if (action == GLFW_PRESS && key == GLFW_KEY_F9) {
        const scree_status status = game_load(&state->duel, SAVE_PATH);
        state->news = status.code ? status : (scree_status){SCREE_OK, "Loaded"};
    } else if (key == GLFW_KEY_ESCAPE) {
        glfwSetWindowShouldClose(window, true);
    }
}

static GLFWwindow *open_window(app *state) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(LEVEL_WIDTH, VIEW_HEIGHT, "Artillery", NULL, NULL);
    check(window ? (scree_status){0} : (scree_status){SCREE_GL_ERROR, "cannot open a window"});
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window, state);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetKeyCallback(window, on_key);
    return window;
}

static void show_title(GLFWwindow *window, const app *state) {
    const game *duel = &state->duel;
    char title[768];
    snprintf(title, sizeof title, "Artillery: %s's turn, pieces landed: %d, %zu bytes sent, %s. %s",
             duel->turn ? "Violet" : "Orange", duel->rocks_landed, duel->sent_bytes,
             duel->in_step ? "in step" : "OUT OF STEP", state->news.message);
    glfwSetWindowTitle(window, title);
}

int main(void) {
    app state = {
        .news.message =
            "A and D walk, W jumps, a click throws, a right click builds, F5 saves and F9 loads"};
    game *duel = &state.duel;
    game_start(duel, LEVEL_PATH);
    GLFWwindow *window = open_window(&state);
    painter pictures = draw_start(duel);

    double played = glfwGetTime(), titled = -1;
    while (!glfwWindowShouldClose(window)) {
        glfwPollEvents();
        const double now = glfwGetTime();
        played = fmax(played, now - LONGEST_FRAME);
        while (played < now) {
            game_tick(duel, glfwGetKey(window, GLFW_KEY_D) - glfwGetKey(window, GLFW_KEY_A),
                      glfwGetKey(window, GLFW_KEY_W));
            played += TICK;
        }
        /* A piece that is still falling is no part of the terrain, so saving waits for it. */
        if (state.wants_to_save && duel->rock_count == 0) {
            const scree_status status = game_save(duel, SAVE_PATH);
            state.news = status.code ? status : (scree_status){SCREE_OK, "Saved"};
            state.wants_to_save = false;
        }
        game_send_changes(duel);
        if (now > titled + TITLE_SECONDS) {
            show_title(window, &state);
            titled = now;
        }
        int width = 0, height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0) {
            draw_frame(&pictures, duel, state.pointer, width, height);
        }
        glfwSwapBuffers(window);
    }
    draw_end(&pictures);
    game_end(duel);
    glfwTerminate();
}
