# What other builds use: the library, the CMake functions, and the installed tree.

option(HIPIFY_INSTALL "Add the install rules" ${hipify_is_top_level})
set(HIPIFY_INSTALL_PYTHONDIR lib/python3/dist-packages CACHE STRING "Where the Python package goes")

add_executable(hipify::hipify-cpp ALIAS hipify-cpp)
set(worker hipify-cpp-ast)
add_dependencies(hipify-cpp ${worker})
set_target_properties(${worker} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
include(cmake/Hipify.cmake)
if(NOT SKBUILD)
  include(cmake/Library.cmake)
endif()
if(NOT HIPIFY_INSTALL)
  return()
endif()

# A wheel holds the programs, the functions and the manual; pip puts them under its own prefix.
set(share "${CMAKE_INSTALL_DATADIR}")
if(SKBUILD)
  set(share "${SKBUILD_DATA_DIR}/share")
endif()
set(modules cmake/Hipify.cmake cmake/HipifySources.cmake cmake/HipifyTorch.cmake)

function(hipify_install_printed destination name)
  set(file "${PROJECT_BINARY_DIR}/printed/${name}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/printed")
  install(CODE "execute_process(COMMAND [[$<TARGET_FILE:hipify-cpp>]] ${ARGN}
                                OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}" DESTINATION "${share}/${destination}")
endfunction()
hipify_install_printed(man/man1 hipify-cpp.1 manual)
hipify_install_printed(bash-completion/completions hipify-cpp completion bash)
hipify_install_printed(zsh/vendor-completions _hipify-cpp completion zsh)

function(hipify_install_emulator programs libraries)
  if(TARGET hipify-emulate)
    install(TARGETS hipify-emulate DESTINATION "${programs}")
    install(TARGETS hipify-emulate-runtime DESTINATION "${libraries}/hipify-cpp")
    install(DIRECTORY "${PROJECT_BINARY_DIR}/rocm-device-libs" DESTINATION "${libraries}/hipify-cpp" OPTIONAL)
  endif()
endfunction()

if(SKBUILD)
  install(TARGETS hipify-cpp hipify-nvcc ${worker} DESTINATION "${SKBUILD_SCRIPTS_DIR}")
  hipify_install_emulator("${SKBUILD_SCRIPTS_DIR}" "${SKBUILD_DATA_DIR}/${CMAKE_INSTALL_LIBDIR}")
  install(FILES ${modules} DESTINATION "${share}/cmake/HipifyCpp")
  install(FILES cmake/Hipify.cmake DESTINATION "${share}/cmake/HipifyCpp" RENAME HipifyCppConfig.cmake)
  return()
endif()

install(TARGETS hipify-cpp hipify EXPORT HipifyCpp)
install(DIRECTORY include/hipify TYPE INCLUDE)
install(DIRECTORY tools/python/hipify_cpp DESTINATION "${HIPIFY_INSTALL_PYTHONDIR}"
        PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION "${share}/doc/hipify-cpp" RENAME copyright)
install(DIRECTORY docs/ DESTINATION "${share}/doc/hipify-cpp")

set(scripts get-rocm get-test-input get-rocm-headers get-rocm-libraries get-rocm-device-libs)
set(functions private-apt.bash conda-packages.bash)
list(TRANSFORM scripts PREPEND tools/scripts/)
list(TRANSFORM functions PREPEND tools/scripts/)
install(PROGRAMS ${scripts} DESTINATION "${share}/hipify-cpp")
install(FILES ${functions} DESTINATION "${share}/hipify-cpp")

install(TARGETS hipify-nvcc ${worker})
file(RELATIVE_PATH to_worker "${CMAKE_INSTALL_FULL_LIBDIR}/hipify-cpp"
     "${CMAKE_INSTALL_FULL_BINDIR}/${worker}")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
file(CREATE_LINK "${to_worker}" "${PROJECT_BINARY_DIR}/links/${worker}" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/links/" DESTINATION "${CMAKE_INSTALL_LIBDIR}/hipify-cpp")
hipify_install_emulator("${CMAKE_INSTALL_BINDIR}" "${CMAKE_INSTALL_LIBDIR}")

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/HipifyCpp")
write_basic_package_version_file(HipifyCppConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT HipifyCpp NAMESPACE hipify:: FILE HipifyCppTargets.cmake DESTINATION "${package_dir}")
install(FILES ${modules} cmake/HipifyCppConfig.cmake "${PROJECT_BINARY_DIR}/HipifyCppConfigVersion.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH to_includes "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/hipify-cpp.pc.in hipify-cpp.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/hipify-cpp.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(hipify_is_top_level)
  include(cmake/Package.cmake)
endif()
