include("${CMAKE_CURRENT_LIST_DIR}/HipifyCppTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Hipify.cmake")
