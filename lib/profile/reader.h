#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/node.h"

namespace hipify {

struct ReaderInput {
  const Node& settings;     ///< The profile's settings and the options, with no `$name` resolved.
  const std::string& root;  ///< The tree to translate; absolute.
  const std::string& checkout;  ///< Where its tools are: the root, unless --project-directory.
  const std::string& release;   ///< Of the target: chosen or installed. Empty if neither.
};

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
