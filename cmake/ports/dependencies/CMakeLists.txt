# Builds, for a port, the libraries whose own build files cannot be used. Chipmunk's asks for C++ and
# for fast maths, Debian removes a file that zlib's needs, and giflib and libexif have no CMake.
# SOURCES is the folder that scripts/fetch-sources filled.
cmake_minimum_required(VERSION 3.21)
project(scree_dependencies LANGUAGES C)
include(../../Maths.cmake)
add_compile_options(-w)

function(install_package_file name version)
  file(WRITE "${PROJECT_BINARY_DIR}/${name}.pc" "Name: ${name}\nDescription: ${name}\nVersion: ${version}\n"
    "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib ${ARGN}\n")
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION lib/pkgconfig)
endfunction()

# On Windows a game and scree.dll must share one Chipmunk, so there it is a DLL.
file(GLOB sources "${SOURCES}/chipmunk/src/*.c")
list(FILTER sources EXCLUDE REGEX "cpHastySpace")
if(WIN32)
  add_library(chipmunk SHARED ${sources})
  set_target_properties(chipmunk PROPERTIES PREFIX "")
  target_link_options(chipmunk PRIVATE -static LINKER:--export-all-symbols)
else()
  add_library(chipmunk STATIC ${sources})
endif()
target_include_directories(chipmunk PRIVATE "${SOURCES}/chipmunk/include")
target_compile_options(chipmunk PRIVATE ${maths_options})
install(DIRECTORY "${SOURCES}/chipmunk/include/chipmunk" TYPE INCLUDE)

file(GLOB sources "${SOURCES}/zlib/*.c")
list(FILTER sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(z STATIC ${sources})
install(FILES "${SOURCES}/zlib/zlib.h" "${SOURCES}/zlib/zconf.h" TYPE INCLUDE)
install_package_file(zlib 1.2 -lz)

set(sources dgif_lib.c gif_err.c gif_hash.c gifalloc.c egif_lib.c openbsd-reallocarray.c)
list(TRANSFORM sources PREPEND "${SOURCES}/giflib/")
add_library(gif STATIC ${sources})
install(FILES "${SOURCES}/giflib/gif_lib.h" TYPE INCLUDE)

file(GLOB_RECURSE sources "${SOURCES}/libexif/libexif/*.c")
file(GLOB headers "${SOURCES}/libexif/libexif/exif-*.h")
file(WRITE "${PROJECT_BINARY_DIR}/config.h" "#define GETTEXT_PACKAGE \"\"\n#define LOCALEDIR \"\"\n")
file(WRITE "${PROJECT_BINARY_DIR}/libexif/_stdint.h" "#include <stdint.h>\n")
add_library(exif STATIC ${sources})
target_include_directories(exif PRIVATE "${SOURCES}/libexif" "${PROJECT_BINARY_DIR}")
# Scree reads one tag, so the descriptions of all the others would only add to the download.
target_compile_definitions(exif PRIVATE NO_VERBOSE_TAG_STRINGS NO_VERBOSE_TAG_DATA)
install(FILES ${headers} "${PROJECT_BINARY_DIR}/libexif/_stdint.h" DESTINATION include/libexif)
install_package_file(libexif 0.6 -lexif)

install(TARGETS chipmunk z gif exif)

# These two are headers only, and the same for every system.
find_path(STB_FOLDER stb/stb_image.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
find_path(CGLM_FOLDER cglm/cglm.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
install(DIRECTORY "${STB_FOLDER}/stb" "${CGLM_FOLDER}/cglm" TYPE INCLUDE)
