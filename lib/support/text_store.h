#pragma once

#include <memory>
#include <string_view>

namespace hipify {

/// Keeps many small texts at fixed addresses, without an allocation for each.
class TextStore {
 public:
  /// A NUL follows the copy.
  std::string_view keep(std::string_view text);

 private:
  struct Memory;
  std::shared_ptr<Memory> memory_;
};

}  // namespace hipify
