cmake_minimum_required(VERSION 3.21)
project(scree VERSION 0.1.0 LANGUAGES C DESCRIPTION "Deformable 2D terrain, and a buggy to drive over it")

# Inside another project only the library is built, and nothing here leaves this directory's scope.
if(PROJECT_IS_TOP_LEVEL)
  option(SCREE_PROGRAM "Build the program as well as the library" ON)
  option(SCREE_TESTS "Build the tests" OFF)
  option(SCREE_SOUND "Use OpenAL if it is installed" ON)
  option(SCREE_WERROR "Treat warnings as errors" OFF)
  option(SCREE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
  option(SCREE_FUZZ "Build the libFuzzer targets; needs clang and SCREE_TESTS" OFF)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(SCREE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  # Assertions stay on, even in the optimised build types, which define NDEBUG.
  add_compile_options(${sanitizers} -g -fno-omit-frame-pointer -UNDEBUG)
  add_link_options(${sanitizers})
endif()
if(SCREE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Maths.cmake)
add_library(scree_flags INTERFACE)
target_include_directories(scree_flags INTERFACE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(scree_flags INTERFACE _XOPEN_SOURCE=700 GLFW_INCLUDE_NONE)
target_compile_options(scree_flags INTERFACE ${maths_options}
  -Wall -Wextra -Wpedantic -Wconversion $<IF:$<C_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
  -Wstrict-prototypes -Wmissing-prototypes -Wundef
  -Wvla -Wformat=2 -Wno-format-nonliteral $<$<BOOL:${SCREE_WERROR}>:-Werror>)

# One target for each component: the sources in FOLDERS, linked to LINKS. tests/includes.sh checks that
# none includes what it should not.
function(scree_component name)
  cmake_parse_arguments(component "" "" "FOLDERS;LINKS" ${ARGN})
  list(TRANSFORM component_FOLDERS APPEND /*.c)
  file(GLOB sources CONFIGURE_DEPENDS ${component_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/(stb_[a-z_]+|main|audio|audio_absent)\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC scree_flags ${component_LINKS})
endfunction()

include(cmake/Embed.cmake)
include(cmake/Library.cmake)
if(PROJECT_IS_TOP_LEVEL)
  if(SCREE_PROGRAM)
    include(cmake/Program.cmake)
  endif()
  include(cmake/Install.cmake)
else()
  add_library(scree ALIAS scree_library)
endif()

if(SCREE_TESTS AND SCREE_PROGRAM)
  enable_testing()
  add_subdirectory(tests)
endif()
