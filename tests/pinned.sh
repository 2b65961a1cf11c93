#!/usr/bin/env bash
# Usage: tests/pinned.sh [--rewrite] COMMAND...
# Generates the worlds and runs the scripts of tests/pinned with COMMAND, which starts the program
# by its full path, and compares the hashes with those in tests/pinned/hashes.
#
# A change to the physics or to a generator changes them on purpose. Then run scripts/pin-hashes.
set -euo pipefail
pinned=$(cd "$(dirname "$0")/pinned" && pwd)
rewrite=false
if [ "$1" = --rewrite ]; then
    rewrite=true
    shift
fi
scree=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: print_hashes NAME [WORLD] <SCRIPT. Prints a line for each of the script's `state` reports.
print_hashes() {
    local name=$1
    shift
    "${scree[@]}" "$@" --headless --script - >reports
    sed -E "s/.*\"tick\": *([0-9]+).*\"hash\": *\"(\w+)\".*\"terrain_hash\": *\"(\w+)\".*/$name tick \1 hash \2 terrain \3/" reports
}

{
    for kind in hills caves islands city; do
        for seed in 1 7 4000000000; do
            "${scree[@]}" generate "$kind" --seed "$seed" --size 1024x256 -o "$kind-$seed.scree" >/dev/null
            print_hashes "$kind-$seed" "$kind-$seed.scree" <<<state
        done
        print_hashes "race-$kind" "$kind-7.scree" <"$pinned/race.txt"
    done
    for name in driving blasts props editing water scree towers; do
        print_hashes "$name" <"$pinned/$name.txt"
    done
} >hashes

if $rewrite; then
    cp hashes "$pinned/hashes"
elif ! diff -u "$pinned/hashes" hashes; then
    echo "The hashes differ. If the physics or a generator was meant to change, run scripts/pin-hashes."
    exit 1
fi
echo "tests/pinned/hashes holds the same $(wc -l <hashes) results."
