# The tests that apply on Windows, which are those that need no shell, no OpenGL ES and no
# OpenAL. They run under Wine.
find_library(CMOCKA_LIBRARY cmocka-static REQUIRED)
add_library(test_support STATIC ../support/check.c ../support/canvas.c ../support/maps.c ../support/motion.c)
target_link_libraries(test_support PUBLIC scree_app "${CMOCKA_LIBRARY}")
target_compile_definitions(test_support PUBLIC SCREE_SOURCE="${PROJECT_SOURCE_DIR}")

set(not_on_windows "support/(process|player)\\.h|<(unistd|malloc)\\.h>|setenv|OFFSCREEN_GLES|audio_capture")
file(GLOB tests CONFIGURE_DEPENDS ../test_*.c)
# The first takes its answers from the C library, and MinGW's are less accurate than ours. The others
# are linked in ways of their own.
list(FILTER tests EXCLUDE REGEX "test_(maths|late_themes|page_events)\\.c$")
foreach(source IN LISTS tests)
  file(STRINGS "${source}" needs REGEX "${not_on_windows}")
  if(needs)
    continue()
  endif()
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  if(name MATCHES "^test_library")
    target_link_libraries(${name} PRIVATE scree::scree scree::world)
  endif()
  # They lie beside the DLLs, where Windows looks for those.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/scripts/wine" $<TARGET_FILE:${name}>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()
file(COPY "${SCREE_DEPENDENCIES}/bin/chipmunk.dll" DESTINATION "${PROJECT_BINARY_DIR}")
