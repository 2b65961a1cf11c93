#!/usr/bin/env bash
# Usage: package.sh BUILD_FOLDER, under Xvfb. Uses Scree from outside the checkout, as others would.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd) build=$1
scratch=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C

quietly() {
    "$@" >log 2>&1 || { cat log && return 1; }
}

await_title() {
    until xdotool getwindowname "$window" | grep -qE "$1"; do
        kill -0 "$game"
        sleep 0.1
    done
}

# The ground holds every ball, until the mouse digs a shaft under them.
play() {
    "$1" >/dev/null &
    game=$!
    window=$(timeout 60 xdotool search --sync --all --pid "$game" --name 'Balls:')
    await_title 'in ([4-9]|[0-9]{2,}) s'
    xdotool getwindowname "$window" | grep -q ' 0 sunk'
    xdotool windowfocus --sync "$window"
    for y in 480 540 600 660 715; do
        xdotool mousemove --window "$window" 520 "$y" mousedown 1 sleep 0.3
    done
    await_title ' [1-9][0-9]* sunk'
    xdotool mouseup 1 keydown Escape
    wait "$game"
    xdotool keyup Escape
}

echo "Installed, and then moved"
quietly cmake --install "$build" --prefix "$scratch/first"
mv first prefix
library=$(find "$scratch/prefix" -name libscree.so)
nm -D --defined-only "$library" | awk '{ print $3 }' | sort | diff - "$source/tests/exports.txt"
readelf -d "$library" | awk '/NEEDED/ && !/\[(lib(chipmunk|m|c)|ld-linux[^.]*)\./ { print; bad = 1 } END { exit bad }'
nm -D --defined-only "${library%.so}-world.so" | awk '{ print $3 }' | sort | diff - "$source/tests/exports-world.txt"
desktop-file-validate prefix/share/applications/scree.desktop
ls prefix/share/man/man6/scree.6 prefix/share/icons/hicolor/scalable/apps/scree.svg >/dev/null
for header in prefix/include/scree/*.h; do
    cc -std=c99 -pedantic -Wall -Wextra -Werror -Iprefix/include -fsyntax-only -x c "$header"
    c++ -std=c++11 -pedantic -Wall -Wextra -Werror -Iprefix/include -fsyntax-only -x c++ "$header"
done

echo "The second library works with its own core, and refuses any other"
read -ra flags < <(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --cflags --libs scree-world)
echo 'const char *scree_private_build_id(void) { return "another"; }' >other.c
cc "$source/tests/clashing_host.c" "${flags[@]}" "-Wl,-rpath,${library%/*}" -o matched
cc "$source/tests/clashing_host.c" other.c "${flags[@]}" "-Wl,-rpath,${library%/*}" -o mismatched
./matched
{ ./mismatched || true; } | grep -q 'different builds'

echo "The tutorial's game, through pkg-config and find_package"
cp -r "$source/examples/balls" .
[ "$(wc -l <balls/balls.c)" -lt 150 ]
read -ra flags < <(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --cflags --libs scree glfw3 gl)
cc -std=c99 -Wall -Wextra -Werror balls/balls.c "${flags[@]}" -o plain
quietly cmake -G Ninja -S balls -B installed -DCMAKE_PREFIX_PATH="$scratch/prefix"
quietly cmake --build installed
play installed/balls

echo "The same through FetchContent"
mkdir repository
cp -r "$source"/{CMakeLists.txt,base,cmake,include,library,physics,render,shaders,terrain} repository
quietly git -C repository init -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost commit -qm Snapshot
quietly cmake -G Ninja -S balls -B fetched -DSCREE_URL="file://$scratch/repository" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
quietly cmake --build fetched
grep -q '^CMAKE_BUILD_TYPE:STRING=$' fetched/CMakeCache.txt
grep '"command".*balls\.c' fetched/compile_commands.json | grep -qvE ' -(W|f|std|D|O)'
play fetched/balls

echo "The artillery example"
"$source/tests/artillery.sh" "$scratch/prefix"

echo "The Box2D example"
"$source/tests/box2d.sh" "$scratch/prefix"

echo "The Debian package"
quietly cpack --config "$build/CPackConfig.cmake" -B deb
depends=$(dpkg-deb --field deb/scree_*.deb Depends)
for needed in libchipmunk libglfw3 libegl1 libgl1 libjansson libzip libpng libgif libwebp libwebpmux libexif; do
    grep -q "$needed" <<<"$depends"
done
dpkg-deb --extract deb/scree_*.deb unpacked
mkdir elsewhere && cd elsewhere
../unpacked/usr/bin/scree --bench --headless --scene drive --frames 3 --json | grep '"fps"' >/dev/null
