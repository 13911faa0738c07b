add_dependencies(verify_tests hipify-cpp)
