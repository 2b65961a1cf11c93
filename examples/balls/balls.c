/* Balls fall on the ground. The left mouse button digs, the right one fills, and Escape quits. */
#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>
#include <scree/collider.h>
#include <scree/renderer.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, TEXEL = 16, BALLS = 60, RADIUS = 12, STEPS_PER_S = 240 };

static void check(scree_status status) {
    if (status.code != SCREE_OK) {
        fprintf(stderr, "balls: %s\n", status.message);
        exit(1);
    }
}

/* Makes a valley. The density rises over three texels, which lets the surface lie smoothly
 * between them. */
static scree_terrain *make_terrain(void) {
    uint8_t texels[HEIGHT / TEXEL][WIDTH / TEXEL];
    scree_terrain_def def = scree_terrain_def_default();
    def.width = WIDTH / TEXEL;
    def.height = HEIGHT / TEXEL;
    def.texel_size = TEXEL;
    for (int y = 0; y < def.height; y++) {
        for (int x = 0; x < def.width; x++) {
            const double depth = 20 + 7 * cos(x * 0.08) + 1.5 * cos(x * 0.32) - y;
            texels[y][x] = (uint8_t)cpfclamp(128 + 85 * depth, 0, 255);
        }
    }
    scree_terrain *terrain = NULL;
    check(scree_terrain_create(&def, &terrain));
    check(scree_terrain_write(terrain, (scree_rect){0, 0, def.width, def.height},
                              (const uint8_t *)texels, def.width));
    return terrain;
}

static void follow_mouse(GLFWwindow *window, scree_terrain *terrain) {
    scree_brush_def brush = scree_brush_def_default();
    int width = 0, height = 0;
    glfwGetWindowSize(window, &width, &height);
    glfwGetCursorPos(window, &brush.to.x, &brush.to.y);
    brush.from.x = brush.to.x = brush.to.x * WIDTH / width;
    brush.from.y = brush.to.y = HEIGHT - brush.to.y * HEIGHT / height;
    brush.mode = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) ? SCREE_FILL : SCREE_DIG;
    if (brush.mode == SCREE_FILL || glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT)) {
        check(scree_terrain_brush(terrain, &brush));
    }
}

/* Each ball is a point sprite, with its place in a constant attribute. */
static void prepare_to_draw_balls(void) {
    const char *sources[] = {
        "#version 330\nin vec2 at; void main() { gl_Position = vec4(at * 2 - 1, 0, 1); }",
        "#version 330\nout vec4 colour; void main() { vec2 p = gl_PointCoord * 2 - 1;"
        "colour = vec4(vec3(1, 0.8, 0.3) * (1.2 - 0.4 * length(p + 0.4)), (1 - length(p)) * 12); "
        "}"};
    const GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_ball(cpBody *ball, void *drops) {
    if (cpBodyGetPosition(ball).y <= 0) { /* It is new, or has fallen out of the world. */
        const int drop = ++*(int *)drops;
        cpBodySetPosition(ball, cpv(200 + drop * 373 % 880, HEIGHT + drop % BALLS * 30));
        cpBodySetVelocity(ball, cpvzero);
    }
    const cpVect at = cpBodyGetPosition(ball);
    glVertexAttrib2d(0, at.x / WIDTH, at.y / HEIGHT);
    glDrawArrays(GL_POINTS, 0, 1);
}

static GLFWwindow *open_window(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow *window = glfwCreateWindow(WIDTH, HEIGHT, "Balls", NULL, NULL);
    check(window ? (scree_status){0} : (scree_status){SCREE_GL_ERROR, "cannot open a window"});
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

int main(void) {
    GLFWwindow *window = open_window();
    scree_terrain *terrain = make_terrain();
    scree_renderer_def drawing = scree_renderer_def_default();
    scree_renderer *renderer = NULL;
    drawing.terrain = terrain;
    drawing.loader = glfwGetProcAddress;
    check(scree_renderer_create(&drawing, &renderer));
    prepare_to_draw_balls();

    scree_collider_def ground = scree_collider_def_default();
    scree_collider *collider = NULL;
    cpSpace *space = ground.space = cpSpaceNew();
    ground.terrain = terrain;
    check(scree_collider_create(&ground, &collider));
    cpSpaceSetGravity(space, cpv(0, -900));
    for (int i = 0; i < BALLS; i++) {
        cpBody *ball = cpSpaceAddBody(space, cpBodyNew(1, RADIUS * RADIUS / 2.0));
        cpShapeSetFriction(cpSpaceAddShape(space, cpCircleShapeNew(ball, RADIUS, cpvzero)), 0.7);
    }

    scree_view view = scree_view_default(); /* This shows 1280 by 720 units. */
    int drops = 0, steps = 0;
    double simulated = 0;
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        /* A HiDPI screen has more pixels than the window's size says. */
        glfwGetFramebufferSize(window, &view.width, &view.height);
        glViewport(0, 0, view.width, view.height);
        glPointSize(2.0F * RADIUS * (float)view.height / HEIGHT + 1);
        check(view.height > 0 ? scree_renderer_draw(renderer, &view) : (scree_status){0});
        cpSpaceEachBody(space, draw_ball, &drops);
        glfwSwapBuffers(window);
        glfwPollEvents();
        follow_mouse(window, terrain);
        /* The steps keep up with the clock, but do not make up for a long stall. */
        const double now = glfwGetTime();
        for (simulated = fmax(simulated, now - 0.1); simulated < now; steps++) {
            check(scree_collider_update(collider, 1.0 / STEPS_PER_S));
            cpSpaceStep(space, 1.0 / STEPS_PER_S);
            simulated += 1.0 / STEPS_PER_S;
        }
        char title[64];
        snprintf(title, sizeof title, "Balls: %d sunk in %d s", drops - BALLS, steps / STEPS_PER_S);
        glfwSetWindowTitle(window, title);
    }
    scree_collider_destroy(collider);
    scree_renderer_destroy(renderer);
    scree_terrain_destroy(terrain);
    glfwTerminate();
}
