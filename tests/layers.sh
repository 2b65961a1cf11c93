#!/usr/bin/env bash
# Fails if a layer includes something that it must not know about.
set -euo pipefail
cd "$(dirname "$0")/.."
failed=0

# Usage: forbid PATTERN FILES...
forbid() {
    local pattern=$1 status=0
    shift
    grep -nE "^#include [<\"]($pattern)" "$@" || status=$?
    [ "$status" -eq 1 ] || failed=1
}

gl='glad/|GL/|EGL/|render/'
platform='GLFW/|EGL/|AL/|app/platform/'
files='png\.h|zlib\.h|zip\.h|jansson\.h|stb/stb_image|terrain/io/'

forbid "app/|physics/|chipmunk/|cglm/|stb/|$gl|$platform|$files" terrain/*.[ch]
forbid "app/|physics/|chipmunk/|$gl|$platform" terrain/*/*.[ch]
forbid "$files" terrain/gen/*.[ch] terrain/analysis/*.[ch]
forbid "app/|$gl|$platform|$files" physics/*.[ch] physics/*/*.[ch]
forbid "app/|physics/|chipmunk/|$platform|$files" render/*.[ch] render/*/*.[ch]
forbid "app/|stb/|cglm/|[a-z]+/(bodies|sprites|gen|analysis)/|$platform|$files" {library,physics,render}/*.[ch]
forbid "app/view/|app/bench/|app/[a-z_]+\.h|$gl|$platform" app/game/*.[ch] app/data/*.[ch]
forbid "app/bench/|app/(session|stage|options)|$platform" app/view/*.[ch]
forbid "app/game/|app/view/|physics/|chipmunk/" app/platform/*.[ch]
forbid "GLFW/|EGL/|AL/" app/*.[ch] app/analyze/*.[ch] app/bench/*.[ch] app/keep/*.[ch]
exit $failed
