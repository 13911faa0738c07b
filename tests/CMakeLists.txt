find_package(GTest REQUIRED CONFIG)
# Debian's Python modules are for Debian's own interpreter.
find_program(HIPIFY_PYTHON python3 HINTS /usr/bin REQUIRED)

# Tests need no speed, and compile several times faster without it.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS helpers/*.cpp)
add_library(hipify_test_support STATIC ${support_sources})
target_include_directories(hipify_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hipify_test_support PUBLIC hipify_engine GTest::gmock)
set_source_files_properties(helpers/fixtures.cpp PROPERTIES COMPILE_DEFINITIONS
  "HIPIFY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HIPIFY_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# A program for each folder that holds *_test.cpp: tests/tree becomes tree_tests.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE hipify_test_support GTest::gtest_main)
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  hipify_precompile(${folder}_tests tests <gmock/gmock.h>)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  include(${folder}/extra.cmake OPTIONAL)
endforeach()

# Tests that drive the built programs, as users do.
file(GLOB scripts CONFIGURE_DEPENDS python/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME ${name} COMMAND "${HIPIFY_PYTHON}" -B -m unittest ${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/python")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "HIPIFY_BUILD_DIR=${PROJECT_BINARY_DIR}")
endforeach()
