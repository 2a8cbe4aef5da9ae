find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport OPTIONAL_COMPONENTS DBus)
find_package(CLI11 REQUIRED)

add_library(lonestar_app STATIC)
lonestar_sources(lonestar_app ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(lonestar_app PROPERTIES AUTOMOC ON)
lonestar_list(lonestar_app presentations.cpp words/rules/*/presentation.cpp "([a-z_]+)/presentation.cpp$"
  "namespace NAME { const Presentation& presentation(); }" "&NAME::presentation(), ")
lonestar_list(lonestar_app commands.cpp cli/*_command.cpp "([a-z_]+)_command.cpp$"
  "namespace NAME_command { void add(CLI::App&); }" "NAME_command::add(program); ")

file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/*)
qt_add_resources(lonestar_app art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})

target_compile_definitions(lonestar_app PUBLIC QT_NO_KEYWORDS LONESTAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(lonestar_app
  PUBLIC lonestar_core Qt6::Widgets Qt6::Svg Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
  PRIVATE CLI11::CLI11)
lonestar_precompile(lonestar_app PRIVATE
  <QtWidgets> <bitset> <ranges> <span> <boost/describe.hpp> <boost/container/small_vector.hpp>)

add_executable(lonestar main.cpp $<$<BOOL:${MSVC}>:platform/windows.manifest>)
target_link_libraries(lonestar PRIVATE lonestar_app)
