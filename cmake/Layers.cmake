# hipify_layer(NAME [USES LAYER...] [EXCLUDE FOLDER])
#
# Makes the target hipify_NAME of the files in lib/NAME. They may include only headers of their own
# folder and of the layers that they use, at any remove; any other include fails the build. A layer
# can use only those declared before it, so there is no cycle.
function(hipify_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCLUDE USES)
  set(target hipify_${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  set(sources ${files})
  if(arg_EXCLUDE)
    file(GLOB_RECURSE excluded ${name}/${arg_EXCLUDE}/*)
    list(REMOVE_ITEM sources ${excluded})
  endif()

  set(allowed ${name})
  set(used hipify_dependencies)
  foreach(layer IN LISTS arg_USES)
    get_target_property(below hipify_${layer} HIPIFY_LAYERS)
    list(APPEND allowed ${below})
    list(APPEND used hipify_${layer})
  endforeach()
  list(REMOVE_DUPLICATES allowed)

  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.layer-checked")
  list(JOIN allowed "|" pattern)
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name}" "-DALLOWED=${pattern}"
            "-DSTAMP=${stamp}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake"
    VERBATIM)

  add_library(${target} OBJECT ${sources} "${stamp}")
  set_target_properties(${target} PROPERTIES HIPIFY_LAYERS "${allowed}")
  target_include_directories(${target} PUBLIC . "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${target} PUBLIC ${used})
  hipify_precompile(${target} layers <re2/re2.h>)
  set_property(DIRECTORY APPEND PROPERTY HIPIFY_LAYERS ${target})
endfunction()
