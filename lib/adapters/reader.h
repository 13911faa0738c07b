#pragma once

#include <span>
#include <string_view>

#include "adapters/adapters.h"

namespace hipify {

/// Reads another tool's rules from a checkout, as data, and returns settings for the profile.
///
/// To add one, write readers/my_tool.cpp with `Node readMyTool(const ReaderInput&)`.
/// Profiles call it `my-tool`.
struct ReaderKind {
  std::string_view name;
  Node (*read)(const ReaderInput&);
};

/// Generated from the files in readers/.
std::span<const ReaderKind> readerKinds();

}  // namespace hipify
