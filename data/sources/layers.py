"""The built-in materials: tiling textures, some with normal and specular maps."""

import numpy as np

from paint import (Field, cells, fractal, mix, noise, ramp, reduce_colours, rgb, save, save_jpeg,
                   smoothstep)

SIZE = 512
# How coarsely a JPEG is rounded. Lighting enlarges a normal map's errors, and the flat,
# shiny faces of ice show the most.
COLOUR_STEP, NORMAL_STEP, ICE_STEP = 7, 6, 4
Y, X = np.mgrid[0:SIZE, 0:SIZE] / SIZE


def slabs(seed: int, count: int, wobble: float) -> tuple[Field, Field]:
    """Returns each pixel's distance from the nearest crack, and a random value for its slab."""
    x = X + wobble * fractal(seed, SIZE, SIZE, 60, octaves=3)
    y = Y + wobble * fractal(seed + 1, SIZE, SIZE, 60, octaves=3)
    first, second, tone = cells(seed, x, y, count)
    return second - first, tone


def save_colours(name: str, colour: Field, step: int = COLOUR_STEP) -> None:
    save_jpeg(f"materials/{name}.jpg", colour, step)


def save_normals(name: str, heights: Field, step: int = NORMAL_STEP) -> None:
    """Saves the normal map of heights that are given in pixels. Green points up the picture."""
    across = (np.roll(heights, -1, 1) - np.roll(heights, 1, 1)) / 2
    down = (np.roll(heights, -1, 0) - np.roll(heights, 1, 0)) / 2
    normal = np.dstack([-across, down, np.ones_like(heights)])
    normal /= np.linalg.norm(normal, axis=2)[..., None]
    save_jpeg(f"materials/{name}_normal.jpg", normal / 2 + 0.5, step)


def rock() -> None:
    gap, tone = slabs(1, 9, 0.004)
    colour = ramp(["#6a5878", "#8a7490", "#a8909c"], tone + 0.06 * noise(2, SIZE, SIZE, 12))
    save_colours("rock", mix(rgb("#3c2c50"), colour, smoothstep(0.01, 0.06, gap)))
    save_normals("rock", 5 * smoothstep(0, 0.22, gap) + 0.9 * noise(3, SIZE, SIZE, 30))


def sand() -> None:
    phase = 2 * np.pi * 18 * Y + 1.8 * noise(4, SIZE, SIZE, 50, 2.5)
    ripples = np.sin(phase + 0.6 * np.sin(phase))
    save_colours("sand", ramp(
        ["#d8925c", "#eeb878", "#fcdc9c"],
        0.55 + 0.14 * ripples + 0.12 * noise(5, SIZE, SIZE, 90, 3)
        + 0.04 * noise(6, SIZE, SIZE, 2)))


def ice() -> None:
    gap, tone = slabs(7, 6, 0.0008)
    fine, _ = slabs(8, 13, 0.0008)
    colour = ramp(["#5c9ce0", "#84c8f0", "#b8ecfc"],
                  0.2 + 0.5 * tone + 0.3 * smoothstep(0.35, 0, gap))
    cracks = np.maximum(smoothstep(0.025, 0, gap), 0.35 * smoothstep(0.04, 0, fine))
    save_colours("ice", mix(colour, rgb("#f0ffff"), 0.8 * cracks), ICE_STEP)
    save_normals("ice", 14 * np.minimum(gap, 0.5), ICE_STEP)
    save("materials/ice_specular.png", 0.3 + 0.4 * tone)


def bedrock() -> None:
    gap, tone = slabs(9, 5, 0.002)
    colour = ramp(["#262038", "#383050", "#4a4064"], tone + 0.08 * noise(10, SIZE, SIZE, 16))
    save_colours("bedrock", mix(rgb("#8c3c6c"), colour, smoothstep(0.004, 0.03, gap)))
    save_normals("bedrock", 22 * np.minimum(gap, 0.3))


def moss() -> None:
    first, _, tone = cells(11, X, Y, 44)
    save_colours("moss", ramp(
        ["#14606c", "#209484", "#58d0a0"],
        0.62 - 0.45 * first ** 2 + 0.25 * (tone - 0.5) + 0.1 * noise(12, SIZE, SIZE, 70)))


def scree() -> None:
    """Paints angular stones of three sizes, each lit from the upper left and lying on the last."""
    colour = np.zeros((SIZE, SIZE, 3)) + rgb("#5e4c5c")
    for seed, count, share in ((21, 60, 1.0), (22, 34, 0.42), (23, 19, 0.13)):
        first, second, tone = cells(seed, X, Y, count)
        gap = (second - first) * SIZE / count
        stone = smoothstep(0.7, 2.0, gap) * (tone < share)
        height = np.minimum(gap, 130 / count) * (tone < share)
        light: Field = np.clip(
            np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1)), -3, 3)
        shadow = np.roll(stone, (2, 1), (0, 1)) * (share < 1)
        face = ramp(["#6f5c68", "#9c8684", "#c4ac9c", "#ecdcc0"],
                    0.3 + 0.4 * tone / share + 0.07 * light)
        colour = mix(mix(colour, rgb("#4a3a50"), 0.6 * shadow), face, stone)
    save("materials/scree.png", colour)
    reduce_colours("materials/scree.png", 32)


def facade() -> None:
    """Paints eight rows of eight windows. Transparent panes are what mark them as windows."""
    column, row = (X * 8).astype(int), (Y * 8).astype(int)
    x, y = X * SIZE % 64 + 0.5, Y * SIZE % 64 + 0.5
    lit, tone = np.random.default_rng(13).random((2, 8, 8))[:, row, column]
    outside = np.maximum(abs(x - 32) - 15, abs(y - 31) - 18)
    wall = ramp(["#7c7498", "#a49cb8"], 0.5 + 0.09 * fractal(14, SIZE, SIZE, 40, 0.3))
    wall = mix(wall, rgb("#5c5478"), 0.7 * (y < 3) + 0.3 * (x < 2))
    wall = mix(wall, rgb("#d0c8dc"), 1.0 * (abs(x - 32) < 20) * (abs(y - 53) < 2))
    wall = mix(wall, rgb("#3a3254"), 1.0 * (outside < 2))
    glow = ramp(["#ffb858", "#ffdc88", "#fff4c8"], 0.55 * tone + (y - 13) / 80)
    glass = ramp(["#161a3c", "#34447c"], 0.3 * tone + 0.5 * smoothstep(70, 35, x + y))
    pane = (outside < 0) & ((abs(x - 32) > 1) | (y > 25)) & (abs(y - 25) > 1)
    colour = mix(wall, mix(glass, glow, 1.0 * (lit > 0.52)), 1.0 * pane)
    save("materials/facade.png", colour, 1.0 - pane)


if __name__ == "__main__":
    for painter in (rock, sand, ice, bedrock, moss, scree, facade):
        painter()
