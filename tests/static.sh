#!/usr/bin/env bash
# Builds the libraries as archives, and links a host with them in each of the three ways.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C

quietly() {
    "$@" >log 2>&1 || { cat log && return 1; }
}

# Usage: build SOURCE_FOLDER BUILD_FOLDER OPTIONS...
build() {
    quietly cmake -G Ninja -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF "${@:3}"
    quietly cmake --build "$2"
}

shown_by() {
    nm --extern-only --defined-only --format=just-symbols "prefix/lib/$1" | sort
}

echo "Only the public symbols are visible"
build "$source" scree -DSCREE_PROGRAM=OFF -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --install scree --prefix "$scratch/prefix"
[ -z "$(find prefix -name '*.so*')" ]
shown_by libscree.a | diff - "$source/tests/exports.txt"
shown_by libscree-world.a | diff - "$source/tests/exports-world.txt"

echo "Through pkg-config"
mkdir host && cp "$source/tests/clashing_host.c" host
read -ra flags < <(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --static --cflags --libs scree-world)
cc host/clashing_host.c "${flags[@]}" -o plain
./plain

cat >host/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(host C)
if(SCREE_FOLDER)
  set(SCREE_WORLD ON)
  add_subdirectory("${SCREE_FOLDER}" scree)
else()
  find_package(scree REQUIRED COMPONENTS world)
endif()
add_executable(host clashing_host.c)
target_link_libraries(host PRIVATE scree::world)
END
echo "Through find_package and add_subdirectory"
build host installed -DCMAKE_PREFIX_PATH="$scratch/prefix"
build host included -DSCREE_FOLDER="$source"
for host in installed/host included/host; do
    "$host"
    readelf -d "$host" | awk '/NEEDED.*libscree/ { print; bad = 1 } END { exit bad }'
done
