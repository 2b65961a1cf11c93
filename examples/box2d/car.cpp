/* A Box2D car on ground that the mouse digs. Lengths are in metres, and y runs down.
 *
 * The arrow keys or A and D drive, the left mouse button digs, the right one fills, R puts the car
 * back on its wheels, and Escape quits. */
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <box2d/box2d.h>
#include <scree/outline.h>
#include <scree/query.h>
#include <scree/renderer.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

constexpr double TEXEL = 0.125, VIEW_HEIGHT = 12, BRUSH_RADIUS = 1.25;
constexpr int COLUMNS = 1280, ROWS = 320;
constexpr float STEP_SECONDS = 1.0F / 240, CAR_RADIUS = 1.8F, WHEEL_RADIUS = 0.45F, WHEEL_SPIN = 26;
constexpr double LONGEST_FRAME_SECONDS = 0.1;

static void check(bool succeeded, const char *message) {
    if (!succeeded) {
        std::fprintf(stderr, "car: %s\n", message);
        std::exit(1);
    }
}

static void check(const scree_status &status) {
    check(status.code == SCREE_OK, status.message);
}

/* Makes hills between two walls. The density rises over three texels, which lets the surface lie
 * smoothly between them. */
static scree_terrain *make_terrain() {
    scree_terrain_def def = scree_terrain_def_default();
    def.width = COLUMNS;
    def.height = ROWS;
    def.texel_size = TEXEL;
    def.y_down = true;
    def.left_edge = def.right_edge = def.bottom_edge = SCREE_EDGE_WALL;
    def.top_edge = SCREE_EDGE_OPEN;
    std::vector<uint8_t> texels;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const double x = column * TEXEL - 20;
            const double surface = 22 + 2 * std::cos(x * 0.13) + 0.6 * std::cos(x * 0.52);
            texels.push_back(uint8_t(std::clamp(128 + 85 * (row - surface / TEXEL), 0.0, 255.0)));
        }
    }
    scree_terrain *terrain = nullptr;
    check(scree_terrain_create(&def, &terrain));
    check(scree_terrain_write(terrain, {0, 0, COLUMNS, ROWS}, texels.data(), COLUMNS));
    return terrain;
}

static b2Vec2 to_box2d(scree_vec point) {
    return {float(point.x), float(point.y)};
}

using tile_bodies = std::map<std::pair<int, int>, b2Body *>;

/* This is all that joins Scree to Box2D: a static body for each tile, remade when it changes. */
static void follow_outline(scree_outline *outline, b2World &world, tile_bodies &bodies) {
    scree_tile tile;
    bool found = false;
    while (true) {
        check(scree_outline_next_change(outline, &tile, &found));
        if (!found) {
            return;
        }
        b2Body *&body = bodies[{tile.column, tile.row}];
        if (body) {
            world.DestroyBody(body);
        }
        const b2BodyDef fixed;
        body = world.CreateBody(&fixed);
        for (int i = 0; i < tile.count; i++) {
            const scree_segment &segment = tile.segments[i];
            b2EdgeShape edge;
            edge.SetOneSided(to_box2d(segment.before), to_box2d(segment.a), to_box2d(segment.b),
                             to_box2d(segment.after));
            body->CreateFixture(&edge, 0)->SetFriction(float(segment.friction));
        }
    }
}

struct car {
    b2Body *parts[3]; /* The chassis, and then the wheels. */
    b2WheelJoint *axles[2];
};

static const b2Vec2 part_places[] = {{0, 0}, {-1, 0.55F}, {1, 0.55F}};

static car make_car(b2World &world) {
    static const b2Vec2 corners[] = {{-1.6F, 0.25F}, {-1.6F, -0.25F}, {-0.8F, -0.85F},
                                     {0.3F, -0.85F}, {1.6F, -0.15F},  {1.6F, 0.25F}};
    b2PolygonShape hull;
    hull.Set(corners, 6);
    b2CircleShape tyre;
    tyre.m_radius = WHEEL_RADIUS;
    car made{};
    for (int i = 0; i < 3; i++) {
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = part_places[i];
        def.allowSleep = false; /* Box2D would not wake it for new ground. */
        made.parts[i] = world.CreateBody(&def);
    }
    made.parts[0]->CreateFixture(&hull, 40);
    for (int i = 0; i < 2; i++) {
        b2Body *wheel = made.parts[i + 1];
        wheel->CreateFixture(&tyre, 60)->SetFriction(1.5F);
        b2WheelJointDef axle;
        axle.Initialize(made.parts[0], wheel, wheel->GetPosition(), {0, 1});
        b2LinearStiffness(axle.stiffness, axle.damping, 3, 0.7F, made.parts[0], wheel);
        axle.enableLimit = axle.enableMotor = true;
        axle.lowerTranslation = -0.2F;
        axle.upperTranslation = 0.2F;
        axle.maxMotorTorque = 330;
        made.axles[i] = static_cast<b2WheelJoint *>(world.CreateJoint(&axle));
    }
    return made;
}

