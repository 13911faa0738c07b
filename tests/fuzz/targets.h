#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hipify::test {

/// Feeds any bytes to a parser. It may refuse them with a Failure; a broken promise aborts.
struct FuzzTarget {
  std::string_view name;  ///< Also its folder in tests/fuzz/corpus/.
  void (*run)(const std::string& input);

  /// Returns whether the input was accepted.
  bool accepts(const std::string& input) const;
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace hipify::test
