"""Paints every theme's pictures. The rest of a theme is in its theme.json."""

import sys
from typing import Sequence

import ground
import ridges
import sky
from paint import Field, save_webp
from ridges import Ridge

LOSSY = ["-q", "94", "-sharp_yuv", "-sns", "0", "-m", "6", "-alpha_filter", "best"]
OPTIONS = {
    # The sky is smooth and fills the screen, so it would show any block or band.
    "clouds": ["-near_lossless", "60", "-m", "5"],
    # The crust's alpha is a depth, so the colour matters even where that is 0.
    "crust": [*LOSSY, "-exact"],
}


def save(theme: str, name: str, *picture: Field) -> None:
    save_webp(f"themes/{theme}/{name}.webp", OPTIONS.get(name, LOSSY), *picture)


def save_ridges(theme: str, seed: int, layers: Sequence[Ridge]) -> None:
    for i, (name, ridge) in enumerate(zip(("far", "middle", "near"), layers)):
        save(theme, name, *ridges.paint(seed + 20 * i, ridge))


def desert() -> None:
    save("desert", "ground", ground.ground(
        11, ["#7a3540", "#9c4840", "#b85f44", "#d4854f"], ["#4a2740", "#96606a", "#f0b58c"]))
    save("desert", "crust",
         *ground.crust(12, ["#1a8f8c", "#36c4a2", "#86ecb4"], "#eaffc0", 1))
    save("desert", "clouds",
         *sky.clouds(13, ["#3d6fb0", "#8a4fb0", "#d8609a"], "#8a4078", "#ffb583", 0.62))
    save("desert", "planet", *sky.planet(
        14, ["#a8506e", "#e08a78", "#f4b88e", "#ffe0b4"], "#33235a", "#ffd2ac", 0.1))
    save_ridges("desert", 100, [
        Ridge("peaks", 216, 0.78, 420, "#a5547f", "#f29a80", "#e8877a"),
        Ridge("mesas", 216, 0.62, 330, "#6c3569", "#cf6a68", "#b25a74"),
        Ridge("hills", 324, 0.34, 420, "#3f2352", "#7f3d62", "#50295a")])


def ice() -> None:
    save("ice", "ground", ground.ground(
        21, ["#27508c", "#3672ac", "#4f97c6", "#80c2de"], ["#1b2a55", "#4a608f", "#b8d4ee"]))
    save("ice", "crust",
         *ground.crust(22, ["#b4cdf0", "#e2eefc", "#ffffff"], "#ffffff", 0.25))
    save("ice", "clouds",
         *sky.clouds(23, ["#2a7fd0", "#30e0b0", "#90ffb8"], "#4a6ca0", "#ffd9d0", 0.5))
    save("ice", "planet", *sky.planet(
        24, ["#6f8fc4", "#b0c8e8", "#f2f4ff"], "#16294f", "", 0.9))
    save_ridges("ice", 200, [
        Ridge("peaks", 216, 0.8, 380, "#7890c0", "#ffe2dc", "#b9bfdc"),
        Ridge("peaks", 216, 0.66, 340, "#42609c", "#c4c8ec", "#7c96c4"),
        Ridge("hills", 324, 0.34, 460, "#1f3566", "#5878b0", "#2c477c")])


def moon() -> None:
    save("moon", "ground", ground.ground(
        31, ["#45425c", "#57536e", "#6c6680", "#8a8194"], ["#26243a", "#66627e", "#cfc8d4"]))
    save("moon", "crust",
         *ground.crust(32, ["#c08a3c", "#e8bc5c", "#ffe8a0"], "#ffffff", 0.55))
    save("moon", "clouds",
         *sky.clouds(33, ["#2850b0", "#7048c0", "#d068a8"], "#000000", "#000000", 0))
    save("moon", "planet", *sky.planet(
        34, ["#1850a8", "#2878c8", "#48a890", "#e8f6ff"], "#0b0e26", "", 0.85))
    save_ridges("moon", 300, [
        Ridge("peaks", 216, 0.66, 520, "#38386a", "#9490bc", "#56548a"),
        Ridge("hills", 216, 0.6, 330, "#252550", "#77729f", "#3c3b6c"),
        Ridge("hills", 324, 0.34, 400, "#141430", "#434068", "#1e1e40")])


def night() -> None:
    """The ground is painted as a lamp shows it. The theme's `light.day` makes it moonlit."""
    save("night", "ground", ground.ground(
        41, ["#4c4458", "#645464", "#806c6c", "#a08c7c"], ["#40344a", "#847884", "#e0d0bc"]))
    save("night", "crust",
         *ground.crust(42, ["#2c8858", "#58bc68", "#b0ec90"], "#f8ffc8", 1))
    save("night", "planet", *sky.planet(
        44, ["#a8b4d0", "#e4e8ec", "#fffbe8"], "#111c46", "", 1))
    save_ridges("night", 400, [
        Ridge("peaks", 216, 0.8, 400, "#1e3660", "#6c94c0", "#284c74"),
        Ridge("mesas", 216, 0.62, 330, "#132248", "#36588c", "#1a325a"),
        Ridge("hills", 324, 0.34, 440, "#0a102c", "#1c2e58", "#0d1636")])


if __name__ == "__main__":
    for painter in (desert, ice, moon, night):
        if len(sys.argv) == 1 or painter.__name__ in sys.argv:
            painter()
