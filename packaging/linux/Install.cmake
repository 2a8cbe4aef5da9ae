include(GNUInstallDirs)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(doc ${CMAKE_INSTALL_DATADIR}/doc/lonestar)
install(TARGETS lonestar)
install(FILES ${here}/lonestar.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/lonestar.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${here}/app.lonestar.Companion.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/art/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME lonestar.svg)
install(FILES README.md ${here}/copyright DESTINATION ${doc})
install(DIRECTORY docs scenarios resources/licences DESTINATION ${doc})

# Debian wants these packed.
function(lonestar_install_packed file folder name)
  set(packed ${PROJECT_BINARY_DIR}/${name}.gz)
  install(CODE "execute_process(COMMAND gzip -9nc [[${file}]] OUTPUT_FILE [[${packed}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${packed} DESTINATION ${folder})
endfunction()
lonestar_install_packed(${here}/lonestar.1 ${CMAKE_INSTALL_MANDIR}/man1 lonestar.1)
lonestar_install_packed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${doc} changelog)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lonestar)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Lone Star Companion authors <nobody@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "companion that runs the other side of a solo miniatures game")
set(CPACK_PACKAGE_DESCRIPTION "It plays the opponents in one click a turn and says why, keeps initiative,
wounds and ammunition, sets up rosters and prints sheets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A package in "games" must put its program in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins")
include(CPack)
