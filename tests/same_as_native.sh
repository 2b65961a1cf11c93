#!/usr/bin/env bash
# Usage: tests/same_as_native.sh NATIVE COMMAND...
# Checks that COMMAND, which starts a port's command line by its full path, does just what the
# program NATIVE does: with every level's solution, with files of every kind, and when it fails.
set -euo pipefail
tests=$(cd "$(dirname "$0")" && pwd)
native=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mapfile -t levels < <("$native" levels --json | grep -oP '"name": *"\K[^"]+')
[ ${#levels[@]} -gt 0 ]

# Usage: transcript FOLDER COMMAND...
transcript() (
    mkdir "$1"
    cd "$1"
    shift
    for level in "${levels[@]}"; do
        echo "== $level"
        { "$@" levels --solution "$level" && echo state; } | "$@" --level "$level" --headless --script -
    done
    for file in "$tests"/samples/*.scree "$tests"/fuzz/seeds/world/*.{png,jpg,gif,webp,bmp,tga}; do
        echo "== ${file##*/}"
        "$@" info "$file" --json 2>/dev/null || echo "status $?"
    done
    "$@" generate caves --seed 7 --size 512x256 -o 'höhle 1.scree'
    "$@" analyze 'höhle 1.scree' --json --graph | sed -E 's/"\w+_ms": *[0-9.e+-]+//g'
    # The second save replaces the first.
    printf 'save twice.scree\nblast 4000 4000 300\nsave twice.scree\n' >script.txt
    "$@" 'höhle 1.scree' --headless --script script.txt
    "$native" twice.scree --headless --script - <<<state
    ls -A
    for mistake in '--level nowhere' 'info missing.scree' 'generate hills -o no/such/folder.scree'; do
        # shellcheck disable=SC2086 # Each is several arguments.
        "$@" $mistake 2>&1 || echo "status $?"
    done
)

transcript "$work/native" "$native" >"$work/native.txt"
# Windows has its own words for a missing folder.
transcript "$work/port" "$@" | sed 's/: Path not found$/: No such file or directory/' >"$work/port.txt"
diff -u "$work/native.txt" "$work/port.txt"
echo "The port's command line agrees on ${#levels[@]} levels, and on $(wc -l <"$work/port.txt") lines in all."
