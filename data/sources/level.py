"""Draws the built-in level as a signed distance, in texels with y up, and saves its grids."""

from typing import Sequence

import numpy as np

from paint import Field, fractal, noise, save, smoothstep

WIDTH, HEIGHT = 2048, 512
RAMP_TEXELS = 1.5

Point = tuple[float, float]

# The road: (x, height) at each crest and hollow, joined by half cosines.
ROAD: list[Point] = [
    (0, 159), (11, 150), (36, 150), (62, 153),
    (88, 150), (122, 156), (150, 151), (176, 154), (214, 146),
    (262, 157), (292, 153), (330, 163), (372, 156), (420, 156), (478, 142), (520, 142),
    (600, 132), (640, 135), (690, 129), (760, 142), (800, 142), (860, 160), (890, 157),
    (950, 178), (980, 176), (1040, 198), (1078, 198), (1170, 164), (1200, 167), (1262, 146),
    (1300, 146), (1326, 150), (1352, 146), (1380, 151), (1408, 146), (1470, 158), (1510, 158),
    (1570, 146), (1620, 146), (1690, 166), (1720, 163), (1790, 184), (1822, 184), (1900, 160),
    (1930, 162), (1966, 158), (2048, 158),
]
# Take-off ramps: the x of the lip, the run-up's length and the lip's height.
RAMPS = [(190, 12, 1.6), (392, 14, 2.6), (790, 12, 2.0), (1072, 14, 2.4), (1500, 16, 3.2),
         (1816, 14, 2.6)]
CAVE = (505, 770)
# Two islands near the start hold a lake and a heap of scree. Each has the middle of its top, and
# half its width.
LAKE_ISLAND = (38, 164, 17)
SCREE_ISLAND = (92, 162.5, 16)
SCREE_SLOPE = 0.55

X, Y = np.meshgrid(np.arange(WIDTH) + 0.5, HEIGHT - np.arange(HEIGHT) - 0.5)


def profile(points: Sequence[Point]) -> Field:
    xs, heights = np.array(points).T
    index = np.interp(X[0], xs, np.arange(len(xs)))
    eased = np.floor(index) + (1 - np.cos(np.pi * (index % 1))) / 2
    return np.asarray(np.interp(eased, np.arange(len(xs)), heights))


def under(heights: Field) -> Field:
    depth: Field = (heights - Y) / np.hypot(1, np.gradient(heights))
    return depth


def union(a: Field, b: Field, blend: float) -> Field:
    overlap = np.maximum(blend - np.abs(a - b), 0) / blend
    joined: Field = np.maximum(a, b) + overlap * overlap * blend / 4
    return joined


def carve(a: Field, hole: Field, blend: float) -> Field:
    return -union(-a, hole, blend)


