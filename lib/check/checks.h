#pragma once

#include <span>
#include <string_view>

namespace hipify {

class CheckContext;

/// One for each file of checks/, which is named after the finding that it reports.
struct SourceCheck {
  std::string_view name;
  void (*run)(CheckContext&);
};

/// Generated from the files in checks/.
std::span<const SourceCheck> sourceChecks();

}  // namespace hipify
