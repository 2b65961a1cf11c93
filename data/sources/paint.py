"""What the art generators share: tiling noise, colour mixing and saving."""

import io
import subprocess
from pathlib import Path
from typing import Any, Sequence, Union

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[Any]
Amount = Union[float, Field]

DATA = Path(__file__).resolve().parent.parent
MEAN_STEP = 2


def rgb(code: str) -> Field:
    return np.array([int(code[i:i + 2], 16) for i in (1, 3, 5)]) / 255


def mix(a: Field, b: Field, share: Amount) -> Field:
    """Blends two colours, or pictures, by a share for each pixel."""
    blended: Field = a + (b - a) * np.asarray(share)[..., None]
    return blended


def ramp(codes: Sequence[str], position: Field) -> Field:
    """Maps positions from 0 to 1 onto a gradient through evenly spaced colours."""
    stops = np.array([rgb(code) for code in codes])
    places = np.linspace(0, 1, len(codes))
    return np.stack([np.interp(position, places, stops[:, i]) for i in range(3)], -1)


def smoothstep(low: Amount, high: Amount, value: Field) -> Field:
    t = np.clip((value - low) / (high - low), 0, 1)
    eased: Field = t * t * (3 - 2 * t)
    return eased


def noise(seed: int, height: int, width: int, size: float, stretch: float = 1) -> Field:
    """Tiling noise of unit deviation whose bumps are `size` high and `stretch` times as wide."""
    white = np.random.default_rng(seed).standard_normal((height, width))
    down = np.fft.fftfreq(height, 1.0)[:, None] * size
    across = np.fft.rfftfreq(width, 1.0)[None, :] * size * stretch
    spectrum = np.fft.rfft2(white) * np.exp(-2 * (down ** 2 + across ** 2))
    spectrum[0, 0] = 0
    smooth = np.fft.irfft2(spectrum, (height, width))
    normalised: Field = smooth / smooth.std()
    return normalised


def fractal(seed: int, height: int, width: int, size: float, stretch: float = 1,
            octaves: int = 4, gain: float = 0.5) -> Field:
    total = np.zeros((height, width))
    for i in range(octaves):
        total += gain ** i * noise(seed * 16 + i, height, width, size / 2 ** i, stretch)
    normalised: Field = total / total.std()
    return normalised


def cells(seed: int, x: Field, y: Field, count: int) -> tuple[Field, Field, Field]:
    """Worley noise that tiles, with `count` cells across the unit square.

    Returns the distances, in cells, to the nearest and the second nearest point, and a random value
    that belongs to the nearest.
    """
    points = np.random.default_rng(seed).random((count, count, 3))
    column, row = np.floor(x * count).astype(int), np.floor(y * count).astype(int)
    first, second, value = np.full(x.shape, 9.0), np.full(x.shape, 9.0), np.zeros(x.shape)
    for j in range(-2, 3):
        for i in range(-2, 3):
            point = points[(row + j) % count, (column + i) % count]
            distance = np.hypot(column + i + point[..., 0] - x * count,
                                row + j + point[..., 1] - y * count)
            value = np.where(distance < first, point[..., 2], value)
            second = np.minimum(second, np.maximum(first, distance))
            first = np.minimum(first, distance)
    return first, second, value


def to_image(colour: Field, alpha: Union[Field, None] = None) -> Image.Image:
    pixels = colour if alpha is None else np.dstack([colour, alpha])
    return Image.fromarray(np.uint8(np.clip(pixels, 0, 1) * 255 + 0.5))


def save(name: str, colour: Field, alpha: Union[Field, None] = None) -> None:
    """Writes a PNG under data/. Rows run from the top."""
    to_image(colour, alpha).save(DATA / name, optimize=True)


def save_jpeg(name: str, colour: Field, step: int) -> None:
    """Writes a material's picture. It goes into world files as it is, and they hold no WebP.

    JPEG's usual tables drop fine detail and colour, which a close view or a normal map would show.
    So every frequency is rounded by the same `step`, and the mean of a block by less.
    """
    table = [MEAN_STEP] + [step] * 63
    to_image(colour).save(DATA / name, qtables=[table, table], subsampling=0, optimize=True)


def save_webp(name: str, options: Sequence[str], colour: Field,
              alpha: Union[Field, None] = None) -> None:
    """Writes a theme's picture with cwebp's `options`. Its alpha is always kept exactly."""
    png = io.BytesIO()
    to_image(colour, alpha).save(png, "PNG", compress_level=1)
    (DATA / name).parent.mkdir(exist_ok=True)
    subprocess.run(["cwebp", "-quiet", *options, "-o", DATA / name, "--", "-"],
                   input=png.getvalue(), check=True)


def reduce_colours(name: str, count: int) -> None:
    """Makes a saved PNG much smaller, by giving it no more than `count` colours."""
    path = DATA / name
    subprocess.run(["convert", path, "+dither", "-colors", str(count), "-strip", "-quality", "90",
                    path], check=True)
