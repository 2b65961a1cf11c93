#!/usr/bin/env bash
# Unpacks the library's zip, checks what its DLLs export, and builds and runs a program on it.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cmake -E tar xf "$source/build-windows/scree-library-windows.zip"
library=$work/scree-library

exports() {
    x86_64-w64-mingw32-objdump -p "$library/bin/$1" |
        sed -n '/Name Pointer\] Table/,/^$/s/^.*[0-9]\] //p' | LC_ALL=C sort
}
diff -u <(LC_ALL=C sort "$source/tests/exports.txt") <(exports scree.dll)
diff -u <(LC_ALL=C sort "$source/tests/exports-world.txt") <(exports scree-world.dll)

echo "The headers, as a compiler that is not GNU's sees them"
mkdir standard
printf '#include <stddef.h>\nvoid *memset(void *, int, size_t);\n' >standard/string.h
for header in "$library"/include/scree/*.h; do
    # Chipmunk's headers need more of a C library than that.
    [ "${header##*/}" != collider.h ] || continue
    for language in 'c -std=c99' 'c++ -std=c++11'; do
        # shellcheck disable=SC2086 # The language is two arguments.
        clang --target=x86_64-pc-windows-msvc -ffreestanding -fsyntax-only -Wall -Wgnu -pedantic -Werror \
            -isystem standard "-I$library/include" -x $language - <<<"#include <scree/${header##*/}>"
    done
done

echo "A program that finds the library's package, and rests a ball on the ground"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(ball C)
find_package(scree REQUIRED COMPONENTS world)
add_executable(ball "$source/tests/windows/ball.c")
target_link_libraries(ball PRIVATE scree::world)
END
cmake -G Ninja -B build --toolchain "$source/cmake/ports/windows.cmake" "-DSCREE_DEPENDENCIES=$library" >/dev/null
cmake --build build
cp "$library"/bin/*.dll build
"$source/scripts/wine" build/ball.exe
