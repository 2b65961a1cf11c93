cmake_minimum_required(VERSION 3.21)
project(artillery C)

find_package(scree REQUIRED COMPONENTS world)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(artillery main.c game.c draw.c)
target_compile_definitions(artillery PRIVATE LEVEL_PATH="${PROJECT_SOURCE_DIR}/level.png")
target_link_libraries(artillery PRIVATE scree::world glfw OpenGL::GL)
