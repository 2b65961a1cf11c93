#include "terrain/flow/slide_plan.h"

#include "terrain/flow/falling.h"
#include "terrain/flow/slide_column.h"

/* These are in world units, and units per second. */
#define REACH 128.0         /* A column gives to all that are too low within this distance. */
#define DROP 96.0           /* Ground goes through the air down a step that is higher than this. */
#define DEPTH 96.0          /* Only this much of a heap's top takes part in a slide. */
#define SLIDE_SPEED 400.0   /* That layer moves no faster than this. */
#define SINK_SPEED 420.0    /* A surface that slides sinks no faster than this. */
#define DRAIN_SPEED 210.0   /* Ground with nothing under it sinks this fast as it pours away. */
#define CRUMBLE_SPEED 700.0 /* The underside of ground that crumbles rises at least this fast. */
#define LAND_SPEED 480.0    /* A parcel that has landed is laid no faster than this. */

enum {
    LEAST_REACH = 4,
    MOST_REACH = 24,
    LEAST_DROP = 3,
    /* A slope starts to slide when it falls this many 255ths of a texel further, in each column,
     * than it does while it slides. That is a little over a degree. */
    STICKING = 8,
    MOST_HANGING = 512, /* A taller column is taken to stand on something. */
};

/* A column that a surface will give to. */
typedef struct share {
    slide_move move;
    int distance;
    double amount;
} share;

typedef struct shares {
    share items[2 * MOST_REACH + 1];
    int count;
    bool spills;
} shares;

/* The amount by which a column changes in one step at a speed. */
static int per_step(const slide_plan *plan, double speed) {
    return (int)(255 * speed * SLIDE_STEP_SECONDS / plan->cells->terrain->texel_size);
}

void slide_plan_begin(slide_plan *plan, slide_cells *cells) {
    const scree_terrain *terrain = cells->terrain;
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    plan->cells = cells;
    plan->moves.count = 0;
    for (int i = 0; i < LAYERS_MAX; i++) {
        plan->slopes[i] = 0;
        if (i < materials->count && layer_is_loose(&materials->items[i])) {
            const vec way = vec_from_angle(radians(materials->items[i].repose));
            plan->slopes[i] = (int)lround(255 * way.y / way.x) - STICKING / 2;
        }
    }
    plan->reach = clamp_int((int)(REACH / terrain->texel_size), LEAST_REACH, MOST_REACH);
    plan->drop = max_int((int)(DROP / terrain->texel_size), LEAST_DROP);
    plan->depth = max_int((int)(DEPTH / terrain->texel_size), 2);
}

static void add(slide_plan *plan, slide_move move) {
    plan->cells->is_out_of_memory |= !ARRAY_PUSH(plan->moves, move);
}

static int density_at(slide_cells *cells, int x, int y) {
    return slide_cell_at(cells, x, y)->density;
}

/* The height of the surface whose top texel is (x, y). Adding up the ramp gives it exactly. */
static int height_at(slide_cells *cells, int x, int y) {
    const int top = density_at(cells, x, y);
    const int over = slide_is_ground(cells, x, y + 1) ? 0 : density_at(cells, x, y + 1);
    return 255 * (y - 1) + max_int(density_at(cells, x, y - 1), top) + top + over +
           min_int(density_at(cells, x, y + 2), over);
}

/* Returns how much loose ground there is near the surface at (x, y), and finds its material. */
static int thickness_at(const slide_plan *plan, int x, int y, int *material) {
    int row = y, sum = 0, firm_rows = 0;
    while (row < y + SLIDE_TAIL && !slide_is_ground(plan->cells, x, row + 1)) {
        row++;
    }
    for (; row > y - plan->depth && firm_rows < 2; row--) {
        const slide_cell *cell = slide_cell_at(plan->cells, x, row);
        if (row < y &&
            (cell->density < TERRAIN_SOLID || (firm_rows && cell->firm < TERRAIN_SOLID))) {
            break;
        }
        *material = sum == 0 ? cell->material : *material;
        sum += cell->density - cell->firm;
        firm_rows += cell->firm >= TERRAIN_SOLID;
    }
    return sum;
}

/* Gives a share to each column of air from the first on, so that a spill clears the face. Several
 * columns spill into each, and together they must not give more than a stream can carry. */
static void spill(const slide_plan *plan, share first, int way, shares *out) {
    first.amount = (double)per_step(plan, DRAIN_SPEED) / plan->reach;
    for (int i = first.distance;
         i <= plan->reach && !slide_is_ground(plan->cells, first.move.x, first.move.y); i++) {
        out->items[out->count++] = first;
        first.move.x += way;
    }
    out->spills = true;
}

static bool is_hanging(slide_cells *cells, int x, int y) {
    for (const int lowest = y - MOST_HANGING; y > lowest && slide_is_loose(cells, x, y);) {
        y--;
    }
    return !slide_is_ground(cells, x, y);
}

/* Walks down the surface from the texel of air at (x + way, y), for as long as it lies under a line
 * that falls from `level` at the material's angle. Giving to many columns at once keeps the surface
 * smooth, and lets a slide cross fine texels as fast as coarse ones. */
