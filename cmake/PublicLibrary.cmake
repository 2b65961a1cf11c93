# How a library for games is put together. It is shared unless BUILD_SHARED_LIBS is set to off. Either
# way it shows only its scree_ symbols, so that its glad, stb and the rest cannot clash with a host's.
set(scree_is_static OFF)
if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  set(scree_is_static ON)
  add_compile_definitions(SCREE_STATIC)
  # Symbols cannot be hidden in code that is left for the host's linker to compile.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_compile_options(-fno-lto)
endif()

# Our own internals are compiled as hidden. This also hides a dependency that is a static library.
include(CheckLinkerFlag)
check_linker_flag(C LINKER:--exclude-libs,ALL SCREE_CAN_EXCLUDE_LIBS)

# Makes TARGET, which is libFILE and scree::ALIAS. It holds all of the component OBJECTS, and what that
# needs from the components in HIDES, each of which must come before those that it uses.
function(scree_public_library target)
  cmake_parse_arguments(library "" "FILE;ALIAS;OBJECTS" "HIDES" ${ARGN})
  set(objects "$<TARGET_OBJECTS:${library_OBJECTS}>")
  if(scree_is_static AND NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    message(WARNING "On this system lib${library_FILE}.a cannot hide its internal symbols.")
    list(TRANSFORM library_HIDES REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE internals)
    add_library(${target} STATIC "${objects}" ${internals})
    target_compile_definitions(${target} INTERFACE SCREE_STATIC)
  elseif(scree_is_static)
    # A symbol can be made local only once all its users are in one object file with it.
    set(joined "${CMAKE_CURRENT_BINARY_DIR}/${target}${CMAKE_C_OUTPUT_EXTENSION}")
    list(TRANSFORM library_HIDES REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    add_custom_command(OUTPUT "${joined}" DEPENDS ${library_OBJECTS} ${library_HIDES}
      COMMAND "${CMAKE_LINKER}" -r -o "${joined}" "${objects}" ${archives}
      COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=scree_*" "${joined}"
      COMMAND_EXPAND_LISTS VERBATIM)
    add_library(${target} STATIC "${joined}")
    target_compile_definitions(${target} INTERFACE SCREE_STATIC)
  else()
    add_library(${target} SHARED "${objects}")
    target_link_libraries(${target} PRIVATE ${library_HIDES})
    if(SCREE_CAN_EXCLUDE_LIBS)
      target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
    endif()
  endif()
  add_library(scree::${library_ALIAS} ALIAS ${target})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C
    OUTPUT_NAME ${library_FILE} EXPORT_NAME ${library_ALIAS} VERSION ${PROJECT_VERSION} SOVERSION 0)
endfunction()
