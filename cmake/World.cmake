# The components that read and write files, and libscree-world, which offers them to games.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.2 REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET libwebpdemux libwebp)
pkg_check_modules(EXIF REQUIRED IMPORTED_TARGET libexif)

# stb's code is compiled apart, because it does not keep to this project's warnings.
add_library(scree_stb STATIC terrain/io/stb_image.c render/sprites/stb_truetype.c)
target_include_directories(scree_stb SYSTEM PUBLIC "${STB_INCLUDE}")
target_compile_options(scree_stb PRIVATE -fno-sanitize=undefined)
target_link_libraries(scree_stb PUBLIC m PRIVATE "$<LINK_ONLY:scree_os>")
target_include_directories(scree_stb PRIVATE "${PROJECT_SOURCE_DIR}")

scree_component(scree_os FOLDERS base/os LINKS scree_base Threads::Threads $<$<PLATFORM_ID:Windows>:winmm>)
scree_component(scree_io FOLDERS terrain/io
  LINKS scree_terrain scree_os scree_stb PNG::PNG ZLIB::ZLIB PkgConfig::JANSSON PkgConfig::ZIP
  GIF::GIF PkgConfig::WEBP PkgConfig::EXIF)

if(SCREE_WORLD)
  scree_component(scree_world_api FOLDERS library/world LINKS scree_io scree_stb_resize)
  # These few files are compiled again, because their own components would bring in OpenGL.
  target_sources(scree_world_api PRIVATE
    library/arguments.c render/io/layer_picture.c render/material_baking.c render/resize.c)
  target_include_directories(scree_world_api PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/build_id")
  target_compile_definitions(scree_world_api PRIVATE SCREE_BUILDING_WORLD)
  add_dependencies(scree_world_api scree_api)

  scree_public_library(scree_world FILE scree-world ALIAS world OBJECTS scree_world_api
    HIDES scree_io scree_stb scree_stb_resize scree_os scree_terrain scree_base)
  target_link_libraries(scree_world PUBLIC scree_library)
  if(scree_is_static)
    foreach(needed IN ITEMS PNG::PNG ZLIB::ZLIB GIF::GIF Threads::Threads
        PkgConfig::JANSSON PkgConfig::ZIP PkgConfig::WEBP PkgConfig::EXIF)
      target_link_libraries(scree_world PRIVATE "$<BUILD_INTERFACE:${needed}>")
    endforeach()
  else()
    # A program's own search path does not serve the libraries that it loads.
    set_target_properties(scree_world PROPERTIES INSTALL_RPATH "$ORIGIN")
  endif()
endif()
