cmake_minimum_required(VERSION 3.20)
project(scree VERSION 0.1.0 LANGUAGES C)

option(SCREE_TESTS "Build the tests" OFF)
option(SCREE_SOUND "Use OpenAL if it is installed" ON)
option(SCREE_WERROR "Treat warnings as errors" OFF)
option(SCREE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SCREE_FUZZ "Build the libFuzzer targets; needs clang and SCREE_TESTS" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(SCREE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
if(SCREE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

# Never -ffast-math: Chipmunk relies on infinities. Fused multiplies are off so that a replay does
# not depend on the compiler.
add_library(scree_flags INTERFACE)
target_include_directories(scree_flags INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(scree_flags INTERFACE _XOPEN_SOURCE=700 GLFW_INCLUDE_NONE)
target_compile_options(scree_flags INTERFACE -ffp-contract=off -fno-math-errno
  -Wall -Wextra -Wpedantic -Wconversion $<IF:$<C_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
  -Wstrict-prototypes -Wmissing-prototypes -Wundef
  -Wvla -Wformat=2 -Wno-format-nonliteral $<$<BOOL:${SCREE_WERROR}>:-Werror>)

# One target for each layer: the sources in FOLDERS, linked to LINKS. tests/layers.sh checks that
# none includes what it should not.
function(scree_layer name)
  cmake_parse_arguments(layer "" "" "FOLDERS;LINKS" ${ARGN})
  list(TRANSFORM layer_FOLDERS APPEND /*.c)
  file(GLOB sources CONFIGURE_DEPENDS ${layer_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/(stb_[a-z_]+|main|audio|audio_absent)\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC scree_flags ${layer_LINKS})
endfunction()

scree_layer(scree_terrain FOLDERS terrain LINKS m)
scree_layer(scree_gen FOLDERS terrain/gen LINKS scree_terrain)
scree_layer(scree_analysis FOLDERS terrain/analysis LINKS scree_terrain)
scree_layer(scree_io FOLDERS terrain/io
  LINKS scree_terrain scree_stb PNG::PNG ZLIB::ZLIB PkgConfig::JANSSON PkgConfig::ZIP)
scree_layer(scree_physics FOLDERS physics LINKS scree_terrain "${CHIPMUNK_LIBRARY}")
scree_layer(scree_render FOLDERS render LINKS scree_terrain scree_glad scree_stb)
scree_layer(scree_data FOLDERS app/data LINKS scree_io)
scree_layer(scree_game FOLDERS app/game LINKS scree_physics scree_data scree_gen scree_analysis)
scree_layer(scree_view FOLDERS app/view LINKS scree_game scree_render)
scree_layer(scree_platform FOLDERS app/platform LINKS scree_render PkgConfig::GLFW PkgConfig::EGL)
scree_layer(scree_app FOLDERS app app/analyze app/bench app/keep
  LINKS scree_view scree_platform Threads::Threads)
target_include_directories(scree_physics SYSTEM PUBLIC "${CHIPMUNK_INCLUDE}")
target_include_directories(scree_render SYSTEM PUBLIC "${CGLM_INCLUDE}")

if(SCREE_SOUND AND OPENAL_FOUND)
  target_sources(scree_platform PRIVATE app/platform/audio.c)
  target_link_libraries(scree_platform PRIVATE PkgConfig::OPENAL)
else()
  target_sources(scree_platform PRIVATE app/platform/audio_absent.c)
endif()

file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
scree_embed(scree_render embedded_shaders "${PROJECT_SOURCE_DIR}/shaders" ${shaders})
file(GLOB data CONFIGURE_DEPENDS data/level/* data/sprites/* data/materials/* data/decorations/* data/themes/*/*)
scree_embed(scree_data embedded_data "${PROJECT_SOURCE_DIR}/data" ${data}
  "${FONT_FOLDER}/DejaVuSans.ttf" "${FONT_FOLDER}/DejaVuSans-Bold.ttf")

add_executable(scree app/main.c)
target_compile_definitions(scree PRIVATE SCREE_VERSION="${PROJECT_VERSION}")
target_link_libraries(scree PRIVATE scree_app)

if(SCREE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
