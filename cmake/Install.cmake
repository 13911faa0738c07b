install(TARGETS hipify-cpp)
install(DIRECTORY include/hipify TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
