# cmake -DSOURCE_DIR=... -DVERSION=... -DOUTPUT=... -P BuildId.cmake
file(GLOB_RECURSE files "${SOURCE_DIR}/lib/*" "${SOURCE_DIR}/mappings/*")
foreach(file IN LISTS files)
  file(MD5 "${file}" digest)
  string(APPEND digests "${digest}")
endforeach()
string(MD5 digest "${digests}")
file(WRITE "${OUTPUT}" "#include <hipify/version.h>
namespace hipify {
std::string_view version() { return \"${VERSION}\"; }
std::string_view buildId() { return \"${VERSION}-${digest}\"; }
}
")
