#!/usr/bin/env bash
# Usage: artillery.sh PREFIX, under Xvfb. Builds the artillery example against an installed Scree, and
# plays it.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd) prefix=$1
scratch=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

cp -r "$source/examples/artillery" .
{ cmake -G Ninja -S artillery -B built -DCMAKE_PREFIX_PATH="$prefix" && cmake --build built; } >log 2>&1 ||
    { cat log && exit 1; }

# shellcheck source=tests/support/title.sh
source "$source/tests/support/title.sh"

# Usage: save_density NAME
save_density() {
    xdotool key F5
    await_title 'in step. Saved'
    "$prefix/bin/scree" convert artillery.scree "$1"
}

built/artillery >/dev/null &
game=$!
window=$(timeout 60 xdotool search --sync --all --pid "$game" --name 'Artillery:')
xdotool windowfocus --sync "$window" key F9
await_title "Orange's turn, pieces landed: 0.*in step. artillery.scree"

# A girder juts out from the slope under the first walker, who drops a grenade on its fixed end.
xdotool mousemove --window "$window" 205 453 sleep 1 click 3 mousemove --window "$window" 250 436 click 1
await_title "Violet's turn, pieces landed: 1.*in step"
save_density first.png

# Loading takes away the crater that is made after saving.
xdotool mousemove --window "$window" 960 460 click 1
await_title "Orange's turn.*in step"
xdotool key F9
await_title 'in step. Loaded'
save_density second.png
cmp first.png second.png

xdotool keydown Escape
wait "$game"
xdotool keyup Escape
