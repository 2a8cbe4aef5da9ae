add_executable(bare_window EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
