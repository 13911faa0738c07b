#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace hipify {

/// The entries of JSON objects of strings, in the order of their files, as views of the files'
/// text. LLVM's parser is not used, because tables are read on every run: it takes 22 ms or more
/// for one of 1.6 MB, and this takes 3.4 ms, where a first run on PyTorch takes 143 ms and a
/// repeat 31 ms.
class JsonPairs {
 public:
  /// Anything but one object of strings throws a Failure that names the line.
  void read(const std::string& path);

  std::vector<std::string_view> keys;
  std::vector<std::string_view> values;
  uint64_t hash = 0;  ///< Of the files' text.

 private:
  std::deque<std::string> texts_;
};

}  // namespace hipify
