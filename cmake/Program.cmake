# The program, and the components that only it uses.
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(WEBP_MUX REQUIRED IMPORTED_TARGET libwebpmux)
if(SCREE_SOUND)
  pkg_check_modules(OPENAL IMPORTED_TARGET openal)
endif()

find_path(CGLM_INCLUDE cglm/cglm.h REQUIRED)

scree_component(scree_gen FOLDERS terrain/gen LINKS scree_terrain)
scree_component(scree_analysis FOLDERS terrain/analysis LINKS scree_terrain)
scree_component(scree_bodies FOLDERS physics/bodies LINKS scree_physics scree_os)
scree_component(scree_sprites FOLDERS render/sprites LINKS scree_render scree_stb)
scree_component(scree_data FOLDERS data LINKS scree_io)
scree_component(scree_render_io FOLDERS render/io LINKS scree_render scree_data)
scree_component(scree_game FOLDERS app/game app/editor
  LINKS scree_bodies scree_data scree_gen scree_analysis)
scree_component(scree_view FOLDERS app/view app/ui LINKS scree_game scree_sprites scree_render_io)
scree_component(scree_platform FOLDERS app/platform
  LINKS scree_render scree_os PkgConfig::JANSSON PkgConfig::GLFW PkgConfig::EGL)
scree_component(scree_app FOLDERS app/save app/session app/bench app/cli
  LINKS scree_view scree_platform scree_api PkgConfig::WEBP_MUX)
scree_link_own_maths(scree_app)
scree_link_unfused_chipmunk(scree_app)
target_include_directories(scree_sprites SYSTEM PUBLIC "${CGLM_INCLUDE}")

if(SCREE_SOUND AND OPENAL_FOUND)
  target_sources(scree_platform PRIVATE app/platform/audio.c)
  target_link_libraries(scree_platform PRIVATE PkgConfig::OPENAL)
else()
  target_sources(scree_platform PRIVATE app/platform/audio_absent.c)
endif()

file(GLOB data CONFIGURE_DEPENDS data/level/* data/levels/* data/thumbnails/* data/sprites/* data/scalable/* data/materials/* data/decorations/* data/themes/*/*)
include(cmake/Fonts.cmake)
list(APPEND data ${fonts})
# The first frame does not need these, so a web page downloads them when they are wanted.
file(GLOB late_data CONFIGURE_DEPENDS data/themes/*/* data/thumbnails/*)
list(FILTER late_data EXCLUDE REGEX "/desert/[^/]+$|\\.json$")
if(EMSCRIPTEN)
  set(left_out ${late_data})
endif()
scree_embed(scree_data embedded_data "${PROJECT_SOURCE_DIR}/data" ${data} LATE ${left_out})

add_executable(scree app/main.c)
target_compile_definitions(scree PRIVATE SCREE_VERSION="${PROJECT_VERSION}")
target_link_libraries(scree PRIVATE scree_app)
