# What `cmake --install` and the Debian package put in place. The rule tables, scenarios and art are in the program.
include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(TARGETS lonestar)
install(FILES ${desktop}/lonestar.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/lonestar.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/app.lonestar.Companion.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/lonestar.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/art/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME lonestar.svg)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lonestar RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lonestar)
install(DIRECTORY docs scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lonestar)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lonestar)
set(CPACK_PACKAGE_CONTACT "The Lone Star Companion authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "companion that runs the other side of a solo miniatures game")
set(CPACK_PACKAGE_DESCRIPTION "It plays the opponents in one click a turn and says why, keeps initiative,
wounds and ammunition, sets up rosters and prints sheets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-roboto-slab, fonts-dejavu-core")
include(CPack)
