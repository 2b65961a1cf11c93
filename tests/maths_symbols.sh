#!/usr/bin/env bash
# Usage: tests/maths_symbols.sh COMPILER PROGRAM LIBSCREE CHIPMUNK
# Fails if the program or its Chipmunk takes a function from the C library whose result may differ
# between machines, or if libscree defines one, which would replace its host's.
set -euo pipefail
export LC_ALL=C
libm=$("$1" -print-file-name=libm.so.6) program=$2 library=$3 chipmunk=$4

# Usage: maths_in FILE NM_OPTIONS... Lists the file's symbols that libm defines too.
names() { nm --format=just-symbols "$@" | sed 's/@.*//' | sort -u; }
maths_in() { comm -12 <(names "$@") <(names "$libm" -D --defined-only); }

# Usage: expect_none COMPLAINT NAMES
expect_none() {
    [ -z "$2" ] || { echo "$1: ${2//$'\n'/ }" && exit 1; }
}

# IEEE 754 allows each of these only one result. The last two only scale heights and pictures.
exact='(sqrt|fabs|copysign|floor|ceil|trunc|l?l?round|l?l?rint|nearbyint|fmod|remainder|nextafter'
exact+='|ldexp|frexp|scalbn|modf)[fl]?|fminf|fmaxf'

maths_in "$chipmunk" -D --undefined-only | grep -x pow >/dev/null ||
    expect_none "The symbols could not be read" "$chipmunk $libm"
expect_none "The program needs these in base/maths" \
    "$(maths_in "$program" -D --undefined-only | grep -vxE "$exact")"
if readelf -d "$program" | grep libchipmunk >/dev/null; then
    expect_none "Chipmunk needs these from base/maths" \
        "$(maths_in "$chipmunk" -D --undefined-only | grep -vxE "$exact" |
            comm -23 - <(maths_in "$program" -D --defined-only))"
fi
expect_none "libscree defines these" "$(maths_in "$library" --defined-only)"
