# What `cmake --install` and the packages put in place. The rule tables, scenarios, art and fonts are in the program.
if(WIN32)
  include(packaging/windows/Install.cmake)
elseif(APPLE)
  install(TARGETS lonestar BUNDLE DESTINATION .)
else()
  include(packaging/linux/Install.cmake)
endif()
