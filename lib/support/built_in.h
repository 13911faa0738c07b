#pragma once

#include <span>
#include <string_view>

namespace hipify {

/// A file of mappings/, as the table compiler put it into the library.
struct BuiltInFile {
  std::string_view name;  ///< Relative to mappings/, such as `hip/runtime.yaml`.
  std::string_view bytes;
};

/// Sorted by name.
std::span<const BuiltInFile> builtInFiles();

inline const BuiltInFile* findBuiltInFile(std::string_view name) {
  for (const BuiltInFile& file : builtInFiles()) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace hipify