static void walk(const slide_plan *plan, int x, int y, int way, int level, int material,
                 shares *out) {
    for (int distance = 1; distance <= plan->reach; distance++) {
        x += way;
        level -= plan->slopes[material];
        const int entry = y;
        while (y >= entry - plan->drop && !slide_is_ground(plan->cells, x, y)) {
            y--;
        }
        const bool spills = y < entry - plan->drop;
        const int excess = level - (spills ? 255 * y : height_at(plan->cells, x, y));
        if (y++ == entry || excess <= (distance == 1 ? STICKING : 0)) {
            return;
        }
        const uint8_t flight = flight_of(material, 0);
        if (spills) {
            spill(plan, (share){{SLIDE_DROP, x, entry - 1, 0, flight}, distance, 0}, way, out);
            return;
        }
        out->items[out->count++] =
            (share){{SLIDE_LAY, x, y, 0, flight}, distance, (double)excess / (2 * plan->reach + 2)};
    }
}

/* Adds the moves that put down `amount`, in proportion to the shares. The first never gets none. */
static void hand_out(slide_plan *plan, const shares *given, int amount) {
    double total = 0, sum = 0;
    for (int i = 0; i < given->count; i++) {
        total += given->items[i].amount;
    }
    for (int i = 0, handed = 0; i < given->count; i++) {
        slide_move move = given->items[i].move;
        sum += given->items[i].amount;
        move.amount = (int)ceil(amount * (sum / total)) - handed;
        handed += move.amount;
        if (move.amount > 0) {
            add(plan, move);
        }
    }
}

/* Returns as much of the shares as the speed limits allow. */
static int allowance(const slide_plan *plan, const shares *given, int thickness) {
    double total = 0, travel = 0;
    for (int i = 0; i < given->count; i++) {
        total += given->items[i].amount;
        travel += given->items[i].amount * given->items[i].distance;
    }
    const double carried = thickness * (per_step(plan, SLIDE_SPEED) / 255.0) * total / travel;
    return min_int((int)ceil(fmin(total, carried)), min_int(thickness, per_step(plan, SINK_SPEED)));
}

/* (x, y) is ground. It slides if it is the top of its column, or of an opening at its side. */
static void plan_slide(slide_plan *plan, int x, int y) {
    slide_cells *cells = plan->cells;
    const bool is_open = !slide_is_ground(cells, x, y + 1);
    const bool is_loose = slide_is_loose(cells, x, y);
    const bool is_buried = slide_is_loose(cells, x, y + 1);
    int material = 0, thickness = -1;
    shares given;
    given.count = 0;
    given.spills = false;
    for (int way = -1; way <= 1; way += 2) {
        const bool goes_over = is_open && !slide_is_ground(cells, x + way, y + 1);
        const bool goes_out = is_loose && !slide_is_ground(cells, x + way, y) &&
                              (!is_buried || slide_is_ground(cells, x + way, y + 1));
        if (!goes_over && !goes_out) {
            continue;
        }
        thickness = thickness < 0 ? thickness_at(plan, x, y, &material) : thickness;
        if (thickness > 0) {
            const int level =
                is_buried ? 255 * (y + 1) + plan->slopes[material] : height_at(cells, x, y);
            walk(plan, x, y + goes_over, way, level, material, &given);
        }
    }
    /* A column that hangs in the air pours straight down, and does not spray over its sides. */
    if (given.count > 0 && !(given.spills && is_hanging(cells, x, y))) {
        const int amount = allowance(plan, &given, thickness);
        add(plan, (slide_move){SLIDE_TAKE, x, y, amount, 0});
        hand_out(plan, &given, amount);
    }
}

/* (x, y) is loose ground. It pours away if there is air under it, and a seam in it closes up. */
static void plan_settling(slide_plan *plan, int x, int y, slide_cell cell) {
    const slide_cell under = *slide_cell_at(plan->cells, x, y - 1);
    const uint8_t flight = flight_of(cell.material, 0);
    if (under.density < TERRAIN_SOLID) {
        const int amount = per_step(plan, DRAIN_SPEED);
        add(plan, (slide_move){SLIDE_TAKE, x, y, amount, 0});
        add(plan, (slide_move){SLIDE_DROP, x, y - 1, amount, flight});
    } else if (cell.density < 255 &&
               (under.density >= cell.density || under.firm >= TERRAIN_SOLID) &&
               slide_is_loose(plan->cells, x, y + 1)) {
        const int amount = density_at(plan->cells, x, y + 1) - cell.density;
        if (amount > 0) {
            add(plan, (slide_move){SLIDE_TAKE, x, y, amount, 0});
            add(plan, (slide_move){SLIDE_PACK, x, y, amount, flight});
        }
    }
}

static void let_fall(slide_plan *plan, int x, int y, slide_cell cell) {
    const int amount = cell.density - cell.firm;
    add(plan, (slide_move){SLIDE_SWEEP, x, y, amount, 0});
    add(plan, (slide_move){SLIDE_DROP, x, y, amount, flight_of(cell.material, 0)});
}

