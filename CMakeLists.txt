cmake_minimum_required(VERSION 3.25)
project(LoneStarCompanion VERSION 0.1.0 LANGUAGES CXX)

option(LONESTAR_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise position-independent code cannot inline a function that a shared library might replace.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Toolchain.cmake)
include(cmake/Sources.cmake)

add_subdirectory(core)
add_subdirectory(app)
include(cmake/Install.cmake)

if(LONESTAR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
