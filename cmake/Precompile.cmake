# hipify_precompile(TARGET GROUP [HEADER...])
#
# Most of a file's compile time goes into other people's headers, so those are parsed once. The
# first target of a group precompiles them, and the others, which must have its flags, share that.
function(hipify_precompile target group)
  # An upgrade gives system headers dates in the past, which Clang would notice and Ninja would not.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  get_property(owner GLOBAL PROPERTY HIPIFY_PRECOMPILED_${group})
  if(owner)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    return()
  endif()
  set_property(GLOBAL PROPERTY HIPIFY_PRECOMPILED_${group} ${target})
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <deque> <functional> <map> <memory> <mutex> <optional> <set> <span> <string>
    <unordered_map> <unordered_set> <vector>
    <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h> ${ARGN})
endfunction()
