find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Svg PrintSupport Test OPTIONAL_COMPONENTS DBus)

add_library(core_support STATIC)
lonestar_sources(core_support ${CMAKE_CURRENT_SOURCE_DIR}/support/core)
target_compile_definitions(core_support PUBLIC LONESTAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(core_support PUBLIC lonestar_core GTest::gmock rapidcheck)
# The test programs share its precompiled header, so they must be compiled as it is.
target_compile_options(core_support INTERFACE -fPIC)
lonestar_precompile(core_support PRIVATE
  <gmock/gmock.h> <bitset> <filesystem> <ranges> <span> <boost/describe.hpp> <boost/container/small_vector.hpp>
  <nlohmann/json.hpp>)

add_library(app_support STATIC)
lonestar_sources(app_support ${CMAKE_CURRENT_SOURCE_DIR}/support/app)
target_compile_definitions(app_support PUBLIC LONESTAR_PROGRAM="$<TARGET_FILE:lonestar>")
target_link_libraries(app_support PUBLIC core_support lonestar_app Qt6::Test)
lonestar_precompile(app_support PRIVATE
  <gmock/gmock.h> <QtWidgets> <QTest> <bitset> <ranges> <span> <boost/describe.hpp>
  <boost/container/small_vector.hpp>)

add_library(app_test_main OBJECT support/app/main.cpp)
target_link_libraries(app_test_main PUBLIC app_support)
lonestar_precompile(app_test_main REUSE_FROM app_support)

# One program a folder: tests/core/rules/lone_star becomes test_core_rules_lone_star.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS test_files)
  cmake_path(GET file PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER test_${folder} target)
  if(NOT TARGET ${target})
    add_executable(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    if(folder MATCHES "^(app|golden)")
      target_link_libraries(${target} PRIVATE app_test_main)
      lonestar_precompile(${target} REUSE_FROM app_support)
      add_dependencies(${target} lonestar)
    else()
      target_link_libraries(${target} PRIVATE core_support GTest::gtest_main)
      lonestar_precompile(${target} REUSE_FROM core_support)
    endif()
    add_test(NAME ${folder} COMMAND ${target})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1881 TIMEOUT 900)
  endif()
  target_sources(${target} PRIVATE ${file})
  lonestar_isolate_windows(${file})
endforeach()

add_test(NAME app/fit-at-150 COMMAND test_app_fit)
set_tests_properties(app/fit-at-150 PROPERTIES
  ENVIRONMENT LONESTAR_SCREEN=${CMAKE_CURRENT_SOURCE_DIR}/app/fit/1920x1080-at-150.json TIMEOUT 900)

# The benchmarks and fuzzers read Linux's /proc and use its tools.
if(NOT LINUX)
  return()
endif()

find_package(benchmark REQUIRED)
add_executable(bench EXCLUDE_FROM_ALL bench/main.cpp)
lonestar_sources(bench ${CMAKE_CURRENT_SOURCE_DIR}/bench)
target_link_libraries(bench PRIVATE app_support benchmark::benchmark)
lonestar_precompile(bench REUSE_FROM app_support)

add_dependencies(bench lonestar bare_window)

add_subdirectory(bare_window)
add_subdirectory(fuzz)
