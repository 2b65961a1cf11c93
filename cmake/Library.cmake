# libscree, and the components that it shares with the program. They need only Chipmunk, glad
# and one header of stb.
find_path(SCREE_CHIPMUNK_INCLUDE chipmunk/chipmunk.h REQUIRED)
find_library(SCREE_CHIPMUNK_LIBRARY chipmunk REQUIRED)

# Without --reproducible, glad downloads the specification. With --mx it keeps no globals.
string(CONCAT glad_advice "Install python3-glad 2.0 or later. Where there is none, run "
  "`pipx install glad2`, and configure with -DSCREE_GLAD_PROGRAM=$HOME/.local/bin/glad.")
find_program(SCREE_GLAD_PROGRAM glad HINTS /usr/bin)
if(NOT SCREE_GLAD_PROGRAM)
  message(FATAL_ERROR "Scree needs glad 2, which generates its OpenGL loader. ${glad_advice}")
endif()
execute_process(COMMAND "${SCREE_GLAD_PROGRAM}" --help OUTPUT_VARIABLE glad_help ERROR_VARIABLE glad_help)
if(NOT glad_help MATCHES "--merge")
  set(found "${SCREE_GLAD_PROGRAM}")
  # Forgetting it lets the next run find a glad that has been installed since.
  unset(SCREE_GLAD_PROGRAM CACHE)
  message(FATAL_ERROR "Scree needs glad 2, but ${found} is glad 1 or does not run. ${glad_advice}")
endif()
set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h" "${glad}/include/glad/calls.h"
  COMMAND "${SCREE_GLAD_PROGRAM}" --reproducible --quiet --api gl:core=3.3,gles2=3.0 --merge
          --extensions= --out-path "${glad}" c --mx
  COMMAND "${CMAKE_COMMAND}" "-DINPUT=${glad}/include/glad/gl.h" "-DOUTPUT=${glad}/include/glad/calls.h"
          -P "${CMAKE_CURRENT_LIST_DIR}/GladCalls.cmake"
  VERBATIM)
add_library(scree_glad STATIC "${glad}/src/gl.c")
target_include_directories(scree_glad SYSTEM BEFORE PUBLIC "${glad}/include")

# stb's code is compiled apart, because it does not keep to this project's warnings.
# Some package managers put its headers in no folder of their own, so they are copied into one.
find_path(STB_FOLDER stb_image_resize.h REQUIRED PATH_SUFFIXES stb)
set(STB_INCLUDE "${CMAKE_CURRENT_BINARY_DIR}/stb_include")
file(GLOB stb_headers "${STB_FOLDER}/stb_*.h")
file(COPY ${stb_headers} DESTINATION "${STB_INCLUDE}/stb")
add_library(scree_stb_resize STATIC render/stb_image_resize.c)
target_include_directories(scree_stb_resize SYSTEM PUBLIC "${STB_INCLUDE}")
target_compile_options(scree_stb_resize PRIVATE ${maths_options} -fno-sanitize=undefined)
target_link_libraries(scree_stb_resize PUBLIC m)

scree_component(scree_base FOLDERS base LINKS m)
scree_component(scree_terrain FOLDERS terrain terrain/edit terrain/flow LINKS scree_base)
scree_component(scree_physics FOLDERS physics LINKS scree_terrain "${SCREE_CHIPMUNK_LIBRARY}")
scree_component(scree_render FOLDERS render render/light
  LINKS scree_terrain scree_glad scree_stb_resize)
target_include_directories(scree_physics SYSTEM PUBLIC "${SCREE_CHIPMUNK_INCLUDE}")
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
scree_embed(scree_render embedded_shaders "${PROJECT_SOURCE_DIR}/shaders" ${shaders})

if(SCREE_TESTS)
  add_executable(list_shader_variants EXCLUDE_FROM_ALL tests/list_shader_variants.c)
  target_link_libraries(list_shader_variants PRIVATE scree_render)
endif()

# The two libraries each hold a copy of the terrain's code, and pass its structs between them. A hash
# of that code lets the second one refuse a core that was built from any other.
file(GLOB shared_code CONFIGURE_DEPENDS base/*.[ch] terrain/*.[ch])
set(build_id "${CMAKE_CURRENT_BINARY_DIR}/build_id/build_id_value.h")
add_custom_command(OUTPUT "${build_id}" DEPENDS ${shared_code}
  COMMAND "${CMAKE_COMMAND}" "-DINPUTS=${shared_code}" "-DOUTPUT=${build_id}"
          -P "${CMAKE_CURRENT_LIST_DIR}/BuildId.cmake"
  VERBATIM)

scree_component(scree_api FOLDERS library LINKS scree_physics scree_render)
target_sources(scree_api PRIVATE "${build_id}")
target_include_directories(scree_api PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/build_id")
target_compile_definitions(scree_api PUBLIC SCREE_BUILDING_CORE)

scree_public_library(scree_library FILE scree ALIAS scree OBJECTS scree_api
  HIDES scree_physics scree_render scree_glad scree_stb_resize scree_terrain scree_base)
target_link_libraries(scree_library INTERFACE "$<BUILD_INTERFACE:${SCREE_CHIPMUNK_LIBRARY}>" m)
target_include_directories(scree_library INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include;${SCREE_CHIPMUNK_INCLUDE}>")