def limb(path: Sequence[tuple[float, float, float]]) -> Field:
    """A chain of tapering capsules through points (x, y, radius)."""
    depth = np.full(X.shape, -1e3)
    for (ax, ay, ar), (bx, by, br) in zip(path, path[1:]):
        t = ((X - ax) * (bx - ax) + (Y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
        t = np.clip(t, 0, 1)
        distance = np.hypot(X - ax - t * (bx - ax), Y - ay - t * (by - ay))
        depth = np.maximum(depth, ar + t * (br - ar) - distance)
    return depth


def road_heights() -> Field:
    heights = profile(ROAD)
    for lip, length, rise in RAMPS:
        up = np.clip((X[0] - lip + length) / length, 0, 1) ** 2
        heights += rise * up * (1 - smoothstep(lip, lip + 9, X[0]))
    bumps = fractal(1, 1, WIDTH, 26, octaves=2, gain=0.3)[0]
    return np.asarray(heights + 0.13 * bumps * smoothstep(30, 60, X[0]))


def island(x: float, y: float, half: float) -> Field:
    keel = limb([(x, y, half * 0.62), (x + half * 0.15, y - half * 0.85, 0.8)])
    top = limb([(x - half, y, 1.0), (x, y, half * 0.3), (x + half, y, 1.0)])
    return carve(union(keel, top, 3), Y - y - 1.2, 1.5)


def raft(x: float, y: float, half: float, depth: float) -> Field:
    """A wide and shallow island, which leaves the road under it clear."""
    across = np.clip(np.abs(X[0] - x) / half, 0, 1.5)
    return carve(-under(y - depth * (1 - across ** 2.4)), Y - y, 1.5)


def lake_island() -> Field:
    x, y, half = LAKE_ISLAND
    return carve(raft(x, y, half, 7), raft(x, y + 2, half - 4.5, 6.4), 1)


def scree_heap() -> Field:
    x, y, half = SCREE_ISLAND
    top = y + SCREE_SLOPE * (half - 5 - np.hypot(X[0] - x, 1.5))
    heap: Field = np.minimum(top - Y, Y - y + 1.5)
    return heap


def cave_roof(road: Field) -> Field:
    left, right = CAVE
    return road + 9.5 + profile([(left, 0), (left + 50, 0), (left + 95, 12), (left + 130, 1),
                                 (left + 180, 16), (left + 225, 0), (right, 0)])


def mountain(road: Field) -> Field:
    """The mountain has a cave for the road to run through, and overhangs it at both ends."""
    left, right = CAVE
    rock = under(profile([(left - 30, 100), (left + 40, 200), (left + 70, 196), (left + 125, 262),
                          (left + 170, 226), (left + 200, 232), (right + 30, 100)]))
    rock = union(rock, limb([(left + 20, 164, 11), (left - 14, 156, 3), (left - 24, 156, 1)]), 6)
    rock = union(rock, limb([(right - 24, 164, 12), (right + 8, 156, 2)]), 6)
    roof = cave_roof(road)
    rock = carve(rock, under(roof), 3)
    rng = np.random.default_rng(5)
    for x in np.arange(left + 6, right - 20, 9) + rng.integers(-3, 4, 27):
        length = rng.uniform(0.2, 0.5) * (roof[x] - road[x] - 2)
        rock = union(rock, limb([(x, roof[x] + 2, 2.2), (x + 0.3, roof[x] - length, 0.7)]), 2)
    return rock


def cave_wall(road: Field, rough: Field) -> Field:
    """The back of the mountain's cave. Its edges are hidden in the rock, except at the mouths."""
    left, right = CAVE
    over_road = Y - road
    bow = 5 * np.sin(np.pi * np.clip(over_road / 11, 0, 1)) + 0.7 * rough
    from_mouths = np.minimum(X - left + 4, right - 6 - X) - bow
    wall: Field = np.minimum.reduce([from_mouths, over_road + 4, under(cave_roof(road) + 3)])
    return wall


def span(left: float, right: float, fade: float = 6) -> Field:
    return smoothstep(left - fade, left + fade, X) * smoothstep(right + fade, right - fade, X)


def save_masks(road: Field, ground: Field) -> None:
    """Saves a mask for each layer that app/game/preset_worlds.c gives the level."""
    wobble = fractal(3, HEIGHT, WIDTH, 18, octaves=2)
    depth = road - Y

    def skin(thickness: Field) -> Field:
        return smoothstep(1.5, -1.5, depth - thickness) * smoothstep(-4, -3, depth)

    near = smoothstep(-3.5, -2.5, ground)
    aloft = smoothstep(-3, -5, depth) * near
    on_road = smoothstep(3, 2, np.abs(depth))
    patches = smoothstep(-0.3, 0.7, fractal(4, 1, WIDTH, 16, octaves=2))
    dunes = span(180, 330, 14) + span(1395, 1560, 14)
    frozen = span(560, 700, 10)
    cave = span(CAVE[0] + 15, CAVE[1] - 20)
    vault = span(CAVE[0] + 15, CAVE[1] - 20, 22) + span(1240, 1420)
    crag = span(930, 1090, 14)
    in_cavern = smoothstep(3, 2, np.abs(ground)) * (depth > 8)
    clusters = smoothstep(0.3, 0.8, np.sin(X / 3.1 + 2.5 * wobble))
    masks = {
        "rock": (aloft * smoothstep(1.5, -1.5, ground - vault * (11 + 1.5 * wobble) + 4)
                 + skin(crag * (13 + 2 * wobble) - 4)),
        "sand": skin(dunes * (10 + wobble) - 4),
        "ice": skin(frozen * (8 + 0.7 * wobble) - 4),
        "bedrock": smoothstep(1.5, -1.5, Y - 92 - 3 * noise(6, 1, WIDTH, 60)),
        "grass": (on_road * np.clip(1 - 2 * (dunes + cave + crag), 0, 1) * patches * 0.9
                  + aloft * smoothstep(4, 3, ground) * 0.6
                  * (1 - span(27, 49, 1) - span(81, 103, 1))),
        "crystals": on_road * 0.14 * crag + (on_road * cave + in_cavern) * 0.7 * clusters,
        "stones": on_road * (0.05 + 0.12 * crag + 0.03 * dunes) * (1 - frozen) + 0.1 * in_cavern,
    }
    for name, mask in masks.items():
        save(f"level/{name}.png", mask)


def main() -> None:
    road = road_heights()
    rough = fractal(2, HEIGHT, WIDTH, 14, octaves=3)
    scenery = np.maximum.reduce([
        mountain(road),
        limb([(1262, 176, 4), (1290, 166, 9), (1330, 164, 4), (1364, 165, 6), (1400, 161, 1.5)]),
        lake_island(), island(112, 172, 4), island(236, 166, 7), island(270, 180, 11),
        island(440, 170, 9), island(905, 174, 6), island(1130, 215, 14), island(1190, 196, 8),
        island(1600, 162, 10), island(1650, 186, 15), island(1870, 190, 7),
    ])
    ground = union(under(road), scenery + 0.32 * rough, 1)
    ground = np.maximum(ground, raft(*SCREE_ISLAND, 3.6))
    firm = np.clip(0.5 + ground / (2 * RAMP_TEXELS), 0, 1)
    heap = np.clip(0.5 + scree_heap() / 2, 0, 1) * (Y > SCREE_ISLAND[1] - 2)
    # A lip at the far end turns the buggy back before the wall does.
    ground = union(ground, carve(np.minimum(X - 2010, 200 - Y), limb(
        [(1990, 180, 22), (2016, 180, 22)]), 3), 2)
    wall = cave_wall(road, fractal(7, HEIGHT, WIDTH, 3, octaves=1))
    # Sealed caverns reward digging.
    for path in ([(70, 128, 4), (100, 124, 8), (140, 128, 5), (170, 118, 7)],
                 [(900, 120, 6), (960, 112, 14), (1030, 128, 7), (1090, 120, 16), (1150, 104, 5)],
                 [(1660, 110, 5), (1740, 122, 13), (1810, 112, 6)]):
        cavern = limb(path) + 0.8 * rough
        ground = carve(ground, cavern, 2)
        wall = np.maximum(wall, cavern + 4)
    save("level/wall.png", 0.5 + wall / (2 * RAMP_TEXELS))
    # Best runs are kept under a hash of the density, so any change to it loses them.
    save("level/density.png", np.maximum(0.5 + ground / (2 * RAMP_TEXELS), heap))
    save("level/scree.png", smoothstep(-2.5, -1.5, scree_heap()) * smoothstep(0.85, 0.5, firm)
         * (Y > SCREE_ISLAND[1] - 1))
    save_masks(road, ground)


if __name__ == "__main__":
    main()
