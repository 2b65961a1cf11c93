pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(XVFB_RUN xvfb-run REQUIRED)
set(SCREE_MAPS "${PROJECT_SOURCE_DIR}/../shared/maps" CACHE PATH
  "A folder of other people's levels; the tests that need it are skipped without it")

file(GLOB support CONFIGURE_DEPENDS support/*.c)
list(FILTER support EXCLUDE REGEX "keep_drivers_loaded|stb_")
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC scree_app PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
  SCREE_PROGRAM="$<TARGET_FILE:scree>" SCREE_SOURCE="${PROJECT_SOURCE_DIR}" SCREE_MAPS="${SCREE_MAPS}")
add_library(test_stb STATIC support/stb_image_write.c)
target_compile_options(test_stb PRIVATE -fno-sanitize=undefined)
target_link_libraries(test_support PUBLIC test_stb)
if(SCREE_SANITIZE)
  target_sources(scree PRIVATE support/keep_drivers_loaded.c)
  target_sources(test_support INTERFACE support/keep_drivers_loaded.c)
endif()

# No test may reach the user's own desktop. GLFW 3.4 looks for Wayland's socket in XDG_RUNTIME_DIR
# even when WAYLAND_DISPLAY is unset, so that names an empty folder.
set(runtime_folder "${CMAKE_CURRENT_BINARY_DIR}/empty-runtime")
file(MAKE_DIRECTORY "${runtime_folder}")
set(without_display env -u DISPLAY -u WAYLAND_DISPLAY -u WAYLAND_SOCKET -u XDG_SESSION_TYPE
  "XDG_RUNTIME_DIR=${runtime_folder}")
set(with_own_display ${without_display} "${XVFB_RUN}" -a -s "-screen 0 1920x1080x24 -noreset")

# Each test_NAME.c is a program. Those named test_window* get a display of their own.
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} scree)
  if(name MATCHES "^test_library")
    target_link_libraries(${name} PRIVATE scree::scree scree::world)
  endif()
  if(name MATCHES "^test_window")
    add_test(NAME ${name} COMMAND ${with_own_display} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
  else()
    add_test(NAME ${name} COMMAND ${without_display} $<TARGET_FILE:${name}>)
  endif()
  # Mesa hands out 4.5 when asked for 3.3, which would hide a use of something newer.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT
    "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330")
endforeach()

# This test is built as a web page is, without the pictures of the other themes.
scree_embed(test_late_themes embedded_data "${PROJECT_SOURCE_DIR}/data" ${data} LATE ${late_data})

# Only the web's program has this file, but it needs no browser.
set(page_events "${PROJECT_SOURCE_DIR}/app/platform/web/events.c")
target_sources(test_page_events PRIVATE "${page_events}")

# The tunable hides fused multiplies from the C library, as on an older processor.
set(pinned "${CMAKE_CURRENT_SOURCE_DIR}/pinned.sh" $<TARGET_FILE:scree>)
add_test(NAME pinned COMMAND ${without_display} ${pinned})
add_test(NAME pinned_without_fma
  COMMAND ${without_display} GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2 ${pinned})
add_test(NAME maths_symbols COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/maths_symbols.sh" "${CMAKE_C_COMPILER}"
  $<TARGET_FILE:scree> $<TARGET_FILE:scree_library> "${SCREE_CHIPMUNK_LIBRARY}")
add_test(NAME refused_builds COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/refused_builds.sh" "${CMAKE_C_COMPILER}")

add_test(NAME static COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/static.sh")
add_test(NAME guide COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/guide.sh" "${CMAKE_C_COMPILER}")
add_test(NAME includes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/includes.sh")

pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11)
add_executable(drop_file drop_file.c)
target_link_libraries(drop_file PRIVATE PkgConfig::XLIB)
target_compile_options(drop_file PRIVATE $<TARGET_PROPERTY:scree_flags,INTERFACE_COMPILE_OPTIONS>)
target_compile_definitions(test_window_import PRIVATE DROP_FILE="$<TARGET_FILE:drop_file>")
add_dependencies(test_window_import drop_file)

# The tutorial's game is built here for the warnings and the linter, and played by package.sh.
find_package(OpenGL REQUIRED)
add_executable(balls ../examples/balls/balls.c)
target_link_libraries(balls PRIVATE scree::scree PkgConfig::GLFW OpenGL::GL)
target_compile_options(balls PRIVATE $<TARGET_PROPERTY:scree_flags,INTERFACE_COMPILE_OPTIONS>)
if(NOT SCREE_SANITIZE)
  add_test(NAME package COMMAND ${with_own_display}
    "${CMAKE_CURRENT_SOURCE_DIR}/package.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(package PROPERTIES RUN_SERIAL ON TIMEOUT 400)
endif()

add_executable(artillery ../examples/artillery/main.c ../examples/artillery/game.c
  ../examples/artillery/draw.c)
target_link_libraries(artillery PRIVATE scree::world PkgConfig::GLFW OpenGL::GL)
target_compile_definitions(artillery PRIVATE LEVEL_PATH="${PROJECT_SOURCE_DIR}/examples/artillery/level.png")
target_compile_options(artillery PRIVATE $<TARGET_PROPERTY:scree_flags,INTERFACE_COMPILE_OPTIONS>)

# This is compiled here for the warnings and the linter, and linked by package.sh and static.sh.
add_library(clashing_host OBJECT clashing_host.c)
target_link_libraries(clashing_host PRIVATE scree_flags)

# The first release's headers come before today's.
add_executable(first_release first_release/client.c)
target_include_directories(first_release BEFORE PRIVATE first_release)
target_link_libraries(first_release PRIVATE scree::scree OpenGL::OpenGL PkgConfig::EGL)
if(SCREE_SANITIZE)
  target_sources(first_release PRIVATE support/keep_drivers_loaded.c)
endif()
add_test(NAME first_release COMMAND ${without_display} $<TARGET_FILE:first_release>)

if(SCREE_FUZZ)
  foreach(name fuzz_script fuzz_world fuzz_others)
    add_executable(${name} fuzz/${name}.c)
    target_link_libraries(${name} PRIVATE scree_app -fsanitize=fuzzer)
  endforeach()
  target_sources(fuzz_others PRIVATE "${page_events}")
  add_executable(fuzz_changes fuzz/fuzz_changes.c)
  target_link_libraries(fuzz_changes PRIVATE scree_terrain -fsanitize=fuzzer)
else()
  # This is never built. It tells the linter how the fuzzers are compiled.
  add_library(fuzzers OBJECT EXCLUDE_FROM_ALL fuzz/fuzz_script.c fuzz/fuzz_world.c fuzz/fuzz_changes.c
    fuzz/fuzz_others.c)
  target_link_libraries(fuzzers PRIVATE scree_app)
endif()
