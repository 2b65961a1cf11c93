# What scree.exe needs beyond the program on other systems.

# The manifest makes paths UTF-8, so the tests have it too.
enable_language(RC)
set(resources "${PROJECT_SOURCE_DIR}/packaging/windows")
add_library(scree_resources OBJECT "${resources}/scree.rc")
set_source_files_properties("${resources}/scree.rc" PROPERTIES
  OBJECT_DEPENDS "${resources}/scree.manifest;${resources}/scree.ico")
target_link_libraries(scree_app INTERFACE $<TARGET_OBJECTS:scree_resources>)
add_dependencies(scree_app scree_resources)

# A DLL cannot be given our maths, so the program holds a Chipmunk of its own.
scree_link_unfused_chipmunk(scree PRIVATE)

# The linker writes an import library for a program too, which must not replace scree.dll's.
set_target_properties(scree PROPERTIES ARCHIVE_OUTPUT_NAME scree-program)
