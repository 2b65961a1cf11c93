#include "draw.h"

#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

#define INK 0x33241FFFU
#define WHITE 0xFFFFFFFFU
#define FLASH_SECONDS 0.45

/* Every sprite is made of lines with round ends, each given by three constant attributes. */
static void prepare_to_draw_lines(void) {
    const char *sources[] = {
        "#version 330\n"
        "layout(location = 0) in vec4 ends; layout(location = 1) in vec4 view_and_radius;\n"
        "layout(location = 2) in vec4 colour;\n"
        "out vec2 at; flat out vec4 paint; flat out vec3 line;\n"
        "void main() {\n"
        "    paint = colour; line = vec3(ends.zw - ends.xy, view_and_radius.w);\n"
        "    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2 - 1;\n"
        "    at = line.xy / 2 + corner * (abs(line.xy) / 2 + line.z + 2);\n"
        "    vec2 seen = (ends.xy + at - vec2(0, view_and_radius.z)) / view_and_radius.xy;\n"
        "    gl_Position = vec4(seen.x * 2 - 1, -seen.y * 2 - 1, 0, 1);\n"
        "}",
        "#version 330\n"
        "in vec2 at; flat in vec4 paint; flat in vec3 line; out vec4 colour;\n"
        "void main() {\n"
        "    float along = clamp(dot(at, line.xy) / max(dot(line.xy, line.xy), 1e-6), 0, 1);\n"
        "    float inside = (line.z - distance(at, along * line.xy)) / dFdx(at.x);\n"
        "    colour = vec4(paint.rgb, paint.a * clamp(inside + 0.5, 0, 1));\n"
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
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void line(cpVect from, cpVect to, double radius, uint32_t rgba) {
    glVertexAttrib4d(0, from.x, from.y, to.x, to.y);
    glVertexAttrib4d(1, LEVEL_WIDTH, VIEW_HEIGHT, LEVEL_HEIGHT, radius);
    glVertexAttrib4Nub(2, (GLubyte)(rgba >> 24), (GLubyte)(rgba >> 16), (GLubyte)(rgba >> 8),
                       (GLubyte)rgba);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void disc(cpVect centre, double radius, uint32_t rgba) {
    line(centre, centre, radius, rgba);
}

static void inked_line(cpVect from, cpVect to, double radius, uint32_t rgba) {
    line(from, to, radius + 1.4, INK);
    line(from, to, radius, rgba);
}

static scree_renderer *make_renderer(const scree_terrain *terrain) {
    enum { WIDTH = 1024, HEIGHT = 256 };
    static const uint8_t sky[] = {92, 170, 236, 255, 150, 208, 246, 255, 226, 242, 246, 255};
    static uint8_t hills[HEIGHT][WIDTH][4];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH, y = i / WIDTH;
        const double turn = 2 * CP_PI * x / WIDTH;
        const double depth = y - 70 - 30 * sin(2 * turn) - 14 * sin(5 * turn);
        hills[y][x][0] = (uint8_t)(140 + y / 5);
        hills[y][x][1] = (uint8_t)(194 + y / 8);
        hills[y][x][2] = 200;
        hills[y][x][3] = (uint8_t)(255 * cpfclamp01(depth));
    }
    scree_renderer_def def = scree_renderer_def_default();
    def.terrain = terrain;
    def.loader = glfwGetProcAddress;
    def.sky = (scree_image){1, 3, sky};
    def.parallax = (scree_image){WIDTH, HEIGHT, (const uint8_t *)hills};
    def.no_crust = true;
    scree_renderer *renderer = NULL;
    check(scree_renderer_create(&def, &renderer));
    return renderer;
}

painter draw_start(const game *duel) {
    prepare_to_draw_lines();
    return (painter){make_renderer(duel->terrain), make_renderer(duel->remote)};
}

void draw_end(painter *ended) {
    scree_renderer_destroy(ended->local);
    scree_renderer_destroy(ended->remote);
}

static void draw_walker(const walker *drawn, cpVect looks_at, uint32_t colour) {
    const cpVect at = drawn->at, look = cpvnormalize(cpvsub(looks_at, at));
    for (int side = -1; side <= 1; side += 2) {
        const cpVect foot = cpvadd(at, cpv(side * (3 + 2 * sin(at.x / 3)), WALKER_RADIUS - 2));
        inked_line(foot, cpvadd(foot, cpv(3 * look.x, 0)), 2, 0xFFD45EFFU);
    }
    inked_line(cpvadd(at, cpv(0, -5)), cpvadd(at, cpv(0, -2)), WALKER_RADIUS - 2, colour);
    for (int side = -1; side <= 1; side += 2) {
        const cpVect eye = cpvadd(at, cpv(3.4 * side + 2.5 * look.x, -6));
        disc(eye, 3.3, WHITE);
        disc(cpvadd(eye, cpvmult(look, 1.3)), 1.6, INK);
    }
    const cpVect bar = cpvadd(at, cpv(-12, -24));
    inked_line(bar, cpvadd(bar, cpv(24, 0)), 1.5, INK);
    line(bar, cpvadd(bar, cpv(24 * fmax(0, drawn->health), 0)), 1.5, colour);
}

static void draw_grenade_or_aim(const game *duel, scree_pose pointer) {
    const cpVect aim = cpv(pointer.position.x, pointer.position.y);
    if (duel->fuse > 0) {
        inked_line(duel->grenade, duel->grenade, GRENADE_RADIUS - 0.5,
                   fmod(duel->fuse, 0.25) < 0.1 ? 0xFF5A3CFFU : 0x5E8C3AFFU);
        return;
    }
    const cpVect from = duel->walkers[duel->turn].at;
    for (int i = 1; i <= 5; i++) {
        const cpVect dot = cpvlerpconst(from, aim, 12 + 10 * i);
        inked_line(dot, dot, 1.2, WHITE);
    }
    const cpVect half = cpvmult(cpvforangle(pointer.angle), GIRDER_LENGTH / 2.0 - 5);
    line(cpvsub(aim, half), cpvadd(aim, half), 5, 0xD6453440U);
    const double age = duel->since_blast / FLASH_SECONDS;
    for (int i = 0; age < 1 && i < 18; i++) {
        const cpVect out =
            cpvmult(cpvforangle(i * 2.4), BLAST_RADIUS * sqrt(age) * (1.3 - i / 16.0));
        disc(cpvadd(duel->grenade, out), (10 + i) * (1 - age),
             i < 7    ? 0x6B5B55C0U
             : i < 14 ? 0xFF8A2BE0U
                      : 0xFFE98AFFU);
    }
}

void draw_frame(const painter *with, const game *duel, scree_pose pointer, int width, int height) {
    scree_view view = scree_view_default();
    view.centre = (scree_vec){LEVEL_WIDTH / 2.0, LEVEL_HEIGHT - VIEW_HEIGHT / 2.0};
    view.height_units = VIEW_HEIGHT;
    view.width = width;
    view.height = height;
    view.parts = SCREE_PART_SKY | SCREE_PART_GROUND; /* With no back wall, holes show the sky. */
    check(scree_renderer_draw(with->local, &view));
    for (const rock *each = duel->rocks; each < duel->rocks + duel->rock_count; each++) {
        check(scree_renderer_draw_piece(with->local, &view, each->piece, rock_pose(each)));
    }

    glViewport(0, 0, width, height);
    const cpVect watched =
        duel->fuse > 0 ? duel->grenade : cpv(pointer.position.x, pointer.position.y);
    draw_walker(&duel->walkers[0], watched, 0xF2643FFFU);
    draw_walker(&duel->walkers[1], watched, 0x9A6BF0FFU);
    draw_grenade_or_aim(duel, pointer);

    /* The remote terrain gets a fifth of the width, inside a white frame. */
    const int border = 1 + width / 600;
    view.width = 1 + width / 5;
    view.height = 1 + height / 5;
    view.x = width - view.width - 5 * border;
    view.y = height - view.height - 5 * border;
    glScissor(view.x - border, view.y - border, view.width + 2 * border, view.height + 2 * border);
    glEnable(GL_SCISSOR_TEST);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    check(scree_renderer_draw(with->remote, &view));
}