/* Drops the car from just above the highest ground at `x`. */
static void place_car(const car &placed, const scree_terrain *terrain, double x) {
    const scree_vec from = {std::clamp(x, 2.0, COLUMNS * TEXEL - 2), -2};
    scree_contact ground;
    check(scree_terrain_cast_circle(terrain, from, {from.x, ROWS * TEXEL}, CAR_RADIUS, &ground));
    const b2Vec2 centre = to_box2d({from.x, from.y + ground.distance});
    for (int i = 0; i < 3; i++) {
        placed.parts[i]->SetTransform(centre + part_places[i], 0);
        placed.parts[i]->SetLinearVelocity({0, 0});
        placed.parts[i]->SetAngularVelocity(0);
    }
}

static void drive(const car &driven, const Uint8 *keys) {
    const int throttle = (keys[SDL_SCANCODE_RIGHT] | keys[SDL_SCANCODE_D]) -
                         (keys[SDL_SCANCODE_LEFT] | keys[SDL_SCANCODE_A]);
    for (b2WheelJoint *axle : driven.axles) {
        axle->SetMotorSpeed(float(throttle) * WHEEL_SPIN);
    }
}

/* The mouse is in the window's own coordinates, which on a HiDPI screen are not pixels. The brush
 * keeps the last place, so that a fast stroke leaves no gaps. Its radius is 0 between strokes. */
static void follow_mouse(SDL_Window *window, const scree_view &view, scree_terrain *terrain,
                         const car &spared, scree_brush_def &brush) {
    int x = 0, y = 0, width = 0, height = 0;
    const Uint32 buttons = SDL_GetMouseState(&x, &y);
    SDL_GetWindowSize(window, &width, &height);
    const double metres = view.height_units / height;
    brush.from = brush.to;
    brush.to = {view.centre.x + (x - width / 2.0) * metres,
                view.centre.y + (y - height / 2.0) * metres};
    if (buttons & SDL_BUTTON_LMASK) {
        brush.from = brush.radius > 0 ? brush.from : brush.to;
        brush.mode = SCREE_DIG;
        brush.radius = BRUSH_RADIUS;
    } else {
        /* Ground that was filled over the car would bury it. */
        const float gap =
            b2Distance(to_box2d(brush.to), spared.parts[0]->GetPosition()) - CAR_RADIUS;
        brush.from = brush.to;
        brush.mode = SCREE_FILL;
        brush.radius = buttons & SDL_BUTTON_RMASK ? std::clamp(double(gap), 0.0, BRUSH_RADIUS) : 0;
    }
    check(scree_terrain_brush(terrain, &brush));
}

/* Each part of the car is one square, in which the shader paints shapes by their distances. */
static const char *const vertex_shader = R"(#version 330
uniform vec4 pose; // The place from the view's centre, the angle, and 1 for a wheel.
uniform vec2 scale;
out vec2 p;
void main() {
    p = vec2(gl_VertexID % 2, gl_VertexID / 2) * 4 - 2;
    float c = cos(pose.z), s = sin(pose.z);
    gl_Position = vec4((pose.xy + mat2(c, s, -s, c) * p) * scale, 0, 1);
})";

static const char *const fragment_shader = R"(#version 330
uniform vec4 pose;
in vec2 p;
out vec4 colour;
void paint(float d, vec3 rgb) {
    colour = mix(colour, vec4(rgb, 1), clamp(0.5 - d / length(dFdx(p)), 0, 1));
}
float box(vec2 at, vec2 size, float corner) {
    vec2 q = abs(at) - size + corner;
    return length(max(q, 0)) + min(max(q.x, q.y), 0) - corner;
}
void main() {
    colour = vec4(0);
    if (pose.w > 0) {
        float r = length(p), turn = atan(p.y, p.x);
        paint(r - 0.44 - 0.015 * clamp(3 * sin(14 * turn), -1, 1), vec3(0.13));
        paint(r - 0.34, vec3(0.2));
        paint(r - 0.26, vec3(0.85));
        paint(length(vec2(r - 0.16, r * (mod(turn, 1.2566) - 0.6283))) - 0.05, vec3(0.25));
        return;
    }
    vec3 red = vec3(0.85, 0.22, 0.15) * (0.95 - 0.3 * p.y);
    vec2 tapered = vec2((p.x + 0.3) * (0.53 - 0.55 * p.y), p.y + 0.4);
    float cabin = box(tapered, vec2(0.6, 0.45), 0.14);
    paint(box(vec2(abs(p.x) - 1, p.y - 0.4), vec2(0.06, 0.3), 0.03), vec3(0.3));
    paint(cabin, red);
    paint(max(cabin + 0.08, 0.035 - abs(p.x + 0.3)), vec3(0.6, 0.8, 0.92) + 0.25 * p.y + 0.12);
    paint(box(p + vec2(0, 0.03), vec2(1.58, 0.28), 0.15), red);
    paint(box(p + vec2(0, 0.12), vec2(1.3, 0.03), 0.03), vec3(1, 0.95, 0.85));
    paint(box(p - vec2(0, 0.2), vec2(1.62, 0.06), 0.05), vec3(0.25));
    paint(box(p - vec2(1.5, -0.1), vec2(0.08, 0.09), 0.06), vec3(1, 0.9, 0.5));
})";

