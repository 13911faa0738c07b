#pragma once

#include <string>
#include <vector>

#include "hipify/check.h"

namespace hipify {

class Source;

/// One for each file of checks/, which is named after the check that it reports.
struct SourceCheck {
  std::string_view name;
  void (*run)(Source&);
};

/// Generated from the files in checks/.
std::span<const SourceCheck> sourceChecks();

const CheckInfo* findCheck(std::string_view name);
std::vector<std::string> checkNames();

}  // namespace hipify
