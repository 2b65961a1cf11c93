#!/usr/bin/env bash
# Unpacks the game's zip into a folder with a foreign name, and plays it in a window under Wine.
# It needs a display, and WINEPREFIX.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/title.sh
. "$source/tests/support/title.sh"
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
mkdir "$work/Игры 游戏"
cd "$work/Игры 游戏"
cmake -E tar xf "$source/build-windows/scree-windows.zip"
scree=("$source/scripts/wine" scree/scree.exe)
user=$WINEPREFIX/drive_c/users/$(id -un)/AppData
rm -rf "$user"/{Local,Roaming}/scree

# Usage: await COMMAND... Waits up to a minute for it to succeed.
await() {
    for _ in $(seq 600); do
        ! "$@" || return 0
        sleep 0.1
    done
    echo "This never came true: $*"
    return 1
}
terrain_hash() { "$source/build/scree" "$1" --headless --script - <<<state | grep -oP 'terrain_hash": *"\K\w+'; }
has_changed() { [ "$(terrain_hash "$1")" != "$2" ]; }
has_sound() { [ "$(tr -d '\0' <"$work/sound.raw" | head -c 1000 | wc -c)" -eq 1000 ]; }
has_autosave() { compgen -G "$user/Local/scree/*-мир-*.scree" >/dev/null; }
# A drag from the air digs into the ground below, once the game has finished loading.
dig_at() {
    xdotool mousemove --window "$window" "$1" 130 sleep 0.2 mousedown 1 sleep 0.2 \
        mousemove --window "$window" "$1" 300 sleep 0.2 mouseup 1 sleep 0.2
    xdotool getwindowname "$window" | grep -qF '*'
}

echo "The program needs only what Windows has, and carries its notices"
needed=$(x86_64-w64-mingw32-objdump -p scree/scree.exe | grep -oP 'DLL Name: \K.*')
grep -qi kernel32 <<<"$needed"
if grep -viE '^(kernel32|user32|gdi32|shell32|advapi32|winmm|msvcrt)\.dll$' <<<"$needed"; then
    exit 1
fi
for library in chipmunk glfw3 jansson libzip libpng1.6 zlib giflib libwebp libexif fonts-dejavu-core; do
    [ -s "scree/notices/$library.txt" ]
done

echo "A picture with no window is the one that Linux draws"
"${scree[@]}" --headless --resolution 320x180 --script - <<<'screenshot снимок.png'
"$source/build/scree" --headless --resolution 320x180 --script - <<<'screenshot linux.png'
compare -metric AE -fuzz 2% снимок.png linux.png null:
echo

echo "A window, which saves twice over one file, and makes a sound"
"${scree[@]}" generate hills --size 512x128 --difficulty 0 -o 'холмы.png' >/dev/null
"${scree[@]}" convert 'холмы.png' 'мир.scree'
cat >"$work/alsa.conf" <<END
pcm.!default { type file; slave.pcm { type null }; file "$work/sound.raw" }
END
ALSA_CONFIG_PATH=$work/alsa.conf PULSE_SERVER=unix:$work/no-server \
    "${scree[@]}" '.\мир.scree' --resolution 640x360 --fps 20 &
game=$!
window=$(timeout 120 xdotool search --sync --onlyvisible --name 'Scree$')
xdotool windowfocus --sync "$window"
for x in 400 500; do
    before=$(terrain_hash мир.scree)
    await dig_at $x
    xdotool key ctrl+s
    await has_changed мир.scree "$before"
    await_title '^[^*]*$'
done
await has_sound

echo "Settings and autosaves go to the user's own folders"
xdotool key F4
await test -s "$user/Roaming/scree/settings.json"
await dig_at 600
xdotool key ctrl+q
wait $game
has_autosave