/* Scree restores the GL state that it changes, so this is set only once. */
static GLuint prepare_to_draw_car() {
    const GLuint program = glCreateProgram();
    for (const char *source : {vertex_shader, fragment_shader}) {
        const GLuint shader =
            glCreateShader(source == vertex_shader ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    check(glGetError() == GL_NO_ERROR, "the car's shader was refused");
    return program;
}

static void draw_car(GLuint program, const scree_view &view, const car &drawn) {
    const float scale = float(2 / view.height_units);
    glViewport(0, 0, view.width, view.height);
    glUniform2f(glGetUniformLocation(program, "scale"),
                scale * float(view.height) / float(view.width), -scale);
    for (const b2Body *part : drawn.parts) {
        const b2Vec2 at = part->GetPosition() - to_box2d(view.centre);
        glUniform4f(glGetUniformLocation(program, "pose"), at.x, at.y, part->GetAngle(),
                    part == drawn.parts[0] ? 0 : 1);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

static SDL_Window *open_window() {
    check(SDL_Init(SDL_INIT_VIDEO) == 0, "cannot reach a display");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("Car", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    check(window && SDL_GL_CreateContext(window), "cannot open a window with OpenGL 3.3");
    SDL_GL_SetSwapInterval(1);
    return window;
}

static scree_renderer *make_renderer(const scree_terrain *terrain) {
    scree_renderer_def def = scree_renderer_def_default();
    def.terrain = terrain;
    def.loader = [](const char *name) { return scree_gl_function(SDL_GL_GetProcAddress(name)); };
    def.size_unit = 0.016; /* The built-in pictures are then about as fine as the screen. */
    scree_renderer *renderer = nullptr;
    check(scree_renderer_create(&def, &renderer));
    return renderer;
}

static void play(SDL_Window *window, scree_terrain *terrain, scree_outline *outline,
                 scree_renderer *renderer) {
    b2World world({0, 9.8F});
    tile_bodies tiles;
    const car player = make_car(world);
    const b2Vec2 &position = player.parts[0]->GetPosition();
    place_car(player, terrain, 20);
    const GLuint program = prepare_to_draw_car();
    const Uint8 *keys = SDL_GetKeyboardState(nullptr);
    scree_brush_def brush = scree_brush_def_default();
    brush.radius = 0;
    brush.leaves_wall = true;
    scree_view view = scree_view_default();
    view.height_units = VIEW_HEIGHT;
    view.centre = {position.x, position.y};
    for (double simulated = 0, titled = 0; !SDL_QuitRequested() && !keys[SDL_SCANCODE_ESCAPE];) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        if (keys[SDL_SCANCODE_R]) {
            place_car(player, terrain, position.x);
        }
        drive(player, keys);
        follow_mouse(window, view, terrain, player, brush);
        follow_outline(outline, world, tiles);

        /* The steps are of one length, however often the screen is drawn. */
        view.seconds = double(SDL_GetPerformanceCounter()) / double(SDL_GetPerformanceFrequency());
        simulated = std::max(simulated, view.seconds - LONGEST_FRAME_SECONDS);
        while (simulated < view.seconds) {
            world.Step(STEP_SECONDS, 8, 3);
            simulated += STEP_SECONDS;
            view.centre.x += (position.x - view.centre.x) * 5 * STEP_SECONDS;
            view.centre.y += (position.y - view.centre.y) * 5 * STEP_SECONDS;
        }

        SDL_GL_GetDrawableSize(window, &view.width, &view.height);
        check(scree_renderer_draw(renderer, &view));
        draw_car(program, view, player);
        SDL_GL_SwapWindow(window);
        if (view.seconds > titled + 0.25) {
            char title[128];
            std::snprintf(title, sizeof title,
                          "Car: %.0f m along, %.0f m down, %.0f km/h. Arrows drive, the mouse digs",
                          position.x, position.y,
                          3.6 * player.parts[0]->GetLinearVelocity().Length());
            SDL_SetWindowTitle(window, title);
            titled = view.seconds;
        }
    }
}

int main(int, char **) {
    SDL_Window *window = open_window();
    scree_terrain *terrain = make_terrain();
    scree_renderer *renderer = make_renderer(terrain);
    scree_outline_def def = scree_outline_def_default();
    def.terrain = terrain;
    scree_outline *outline = nullptr;
    check(scree_outline_create(&def, &outline));
    play(window, terrain, outline, renderer);
    scree_outline_destroy(outline);
    scree_renderer_destroy(renderer);
    scree_terrain_destroy(terrain);
    SDL_Quit();
    return 0;
}