/* (x, y) is air with a trace of loose ground, which falls unless it is part of a surface's ramp. */
static void plan_trace(slide_plan *plan, int x, int y, slide_cell cell) {
    for (int i = 1; i <= SLIDE_TAIL; i++) {
        if (slide_is_ground(plan->cells, x, y - i) || slide_is_loose(plan->cells, x, y + i)) {
            return;
        }
    }
    let_fall(plan, x, y, cell);
}

/* (x, y) is the air over a surface. What lands there is spread, so that a stream builds no
 * spike. */
static void plan_landing(slide_plan *plan, int x, int y, int amount, int material) {
    /* As a cone, it is this high. */
    const int peak = (int)ceil(sqrt(amount * plan->slopes[material]));
    shares given;
    given.items[0] = (share){
        {SLIDE_LAY, x, y, 0, flight_of(material, 0)}, 0, (double)peak / (2 * plan->reach + 2)};
    given.count = 1;
    for (int way = -1; way <= 1; way += 2) {
        walk(plan, x, y, way, height_at(plan->cells, x, y - 1) + peak, material, &given);
    }
    hand_out(plan, &given, amount);
}

/* A parcel is lost if firm ground has been put over it, or if its material is no longer loose. */
static void plan_parcel(slide_plan *plan, int x, int y, slide_cell cell) {
    const scree_terrain *terrain = plan->cells->terrain;
    const int material = flight_material(cell.flight), age = flight_age(cell.flight);
    add(plan, (slide_move){SLIDE_LIFT, x, y, cell.falling, 0});
    if (!plan->slopes[material] || cell.firm >= TERRAIN_SOLID) {
        return;
    }
    if (cell.density >= TERRAIN_SOLID) {
        add(plan, (slide_move){SLIDE_LAY, x, y, cell.falling, cell.flight});
        return;
    }
    const int lowest =
        y - ((int)falling_texels(terrain, age + 1) - (int)falling_texels(terrain, age));
    while (y > lowest && !slide_is_ground(plan->cells, x, y - 1)) {
        y--;
    }
    const int older = age + 1 < FALLING_AGES ? age + 1 : FALLING_AGES - FALLING_LAST_AGES;
    int left = cell.falling;
    if (slide_is_ground(plan->cells, x, y - 1)) {
        const int landed = min_int(left, per_step(plan, LAND_SPEED));
        plan_landing(plan, x, y, landed, material);
        left -= landed;
    }
    if (left > 0) {
        add(plan, (slide_move){SLIDE_DROP, x, y, left, flight_of(material, older)});
    }
}

static void plan_texel(slide_plan *plan, int x, int y) {
    const slide_cell cell = *slide_cell_at(plan->cells, x, y);
    if (cell.falling) {
        plan_parcel(plan, x, y, cell);
    }
    if (cell.density < TERRAIN_SOLID) {
        if (cell.density > cell.firm) {
            plan_trace(plan, x, y, cell);
        }
    } else if (cell.firm < TERRAIN_SOLID) {
        plan_settling(plan, x, y, cell);
        plan_slide(plan, x, y);
    } else if (!slide_is_ground(plan->cells, x, y + 1)) {
        plan_slide(plan, x, y);
    }
}

bool slide_plan_area(slide_plan *plan, rect area) {
    const int before = plan->moves.count;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            plan_texel(plan, x, y);
        }
    }
    return plan->moves.count > before;
}

void slide_plan_throw(slide_plan *plan, vec from, vec to, double area) {
    const double size = plan->cells->terrain->texel_size;
    const int to_x = floor_int(to.x / size), to_y = floor_int(to.y / size);
    const int spread = max_int(plan->reach / LEAST_REACH, 1);
    const double middle = from.x / size - 0.5;
    for (int x = floor_int(middle) - spread + 1; x <= floor_int(middle) + spread; x++) {
        const int start = floor_int(from.y / size) + spread;
        int y = start, material = 0;
        while (y >= start - 2 * spread - 1 && !slide_is_ground(plan->cells, x, y)) {
            y--;
        }
        const double weight = (1 - fabs(x - middle) / spread) / spread;
        const int amount = (int)lround(255 * weight * area / (size * size));
        if (amount > 0 && y < start && slide_is_ground(plan->cells, x, y) &&
            thickness_at(plan, x, y, &material) > 0 && !slide_is_firm(plan->cells, to_x, to_y)) {
            add(plan, (slide_move){SLIDE_TAKE, x, y, amount, 0});
            add(plan, (slide_move){SLIDE_DROP, to_x, to_y, amount, flight_of(material, 0)});
        }
    }
}

void slide_plan_crumble(slide_plan *plan, rect area) {
    for (int x = area.x0; x < area.x1; x++) {
        bool is_over_air = false;
        for (int y = area.y0, left = per_step(plan, CRUMBLE_SPEED); y < area.y1 && left > 0; y++) {
            if (is_over_air && slide_is_loose(plan->cells, x, y)) {
                let_fall(plan, x, y, *slide_cell_at(plan->cells, x, y));
                left -= 255;
            } else {
                is_over_air = !slide_is_ground(plan->cells, x, y);
            }
        }
    }
}
