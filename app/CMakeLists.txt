find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport OPTIONAL_COMPONENTS DBus)
find_package(CLI11 REQUIRED)

# One library for each Qt module that the layers may use, so that the compiler keeps the lower ones from the higher.
function(lonestar_layers target module)
  add_library(${target} STATIC)
  foreach(folder IN LISTS ARGN)
    lonestar_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  endforeach()
  target_link_libraries(${target} PUBLIC Qt6::${module})
  lonestar_precompile(${target} PRIVATE
    <Qt${module}> <bitset> <ranges> <span> <boost/describe.hpp> <boost/container/small_vector.hpp>)
endfunction()

lonestar_layers(lonestar_words Core words files)
lonestar_list(lonestar_words wordings.cpp words/rules/*/wording.cpp "([a-z_]+)/wording.cpp$"
  "namespace NAME { const RuleSet& ruleSet(); const Wording& wording(); }" "{&NAME::ruleSet(), &NAME::wording()}, ")
target_compile_definitions(lonestar_words PUBLIC QT_NO_KEYWORDS)
target_link_libraries(lonestar_words PUBLIC lonestar_core)

lonestar_layers(lonestar_drawing Gui drawing)
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/*)
qt_add_resources(lonestar_drawing art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})
# Unpacking the fonts would slow the start.
file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/fonts/*)
qt_add_resources(lonestar_drawing fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${fonts} OPTIONS --no-compress)
target_link_libraries(lonestar_drawing PUBLIC lonestar_words Qt6::Svg)

lonestar_layers(lonestar_app Widgets platform widgets screens window cli)
lonestar_list(lonestar_app commands.cpp cli/*_command.cpp "([a-z_]+)_command.cpp$"
  "namespace NAME_command { void add(CLI::App&); }" "NAME_command::add(program); ")
target_compile_definitions(lonestar_app PUBLIC LONESTAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(lonestar_app
  PUBLIC lonestar_drawing Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
  PRIVATE CLI11::CLI11)
file(GLOB licences CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/licences/*)
qt_add_resources(lonestar_app licences PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${licences})
set_source_files_properties(${PROJECT_SOURCE_DIR}/LICENSE PROPERTIES QT_RESOURCE_ALIAS "Lone Star Companion")
qt_add_resources(lonestar_app licence PREFIX /licences FILES ${PROJECT_SOURCE_DIR}/LICENSE)
set_target_properties(lonestar_words lonestar_app PROPERTIES AUTOMOC ON)

add_library(lonestar_main OBJECT main.cpp)
target_link_libraries(lonestar_main PUBLIC lonestar_app CLI11::CLI11)
add_executable(lonestar MACOSX_BUNDLE)
target_link_libraries(lonestar PRIVATE lonestar_main lonestar_app)

if(WIN32)
  # A Windows program has a console or has none, so the same code is linked both ways.
  add_executable(lonestar_window WIN32)
  target_link_libraries(lonestar_window PRIVATE lonestar_main lonestar_app)
  set_target_properties(lonestar_window PROPERTIES OUTPUT_NAME "Lone Star Companion" qt_no_entrypoint ON)
elseif(APPLE)
  set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/lonestar.icns)
  target_sources(lonestar PRIVATE ${icon})
  set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in Info.plist @ONLY)
  set_target_properties(lonestar PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()
