#pragma once

#include <string>

#include "source/file_index.h"

namespace hipify::ast {

// The file that an include may mean; failing that, the template that the build would make it from.
inline std::string guessHeader(const FileIndex& files, const std::string& includer,
                               const std::string& name) {
  const std::string header = files.find(includer, name).source;
  return header.empty() ? files.find(includer, name + ".in").source : header;
}

}  // namespace hipify::ast
