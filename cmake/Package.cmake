# The .deb that `cpack` makes.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hipify-cpp)
set(CPACK_PACKAGE_CONTACT "hipify-cpp developers")
set(CPACK_PACKAGE_DESCRIPTION
    "A program, a C++ library, CMake functions and a Python package that port CUDA code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The AST pass parses with Clang's own headers and with those of the C++ library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libclang-common-${LLVM_VERSION_MAJOR}-dev, libstdc++-12-dev | libstdc++-dev")
# These compile ported code, where no ROCm is installed and for the emulator.
string(REPLACE @ ${LLVM_VERSION_MAJOR} CPACK_DEBIAN_PACKAGE_RECOMMENDS
       "clang-@, clang-tools-@, lld-@, llvm-@, libclang-rt-@-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3 (>= 3.9), cmake (>= 3.20), git")
include(CPack)
