# The web's two programs, from one set of objects. `site` is the page, in the folder of that name, and
# `scree` is the command line for Node.
set(web "${PROJECT_SOURCE_DIR}/app/platform/web")
set(site "${PROJECT_BINARY_DIR}/site")

# Code that can move is of no use in one WebAssembly module, and is larger and slower.
get_directory_property(targets BUILDSYSTEM_TARGETS)
set_target_properties(${targets} PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# These files serve only GLFW and EGL.
get_target_property(sources scree_platform SOURCES)
list(FILTER sources EXCLUDE REGEX "(audio_absent|gamepads|glfw_input|offscreen[a-z_]*|pad_mappings|wayland)\\.c$")
set_target_properties(scree_platform PROPERTIES SOURCES "${sources};${web}/audio.c")

# The stack is as large as on Linux.
target_link_options(scree_app INTERFACE "SHELL:--js-library ${web}/imports.js"
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# Emscripten's own way to load a program fails under Node 18 and later.
target_link_options(scree PRIVATE -O1 -sASSERTIONS=0 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
  -sWASM_ASYNC_COMPILATION=0 "SHELL:--pre-js ${web}/node.js")
set_target_properties(scree PROPERTIES LINK_DEPENDS "${web}/imports.js;${web}/node.js")

# Asyncify rewrites each function that may be waiting for the browser, or for its turn as a job. It
# takes any call through a pointer for such a wait, so it is told of the busy ones that never are.
set(never_waiting cp* printf_core pop_arg fmt_fp out pad __vfprintf_internal __fwritex qsort sift trinkle)
list(JOIN never_waiting "," never_waiting)
add_executable(scree_page app/main.c)
target_compile_definitions(scree_page PRIVATE SCREE_VERSION="${PROJECT_VERSION}")
target_link_libraries(scree_page PRIVATE scree_app)
target_link_options(scree_page PRIVATE -O2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 -sASYNCIFY_IMPORTS=browser_wait
  "-sASYNCIFY_REMOVE=${never_waiting}")
set_target_properties(scree_page PROPERTIES OUTPUT_NAME scree RUNTIME_OUTPUT_DIRECTORY page
  POSITION_INDEPENDENT_CODE OFF  LINK_DEPENDS "${web}/imports.js")

add_custom_target(site DEPENDS scree_page VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DPROGRAM=$<TARGET_FILE_DIR:scree_page>"
          "-DLATE=${late_data}" "-DDEPENDENCIES=${SCREE_DEPENDENCIES}" "-DSITE=${site}"
          -P "${CMAKE_CURRENT_LIST_DIR}/WebSite.cmake")
