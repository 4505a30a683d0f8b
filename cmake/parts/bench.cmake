add_executable(bench-frames EXCLUDE_FROM_ALL bench/frames.c)
target_link_libraries(bench-frames PRIVATE reprise_core)
add_dependencies(bench-frames reprise)
