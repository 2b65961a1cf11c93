# The toolchain for WebAssembly, with Emscripten. SCREE_DEPENDENCIES is the folder that
# scripts/build-dependencies prints.
find_program(SCREE_EM_CONFIG em-config REQUIRED)
execute_process(COMMAND "${SCREE_EM_CONFIG}" EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dependencies/search.cmake")
