# Warnings and options that every build needs.

# Designated initialisers leave fields at their defaults on purpose.
# Fused multiply-add would give one seed different games on different processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)

if(MINGW)
  enable_language(RC)
  add_compile_options(-Wa,-mbig-obj)
  # As much stack as Linux gives.
  add_link_options(LINKER:--stack,8388608)
  # The icon, the version, and the manifest that makes paths and arguments UTF-8. Every program links it.
  configure_file(packaging/windows/lonestar.rc.in lonestar.rc @ONLY)
  add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/lonestar.rc)
  set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "")
  link_libraries($<TARGET_OBJECTS:windows_resources>)
endif()

if(APPLE)
  # For std::stop_token.
  add_compile_options(-fexperimental-library)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A unity build makes every source file look like a header to this warning.
  add_compile_options(-Wno-subobject-linkage)
  # GCC 12 sees an overread in Boost's small_vector, on the path where its storage is on the heap.
  add_compile_options(-Wno-stringop-overread)
endif()
