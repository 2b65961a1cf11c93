# Finds the system's libraries, and generates the OpenGL loader.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
if(SCREE_SOUND)
  pkg_check_modules(OPENAL IMPORTED_TARGET openal)
endif()

find_path(CGLM_INCLUDE cglm/cglm.h REQUIRED)
find_path(STB_INCLUDE stb/stb_image.h REQUIRED)
find_path(CHIPMUNK_INCLUDE chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_path(FONT_FOLDER DejaVuSans-Bold.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF truetype)

# Without --reproducible, glad downloads the specification.
find_program(GLAD_PROGRAM glad HINTS /usr/bin REQUIRED)
set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
  COMMAND "${GLAD_PROGRAM}" --reproducible --quiet --api gl:core=3.3,gles2=3.0 --merge
          --extensions= --out-path "${glad}" c
  VERBATIM)
add_library(scree_glad STATIC "${glad}/src/gl.c")
target_include_directories(scree_glad SYSTEM PUBLIC "${glad}/include")
target_link_libraries(scree_glad PUBLIC ${CMAKE_DL_LIBS})

# stb's code is compiled apart, because it does not keep to this project's warnings.
add_library(scree_stb STATIC terrain/io/stb_image.c render/stb_truetype.c app/view/stb_image_resize.c)
target_include_directories(scree_stb SYSTEM PUBLIC "${STB_INCLUDE}")
target_compile_options(scree_stb PRIVATE -fno-sanitize=undefined)
target_link_libraries(scree_stb PUBLIC m)
