#!/usr/bin/env bash
# Usage: guide.sh COMPILER. Compiles each C snippet of the library's guide as the body of a function.
set -euo pipefail
cd "$(dirname "$0")/.."
{
    printf '#include "%s"\n' include/scree/*.h
    cat <<'END'
void check(scree_status), replace_body(int, int, const scree_segment *, int);
void add_body(scree_piece *, scree_vec, double, double, const scree_polygon *, int);
void draw_stones(scree_vec, double);
scree_terrain *terrain, *remote;
scree_renderer *renderer;
scree_collider *collider;
scree_outline *outline;
scree_piece *piece;
cpSpace *space;
scree_gl_loader loader;
scree_image image;
scree_view view;
scree_vec position, target;
scree_pose pose;
double radius;
uint8_t *texels;
uint64_t sent_revision;
END
    awk '/^```$/ && inside { print "}"; inside = 0 }
        inside { print }
        /^```c$/ { printf "void snippet_%d(void) {\n#line %d \"%s\"\n", ++count, NR + 1, FILENAME; inside = 1 }
        END { if (!count) print "#error The guide has no snippets." }' docs/library.md
} | "$1" -std=c99 -pedantic -Wall -Wextra -Werror -Iinclude -fsyntax-only -x c -
