find_package(Qt6 REQUIRED COMPONENTS Widgets Svg PrintSupport)

install(TARGETS lonestar lonestar_window DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::PrintSupport DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QGifPlugin Qt6::QJpegPlugin Qt6::QWebpPlugin DESTINATION imageformats)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)
install(DIRECTORY docs scenarios DESTINATION .)
install(DIRECTORY resources/licences DESTINATION docs)
# The notices of what Qt and the compiler bring with them.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/licences DESTINATION . OPTIONAL)

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
  find_file(${name}_DLL ${name}.dll REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
  install(FILES ${${name}_DLL} DESTINATION .)
endforeach()

set(CPACK_GENERATOR External)
set(CPACK_PACKAGE_FILE_NAME lonestar-${PROJECT_VERSION}-windows)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/Pack.cmake)
include(CPack)
