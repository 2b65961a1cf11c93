"""What hangs in the sky: long dusk clouds with a nebula above them, and a planet."""

from typing import Sequence

import numpy as np

from paint import Field, fractal, mix, noise, ramp, rgb, smoothstep

CLOUD_WIDTH, CLOUD_HEIGHT = 960, 540
PLANET_WIDTH, PLANET_HEIGHT = 768, 448


def over(under: tuple[Field, Field], colour: Field, alpha: Field) -> tuple[Field, Field]:
    total = alpha + under[1] * (1 - alpha)
    return mix(under[0], colour, alpha / np.maximum(total, 1e-6)), total


def clouds(seed: int, nebula: Sequence[str], shade: str, light: str,
           cover: float) -> tuple[Field, Field]:
    shape = CLOUD_HEIGHT, CLOUD_WIDTH
    up = np.linspace(1, 0, CLOUD_HEIGHT)[:, None]
    across = np.linspace(0, 1, CLOUD_WIDTH)[None, :]
    wisps = fractal(seed, *shape, 120, 1.6, 6, 0.6)
    band = np.exp(-((up - 1.0 + 0.36 * across + 0.02 * wisps) / 0.13) ** 2)
    glow = band * smoothstep(-2.2, 2.6, wisps) * 0.42 * smoothstep(0.55, 0.8, up)
    sky = ramp(nebula, 0.5 + 0.25 * noise(seed + 1, *shape, 200, 2)), glow

    body = fractal(seed + 2, *shape, 26, 13, 4, 0.42) + 0.16 * fractal(seed + 3, *shape, 14, 2.4)
    body = body - 1.25 + 0.9 * np.exp(-((up - 0.7) / 0.09) ** 2) - 9 * np.maximum(up - 0.78, 0)
    underside = smoothstep(-0.5, 0.9, body - np.roll(body, -4, 0))
    tint = mix(rgb(shade), rgb(light), np.clip(underside * (1.15 - 0.6 * across), 0, 1))
    return over(sky, tint, smoothstep(0, 1.1, body) * cover * smoothstep(0.42, 0.55, up))


def planet(seed: int, bands: Sequence[str], night: str, ring: str,
           swirl: float) -> tuple[Field, Field]:
    """A banded globe lit from the lower left. `ring` is its rings' colour, or empty for none."""
    shape = PLANET_HEIGHT, PLANET_WIDTH
    radius, tilt = (150.0 if ring else 190.0), -0.3
    down, across = np.mgrid[0:PLANET_HEIGHT, 0:PLANET_WIDTH] + 0.5
    x, y = (across - PLANET_WIDTH / 2) / radius, (PLANET_HEIGHT / 2 - down) / radius
    u, v = x * np.cos(tilt) - y * np.sin(tilt), x * np.sin(tilt) + y * np.cos(tilt)
    out = np.hypot(x, y)
    z = np.sqrt(np.maximum(1 - out ** 2, 0))

    latitude = v + 0.2 * z + 0.012 * fractal(seed, *shape, 30, 3)
    stripes = np.interp(latitude, np.linspace(-1.3, 1.3, 256), fractal(seed, 1, 256, 30)[0])
    pattern = (1 - swirl) * stripes + swirl * fractal(seed + 1, *shape, 120, 1.5, 6, 0.55)
    day = smoothstep(-0.22, 0.62, -0.72 * x - 0.42 * y + 0.42 * z)
    globe = mix(rgb(night), ramp(bands, 0.5 + 0.22 * pattern), 0.1 + 0.9 * day)
    globe = mix(globe, rgb(bands[-1]), 0.55 * day * (1 - z) ** 3)
    halo = 0.3 * np.exp(-np.maximum(out - 1, 0) * 13) * smoothstep(-0.6, 1, -0.8 * x - 0.5 * y)
    layers = np.zeros((*shape, 3)) + rgb(bands[-1]), halo * smoothstep(1.17, 1.05, out)
    solid = np.clip((1 - out) * radius + 0.5, 0, 1)
    if not ring:
        return over(layers, globe, solid)

    orbit = np.hypot(u, v / 0.24)
    grooves = np.interp(orbit, np.linspace(1.2, 2.5, 128), fractal(seed + 2, 1, 128, 16)[0])
    rings = (smoothstep(1.32, 1.4, orbit) * smoothstep(2.36, 2.26, orbit)
             * smoothstep(0.02, 0.06, np.abs(orbit - 1.94)) * np.clip(0.55 + 0.14 * grooves, 0, 1))
    shadow = smoothstep(1.0, 0.85, np.abs(v / 0.24 - 0.75 * u) / 1.25) * smoothstep(0, 0.5, u + v)
    tint = mix(rgb(ring), rgb(night), np.clip(0.85 * shadow + 0.12 * (u + 2), 0, 1))
    layers = over(over(layers, tint, rings * (v > 0)), globe, solid)
    return over(layers, tint, rings * (v <= 0))
