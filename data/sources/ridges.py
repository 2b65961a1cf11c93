"""Parallax ridges: a strip of hills in three dimensions, lit low from the left and seen side on."""

from typing import NamedTuple

import numpy as np

from paint import Field, fractal, mix, noise, rgb, smoothstep

WIDTH = 2560  # In pixels. A screen 720 pixels high shows the strip at its own size.
FINE = 2      # Samples per pixel.
DEPTH = 384   # The number of slices through the hills, from front to back.


class Ridge(NamedTuple):
    shape: str     # "peaks", "mesas" or "hills".
    rows: int
    relief: float  # The share of the rows that the hills' own height takes.
    size: float    # The width of one hill, in pixels.
    shade: str
    light: str
    haze: str      # The colour that the foot of the ridge fades into.


def heights(seed: int, ridge: Ridge) -> Field:
    """Returns the height of the land, from 0 to 1, with the front slice in the first row."""
    width, size = WIDTH * FINE, ridge.size * FINE
    land = np.zeros((DEPTH, width))
    if ridge.shape == "peaks":
        for octave in range(5):
            crease = np.abs(noise(seed + octave, DEPTH, width, size / 2.1 ** octave / 2, 2))
            land += 0.44 ** octave * np.exp(-crease)
        land = land * (0.8 + 0.16 * noise(seed + 9, DEPTH, width, size * 1.2, 2))
    elif ridge.shape == "mesas":
        base = fractal(seed, DEPTH, width, size / 2, 2, 5, 0.42)
        land = (0.34 * smoothstep(-1.0, 0.8, base) ** 1.6 + 0.3 * smoothstep(0.62, 0.8, base)
                + 0.05 * noise(seed + 1, DEPTH, width, size / 3, 2)
                + 0.12 * smoothstep(0.8, 1.5, base) + 0.24 * smoothstep(1.42, 1.58, base))
    else:
        land = fractal(seed, DEPTH, width, size / 2, 2, 2, 0.3)
        for octave in (1, 2, 3):
            crease = noise(seed + octave, DEPTH, width, size / 2.3 ** octave, 2)
            land -= 2 * 0.4 ** octave * np.abs(crease)
    land = (land - land.min()) / np.ptp(land)
    return np.asarray(land * smoothstep(-0.1, 0.5, np.arange(DEPTH) / DEPTH)[:, None])


def paint(seed: int, ridge: Ridge) -> tuple[Field, Field]:
    rows = ridge.rows * FINE
    land = heights(seed, ridge) * ridge.relief * rows
    distance = np.arange(DEPTH)[:, None] / DEPTH
    screen = land + (0.04 + distance * (1 - ridge.relief) * 0.9) * rows
    screen *= (rows - 3) / screen.max()
    away, across = np.gradient(land)
    facing = (across * 0.9 + 0.05 * away) / np.sqrt(1 + across ** 2 + 0.25 * away ** 2)
    # A hard line between sun and shade suits crags, but blotches rounded hills.
    crisp = 0.0 if ridge.shape == "hills" else 0.72
    lit = crisp * smoothstep(0.07, 0.13, facing) + (1 - crisp) * smoothstep(-0.3, 0.55, facing)

    # Each sample shows the nearest slice that rises to it.
    skyline = np.maximum.accumulate(screen)
    up = np.arange(rows) + 0.5
    shown = np.stack([np.interp(up, column + 1e-6 * np.arange(DEPTH), np.arange(DEPTH))
                      for column in skyline.T], 1)
    near = np.minimum(shown.astype(int), DEPTH - 2)
    share = shown - near
    light = (np.take_along_axis(lit, near, 0) * (1 - share)
             + np.take_along_axis(lit, near + 1, 0) * share)
    altitude = np.take_along_axis(land, near + 1, 0) / land.max()
    colour = mix(rgb(ridge.shade), rgb(ridge.light), light * (0.35 + 0.65 * altitude))
    colour = mix(colour, rgb(ridge.haze), 0.3 * (shown / DEPTH) * (1 - altitude))
    colour = mix(colour, rgb(ridge.haze), smoothstep(0.9, 0.03, up / rows)[:, None] ** 1.3)
    alpha = np.clip(skyline[-1] - up[:, None] + 0.5, 0, 1)

    def shrink(samples: Field) -> Field:
        blocks = samples.reshape(ridge.rows, FINE, WIDTH, FINE, -1)
        return np.asarray(blocks.mean((1, 3))[::-1])

    cover = shrink(alpha)
    return shrink(colour * alpha[..., None]) / np.maximum(cover, 1e-6), cover[..., 0]
