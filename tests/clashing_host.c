/* A host that has its own functions with the names of some inside Scree's archives. It saves a
 * terrain, and opens it again. */
#include <scree/world.h>
#include <stdio.h>

int gladLoadGLContext, stbi_load_from_memory, terrain_create;

int main(void) {
    const scree_terrain_def def = scree_terrain_def_default();
    scree_world_def file = scree_world_def_default();
    file.path = "saved.scree";
    scree_brush_def brush = scree_brush_def_default();
    brush.mode = SCREE_FILL;
    scree_terrain *made = NULL, *opened = NULL;
    double density = 0;
    scree_status status = scree_terrain_create(&def, &made);
    status = status.code ? status : scree_terrain_brush(made, &brush);
    status = status.code ? status : scree_world_save(made, NULL, file.path);
    status = status.code ? status : scree_world_open(&file, &opened, NULL);
    status = status.code ? status : scree_terrain_sample(opened, brush.from, &density);
    scree_terrain_destroy(made);
    scree_terrain_destroy(opened);
    puts(status.message);
    return density < 0.5;
}
