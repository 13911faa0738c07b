# The scripts of this folder build it when they need it.
add_executable(benchmark-floor EXCLUDE_FROM_ALL floor.cpp)
target_link_libraries(benchmark-floor PRIVATE Threads::Threads)
target_link_options(benchmark-floor PRIVATE -static-libstdc++ -static-libgcc)
