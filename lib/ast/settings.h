// The `ast` pass's entry in a profile. docs/ast.md describes each setting.
#pragma once

#include <optional>

#include "ast/protocol.h"
#include "support/data/node.h"
#include "target/compile_commands.h"

namespace hipify::ast {

struct Settings {
  explicit Settings(const Node& node);

  bool casts = false;
  bool fixes = false;
  bool castUnknownArguments = false;
  FixRules rules;

  std::string worker;
  std::string toolkit;  // Empty: there is none, or the profile wants none.
  std::optional<CompileCommands> commands;
  Strings includeDirs;         // Absolute.
  Strings projectIncludeDirs;  // Relative to the root.
  Strings defines;
  std::string standard;
  Strings precompile;
  size_t includers = 16;
  size_t timeoutSeconds = 120;

  // How `file` is to be parsed: its compile command, then the options, then the profile.
  [[nodiscard]] CompileFlags flagsFor(const std::string& file, const std::string& root) const;
};

}  // namespace hipify::ast
