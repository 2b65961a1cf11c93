#!/usr/bin/env bash
# Usage: box2d.sh PREFIX, under Xvfb. Builds the Box2D example against an installed Scree, as on a
# machine without Chipmunk's headers, and plays it.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd) prefix=$1
scratch=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

cp -r "$source/examples/box2d" .
mkdir -p absent/chipmunk
echo '#error This example must not need Chipmunk.' >absent/chipmunk/chipmunk.h
{
    cmake -G Ninja -S box2d -B built -DCMAKE_PREFIX_PATH="$prefix" \
        -DSCREE_CHIPMUNK_INCLUDE=OFF -DSCREE_CHIPMUNK_LIBRARY=OFF \
        -DCMAKE_CXX_FLAGS="-I$scratch/absent -Wall -Wextra -Wpedantic -Werror" && cmake --build built
} >log 2>&1 || { cat log && exit 1; }

# shellcheck source=tests/support/title.sh
source "$source/tests/support/title.sh"

SDL_VIDEODRIVER=x11 built/car &
game=$!
window=$(timeout 60 xdotool search --sync --all --pid "$game" --name 'Car:')
# The car starts in a valley whose floor is 24.6 m down, and it is about 1 m high.
await_title '20 m along, 2[34] m down, 0 km/h'
xdotool windowfocus --sync "$window" keydown Right
await_title ' ([3-9][0-9]|[0-9]{3}) m along'
xdotool keyup Right
await_title ' 0 km/h'
# No valley is deeper than the first, so the car gets below 30 m only if its ground is dug away.
xdotool mousemove --window "$window" 640 440 mousedown 1
for _ in $(seq 200); do
    xdotool mousemove --window "$window" 520 440 sleep 0.1 mousemove --window "$window" 760 440 sleep 0.1
    if xdotool getwindowname "$window" | grep -qE ' 3[0-9] m down'; then
        break
    fi
done
xdotool mouseup 1
await_title ' 3[0-9] m down, 0 km/h'
xdotool keydown Escape
wait "$game"
xdotool keyup Escape
