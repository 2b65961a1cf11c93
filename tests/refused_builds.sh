#!/usr/bin/env bash
# Usage: tests/refused_builds.sh COMPILER
# Checks that builds which cannot work are refused, with a message that says what to change.
set -euo pipefail
cd "$(dirname "$0")/.."
compiler=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: expect_refusal MESSAGE COMMAND...
expect_refusal() {
    local message=$1
    shift
    if "$@" >"$work/log" 2>&1 || ! tr -s ' \n' ' ' <"$work/log" | grep -F -- "$message" >/dev/null; then
        cat "$work/log"
        echo "This should have failed with '$message': $*"
        exit 1
    fi
}

compile=("$compiler" -std=c11 -fsyntax-only -I. -Iinclude physics/collider.c)
"${compile[@]}"
for option in -ffast-math -Ofast -ffinite-math-only; do
    expect_refusal "without -ffast-math" "${compile[@]}" "$option"
done

configure=(cmake -S . -B "$work/build" "-DCMAKE_C_COMPILER=$compiler" -DSCREE_PROGRAM=OFF)
for option in -ffast-math -funsafe-math-optimizations -fassociative-math -fno-signed-zeros; do
    expect_refusal "without $option" "${configure[@]}" "-DCMAKE_C_FLAGS=-O2 $option"
done

# This stands in for glad 1, whose options are different.
printf '#!/bin/sh\necho "usage: glad [--profile P] --out-path D [--api A] --generator G"\n' >"$work/glad"
chmod +x "$work/glad"
expect_refusal "needs glad 2" "${configure[@]}" -DCMAKE_C_FLAGS= "-DSCREE_GLAD_PROGRAM=$work/glad"

# The same folder recovers once the causes are gone.
"${configure[@]}" >"$work/log"
