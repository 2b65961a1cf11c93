cmake_minimum_required(VERSION 3.21)
project(car CXX)

find_package(scree REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(car car.cpp)
target_compile_features(car PRIVATE cxx_std_17)
target_link_libraries(car PRIVATE scree::scree box2d::box2d SDL2::SDL2 OpenGL::GL)
