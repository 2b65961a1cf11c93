#!/usr/bin/env bash
# Fails if a folder includes something that it must not know about, or if modules include each other
# in a circle. A module is a .c file and its header.
set -euo pipefail
cd "$(dirname "$0")/.."
failed=0
mapfile -t sources < <(find app base data library physics render terrain -name '*.[ch]')

# Usage: forbid PATTERN FILES...
forbid() {
    local pattern=$1 status=0
    shift
    grep -nHE "^#include [<\"]($pattern)" "$@" || status=$?
    [ "$status" -eq 1 ] || failed=1
}

gl='glad/|GL/|EGL/|render/'
drivers='GLFW/|EGL/|AL/'
files='png\.h|gif_lib\.h|webp/|libexif/|zlib\.h|zip\.h|jansson\.h|stb/stb_image(_write)?\.h|terrain/io/'

forbid "app/|terrain/|physics/|chipmunk/|cglm/|stb/|$gl|$files" base/*.[ch] base/*/*.[ch]
forbid "app/|physics/|chipmunk/|cglm/|stb/|base/os/|$gl|$files" terrain/*.[ch] terrain/{edit,flow}/*.[ch]
forbid "app/|physics/|chipmunk/|$gl" terrain/*/*.[ch] data/*.[ch]
forbid "$files" terrain/gen/*.[ch] terrain/analysis/*.[ch] render/*.[ch] render/sprites/*.[ch]
forbid "app/|$gl|$files" physics/*.[ch] physics/*/*.[ch]
forbid "app/|physics/|chipmunk/" render/*.[ch] render/*/*.[ch]
forbid "app/|base/os/|stb/stb_[^i]|cglm/|[a-z]+/(bodies|sprites|gen|analysis|io)/|$files" \
    {library,physics,render}/*.[ch]
forbid "app/|physics/|chipmunk/|glad/|GL/|EGL/" library/world/*.[ch]

# Each folder of app/ knows only those before it in this list.
forbid "app/(game|editor|view|ui|save|session|bench|cli)/|physics/|chipmunk/" app/platform/*.[ch]
forbid "app/(platform|view|ui|save|session|bench|cli)/|$gl" app/{game,editor}/*.[ch]
forbid "app/(platform|ui|save|session|bench|cli)/" app/view/*.[ch]
forbid "app/(save|session|bench|cli)/" app/ui/*.[ch]
forbid "app/(session|bench|cli)/" app/save/*.[ch]
forbid "app/(bench|cli)/" app/session/*.[ch] app/session/*/*.[ch]
forbid "app/cli/" app/bench/*.[ch]

# Outside the two folders that a port replaces, only standard C and portable libraries are included.
standard='assert|ctype|errno|float|inttypes|limits|math|setjmp|stdarg|stdatomic|stdbool|stddef|stdint'
standard+='|stdio|stdlib|string|time'
libraries='getopt|gif_lib|jansson|png|zip|zlib|(cglm|chipmunk|glad|libexif|scree|stb|webp)/[A-Za-z_-]+'
if grep -nHE '^#include <' "${sources[@]}" | grep -vE '^(base/os|app/platform)/' |
    grep -vE "<($standard|$libraries)\.h>"; then
    echo "System headers belong in base/os and app/platform."
    failed=1
fi
forbid "$drivers" app/platform/*.h

if [ "$(echo app/*.*)" != app/main.c ]; then
    echo "Only main.c lies loose in app/."
    failed=1
fi

# tsort fails, and names the modules, when its pairs hold a circle.
grep -HoE '^#include "[a-z_/]+\.(h|def)"' "${sources[@]}" |
    sed -E 's/\.[ch]:#include "/ /; s/(\.h)?"$//' | tsort >/dev/null || failed=1
exit $failed
