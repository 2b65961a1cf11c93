/* Prints the definitions of each variant of the terrain shader, for scripts/lint to check.
 * A NUL byte ends each variant. */
#include "render/variants.h"

#include <stdio.h>

int main(void) {
    variants all;
    variants_init(&all);
    for (int i = 0; i < all.count; i++) {
        char defines[512] = "";
        shader_features_define(all.items[i].features, defines, sizeof defines);
        printf("%s%c", defines, '\0');
    }
    return 0;
}
