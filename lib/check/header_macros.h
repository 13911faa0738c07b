#pragma once

#include <map>
#include <mutex>

#include "check/knowledge.h"

namespace hipify {

/// The macros that the project's headers define for the target. Safe to use from many threads.
class HeaderMacros {
 public:
  explicit HeaderMacros(const Knowledge& knowledge) : knowledge_(knowledge) {}

  /// Null unless some headers that the draft includes define the macro, and they agree.
  const Macro* find(std::string_view name, Draft& draft);

 private:
  struct Entry {
    std::once_flag read;
    Macros macros;
  };
  const Macros& macrosOf(const Header& header, const Project& project);

  const Knowledge& knowledge_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;  // By the header's path.
};

}  // namespace hipify
