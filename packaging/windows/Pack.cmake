# CPack runs this on the installed files. Its own NSIS installer would ask for an administrator.
set(name ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME})
set(files "${CPACK_TOPLEVEL_DIRECTORY}/Lone Star Companion")
file(RENAME ${CPACK_TEMPORARY_DIRECTORY} ${files})
file(GLOB_RECURSE binaries ${files}/*.dll ${files}/*.exe)
find_program(strip NAMES x86_64-w64-mingw32-strip strip REQUIRED)
execute_process(COMMAND ${strip} ${binaries} COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller removes our files by name, and a folder only if it is then empty: the player may keep games there.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${files} ${files}/*)
list(SORT entries ORDER DESCENDING)
foreach(entry IN LISTS entries)
  set(verb Delete)
  if(IS_DIRECTORY ${files}/${entry})
    set(verb RMDir)
  endif()
  string(REPLACE / \\ entry ${entry})
  file(APPEND ${name}.nsh "${verb} \"$INSTDIR\\${entry}\"\n")
endforeach()

cmake_path(NATIVE_PATH files native_files)
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND makensis -V2 -WX -DVERSION=${CPACK_PACKAGE_VERSION} -DFILES=${native_files} -DREMOVALS=${name}.nsh
    -DOUTPUT=${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY}
  COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip "Lone Star Companion")
set(CPACK_EXTERNAL_BUILT_PACKAGES ${name}-setup.exe ${name}.zip)
