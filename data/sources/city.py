"""The materials that a city is built of. Their transparent parts are windows, or gaps in steel.

A facade has eight storeys of eight bays. terrain/gen/city.c builds on that grid, and on the
girders' panels, which are one bay wide and two storeys high.
"""

import numpy as np

from paint import Field, mix, ramp, rgb, save, smoothstep

SIZE, BAY = 512, 64
DOWN, ACROSS = np.mgrid[0:SIZE, 0:SIZE] + 0.5
ROW, COLUMN = (DOWN // BAY).astype(int), (ACROSS // BAY).astype(int)
X, Y = ACROSS % BAY, DOWN % BAY
OFF_CENTRE = abs(X - BAY / 2)
# Every picture has this line between its storeys, which hides the ragged edge where two meet.
JOINT = 1.0 * ((Y < 4) | (Y > BAY - 3))
JOINT_COLOUR = rgb("#4a3f5c")


def inside(distance: Field) -> Field:
    """Returns how much of each pixel is within a shape, given its distance outside."""
    covered: Field = np.clip(0.5 - distance, 0, 1)
    return covered


def panel(half_width: float, top: float, bottom: float) -> Field:
    """Returns the distance outside a rectangle that is centred in every bay."""
    distance: Field = np.maximum(OFF_CENTRE - half_width, np.maximum(top - Y, Y - bottom))
    return distance


def rooms(seed: int, lit_share: float, lamps: list[str], bays: int = 1) -> Field:
    """Paints what is behind the panes, in rooms that are `bays` wide."""
    random = np.random.default_rng(seed)
    lit, tone = random.random((2, 8, 8))[:, ROW, COLUMN // bays]
    blind, desk, place = random.random((3, 8, 8))[:, ROW, COLUMN]
    glow = ramp(lamps, 0.6 * tone + 0.5 - Y / 110)
    glow = mix(glow, glow * rgb("#d8a890"), 1.0 * (Y < 60 * blind - 24) * (Y % 3 > 1))
    furniture = (abs(X - 20 - 24 * place) < 4 + 5 * blind) & (Y > 38 + 8 * tone) & (desk > 0.5)
    glow = mix(glow, glow * rgb("#a06860"), 1.0 * furniture)
    sheen = smoothstep(9, 7, abs((X + Y + 30 * place) % 90 - 45))
    glass = ramp(["#181c40", "#40548c"], 0.25 * tone + 0.5 - Y / 120 + 0.18 * sheen)
    return mix(glass, glow, 1.0 * (lit < lit_share))


def save_facade(name: str, wall: Field, behind: Field, pane: Field) -> None:
    colour = mix(mix(wall, JOINT_COLOUR, JOINT), behind, pane)
    save(f"materials/{name}.png", colour, 1 - pane)


def brick() -> None:
    course = (DOWN // 8).astype(int)
    along = (ACROSS + 8 * (course % 2)) % SIZE
    tone = np.random.default_rng(1).integers(0, 4, (64, 32))[course, (along // 16).astype(int)]
    wall = ramp(["#b85c48", "#d87c5c"], tone / 3)
    wall = mix(wall, rgb("#8c4844"), 0.7 * ((DOWN % 8 < 1) | (along % 16 < 1)))
    arch = np.hypot(OFF_CENTRE, np.minimum(Y - 26, 0)) - 12
    opening = np.maximum(arch, Y - 50)
    wall = mix(wall, rgb("#f0d4b4"), inside(np.maximum(arch - 5, Y - 27)))
    wall = mix(wall, rgb("#6c3840"), inside(panel(16, 52, 57)))
    wall = mix(wall, rgb("#f0d4b4"), inside(panel(17, 51, 55)))
    wall = mix(wall, rgb("#40283c"), inside(opening - 1.5))
    pane = inside(opening) * (abs(Y - 28) > 1) * ((OFF_CENTRE > 1) | (Y < 28))
    save_facade("facade-brick", wall, rooms(2, 0.45, ["#ff9c48", "#ffcc78", "#fff0b8"]), pane)


def glass() -> None:
    wall = ramp(["#6c9cc0", "#38608c"], smoothstep(50, 60, Y))
    wall = mix(wall, rgb("#a8cce0"), 1.0 * (OFF_CENTRE > 28))
    wall = mix(wall, rgb("#243458"), inside(panel(27, 7, 51)))
    pane = inside(panel(26, 8, 50)) * (OFF_CENTRE > 1)
    behind = rooms(3, 0.3, ["#58b0c8", "#a8e4e4", "#f0fff0"], bays=2)
    sky = mix(behind, rgb("#3c78b0"), 0.3 * np.ones_like(X))
    save_facade("facade-glass", wall, np.maximum(behind, sky), pane)


def deco() -> None:
    wall = ramp(["#d0b498", "#d0b498", "#a88878", "#f8e4c4", "#ecd4b4"], (OFF_CENTRE - 12) / 16)
    wall = mix(wall, rgb("#588888"), inside(panel(15, 48, 59)))
    wall = mix(wall, rgb("#98c4b0"), inside(np.maximum(abs(Y - 56 + OFF_CENTRE % 8 * 0.7) - 1,
                                                       OFF_CENTRE - 15)))
    wall = mix(wall, rgb("#40344c"), inside(panel(16, 9, 47)))
    pane = inside(panel(14, 11, 45)) * (abs(OFF_CENTRE - 5) > 1) * (abs(Y - 20) > 1)
    save_facade("facade-deco", wall, rooms(4, 0.4, ["#ffb050", "#ffdc88", "#fff8d8"]), pane)


def masonry() -> None:
    """The lower half of each storey is a cornice, with a row of dentils under its moulding."""
    stone = ramp(["#e0d0c8", "#c0b0b4"], Y % 32 / 32)
    stone = mix(stone, rgb("#948498"), 1.0 * (Y < 32) * ((X < 1) | (Y > 31)))
    stone = mix(stone, rgb("#7c6c88"), 1.0 * (abs(Y - 47) < 1))
    stone = mix(stone, rgb("#6c5c7c"), 1.0 * (Y > 51) * ((X + 3) % 16 < 6))
    # Only a material with openings shows on the back wall, so small lights are let into this one.
    light = inside(np.hypot(OFF_CENTRE, Y - 56) - 2)
    save_facade("masonry", stone, rgb("#ffe0a0"), light)


def steel() -> None:
    plate = ramp(["#d85840", "#c84838"], X / BAY)
    plate = mix(plate, rgb("#8c2c34"), 1.0 * (OFF_CENTRE > 26))
    plate = mix(plate, rgb("#e87050"), 1.0 * (OFF_CENTRE > 27))
    rivet = inside(np.hypot(OFF_CENTRE - 22, Y % 8 - 4) - 1.6)
    # The rivets are open for the same reason as the masonry's lights.
    save("materials/steel.png", mix(plate, rgb("#702030"), rivet), 1 - rivet)


def girders() -> None:
    y = DOWN % (2 * BAY)
    x = np.where((COLUMN + ROW // 2) % 2, X, BAY - X)
    from_brace = abs(2 * x - y) / np.sqrt(5)
    from_post, from_chord = BAY / 2 - OFF_CENTRE, BAY - abs(y - BAY)
    gusset = np.minimum(np.hypot(x, y), np.hypot(BAY - x, 2 * BAY - y))
    colour, cover = np.zeros((SIZE, SIZE, 3)) + rgb("#702434"), np.zeros((SIZE, SIZE))
    for distance, half in ((from_brace, 4.5), (from_post, 4), (gusset, 19), (from_chord, 9)):
        member = inside(distance - half)
        flange = smoothstep(half - 3, half - 2, distance)
        colour = mix(colour, mix(rgb("#ff6c60"), rgb("#ffa898"), flange), member)
        cover = np.maximum(cover, member)
    rivet = inside(np.hypot(X % 16 - 8, from_chord - 3) - 1.5)
    save("materials/girders.png", mix(colour, rgb("#983438"), rivet), cover)


if __name__ == "__main__":
    for painter in (brick, glass, deco, masonry, steel, girders):
        painter()
