find_package(Boost 1.81 CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(lonestar_core STATIC)
lonestar_sources(lonestar_core ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/resources/*.toml ${PROJECT_SOURCE_DIR}/resources/help/*.txt
  ${PROJECT_SOURCE_DIR}/resources/saves/*.json ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
lonestar_embed(lonestar_core ${embedded})
lonestar_list(lonestar_core rule_sets.cpp rules/*/rule_set.cpp "([a-z_]+)/rule_set.cpp$"
  "namespace NAME { const RuleSet& ruleSet(); }" "&NAME::ruleSet(), ")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The rules are many small functions. At GCC's usual limits few are inlined, and the simulator is up to a tenth slower.
  target_compile_options(lonestar_core PRIVATE -finline-limit=300 --param=inline-unit-growth=200)
  # GCC 12 then sees an overlap in "text" + std::string, where there is none.
  target_compile_options(lonestar_core PRIVATE -Wno-restrict)
endif()

target_include_directories(lonestar_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(lonestar_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
if(WIN32)
  target_compile_definitions(lonestar_core PRIVATE UTF8PROC_STATIC)
endif()
target_link_libraries(lonestar_core
  PUBLIC Boost::headers nlohmann_json::nlohmann_json SQLiteCpp
  PRIVATE tomlplusplus::tomlplusplus Threads::Threads PkgConfig::utf8proc PkgConfig::zstd)
lonestar_precompile(lonestar_core PRIVATE
  <algorithm> <bitset> <cmath> <functional> <optional> <ranges> <span> <variant>
  <boost/describe.hpp> <boost/container/small_vector.hpp> <nlohmann/json.hpp>)
