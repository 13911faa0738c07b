#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace hipify {

/// The entries of JSON objects of strings, in the order of their files, as views of the files'
/// text. A table of megabytes is read on every run, and building its values would be most of one.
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
