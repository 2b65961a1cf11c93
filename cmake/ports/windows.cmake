# The toolchain for 64-bit Windows, with MinGW. SCREE_DEPENDENCIES is the folder that
# scripts/build-dependencies prints.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
include("${CMAKE_CURRENT_LIST_DIR}/dependencies/search.cmake")
