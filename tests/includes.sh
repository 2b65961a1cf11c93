#!/usr/bin/env bash
# Fails if a component includes something that it must not know about.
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

forbid "app/|terrain/|physics/|chipmunk/|cglm/|stb/|$gl|$platform|$files" base/*.[ch] base/*/*.[ch]
forbid "app/|physics/|chipmunk/|cglm/|stb/|$gl|$platform|$files" terrain/*.[ch] terrain/edit/*.[ch]
forbid "app/|physics/|chipmunk/|$gl|$platform" terrain/*/*.[ch] data/*.[ch]
forbid "$files" terrain/gen/*.[ch] terrain/analysis/*.[ch] render/*.[ch] render/sprites/*.[ch]
forbid "app/|$gl|$platform|$files" physics/*.[ch] physics/*/*.[ch]
forbid "app/|physics/|chipmunk/|$platform" render/*.[ch] render/*/*.[ch]
forbid "app/|base/os/|stb/|cglm/|[a-z]+/(bodies|sprites|gen|analysis|io)/|$platform|$files" \
    {library,physics,render}/*.[ch]
forbid "app/(view|ui|save|session|bench|cli)/|$gl|$platform" app/game/*.[ch] app/editor/*.[ch]
forbid "app/(save|session|bench|cli)/|$platform" app/view/*.[ch] app/ui/*.[ch]
forbid "app/game/|app/view/|physics/|chipmunk/" app/platform/*.[ch]
forbid "GLFW/|EGL/|AL/" app/*.c app/{save,session,bench,cli}/*.[ch]
exit $failed
