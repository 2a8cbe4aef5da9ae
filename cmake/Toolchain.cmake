# Warnings and options that every build needs.

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Designated initialisers leave fields at their defaults on purpose.
  # Fused multiply-add would give one seed different games on different processors.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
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
