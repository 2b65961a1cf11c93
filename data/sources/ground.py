"""Tiling textures for the ground and its crust."""

from typing import Sequence

import numpy as np

from paint import Field, cells, fractal, mix, noise, ramp, rgb, smoothstep

GROUND_SIZE, CRUST_SIZE = 1024, 512


def strata(seed: int, colours: Sequence[str]) -> Field:
    """Beds of uneven thickness, each lit along its top and shadowed under the one above."""
    size = GROUND_SIZE
    rng = np.random.default_rng(seed)
    y = np.arange(size)[:, None] + 7 * noise(seed, size, size, 110, 3.2)
    y = (y + 0.9 * fractal(seed + 1, size, size, 22, 1.8, 3)) % size
    edges = np.cumsum(np.r_[0, rng.uniform(0.25, 1, 30) ** 2 + 0.12])
    edges *= size / edges[-1]
    bed = np.clip(np.searchsorted(edges, y, side="right") - 1, 0, 29)
    below, above = y - edges[bed], edges[bed + 1] - y
    tones = (np.arange(30) * 0.382 + rng.uniform(0, 0.3, 30)) % 1
    tone = tones[bed] + (tones[bed - 1] - tones[bed]) * (1 - smoothstep(0, 3.5, below))
    colour = ramp(colours, tone * 0.8 + 0.1 + 0.045 * noise(seed + 2, size, size, 9, 14))
    ledge = smoothstep(-0.8, 0.8, noise(seed + 3, size, size, 40, 5))
    light = (1 - 0.15 * ledge * np.exp(-below / 5) * smoothstep(0, 3, below)
             + 0.09 * ledge * np.exp(-above / 2.5) * smoothstep(0, 2.4, above)
             + 0.012 * noise(seed + 4, size, size, 3))
    lit: Field = colour * light[..., None]
    return lit


def add_stone(picture: Field, rng: np.random.Generator, x: int, y: int, radius: float,
              colours: Sequence[str]) -> None:
    """Draws a chipped pebble as the intersection of random half planes, with lit bevels."""
    reach = int(radius * 1.9) + 5
    dy, dx = np.mgrid[-reach:reach + 1, -reach:reach + 1]
    angles = (np.arange(8) + rng.uniform(-0.35, 0.35, 8)) * np.pi / 4 + rng.uniform(0, 1)
    offsets = radius * rng.uniform(0.85, 1.05, 8) * np.hypot(1.25 * np.cos(angles),
                                                             0.8 * np.sin(angles))

    def planes(drop: float) -> Field:
        along = np.cos(angles) * dx[..., None] + np.sin(angles) * (dy[..., None] - drop)
        return np.asarray(along - offsets)

    def outside(drop: float) -> Field:
        return np.asarray(np.log(np.exp(planes(drop) * 9 / radius).sum(-1)) * radius / 9)

    facets = np.exp(planes(0) * 1.5)
    facing = (facets * -np.sin(angles + 0.45)).sum(-1) / facets.sum(-1)
    bevel = smoothstep(-0.42 * radius - 0.7, -0.42 * radius + 0.7, planes(-0.1 * radius).max(-1))
    stone = ramp(colours, rng.uniform(0.4, 0.6) + 0.36 * facing * bevel - 0.1 * dy / radius)
    place = np.ix_((y + dy[:, 0]) % len(picture), (x + dx[0]) % len(picture))
    shadow = 1 - 0.36 * smoothstep(1.5 + 0.15 * radius, -1, outside(0.8 + 0.16 * radius))
    picture[place] = mix(picture[place] * shadow[..., None], stone,
                         smoothstep(0.7, -0.7, outside(0)))


def scatter_stones(picture: Field, seed: int, sizes: Sequence[tuple[int, float, float]],
                   colours: Sequence[str]) -> Field:
    """Scatters stones along seams. Each size is (count, least radius, greatest radius)."""
    size = len(picture)
    rng = np.random.default_rng(seed)
    seams = noise(seed, size, size, 70, 4)
    placed: list[tuple[int, int, float]] = []
    for count, least, greatest in sizes:
        wanted = len(placed) + count
        while len(placed) < wanted:
            x, y = (int(value) for value in rng.integers(0, size, 2))
            radius = rng.uniform(least, greatest)
            apart = all(np.hypot((x - px + size / 2) % size - size / 2,
                                 (y - py + size / 2) % size - size / 2) > 1.25 * (radius + pr)
                        for px, py, pr in placed)
            if apart and seams[y, x] > rng.uniform(-1, 2):
                placed.append((x, y, radius))
                add_stone(picture, rng, x, y, radius, colours)
    return picture


def ground(seed: int, beds: Sequence[str], stones: Sequence[str]) -> Field:
    """The picture is blurred about as much as filtering would, so it can be read unfiltered."""
    picture = scatter_stones(strata(seed, beds), seed,
                             [(14, 10, 17), (70, 4.5, 8), (380, 1.6, 3.4)], stones)
    for axis, share in ((0, 0.22), (1, 0.12)):
        around = np.roll(picture, 1, axis) + np.roll(picture, -1, axis)
        picture = picture * (1 - 2 * share) + around * share
    return picture


def crust(seed: int, colours: Sequence[str], fleck: str, curl: float) -> tuple[Field, Field]:
    """Returns the crust's colour, and how far it reaches in, which forms scallops and roots."""
    size = CRUST_SIZE
    y, x = np.mgrid[0:size, 0:size] / size
    x = x + curl * 0.011 * fractal(seed, size, size, 70, octaves=2)
    y = y + curl * 0.011 * fractal(seed + 1, size, size, 70, octaves=2)

    def veins(count: int, width: float) -> Field:
        first, second, _ = cells(seed + count, x, y, count)
        line: Field = np.clip(1 - (second - first) / width, 0, 1) ** 1.5
        return line

    strength = smoothstep(-1.6, 1.0, noise(seed + 2, size, size, 90))
    roots = np.maximum(veins(7, 0.2) * (0.35 + 0.65 * strength), 0.4 * veins(13, 0.3))
    first, _, tone = cells(seed, x, y, 30)
    scallops = 0.13 * np.clip(1 - (first / 0.85) ** 2, 0, 1)
    reach = np.clip(np.hypot(roots, scallops), 0, 1)

    colour = ramp(colours, 0.62 + 0.25 * (tone - 0.5) - 0.3 * first ** 2
                  + 0.1 * noise(seed + 3, size, size, 60))
    spot, _, chosen = cells(seed + 4, x, y, 44)
    return mix(colour, rgb(fleck), smoothstep(0.24, 0.1, spot) * (chosen > 0.72) * 0.8), reach
